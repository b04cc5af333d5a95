//! Moves and grips in plain words.

use crate::cube::{Face, Holding, Layers, Move, Paint, Scheme};
use crate::solve::Solution;

/// How much is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// Whole sentences, for anyone
    #[default]
    Plain,
    /// A word or two, for people who know the notation
    Terse,
}

/// How to hold a cube whose centres stand as in `held`.
pub fn grip(held: Scheme, paint: &Paint) -> String {
    let name = |face| paint.name(held.colour(face));
    format!(
        "Hold the cube with the {} centre on top and the {} centre facing you.",
        name(Face::U),
        name(Face::F)
    )
}

/// The centres after `moves`.
pub fn held_after(held: Scheme, moves: &[Move]) -> Scheme {
    let holding = Holding::after_moves(moves);
    Scheme(Face::ALL.map(|place| held.colour(holding.face_at(place))))
}

/// The instruction for one move on a cube whose centres stand as in `held`.
pub fn instruction(turn: Move, held: Scheme, paint: &Paint, _style: Style) -> String {
    if turn.layers() == Layers::Whole {
        return grip(held_after(held, &[turn]), paint);
    }
    format!("Turn the {}.", deed(turn))
}

/// A move as a thing done, to follow "Turn the" or "That was the".
pub fn deed(turn: Move) -> String {
    let way = ["clockwise", "half a turn", "counterclockwise"][usize::from(turn.quarters()) - 1];
    format!("{} face {way}", turn.face().name())
}

/// What to add, once, the first time that this face gets a quarter turn.
pub fn direction_help(_turn: Move) -> Option<String> {
    None
}

/// Everything that is said for a solution, a sentence at a time: the grip, then each move.
pub fn narration(solution: &Solution, start: Scheme, paint: &Paint, style: Style) -> Vec<String> {
    let mut held = start;
    let mut sentences = vec![grip(held, paint)];
    for &turn in solution.moves().iter() {
        sentences.push(instruction(turn, held, paint, style));
        held = held_after(held, &[turn]);
    }
    sentences
}
