//! The teaching methods keep their promises: goals, lengths, macros, grips and reasons.
//!
//! Goals are checked on the stickers, by code that shares nothing with the methods.

use std::collections::BTreeSet;

use cubesight::internals::cube::{Grip, Paint, Piece, Pieces, Scheme, Stickers};
use cubesight::internals::solve::{Method, Solution, Stage, Step, classic};
use cubesight::{Cube, Face, Layers, Move, Moves};

const HUMAN: [Method; 3] = [Method::EightStep, Method::Kertesz, Method::ThreeSequence];
const ALL: [Method; 6] = [
    Method::EightStep,
    Method::Kertesz,
    Method::ThreeSequence,
    Method::Thistlethwaite,
    Method::Beginner,
    Method::Cfop,
];

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
const LAST_LAYER_ONLY: &str = "F R U R' U' F' R U R' U R U2 R' U";

/// Each sticker is named after its centre in the starting grip.
type Colours = Stickers<Face>;

fn colours(cube: &Cube) -> Colours {
    Stickers(*cube.facelets().as_array())
}

fn scrambled(moves: &str) -> Cube {
    Cube::SOLVED.after(&moves.parse::<Moves>().unwrap())
}

fn solve(method: Method, cube: &Cube, first: Option<Face>) -> Solution {
    classic::solve(method, cube, first).unwrap()
}

fn steps(solution: &Solution) -> impl Iterator<Item = &Step> {
    solution.stages().iter().flat_map(classic::steps)
}

fn turns(step: &Step) -> Moves {
    step.moves.iter().copied().skip_while(|turn| turn.layers() == Layers::Whole).collect()
}

/// What a slot shows, and what the centres say that it should.
fn shown_and_wanted(cube: &Colours, slot: Piece) -> (Vec<Face>, Vec<Face>) {
    slot.stickers().iter().map(|&at| (cube[at], cube[at / 9 * 9 + 4])).unzip()
}

fn corners_are_even(cube: &Colours) -> bool {
    let sorted = |mut faces: Vec<Face>| {
        faces.sort();
        faces
    };
    let slots = || (0..8).map(|i| shown_and_wanted(cube, Piece::Corner(i)));
    let home = |shown: Vec<Face>| slots().position(|(_, wanted)| sorted(wanted) == sorted(shown.clone()));
    let order: Vec<_> = slots().map(|(shown, _)| home(shown)).collect();
    (0..8).flat_map(|i| (0..i).map(move |j| (j, i))).filter(|&(j, i)| order[j] > order[i]).count() % 2 == 0
}

/// How many of the first layer's corners are solved, each with the edge beside it.
fn pairs(cube: &Colours, first: Face) -> usize {
    let slots = || Piece::all().map(|slot| shown_and_wanted(cube, slot));
    let has_its_edge = |corner: &[Face]| {
        slots().any(|(shown, wanted)| {
            shown == wanted
                && wanted.len() == 2
                && wanted.iter().all(|it| *it != first && corner.contains(it))
        })
    };
    slots()
        .filter(|(shown, wanted)| {
            shown == wanted && wanted.len() == 3 && wanted.contains(&first) && has_its_edge(wanted)
        })
        .count()
}

/// Whether these cells of the last face have its colour.
fn shows_last(cube: &Colours, first: Face, cells: impl IntoIterator<Item = usize>) -> bool {
    let face =
        Face::ALL.into_iter().map(|face| cube.face(face)).find(|face| face[4] == first.opposite()).unwrap();
    cells.into_iter().all(|cell| face[cell] == face[4])
}

