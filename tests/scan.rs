//! The `scan` and `calibrate` commands on our renders, saved scans, and the keys of a live scan.

#![cfg(feature = "scan")]

mod support;

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use cubesight::internals::cube::{Colour, Grip, Painted, Scheme};
use cubesight::internals::session::scan::ScanSettings;
use cubesight::internals::session::scene::{Body, Key, Net};
use cubesight::internals::session::{Chime, Effect, Event, Milestone, Session, Wishes};
use cubesight::{Cube, Face, Facelets, Moves};
use image::{Rgb, RgbImage};
use serde_json::Value;
use support::{Home, project};
use testkit::render::{self, Pose, Setting, Shot};

fn sample(name: &str) -> String {
    project("samples").join(name).to_str().unwrap().to_owned()
}

fn painted(answer: &Value) -> Painted {
    let facelets: Facelets = answer["facelets"].as_str().unwrap().parse().unwrap();
    let centres: Vec<Colour> =
        answer["centres"].as_str().unwrap().chars().filter_map(Colour::from_letter).collect();
    Scheme(centres.try_into().unwrap()).paint(&facelets)
}

fn is_same_cube(a: &Painted, b: &Painted) -> bool {
    Grip::all().any(|grip| a.held(grip) == *b)
}

fn is_sample(answer: &Value, name: &str) -> bool {
    let truth = fs::read_to_string(sample(&format!("{name}/answer.txt"))).unwrap();
    is_same_cube(&painted(answer), &Painted::from_letters(truth.trim()).unwrap())
}

fn scrambled(moves: &str) -> Painted {
    Scheme::USUAL.paint(&Cube::SOLVED.after(&moves.parse::<Moves>().unwrap()).facelets())
}

/// The cube with each face in front, upright as in the net, in the order U R F D L B.
fn six_ways(cube: Painted) -> [Painted; 6] {
    ["x'", "y", "y2 y2", "x", "y'", "y2"].map(|turns| cube.after(&turns.parse::<Moves>().unwrap()))
}

#[test]
fn the_samples_give_their_cubes() {
    for (name, code) in [("scrambled", 0), ("corners", 0), ("twisted", 3)] {
        let run = Home::new().run(&["scan", "--json", &sample(name)]);
        assert!(run.code == code && is_sample(&run.json(), name), "{name}: {run:?}");
    }
}

#[test]
fn a_light_scramble_is_ambiguous_until_the_order_is_given() {
    let (home, cube) = (Home::new(), scrambled("R"));
    fs::create_dir(home.path("faces")).unwrap();
    for (number, held) in six_ways(cube).into_iter().enumerate() {
        render::draw(&Shot::of(held), &Setting::default())
            .image
            .save(home.path(&format!("faces/{number}.png")))
            .unwrap();
    }
    let open = home.run(&["scan", "--json", "faces"]);
    assert_eq!((open.code, open.fault_kinds()), (4, vec!["ambiguous".to_owned()]));
    let candidates = open.json()["candidates"].as_array().unwrap().clone();
    assert!(
        candidates.len() > 1 && candidates.iter().any(|candidate| is_same_cube(&painted(candidate), &cube))
    );
    assert_eq!(home.run(&["scan", "--json", "--order", "URFDLB", "faces"]).json()["solution"], "R'");
}

#[test]
fn pictures_are_written_only_when_asked_for() {
    let home = Home::new();
    home.run(&["scan", &sample("scrambled")]);
    assert_eq!(fs::read_dir(home.path(".")).unwrap().count(), 0);
    home.run(&["scan", &sample("scrambled"), "--debug", "seen"]);
    assert!(fs::read_dir(home.path("seen")).unwrap().count() >= 6);
}

#[test]
fn an_unfinished_scan_is_saved_and_finished_later() {
    let home = Home::new();
    let photos: Vec<String> = (1..=6).map(|number| sample(&format!("scrambled/{number}.jpg"))).collect();
    let five: Vec<&str> = photos[..5].iter().map(String::as_str).collect();
    assert_eq!(home.run(&[&["scan", "--save", "cube.json"], &five[..]].concat()).code, 4);
    assert_eq!(home.run(&["solve", "--json", "cube.json"]).fault_kinds(), ["doubtful"]);
    assert_eq!(home.run(&["scan", "cube.json", &photos[5], "--save", "cube.json"]).code, 0);
    assert!(is_sample(&home.run(&["solve", "--json", "cube.json"]).json(), "scrambled"));
}

const VERSION_1: &str = include_str!("formats/scan-v1.json");

#[test]
fn a_scan_of_version_1_opens_whole_in_every_command() {
    let home = Home::new();
    let stored: Value = serde_json::from_str(VERSION_1).unwrap();
    fs::write(home.path("cube.json"), format!("\u{feff}{}", serde_json::to_string_pretty(&stored).unwrap()))
        .unwrap();
    for args in [&["scan", "--debug", "seen"][..], &["solve"], &["solve", "--file"], &["guide"]] {
        let run = home.run(&[args, &["cube.json", "--json"]].concat());
        assert_eq!(
            (run.code, painted(&run.json_lines()[0]).letters()),
            (0, stored["colours"].as_str().unwrap().into())
        );
    }
    assert!(fs::read_dir(home.path("seen")).unwrap().count() >= stored["pictures"].as_array().unwrap().len());
}

