//! `follow` on rendered films of a cube in two hands.

#![cfg(feature = "scan")]

mod support;

use cubesight::internals::cube::{Grip, Painted, Scheme};
use cubesight::{Cube, Face, Moves};
use image::imageops;
use support::{Home, Run};
use testkit::film::Film;
use testkit::person::hands::{Hands, Viewpoint};
use testkit::render::{self, Backdrop, Body, Pattern, Setting, Shot};

fn cube(seed: u64) -> Painted {
    Scheme::USUAL.paint(&Cube::random(seed).facelets())
}

fn film(viewpoint: Viewpoint, script: &str) -> Film {
    let mut film = Film::new(cube(1), Hands::new(viewpoint, 1), Setting::default());
    film.act(script);
    film
}

/// As `solve.mkv`.
fn saved(film: &Film) -> Home {
    let home = Home::new();
    home.save_film("solve.mkv", "mjpeg", film.rate, &film.frames);
    home
}

fn follow(home: &Home, from: Painted) -> Run {
    home.run(&["follow", "solve.mkv", "--json", "--from", &from.letters()])
}

fn outcome(run: &Run) -> (i32, String) {
    (run.code, run.json()["moves"].as_str().unwrap_or_else(|| panic!("{run:?}")).to_owned())
}

fn fault(run: &Run) -> String {
    run.json()["faults"][0]["message"].as_str().unwrap_or_else(|| panic!("{run:?}")).to_owned()
}

#[test]
fn turns_come_with_their_times_and_keep_the_names_of_the_first_grip() {
    let mut film = film(Viewpoint::Facing, "");
    film.setting.backdrop = Backdrop::new(Pattern::Plain, 6);
    film.act(". R U' F L2 y R M' U .");
    let home = saved(&film);
    let run = follow(&home, cube(1));
    let (code, moves) = outcome(&run);
    // The slice is two face turns, in either order.
    assert!(code == 0 && ["R U' F L2 B B' F R", "R U' F L2 B F B' R"].contains(&moves.as_str()), "{run:?}");
    let (events, end) = (run.json_lines(), run.json());
    assert_eq!((&events[0]["event"], &events[0]["move"]), (&"turn".into(), &"R".into()));
    assert!((1.0..1.5).contains(&events[0]["at"].as_f64().unwrap()), "{run:?}");
    assert!(events.iter().all(|event| event["at"].is_number()));
    let last = cube(1).after(&moves.parse::<Moves>().unwrap()).by_centres().unwrap();
    assert_eq!((&end["facelets"], &end["centres"]), (&last.to_string().into(), &"WRGYOB".into()));

    let text = home.run(&["follow", "solve.mkv", "--from", &cube(1).letters(), "--link"]);
    let link = text.stdout.lines().last().unwrap_or_default();
    let (setup, played) = link.split_once("&alg=").unwrap_or_else(|| panic!("{text:?}"));
    assert_eq!(played, moves.replace(' ', "_").replace('\'', "-"));
    assert_eq!(home.run(&["check", "--json", setup]).json()["facelets"], Cube::random(1).to_string());
    assert!(
        text.stdout.contains("8 moves, named with the white centre on top") && text.stdout.contains(&moves),
        "{text:?}"
    );
}

#[test]
fn any_body_is_followed_from_any_side_and_in_a_mirror() {
    let white = Body::Stickered([230; 3]);
    for (viewpoint, body, mirrored) in [
        (Viewpoint::OverTheShoulder, Body::Stickerless, false),
        (Viewpoint::Below, white, false),
        (Viewpoint::Beside, Body::Stickerless, true),
    ] {
        let mut film = film(viewpoint, "");
        film.setting.make.body = body;
        film.act(". U B' R2 F' L U' R . y .");
        if mirrored {
            film.frames.iter_mut().for_each(imageops::flip_horizontal_in_place);
        }
        assert_eq!(
            outcome(&follow(&saved(&film), cube(1))),
            (0, "U B' R2 F' L U' R".to_owned()),
            "{viewpoint:?}"
        );
    }
}

#[test]
fn without_a_cube_given_the_film_is_scanned_first() {
    let mut film = film(Viewpoint::Facing, "");
    for face in Face::ALL {
        let grip = Grip::all().find(|grip| grip.place_of(face) == Face::F).unwrap();
        film.frames.extend(vec![render::draw(&Shot::of(cube(1).held(grip)), &film.setting).image; 12]);
    }
    film.act(". . R U' L .");
    let run = saved(&film).run(&["follow", "solve.mkv", "--json"]);
    assert_eq!(outcome(&run), (0, "R U' L".to_owned()), "{run:?}");
}

#[test]
fn another_cube_is_said_to_be_one() {
    let run = follow(&saved(&film(Viewpoint::Facing, ". R U' L B R .")), cube(2));
    assert!(run.code == 4 && fault(&run).contains("is not the one that was given"), "{run:?}");
}

#[test]
fn a_film_with_no_cube_is_unsure() {
    let mut film = film(Viewpoint::Facing, "");
    film.frames = vec![render::draw_room(&Shot::of(cube(1)), &film.setting); 20];
    let run = follow(&saved(&film), cube(1));
    assert!(outcome(&run) == (4, String::new()) && fault(&run).contains("never found"), "{run:?}");
}

#[test]
fn a_cut_is_named_with_its_time_and_the_moves_before_it_are_kept() {
    let mut film = film(Viewpoint::Facing, ". R U' L .");
    (film.cube, film.hands) = (cube(3), Hands::new(Viewpoint::Facing, 5));
    film.act(". R U B L' U .");
    let run = follow(&saved(&film), cube(1));
    assert!(outcome(&run) == (4, "R U' L".to_owned()) && fault(&run).contains("jumps at 4.0 s"), "{run:?}");
}

#[test]
fn a_cube_that_was_put_down_is_found_again_but_not_vouched_for_while_away() {
    let mut film = film(Viewpoint::Facing, ". R U' .");
    film.frames.extend(vec![render::draw_room(&Shot::of(cube(1)), &film.setting); 30]);
    let away = follow(&saved(&film), cube(1));
    assert!(
        outcome(&away) == (4, "R U'".to_owned()) && fault(&away).contains("out of sight at 3."),
        "{away:?}"
    );

    (film.cube, film.hands) =
        (film.cube.after(&"y".parse::<Moves>().unwrap()), Hands::new(Viewpoint::Facing, 5));
    film.act(". . U R B U' L B' R U .");
    assert_eq!(outcome(&follow(&saved(&film), cube(1))), (0, "R U' U B L U' F L' B U".to_owned()));
}

#[test]
fn a_file_that_is_cut_off_gives_its_turns_and_says_so() {
    let home = saved(&film(Viewpoint::Facing, ". R U' L . . . . B U"));
    let bytes = std::fs::read(home.path("solve.mkv")).unwrap();
    std::fs::write(home.path("solve.mkv"), &bytes[..bytes.len() * 2 / 3]).unwrap();
    let run = follow(&home, cube(1));
    assert!(outcome(&run) == (4, "R U' L".to_owned()) && fault(&run).contains("is cut off"), "{run:?}");
}

#[test]
fn a_missing_film_and_an_impossible_cube_are_refused() {
    let home = Home::new();
    let missing = follow(&home, cube(1));
    assert_eq!((missing.code, missing.fault_kinds()), (1, vec!["input".to_owned()]), "{missing:?}");
    let mut flipped = cube(1);
    flipped.0.swap(7, 19);
    assert_eq!(follow(&home, flipped).code, 3);
}
