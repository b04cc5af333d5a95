//! The leaflet's method: layer by layer, with the first face at the bottom and the last on top.
//!
//! `docs/methods/beginner.md` has the rules in words.

use super::course::{Course, Set, StageGoal, UNDERNEATH, rules};
use super::daisy;
use super::hands::Hands;
use super::macros::{Job, Macro};
use super::view::{HeldCube, Slot, turns_of};
use crate::cube::{Face, Move, Piece};

static RIGHTY: Macro = Macro::new("righty", "R U R' U'", "beginner-macro-righty");
static LEFTY: Macro = Macro::new("lefty", "L' U' L U", "beginner-macro-lefty");
static SANDWICH: Macro =
    Macro::new("sandwich", "F (R U R' U') F'", "beginner-macro-sandwich").doing(Job::TopCross);
static SUNE: Macro = Macro::new("Sune", "(R U R' U) (R U2 R')", "beginner-macro-sune").doing(Job::TopFace);
static ANTI_SUNE: Macro =
    Macro::new("anti-Sune", "(R U2 R') (U' R U' R')", "beginner-macro-anti-sune").doing(Job::TopFace);
static HEADLIGHTS: Macro =
    Macro::new("headlights", "(R' F R' B2) (R F' R' B2) R2", "beginner-macro-headlights")
        .doing(Job::TopCorners);
static ROUNDABOUT: Macro =
    Macro::new("roundabout", "(F2 U) (L R' F2 L' R) (U F2)", "beginner-macro-roundabout");

pub static SEQUENCES: [&Macro; 7] = [&RIGHTY, &LEFTY, &SANDWICH, &SUNE, &ANTI_SUNE, &HEADLIGHTS, &ROUNDABOUT];

pub static COURSE: Course = Course {
    // A wider one only finds lucky cubes that skip stages, which teach nothing.
    beam: 4,
    mends_alignment: true,
    stage_rules: &[
        rules(
            UNDERNEATH,
            "cross",
            "beginner-goal-cross",
            StageGoal::Solved(Set::FirstEdges),
            daisy::cross_edge,
            2,
        ),
        rules(
            UNDERNEATH,
            "first corners",
            "beginner-goal-corners",
            StageGoal::Solved(Set::FirstCorners),
            first_corner,
            7,
        ),
        rules(
            UNDERNEATH,
            "middle edges",
            "beginner-goal-middle",
            StageGoal::Solved(Set::MiddleEdges),
            middle_edge,
            10,
        ),
        rules(
            UNDERNEATH,
            "last cross",
            "beginner-goal-last-cross",
            StageGoal::Oriented(Set::LastEdges),
            last_cross,
            0,
        ),
        rules(
            UNDERNEATH,
            "last face",
            "beginner-goal-last-face",
            StageGoal::Oriented(Set::LastCorners),
            last_face,
            0,
        ),
        rules(
            UNDERNEATH,
            "last corners placed",
            "beginner-goal-last-corners",
            StageGoal::Solved(Set::LastCorners),
            last_corners,
            0,
        ),
        rules(
            UNDERNEATH,
            "last edges placed",
            "beginner-goal-last-edges",
            StageGoal::Solved(Set::LastEdges),
            last_edges,
            0,
        ),
    ],
};

/// Those in the top layer, while there are any. Only then is one fetched from a wrong slot.
fn next_in_line(view: &HeldCube, unsolved: &[Piece]) -> (Vec<Piece>, bool) {
    let on_top: Vec<Piece> =
        unsolved.iter().copied().filter(|&piece| view.slot(piece).touches(Face::U)).collect();
    if on_top.is_empty() { (unsolved.to_vec(), false) } else { (on_top, true) }
}

fn first_corner(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let (corners, are_on_top) = next_in_line(&hands.view, unsolved);
    let solve = |corner: Piece| {
        let about = &[corner];
        let up = match are_on_top {
            true => hands.clone(),
            false => hands.with_piece_at(corner, Slot::DFR).apply(&RIGHTY, "beginner-corner-out", about),
        };
        let above =
            up.with_home_at(corner, Slot::DFR).bring(Face::U, corner, Slot::URF, "beginner-corner-above");
        match above.facing(corner, Face::D) {
            Face::R => above.apply(&RIGHTY, "beginner-corner-right", about),
            Face::F => above.with_piece_at(corner, Slot::UFL).apply(&LEFTY, "beginner-corner-left", about),
            _ => above
                .apply(&RIGHTY, "beginner-corner-up", about)
                .apply(&RIGHTY, "beginner-corner-again", about)
                .apply(&RIGHTY, "beginner-corner-last", about),
        }
    };
    corners.into_iter().map(solve).collect()
}

