//! A simulated person scans and solves by ear, in rendered frames.
//!
//! `SEEDS=a..b` picks the people for the long runs, and `TRANSCRIPTS=1` prints what each heard and did.

mod dialogue;
mod restless;

use std::ops::Range;
use std::time::Duration;

use cubesight::internals::cube::{Grip, Paint, Painted, Scheme};
use cubesight::internals::session::bookmark::{Bookmark, Replanning};
use cubesight::internals::session::guide::{Manner, Pace};
use cubesight::internals::session::plan::Plan;
use cubesight::internals::session::scan::ScanSettings;
use cubesight::internals::session::scene::{Body, Key};
use cubesight::internals::session::solving::SolverChoice;
use cubesight::internals::session::{CameraRole, Effect, Event, Happening, Session, Watching, Wishes};
use cubesight::{Cube, Face, Layers, Method, Move, Moves, Solver};
use testkit::film::Film;
use testkit::person::hands::{Hands, Viewpoint};
use testkit::person::slips::Slip;
use testkit::person::{Habits, Person};
use testkit::render::{Backdrop, Difficulty, Pattern, Setting};

const CAREFUL: Habits = Habits {
    sees: true,
    errs: 0.0,
    regrips: 0.0,
    fumbles: 0.0,
    dawdles: 0.0,
    runs_ahead: 0.0,
    skips: 0.0,
    presses: 0.0,
    fidgets: 0.0,
    puts_down: 0.0,
    viewpoint: Viewpoint::Facing,
};
const CLUMSY: Habits = Habits {
    errs: 0.1,
    regrips: 0.05,
    fumbles: 0.2,
    dawdles: 0.3,
    runs_ahead: 0.15,
    skips: 0.02,
    presses: 0.1,
    ..CAREFUL
};

fn seeds(usual: Range<u64>) -> Range<u64> {
    let chosen = std::env::var("SEEDS").ok();
    let range = chosen.as_deref().and_then(|range| range.split_once(".."));
    range.map_or(usual, |(from, to)| from.parse().unwrap()..to.parse().unwrap())
}

fn random_turns(count: usize, seed: u64) -> Moves {
    let mut rng = fastrand::Rng::with_seed(seed);
    let turn = |_| Move::new(Face::ALL[rng.usize(..6)], Layers::Outer, rng.i32(1..4)).unwrap();
    (0..count).map(turn).collect()
}

/// Every fourth cube is one to eight turns from solved.
fn cube_for(seed: u64) -> Painted {
    let light = Cube::SOLVED.after(&random_turns(seed as usize / 4 % 8 + 1, seed));
    let cube = if seed % 4 == 3 { light } else { Cube::random(seed) };
    Scheme::USUAL.paint(&cube.facelets()).held(Grip::all().nth(seed as usize % 24).unwrap())
}

fn person_for(seed: u64, cube: Painted, habits: Habits) -> Person {
    Person::new(cube, Setting::random(seed, Difficulty::Ordinary), habits, seed)
}

fn watched(place: Bookmark) -> Session {
    Session::guiding(place, Manner::default(), CameraRole::Watches, Watching::default())
}

/// As for someone at a screen.
fn attended() -> Manner {
    Manner { attended: true, asks_if_ready: true, ..Manner::default() }
}

fn coach_for(cube: Painted, method: Method) -> Session {
    let solution = Solver::new().method(method).solve(&cube.cube().unwrap()).unwrap();
    watched(Bookmark::of_solution(cube, &solution, Paint::default()))
}

/// The whole journey. A wrong cube from the scan is a failure of the test.
fn scan_and_solve(person: &mut Person, method: Method, watch: bool) {
    let pace = if watch { Pace::default() } else { Pace::every(Duration::from_secs(2)) };
    let wishes = Wishes {
        learns: false,
        offers_another: false,
        solver: SolverChoice { method, ..SolverChoice::default() },
        guide: Some(Manner { pace, ..Manner::default() }),
        camera: if watch { CameraRole::Watches } else { CameraRole::OnCall },
        follow: None,
    };
    let settings = ScanSettings { takes_frames: true, keeps_grip: true, ..ScanSettings::default() };
    let mut session = Session::scanning(settings, Vec::new(), wishes);
    person.attend(&mut session, true, Duration::from_secs(90), |person| person.scanned.is_some());
    let Some(found) = person.scanned else { return };
    let is_right = Grip::all().any(|grip| found.held(grip) == person.cube);
    assert!(is_right, "a wrong cube:\n{}", person.transcript.join("\n"));
    person.attend(&mut session, false, Duration::from_secs(600), |_| false);
}

