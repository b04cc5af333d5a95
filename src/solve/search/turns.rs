//! The 18 face turns as numbers, sets of them as bits, and sequences of them in one integer.

use std::ops::{BitAnd, BitOr, Not};

use crate::cube::{Face, Move};

/// A place in [`Move::FACE_TURNS`]: three for each face, in the order U R F D L B.
pub type TurnIndex = usize;

pub const TURNS: usize = 18;

pub const fn inverse(turn: TurnIndex) -> TurnIndex {
    turn + 2 - turn % 3 * 2
}

/// The half turn of the same face.
pub const fn doubled(turn: TurnIndex) -> TurnIndex {
    turn / 3 * 3 + 1
}

pub fn to_move(turn: TurnIndex) -> Move {
    Move::FACE_TURNS[turn]
}

/// A set of turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turns(u32);

impl Turns {
    // In octal, each digit is a face.
    pub const NONE: Turns = Turns(0);
    pub const ALL: Turns = Turns(0o777_777);
    pub const HALF: Turns = Turns(0o222_222);
    /// The turns that keep a cube in the subgroup.
    pub const SUBGROUP: Turns = Turns(0o227_227);
    /// R, F, L and B. Their inverses lead into the subgroup from the same cubes as they do.
    pub const ENTERING: Turns = Turns(0o110_110);
    pub const CLOCKWISE: Turns = Turns(0o111_111);

    pub const fn only(turn: TurnIndex) -> Turns {
        Turns(1 << turn)
    }

    pub const fn of_face(face: Face) -> Turns {
        Turns(7 << (3 * face as usize))
    }

    pub const fn of_axis(axis: usize) -> Turns {
        Turns(0o007_007 << (3 * axis))
    }

    /// What may come next: no face twice, and of two opposite faces, which commute, U, R or F first.
    pub const fn after(turn: TurnIndex) -> Turns {
        let face = 7 << (turn / 3 * 3);
        Turns(Turns::ALL.0 & !(face | face >> 9))
    }

    /// What may come just before, by the same rule.
    pub const fn before(turn: TurnIndex) -> Turns {
        let face = 7 << (turn / 3 * 3);
        Turns(Turns::ALL.0 & !(face | face << 9))
    }

    /// The turns that undo these.
    pub const fn inverses(self) -> Turns {
        Turns(self.0 & Turns::HALF.0 | (self.0 & 0o111_111) << 2 | (self.0 & 0o444_444) >> 2)
    }

    /// The turns that look like these in the view that brings `axis` upright.
    pub const fn out_of_view(self, axis: usize) -> Turns {
        let wrapping = [0, 0o700_700, 0o770_770][axis];
        Turns((self.0 & !wrapping) << (3 * axis) | (self.0 & wrapping) >> (9 - 3 * axis))
    }

    /// The three axes, those with a turn in this set first.
    #[inline(always)]
    pub fn axes_in_use_first(self) -> [u8; 3] {
        const ORDERS: [[u8; 3]; 8] =
            [[0, 1, 2], [0, 1, 2], [1, 0, 2], [0, 1, 2], [2, 0, 1], [0, 2, 1], [1, 2, 0], [0, 1, 2]];
        let in_use = |axis| usize::from(self & Turns::of_axis(axis) != Turns::NONE) << axis;
        ORDERS[in_use(0) | in_use(1) | in_use(2)]
    }

    pub const fn contains(self, turn: TurnIndex) -> bool {
        self.0 >> turn & 1 == 1
    }

    pub const fn size(self) -> u32 {
        self.0.count_ones()
    }

    /// This set if `wanted`, or else none, with no branch to mispredict.
    pub const fn when(self, wanted: bool) -> Turns {
        Turns(self.0 * wanted as u32)
    }

    pub fn iter(self) -> impl Iterator<Item = TurnIndex> {
        ones(self.0.into())
    }

    pub fn last_first(mut self) -> impl Iterator<Item = TurnIndex> {
        std::iter::from_fn(move || {
            let last = self.0.checked_ilog2()?;
            self.0 ^= 1 << last;
            Some(last as usize)
        })
    }
}

