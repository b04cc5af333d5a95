//! Moves and sequences of moves.

use std::fmt::{self, Write};
use std::ops::Deref;

use super::Face;

/// How much of the cube a move takes along, counted from its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Layers {
    /// The face alone: `R`.
    Outer,
    /// The face and the slice behind it: `r`.
    Wide,
    /// The middle slice: `M`, `E`, `S`.
    Slice,
    /// The whole cube: `x`, `y`, `z`.
    Whole,
}

/// One turn of a face, a slice, two layers or the whole cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    layers: Layers,
    face: Face,
    quarters: u8,
}

impl Move {
    pub(crate) const INDEX_LIMIT: usize = 72;

    /// The 18 face turns: U, U2, U', R, R2, R' and so on.
    pub(crate) const FACE_TURNS: [Move; 18] = {
        let mut turns = [Move::turn(Face::U, 1); 18];
        let mut i = 0;
        while i < 18 {
            turns[i] = Move::turn(Face::ALL[i / 3], i as u8 % 3 + 1);
            i += 1;
        }
        turns
    };

    /// Turns `layers` clockwise, as seen from `face`, by a number of quarter turns (negative for
    /// counterclockwise). `None` if that is a multiple of four, which moves nothing.
    pub fn new(face: Face, layers: Layers, quarters: i32) -> Option<Move> {
        // Notation has one name for each slice and each axis of rotation.
        let named_after_opposite = match layers {
            Layers::Slice => matches!(face, Face::R | Face::U | Face::B),
            Layers::Whole => matches!(face, Face::L | Face::D | Face::B),
            Layers::Outer | Layers::Wide => false,
        };
        let quarters = quarters.rem_euclid(4) as u8;
        match quarters {
            0 => None,
            _ if named_after_opposite => Some(Move { layers, face: face.opposite(), quarters: 4 - quarters }),
            _ => Some(Move { layers, face, quarters }),
        }
    }

    /// A face turn of 1, 2 or 3 clockwise quarters.
    pub(crate) const fn turn(face: Face, quarters: u8) -> Move {
        assert!(matches!(quarters, 1..=3));
        Move { layers: Layers::Outer, face, quarters }
    }

    /// Every distinct move, face turns first.
    pub(crate) fn all() -> impl Iterator<Item = Move> {
        [Layers::Outer, Layers::Wide, Layers::Slice, Layers::Whole].into_iter().flat_map(|layers| {
            Move::FACE_TURNS.into_iter().filter_map(move |turn| {
                Move::new(turn.face, layers, turn.quarters.into()).filter(|named| named.face == turn.face)
            })
        })
    }

    /// Below [`Move::INDEX_LIMIT`]; for a face turn, its place in [`Move::FACE_TURNS`].
    pub(crate) const fn index(self) -> usize {
        self.layers as usize * 18 + self.face as usize * 3 + self.quarters as usize - 1
    }

    /// The face from which the move looks clockwise: L, D, F for `M E S`, and R, U, F for `x y z`.
    pub const fn face(self) -> Face {
        self.face
    }

    /// The layers that turn.
    pub const fn layers(self) -> Layers {
        self.layers
    }

    /// Clockwise quarter turns: 1, 2, or 3 for a counterclockwise turn.
    pub const fn quarters(self) -> u8 {
        self.quarters
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Move {
        Move { quarters: 4 - self.quarters, ..self }
    }

    /// The cost in the half-turn metric: 1 for a face or wide turn, 2 for a slice, 0 for a rotation.
    pub const fn length(self) -> usize {
        match self.layers {
            Layers::Outer | Layers::Wide => 1,
            Layers::Slice => 2,
            Layers::Whole => 0,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.layers {
            Layers::Outer => self.face.letter(),
            Layers::Wide => self.face.letter().to_ascii_lowercase(),
            Layers::Slice => ['E', 'M', 'S'][self.face.axis()],
            Layers::Whole => ['y', 'x', 'z'][self.face.axis()],
        };
        f.write_char(letter)?;
        f.write_str(["", "2", "'"][usize::from(self.quarters) - 1])
    }
}

/// A sequence of moves. It parses from, and prints as, standard notation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Move>);

impl Moves {
    /// The sequence that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Moves {
        self.iter().rev().map(|turn| turn.inverse()).collect()
    }

    /// The cost in the half-turn metric. See [`Move::length`].
    pub fn length(&self) -> usize {
        self.iter().map(|turn| turn.length()).sum()
    }

    /// The same effect with neighbouring turns of one layer joined, also across parallel layers.
    #[must_use]
    pub fn merged(&self) -> Moves {
        let mut merged: Vec<Move> = Vec::with_capacity(self.len());
        for &turn in self.iter() {
            // Moves about one axis commute, and such a run holds each of its six layer sets once.
            let twin = (0..merged.len())
                .rev()
                .take_while(|&i| merged[i].face.axis() == turn.face.axis())
                .find(|&i| (merged[i].face, merged[i].layers) == (turn.face, turn.layers));
            let Some(i) = twin else {
                merged.push(turn);
                continue;
            };
            match Move::new(turn.face, turn.layers, i32::from(merged[i].quarters + turn.quarters)) {
                Some(joined) => merged[i] = joined,
                None => drop(merged.remove(i)),
            }
        }
        Moves(merged)
    }
}

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl From<Vec<Move>> for Moves {
    fn from(moves: Vec<Move>) -> Moves {
        Moves(moves)
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Moves {
        Moves(moves.into_iter().collect())
    }
}

impl Extend<Move> for Moves {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        self.0.extend(moves);
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, turn) in self.iter().enumerate() {
            f.write_str(if i == 0 { "" } else { " " })?;
            turn.fmt(f)?;
        }
        Ok(())
    }
}
