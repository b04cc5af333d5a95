//! The guide, by keys and by the clock, and the `guide` command.

#![cfg(feature = "cli")]

mod leading;
mod mashing;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::time::Duration;

use cubesight::internals::cube::{Paint, Scheme};
use cubesight::internals::session::bookmark::{Bookmark, Replanning};
use cubesight::internals::session::guide::{Ending, Manner, Pace};
use cubesight::internals::session::plan::Plan;
use cubesight::internals::session::scene::{Body, Key};
use cubesight::internals::session::{CameraRole, Effect, Event, Session, Watching};
use cubesight::{Cube, Facelets, Method, Moves, Solver};
use serde_json::Value;
use support::Home;

const RIGHT: &str = "Turn the right layer upwards. Its front column goes up.";
const TOP: &str = "Turn the top layer to your left. Its front row goes to your left.";
const NEXT: Event = Event::Key(Key::Char(' '));
const ATTENDED: fn() -> Manner = || Manner { attended: true, ..Manner::default() };

fn guiding(place: Bookmark, manner: Manner) -> Session {
    Session::guiding(place, manner, CameraRole::Absent, Watching::default())
}

fn undoing(solution: &str, manner: Manner) -> Session {
    let moves: Moves = solution.parse().unwrap();
    let start = Scheme::USUAL.paint(&Facelets::SOLVED).after(&moves.inverse());
    guiding(Bookmark::new(Plan::of_moves(start, moves), Replanning::GivenMoves, Paint::default()), manner)
}

fn said(guide: &mut Session, seconds: f32, event: Event) -> String {
    let effects = guide.step(Duration::from_secs_f32(seconds), event);
    let words = effects
        .into_iter()
        .filter_map(|effect| if let Effect::Say(words) = effect { Some(words.to_string()) } else { None });
    words.collect::<Vec<_>>().join(" ")
}

fn key(guide: &mut Session, key: char) -> String {
    said(guide, 0.0, Event::Key(Key::Char(key)))
}

#[test]
fn the_grip_comes_first_and_again_on_request() {
    let guide = &mut undoing("R U", ATTENDED());
    let grip = "Hold the cube with the white centre on top and the green centre facing you.";
    assert_eq!(said(guide, 0.0, Event::Begin), format!("{grip} {RIGHT} Move 1 of 2."));
    assert_eq!(key(guide, 'g'), grip);
    assert_eq!(key(guide, 'r'), RIGHT);
    assert_eq!(said(guide, 0.0, NEXT), format!("{TOP} Move 2 of 2."));
    assert!(key(guide, 'f').contains("top row orange, orange, orange; middle row green, green, green"));
}

#[test]
fn moving_on_cuts_the_voice_short() {
    let guide = &mut undoing("R U", ATTENDED());
    guide.step(Duration::ZERO, Event::Begin);
    assert!(matches!(guide.step(Duration::ZERO, NEXT)[0], Effect::Hush));
}

#[test]
fn a_direction_is_explained_once() {
    let guide = &mut undoing("B U B L", ATTENDED());
    assert!(said(guide, 0.0, Event::Begin).contains("Its top row goes to your left"));
    said(guide, 0.0, NEXT);
    assert_eq!(said(guide, 0.0, NEXT), "Turn the rear layer to your left, like a steering wheel.");
}

#[test]
fn going_back_retraces_every_screen_even_from_the_end() {
    let guide = &mut undoing("R M' y x U2 f", ATTENDED());
    let mut bodies = Vec::new();
    for event in [Event::Begin, NEXT, NEXT, NEXT, NEXT] {
        said(guide, 0.0, event);
        bodies.push(guide.scene().unwrap().body);
    }
    assert!(said(guide, 0.0, NEXT).contains("should now be solved"));
    assert!(
        key(guide, 'b')
            .contains("undo it: Turn the two layers at the front to your left, like a steering wheel.")
    );
    while let Some(body) = bodies.pop() {
        assert_eq!(guide.scene().unwrap().body, body);
        key(guide, 'b');
    }
    assert!(key(guide, 'b').starts_with("This is the first step."));
}

