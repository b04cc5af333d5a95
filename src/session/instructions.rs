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
        (Some(turn), Style::Plain) => {
            message!("turn", layers = layers(turn), face = described_face(turn).name(), way = way(turn))
        }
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

/// A sentence for each move, on a cube that is held white on top and green in front.
pub fn one_by_one(moves: &[Move], paint: &Paint, style: Style) -> Vec<Message> {
    let mut held = Scheme::USUAL;
    let sentence = |&turn| {
        let before = held;
        held = held_after(held, &[turn]);
        instruction(&[turn], before, paint, style)
    };
    moves.iter().map(sentence).collect()
}

/// The turn, unless these moves are a change of grip.
pub fn lone_turn(moves: &[Move]) -> Option<Move> {
    match *moves {
        [turn] if turn.layers() != Layers::Whole => Some(turn),
        _ => None,
    }
}

/// What the person has turned.
pub fn turned(turn: Move) -> Message {
    message!("turned", layers = layers(turn), face = described_face(turn).name(), way = way(turn))
}

/// A move in two to four words, for someone who knows no notation.
pub fn label(turn: Move) -> Message {
    message!("turn-label", layers = layers(turn), face = turn.face().name(), way = way(turn))
}

/// A move as one beat of a sequence.
pub fn beat(turn: Move) -> Message {
    message!("turn-beat", layers = layers(turn), face = described_face(turn).name(), way = way(turn))
}

fn layers(turn: Move) -> &'static str {
    ["outer", "wide", "slice", "whole"][turn.layers() as usize]
}

/// Notation names two slices after the left and bottom faces. Words use faces that can be seen.
fn described_face(turn: Move) -> Face {
    match (turn.layers(), turn.face()) {
        (Layers::Slice, Face::L | Face::D) => turn.face().opposite(),
        _ => turn.face(),
    }
}

/// Where the part that the holder sees goes. A clock's hands would need another viewpoint for each face.
fn way(turn: Move) -> &'static str {
    // As the top, right or front face sees it.
    let clockwise = (turn.quarters() == 1) == matches!(turn.face(), Face::U | Face::R | Face::F);
    let ways = [["left", "right"], ["up", "down"], ["over-right", "over-left"]][turn.face().axis()];
    if turn.quarters() == 2 { "twice" } else { ways[usize::from(!clockwise)] }
}

/// Which stickers a move's direction speaks of.
pub fn motion(turn: Move) -> Message {
    match turn.layers() {
        Layers::Whole => regrip_motion(&[turn]),
        _ => message!("motion", way = way(turn)),
    }
}

/// All that can be said of a turn besides: the colour of its layer, and a half turn as two steps.
pub fn in_full(turn: Move, held: Scheme, paint: &Paint) -> Vec<Message> {
    let centre = paint.name(held.colour(turn.face()));
    let layer = (turn.layers() == Layers::Outer).then(|| message!("layer-by-colour", centre));
    let quarter = Move::new(turn.face(), turn.layers(), 1).filter(|_| turn.quarters() == 2);
    let steps = quarter.map(|quarter| message!("two-steps", way = way(quarter)));
    layer.into_iter().chain(steps).chain([motion(quarter.unwrap_or(turn))]).collect()
}

/// A regrip by touch, for someone who can't see the colours.
pub fn regrip_motion(rotations: &[Move]) -> Message {
    let comes_to = |place| Grip::after_moves(rotations).face_at(place).name();
    let top = message!("comes-to-top", face = comes_to(Face::U));
    let front = message!("comes-to-front", face = comes_to(Face::F));
    message!("regrip-motion", top, front)
}

#[cfg(test)]
mod tests;
