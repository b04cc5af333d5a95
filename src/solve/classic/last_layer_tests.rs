//! Every case of every last-layer stage, followed through every choice that the rules allow.
//!
//! The beam picks one choice; these tests show that a learner may pick any.

use super::hands::look_ahead;
use super::view::HeldCube;
use super::{eight_step, kertesz, macros};
use crate::cube::{Cube, Face, Piece, Pieces};

/// The index of the first corner and the first edge of a layer.
const TOP: usize = 0;
const BOTTOM: usize = 4;

/// The 62,208 cubes that are solved but for one layer.
fn cases(layer: usize) -> Vec<Pieces> {
    let digits = |base: u8| {
        let all = 0..u16::from(base).pow(4);
        all.map(move |n| [0, 1, 2, 3].map(|k| (n / u16::from(base).pow(k) % u16::from(base)) as u8))
    };
    let orders: Vec<[u8; 4]> = digits(4).filter(|order| (0..4).all(|piece| order.contains(&piece))).collect();
    let turnings = |base| digits(base).filter(move |turns| turns.iter().sum::<u8>() % base == 0);
    let mut cases = Vec::new();
    for (corners, twists) in orders.iter().flat_map(|order| turnings(3).map(move |twists| (order, twists))) {
        for (edges, flips) in orders.iter().flat_map(|order| turnings(2).map(move |flips| (order, flips))) {
            let mut case = Pieces::SOLVED;
            case.corners[layer..layer + 4].copy_from_slice(&corners.map(|piece| piece + layer as u8));
            case.edges[layer..layer + 4].copy_from_slice(&edges.map(|piece| piece + layer as u8));
            case.twists[layer..layer + 4].copy_from_slice(&twists);
            case.flips[layer..layer + 4].copy_from_slice(&flips);
            cases.extend(Some(case).filter(Pieces::is_solvable));
        }
    }
    assert_eq!(cases.len(), 62_208);
    cases
}

/// One cube for each value of `seen`, which is all that a stage looks at, among those that reach it.
fn stage_cases<K: Ord>(layer: usize, reaches: fn(&Pieces) -> bool, seen: fn(&Pieces) -> K) -> Vec<Cube> {
    let mut cases = cases(layer);
    cases.retain(reaches);
    cases.sort_by_key(seen);
    cases.dedup_by_key(|case| seen(case));
    cases.into_iter().map(|case| Cube::from_pieces(case).unwrap()).collect()
}

fn corners_placed(case: &Pieces) -> bool {
    case.corners == Pieces::SOLVED.corners
}

fn all_placed(case: &Pieces) -> bool {
    corners_placed(case) && case.edges == Pieces::SOLVED.edges
}

fn count_and_worst(course: &super::Course, stage: usize, cases: &[Cube]) -> (usize, usize) {
    (cases.len(), cases.iter().map(|cube| course.worst_rounds(stage, cube)).max().unwrap())
}

#[test]
fn eight_step_places_the_corners_from_all_24_orders() {
    let cases = stage_cases(BOTTOM, |_| true, |case| case.corners);
    assert_eq!(count_and_worst(&eight_step::COURSE, 5, &cases), (24, 4));
}

#[test]
fn eight_step_twists_all_27_patterns_in_three_rounds_though_the_original_loops_on_15() {
    let cases = stage_cases(BOTTOM, corners_placed, |case| case.twists);
    assert_eq!(count_and_worst(&eight_step::COURSE, 6, &cases), (27, 3));
}

#[test]
fn eight_step_finishes_all_96_edge_cases_though_the_original_stalls_on_21() {
    let corners_solved = |case: &Pieces| corners_placed(case) && case.twists == [0; 8];
    let cases = stage_cases(BOTTOM, corners_solved, |case| (case.edges, case.flips));
    assert_eq!(count_and_worst(&eight_step::COURSE, 7, &cases), (96, 1));

    let is_solved = |view: &HeldCube| Piece::all().all(|piece| view.is_solved(piece));
    let pair = [&macros::eight_step::Z, &macros::eight_step::Y];
    let mut cases_needing = [0; 5];
    for cube in &cases {
        let suffices = |&count: &usize| !look_ahead(&HeldCube::of(cube), &pair, count, &is_solved).is_empty();
        cases_needing[(0..5).find(suffices).unwrap()] += 1;
    }
    assert_eq!(cases_needing, [1, 8, 47, 39, 1]);
}

#[test]
fn kertesz_places_the_corners_from_all_24_orders() {
    let cases = stage_cases(TOP, |_| true, |case| case.corners);
    assert_eq!(count_and_worst(&kertesz::COURSE, 3, &cases), (24, 1));
}

#[test]
fn kertesz_places_the_edges_from_all_12_orders_in_two_pairs() {
    let cases = stage_cases(TOP, corners_placed, |case| case.edges);
    assert_eq!(count_and_worst(&kertesz::COURSE, 4, &cases), (12, 2));
}

#[test]
fn kertesz_flips_all_8_patterns_in_two_rounds() {
    let cases = stage_cases(TOP, all_placed, |case| case.flips);
    assert_eq!(count_and_worst(&kertesz::COURSE, 5, &cases), (8, 2));
}

#[test]
fn kertesz_twists_all_27_patterns_in_two_pairs_even_three_corners_alike() {
    let cases = stage_cases(TOP, |case| all_placed(case) && case.flips == [0; 12], |case| case.twists);
    assert_eq!(count_and_worst(&kertesz::COURSE, 6, &cases), (27, 2));
}

#[test]
#[ignore = "takes about 100 s; the tests above cover every case stage by stage"]
fn both_layer_methods_solve_all_62_208_last_layers_without_redoing_a_layer() {
    for (course, layer, first, done) in
        [(&eight_step::COURSE, BOTTOM, Face::U, 5), (&kertesz::COURSE, TOP, Face::D, 3)]
    {
        for case in cases(layer) {
            let cube = Cube::from_pieces(case).unwrap();
            let stages = course.solve(&cube, Some(first), &Default::default());
            assert!(stages[..done].iter().all(|stage| stage.steps.is_empty()), "{cube}");
            assert!(stages.iter().fold(cube, |cube, stage| cube.after(&stage.moves)).is_solved(), "{cube}");
        }
    }
}