/// Whether one stage's own goal is met. A goal is a layer, a kind of piece and whether turning counts.
fn meets(method: Method, stage: usize, cube: &Colours, first: Face) -> bool {
    let goals: &[&str] = match method {
        Method::EightStep => &["1e", "1E", "1C", "2e", "2E", "3c", "3C", "3E"],
        Method::Kertesz => &["1E", "1C", "2E", "3c", "3e", "3E", "3C"],
        Method::Beginner if stage == 3 => return shows_last(cube, first, [1, 3, 5, 7]),
        Method::Beginner if stage == 4 => return shows_last(cube, first, 0..9),
        Method::Beginner => &["1E", "1C", "2E", "", "", "3C", "3E"],
        Method::Cfop => match stage {
            0 => &["1E"],
            1..=4 => return pairs(cube, first) >= stage,
            5 => return shows_last(cube, first, 0..9),
            _ => return cube.is_plain(),
        },
        Method::ThreeSequence if stage == 0 => return corners_are_even(cube),
        Method::ThreeSequence => &["", "*C", "*e", "*E"],
        _ => return meets_thistlethwaite(stage, cube),
    };
    let &[layer, kind] = goals[stage].as_bytes() else { unreachable!() };
    Piece::all().all(|slot| {
        let (shown, wanted) = shown_and_wanted(cube, slot);
        let its_layer = match (wanted.contains(&first), wanted.contains(&first.opposite())) {
            (true, _) => b'1',
            (_, true) => b'3',
            _ => b'2',
        };
        let its_kind = if wanted.len() == 3 { b'c' } else { b'e' };
        let counts = [b'*', its_layer].contains(&layer) && its_kind == kind.to_ascii_lowercase();
        let is_placed = shown.iter().all(|colour| wanted.contains(colour));
        !counts || if kind.is_ascii_uppercase() { shown == wanted } else { is_placed }
    })
}

/// The visible marks of G1 to G4. That half turns then solve the cube shows the rest of G3.
fn meets_thistlethwaite(stage: usize, cube: &Colours) -> bool {
    let held = Stickers(*cube.by_centres().unwrap().as_array());
    let rank =
        |face: Face| [Face::L, Face::U, Face::F].iter().position(|it| [face, face.opposite()].contains(it));
    let on_own_axis = |at: usize| rank(held[at]) == rank(Face::ALL[at / 9]);
    let key = |stickers: &[usize], face: &dyn Fn(usize) -> Face| {
        stickers.iter().copied().min_by_key(|&at| rank(face(at)))
    };
    match stage {
        0 => (0..12)
            .map(|i| Piece::Edge(i).stickers())
            .all(|it| key(it, &|at| held[at]) == key(it, &|at| Face::ALL[at / 9])),
        1 => (9..18).chain(36..45).all(on_own_axis),
        2 => (0..54).all(on_own_axis),
        _ => held.is_plain(),
    }
}

/// Replays a solution by stage and by step, and checks all that it claims.
fn check(method: Method, cube: &Cube, solution: &Solution) {
    let first = classic::first_face(solution).unwrap_or(Face::U);
    let mut now = colours(cube);
    for (number, stage) in solution.stages().iter().enumerate() {
        let by_stage = now.after(stage.moves());
        for step in classic::steps(stage) {
            now = now.after(&step.moves);
            assert_eq!(now.centres(), Face::ALL.map(|place| step.grip.face_at(place)), "{cube}");
            assert!(
                method == Method::Cfop || turns(step).iter().all(|turn| turn.layers() == Layers::Outer),
                "{cube}"
            );
            let reason = step.reason.in_colours(Scheme::USUAL, &Paint::default());
            let reason = reason.to_string();
            assert!(reason.ends_with('.') && !reason.contains('{'), "{reason}");
            let seen = |earlier: usize| {
                method == Method::ThreeSequence && earlier == 0 || meets(method, earlier, &now, first)
            };
            assert!(step.looks_worse || (0..number).all(seen), "unannounced damage by {reason} in {cube}");
        }
        assert_eq!(now, by_stage, "merging changed {} in {cube}", stage.name());
        assert!((0..=number).all(|goal| meets(method, goal, &now, first)), "{} of {cube}", stage.name());
        assert!(classic::steps(stage).last().is_none_or(|step| !step.looks_worse), "{cube}");
        check_means(method, number, stage);
    }
    assert!(now.is_plain(), "{cube}");
}

