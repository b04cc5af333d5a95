//! Adam Kertesz's method of 1980: two layers from the top, then the cube turned over for the third.
//!
//! `docs/methods/kertesz.md` has the rules in words.

use super::course::{Course, ON_TOP, Set, StageGoal, UNDERNEATH, rules};
use super::hands::{Hands, look_ahead};
use super::macros::kertesz::*;
use super::view::{HeldCube, Slot, turns_of};
use crate::cube::ranking::Ranking;
use crate::cube::{Face, Move, Piece};

pub static COURSE: Course = Course {
    beam: 12,
    mends_alignment: false,
    stage_rules: &[
        rules(
            ON_TOP,
            "top edges",
            "kertesz-goal-top-edges",
            StageGoal::Solved(Set::FirstEdges),
            solve_top_edge,
            3,
        ),
        rules(
            ON_TOP,
            "top corners",
            "kertesz-goal-top-corners",
            StageGoal::Solved(Set::FirstCorners),
            solve_top_corner,
            4,
        ),
        rules(
            ON_TOP,
            "middle edges",
            "kertesz-goal-middle-edges",
            StageGoal::Solved(Set::MiddleEdges),
            solve_middle_edge,
            7,
        ),
        rules(
            UNDERNEATH,
            "last corners placed",
            "kertesz-goal-last-corners-placed",
            StageGoal::Placed(Set::LastCorners),
            place_last_corners,
            0,
        ),
        rules(
            UNDERNEATH,
            "last edges placed",
            "kertesz-goal-last-edges-placed",
            StageGoal::Placed(Set::LastEdges),
            cycle_last_edges,
            0,
        ),
        rules(
            UNDERNEATH,
            "last edges oriented",
            "kertesz-goal-last-edges-oriented",
            StageGoal::Solved(Set::LastEdges),
            flip_last_edges,
            0,
        ),
        rules(
            UNDERNEATH,
            "last corners oriented",
            "kertesz-goal-last-corners-oriented",
            StageGoal::Solved(Set::LastCorners),
            twist_last_corners,
            0,
        ),
    ],
};

fn solve_top_edge(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let mut ways = Vec::new();
    for &edge in unsolved {
        let held = hands.with_home_at(edge, Slot::UF);
        let placed = if held.view.is_placed(edge) {
            vec![held]
        } else {
            let lift = |turns: Vec<Move>| {
                held.clone().turn(&turns, "kertesz-bring-bottom-front", &[edge]).turn(
                    &[Move::turn(Face::F, 2)],
                    "kertesz-lift-into-slot",
                    &[edge],
                )
            };
            ways_under(&held.view, edge).into_iter().map(lift).collect()
        };
        let reason = "kertesz-flip-held-top";
        let flip =
            |way: Hands| if way.view.is_solved(edge) { way } else { way.apply(&FLIP_TOP, reason, &[edge]) };
        ways.extend(placed.into_iter().map(flip));
    }
    ways
}

/// The turns that take an edge to the bottom front and leave the solved top edges solved.
fn ways_under(view: &HeldCube, edge: Piece) -> Vec<Vec<Move>> {
    let by_way_of = |side| {
        let down = view.turn_until(side, |view| view.slot(edge).touches(Face::D));
        let along = view.after(down.as_slice()).turn_until(Face::D, |view| view.slot(edge) == Slot::DF);
        let disturbs_top = view.is_solved(view.piece_at(Slot::at(&[Face::U, side])));
        let back = if disturbs_top { down.map(Move::inverse) } else { None };
        [down, along, back].into_iter().flatten().collect()
    };
    view.slot(edge).sides().map(by_way_of).collect()
}

fn solve_top_corner(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let mut ways = Vec::new();
    for &corner in unsolved {
        let placed = if hands.view.is_placed(corner) {
            vec![hands.with_piece_at(corner, Slot::URF)]
        } else if hands.view.slot(corner).touches(Face::U) {
            let reason = "kertesz-push-out-wrong";
            let push_out =
                |by| lift(&hands.with_piece_at(corner, Slot::URF).apply(by, reason, &[corner]), corner);
            [&LIFT_RIGHT, &LIFT_FRONT].map(push_out).into()
        } else {
            vec![lift(hands, corner)]
        };
        ways.extend(placed.into_iter().map(|way| match way.facing(corner, Face::U) {
            Face::F => way.apply(&Z, "kertesz-twist-clockwise-top", &[corner]),
            Face::R => way.apply(&Z_BACK, "kertesz-twist-counterclockwise-top", &[corner]),
            _ => way,
        }));
    }
    ways
}

/// Takes a corner from the bottom layer to its slot, held at the top front right.
fn lift(hands: &Hands, corner: Piece) -> Hands {
    let reason = "kertesz-turn-bottom-front";
    let under = hands.with_home_at(corner, Slot::URF).bring(Face::D, corner, Slot::DFR, reason);
    let (sequence, reason) = match under.facing(corner, Face::U) {
        Face::R => (&LIFT_RIGHT, "kertesz-lift-whose-sticker"),
        Face::F => (&LIFT_FRONT, "kertesz-lift-whose-sticker-faces"),
        _ => (&LIFT_FRONT, "kertesz-lift-sticker-faces"),
    };
    under.apply(sequence, reason, &[corner])
}

fn solve_middle_edge(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let mut ways = Vec::new();
    for &edge in unsolved {
        if hands.view.slot(edge).touches(Face::D) {
            ways.push(insert(hands, edge));
            continue;
        }
        for (slot, sequence, reason) in
            [(Slot::FL, &Y, "kertesz-push-out-middle"), (Slot::FR, &YR, "kertesz-push-out-middle-layer")]
        {
            ways.push(insert(&hands.with_piece_at(edge, slot).apply(sequence, reason, &[edge]), edge));
        }
    }
    ways
}