/// The first sequence takes out the corner under a slot, and the second puts it back with the edge.
fn exchange(hands: Hands, slot: Slot, reason: &'static str, edge: Piece) -> Hands {
    let home = hands.view.piece_at(if slot == Slot::FR { Slot::DFR } else { Slot::DLF });
    let (first, second, other_side) =
        if slot == Slot::FR { (&RIGHTY, &LEFTY, Slot::DLF) } else { (&LEFTY, &RIGHTY, Slot::DFR) };
    let out = hands.apply(first, reason, &[edge]);
    out.with_home_at(home, other_side).apply(second, "beginner-corner-back", &[edge, home])
}

fn middle_edge(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let (edges, are_on_top) = next_in_line(&hands.view, unsolved);
    let solve = |edge: Piece| {
        let up = match are_on_top {
            true => hands.clone(),
            false => exchange(hands.with_piece_at(edge, Slot::FR), Slot::FR, "beginner-edge-out", edge),
        };
        let side = edge.faces().find(|&colour| up.view.facing(edge, colour) != Face::U);
        let held = up.each_way_round().find(|held| Some(held.view.colour_at(Face::F)) == side);
        let matched = held.expect("a middle edge has two side colours").bring(
            Face::U,
            edge,
            Slot::UF,
            "beginner-edge-match",
        );
        let slot = matched.view.home(edge);
        let (quarters, away, begin) = match slot {
            Slot::FR => (1, "beginner-edge-away-left", "beginner-edge-right"),
            _ => (3, "beginner-edge-away-right", "beginner-edge-left"),
        };
        exchange(matched.turn(&[Move::turn(Face::U, quarters)], away, &[edge]), slot, begin, edge)
    };
    edges.into_iter().map(solve).collect()
}

fn top(view: &HeldCube, pieces: impl Iterator<Item = Piece>) -> Vec<Piece> {
    pieces.filter(|&piece| view.home(piece).touches(Face::U)).collect()
}

/// The way that the piece in this slot shows the top colour.
fn top_colour_at(hands: &Hands, slot: Slot) -> Face {
    hands.facing(hands.view.piece_at(slot), Face::U)
}

/// The way on from each grip in which the cube looks as a rule wants.
fn held_for(
    hands: &Hands,
    about: &[Piece],
    choose: impl Fn(&Hands) -> Option<(&'static Macro, &'static str)>,
) -> Vec<Hands> {
    let way = |held: Hands| choose(&held).map(|(sequence, reason)| held.apply(sequence, reason, about));
    hands.each_way_round().filter_map(way).collect()
}

fn last_cross(hands: &Hands, _flipped: &[Piece]) -> Vec<Hands> {
    held_for(hands, &top(&hands.view, (0..12).map(Piece::Edge)), |held| {
        let reason =
            match [Slot::UB, Slot::UL, Slot::UR, Slot::UF].map(|slot| top_colour_at(held, slot) == Face::U) {
                [false, false, false, false] => "beginner-dot",
                [true, true, false, false] => "beginner-hook",
                [false, true, true, false] => "beginner-line",
                _ => return None,
            };
        Some((&SANDWICH, reason))
    })
}

fn last_face(hands: &Hands, twisted: &[Piece]) -> Vec<Hands> {
    held_for(hands, &top(&hands.view, (0..8).map(Piece::Corner)), |held| {
        match (twisted.len(), [Slot::UFL, Slot::URF, Slot::UBR].map(|slot| top_colour_at(held, slot))) {
            (3, [Face::U, Face::F, _]) => Some((&SUNE, "beginner-fish")),
            (3, [_, Face::R, Face::U]) => Some((&ANTI_SUNE, "beginner-other-fish")),
            (2, [Face::F, ..]) => Some((&SUNE, "beginner-two-corners")),
            (4, [Face::L, ..]) => Some((&SUNE, "beginner-no-corner")),
            _ => None,
        }
    })
}

fn last_corners(hands: &Hands, _unsolved: &[Piece]) -> Vec<Hands> {
    let corners = top(&hands.view, (0..8).map(Piece::Corner));
    let places_all = |turn: &Move| corners.iter().all(|&corner| hands.view.after(&[*turn]).is_solved(corner));
    if let Some(turn) = turns_of(Face::U).flatten().find(places_all) {
        return vec![hands.clone().turn(&[turn], "beginner-align-corners", &corners)];
    }
    let has_headlights = |held: &Hands| {
        let [one, other] =
            [0, 2].map(|cell| Face::of_sticker(held.view.sticker_at(9 * Face::B as usize + cell)));
        one == other
    };
    let has_any = hands.each_way_round().any(|held| has_headlights(&held));
    held_for(hands, &corners, |held| match has_any {
        true => has_headlights(held).then_some((&HEADLIGHTS, "beginner-headlights")),
        false => Some((&HEADLIGHTS, "beginner-no-headlights")),
    })
}

fn last_edges(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    held_for(hands, unsolved, |held| match unsolved.len() {
        4 => Some((&ROUNDABOUT, "beginner-no-side")),
        _ => held.view.is_solved(held.view.piece_at(Slot::UB)).then_some((&ROUNDABOUT, "beginner-one-side")),
    })
}