/// A stage uses the method's own macros and set-up turns, or its own group's turns, and no others.
fn check_means(method: Method, number: usize, stage: &Stage) {
    if method == Method::Thistlethwaite {
        let barred = &[Face::U, Face::D, Face::F, Face::B, Face::L, Face::R][..2 * number];
        let is_allowed = |turn: &Move| {
            turn.layers() == Layers::Outer && (turn.quarters() == 2 || !barred.contains(&turn.face()))
        };
        let mut turns = stage.moves().iter().skip_while(|turn| number == 0 && turn.layers() == Layers::Whole);
        assert!(turns.all(is_allowed) && stage.moves().length() <= [7, 10, 13, 15][number], "{stage:?}");
        return;
    }
    let (macros, set_up_faces, longest): (&[&str], &str, usize) = match (method, number + 1) {
        (Method::EightStep, 1) => (&[], "URFDLB", 3),
        (Method::EightStep, 2) => (&["flip-top"], "", 0),
        (Method::EightStep, 3) => (&["drop", "lift-back", "lift-right"], "D", 1),
        (Method::EightStep, 4 | 5) => (&["middle", "reinsert"], "D", 1),
        (Method::EightStep, 6) => (&["swap"], "D", 1),
        (Method::EightStep, 7) => (&["twist"], "", 0),
        (Method::EightStep, _) => (&["Z", "Y"], "", 0),
        (Method::Kertesz, 1) => (&["flip-top"], "RFDLB", 3),
        (Method::Kertesz, 2) => (&["lift-right", "lift-front", "Z", "Z'"], "D", 1),
        (Method::Kertesz, 3) => (&["Y", "Yr"], "D", 1),
        (Method::Kertesz, 4) => (&["X"], "U", 1),
        (Method::Kertesz, 5 | 6) => (&["X", "Xr"], "", 0),
        (Method::Kertesz, _) => (&["Z", "Z'"], "U", 1),
        (Method::Beginner, 1) => (&[], "UFD", 1),
        (Method::Beginner, 2 | 3) => (&["righty", "lefty"], "U", 1),
        (Method::Beginner, 4) => (&["sandwich"], "", 0),
        (Method::Beginner, 5) => (&["Sune", "anti-Sune"], "", 0),
        (Method::Beginner, 6) => (&["headlights"], "U", 1),
        (Method::Beginner, _) => (&["roundabout"], "", 0),
        (Method::Cfop, 1) => (&[], "URFDLB", 8),
        (Method::Cfop, 2..=5) => (&[], "URF", 10),
        (Method::Cfop, _) => (&[], "U", 1),
        (_, 1) => (&[], "URFDLB", 1),
        (_, 2) => (&["K", "S2"], "URFDLB", 3),
        (_, 3) => (&["S1"], "URFDLB", 3),
        (_, _) => (&["S3"], "URFDLB", 2),
    };
    for step in classic::steps(stage) {
        let turns = turns(step);
        assert!(!step.pieces.is_empty() && !step.moves.is_empty(), "{step:?}");
        let is_faithful = match step.macro_name {
            Some(name) => {
                (macros.contains(&name) || name.contains(["OLL", "perm"][number % 5 % 2]) && number >= 5)
                    && classic::macros::of(method).any(|it| it.name == name && *it.moves() == turns)
            }
            None => {
                turns.len() <= longest && turns.iter().all(|turn| set_up_faces.contains(turn.face().letter()))
            }
        };
        assert!(is_faithful, "{step:?}");
    }
}

fn random_cubes_are_solved_within_the_mean(count: u64) {
    let promises = [(8, 0..125), (7, 0..105), (4, 0..170), (4, 0..28), (7, 80..135), (7, 45..62)];
    for (method, (stages, promised)) in ALL.into_iter().zip(promises) {
        let (mut total, mut longest) = (0, 0);
        for cube in (0..count).map(Cube::random) {
            let solution = solve(method, &cube, None);
            assert_eq!(solution.stages().len(), stages);
            check(method, &cube, &solution);
            (total, longest) = (total + solution.length(), solution.length().max(longest));
        }
        let mean = total as f64 / count as f64;
        println!("{}: mean {mean:.1}, longest {longest}, over {count} cubes", method.name());
        assert!(promised.contains(&(mean as usize)), "{} averages {mean}", method.name());
    }
}

