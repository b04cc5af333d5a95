//! The camera as the judge, on rendered films.

use cubesight::Moves;
use cubesight::internals::session::Event;
use cubesight::internals::session::practice::scramble::made_by;
use cubesight::internals::session::scene::{Dial, Key};
use testkit::film::Film;
use testkit::person::hands::{Hands, Viewpoint};
use testkit::render::{self, Backdrop, Body, Pattern, Pose, Setting, Shot};

use crate::Table;
use crate::support::Home;

/// The cross, a pair, Sune and a last turn.
const SOLVE: &str = "L F2 D R U R' R U R' U R U2 R' U";

fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

/// Of the cube that these moves solve.
fn film_of(solve: &str, viewpoint: Viewpoint, seed: u64) -> Film {
    let setting = Setting { backdrop: Backdrop::new(Pattern::Texture, seed), ..Setting::default() };
    Film::new(made_by(&moves(solve).inverse()), Hands::new(viewpoint, seed), setting)
}

/// Films the moves, and gives the times at which the first begins and the last ends.
fn act(film: &mut Film, script: &str) -> [f64; 2] {
    let began = film.length().as_secs_f64();
    film.act(script);
    [began, film.length().as_secs_f64() - 1.0 / 3.0]
}

fn watched(film: &Film, scramble: Moves, inspects: bool) -> Table {
    let mut table = Table::watching(scramble, inspects);
    table.show(&film.frames, film.rate.into());
    table
}

#[test]
fn a_filmed_solve_is_timed_from_its_first_turn_to_its_last_and_split_by_stage() {
    let (home, mut film) = (Home::new(), film_of(SOLVE, Viewpoint::Facing, 1));
    film.act(". . y y'");
    let [began, ended] = act(&mut film, SOLVE);
    film.act(". .");
    home.save_film("solve.mkv", "mjpeg", film.rate, &film.frames);
    let run = |scramble: Moves| {
        home.run(&["practice", "--json", "--watch", "solve.mkv", "--scramble", &scramble.to_string()])
    };

    let events = run(moves(SOLVE).inverse()).json_lines();
    assert_eq!(
        events.iter().map(|it| it["event"].as_str().unwrap()).collect::<Vec<_>>(),
        ["scramble", "checked", "start", "kept"]
    );
    let (attempt, seen) = (&events[3]["attempt"], &events[3]["attempt"]["reconstruction"]);
    let seconds = attempt["seconds"].as_f64().unwrap();
    assert!(
        (events[2]["at"].as_f64().unwrap() - began).abs() < 0.35 && (seconds - (ended - began)).abs() < 0.5,
        "{events:?}"
    );
    // A turn and its undoing may be seen where there are none.
    let seen_moves = moves(seen["moves"].as_str().unwrap()).merged();
    assert_eq!((&seen["status"], seen_moves), (&"ok".into(), moves(SOLVE).merged()));
    let stages = seen["stages"].as_array().unwrap();
    assert_eq!(Vec::from_iter(stages.iter().map(|it| &it["name"])), ["cross", "f2l", "oll", "pll"]);
    assert!((stages.iter().map(|it| it["seconds"].as_f64().unwrap()).sum::<f64>() - seconds).abs() < 1e-6);

    let wrong = run(moves("R U F2 D L' B"));
    assert!(wrong.code == 4 && wrong.stdout.contains("never shows"), "{wrong:?}");
    assert_eq!(
        home.run(&["practice", "export", "--json"]).json()["attempts"].as_array().unwrap(),
        std::slice::from_ref(attempt)
    );
}

#[test]
fn scrambling_in_view_starts_nothing_and_the_inspection_begins_when_it_is_done() {
    let scramble = moves("F' U2 L R' U");
    let mut film = film_of("", Viewpoint::Facing, 2);
    let [_, scrambled] = act(&mut film, &format!(". {scramble}"));
    film.act(". .");
    let mut table = watched(&film, scramble, true);
    assert!(
        table.checked_at.is_some_and(|at| at > scrambled) && table.started.is_none(),
        "{:?}",
        table.checked_at
    );
    assert_eq!(table.stopwatch(table.now).dial, Dial::Inspecting);
}

