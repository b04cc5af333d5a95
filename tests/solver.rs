//! What the library promises of its searches.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cubesight::internals::cube::Scheme;
use cubesight::internals::session::solving::SolverChoice;
use cubesight::{Cancel, Cube, Face, Layers, Method, Move, Moves, SolveError, Solver, Tables};

const SUPERFLIP: &str = "F2 U2 B2 L' R F' R2 D U R' B2 L' U2 R' B2 R' B' F' R2 U'";

fn solver() -> Solver {
    Solver::new().tables(Tables::none())
}

fn large_tables() -> Tables {
    let cache = std::env::var_os("XDG_CACHE_HOME").unwrap_or_else(|| env!("CARGO_TARGET_TMPDIR").into());
    Tables::in_folder(Path::new(&cache).join("cubesight"))
}

fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

fn scrambled(text: &str) -> Cube {
    Cube::SOLVED.after(&moves(text))
}

fn random_turns(rng: &mut fastrand::Rng, count: usize) -> Moves {
    let mut face = 0;
    let turn = |_| {
        face = (face + rng.usize(1..6)) % 6;
        Move::new(Face::ALL[face], Layers::Outer, rng.i32(1..4)).unwrap()
    };
    (0..count).map(turn).collect()
}

/// The cubes whose shortest lengths another solver has proved, up to this length.
fn known_optimal(longest: usize) -> Option<Vec<(Cube, usize)>> {
    let text = std::fs::read_to_string(testkit::data::outside("states/known-optimal.tsv")?).unwrap();
    let read = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let cube = Cube::SOLVED.after(&moves(fields[2].rsplit(':').next().unwrap()).inverse());
        assert_eq!(cube.to_string(), fields[0]);
        (cube, fields[1].parse().unwrap())
    };
    Some(text.lines().map(read).filter(|&(_, length)| length <= longest).collect())
}

fn assert_shortest(solver: &Solver, cubes: Vec<(Cube, usize)>) {
    assert!(!cubes.is_empty());
    for (cube, length) in cubes {
        let solution = solver.solve(&cube).unwrap();
        assert_eq!((solution.length(), solution.is_shortest()), (length, true), "{cube}");
        assert!(cube.after(&solution.moves()).is_solved(), "{cube}");
    }
}

#[test]
fn a_solved_cube_takes_no_moves() {
    for method in [Method::TwoPhase, Method::Optimal] {
        assert_shortest(&solver().method(method), vec![(Cube::SOLVED, 0)]);
        assert_shortest(&solver().method(method).max_length(0), vec![(Cube::SOLVED, 0)]);
    }
}

#[test]
fn random_cubes_take_at_most_20_moves_and_the_same_ones_on_every_thread() {
    let solver = solver();
    let solve_all = || Vec::from_iter((0..100).map(|seed| solver.solve(&Cube::random(seed)).unwrap()));
    let (here, there) = std::thread::scope(|scope| {
        let there = scope.spawn(solve_all);
        (solve_all(), there.join().unwrap())
    });
    assert_eq!(here, there);
    for (seed, solution) in (0..).zip(here) {
        assert!(Cube::random(seed).after(&solution.moves()).is_solved(), "seed {seed}");
        assert!(solution.length() <= 20 && !solution.is_shortest(), "seed {seed}");
    }
}

#[test]
fn a_cube_within_ten_moves_gets_its_shortest_solution() {
    known_optimal(10).into_iter().for_each(|known| assert_shortest(&solver(), known));
    let mut rng = fastrand::Rng::with_seed(1);
    for count in (1..=10).cycle().take(500) {
        let scramble = random_turns(&mut rng, count);
        let solution = solver().solve(&Cube::SOLVED.after(&scramble)).unwrap();
        assert!(solution.length() <= count && solution.is_shortest(), "{scramble}");
    }
}

#[test]
fn the_superflip_and_cubes_deep_in_the_subgroup_are_no_stall() {
    for scramble in [SUPERFLIP, "U R2 D' F2 U2 B2 D L2 U' R2 F2 D B2 U L2 D2 F2 U' R2 B2 D' L2 U F2 D R2"] {
        assert!(solver().solve(&scrambled(scramble)).unwrap().length() <= 21);
    }
}

