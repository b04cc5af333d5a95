//! What `profiles` and `look` promise.

#![cfg(feature = "scan")]

mod support;

use std::fs;

use cubesight::internals::cube::{Colour, Cube, Face, Scheme};
use support::{Home, project};
use testkit::render::{self, Setting, Shot};

const STORED: &str = "config/cubesight/profiles";

fn home_with(name: &str, content: &[u8]) -> Home {
    let home = Home::new();
    fs::create_dir_all(home.path(STORED)).unwrap();
    fs::write(home.path(&format!("{STORED}/{name}.toml")), content).unwrap();
    home
}

fn first_version() -> Vec<u8> {
    fs::read(project("tests/formats/profile-v1.toml")).unwrap()
}

#[test]
fn a_profile_is_listed_shown_drawn_and_removed() {
    let home = home_with("default", &first_version());
    let listed = home.run(&["profiles", "list", "--json"]).json();
    assert_eq!(
        (&listed["profiles"][0]["name"], &listed["profiles"][0]["default"]),
        (&"default".into(), &true.into())
    );
    assert!(home.run(&["profiles"]).stdout.contains("pastel"));

    let shown = home.run(&["profiles", "show", "--plot", "plot.png"]);
    assert!(
        shown.stdout.contains("O  black") && shown.stdout.contains("closest colours are black and blue"),
        "{shown:?}"
    );
    assert!(image::open(home.path("plot.png")).unwrap().width() > 500);

    assert_eq!(home.run(&["profiles", "remove", "default"]).code, 0);
    assert_eq!(home.run(&["profiles", "show", "--json"]).json()["name"], "built-in");
    assert!(home.run(&["profiles", "remove", "default"]).stderr.contains("There is no profile \"default\""));
    assert!(home.run(&["profiles", "remove", "pastel"]).stderr.contains("can't be removed"));
}

#[test]
fn a_damaged_or_newer_profile_is_named_and_left_untouched() {
    for (content, words) in
        [("version = 1\n[white]\nrgb = [1, 2", "is damaged"), ("version = 3\n", "version 3")]
    {
        let home = home_with("default", content.as_bytes());
        let photos = project("samples/scrambled");
        // Reading goes on without it, but calibrating would have to replace it.
        for (command, code) in [("look", 0), ("scan", 0), ("calibrate", 1)] {
            let run = home.run(&[command, photos.to_str().unwrap()]);
            assert_eq!(run.code, code, "{run:?}");
            let expected = if command == "calibrate" { "--force" } else { words };
            assert!(run.stderr.contains("default.toml") && run.stderr.contains(expected), "{run:?}");
        }
        assert!(home.run(&["profiles", "list"]).stdout.contains(words));
        assert_eq!(fs::read_to_string(home.path(&format!("{STORED}/default.toml"))).unwrap(), content);
    }
}

#[test]
fn removing_takes_only_names_and_so_deletes_nothing_elsewhere() {
    let home = home_with("default", &first_version());
    fs::write(home.path("notes.toml"), "mine").unwrap();
    for name in ["notes.toml", "../../../notes", ".."] {
        assert_eq!(home.run(&["profiles", "remove", name]).code, 1);
    }
    assert!(home.path("notes.toml").exists());
}

#[test]
fn look_reports_each_photo_whatever_is_wrong_with_the_others() {
    let home = Home::new();
    let cube = Scheme::USUAL.paint(&Cube::random(7).facelets());
    for (name, layers) in [("face.png", 3), ("large.png", 4)] {
        render::draw(&Shot { layers, ..Shot::of(cube) }, &Setting::default())
            .image
            .save(home.path(name))
            .unwrap();
    }
    let run = home.run(&["look", "--json", "gone.jpg", "face.png", "large.png"]);
    let [gone, face, large] = &run.json_lines()[..] else { panic!("{run:?}") };
    assert_eq!((run.code, &gone["file"], &gone["status"]), (1, &"gone.jpg".into(), &"error".into()));
    assert_eq!(face["faces"][0]["colours"], String::from_iter(cube.face(Face::F).map(Colour::letter)));
    let corners: [[i32; 2]; 4] = serde_json::from_value(face["faces"][0]["corners"].clone()).unwrap();
    assert_eq!(
        corners.map(|[x, y]| (x > 160, y > 120)),
        [(false, false), (true, false), (true, true), (false, true)]
    );
    assert!(
        large["faces"] == serde_json::json!([]) && large["hint"].as_str().unwrap().contains("4x4"),
        "{large}"
    );
}

#[test]
fn a_profiles_names_are_used_for_typed_cubes_and_moves() {
    let home = Home::new();
    let mut profile = cubesight::internals::vision::colour::Profile::default();
    profile.clusters[1].name = "pink".to_owned();
    std::fs::write(home.path("mine.toml"), cubesight::internals::store::profile::encode(&profile.into()))
        .unwrap();
    for command in [&["guide", "--moves", "y R"][..], &["solve", "--scramble", "y R"]] {
        let run = home.run(&[command, &["--profile", "mine.toml"]].concat());
        let words = run.stdout + &run.stderr;
        assert!(words.contains("pink centre") && !words.contains("red centre"), "{words}");
    }
}