#[test]
fn each_method_solves_150_random_cubes_stage_by_stage_within_its_mean_length() {
    random_cubes_are_solved_within_the_mean(150);
}

#[test]
#[ignore = "takes about three minutes"]
fn each_method_solves_10_000_random_cubes_stage_by_stage_within_its_mean_length() {
    random_cubes_are_solved_within_the_mean(10_000);
}

#[test]
fn a_solved_cube_gets_no_moves_whatever_face_is_first() {
    for method in ALL {
        for first in [None].into_iter().chain(Face::ALL.map(Some)) {
            let solution = solve(method, &Cube::SOLVED, first);
            assert_eq!((solution.moves().len(), steps(&solution).count()), (0, 0));
        }
    }
}

#[test]
fn one_turn_is_undone_by_one_turn_except_a_half_turn_in_three_sequence() {
    for method in ALL {
        for turn in
            Face::ALL.into_iter().flat_map(|face| (1..4).flat_map(move |n| Move::new(face, Layers::Outer, n)))
        {
            let cube = Cube::SOLVED.after(&[turn]);
            let solution = solve(method, &cube, None);
            check(method, &cube, &solution);
            let needs_sequences = method == Method::ThreeSequence && turn.quarters() == 2;
            assert_eq!(solution.length() == 1, !needs_sequences, "{turn} by {}", method.name());
        }
    }
}

#[test]
fn patterns_and_pieces_turned_in_their_slots_are_solved_from_every_first_face() {
    let two_twisted = "R' D R F D F' U F D' F' R' D' R U'";
    let six_twisted = format!("{two_twisted} x2 {two_twisted} y2 {two_twisted}");
    for moves in [SUPERFLIP, LAST_LAYER_ONLY, two_twisted, &six_twisted, "M2 E2 S2", "M E M' E'"] {
        let cube = scrambled(moves);
        for method in ALL {
            for first in [None].into_iter().chain(Face::ALL.map(Some)) {
                check(method, &cube, &solve(method, &cube, first));
            }
        }
    }
}

#[test]
fn finished_layers_are_kept_whichever_way_the_cube_is_held() {
    for grip in Grip::all() {
        let cube = scrambled(LAST_LAYER_ONLY).after(grip.rotations());
        for (method, done) in
            [(Method::EightStep, 5), (Method::Kertesz, 3), (Method::Beginner, 3), (Method::Cfop, 5)]
        {
            let solution = solve(method, &cube, None);
            assert!(solution.stages()[..done].iter().all(|stage| stage.moves().is_empty()), "{solution}");
            assert_eq!(classic::first_face(&solution), Some(grip.place_of(Face::D)));
        }
    }
}

#[test]
fn a_chosen_first_face_is_used_and_the_layer_methods_then_keep_it_on_top_or_turn_over_once() {
    for (seed, first) in (0..).zip(Face::ALL) {
        let cube = Cube::random(seed);
        for (method, tops) in [
            (ALL[0], vec![first]),
            (ALL[1], vec![first, first.opposite()]),
            (ALL[3], vec![first]),
            (ALL[4], vec![first.opposite()]),
            (ALL[5], vec![first.opposite()]),
        ] {
            let solution = solve(method, &cube, Some(first));
            let mut seen: Vec<Face> = steps(&solution).map(|step| step.grip.face_at(Face::U)).collect();
            seen.dedup();
            assert_eq!((classic::first_face(&solution), seen), (Some(first), tops));
        }
        let solution = solve(Method::ThreeSequence, &cube, Some(first));
        let first_cycle = &classic::steps(&solution.stages()[1])[0];
        assert!(first_cycle.pieces[0].faces().any(|colour| colour == first));
    }
}