#[test]
fn the_clock_waits_for_the_voice_and_can_be_paused_and_changed() {
    let guide = &mut undoing("R U F L", Manner { pace: Pace::every(Duration::from_secs(2)), ..ATTENDED() });
    let tick = |guide: &mut Session, seconds, speaking| said(guide, seconds, Event::Tick { speaking });
    said(guide, 0.0, Event::Begin);
    assert_eq!([tick(guide, 5.0, true), tick(guide, 6.9, false)], ["", ""]);
    assert_eq!(tick(guide, 7.0, false), TOP);
    said(guide, 7.0, Event::Key(Key::Char('p')));
    assert_eq!(tick(guide, 100.0, false), "");
    said(guide, 100.0, Event::Key(Key::Char('p')));
    assert_eq!(said(guide, 100.0, Event::Key(Key::Char('-'))), "A move every 3 seconds.");
    assert_eq!(
        [tick(guide, 102.5, false), tick(guide, 103.0, false)],
        ["", "Turn the front layer to your right, like a steering wheel. Its top row goes to your right."]
    );
    said(guide, 103.0, Event::Key(Key::Quit));
    assert_eq!(guide.guide().unwrap().ending(), Some(Ending::Stopped));
}

#[test]
fn a_lesson_goes_by_macro_and_highlights_its_piece() {
    let cube = Cube::random(3);
    let solution = Solver::new().method(Method::EightStep).solve(&cube).unwrap();
    let place = Bookmark::of_solution(Scheme::USUAL.paint(&cube.facelets()), &solution, Paint::default());
    // The opening gives the first step's grip, and no other.
    let (steps, mut held) =
        (place.plan.passages().len(), place.plan.cube_at(0).held(place.plan.items()[1].grip));
    let guide = &mut guiding(place, Manner { by_macro: true, ..ATTENDED() });
    let (mut heard, mut screens, mut highlights) = (said(guide, 0.0, Event::Begin), 0, 0);
    while !heard.contains("should now be solved") {
        let Body::Turn(turn) = guide.scene().unwrap().body else { panic!("no cube is shown") };
        assert_eq!(turn.cube, held);
        held = held.after(&turn.shown);
        (screens, highlights) = (screens + 1, highlights + usize::from(!turn.highlighted.is_empty()));
        heard += &said(guide, 0.0, NEXT);
    }
    assert!(
        held.is_plain() && screens <= steps && highlights * 2 > screens,
        "{screens} screens, {highlights} highlights"
    );
    assert!(heard.contains("Stage 1 of 8") && heard.contains("This is the sequence called"), "{heard}");
}

fn values<'a>(events: &'a [Value], event: &str, field: &str) -> Vec<&'a str> {
    events.iter().filter(|line| line["event"] == event).map(|line| line[field].as_str().unwrap()).collect()
}

#[test]
fn every_method_is_guided_to_a_solved_cube_as_events() {
    let cube = Cube::random(9);
    for method in ["two-phase", "thistlethwaite", "kertesz", "eight-step", "three-sequence"] {
        let run = Home::new().run(&["guide", "--json", "--method", method, &cube.to_string()]);
        let events = run.json_lines();
        let done: Moves = values(&events, "done", "move").join(" ").parse().unwrap();
        assert!(cube.after(&done).is_solved(), "{method}: {done}");
        assert_eq!((run.code, &run.json()["event"]), (0, &"solved".into()), "{method}");
    }
}

#[test]
fn given_moves_start_from_a_solved_cube_and_claim_no_solve() {
    let run = Home::new().run(&["guide", "--json", "--moves", "R2 y M'"]);
    assert_eq!(values(&run.json_lines(), "done", "move"), ["R2", "y", "M'"]);
    assert_eq!(run.json()["event"], "finished");
}

#[test]
fn an_impossible_cube_is_not_guided() {
    let flipped = "UUUUURUUURURRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    let run = Home::new().run(&["guide", "--json", flipped]);
    assert_eq!((run.code, run.fault_kinds()), (3, vec!["flip".to_owned()]));
}

#[cfg(unix)]
#[test]
fn a_guide_ended_by_ctrl_c_is_resumed_where_it_stood() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let home = Home::new();
    let args = ["guide", "--json", "--pace", "0.4", "--scramble", "R U F2 L' D B R2 U'"];
    let mut guide = home.command(support::BINARY).args(args).stdout(Stdio::piped()).spawn().unwrap();
    let mut events: Vec<Value> = Vec::new();
    for line in BufReader::new(guide.stdout.take().unwrap()).lines() {
        events.push(serde_json::from_str(&line.unwrap()).unwrap());
        if events[events.len() - 1]["event"] == "done" && values(&events, "done", "move").len() == 2 {
            assert!(Command::new("kill").args(["-INT", &guide.id().to_string()]).status().unwrap().success());
        }
    }
    assert!(guide.wait().unwrap().success() && events[events.len() - 1]["event"] == "stopped", "{events:?}");
    events.extend(home.run(&["guide", "--json", "--resume", "--pace", "0.01"]).json_lines());
    assert_eq!(values(&events, "done", "move").join(" "), "U R2 B' D' L F2 U' R'");
    assert_eq!(home.run(&["guide", "--json", "--resume"]).fault_kinds(), ["input"]);
}

