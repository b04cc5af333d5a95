//! Moves and grips as messages. Sides and directions are always those of the person who holds the cube.

use crate::cube::{Face, Grip, Layers, Move, Paint, Scheme};
use crate::words::{Message, message};

/// How much is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Whole sentences, for anyone.
    #[default]
    Plain,
    /// A word or two, for people who know the notation.
    Terse,
}

/// How to hold a cube whose centres stand as in `held`.
pub fn grip(held: Scheme, paint: &Paint) -> Message {
    let [top, front] = top_and_front(held, paint);
    message!("hold-cube", top, front)
}

/// The same, for someone who has that grip already.
pub fn same_grip(held: Scheme, paint: &Paint) -> Message {
    let [top, front] = top_and_front(held, paint);
    message!("keep-holding", top, front)
}

pub fn top_and_front(held: Scheme, paint: &Paint) -> [Message; 2] {
    [Face::U, Face::F].map(|face| paint.name(held.colour(face)))
}

/// The centres after `moves`.
pub fn held_after(held: Scheme, moves: &[Move]) -> Scheme {
    held.held(Grip::after_moves(moves))
}

/// The instruction for one turn, or for any number of rotations, on a cube whose centres stand as in `held`.
pub fn instruction(moves: &[Move], held: Scheme, paint: &Paint, style: Style) -> Message {
    let [top, front] = top_and_front(held_after(held, moves), paint);
    match (lone_turn(moves), style) {
        (Some(turn), Style::Plain) => message!("turn", deed = deed(turn)),
        (Some(turn), Style::Terse) => message!(
            "turn-terse",
            layers = layers(turn),
            face = turn.face().name(),
            quarters = turn.quarters()
        ),
        (None, Style::Plain) => message!("regrip", top, front),
        (None, Style::Terse) => message!("regrip-terse", top, front),
    }
}

/// The turn, unless these moves are a change of grip.
pub fn lone_turn(moves: &[Move]) -> Option<Move> {
    match *moves {
        [turn] if turn.layers() != Layers::Whole => Some(turn),
        _ => None,
    }
}

/// A move as a thing done.
pub fn deed(turn: Move) -> Message {
    let (face, quarters) = as_described(turn);
    message!("deed", layers = layers(turn), face = face.name(), quarters)
}

fn layers(turn: Move) -> &'static str {
    ["outer", "wide", "slice", "whole"][turn.layers() as usize]
}

/// Notation names two slices after the left and bottom faces. Words use faces that can be seen.
fn as_described(turn: Move) -> (Face, u8) {
    match (turn.layers(), turn.face()) {
        (Layers::Slice, Face::L | Face::D) => (turn.face().opposite(), 4 - turn.quarters()),
        _ => (turn.face(), turn.quarters()),
    }
}

/// What a move does to the part of the cube that its holder sees, with no word of clocks or colours.
pub fn motion(turn: Move) -> Message {
    if turn.layers() == Layers::Whole {
        return regrip_motion(&[turn]);
    }
    if turn.quarters() == 2 {
        return message!("motion-half-turn");
    }
    // As the top, right or front face sees it.
    let clockwise = (turn.quarters() == 1) == matches!(turn.face(), Face::U | Face::R | Face::F);
    let ways = [["left", "right"], ["up", "down"], ["over-right", "over-left"]][turn.face().axis()];
    message!("motion", way = ways[usize::from(!clockwise)])
}

/// A regrip by touch, for someone who can't see the colours.
pub fn regrip_motion(rotations: &[Move]) -> Message {
    let comes_to = |place| Grip::after_moves(rotations).face_at(place).name();
    let top = message!("comes-to-top", face = comes_to(Face::U));
    let front = message!("comes-to-front", face = comes_to(Face::F));
    message!("regrip-motion", top, front)
}

/// The side from which this turn's "clockwise" is meant, if people are apt to get that wrong, as they
/// are with the faces that they can't see.
pub fn hidden_viewpoint(turn: Move) -> Option<Face> {
    let (face, quarters) = as_described(turn);
    let is_hidden = match turn.layers() {
        Layers::Whole => false,
        Layers::Slice => face != Face::F,
        Layers::Outer | Layers::Wide => matches!(face, Face::B | Face::D | Face::L),
    };
    (is_hidden && quarters != 2).then_some(face)
}

/// What to add the first time that a turn has such a viewpoint.
pub fn direction_help(turn: Move) -> Option<Message> {
    Some(message!("viewpoint", face = hidden_viewpoint(turn)?.name()).then(motion(turn)))
}

#[cfg(test)]
mod tests;