#[test]
fn a_cube_that_is_held_still_with_a_corner_to_the_camera_is_checked() {
    for seed in 0..6 {
        let scramble = cubesight::Solver::new().solve(&cubesight::Cube::random(seed)).unwrap().moves();
        let pose = Pose { width: 0.3 + 0.04 * seed as f32, ..Pose::corner() };
        let shot = Shot { size: [480, 360], pose, ..Shot::of(made_by(&scramble)) };
        let mut table = Table::watching(scramble, false);
        table.show(&vec![render::draw(&shot, &Setting::default()).image; 18], 12.0);
        assert!(table.checked_at.is_some() && table.started.is_none(), "seed {seed}");
    }
}

#[test]
fn a_turn_that_is_undone_before_a_pause_is_no_start() {
    let mut film = film_of(SOLVE, Viewpoint::Facing, 1);
    film.act(". . U . U' . . .");
    let [began, _] = act(&mut film, "L F2 D .");
    let table = watched(&film, moves(SOLVE).inverse(), false);
    assert!((table.started.unwrap() - began).abs() < 0.35, "{:?} for {began}", table.started);
}

#[test]
fn turns_that_were_missed_leave_the_moves_unsure_and_the_time_as_the_hand_made_it() {
    let mut film = film_of(SOLVE, Viewpoint::Facing, 1);
    film.act(". . L F2 D R U .");
    let mut table = watched(&film, moves(SOLVE).inverse(), false);
    table.press(30.0, Key::Hold);
    let [(seconds, 0.0, false)] = table.results()[..] else { panic!("{:?}", table.results()) };
    assert!((seconds - (30.0 - table.started.unwrap())).abs() < 0.002);
    assert!(table.kept[0].reconstruction.as_ref().is_some_and(|seen| !seen.is_sure && seen.turns.len() == 6));
}

#[test]
fn a_cube_that_has_lost_the_tracker_stops_the_clock_once_it_is_shown_solved() {
    let mut film = film_of(SOLVE, Viewpoint::Facing, 1);
    film.act(". . L F2 D");
    film.cube = made_by(&Moves::default());
    let [solved, _] = act(&mut film, ". y . y . y . .");
    let table = watched(&film, moves(SOLVE).inverse(), false);
    let [(seconds, 0.0, false)] = table.results()[..] else { panic!("{:?}", table.results()) };
    assert!((table.started.unwrap() + seconds - solved).abs() < 1.0, "{seconds}");
    assert!(table.kept[0].reconstruction.as_ref().is_some_and(|seen| !seen.is_sure));
}

#[test]
#[ignore = "takes minutes"]
fn many_rendered_solves() {
    let viewpoints = [Viewpoint::Facing, Viewpoint::Below, Viewpoint::OverTheShoulder, Viewpoint::Beside];
    let bodies = [Setting::default().make.body, Body::Stickerless, Body::Stickered([230; 3])];
    let mut tally = crate::real::Tally::default();
    for seed in 100..124 {
        let solution =
            cubesight::Solver::new().solve(&cubesight::Cube::random(seed)).unwrap().moves().to_string();
        let mut film = film_of(&solution, viewpoints[seed as usize % 4], seed);
        film.setting.make.body = bodies[seed as usize % 3];
        film.act(". y . y' .");
        let [began, ended] = act(&mut film, &solution);
        film.act(". y . y .");
        let mut table = watched(&film, moves(&solution).inverse(), false);
        table.step(table.now, Event::NoMoreFrames);
        tally.note(&format!("seed {seed}"), &table, began, Some(ended));
    }
    println!("{tally}");
    assert!(tally.count("stopped") >= 16, "{tally}");
}
