//! The eight-step method: layer by layer, placing pieces before orienting them.
//!
//! The first layer stays on top throughout. `docs/methods/eight-step.md` has the rules in words.

use super::course::{Course, ON_TOP, Set, StageGoal, StageRules, rules};
use super::hands::{Hands, look_ahead};
use super::macros::eight_step::*;
use super::view::{HeldCube, Slot, turns_of};
use crate::cube::ranking::Ranking;
use crate::cube::{Face, Move, Piece};

pub static COURSE: Course = Course {
    beam: 12,
    mends_alignment: false,
    stage_rules: &[
        rules(
            ON_TOP,
            "top edges placed",
            "eight-step-goal-top-edges-placed",
            StageGoal::Placed(Set::FirstEdges),
            place_top_edge,
            1,
        ),
        rules(
            ON_TOP,
            "top edges oriented",
            "eight-step-goal-top-edges-oriented",
            StageGoal::Solved(Set::FirstEdges),
            flip_top_edge,
            4,
        ),
        rules(
            ON_TOP,
            "top corners",
            "eight-step-goal-top-corners",
            StageGoal::Solved(Set::FirstCorners),
            solve_top_corner,
            5,
        ),
        rules(
            ON_TOP,
            "middle edges placed",
            "eight-step-goal-middle-edges-placed",
            StageGoal::Placed(Set::MiddleEdges),
            place_middle_edge,
            1,
        ),
        rules(
            ON_TOP,
            "middle edges oriented",
            "eight-step-goal-middle-edges-oriented",
            StageGoal::Solved(Set::MiddleEdges),
            flip_middle_edge,
            14,
        ),
        StageRules {
            opening: Some(place_one_bottom_corner),
            ..rules(
                ON_TOP,
                "bottom corners placed",
                "eight-step-goal-bottom-corners-placed",
                StageGoal::Placed(Set::LastCorners),
                swap_bottom_corners,
                0,
            )
        },
        rules(
            ON_TOP,
            "bottom corners oriented",
            "eight-step-goal-bottom-corners-oriented",
            StageGoal::Solved(Set::LastCorners),
            twist_bottom_corners,
            0,
        ),
        rules(
            ON_TOP,
            "bottom edges",
            "eight-step-goal-bottom-edges",
            StageGoal::Solved(Set::LastEdges),
            solve_bottom_edges,
            0,
        ),
    ],
};

fn place_top_edge(hands: &Hands, unplaced: &[Piece]) -> Vec<Hands> {
    let mut ways = Vec::new();
    for &edge in unplaced {
        let side = hands.view.home(edge).sides().next().expect("a top edge has a side");
        for turns in ways_down(&hands.view, edge, unplaced) {
            let down = hands.clone().turn(&turns, "eight-step-bring-down-bottom", &[edge]);
            let under = down.bring(Face::D, edge, Slot::at(&[Face::D, side]), "eight-step-turn-under-slot");
            ways.push(under.turn(&[Move::turn(side, 2)], "eight-step-lift-into-slot", &[edge]));
        }
    }
    ways
}

/// The turns that take an edge to the bottom layer and spare the placed ones.
fn ways_down(view: &HeldCube, edge: Piece, unplaced: &[Piece]) -> Vec<Vec<Move>> {
    let slot = view.slot(edge);
    if slot.touches(Face::D) {
        return vec![vec![]];
    }
    if slot.touches(Face::U) {
        return slot.sides().map(|side| vec![Move::turn(side, 2)]).collect();
    }
    let by_way_of = |side| {
        let is_precious = |piece: Piece| view.home(piece).touches(Face::U) && !unplaced.contains(&piece);
        let aside = view.turn_until(Face::U, |view| !is_precious(view.piece_at(Slot::at(&[Face::U, side]))));
        let down = view.turn_until(side, |view| view.slot(edge).touches(Face::D));
        [aside, down, aside.map(Move::inverse)].into_iter().flatten().collect()
    };
    slot.sides().map(by_way_of).collect()
}

fn flip_top_edge(hands: &Hands, flipped: &[Piece]) -> Vec<Hands> {
    let reason = "eight-step-flip-held-top";
    flipped
        .iter()
        .map(|&edge| hands.with_piece_at(edge, Slot::UF).apply(&FLIP_TOP, reason, &[edge]))
        .collect()
}

fn solve_top_corner(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let solve = |&corner: &Piece| {
        let about = &[corner];
        let down = if hands.view.slot(corner).touches(Face::U) {
            let reason = "eight-step-drop-from-top";
            &hands.with_piece_at(corner, Slot::UFL).apply(&DROP, reason, about)
        } else {
            hands
        };
        let reason = "eight-step-turn-bottom-front";
        let ready = down.with_home_at(corner, Slot::UBR).bring(Face::D, corner, Slot::DLF, reason);
        match ready.facing(corner, Face::U) {
            Face::L => ready.apply(&LIFT_BACK, "eight-step-lift-whose-sticker", about),
            Face::F => ready.apply(&LIFT_RIGHT, "eight-step-lift-whose-sticker-faces", about),
            _ => ready
                .apply(&LIFT_RIGHT, "eight-step-lift-sticker-faces", about)
                .apply(&LIFT_BACK, "eight-step-take-down-again", about)
                .apply(&LIFT_RIGHT, "eight-step-lift-right-way", about),
        }
    };
    unsolved.iter().map(solve).collect()
}