/// Takes an edge from the bottom layer to its slot in the middle one.
fn insert(hands: &Hands, edge: Piece) -> Hands {
    let side_colour = edge.faces().find(|&colour| hands.view.facing(edge, colour) != Face::D);
    let in_front = |held: &Hands| Some(held.view.colour_at(Face::F)) == side_colour;
    let held = hands.each_way_round().find(in_front).expect("a middle edge has the colours of two sides");
    let ready = held.bring(Face::D, edge, Slot::DF, "kertesz-turn-bottom-front-where");
    if ready.view.home(edge) == Slot::FL {
        ready.apply(&Y, "kertesz-move-from-bottom", &[edge])
    } else {
        ready.apply(&YR, "kertesz-move-from-bottom-front", &[edge])
    }
}

fn top(view: &HeldCube, pieces: impl Iterator<Item = Piece>) -> Vec<Piece> {
    pieces.filter(|&piece| view.home(piece).touches(Face::U)).collect()
}

fn place_last_corners(hands: &Hands, _unplaced: &[Piece]) -> Vec<Hands> {
    let corners = top(&hands.view, (0..8).map(Piece::Corner));
    let are_placed = |view: &HeldCube| corners.iter().all(|&corner| view.is_placed(corner));
    let exchange = |hands: Hands, &(view, sequence): &_| {
        let held = hands.seeing(view);
        let pair = [Slot::URF, Slot::UBR].map(|slot| held.view.piece_at(slot));
        held.apply(sequence, "kertesz-exchange-held-top", &pair)
    };
    let with_exchanges = |count| {
        let reason = ["kertesz-turn-top-put", "kertesz-turn-top-one", "kertesz-turn-top-two"][count];
        let mut ways = Vec::new();
        for turn in turns_of(Face::U) {
            let turned = hands.clone().turn(turn.as_slice(), reason, &corners);
            let plans = look_ahead(&turned.view, &[&X], count, &are_placed);
            ways.extend(plans.iter().map(|plan| plan.iter().fold(turned.clone(), exchange)));
        }
        ways
    };
    (0..=2).map(with_exchanges).find(|ways| !ways.is_empty()).expect("two exchanges always suffice")
}

fn cycle_last_edges(hands: &Hands, unplaced: &[Piece]) -> Vec<Hands> {
    let pairs = [(&X, &XR, Slot::UR, "kertesz-keep-top-right"), (&XR, &X, Slot::UL, "kertesz-keep-top-left")];
    // The original leaves out the half rotation, without which the pair misplaces all four corners.
    let finish = "kertesz-held-on-other";
    let mut ways = Vec::new();
    for held in hands.each_way_round() {
        for (opener, closer, slot, reason) in pairs {
            let mut edges = top(&held.view, (0..12).map(Piece::Edge));
            edges.rank_by_key(|&edge| held.view.slot(edge) != slot);
            let other_side = if slot == Slot::UR { Slot::UL } else { Slot::UR };
            let begun = held.clone().apply(opener, reason, &edges);
            let way = begun.with_piece_at(edges[0], other_side).apply(closer, finish, &edges);
            if unplaced.len() == 4 || edges.iter().all(|&edge| way.view.is_placed(edge)) {
                ways.push(way);
            }
        }
    }
    ways
}

fn flip_last_edges(hands: &Hands, flipped: &[Piece]) -> Vec<Hands> {
    let pair_of = |held: &Hands| [Slot::UF, Slot::UL].map(|slot| held.view.piece_at(slot));
    let mut grips: Vec<Hands> = flipped.iter().map(|&edge| hands.with_piece_at(edge, Slot::UF)).collect();
    let has_neighbours = |held: &Hands| flipped.contains(&pair_of(held)[1]);
    if grips.iter().any(has_neighbours) {
        grips.retain(has_neighbours);
    }
    let flip = |held: Hands| {
        let pair = pair_of(&held);
        held.apply(&X, "kertesz-begin-flip-held", &pair).apply(&X, "kertesz-finish-flipping-puts", &pair)
    };
    grips.into_iter().map(flip).collect()
}

fn twist_last_corners(hands: &Hands, twisted: &[Piece]) -> Vec<Hands> {
    let needs_clockwise = |corner| hands.with_piece_at(corner, Slot::URF).facing(corner, Face::U) == Face::F;
    let (mut firsts, mut seconds): (Vec<Piece>, Vec<Piece>) =
        twisted.iter().partition(|&&it| needs_clockwise(it));
    if firsts.is_empty() || seconds.is_empty() {
        // Three twisted the same way, which the original overlooks. Any two leave a proper pair.
        (firsts, seconds) = (twisted.to_vec(), twisted.to_vec());
    }
    let twist = |first: Piece, second: Piece| {
        let reason = "kertesz-twist-clockwise-held";
        let begun = hands.with_piece_at(first, Slot::URF).apply(&Z, reason, &[first]);
        let turn = begun.view.turn_until(Face::U, |view| view.slot(second) == Slot::URF);
        begun
            .turn(turn.as_slice(), "kertesz-turn-only-top", &[second])
            .apply(&Z_BACK, "kertesz-twist-counterclockwise-mends", &[second])
            .turn(turn.map(Move::inverse).as_slice(), "kertesz-turn-top-back", &[second])
    };
    let pairs = firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| (first, second)));
    pairs.filter(|(first, second)| first != second).map(|(first, second)| twist(first, second)).collect()
}
