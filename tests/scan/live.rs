//! Scanning from frames, with keys, hints and the camera's exposure.

use cubesight::internals::cube::Colour;
use cubesight::internals::session::scene::Key;
use cubesight::internals::session::{Chime, Effect, Event};
use cubesight::internals::vision::detect;
use cubesight::{Face, Moves};
use testkit::render::{self, Dice, Pose, Setting, Shot};

use crate::sitting::Sitting;
use crate::unexplained::{turn_that_changes_one_front_sticker, with_a_second_cube};
use crate::{photo, scrambled, six_ways, well_scrambled};

#[test]
fn a_face_is_taken_with_a_sound_but_never_from_a_glimpse() {
    let (mut sitting, ways) = (Sitting::new(), six_ways(well_scrambled()));
    assert!(sitting.show_at(ways[0], Pose::default(), 2).is_empty());
    assert!(sitting.show(ways[1]).iter().any(|effect| matches!(effect, Effect::Chime(Chime::Taken))));
    assert_eq!(sitting.faces_known(), 1);
}

#[test]
fn a_face_can_be_undone_and_the_scan_started_over() {
    let (mut sitting, ways) = (Sitting::new(), six_ways(well_scrambled()));
    ways[..3].iter().for_each(|&held| drop(sitting.show(held)));
    sitting.press("u");
    assert_eq!((sitting.faces_known(), sitting.net().stickers[Face::F as usize * 9 + 4]), (2, None));
    sitting.press("s");
    assert_eq!(sitting.faces_known(), 0);
    ways.into_iter().for_each(|held| drop(sitting.show(held)));
    assert!(sitting.has_found(&well_scrambled()));
}

#[test]
fn a_sticker_can_be_corrected() {
    let (mut sitting, mut ways) = (Sitting::new(), six_ways(well_scrambled()));
    let truth = ways[2][18];
    ways[2][18] = if truth == Colour::Blue { Colour::Yellow } else { Colour::Blue };
    sitting.show(ways[2]);
    sitting.press("c");
    for key in [Key::Up, Key::Up, Key::Left, Key::Left] {
        sitting.step(Event::Key(key));
    }
    assert_eq!(sitting.net().cursor, Some(18));
    sitting.press(&truth.letter().to_lowercase().to_string());
    assert_eq!(sitting.net().stickers[18], Some(truth));
    [0, 1, 3, 4, 5].into_iter().for_each(|face| drop(sitting.show(ways[face])));
    assert!(sitting.headline().contains("remember"), "{}", sitting.headline());
    sitting.press("2");
    assert!(sitting.has_found(&well_scrambled()) && sitting.scanned.unwrap().to_remember.is_none());
}

#[test]
fn a_layer_turned_in_mid_scan_is_mended_by_showing_the_faces_again() {
    let (mut sitting, before) = (Sitting::new(), well_scrambled());
    let after = before.after(&"U".parse::<Moves>().unwrap());
    six_ways(before)[..3].iter().chain(&six_ways(after)[3..]).for_each(|&held| drop(sitting.show(held)));
    assert!(sitting.found.is_none() && sitting.headline().contains("again"), "{}", sitting.headline());
    six_ways(after).into_iter().for_each(|held| drop(sitting.show(held)));
    assert!(sitting.has_found(&after));
}

#[test]
fn a_light_scramble_is_settled_by_a_turn_a_view_of_two_faces_or_an_answer() {
    let cube = scrambled("U");
    let undecided = || {
        let mut sitting = Sitting::new();
        six_ways(cube).into_iter().for_each(|held| drop(sitting.show(held)));
        assert!(sitting.headline().contains("faces together"));
        sitting.put_the_cube_down();
        sitting
    };
    let at_yaw = |yaw| Pose { yaw, ..Pose::default() };

    let mut turned = undecided();
    // Too quick for any view to settle.
    for yaw in (0..=90).step_by(9) {
        turned.show_at(cube, at_yaw(yaw as f32), 1);
    }
    assert!(turned.has_found(&cube));

    let mut angled = undecided();
    angled.show_at(cube, at_yaw(42.0), 20);
    assert!(angled.has_found(&cube));

    let answers = ["1", "2"].map(|key| {
        let mut asked = undecided();
        asked.press(key);
        asked.found
    });
    assert!(answers[0].is_some() && answers[0] != answers[1]);
}

#[test]
fn after_a_turn_only_the_faces_that_it_changed_are_asked_for_again() {
    let (mut sitting, (before, after)) = (Sitting::new(), turn_that_changes_one_front_sticker());
    six_ways(before)[..5].iter().for_each(|&held| drop(sitting.show(held)));
    sitting.show(after);
    sitting.show(six_ways(before)[5]);
    let mut asked = Vec::new();
    while sitting.found.is_none() && asked.len() < 6 {
        assert!(sitting.detail().contains("A layer was turned"), "{}", sitting.detail());
        let face = sitting.net().wanted.unwrap();
        asked.push(face);
        sitting.show(six_ways(after)[face as usize]);
    }
    assert!(sitting.has_found(&after));
    // A corner sticker lies in two layers, so no face but the front is known to be right.
    assert!(
        !asked.contains(&Face::F) && (1..asked.len()).all(|i| !asked[..i].contains(&asked[i])),
        "{asked:?}"
    );
}

#[test]
fn a_turn_that_changes_a_whole_row_leaves_the_top_and_the_bottom_unasked() {
    let (mut sitting, before) = (Sitting::new(), well_scrambled());
    let after = before.after(&"U".parse::<Moves>().unwrap());
    [0, 1, 2, 4, 5].into_iter().for_each(|face| drop(sitting.show(six_ways(before)[face])));
    [2, 3].into_iter().for_each(|face| drop(sitting.show(six_ways(after)[face])));
    for _ in 0..4 {
        let Some(face) = sitting.found.is_none().then(|| sitting.net().wanted.unwrap()) else { break };
        assert!(![Face::U, Face::D].contains(&face), "{face}");
        sitting.show(six_ways(after)[face as usize]);
    }
    assert!(sitting.has_found(&after));
}

