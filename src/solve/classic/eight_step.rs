//! The eight-step method: layer by layer, placing pieces before orienting them.
//!
//! The first layer stays on top throughout. `docs/methods/eight-step.md` has the rules in words.

use super::course::{Course, Goal, Lesson, Rule, Set};
use super::hands::{Hands, look_ahead};
use super::macros::eight_step::*;
use super::view::{Slot, View, turns_of};
use crate::cube::{Face, Move, Piece};

const fn lesson(name: &'static str, aim: &'static str, goal: Goal, rule: Rule, cost: usize) -> Lesson {
    Lesson { name, aim, goal, first_face_at: Some(Face::U), opening: None, rule, turns_per_piece: cost }
}

pub static COURSE: Course = Course {
    lessons: &[
        lesson(
            "top edges placed",
            "Put the four {first} edges in their slots, either way round.",
            Goal::Placed(Set::FirstEdges),
            place_top_edge,
            1,
        ),
        lesson(
            "top edges oriented",
            "Flip the {first} edges that need it, to make the {first} cross.",
            Goal::Solved(Set::FirstEdges),
            flip_top_edge,
            4,
        ),
        lesson(
            "top corners",
            "Solve the four {first} corners, which completes the first layer.",
            Goal::Solved(Set::FirstCorners),
            solve_top_corner,
            5,
        ),
        lesson(
            "middle edges placed",
            "Put the four middle edges in their slots, either way round.",
            Goal::Placed(Set::MiddleEdges),
            place_middle_edge,
            1,
        ),
        lesson(
            "middle edges oriented",
            "Flip the middle edges that need it, which completes two layers.",
            Goal::Solved(Set::MiddleEdges),
            flip_middle_edge,
            14,
        ),
        Lesson {
            opening: Some(place_one_bottom_corner),
            ..lesson(
                "bottom corners placed",
                "Put the four {last} corners in their slots, any way round.",
                Goal::Placed(Set::LastCorners),
                swap_bottom_corners,
                0,
            )
        },
        lesson(
            "bottom corners oriented",
            "Twist the {last} corners until all four show {last} underneath.",
            Goal::Solved(Set::LastCorners),
            twist_bottom_corners,
            0,
        ),
        lesson(
            "bottom edges",
            "Solve the four {last} edges, which completes the cube.",
            Goal::Solved(Set::LastEdges),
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
            let down = hands.clone().turn(&turns, "Bring the {1} down to the bottom layer.", &[edge]);
            let under = down.bring(Face::D, edge, Slot::at(&[Face::D, side]), "Turn the {1} under its slot.");
            ways.push(under.turn(&[Move::turn(side, 2)], "Lift the {1} into its slot.", &[edge]));
        }
    }
    ways
}

/// The turns that take an edge to the bottom layer and spare the placed ones.
fn ways_down(view: &View, edge: Piece, unplaced: &[Piece]) -> Vec<Vec<Move>> {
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
    let reason = "Flip the {1}, held at the top front.";
    flipped.iter().map(|&edge| hands.holding(edge, Slot::UF).apply(&FLIP_TOP, reason, &[edge])).collect()
}

fn solve_top_corner(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let solve = |&corner: &Piece| {
        let about = &[corner];
        let down = if hands.view.slot(corner).touches(Face::U) {
            let reason = "Drop the {1} from the top front left to the bottom layer.";
            &hands.holding(corner, Slot::UFL).apply(&DROP, reason, about)
        } else {
            hands
        };
        let reason = "Turn the {1} to the bottom front left, opposite its slot at the top back right.";
        let ready = down.holding_home(corner, Slot::UBR).bring(Face::D, corner, Slot::DLF, reason);
        match ready.facing(corner, Face::U) {
            Face::L => ready.apply(&LIFT_BACK, "Lift the {1}, whose {first} sticker faces left.", about),
            Face::F => ready.apply(&LIFT_RIGHT, "Lift the {1}, whose {first} sticker faces you.", about),
            _ => ready
                .apply(
                    &LIFT_RIGHT,
                    "Lift the {1}. Its {first} sticker faces down, so it arrives twisted.",
                    about,
                )
                .apply(&LIFT_BACK, "Take the {1} down again, with its {first} sticker facing you.", about)
                .apply(&LIFT_RIGHT, "Lift the {1} the right way round.", about),
        }
    };
    unsolved.iter().map(solve).collect()
}