#[test]
fn a_maximum_length_is_met_or_refused_for_the_right_reason() {
    let eleven = scrambled("D B2 L' U' L' D F U' R2 L U2");
    assert_eq!(solver().max_length(11).solve(&eleven).unwrap().length(), 11);
    for method in [Method::TwoPhase, Method::Optimal] {
        let refused = solver().method(method).max_length(10).solve(&eleven);
        assert_eq!(refused, Err(SolveError::NoneThatShort { max_length: 10 }));
    }
    assert!(solver().max_length(19).solve(&Cube::random(3)).unwrap().length() <= 19);
    assert!(solver().max_length(usize::MAX).solve(&Cube::random(3)).unwrap().length() <= 21);
    let given_up = solver().max_length(14).time(Duration::from_millis(5)).solve(&Cube::random(3));
    assert!(matches!(given_up, Err(SolveError::NotFound { max_length: 14, best: Some(15..=20) })));
    let taught = solver().method(Method::Kertesz).max_length(20).solve(&Cube::random(3));
    assert!(matches!(taught, Err(SolveError::MethodTooLong { length: 21.., .. })));
}

#[test]
fn no_time_gives_the_default_answer_and_endless_time_ends_when_nothing_is_left_to_try() {
    let cube = Cube::random(4);
    assert!(
        solver().time(Duration::ZERO).solve(&cube).unwrap().length()
            <= solver().solve(&cube).unwrap().length()
    );
    let twelve = scrambled("B2 R B L2 U' B U' B' D2 L2 F U'");
    assert_eq!(solver().time(Duration::MAX).solve(&twelve).unwrap().length(), 12);
}

#[test]
fn an_answer_is_never_longer_than_a_known_solution_and_a_false_one_is_ignored() {
    let mut rng = fastrand::Rng::with_seed(2);
    let with_slices = moves("M x R' F2 E D' y B U2 L r D F' S");
    for scramble in (11..18).map(|count| random_turns(&mut rng, count)).chain([with_slices]) {
        let cube = Cube::SOLVED.after(&scramble);
        assert!(
            solver().improve(&cube, &scramble.inverse()).unwrap().length() <= scramble.length(),
            "{scramble}"
        );
    }
    assert_eq!(solver().improve(&Cube::random(5), &moves("R U")), solver().solve(&Cube::random(5)));
}

#[test]
fn a_target_is_reached() {
    let (cube, target) = (Cube::random(6), Cube::random(7));
    assert_eq!(cube.after(&solver().solve_to(&cube, &target).unwrap().moves()), target);
    assert_eq!(solver().solve_to(&cube, &cube.after(&moves("R U"))).unwrap().moves(), moves("R U"));
}

#[test]
fn optimal_finds_the_known_lengths_up_to_14() {
    let Some(known) = known_optimal(14) else { return };
    assert_shortest(&solver().method(Method::Optimal), known);
}

#[test]
fn optimal_gives_the_same_answer_on_any_number_of_threads() {
    let cube = scrambled("R2 F' L F2 D L' U' F2 R2 U2 L2 D' F B' U'");
    let [one, three] =
        [1, 3].map(|threads| solver().method(Method::Optimal).threads(threads).solve(&cube).unwrap());
    assert_eq!((one.length(), one.is_shortest()), (15, true));
    assert_eq!(one, three);
}

#[test]
fn a_stopped_proof_gives_its_best_so_far_unproved() {
    let (cube, cancel, heard) = (Cube::random(8), Cancel::new(), Arc::new(Mutex::new(Vec::new())));
    let (switch, log) = (cancel.clone(), Arc::clone(&heard));
    let optimal = solver().method(Method::Optimal);
    let watched = optimal.clone().cancelled_by(cancel).on_progress(move |progress| {
        assert!(cube.after(&progress.best).is_solved());
        log.lock().unwrap().push(progress.at_least);
        if progress.at_least == 12 {
            switch.cancel();
        }
    });
    for solution in
        [watched.solve(&cube).unwrap(), optimal.time(Duration::from_millis(20)).solve(&cube).unwrap()]
    {
        assert!(solution.length() <= 20 && !solution.is_shortest());
    }
    let mut heard = heard.lock().unwrap().clone();
    heard.dedup();
    assert_eq!(heard, [11, 12]);
    assert_eq!(watched.solve(&scrambled(SUPERFLIP)), Err(SolveError::Cancelled));
}