#[test]
fn a_face_with_a_row_out_of_view_is_not_taken_and_the_way_to_move_is_said() {
    let ways = [
        ([0.5, 0.92], "Raise"),
        ([0.5, 0.08], "Lower"),
        ([0.06, 0.5], "your left"),
        ([0.94, 0.5], "your right"),
    ];
    for (centre, words) in ways {
        let mut sitting = Sitting::new();
        sitting.show_at(well_scrambled(), Pose { centre, ..Pose::default() }, 40);
        assert!(sitting.faces_known() == 0 && sitting.headline().contains(words), "{}", sitting.headline());
    }
}

#[test]
fn a_second_cube_in_view_is_mentioned_and_the_larger_is_read() {
    let (mut sitting, mut said) = (Sitting::new(), String::new());
    for held in six_ways(well_scrambled()) {
        sitting.put_the_cube_down();
        let effects = sitting.frames(with_a_second_cube(held), 20);
        said.extend(effects.iter().filter_map(|effect| {
            if let Effect::Say(words) = effect { Some(words.to_string()) } else { None }
        }));
    }
    assert_eq!(said.matches("second cube").count(), 1, "{said}");
    assert!(sitting.has_found(&well_scrambled()));
}

#[test]
fn no_face_is_taken_until_the_exposure_and_the_white_balance_have_settled() {
    let (mut sitting, setting) = (Sitting::new(), Setting::default());
    for frame in 0..75 {
        let unsettled = (-(frame as f32) / 12.0).exp();
        let white_balance = [1.0 + unsettled, 1.0, 1.0 - 0.7 * unsettled];
        let shot =
            Shot { exposure: 1.0 - 0.9 * unsettled, white_balance, frame, ..Shot::of(well_scrambled()) };
        sitting.frames(render::draw(&shot, &setting).image, 1);
        assert!(unsettled < 0.2 || sitting.faces_known() == 0, "taken in frame {frame}");
    }
    assert_eq!(sitting.net().stickers.face(Face::F), well_scrambled().face(Face::F).map(Some));
}

#[test]
fn before_a_window_the_camera_is_asked_for_more_light_until_the_cube_has_it() {
    let mut sitting = Sitting::new();
    sitting.setting = (1..)
        .map(|seed| Setting::default().backlit(&mut Dice::new(seed)))
        .find(|setting| {
            let look = detect::look(&photo(well_scrambled(), setting));
            look.is_backlit && !look.faces.is_empty()
        })
        .unwrap();
    for _ in 0..12 {
        for effect in sitting.show_at(well_scrambled(), Pose::default(), 15) {
            if let Effect::Expose(gain) = effect {
                sitting.setting.sensor.exposure *= gain;
            }
        }
    }
    let look = detect::look(&photo(well_scrambled(), &sitting.setting));
    assert_eq!((look.flaw(), look.faces.len()), (None, 1));

    let mut in_good_light = Sitting::new();
    let effects = in_good_light.show_at(well_scrambled(), Pose::default(), 90);
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Expose(_))));
}

#[test]
fn a_mirror_that_unknown_colours_leave_open_is_asked_about_aloud_and_settled_by_a_key() {
    let answered = ["1", "2"].map(|key| {
        let mut sitting = Sitting::new();
        sitting.setting.make.shades[Colour::Blue as usize] = [26, 26, 30];
        let effects: Vec<_> =
            six_ways(well_scrambled().mirrored()).into_iter().flat_map(|held| sitting.show(held)).collect();
        assert!(
            effects.iter().any(
                |effect| matches!(effect, Effect::Say(words) if words.to_string().contains("Press 1 for"))
            )
        );
        sitting.press(key);
        sitting.step(Event::Key(Key::Enter));
        sitting.has_found(&well_scrambled())
    });
    assert!(answered[0] != answered[1]);
}

#[test]
fn a_window_that_hides_the_cube_is_named() {
    let mut sitting = Sitting::new();
    sitting.frames(
        image::RgbImage::from_fn(320, 240, |x, _| image::Rgb([if x < 120 { 255 } else { 30 }; 3])),
        180,
    );
    assert!(sitting.headline().contains("The window is behind the cube"), "{}", sitting.headline());
}

#[test]
fn an_unknown_colour_is_asked_about_and_remembered_but_never_holds_up_a_person_without_a_free_hand() {
    let scanned = || {
        let mut sitting = Sitting::new();
        sitting.setting.make.shades[Colour::Orange as usize] = [26, 26, 30];
        six_ways(well_scrambled()).into_iter().for_each(|held| drop(sitting.show(held)));
        assert!(sitting.headline().contains("What do you call it"), "{}", sitting.headline());
        sitting
    };
    let mut answering = scanned();
    assert!(answering.detail().contains("1 for black"), "{}", answering.detail());
    answering.press("51");
    let profile = answering.scanned.unwrap().to_remember.unwrap();
    assert_eq!(profile.cluster(Colour::Orange).name, "orange");
    assert!(profile.cluster(Colour::Orange).rgb.iter().all(|&level| level < 50.0), "{profile:?}");

    let mut silent = scanned();
    (0..9).for_each(|_| silent.put_the_cube_down());
    assert!(silent.has_found(&well_scrambled()));
    let scanned = silent.scanned.unwrap();
    assert!(scanned.to_remember.is_none() && scanned.reading.profile.cluster(Colour::Orange).name == "black");
}
