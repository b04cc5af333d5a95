//! Simulated samples, which are cheap enough to measure rare errors and to choose the margins by.

use cubesight::internals::cube::Face;
use cubesight::internals::vision::assemble::{Options, Verdict, assemble};
use testkit::render::Dice;
use testkit::studio::Studio;

use crate::scenes::{FRESH, any_cube, in_orbit, random_turn};
use crate::tally::{Tally, judge};

#[test]
#[ignore = "reads 1,500 cubes"]
fn no_simulated_cube_is_read_wrongly_however_bad_the_light() {
    for (hardness, right) in [(0.3, 485), (0.7, 450), (1.0, 375)] {
        let read = |seed| {
            let cube = any_cube(seed);
            (seed, judge(&assemble(&Studio::new(seed, hardness).scan(&cube), &Options::default()), &cube))
        };
        (FRESH..FRESH + 500).map(read).collect::<Tally>().require(&format!("hardness {hardness}"), right);
    }
}

#[test]
fn a_layer_turned_in_mid_scan_is_never_forced_into_a_cube() {
    for seed in 0..24 {
        let (before, mut dice, mut studio) = (in_orbit(seed, 0), Dice::new(seed), Studio::new(seed, 0.5));
        let turn = random_turn(&mut dice);
        let after = before.after(&[turn]);
        // Of the four faces beside the turned one, at least one is shown before and one after.
        let mut order = Face::ALL;
        order.sort_by_key(|&face| face == turn.face() || face == turn.face().opposite());
        let early = dice.0.usize(1..4);
        // By chance the turn may bring the same colours, and then the pictures do show one cube.
        let is_unchanged = |face: &Face| before.face(*face) == after.face(*face);
        if order[..early].iter().all(is_unchanged) || order[early..4].iter().all(is_unchanged) {
            continue;
        }
        let looks: Vec<_> =
            (0..6).map(|i| studio.face(if i < early { &before } else { &after }, order[i], i)).collect();
        let verdict = assemble(&looks, &Options::default()).verdict;
        assert!(
            matches!(verdict, Verdict::Doubtful { .. } | Verdict::Missing { .. }),
            "seed {seed}: {verdict:?}"
        );
    }
}
