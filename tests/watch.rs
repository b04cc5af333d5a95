//! `guide --watch` on rendered recordings, as files and through the virtual camera.

#![cfg(feature = "live")]

mod support;

use cubesight::internals::cube::{Grip, Scheme};
use cubesight::{Cube, Face, Move, Moves};
use support::{BINARY, Home, Run};
use testkit::render::{self, Setting, Shot};

const SOLUTION: &str = "R U2 L D' U R' F L2 D";

fn cube() -> Cube {
    Cube::SOLVED.after(&SOLUTION.parse::<Moves>().unwrap().inverse())
}

/// Films the person from across the table at 10 frames a second, as `solve.mp4`.
/// In the script a full stop is a second's rest, and a comma a third of one.
fn film(home: &Home, script: &str, mirrored: bool) {
    let (across, setting) = (Grip::with(Face::U, Face::B).unwrap(), Setting::default());
    let mut seen = Scheme::USUAL.paint(&cube().facelets()).held(across);
    let mut frames = Vec::new();
    for word in script.split(' ') {
        let turn: Option<Move> =
            (!".,".contains(word)).then(|| across.rename(word.parse::<Moves>().unwrap()[0]));
        let shot = Shot { turning: turn.map(|turn| (turn, 0.4)), mirrored, ..Shot::of(seen) };
        let count = if word == "." {
            10
        } else if word == "," {
            4
        } else {
            1
        };
        frames.extend(vec![render::draw(&shot, &setting).image; count]);
        seen = seen.after(turn.as_slice());
    }
    home.save_film("solve.mp4", "mpeg4", 10, &frames);
}

/// The events that tell of turns, such as "R !U'/U solved".
fn story(run: &Run) -> String {
    let word = |event: &serde_json::Value| {
        let text = |field: &str| event[field].as_str().unwrap_or_default().to_owned();
        match text("event").as_str() {
            "done" => Some(text("move")),
            "wrong" => Some(format!("!{}/{}", text("did"), text("expected"))),
            "say" | "plan" | "" => None,
            other => Some(other.to_owned()),
        }
    };
    run.json_lines().iter().filter_map(word).collect::<Vec<_>>().join(" ")
}

fn watch(script: &str, mirrored: bool) -> Run {
    let home = Home::new();
    film(&home, script, mirrored);
    home.run(&["guide", "--json", &cube().to_string(), "--moves", SOLUTION, "--watch", "solve.mp4"])
}

#[test]
fn quarters_second_thoughts_haste_and_opposite_faces_are_no_errors() {
    let run = watch(". D , D' . R . U' . U' . L . U . D' . R' F L2 . D .", false);
    assert_eq!((story(&run), run.code), (format!("{SOLUTION} solved"), 0));
}

#[test]
fn a_wrong_turn_is_named_and_may_be_undone_even_in_a_mirror() {
    let run = watch(". R . U2 . L' . L . L . D' . U . R' . F . L2 . D .", true);
    assert_eq!(story(&run), "R U2 !L'/L L L D' U R' F L2 D solved");
    assert!(run.stdout.contains("You turned the left layer upwards."), "{}", run.stdout);
}

#[test]
fn a_slip_out_of_sight_is_found_by_the_next_turn() {
    let run = watch(". R . U2 . L . D' . U . R' . F' . L2 . . y . . .", false);
    assert!(story(&run).starts_with("R U2 L D' U R' !F'/F"), "{}", run.stdout);
    assert_eq!((run.code, run.fault_kinds()), (4, vec!["doubtful".to_owned()]));
}

#[test]
fn words_follow_a_change_of_grip_while_events_keep_the_solutions_names() {
    let run = watch(". R . U2 . y2 . R . D' . U . L' . B . R2 . D .", false);
    assert_eq!(story(&run), format!("{SOLUTION} solved"));
    let after_regrip = run.stdout.split("As you hold it now").nth(1).unwrap();
    assert!(after_regrip.lines().nth(1).unwrap().contains("Turn the right layer upwards."), "{after_regrip}");
}

#[test]
fn someone_who_runs_ahead_into_a_half_turn_is_followed_and_every_event_has_its_time() {
    let run = watch(". R U U L D' U R' F L . L . D .", false);
    assert_eq!(story(&run), format!("{SOLUTION} solved"));
    let times: Vec<f64> = run.json_lines().iter().map(|event| event["at"].as_f64().unwrap()).collect();
    assert!(times.is_sorted() && times[times.len() - 1] > 3.0, "{times:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_coach_follows_a_solve_through_the_camera() {
    let home = Home::new();
    let turns = ". . . R . . U2 . . L . . D . . D' . . D' . . U . . R' . . F L2 . . D . .";
    // Which frames arrive is up to the clock, so the coach may want any number of sides at the end.
    film(&home, &format!("{turns} y . . y . . y . . y . ."), false);
    let mut camera = home.command(support::project("tools/virtual-camera.sh"));
    camera.envs([
        ("VCAM_MODE", "shim"),
        ("VCAM_SIZE", "320x240"),
        ("VCAM_FPS", "15"),
        ("VCAM_TIMEOUT", "60"),
    ]);
    camera.args([
        "solve.mp4",
        "--",
        BINARY,
        "guide",
        "--json",
        &cube().to_string(),
        "--moves",
        SOLUTION,
        "--watch",
    ]);
    let run = Run::of(&mut camera, b"");
    assert_eq!((story(&run).as_str(), run.code), ("R U2 L !D/D' D' D' U R' F L2 D solved", 0), "{run:?}");
    assert_eq!(run.json()["confirmed"], true);
}