/// Every second person can't see, and is watched. The others follow the clock.
fn scans_by_ear(seeds: Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let sees = seed / 4 % 2 == 0;
        let mut person = person_for(seed, cube_for(seed), Habits { sees, ..CAREFUL });
        scan_and_solve(&mut person, Method::TwoPhase, !sees);
        tally.count_end(seed, &person);
    }
    tally
}

#[test]
fn people_scan_and_solve_by_ear_light_scrambles_too() {
    assert_eq!(scans_by_ear(2..8).solved, 6);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_people_scan_and_solve_by_ear() {
    let tally = scans_by_ear(seeds(5000..5200));
    println!(
        "{} of {} solved, and {} wrongly told so",
        tally.solved, tally.people, tally.wrongly_called_solved
    );
    assert!(tally.solved * 100 >= tally.people * 95 && tally.wrongly_called_solved == 0);
}

#[derive(Debug, Default)]
struct Tally {
    people: usize,
    solved: usize,
    wrongly_called_solved: usize,
    moves: usize,
    slips_in_view: usize,
    named_within_a_second: usize,
    /// Those of them for which the turn that was named is the one that was made.
    named_rightly: usize,
    /// Told that it was wrong, even if not yet which turn it was.
    stopped_within_a_second: usize,
    false_alarms: usize,
}

impl Tally {
    fn count_end(&mut self, seed: u64, person: &Person) {
        let solved = person.heard_the_end && person.cube.is_plain();
        self.people += 1;
        self.solved += usize::from(solved);
        // A key for the last move is the person's own word that it was made.
        let by_key =
            |lines: &[String]| lines[0].contains("presses") && lines[1].contains("should now be solved");
        let is_misled = person.heard_the_end && !solved && !person.transcript.windows(2).any(by_key);
        self.wrongly_called_solved += usize::from(is_misled);
        if !solved {
            println!("seed {seed} failed");
        }
        if std::env::var_os("TRANSCRIPTS").is_some() || is_misled {
            println!("seed {seed}\n{}", person.transcript.join("\n"));
        }
    }
}

/// The cube is given, so that this measures the coach alone, with the built-in colours.
fn coach(person: &mut Person, method: Method, seconds: u64) -> Session {
    let mut coach = coach_for(person.cube, method);
    person.attend(&mut coach, true, Duration::from_secs(seconds), |_| false);
    coach
}

fn coach_the_clumsy(seeds: impl IntoIterator<Item = u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let mut person = person_for(seed, Scheme::USUAL.paint(&Cube::random(seed).facelets()), CLUMSY);
        coach(&mut person, Method::TwoPhase, 300);
        tally.count_end(seed, &person);
        let in_view = || person.slips.all.iter().filter(|slip| slip.in_view);
        let is_prompt =
            |slip: &&Slip| slip.named.is_some_and(|at| at <= slip.settled + Duration::from_secs(1));

        tally.moves += person.moves_made;
        tally.slips_in_view += in_view().count();
        tally.named_within_a_second += in_view().filter(is_prompt).count();
        tally.named_rightly += in_view().filter(is_prompt).filter(|slip| slip.is_named_rightly).count();
        if let Some(slip) = in_view().find(|slip| !is_prompt(slip) || !slip.is_named_rightly) {
            println!("seed {seed}: a slip at {:?} was named late or wrongly", slip.settled);
        }
        let stopped =
            |slip: &&Slip| slip.stopped.is_some_and(|at| at <= slip.settled + Duration::from_secs(1));
        tally.stopped_within_a_second += in_view().filter(stopped).count();
        tally.false_alarms += person.slips.false_alarms;
        if person.slips.false_alarms > 0 {
            println!("seed {seed} had a false alarm");
        }
    }
    tally
}

