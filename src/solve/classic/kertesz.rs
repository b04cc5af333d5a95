//! Adam Kertesz's method of 1980: two layers from the top, then the cube turned over for the third.
//!
//! `docs/methods/kertesz.md` has the rules in words.

use super::course::{Course, Goal, Lesson, Rule, Set};
use super::hands::{Hands, look_ahead};
use super::macros::kertesz::*;
use super::view::{Slot, View, turns_of};
use crate::cube::{Face, Move, Piece};

const fn upright(name: &'static str, aim: &'static str, goal: Goal, rule: Rule, cost: usize) -> Lesson {
    Lesson { name, aim, goal, first_face_at: Some(Face::U), opening: None, rule, turns_per_piece: cost }
}

const fn turned_over(name: &'static str, aim: &'static str, goal: Goal, rule: Rule, cost: usize) -> Lesson {
    Lesson { first_face_at: Some(Face::D), ..upright(name, aim, goal, rule, cost) }
}

pub static COURSE: Course = Course {
    lessons: &[
        upright(
            "top edges",
            "Solve the four {first} edges, to make the {first} cross.",
            Goal::Solved(Set::FirstEdges),
            solve_top_edge,
            3,
        ),
        upright(
            "top corners",
            "Solve the four {first} corners, which completes the first layer.",
            Goal::Solved(Set::FirstCorners),
            solve_top_corner,
            4,
        ),
        upright(
            "middle edges",
            "Solve the four middle edges, which completes two layers.",
            Goal::Solved(Set::MiddleEdges),
            solve_middle_edge,
            7,
        ),
        turned_over(
            "last corners placed",
            "With {last} on top, put the four {last} corners in their slots, any way round.",
            Goal::Placed(Set::LastCorners),
            place_last_corners,
            0,
        ),
        turned_over(
            "last edges placed",
            "Put the four {last} edges in their slots, either way round.",
            Goal::Placed(Set::LastEdges),
            cycle_last_edges,
            0,
        ),
        turned_over(
            "last edges oriented",
            "Flip the {last} edges that need it, to make the {last} cross.",
            Goal::Solved(Set::LastEdges),
            flip_last_edges,
            0,
        ),
        turned_over(
            "last corners oriented",
            "Twist the {last} corners in pairs, which completes the cube.",
            Goal::Solved(Set::LastCorners),
            twist_last_corners,
            0,
        ),
    ],
};

fn solve_top_edge(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let mut ways = Vec::new();
    for &edge in unsolved {
        let held = hands.holding_home(edge, Slot::UF);
        let placed = if held.view.is_placed(edge) {
            vec![held]
        } else {
            let lift =
                |turns: Vec<Move>| {
                    held.clone()
                        .turn(&turns, "Bring the {1} to the bottom front, under its slot.", &[edge])
                        .turn(&[Move::turn(Face::F, 2)], "Lift the {1} into its slot.", &[edge])
                };
            ways_under(&held.view, edge).into_iter().map(lift).collect()
        };
        let reason = "Flip the {1}, held at the top front.";
        let flip =
            |way: Hands| if way.view.is_solved(edge) { way } else { way.apply(&FLIP_TOP, reason, &[edge]) };
        ways.extend(placed.into_iter().map(flip));
    }
    ways
}

/// The turns that take an edge to the bottom front and leave the solved top edges solved.
fn ways_under(view: &View, edge: Piece) -> Vec<Vec<Move>> {
    let by_way_of = |side| {
        let down = view.turn_until(side, |view| view.slot(edge).touches(Face::D));
        let along = view.after(down.as_slice()).turn_until(Face::D, |view| view.slot(edge) == Slot::DF);
        let back = down.filter(|_| view.is_solved(view.piece_at(Slot::at(&[Face::U, side]))));
        [down, along, back.map(Move::inverse)].into_iter().flatten().collect()
    };
    view.slot(edge).sides().map(by_way_of).collect()
}

fn solve_top_corner(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let mut ways = Vec::new();
    for &corner in unsolved {
        let placed = if hands.view.is_placed(corner) {
            vec![hands.holding(corner, Slot::URF)]
        } else if hands.view.slot(corner).touches(Face::U) {
            let reason = "Push the {1} out of the wrong slot, held at the top front right.";
            let push_out = |by| lift(&hands.holding(corner, Slot::URF).apply(by, reason, &[corner]), corner);
            [&LIFT_RIGHT, &LIFT_FRONT].map(push_out).into()
        } else {
            vec![lift(hands, corner)]
        };
        ways.extend(placed.into_iter().map(|way| match way.facing(corner, Face::U) {
            Face::F => way.apply(&Z, "Twist the {1} clockwise, at the top front right.", &[corner]),
            Face::R => {
                way.apply(&Z_BACK, "Twist the {1} counterclockwise, at the top front right.", &[corner])
            }
            _ => way,
        }));
    }
    ways
}

/// Takes a corner from the bottom layer to its slot, held at the top front right.
fn lift(hands: &Hands, corner: Piece) -> Hands {
    let reason = "Turn the {1} to the bottom front right, under its slot.";
    let under = hands.holding_home(corner, Slot::URF).bring(Face::D, corner, Slot::DFR, reason);
    let (sequence, reason) = match under.facing(corner, Face::U) {
        Face::R => (&LIFT_RIGHT, "Lift the {1}, whose {first} sticker faces right."),
        Face::F => (&LIFT_FRONT, "Lift the {1}, whose {first} sticker faces you."),
        _ => (&LIFT_FRONT, "Lift the {1}. Its {first} sticker faces down, so it arrives twisted."),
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
        for (slot, sequence, reason) in [
            (Slot::FL, &Y, "Push the {1} out of the middle layer, held at the front left."),
            (Slot::FR, &YR, "Push the {1} out of the middle layer, held at the front right."),
        ] {
            ways.push(insert(&hands.holding(edge, slot).apply(sequence, reason, &[edge]), edge));
        }
    }
    ways
}

