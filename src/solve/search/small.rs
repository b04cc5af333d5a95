//! The small tables of distances to the subgroup.
//!
//! They are a part of the program, so proofs may rest on them.

use std::sync::LazyLock;

use super::coordinate::{Classed, Classes};
use super::coset::{Coset, Cosets, FLIPS, SLICES, Spot, TWISTS};
use super::descents::{self, Descent, Reader};
use super::packed::Packed;
use super::ready_made::ready_made;
use super::space::Space;
use super::symmetry::{KEEPING_FRONT, SYMMETRIES, Symmetries};
use super::turns::Turns;

/// Twist with slice, and twist with flip.
///
/// The second is read twice. Flip is defined by the front-back axis, and judged by the left-right
/// axis it gives another bound for no more memory.
pub struct Small {
    cosets: &'static Cosets,
    /// For each twist, its row for each of the three readings.
    rows: Vec<[Classed; 3]>,
    /// The entries with flip, and then those with slice.
    pub descents: &'static [Descent],
    with_slice: usize,
    reader: &'static Reader,
}

impl Small {
    /// No entry is greater.
    pub const FURTHEST: usize = 9;

    pub fn get() -> &'static Small {
        static SMALL: LazyLock<Small> = LazyLock::new(Small::new);
        &SMALL
    }

    fn new() -> Small {
        let (cosets, symmetries) = (Cosets::get(), Symmetries::get());
        let twist = |cube: &Packed| Coset::of(cube).twist.into();
        let [for_flip, for_slice] =
            [KEEPING_FRONT, SYMMETRIES].map(|n| Classes::new(TWISTS, Turns::ALL, n, twist));
        let rows = |twist: usize| {
            let turned = for_flip.of[usize::from(cosets.twist.seen[twist][KEEPING_FRONT])];
            let sideways = Classed::new(turned.class(), symmetries.product[KEEPING_FRONT][turned.symmetry()]);
            [for_flip.of[twist], sideways, for_slice.of[twist]]
        };
        let part = |classes, columns| descents::at_once(&Space::new(classes, columns), |descent| descent);
        let descents = ready_made!(
            "first-phase",
            [part(&for_flip, &cosets.flip), part(&for_slice, &cosets.slice)].concat()
        );
        let with_slice = for_flip.count() * FLIPS;
        Small { cosets, rows: (0..TWISTS).map(rows).collect(), descents, with_slice, reader: Reader::get() }
    }

    #[inline(always)]
    pub fn spots(&self, coset: Coset) -> [Spot; 3] {
        let [front, side, slice] = self.rows[usize::from(coset.twist)];
        let with_flip = |row: Classed| Spot {
            index: row.class() * FLIPS + self.cosets.flip_seen(coset, row.symmetry()),
            symmetry: row.symmetry(),
        };
        let index =
            self.with_slice + slice.class() * SLICES + self.cosets.slice_seen(coset, slice.symmetry());
        [with_flip(front), with_flip(side), Spot { index, symmetry: slice.symmetry() }]
    }

    /// The subgroup is at least this far.
    #[inline(always)]
    pub fn distance(&self, coset: Coset) -> u8 {
        self.spots(coset).iter().fold(0, |most, spot| most.max(descents::distance(self.descents[spot.index])))
    }

    /// The turns that may begin a way into the subgroup of at most `to_go` moves.
    #[inline(always)]
    pub fn turns(&self, coset: Coset, to_go: usize) -> Turns {
        let signed = |spot: &Spot| self.reader.turns(self.descents[spot.index], spot.symmetry, to_go);
        self.spots(coset).iter().fold(Turns::ALL, |turns, spot| turns & signed(spot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_names_exactly_the_turns_that_stay_within_reach() {
        let small = Small::get();
        for seed in 0..500 {
            let coset = Coset::of(&Packed::random(seed));
            for to_go in usize::from(small.distance(coset))..12 {
                let near =
                    |&turn: &usize| usize::from(small.distance(small.cosets.turned(coset, turn))) < to_go;
                assert!(small.turns(coset, to_go).iter().eq(Turns::ALL.iter().filter(near)), "seed {seed}");
            }
            assert_eq!(small.turns(coset, usize::from(small.distance(coset)) - 1), Turns::NONE);
        }
    }

    #[test]
    fn no_entry_is_beyond_the_furthest() {
        let furthest =
            Small::get().descents.iter().map(|&descent| usize::from(descents::distance(descent))).max();
        assert_eq!(furthest, Some(Small::FURTHEST));
    }
}