#[test]
fn solving_again_part_way_leaves_the_finished_stages_empty() {
    for (method, cube) in
        ALL.into_iter().flat_map(|method| (20..28).map(move |seed| (method, Cube::random(seed))))
    {
        let solution = solve(method, &cube, None);
        let mut made = Moves::default();
        for (number, stage) in solution.stages().iter().enumerate() {
            made.extend(stage.moves().iter().copied());
            let first = classic::first_face(&solution).map(|face| Grip::after_moves(&made).place_of(face));
            let again = solve(method, &cube.after(&made), first);
            assert!(again.stages()[..=number].iter().all(|stage| stage.moves().is_empty()), "{cube} {made}");
            check(method, &cube.after(&made), &again);
        }
    }
}

#[test]
fn a_reason_names_the_colours_of_the_piece_that_its_step_highlights() {
    let paint = Paint::default();
    for method in HUMAN {
        let solution = solve(method, &Cube::random(3), None);
        for step in steps(&solution).filter(|step| step.pieces.len() == 1 || step.macro_name.is_some()) {
            let reason = step.reason.in_colours(Scheme::USUAL, &paint);
            let names: Vec<&str> =
                step.pieces[0].faces().map(|face| Scheme::USUAL.colour(face).name()).collect();
            let is_its_name = |word: &str| {
                word.split('-').count() == names.len() && word.split('-').all(|it| names.contains(&it))
            };
            assert!(reason.to_string().split(' ').any(is_its_name), "{reason} is not about {names:?}");
        }
    }
}

#[test]
fn a_case_gets_its_own_sequence_and_nothing_more_from_any_side() {
    let beginners = ["sandwich", "Sune", "anti-Sune", "headlights", "roundabout"];
    let cases = classic::macros::of(Method::Cfop).map(|it| (Method::Cfop, it));
    let named = |method, name| (method, classic::macros::named(method, name).unwrap());
    let others = beginners.map(|name| named(Method::Beginner, name)).into_iter();
    let classics = ["S1", "S2", "S3", "K"].map(|name| named(Method::ThreeSequence, name));
    for (method, case) in cases.chain(others).chain(classics) {
        for side in ["", "y", "y2", "y'", "x", "z2 y"] {
            let cube = Cube::SOLVED.after(&case.moves().inverse()).after(&side.parse::<Moves>().unwrap());
            let solution = solve(method, &cube, None);
            check(method, &cube, &solution);
            let used: Vec<_> = steps(&solution).map(|step| step.macro_name).collect();
            assert_eq!(used, [Some(case.name)], "{} after {side}: {solution}", case.name);
        }
    }
}

/// Every last layer, with the first two solved at the bottom.
fn last_layers() -> impl Iterator<Item = Cube> {
    let orders = || {
        (0..256_u32)
            .map(|n| [0, 2, 4, 6].map(|shift| (n >> shift & 3) as u8))
            .filter(|it| (0..4).all(|k| it.contains(&k)))
    };
    let cases = orders().flat_map(move |corners| {
        orders().flat_map(move |edges| (0..81 * 16_u32).map(move |turned| (corners, edges, turned)))
    });
    cases.filter_map(|(corners, edges, turned)| {
        let mut pieces = Pieces::SOLVED;
        pieces.corners[..4].copy_from_slice(&corners);
        pieces.edges[..4].copy_from_slice(&edges);
        for k in 0..4 {
            (pieces.twists[k], pieces.flips[k]) =
                ((turned / 16 / 3_u32.pow(k as u32) % 3) as u8, (turned >> k & 1) as u8);
        }
        pieces.is_solvable().then(|| Cube::try_from(pieces.facelets()).unwrap())
    })
}

/// Returns the names of the sequences that were used.
fn solve_last_layers(method: Method, layers: impl Iterator<Item = Cube>) -> BTreeSet<&'static str> {
    let mut used = BTreeSet::new();
    for cube in layers {
        let solution = solve(method, &cube, Some(Face::D));
        check(method, &cube, &solution);
        assert!(solution.stages()[..3].iter().all(|stage| stage.moves().is_empty()), "{cube}");
        let names: Vec<_> = steps(&solution).filter_map(|step| step.macro_name).collect();
        assert!(method != Method::Cfop || names.len() <= 2, "{cube}");
        used.extend(names);
    }
    used
}