fn resuming(stored: &str) -> (Home, support::Run) {
    let home = Home::new();
    fs::create_dir_all(home.path("data/cubesight")).unwrap();
    fs::write(home.path("data/cubesight/guide.json"), stored).unwrap();
    let run = home.run(&["guide", "--json", "--resume"]);
    (home, run)
}

#[test]
fn a_place_of_version_1_is_resumed() {
    let (_home, run) = resuming(include_str!("../formats/guide-v1.json"));
    assert_eq!(values(&run.json_lines(), "done", "move"), ["U'", "R'"]);
    assert_eq!(run.json()["event"], "solved");
}

#[test]
fn a_place_of_version_2_is_resumed_with_its_count_and_time() {
    let stored = include_str!("../formats/guide-v2.json");
    let place = Bookmark::decode(stored).unwrap();
    assert_eq!(Bookmark::decode(str::from_utf8(&place.encode()).unwrap()).unwrap(), place);
    let setup = place.setup.unwrap();
    assert!(setup.speaks && setup.plain && !setup.watches && place.progress.is_slow, "{setup:?}");
    assert_eq!((setup.pace, setup.mirrored), (Some(Duration::from_millis(10)), Some(true)));

    // Whatever the front end makes of the setup, this has no voice or camera to wait for.
    let (_home, run) = resuming(&format!("{}}}", stored.split_once(",\"setup\"").unwrap().0));
    assert_eq!(values(&run.json_lines(), "done", "move"), ["U'", "R'"]);
    assert!(run.json()["moves"] == 6 && run.json()["seconds"].as_f64() >= Some(61.5), "{run:?}");
}

#[test]
fn a_place_of_version_3_goes_on_in_another_language_with_its_explanations() {
    let stored = include_str!("../formats/guide-v3.json");
    let said = |stored: &str, language| {
        let home = Home::new();
        fs::create_dir_all(home.path("data/cubesight")).unwrap();
        fs::write(home.path("data/cubesight/guide.json"), stored).unwrap();
        let events = home.run(&["guide", "--json", "--resume", "--lang", language]).json_lines();
        assert_eq!(events.last().unwrap()["event"], "solved");
        values(&events, "say", "text").join(" ")
    };
    let (english, russian) = (said(stored, "en"), said(stored, "ru"));
    assert!(english.contains("Stage 7 of 7") && english.contains("corner"), "{english}");
    assert!(!russian.contains("Stage") && !russian.contains("corner"), "{russian}");
    // An entry that a later version has dropped leaves the words as they were said.
    assert!(said(&stored.replace("stage-heading", "no-such-entry"), "ru").contains("Stage 7 of 7"));
}

#[test]
fn a_place_with_impossible_numbers_is_refused() {
    let stored = include_str!("../formats/guide-v2.json");
    for (sound, damaged) in
        [("61.5", "-1"), ("61.5", "1e300"), ("0.01", "1e30"), ("L D2", "L Q"), (":4,", ":-4,")]
    {
        assert!(
            stored.contains(sound) && Bookmark::decode(&stored.replace(sound, damaged)).is_err(),
            "{damaged}"
        );
    }
}

#[test]
fn a_damaged_or_newer_place_is_named_and_left_alone() {
    let whole = include_str!("../formats/guide-v1.json");
    let cases = [
        (whole[..whole.len() / 2].to_owned(), "not a whole guide"),
        (whole.replace("\"done\":1", "\"done\":99"), "don't fit together"),
        (whole.replace("\"version\":1", "\"version\":4"), "Update cubesight"),
    ];
    for (stored, expected) in cases {
        let (home, run) = resuming(&stored);
        assert!(run.code == 1 && run.stdout.contains(expected), "{run:?}");
        assert_eq!(fs::read_to_string(home.path("data/cubesight/guide.json")).unwrap(), stored);
    }
}
