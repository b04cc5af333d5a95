//! Simulated pupils, who know only what a lesson says and shows.

use std::ops::Range;
use std::time::Duration;

use cubesight::internals::cube::{Colour, Grip, Paint, Painted};
use cubesight::internals::session::scene::Key;
use cubesight::internals::session::{CameraRole, Effect, Event, WayIn};
use cubesight::internals::solve::classic;
use cubesight::{Face, Layers, Method, Move, Solver};
use testkit::film::Film;
use testkit::person::hands::{Hands, Viewpoint};
use testkit::person::hearing::{Request, understand};
use testkit::person::{Habits, Person};
use testkit::render::{Difficulty, Setting};

use super::{Class, School, before, school, scrambled, session};

const MOST_PAGES: usize = 3000;

/// Asks for every hint, and makes one turn in ten wrongly without knowing it. Only after a whole step do they compare
/// their cube with the picture, and paint it if it differs. Gives the turns that solving it took.
fn learn_by_keys(seed: u64) -> Option<usize> {
    let (mut cube, mut rng, mut made) = (scrambled(seed), fastrand::Rng::with_seed(seed), 0);
    let mut class = Class::new(cube, school(Method::Beginner));
    for page in 0..MOST_PAGES {
        if page + 6 > MOST_PAGES {
            println!("{}", class.said);
        }
        let mut has_turned = false;
        for request in understand(&class.said) {
            match request {
                Request::HoldByColour([top, front]) => {
                    let [top, front] = [top, front].map(|colour| cube.scheme().face(colour).unwrap());
                    cube = cube.held(Grip::with(top, front).unwrap());
                }
                Request::Turn(asked) => {
                    let others = Face::ALL
                        .into_iter()
                        .flat_map(|face| (1..4).flat_map(move |by| Move::new(face, Layers::Outer, by)));
                    let slip = rng.choice(others.filter(|&other| other != asked).collect::<Vec<_>>());
                    cube = cube.after(&[slip.filter(|_| rng.f32() < 0.1).unwrap_or(asked)]);
                    (made, has_turned) = (made + 1, true);
                }
                Request::Finish if cube.is_plain() => return Some(made),
                _ => {}
            }
        }
        class.press(' ');
        if has_turned {
            let said = class.said.clone();
            let is_card = class.offer() == "next";
            class.let_me_try();
            let shown = class.picture().cube;
            if Grip::all().all(|grip| cube.held(grip) != shown) {
                class.show(cube);
            } else if !is_card {
                class.said = said;
            }
        }
    }
    None
}

fn clumsy_pupils_by_keys(seeds: Range<u64>) {
    let mut turns: Vec<usize> =
        seeds.map(|seed| learn_by_keys(seed).unwrap_or_else(|| panic!("seed {seed} gave up"))).collect();
    turns.sort_unstable();
    println!(
        "{} solved, in {} turns at the median and {:?} at most",
        turns.len(),
        turns[turns.len() / 2],
        turns.last()
    );
}

#[test]
fn pupils_who_err_on_one_move_in_ten_solve_their_cubes() {
    clumsy_pupils_by_keys(0..5);
}

#[test]
#[ignore = "takes minutes"]
fn so_do_a_hundred() {
    clumsy_pupils_by_keys(9300..9400);
}

/// Presses the space bar whenever they have nothing to do. Gives whether they were told of the end with a solved cube.
fn learn_watched(cube: Painted, errs: f32, seed: u64, limit: Duration) -> bool {
    let habits = Habits { sees: true, errs, ..Habits::default() };
    let mut person = Person::new(cube, Setting::random(seed, Difficulty::Ordinary), habits, seed);
    let mut session =
        session(WayIn::Known(cube, Paint::default()), school(Method::Beginner), CameraRole::Watches);
    person.attend(&mut session, true, Duration::ZERO, |_| false);
    while !person.heard_the_end && person.now < limit {
        let offer = session.scene().unwrap().keys[0].job.to_string();
        if ["next", "hint", "how?", "show the moves"].contains(&offer.as_str()) {
            person.press(Key::Char(' '));
        }
        person.attend(&mut session, false, Duration::from_millis(200), |_| false);
        person.attend(&mut session, false, limit, Person::is_idle);
    }
    let is_solved = person.heard_the_end && person.cube.is_plain();
    if !is_solved || std::env::var_os("TRANSCRIPTS").is_some() {
        println!("seed {seed}\n{}", person.transcript.join("\n"));
    }
    assert!(is_solved || !person.heard_the_end, "seed {seed} was wrongly told that it was solved");
    println!("seed {seed}: solved {is_solved}, {} turns, {:?}", person.moves_made, person.now);
    is_solved
}