#[test]
fn clumsy_people_are_told_of_wrong_turns_and_finish() {
    let tally = coach_the_clumsy(2..8);
    assert!(tally.solved == 6 && tally.false_alarms <= 3, "{tally:?}");
    assert!(tally.slips_in_view >= 8 && tally.named_rightly * 100 >= tally.slips_in_view * 55, "{tally:?}");
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_clumsy_people_finish() {
    let tally = coach_the_clumsy(seeds(5000..5100));
    println!("{tally:?}");
    assert!(tally.solved * 100 >= tally.people * 99 && tally.wrongly_called_solved == 0, "{tally:?}");
    assert!(tally.named_rightly * 100 >= tally.slips_in_view * 85, "{tally:?}");
    assert!(tally.false_alarms * 200 <= tally.moves, "{tally:?}");
}

/// The first undoes a slip that was misread. The others end on a stickerless cube with one wrong row in view.
#[test]
fn nobody_is_left_waiting_or_told_too_soon_that_the_cube_is_solved() {
    let tally = coach_the_clumsy([1049, 1052, 2059]);
    assert_eq!(tally.solved, 3, "{tally:?}");
}

/// With a grey wall.
fn studio() -> Setting {
    Setting { backdrop: Backdrop::new(Pattern::Plain, 6), ..Setting::default() }
}

fn in_studio(cube: Painted, habits: Habits) -> Person {
    Person::new(cube, studio(), habits, 1)
}

#[test]
fn a_learner_who_errs_stays_within_the_method() {
    let last_layer: Moves = "R U R' U R U2 R' F R U R' U' F'".parse().unwrap();
    let cube = Scheme::USUAL.paint(&Cube::SOLVED.after(&last_layer).facelets());
    let mut person = in_studio(cube, Habits { errs: 0.08, ..CAREFUL });
    coach(&mut person, Method::Kertesz, 400);
    let transcript = person.transcript.join("\n");
    assert!(person.heard_the_end && person.cube.is_plain() && !person.slips.all.is_empty(), "{transcript}");
    assert!(transcript.contains("Stage 7 of 7") || transcript.contains("Stage 6 of 7"), "{transcript}");
}

/// Guides through `moves`, which solve the cube, until the person has made this many and rests.
fn after_some_of(moves: &str, made: usize) -> (Person, Session) {
    let moves: Moves = moves.parse().unwrap();
    let cube = Scheme::USUAL.paint(&Cube::SOLVED.after(&moves.inverse()).facelets());
    let course = Replanning::Solving { method: Method::TwoPhase, first: None };
    let place = Bookmark::new(Plan::of_moves(cube, moves), course, Paint::default());
    let (mut person, mut coach) = (in_studio(cube, CAREFUL), watched(place));
    person.attend(&mut coach, true, Duration::from_secs(60), |person| {
        person.moves_made >= made && person.is_idle()
    });
    (person, coach)
}

fn finish(mut person: Person, mut coach: Session) -> String {
    person.attend(&mut coach, false, Duration::from_secs(150), |_| false);
    let transcript = person.transcript.join("\n");
    assert!(person.heard_the_end && person.cube.is_plain(), "{transcript}");
    transcript
}

#[test]
fn left_and_right_are_the_persons_own_wherever_the_camera_is() {
    for viewpoint in [Viewpoint::Below, Viewpoint::OverTheShoulder, Viewpoint::Beside] {
        let mut person = in_studio(cube_for(4), Habits { viewpoint, regrips: 0.1, ..CAREFUL });
        coach(&mut person, Method::TwoPhase, 90);
        let transcript = person.transcript.join("\n");
        assert!(
            person.heard_the_end && person.cube.is_plain() && person.slips.false_alarms == 0,
            "{transcript}"
        );
    }
}

fn done_on_screen(coach: &Session) -> usize {
    let Body::Turn(turn) = coach.scene().unwrap().body else { panic!("no move is shown") };
    turn.done
}

#[test]
fn the_space_bar_just_after_a_move_that_was_seen_does_nothing() {
    let (mut person, mut coach) = after_some_of("U R B L U'", 1);
    person.attend(&mut coach, false, Duration::from_secs(2), |person| person.moves_made == 2);
    assert_eq!(done_on_screen(&coach), 1);
    assert!(coach.step(person.now, Event::Key(Key::Char(' '))).is_empty());
    assert_eq!(done_on_screen(&coach), 1);
    assert!(!finish(person, coach).contains("skipped"));
}

/// A coach for these moves, and a film of a person who acts the script whatever is said.
fn scripted(moves: &str, script: &str) -> (Session, Film) {
    let mut film = Film::new(cube_for(4), Hands::new(Viewpoint::Facing, 1), studio());
    let plan = Plan::of_moves(film.cube, moves.parse().unwrap());
    film.act(script);
    (watched(Bookmark::new(plan, Replanning::GivenMoves, Paint::default())), film)
}

#[test]
fn a_move_that_a_key_passes_over_is_called_skipped_and_taken_back() {
    let (mut coach, film) = scripted("B R U L", ". . . .");
    let mut effects = coach.step(Duration::ZERO, Event::Begin);
    for (number, frame) in (0..).zip(film.frames) {
        let now = Duration::from_secs(number) / film.rate;
        effects.extend(coach.step(now, Event::Frame(frame.into())));
        if number == 20 {
            effects.extend(coach.step(now, Event::Key(Key::Char(' '))));
            assert_eq!(done_on_screen(&coach), 1);
        }
    }
    assert_eq!(done_on_screen(&coach), 0);
    assert!(
        effects
            .iter()
            .any(|effect| matches!(effect, Effect::Report(Happening::Back { turn }) if turn == "B"))
    );
    assert!(coach.scene().unwrap().headline.to_string().starts_with("Oops, a move was skipped."));
}

#[test]
fn no_arrow_stays_under_a_request_and_progress_never_starts_again() {
    let (mut person, mut coach) = after_some_of("U R B L U' R' B'", 3);
    person.drop_cube(&"D F2 L".parse::<Moves>().unwrap());
    let (mut least_done, mut requests) = (usize::MAX, 0);
    while !person.heard_the_end && person.now < Duration::from_secs(120) {
        person.attend(&mut coach, false, Duration::from_millis(1), |_| false);
        let scene = coach.scene().unwrap();
        let Body::Turn(turn) = &scene.body else { continue };
        least_done = least_done.min(turn.done);
        if scene.headline.to_string().contains("show me") {
            requests += 1;
            assert!(turn.shown.is_empty() && scene.marks.iter().all(|mark| mark.arrow.is_empty()));
        }
    }
    assert!(person.cube.is_plain() && requests > 0 && least_done >= 2, "{}", person.transcript.join("\n"));
}

#[test]
fn a_half_turn_that_is_left_half_made_is_asked_for_again() {
    let (mut coach, film) = scripted("U R2 B", ". U R . . . .");
    coach.step(Duration::ZERO, Event::Begin);
    for (number, frame) in (0..).zip(film.frames) {
        let now = Duration::from_secs(number) / film.rate;
        coach.step(now, Event::Frame(frame.into()));
        for effect in coach.step(now, Event::Tick { speaking: false }) {
            if let Effect::Solve(task) = effect {
                coach.step(now, Event::Solved(task.run(Solver::new())));
            }
        }
    }
    let headline = coach.scene().unwrap().headline.to_string();
    assert!(headline.starts_with("Not quite done") && headline.contains("right layer upwards"), "{headline}");
}

#[test]
fn a_cube_with_three_edges_astray_is_never_called_solved() {
    let (mut person, coach) = after_some_of("U R D' L U' R' D L' U R", 1);
    // This moves three edges, none of them in the rear layer.
    person.drop_cube(&"R U' R U R U R U' R' U' R2".parse::<Moves>().unwrap());
    let transcript = finish(person, coach);
    assert!(transcript.contains("lost track"), "{transcript}");
}

#[test]
fn a_cube_that_was_dropped_is_found_again() {
    for (turns, needs_scan) in [(4, false), (12, true)] {
        let mut person = in_studio(cube_for(0), CAREFUL);

        let mut coach = coach_for(person.cube, Method::TwoPhase);
        person.attend(&mut coach, true, Duration::from_secs(60), |person| {
            person.moves_made >= 12 && person.is_idle()
        });
        let dropped: Moves = "R U' L2 D F R' U2 B L D' F2 R".parse().unwrap();
        person.drop_cube(&dropped[..turns]);
        person.attend(&mut coach, false, Duration::from_secs(200), |_| false);
        let transcript = person.transcript.join("\n");
        assert!(
            person.heard_the_end && person.cube.is_plain() && transcript.contains("lost track"),
            "{transcript}"
        );
        assert_eq!(transcript.contains("Let's scan"), needs_scan, "{transcript}");
    }
}
