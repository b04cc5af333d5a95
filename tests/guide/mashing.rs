//! Any key at any time, with quitting and carrying on in between.

use super::leading::{for_hands, stored, turn_on};
use super::*;

const KEYS: &str = "     bbbrswgfhp+-mnyl";

fn mash(seed: u64, places: &[Bookmark]) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut place = places[rng.usize(..places.len())].clone();
    let manner = Manner { asks_if_ready: rng.bool(), by_macro: rng.bool(), stays_at_end: true, ..ATTENDED() };
    let (mut now, mut guide) = (Duration::ZERO, guiding(place.clone(), manner));
    guide.step(now, Event::Begin);
    let total = |guide: &Session| turn_on(guide).moves.iter().filter(|turn| turn.length() > 0).count();
    let all = total(&guide);
    for _ in 0..rng.usize(..80) {
        now += Duration::from_millis(rng.u64(..4000));
        let event = match rng.u8(..30) {
            0 => Event::Key(Key::Quit),
            1..6 => Event::Tick { speaking: rng.bool() },
            _ => Event::Key(Key::Char(rng.choice(KEYS.as_bytes()).copied().unwrap().into())),
        };
        let before = turn_on(&guide);
        let effects = guide.step(now, event);
        match guide.guide().unwrap().ending() {
            Some(Ending::Finished) => return assert!(before.cube.is_plain(), "seed {seed}"),
            Some(Ending::Stopped) => {
                place = stored(&effects).unwrap();
                guide = Session::resuming(place, manner, CameraRole::Absent, Watching::default());
                guide.step(now, Event::Begin);
                assert_eq!(turn_on(&guide).moves, before.moves, "seed {seed}");
            }
            None => {}
        }
        let turn = turn_on(&guide);
        assert!(total(&guide) == all && turn.cube.after(&turn.moves[turn.done..]).is_plain(), "seed {seed}");
        assert!(!guide.scene().unwrap().headline.is_empty(), "seed {seed}");
    }
    let mut held = turn_on(&guide).cube;
    for _ in 0..2 * all + 2 {
        if !guide.guide().unwrap().is_closing() {
            held = held.after(&turn_on(&guide).shown);
            guide.step(now, NEXT);
        }
    }
    assert!(guide.guide().unwrap().is_closing() && held.is_plain(), "seed {seed}");
}

fn mash_all(seeds: std::ops::Range<u64>) {
    let light = |moves: &str| Cube::SOLVED.after(&moves.parse::<Moves>().unwrap());
    let cubes = [Cube::random(1), light("B D'"), light("R U R' U R U2 R'"), Cube::SOLVED];
    let methods = [Method::TwoPhase, Method::Kertesz, Method::EightStep, Method::ThreeSequence];
    let places: Vec<_> =
        cubes.iter().flat_map(|&cube| methods.map(|method| for_hands(cube, method))).collect();
    seeds.for_each(|seed| mash(seed, &places));
}

#[test]
fn whatever_is_pressed_the_moves_on_show_solve_the_cube() {
    mash_all(0..100);
}

#[test]
#[ignore = "repeats the test above"]
fn so_they_do_in_a_thousand_runs() {
    mash_all(10_000..11_000);
}