#[test]
fn a_watched_pupil_is_led_through_the_last_layer_with_no_word_of_their_own() {
    let cube = before("F R U R' U' F' R U R' U R U2 R'");
    assert!(learn_watched(cube, 0.0, 1, Duration::from_secs(120)));
    assert!(learn_watched(cube, 0.1, 2, Duration::from_secs(300)));
}

#[test]
#[ignore = "takes minutes"]
fn watched_pupils_who_err_solve_whole_cubes() {
    let solved = (9200..9220)
        .filter(|&seed| learn_watched(scrambled(seed), 0.1, seed, Duration::from_secs(900)))
        .count();
    println!("{solved} of 20 solved");
    assert!(solved >= 18);
}

/// What a lesson says, once the cards are passed, while it watches `script` being acted.
fn comments_on(cube: Painted, script: &str) -> String {
    let mut film =
        Film::new(cube, Hands::new(Viewpoint::Facing, 1), Setting::random(1, Difficulty::Ordinary));
    film.act(script);
    let mut session =
        session(WayIn::Known(cube, Paint::default()), school(Method::Beginner), CameraRole::Watches);
    for event in [Event::Begin, Event::Key(Key::Char('s'))] {
        session.step(Duration::ZERO, event);
    }
    let mut said = String::new();
    for (frame, count) in film.frames.into_iter().zip(0..) {
        for event in [Event::Frame(frame.into()), Event::Tick { speaking: false }] {
            for effect in session.step(Duration::from_secs(count) / film.rate, event) {
                if let Effect::Say(words) = effect {
                    said += &format!("{words} ");
                }
            }
        }
    }
    said
}

#[test]
fn the_camera_lets_another_way_pass_in_silence_and_speaks_of_work_that_is_left_broken() {
    let cube = before("F U R U' R' F'");
    let said = comments_on(cube, ". U U' F U . . R U' R' F' . .");
    assert!(said.starts_with("Well done, and all by yourself! If every face"), "{said}");
    assert_eq!(comments_on(cube, ". L B . . . ."), "");
    assert!(comments_on(cube, ". L B . . . . . . . .").starts_with("Some finished work has come apart."));
}

/// Takes a beginner's lesson, and solves by CFOP, which reaches several goals at once and none by the lesson's way.
fn is_ever_called_wrong(seed: u64) -> bool {
    let mut class =
        Class::new(scrambled(seed), School { first_colour: Some(Colour::White), ..school(Method::Beginner) });
    for _ in 0..7 {
        class.let_me_try();
        let shown = class.picture().cube;
        let solution =
            classic::solve(Method::Cfop, &shown.cube().unwrap(), shown.scheme().face(Colour::White)).unwrap();
        if let Some(own_way) =
            solution.stages().iter().map(|stage| stage.moves()).find(|moves| !moves.is_empty())
        {
            let mut reached = Grip::all().map(|grip| shown.after(own_way).held(grip));
            let reached = reached.find(|cube| cube.scheme() == shown.scheme()).unwrap();
            match seed % 2 {
                0 => class.tell(
                    &Solver::new()
                        .solve_to(&shown.cube().unwrap(), &reached.cube().unwrap())
                        .unwrap()
                        .moves(),
                ),
                _ => class.show(reached),
            }
        }
    }
    assert!(class.said.contains("you have solved it"), "seed {seed}: {}", class.said);
    class.warnings > 0 || class.noted.iter().any(|attempt| !attempt.is_unaided)
}

#[test]
fn a_pupil_who_finds_other_ways_is_never_called_wrong() {
    assert_eq!((0..100).filter(|&seed| is_ever_called_wrong(seed)).collect::<Vec<_>>(), [0; 0]);
}
