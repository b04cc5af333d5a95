//! What a solution may be made of, and how its length is counted.

use super::search::turns::{TurnIndex, Turns};
use crate::cube::{Face, Move};

/// How the length of a solution is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// A half turn counts as one move, like a quarter turn.
    #[default]
    Half,
    /// A half turn counts as two, as it takes a motor twice as long.
    Quarter,
}

impl Metric {
    pub(crate) fn length(self, moves: &[Move]) -> usize {
        let count = |turn: &Move| if self == Metric::Quarter && turn.quarters() == 2 { 2 } else { 1 };
        moves.iter().map(|turn| turn.length() * count(turn)).sum()
    }

    /// The turns that count twice.
    #[inline(always)]
    pub(super) fn doubles(self) -> Turns {
        Turns::HALF.when(self == Metric::Quarter)
    }

    #[inline(always)]
    pub(super) fn cost(self, turn: TurnIndex) -> u8 {
        1 + u8::from(self.doubles().contains(turn))
    }
}

/// The faces that can't be turned, such as those for which a rig has no motor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Barred([bool; 6]);

impl Barred {
    pub fn faces(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&face| self.contains(face))
    }

    pub fn contains(self, face: Face) -> bool {
        self.0[face as usize]
    }
}

impl FromIterator<Face> for Barred {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Barred {
        let mut barred = Barred::default();
        faces.into_iter().for_each(|face| barred.0[face as usize] = true);
        barred
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub barred: Barred,
    pub metric: Metric,
}

impl Rules {
    pub fn allow(self, moves: &[Move]) -> bool {
        !moves.iter().any(|turn| self.barred.contains(turn.face()))
    }
}