/// The places of a word's set bits, lowest first.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

impl BitAnd for Turns {
    type Output = Turns;

    fn bitand(self, other: Turns) -> Turns {
        Turns(self.0 & other.0)
    }
}

impl BitOr for Turns {
    type Output = Turns;

    fn bitor(self, other: Turns) -> Turns {
        Turns(self.0 | other.0)
    }
}

impl Not for Turns {
    type Output = Turns;

    fn not(self) -> Turns {
        Turns(Turns::ALL.0 & !self.0)
    }
}

/// The turns that led to a node, five bits each and counted from 1, the latest lowest.
///
/// Nodes are searched in batches, not on a stack, so each must carry its own history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Path(u128);

impl Path {
    pub const EMPTY: Path = Path(0);
    pub const LONGEST: usize = 25;

    #[must_use]
    pub const fn then(self, turn: TurnIndex) -> Path {
        Path(self.0 << 5 | (turn as u128 + 1))
    }

    pub const fn last(self) -> Option<TurnIndex> {
        (self.0 as usize & 31).checked_sub(1)
    }

    /// Like [`Path::then`], but a quarter turn that repeats the last makes it a half turn.
    #[must_use]
    pub fn then_quarter(self, turn: TurnIndex) -> Path {
        if self.last() == Some(turn) { Path(self.0 >> 5).then(doubled(turn)) } else { self.then(turn) }
    }

    pub const fn is_full(self) -> bool {
        self.0 >> (5 * (Path::LONGEST - 1)) != 0
    }

    /// The same path with its last turn made the other way.
    #[must_use]
    pub fn ending_the_other_way(self) -> Path {
        self.last().map_or(self, |last| Path(self.0 >> 5).then(inverse(last)))
    }

    pub fn latest_first(mut self) -> impl Iterator<Item = TurnIndex> {
        std::iter::from_fn(move || {
            let last = self.last();
            self.0 >>= 5;
            last
        })
    }

    /// The turns that may extend the path.
    pub fn sequels(self) -> Turns {
        const AFTER: [Turns; 32] = {
            let mut sets = [Turns::ALL; 32];
            let mut turn = 0;
            while turn < TURNS {
                sets[turn + 1] = Turns::after(turn);
                turn += 1;
            }
            sets
        };
        AFTER[self.0 as usize & 31]
    }
}

/// A [`Path`] of at most three turns.
#[derive(Clone, Copy)]
pub struct ShortPath(u16);

impl ShortPath {
    pub const EMPTY: ShortPath = ShortPath(0);

    #[must_use]
    pub fn then(self, turn: TurnIndex) -> ShortPath {
        ShortPath(Path::from(self).then(turn).0 as u16)
    }

    #[must_use]
    pub fn ending_the_other_way(self) -> ShortPath {
        ShortPath(Path::from(self).ending_the_other_way().0 as u16)
    }
}

impl From<ShortPath> for Path {
    fn from(short: ShortPath) -> Path {
        Path(short.0.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_rule_leaves_the_known_number_of_sequences() {
        let mut paths = vec![Path::EMPTY];
        for known in [18, 243, 3240, 43_254] {
            paths = paths.iter().flat_map(|path| path.sequels().iter().map(|turn| path.then(turn))).collect();
            assert_eq!(paths.len(), known);
        }
    }

    #[test]
    fn before_and_after_allow_the_same_pairs() {
        for (first, second) in (0..TURNS).flat_map(|first| (0..TURNS).map(move |second| (first, second))) {
            let forwards = Turns::after(first).iter().any(|turn| turn == second);
            assert_eq!(forwards, Turns::before(second).iter().any(|turn| turn == first));
        }
    }

    #[test]
    fn the_longest_path_keeps_every_turn() {
        let turns = (0..Path::LONGEST).map(|i| (17 + 7 * i) % TURNS);
        assert!(turns.clone().fold(Path::EMPTY, Path::then).latest_first().eq(turns.rev()));
    }
}