#[test]
fn a_scan_opens_with_its_fields_in_any_order() {
    let home = Home::new();
    let stored: Value = serde_json::from_str(VERSION_1).unwrap();
    let reversed: Value = stored.as_object().unwrap().clone().into_iter().rev().collect();
    fs::write(home.path("cube.json"), reversed.to_string()).unwrap();
    assert_eq!(painted(&home.run(&["solve", "--json", "cube.json"]).json()).letters(), stored["colours"]);
}

#[test]
fn a_damaged_or_newer_scan_is_named() {
    let cases = [
        (VERSION_1[..VERSION_1.len() / 2].to_owned(), "not a whole saved scan"),
        (VERSION_1.replace("\"version\":1", "\"version\":2"), "Update cubesight"),
        (VERSION_1.replace("\"colours\":\"", "\"colours\":\"X"), "its colours"),
        (VERSION_1.replace("\"sides\":[", "\"sides\":[9"), "its pictures are damaged"),
    ];
    for (stored, expected) in cases {
        let home = Home::new();
        fs::write(home.path("cube.json"), stored).unwrap();
        let run = home.run(&["scan", "cube.json"]);
        assert!(run.code == 1 && run.stderr.contains(expected), "{run:?}");
    }
}

#[test]
fn a_scan_that_cant_be_saved_still_gives_its_cube() {
    let home = Home::new();
    fs::write(home.path("file"), "").unwrap();
    let run = home.run(&["scan", "--json", &sample("scrambled"), "--save", "file/cube.json"]);
    assert_eq!((run.code, run.fault_kinds()), (1, vec!["io".to_owned()]));
    assert!(is_sample(&run.json(), "scrambled") && run.json()["solution"].is_string());
}

#[test]
fn a_calibration_is_saved_and_a_damaged_one_does_not_stop_a_scan() {
    let home = Home::new();
    let profile = home.run(&["calibrate", "--json", &sample("scrambled")]).json()["profile"]
        .as_str()
        .unwrap()
        .to_owned();
    assert!(is_sample(&home.run(&["scan", "--json", &sample("twisted")]).json(), "twisted"));
    fs::write(&profile, "damaged").unwrap();
    let run = home.run(&["scan", "--json", &sample("scrambled")]);
    assert!(run.code == 0 && run.stderr.contains(&profile), "{run:?}");
    assert_eq!(home.run(&["calibrate", &sample("scrambled")]).code, 1);
    assert_eq!(fs::read_to_string(&profile).unwrap(), "damaged");
}

/// A live scan with someone at the keys.
struct Sitting {
    session: Session,
    now: Duration,
    found: Option<Painted>,
}

impl Sitting {
    fn new() -> Sitting {
        let settings = ScanSettings { takes_frames: true, attended: true, ..ScanSettings::default() };
        let session = Session::scanning(settings, Vec::new(), Wishes::default());
        let mut sitting = Sitting { session, now: Duration::ZERO, found: None };
        sitting.step(Event::Begin);
        sitting
    }

    fn step(&mut self, event: Event) -> Vec<Effect> {
        let effects = self.session.step(self.now, event);
        for effect in &effects {
            if let Effect::Reached(Milestone::Scanned(scanned)) = effect {
                self.found = scanned.cube().map(|found| found.painted);
            }
        }
        effects
    }

    fn frames(&mut self, image: RgbImage, count: usize) -> Vec<Effect> {
        let image = Arc::new(image);
        let mut frame = |_| {
            self.now += Duration::from_secs(1) / 30;
            self.step(Event::Frame(Arc::clone(&image)))
        };
        (0..count).flat_map(&mut frame).collect()
    }

    fn put_the_cube_down(&mut self) {
        self.frames(RgbImage::from_pixel(160, 120, Rgb([120; 3])), 30);
    }

    fn show_at(&mut self, held: Painted, pose: Pose, frames: usize) -> Vec<Effect> {
        self.frames(render::draw(&Shot { pose, ..Shot::of(held) }, &Setting::default()).image, frames)
    }

    /// Shows the front face for two thirds of a second, after a second with no cube in view.
    fn show(&mut self, held: Painted) -> Vec<Effect> {
        self.put_the_cube_down();
        self.show_at(held, Pose::default(), 20)
    }

    fn press(&mut self, keys: &str) {
        keys.chars().for_each(|key| drop(self.step(Event::Key(Key::Char(key)))));
    }

    fn headline(&self) -> String {
        self.session.scene().unwrap().headline.to_string()
    }

    fn net(&self) -> Net {
        let Body::Scan(net) = self.session.scene().unwrap().body else { panic!("no net is shown") };
        net
    }

    fn faces_known(&self) -> usize {
        self.net().stickers.0.iter().flatten().count() / 9
    }

    fn has_found(&self, cube: &Painted) -> bool {
        self.found.is_some_and(|found| is_same_cube(&found, cube))
    }
}

fn well_scrambled() -> Painted {
    scrambled("R U' L2 D F R' U2 B L D' F2 R B' U")
}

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
    assert!(sitting.has_found(&well_scrambled()));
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
