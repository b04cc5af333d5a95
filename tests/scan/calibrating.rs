//! Calibrating takes the owner's word, and needs no cube that can be read.

use cubesight::Facelets;
use cubesight::internals::cube::{Colour, Grip, Painted};
use cubesight::internals::session::scene::Key;
use cubesight::internals::session::{Event, Session};
use cubesight::internals::vision::assemble::calibrate;
use image::imageops;
use serde_json::Value;
use testkit::render::{Pose, Setting};

use crate::sitting::Sitting;
use crate::support::Home;
use crate::{save, scrambled, six_photos, six_ways, well_scrambled};

/// Of the faces U R F D L B.
const PALE_NAMES: [&str; 6] = ["white", "pink", "mint", "lemon", "peach", "sky"];

fn pale() -> Setting {
    let mut setting = Setting::default();
    setting.make.shades = [
        [232, 226, 214],
        [235, 165, 185],
        [175, 222, 185],
        [235, 228, 150],
        [240, 195, 155],
        [165, 198, 230],
    ];
    setting
}

/// Whether the answer has that cube's pieces, whichever letters its colours have.
fn has_pieces_of(answer: &Value, cube: &Painted) -> bool {
    let facelets: Option<Facelets> = answer["facelets"].as_str().map(|text| text.parse().unwrap());
    facelets.is_some() && Grip::all().any(|grip| cube.held(grip).by_centres() == facelets)
}

#[test]
fn a_pale_cube_is_learnt_solved_or_scrambled_and_then_read_under_its_names() {
    for shown in [scrambled(""), scrambled("F R' D2 L B U' R2 F' D L2 U B'")] {
        let home = Home::new();
        save(&home, "shown", &six_photos(shown, &pale()));
        let run = home.run(&["calibrate", "shown", "--colours", &PALE_NAMES.join(",")]);
        assert!(run.code == 0 && run.stdout.trim_end().ends_with("The cube can now be read."), "{run:?}");
        save(&home, "later", &six_photos(well_scrambled(), &pale()));
        let answer = home.run(&["scan", "--json", "later"]).json();
        assert!(has_pieces_of(&answer, &well_scrambled()), "{answer}");
        assert!(home.run(&["scan", "later"]).stdout.contains("mint"));
    }
}

#[test]
fn photos_that_no_scan_can_read_still_calibrate_and_the_two_close_colours_are_named() {
    let (home, mut setting) = (Home::new(), Setting::default());
    setting.make.shades[Colour::Yellow as usize] = setting.make.shades[Colour::White as usize];
    save(&home, "shown", &six_photos(well_scrambled(), &setting));
    assert_eq!(home.run(&["scan", "shown"]).code, 4);
    for names in [&[][..], &["--colours", "W,R,G,Y,O,B"]] {
        let answer = home.run(&[&["calibrate", "--json", "shown"], names].concat()).json();
        assert!(answer["status"] == "ok" && answer["readable"] == false, "{answer}");
        assert!(answer["verdict"].as_str().unwrap().contains("white and yellow are too close"), "{answer}");
    }
}

#[test]
fn with_unusual_colours_pictures_are_mirror_images_only_if_they_were_when_calibrating() {
    let mut setting = Setting::default();
    (setting.make.shades[Colour::Red as usize], setting.make.shades[Colour::Orange as usize]) =
        ([120, 45, 165], [26, 26, 30]);
    let direct = six_photos(well_scrambled(), &setting);
    let home = Home::new();
    save(&home, "direct", &direct);
    save(&home, "mirrored", &direct.iter().map(imageops::flip_horizontal).collect::<Vec<_>>());
    for (same, other, flag) in [("direct", "mirrored", "auto"), ("mirrored", "direct", "yes")] {
        home.run(&["calibrate", same, "--mirror", flag, "--colours", "white,purple,green,yellow,black,blue"]);
        let answer = home.run(&["scan", "--json", same]).json();
        assert!(
            has_pieces_of(&answer, &well_scrambled()) && answer["mirrored"] == (same == "mirrored"),
            "{answer}"
        );
        assert_eq!(home.run(&["scan", "--json", other]).fault_kinds(), ["ambiguous"]);
    }
}

#[test]
fn live_the_face_that_was_asked_for_is_that_colour() {
    let names = PALE_NAMES.map(String::from);
    let mut sitting = Sitting::at(Session::calibrating(Some(names.clone()), &[]));
    sitting.setting = pale();
    for (held, name) in six_ways(scrambled("")).into_iter().zip(PALE_NAMES) {
        assert_eq!(sitting.headline(), format!("Show me the {name} face."));
        sitting.put_the_cube_down();
        // Held for far longer than it takes, it still counts once.
        sitting.show_at(held, Pose::default(), 60);
    }
    let profile = calibrate(&sitting.shown, Some(names), None).unwrap().profile;
    for (name, shade) in PALE_NAMES.into_iter().zip(pale().make.shades) {
        let cluster = profile.clusters.iter().find(|cluster| cluster.name == name).unwrap();
        assert!((0..3).all(|k| (cluster.rgb[k] - f32::from(shade[k])).abs() < 20.0), "{cluster:?}");
    }
}

#[test]
fn live_a_face_that_looks_like_an_earlier_one_is_taken_on_the_owners_word() {
    let mut sitting = Sitting::at(Session::calibrating(Some(PALE_NAMES.map(String::from)), &[]));
    let white = six_ways(scrambled(""))[0];
    (0..2).for_each(|_| drop(sitting.show(white)));
    assert!(
        sitting.faces_known() == 1 && sitting.detail().contains("looks like the white face"),
        "{}",
        sitting.detail()
    );
    sitting.step(Event::Key(Key::Enter));
    assert_eq!(sitting.faces_known(), 2);
    sitting.press("u");
    assert_eq!(sitting.headline(), "Show me the pink face.");
}

#[test]
fn live_a_face_that_is_undone_while_it_is_still_held_is_not_taken_again() {
    let mut sitting = Sitting::at(Session::calibrating(Some(PALE_NAMES.map(String::from)), &[]));
    let [first, second, ..] = six_ways(scrambled(""))[..] else { unreachable!() };
    sitting.show(second);
    sitting.press("u");
    sitting.show_at(second, Pose::default(), 90);
    assert_eq!(sitting.faces_known(), 0);
    sitting.show(first);
    assert_eq!(sitting.faces_known(), 1);
}