/// Takes an edge from the bottom layer to its slot in the middle one.
fn insert(hands: &Hands, edge: Piece) -> Hands {
    let side_colour = edge.faces().find(|&colour| hands.view.facing(edge, colour) != Face::D);
    let in_front = |held: &Hands| Some(held.view.colour_at(Face::F)) == side_colour;
    let held = hands.each_way_round().find(in_front).expect("a middle edge has the colours of two sides");
    let ready =
        held.bring(Face::D, edge, Slot::DF, "Turn the {1} to the bottom front, where it matches the centre.");
    if ready.view.home(edge) == Slot::FL {
        ready.apply(&Y, "Move the {1} from the bottom front to its slot on the left.", &[edge])
    } else {
        ready.apply(&YR, "Move the {1} from the bottom front to its slot on the right.", &[edge])
    }
}

fn top(view: &View, pieces: impl Iterator<Item = Piece>) -> Vec<Piece> {
    pieces.filter(|&piece| view.home(piece).touches(Face::U)).collect()
}

fn place_last_corners(hands: &Hands, _unplaced: &[Piece]) -> Vec<Hands> {
    let corners = top(&hands.view, (0..8).map(Piece::Corner));
    let are_placed = |view: &View| corners.iter().all(|&corner| view.is_placed(corner));
    let exchange = |hands: Hands, &(view, sequence): &_| {
        let held = hands.seeing(view);
        let pair = [Slot::URF, Slot::UBR].map(|slot| held.view.piece_at(slot));
        held.apply(sequence, "Exchange the {1} and the {2}, held at the top right.", &pair)
    };
    let with_exchanges = |count| {
        let reason = [
            "Turn the top to put the {last} corners in their slots.",
            "Turn the top so that one exchange will place the {last} corners.",
            "Turn the top so that two exchanges will place the {last} corners.",
        ][count];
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
    let pairs = [
        (&X, &XR, Slot::UR, "Keep the {1} at the top right, and begin to cycle the other three edges."),
        (&XR, &X, Slot::UL, "Keep the {1} at the top left, and begin to cycle the other three edges."),
    ];
    // The original leaves out the half rotation, without which the pair misplaces all four corners.
    let finish = "With the {1} held on the other side, finish the cycle, which puts the corners back.";
    let mut ways = Vec::new();
    for held in hands.each_way_round() {
        for (opener, closer, slot, reason) in pairs {
            let mut edges = top(&held.view, (0..12).map(Piece::Edge));
            edges.sort_by_key(|&edge| held.view.slot(edge) != slot);
            let other_side = if slot == Slot::UR { Slot::UL } else { Slot::UR };
            let begun = held.clone().apply(opener, reason, &edges);
            let way = begun.holding(edges[0], other_side).apply(closer, finish, &edges);
            if unplaced.len() == 4 || edges.iter().all(|&edge| way.view.is_placed(edge)) {
                ways.push(way);
            }
        }
    }
    ways
}

fn flip_last_edges(hands: &Hands, flipped: &[Piece]) -> Vec<Hands> {
    let pair_of = |held: &Hands| [Slot::UF, Slot::UL].map(|slot| held.view.piece_at(slot));
    let mut grips: Vec<Hands> = flipped.iter().map(|&edge| hands.holding(edge, Slot::UF)).collect();
    let has_neighbours = |held: &Hands| flipped.contains(&pair_of(held)[1]);
    if grips.iter().any(has_neighbours) {
        grips.retain(has_neighbours);
    }
    let flip = |held: Hands| {
        let pair = pair_of(&held);
        held.apply(&X, "Begin to flip the {1} and the {2}, held at the top front and the top left.", &pair)
            .apply(&X, "Finish flipping the {1} and the {2}, which puts the corners back.", &pair)
    };
    grips.into_iter().map(flip).collect()
}

fn twist_last_corners(hands: &Hands, twisted: &[Piece]) -> Vec<Hands> {
    let needs_clockwise = |corner| hands.holding(corner, Slot::URF).facing(corner, Face::U) == Face::F;
    let (mut firsts, mut seconds): (Vec<Piece>, Vec<Piece>) =
        twisted.iter().partition(|&&it| needs_clockwise(it));
    if firsts.is_empty() || seconds.is_empty() {
        // Three twisted the same way, which the original overlooks. Any two leave a proper pair.
        (firsts, seconds) = (twisted.to_vec(), twisted.to_vec());
    }
    let twist = |first: Piece, second: Piece| {
        let reason = "Twist the {1} clockwise, held at the top front right.";
        let begun = hands.holding(first, Slot::URF).apply(&Z, reason, &[first]);
        let turn = begun.view.turn_until(Face::U, |view| view.slot(second) == Slot::URF);
        begun
            .turn(turn.as_slice(), "Turn only the top, to bring the {1} to the top front right.", &[second])
            .apply(&Z_BACK, "Twist the {1} counterclockwise, which mends the lower layers.", &[second])
            .turn(turn.map(Move::inverse).as_slice(), "Turn the top back, to return the {1}.", &[second])
    };
    let pairs = firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| (first, second)));
    pairs.filter(|(first, second)| first != second).map(|(first, second)| twist(first, second)).collect()
}
