//! The large two-phase tables: exact descents into the subgroup, the last six moves, and all corners with eight edges.

use super::approaches::{self, Approaches};
use super::subgroup::{Pairing, Pairs};
use crate::solve::search::builder::Crew;
use crate::solve::search::coset::{Corners, CosetIndex, Spot};
use crate::solve::search::descents::{self, Descent, Reader, Short};
use crate::solve::search::effort::Stopped;
use crate::solve::search::turns::Turns;

/// A descent for every coset, so that the first phase meets next to no dead ends.
#[derive(Clone, Copy)]
pub struct Exact<'a> {
    pub index: &'a CosetIndex,
    pub descents: &'a [Descent],
    reader: &'static Reader,
}

impl Exact<'_> {
    /// The turns that begin a way into the subgroup of at most `to_go` moves.
    #[inline(always)]
    pub fn turns(self, spot: Spot, to_go: usize) -> Turns {
        self.reader.turns(self.descents[spot.index], spot.symmetry, to_go)
    }
}

#[derive(Clone, Copy)]
pub struct Large<'a> {
    pub exact: Exact<'a>,
    pub approaches: Approaches<'a>,
    pub pairs: Pairs<'a>,
}

const APPROACH_BYTES: usize = approaches::SLOTS * size_of::<u64>();

pub struct TwoPhaseLayout {
    cosets: CosetIndex,
    pairs: Pairing,
}

impl TwoPhaseLayout {
    pub fn full() -> TwoPhaseLayout {
        TwoPhaseLayout { cosets: CosetIndex::new(Corners::Twist), pairs: Pairing::Order }
    }

    #[cfg(test)]
    pub fn miniature() -> TwoPhaseLayout {
        TwoPhaseLayout { cosets: CosetIndex::new(Corners::Nothing), pairs: Pairing::Split }
    }

    pub fn bytes(&self) -> usize {
        self.coset_bytes() + APPROACH_BYTES + self.pairs.entries() * size_of::<Short>()
    }

    fn coset_bytes(&self) -> usize {
        self.cosets.entries() * size_of::<Descent>()
    }

    pub fn build(&self, table: &mut [u8], crew: Crew) -> Result<(), Stopped> {
        let (descents, rest) = table.split_at_mut(self.coset_bytes());
        let (approaches, pairs) = rest.split_at_mut(APPROACH_BYTES);
        approaches::build(bytemuck::cast_slice_mut(approaches));
        descents::build(&self.cosets.space(), descents.as_chunks_mut().0, |descent| descent, crew)?;
        self.pairs.build(pairs.as_chunks_mut().0, crew)
    }

    pub fn large<'a>(&'a self, table: &'a [u8]) -> Large<'a> {
        let (descents, rest) = table.split_at(self.coset_bytes());
        let (approaches, pairs) = rest.split_at(APPROACH_BYTES);
        Large {
            exact: Exact { index: &self.cosets, descents: descents.as_chunks().0, reader: Reader::get() },
            approaches: Approaches(bytemuck::cast_slice(approaches)),
            pairs: Pairs { pairing: self.pairs, descents: pairs.as_chunks().0 },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Moves};
    use crate::solve::search::lanes::Portable;
    use crate::solve::search::packed::Packed;
    use crate::solve::two_phase::subgroup::Subgroup;

    /// If this fails, tables on users' disks have changed their meaning: raise the version of their file.
    #[test]
    fn the_full_layout_is_that_of_version_2() {
        let (layout, mut rng) = (TwoPhaseLayout::full(), fastrand::Rng::with_seed(1));
        let turns: Moves = "U D R2 F2 L2 B2".parse().unwrap();
        let mut cube = Cube::SOLVED;
        let pair = |_| {
            cube = cube.after(&[turns[usize::from(rng.u8(..6))]]);
            Subgroup::get().edges_entry(Portable, layout.pairs, &Packed::new(cube.pieces())).class() as u64
        };
        let pairs: Vec<u64> = (0..5000).map(pair).collect();
        let pairs = xxhash_rust::xxh3::xxh3_64(bytemuck::cast_slice(&pairs));
        let found = (layout.bytes(), layout.cosets.fingerprint(), pairs);
        assert_eq!(found, (1049626624, 48371696426655320, 10503864552515606623));
    }
}
