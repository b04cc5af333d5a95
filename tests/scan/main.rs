//! The `scan` and `calibrate` commands on our renders, saved scans, and live scans.

#![cfg(feature = "scan")]

mod calibrating;
mod journey;
mod live;
mod sitting;
#[path = "../support/mod.rs"]
mod support;
mod unexplained;

use std::fs;

use cubesight::internals::cube::{Colour, Grip, Painted, Scheme};
use cubesight::{Cube, Facelets, Moves};
use image::RgbImage;
use serde_json::Value;
use support::{Home, Run, project};
use testkit::render::{self, Setting, Shot};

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

fn well_scrambled() -> Painted {
    scrambled("R U' L2 D F R' U2 B L D' F2 R B' U")
}

/// The cube with each face in front, upright as in the net, in the order U R F D L B.
fn six_ways(cube: Painted) -> [Painted; 6] {
    ["x'", "y", "y2 y2", "x", "y'", "y2"].map(|turns| cube.after(&turns.parse::<Moves>().unwrap()))
}

fn photo(held: Painted, setting: &Setting) -> RgbImage {
    render::draw(&Shot::of(held), setting).image
}

fn six_photos(cube: Painted, setting: &Setting) -> Vec<RgbImage> {
    six_ways(cube).map(|held| photo(held, setting)).into()
}

/// Saves them as `1.png` and so on in a new folder.
fn save(home: &Home, folder: &str, photos: &[RgbImage]) {
    fs::create_dir(home.path(folder)).unwrap();
    for (photo, number) in photos.iter().zip(1..) {
        photo.save(home.path(&format!("{folder}/{number}.png"))).unwrap();
    }
}

/// A video that shows each for a second.
fn film(home: &Home, name: &str, photos: &[RgbImage]) {
    save(home, &format!("{name}.frames"), photos);
    let options = format!("-v error -framerate 1 -i {name}.frames/%d.png -r 10 -c:v mpeg4 -q:v 2 {name}");
    assert_eq!(Run::of(home.command("ffmpeg").args(options.split(' ')), b"").code, 0);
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
    save(&home, "faces", &six_photos(cube, &Setting::default()));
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

const VERSION_1: &str = include_str!("../formats/scan-v1.json");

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