fn place_middle_edge(hands: &Hands, unplaced: &[Piece]) -> Vec<Hands> {
    let place = |&edge: &Piece| {
        let down = if hands.view.slot(edge).touches(Face::D) {
            hands
        } else {
            let reason = "eight-step-take-out-wrong";
            &hands.with_piece_at(edge, Slot::FR).apply(&MIDDLE, reason, &[edge])
        };
        let ready =
            down.with_home_at(edge, Slot::FR).bring(Face::D, edge, Slot::DL, "eight-step-turn-bottom-left");
        ready.apply(&MIDDLE, "eight-step-move-from-bottom", &[edge])
    };
    unplaced.iter().map(place).collect()
}

fn flip_middle_edge(hands: &Hands, flipped: &[Piece]) -> Vec<Hands> {
    let flip = |&edge: &Piece| {
        hands
            .with_piece_at(edge, Slot::FR)
            .apply(&MIDDLE, "eight-step-take-out-flipped", &[edge])
            .turn(&[Move::turn(Face::D, 2)], "eight-step-turn-bottom-right", &[edge])
            .apply(&REINSERT, "eight-step-put-back-right", &[edge])
    };
    flipped.iter().map(flip).collect()
}

fn bottom(view: &HeldCube, pieces: impl Iterator<Item = Piece>) -> Vec<Piece> {
    pieces.filter(|&piece| view.home(piece).touches(Face::D)).collect()
}

fn bottom_corners(view: &HeldCube) -> Vec<Piece> {
    bottom(view, (0..8).map(Piece::Corner))
}

fn place_one_bottom_corner(hands: &Hands, _unplaced: &[Piece]) -> Vec<Hands> {
    let corners = bottom_corners(&hands.view);
    let try_turn = |turn: Option<Move>| {
        let after = hands.view.after(turn.as_slice());
        let placed: Vec<Piece> = corners.iter().copied().filter(|&corner| after.is_placed(corner)).collect();
        let reason = "eight-step-turn-bottom-put";
        (!placed.is_empty()).then(|| hands.clone().turn(turn.as_slice(), reason, &placed))
    };
    turns_of(Face::D).filter_map(try_turn).collect()
}

fn swap_bottom_corners(hands: &Hands, unplaced: &[Piece]) -> Vec<Hands> {
    let swap = |held: Hands| {
        let pair = [Slot::DLF, Slot::DFR].map(|slot| held.view.piece_at(slot));
        held.apply(&SWAP, "eight-step-exchange-held-bottom", &pair)
    };
    let places_one = |held: &Hands| {
        let [left, right] = [Slot::DLF, Slot::DFR].map(|slot| held.view.home(held.view.piece_at(slot)));
        left == Slot::DFR || right == Slot::DLF
    };
    let direct: Vec<Hands> = hands.each_way_round().filter(places_one).map(swap).collect();
    if !direct.is_empty() {
        return direct;
    }
    // Two corners are diagonally opposite. Two exchanges leave two neighbours.
    let diagonal = |&corner: &Piece| {
        let held = hands.with_piece_at(corner, Slot::DLF);
        let once = swap(held.with_piece_at(held.view.piece_at(Slot::DFR), Slot::DLF));
        swap(once.with_piece_at(corner, Slot::DLF))
    };
    unplaced.iter().map(diagonal).collect()
}

fn twist_bottom_corners(hands: &Hands, twisted: &[Piece]) -> Vec<Hands> {
    let twist = |held: Hands| {
        let mut corners = bottom_corners(&held.view);
        corners.rank_by_key(|&corner| held.view.slot(corner) != Slot::DLF);
        let kept = corners[0];
        // The original keeps a solved corner even when two are, and then never finishes.
        let reason = if twisted.len() == 3 {
            let reason = "eight-step-keep-solved-bottom";
            held.view.is_solved(kept).then_some(reason)
        } else {
            let reason = "eight-step-keep-bottom-front";
            (held.facing(kept, Face::D) == Face::L).then_some(reason)
        };
        Some(held.apply(&TWIST, reason?, &corners))
    };
    hands.each_way_round().filter_map(twist).collect()
}

/// The original solves one edge at a time and stalls on 21 cases, so this looks ahead to the end.
fn solve_bottom_edges(hands: &Hands, _unsolved: &[Piece]) -> Vec<Hands> {
    let edges = bottom(&hands.view, (0..12).map(Piece::Edge));
    let is_solved = |view: &HeldCube| edges.iter().all(|&edge| view.is_solved(edge));
    let mut by_count = (1..=4).map(|count| look_ahead(&hands.view, &[&Z, &Y], count, &is_solved));
    let plans = by_count.find(|plans| !plans.is_empty()).expect("four macros solve every case");
    let cycle = |hands: Hands, &(view, sequence): &_| {
        let held = hands.seeing(view);
        let mut edges = edges.clone();
        edges.rank_by_key(|&edge| held.view.slot(edge) != Slot::DF);
        held.apply(sequence, "eight-step-keep-bottom-front-cycle", &edges)
    };
    plans.iter().map(|plan| plan.iter().fold(hands.clone(), cycle)).collect()
}
