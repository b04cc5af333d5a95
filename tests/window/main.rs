//! The real window on an X server of its own, with the virtual camera and real key presses.

#![cfg(all(feature = "live", target_os = "linux"))]

mod desk;
mod journey;
#[path = "../programs/mod.rs"]
mod programs;
#[path = "../support/mod.rs"]
mod support;

use cubesight::internals::cube::{Grip, Painted};
use cubesight::internals::desktop::drawing::theme::{ACCENT, BACKGROUND, GOOD};
use desk::{Desk, shows, until};
use support::{BINARY, Home, Run, project};
use testkit::person::hearing::{self, Request};

fn guiding(home: &Home) -> Option<Desk> {
    let desk = Desk::start(home.command(BINARY).args(["guide", "--quiet", "--moves", "R U' F2"]))?;
    desk.await_words("Ready?");
    desk.press("space");
    Some(desk)
}

#[test]
fn a_cube_is_scanned_and_then_solved_by_keys() {
    let home = Home::new();
    let mut camera = home.command(project("tools/virtual-camera.sh"));
    camera.envs([("VCAM_MODE", "shim"), ("VCAM_SIZE", "480x360"), ("VCAM_FPS", "15"), ("VCAM_HOLD", "20")]);
    // The camera goes on showing the scrambled cube, so the guide must not watch.
    camera.arg(project("samples/scrambled")).args(["--", BINARY, "scan", "--quiet", "--no-watch"]);
    let Some(desk) = Desk::start(&mut camera) else { return };

    let answer = std::fs::read_to_string(project("samples/scrambled/answer.txt")).unwrap();
    let mut cube = Painted::from_letters(answer.trim()).unwrap();
    desk.await_words("Still missing");
    until("the first face's mark under the net's title", || shows(&desk.screenshot(), GOOD, 90..500));

    let request = |line: &str| hearing::understand(line).pop();
    let is_guiding = |request: &Request| matches!(request, Request::Turn(_) | Request::HoldByColour(_));
    let first = desk.read(|line| request(line).filter(is_guiding));
    let Request::HoldByColour(colours) = first else { panic!("the grip is not stated first") };
    desk.await_words("Ready?");
    desk.press("space");
    let mut asked = desk.read(request);
    let [top, front] = colours.map(|colour| cube.scheme().face(colour).unwrap());
    cube = cube.held(Grip::with(top, front).unwrap());
    until("the move's arrow", || shows(&desk.screenshot(), ACCENT, 160..480));
    assert!(!shows(&desk.screenshot(), GOOD, 0..90));

    while let Request::Turn(turn) = asked {
        cube = cube.after(&[turn]);
        desk.press("space");
        asked = desk.read(request);
    }
    assert!(asked == Request::Finish && cube.is_plain(), "{asked:?} with {}", cube.letters());
    until("the closing words in green", || shows(&desk.screenshot(), GOOD, 0..90));
    desk.press("Return");
    assert_eq!(desk.exit_code(), Some(0));
}

#[test]
fn the_picture_moves_and_follows_the_window_and_the_keys() {
    let home = Home::new();
    let Some(desk) = guiding(&home) else { return };
    until("the move's arrow", || shows(&desk.screenshot(), ACCENT, 160..480));
    let first = desk.screenshot();
    until("the cube to turn", || desk.screenshot() != first);

    assert!(!shows(&first, BACKGROUND, 760..800) && desk.on_window("windowsize %1 600 800"));
    until("the picture to fill a tall window", || shows(&desk.screenshot(), BACKGROUND, 760..800));

    for (key, words) in [
        ("Right", "top layer to your right"),
        ("Left", "Back one move"),
        ("shift+f", "The front face should"),
    ] {
        desk.press(key);
        desk.await_words(words);
    }
    desk.press("ctrl+c");
    desk.await_words("guide --resume");
}

#[test]
fn closing_the_window_stops_the_guide_and_keeps_its_place() {
    let home = Home::new();
    let Some(desk) = guiding(&home) else { return };
    desk.press("space");
    desk.await_words("top layer to your right");
    assert!(desk.on_window("windowclose %1"));
    desk.await_words("guide --resume");
    assert_eq!(desk.exit_code(), Some(0));
    let rest = home.run(&["guide", "--resume"]).stderr;
    assert!(rest.contains("top layer to your right") && !rest.contains("right layer"), "{rest}");
}

#[test]
fn a_display_that_does_not_work_leaves_the_job_to_the_terminal() {
    let home = Home::new();
    for (variable, value) in [("DISPLAY", "nonsense".into()), ("WAYLAND_DISPLAY", home.path("absent"))] {
        let run = Run::of(home.command(BINARY).env(variable, value).args(["guide", "--moves", "R"]), b"");
        assert!(run.code == 0 && run.stderr.contains("Turn the right layer upwards."), "{run:?}");
    }
}
