//! The beginner's cross. Its edges first become petals round the top centre, where they are easy to see and
//! hard to spoil, and then each is turned down.

use super::hands::Hands;
use super::view::{HeldCube, Slot, turns_of};
use crate::cube::{Face, Move, Piece};

fn is_petal(view: &HeldCube, edge: Piece) -> bool {
    let first = view.colour_at(Face::D);
    edge.faces().any(|colour| colour == first) && view.facing(edge, first) == Face::U
}

fn has_room(view: &HeldCube) -> bool {
    !is_petal(view, view.piece_at(Slot::UF))
}

fn is_done_below(view: &HeldCube) -> bool {
    view.is_solved(view.piece_at(Slot::DF))
}

pub fn cross_edge(hands: &Hands, unsolved: &[Piece]) -> Vec<Hands> {
    let finishes = |turn: &Move| {
        unsolved.len() == 4 && unsolved.iter().all(|&edge| hands.view.after(&[*turn]).is_solved(edge))
    };
    if let Some(turn) = turns_of(Face::D).flatten().find(finishes) {
        return vec![hands.clone().turn(&[turn], "beginner-align-cross", unsolved)];
    }
    let strays: Vec<Piece> = unsolved.iter().copied().filter(|&edge| !is_petal(&hands.view, edge)).collect();
    match strays[..] {
        [] => unsolved.iter().map(|&edge| turned_down(hands, edge)).collect(),
        _ => strays.iter().map(|&edge| made_a_petal(hands, edge)).collect(),
    }
}

fn turned_down(hands: &Hands, edge: Piece) -> Hands {
    hands.with_home_at(edge, Slot::DF).bring(Face::U, edge, Slot::UF, "beginner-match-petal").turn(
        &[Move::turn(Face::F, 2)],
        "beginner-petal-down",
        &[edge],
    )
}

/// Turns the top, if need be, so that a turn of the front spoils no petal.
fn with_room(hands: Hands, edge: Piece) -> Hands {
    let turn = hands.view.turn_until(Face::U, has_room);
    hands.turn(turn.as_slice(), "beginner-make-room", &[edge])
}

fn made_a_petal(hands: &Hands, edge: Piece) -> Hands {
    let (slot, quarter) = (hands.view.slot(edge), [Move::turn(Face::F, 1)]);
    if slot.touches(Face::U) {
        let grips = hands.each_way_round().filter(|held| !is_done_below(&held.view));
        let held = grips.min_by_key(|held| held.view.slot(edge) != Slot::UF);
        let ready =
            held.expect("this edge's slot is open").bring(Face::U, edge, Slot::UF, "beginner-spare-done");
        return lifted(&ready.turn(&quarter, "beginner-to-middle", &[edge]), edge);
    }
    if !slot.touches(Face::D) {
        return lifted(hands, edge);
    }
    let ready = with_room(hands.with_piece_at(edge, Slot::DF), edge);
    match ready.facing(edge, Face::D) {
        Face::D => ready.turn(&[Move::turn(Face::F, 2)], "beginner-lift-from-bottom", &[edge]),
        _ => lifted(&ready.turn(&quarter, "beginner-to-middle", &[edge]), edge),
    }
}

/// From the middle layer, by the face that has its other colour.
fn lifted(hands: &Hands, edge: Piece) -> Hands {
    let is_ready =
        |held: &Hands| held.view.slot(edge).touches(Face::F) && held.facing(edge, Face::D) != Face::F;
    let ready =
        with_room(hands.each_way_round().find(is_ready).expect("the edge is in the middle layer"), edge);
    let lift = ready.view.turn_until(Face::F, |view| view.slot(edge) == Slot::UF);
    let spoilt = is_done_below(&ready.view).then(|| ready.view.piece_at(Slot::DF));
    let lifted = ready.turn(lift.as_slice(), "beginner-lift-from-middle", &[edge]);
    match spoilt {
        Some(done) => with_room(lifted, edge).turn(
            lift.map(Move::inverse).as_slice(),
            "beginner-put-back",
            &[edge, done],
        ),
        None => lifted,
    }
}