#[test]
fn every_orientation_and_every_permutation_of_the_last_layer_is_solved() {
    // The first 216 are all the orientations of one permutation.
    let some = || last_layers().take(216).chain(last_layers().step_by(216));
    assert_eq!(solve_last_layers(Method::Cfop, some()).len(), 57 + 21);
    assert_eq!(solve_last_layers(Method::Beginner, some()).len(), 5);
}

#[test]
#[ignore = "takes a minute"]
fn so_are_all_62_208_last_layers() {
    assert_eq!(last_layers().count(), 62_208);
    [Method::Beginner, Method::Cfop]
        .into_iter()
        .for_each(|method| drop(solve_last_layers(method, last_layers())));
}

#[test]
fn no_cross_is_shorter_than_cfops() {
    fn can_be_made(cube: &Colours, first: Face, turns: usize) -> bool {
        let all = Face::ALL
            .into_iter()
            .flat_map(|face| (1..4).flat_map(move |n| Move::new(face, Layers::Outer, n)));
        meets(Method::Cfop, 0, cube, first)
            || turns > 0 && all.into_iter().any(|turn| can_be_made(&cube.after(&[turn]), first, turns - 1))
    }
    let crosses = (0..200)
        .map(Cube::random)
        .map(|cube| (cube, solve(Method::Cfop, &cube, Some(Face::U)).stages()[0].moves().length()));
    let short: Vec<_> = crosses.filter(|&(_, length)| length <= 5).take(4).collect();
    assert_eq!(short.len(), 4);
    short
        .iter()
        .for_each(|(cube, length)| assert!(!can_be_made(&colours(cube), Face::U, length - 1), "{cube}"));
}

#[test]
fn finished_layers_that_are_turned_aside_are_kept() {
    let cube = scrambled(&format!("{LAST_LAYER_ONLY} D"));
    for (method, last_layer) in [(Method::Beginner, 3), (Method::Cfop, 5)] {
        let solution = solve(method, &cube, None);
        assert_eq!(
            solution.stages()[..last_layer].iter().map(|stage| stage.moves().length()).sum::<usize>(),
            1,
            "{solution}"
        );
    }
}

#[test]
fn a_pupils_own_sequence_is_used_if_it_does_the_job_and_otherwise_explained() {
    let mut own = classic::Repertoire::default();
    own.replace(Method::Cfop, "oll 27", "y' R' U2 R U R' U R".parse().unwrap()).unwrap();
    own.replace(Method::Cfop, "ua", "M2 U M U2 M' U M2".parse().unwrap()).unwrap();
    own.replace(Method::Beginner, "roundabout", "R2 U R U R' U' R' U' R' U R'".parse().unwrap()).unwrap();
    own.replace(Method::Beginner, "headlights", "x R' U R' D2 R U' R' D2 R2".parse().unwrap()).unwrap();
    for method in [Method::Cfop, Method::Beginner] {
        let mut used = String::new();
        for cube in last_layers().step_by(97) {
            let moves = classic::solve_knowing(method, &cube, Some(Face::D), &own).unwrap().moves();
            assert!(cube.after(&moves).is_solved(), "{cube}");
            used += &moves.to_string();
        }
        assert!(used.contains(if method == Method::Cfop {
            "M2 U M U2 M' U M2"
        } else {
            "R U R' U' R' U' R' U R'"
        }));
    }
    let mut refusal =
        |name, moves: &str| own.replace(Method::Cfop, name, moves.parse().unwrap()).unwrap_err().to_string();
    assert!(refusal("Sune", "R U2 R' U' R U' R'").contains("They are for OLL-26 (Anti-Sune)"));
    assert!(refusal("T", "R U R'").contains("This is what they do"));
    assert!(refusal("Q-perm", "R").contains("no sequence called \"Q-perm\""));
}