#[test]
#[ignore = "builds both large tables, 2.3 GB, under XDG_CACHE_HOME if that is set and else under target/"]
fn with_the_large_tables_every_known_length_up_to_17_is_found() {
    let tables = large_tables();
    tables.build(Method::TwoPhase).unwrap();
    tables.build(Method::Optimal).unwrap();
    let solver = Solver::new().tables(tables);
    for cube in (0..2000).map(Cube::random) {
        assert_eq!(solver.solve(&cube), self::solver().solve(&cube), "{cube}");
    }
    let Some((near, far)) = known_optimal(10).zip(known_optimal(17)) else { return };
    assert_shortest(&solver, near);
    assert_shortest(&solver.method(Method::Optimal), far);
}

/// The percentage of turns that are of the rear or the bottom, in solutions for a person's hands.
fn awkward_share(solver: &Solver, seeds: std::ops::Range<u64>) -> f64 {
    let for_hands = SolverChoice { is_for_hands: true, ..SolverChoice::default() };
    let for_hands = for_hands.applied_to(solver.clone(), Scheme::USUAL);
    let awkward = |moves: &Moves| moves.to_string().matches(['B', 'D']).count();
    let (mut kind_counts, mut usual_counts, mut times) = ([0; 2], [0; 2], Vec::new());
    for cube in seeds.map(Cube::random) {
        let (usual, started) = (solver.solve(&cube).unwrap().moves(), cpu_time::ThreadTime::now());
        let kind = for_hands.solve(&cube).unwrap().moves();
        times.push(started.elapsed());
        assert!(cube.after(&kind).is_solved() && kind.length() <= usual.length() + 2, "{cube}: {kind}");
        for (counts, moves) in [(&mut kind_counts, kind), (&mut usual_counts, usual)] {
            *counts = [counts[0] + awkward(&moves), counts[1] + moves.length()];
        }
    }
    times.sort();
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "awkward and all turns: {kind_counts:?}, usually {usual_counts:?}; {median:?} a cube, at most {longest:?}"
    );
    100.0 * kind_counts[0] as f64 / kind_counts[1] as f64
}

#[test]
fn solutions_for_hands_seldom_turn_the_rear_or_the_bottom() {
    assert!(awkward_share(&solver(), 100..130) < 15.0);
}

#[test]
fn a_solution_for_hands_keeps_a_grip_that_is_as_good_and_keeps_to_a_maximum() {
    let solve = |cube: Cube, max_length| {
        let choice = SolverChoice { is_for_hands: true, max_length, ..SolverChoice::default() };
        choice.applied_to(solver(), Scheme::USUAL).solve(&cube).unwrap()
    };
    assert_eq!(solve(scrambled("R U F'"), None).to_string(), "F U' R'");
    assert_eq!(solve(Cube::SOLVED, None).to_string(), "");
    let regripped = solve(scrambled("B"), None);
    assert!(
        regripped.moves().len() == 2 && regripped.length() == 1 && regripped.is_shortest(),
        "{regripped}"
    );
    assert!((0..5).all(|seed| solve(Cube::random(seed), Some(20)).length() <= 20));
}

#[test]
#[ignore = "takes a minute"]
fn so_do_those_of_a_thousand_cubes() {
    assert!(awkward_share(&solver(), 10_000..11_000) < 15.0);
}

#[test]
#[ignore = "builds the large two-phase table, 1 GB"]
fn so_do_those_of_a_thousand_cubes_with_the_large_table() {
    let tables = large_tables();
    tables.build(Method::TwoPhase).unwrap();
    assert!(awkward_share(&Solver::new().tables(tables), 10_000..11_000) < 15.0);
}