fn place_middle_edge(hands: &Hands, unplaced: &[Piece]) -> Vec<Hands> {
    let place = |&edge: &Piece| {
        let down = if hands.view.slot(edge).touches(Face::D) {
            hands
        } else {
            let reason = "Take the {1} out of the wrong slot, held at the front right.";
            &hands.holding(edge, Slot::FR).apply(&MIDDLE, reason, &[edge])
        };
        let ready = down.holding_home(edge, Slot::FR).bring(
            Face::D,
            edge,
            Slot::DL,
            "Turn the {1} to the bottom left.",
        );
        ready.apply(&MIDDLE, "Move the {1} from the bottom left to its slot at the front right.", &[edge])
    };
    unplaced.iter().map(place).collect()
}

fn flip_middle_edge(hands: &Hands, flipped: &[Piece]) -> Vec<Hands> {
    let flip = |&edge: &Piece| {
        hands
            .holding(edge, Slot::FR)
            .apply(&MIDDLE, "Take out the flipped {1}, held at the front right.", &[edge])
            .turn(&[Move::turn(Face::D, 2)], "Turn the {1} to the bottom right.", &[edge])
            .apply(&REINSERT, "Put the {1} back the right way round.", &[edge])
    };
    flipped.iter().map(flip).collect()
}

fn bottom(view: &View, pieces: impl Iterator<Item = Piece>) -> Vec<Piece> {
    pieces.filter(|&piece| view.home(piece).touches(Face::D)).collect()
}

fn bottom_corners(view: &View) -> Vec<Piece> {
    bottom(view, (0..8).map(Piece::Corner))
}

fn place_one_bottom_corner(hands: &Hands, _unplaced: &[Piece]) -> Vec<Hands> {
    let corners = bottom_corners(&hands.view);
    let try_turn = |turn: Option<Move>| {
        let after = hands.view.after(turn.as_slice());
        let placed: Vec<Piece> = corners.iter().copied().filter(|&corner| after.is_placed(corner)).collect();
        let reason = "Turn the bottom to put the {1} in its slot.";
        (!placed.is_empty()).then(|| hands.clone().turn(turn.as_slice(), reason, &placed))
    };
    turns_of(Face::D).filter_map(try_turn).collect()
}

fn swap_bottom_corners(hands: &Hands, unplaced: &[Piece]) -> Vec<Hands> {
    let swap = |held: Hands| {
        let pair = [Slot::DLF, Slot::DFR].map(|slot| held.view.piece_at(slot));
        held.apply(&SWAP, "Exchange the {1} and the {2}, held at the bottom front.", &pair)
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
        let held = hands.holding(corner, Slot::DLF);
        let once = swap(held.holding(held.view.piece_at(Slot::DFR), Slot::DLF));
        swap(once.holding(corner, Slot::DLF))
    };
    unplaced.iter().map(diagonal).collect()
}

fn twist_bottom_corners(hands: &Hands, twisted: &[Piece]) -> Vec<Hands> {
    let twist = |held: Hands| {
        let mut corners = bottom_corners(&held.view);
        corners.sort_by_key(|&corner| held.view.slot(corner) != Slot::DLF);
        let kept = corners[0];
        // The original keeps a solved corner even when two are, and then never finishes.
        let reason = if twisted.len() == 3 {
            let reason = "Keep the solved {1} at the bottom front left, and twist the other three.";
            held.view.is_solved(kept).then_some(reason)
        } else {
            let reason = "Keep the {1} at the bottom front left, its {last} sticker facing left, and twist \
                          the other three.";
            (held.facing(kept, Face::D) == Face::L).then_some(reason)
        };
        Some(held.apply(&TWIST, reason?, &corners))
    };
    hands.each_way_round().filter_map(twist).collect()
}

/// The original solves one edge at a time and stalls on 21 cases, so this looks ahead to the end.
fn solve_bottom_edges(hands: &Hands, _unsolved: &[Piece]) -> Vec<Hands> {
    let edges = bottom(&hands.view, (0..12).map(Piece::Edge));
    let is_solved = |view: &View| edges.iter().all(|&edge| view.is_solved(edge));
    let mut by_count = (1..=4).map(|count| look_ahead(&hands.view, &[&Z, &Y], count, &is_solved));
    let plans = by_count.find(|plans| !plans.is_empty()).expect("four macros solve every case");
    let cycle = |hands: Hands, &(view, sequence): &_| {
        let held = hands.seeing(view);
        let mut edges = edges.clone();
        edges.sort_by_key(|&edge| held.view.slot(edge) != Slot::DF);
        held.apply(sequence, "Keep the {1} at the bottom front, and cycle the other three edges.", &edges)
    };
    plans.iter().map(|plan| plan.iter().fold(hands.clone(), cycle)).collect()
}
