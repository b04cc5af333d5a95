//! What separates a cube from the subgroup: twisted corners, flipped edges, and middle edges astray.

use std::sync::LazyLock;

use super::coordinate::{Classed, Classes, Coordinate, under_symmetries};
use super::lanes::{Lanes, Portable, with_lanes};
use super::packed::{CORNERS, Packed};
use super::space::Space;
use super::symmetry::SYMMETRIES;
use super::turns::{TurnIndex, Turns};

pub const TWISTS: usize = 2187;
pub const FLIPS: usize = 2048;
pub const SLICES: usize = 495;
/// The ways to choose the four slots that hold the bottom corners.
pub const SPLITS: usize = 70;

/// All zero exactly in the subgroup. The last corner and edge follow from the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coset {
    pub twist: u16,
    pub flip: u16,
    /// Which four slots hold the middle layer's edges.
    pub slice: u16,
}

impl Coset {
    pub fn of(cube: &Packed) -> Coset {
        with_lanes!(lanes => Coset::read(lanes, cube))
    }

    #[inline(always)]
    pub fn read(lanes: impl Lanes, cube: &Packed) -> Coset {
        let (ones, twos) = (lanes.plane(cube, 4) as usize, lanes.plane(cube, 5) as usize);
        Coset {
            twist: TERNARY[ones >> CORNERS & 127] + 2 * TERNARY[twos >> CORNERS & 127],
            flip: (ones % FLIPS) as u16,
            slice: FOUR_OF_TWELVE[lanes.plane(cube, 3) as usize & 0xfff],
        }
    }
}

/// Which slots hold the bottom corners.
#[inline(always)]
pub fn split(lanes: impl Lanes, cube: &Packed) -> usize {
    FOUR_OF_EIGHT[lanes.plane(cube, 2) as usize >> CORNERS & 0xff].into()
}

/// How the corners part into two layers, not minding which is the bottom one: half as many values.
#[inline(always)]
pub fn unsigned_split(lanes: impl Lanes, cube: &Packed) -> usize {
    let slots = (lanes.plane(cube, 2) >> CORNERS) as u8;
    FOUR_OF_EIGHT[usize::from(slots.max(!slots))].into()
}

/// Binary digits read in base three.
static TERNARY: [u16; 128] = {
    let mut values = [0; 128];
    let mut bits = 1;
    while bits < 128 {
        values[bits] = values[bits / 2] * 3 + bits as u16 % 2;
        bits += 1;
    }
    values
};

static FOUR_OF_TWELVE: [u16; 1 << 12] = ranks_of_four_bits();
static FOUR_OF_EIGHT: [u16; 1 << 8] = ranks_of_four_bits();

/// Counts from the top, where the solved cube has its four bits.
const fn ranks_of_four_bits<const N: usize>() -> [u16; N] {
    let (mut ranks, mut next, mut bits) = ([0; N], 0, N);
    while bits > 0 {
        bits -= 1;
        if bits.count_ones() == 4 {
            ranks[bits] = next;
            next += 1;
        }
    }
    ranks
}

/// What turns and symmetries do to a [`Coset`].
pub struct Cosets {
    pub twist: Coordinate,
    pub flip: Coordinate,
    pub slice: Coordinate,
    /// A quarter turn of the whole cube changes what "flipped" means for the middle layer's slots
    /// and for its edges. These are the flips that it adds, given where those edges are.
    pub added_flips: Vec<[u16; SYMMETRIES]>,
}

impl Cosets {
    pub fn get() -> &'static Cosets {
        static ALL: LazyLock<Cosets> = LazyLock::new(|| {
            let flip = |cube: &Packed| Coset::of(cube).flip.into();
            let slice = |cube: &Packed| Coset::of(cube).slice.into();
            let slice = Coordinate::with_examples_tidied(SLICES, Turns::ALL, slice, Packed::places_only);
            Cosets {
                twist: Coordinate::new(TWISTS, Turns::ALL, |cube| Coset::of(cube).twist.into()),
                flip: Coordinate::with_examples_tidied(FLIPS, Turns::ALL, flip, Packed::orientations_only),
                added_flips: under_symmetries(&slice.examples, flip),
                slice,
            }
        });
        &ALL
    }

    #[inline]
    pub fn turned(&self, coset: Coset, turn: TurnIndex) -> Coset {
        Coset {
            twist: self.twist.after[usize::from(coset.twist)][turn],
            flip: self.flip.after[usize::from(coset.flip)][turn],
            slice: self.slice.after[usize::from(coset.slice)][turn],
        }
    }

    #[inline]
    pub fn flip_seen(&self, coset: Coset, symmetry: usize) -> usize {
        let added = self.added_flips[usize::from(coset.slice)][symmetry];
        (self.flip.seen[usize::from(coset.flip)][symmetry] ^ added).into()
    }

    #[inline]
    pub fn slice_seen(&self, coset: Coset, symmetry: usize) -> usize {
        self.slice.seen[usize::from(coset.slice)][symmetry].into()
    }
}

/// An entry of a table, and the symmetry under which it describes the cube that was looked up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    pub index: usize,
    pub symmetry: usize,
}

/// For tables of fewer than 2²⁸ entries.
impl From<Spot> for Classed {
    #[inline(always)]
    fn from(spot: Spot) -> Classed {
        Classed::new(spot.index, spot.symmetry as u8)
    }
}

/// How much a table knows about the corners, beside the edges' flip and slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corners {
    /// For the miniature tables of tests.
    #[cfg(test)]
    Nothing,
    Twist,
    TwistAndSplit,
}

impl Corners {
    fn count(self) -> usize {
        if self == Corners::TwistAndSplit { TWISTS * SPLITS / 2 } else { TWISTS }
    }

    #[inline(always)]
    fn value(self, twist: u16, split: usize) -> usize {
        match self {
            #[cfg(test)]
            Corners::Nothing => 0,
            Corners::Twist => twist.into(),
            Corners::TwistAndSplit => usize::from(twist) * (SPLITS / 2) + split,
        }
    }
}

/// The layout of the large tables: by class of corners, then slice, then flip.
///
/// Classes of flip and slice would make the tables a sixth smaller, but finding one takes a map of
/// 4 MB, and so a second cache miss for each node. These maps stay in the processor's cache.
pub struct CosetIndex {
    pub corners: Corners,
    classes: Classes,
    cosets: &'static Cosets,
}

impl CosetIndex {
    pub fn new(corners: Corners) -> CosetIndex {
        let read = |cube: &Packed| corners.value(Coset::of(cube).twist, unsigned_split(Portable, cube));
        let classes = Classes::new(corners.count(), Turns::ALL, SYMMETRIES, read);
        CosetIndex { corners, classes, cosets: Cosets::get() }
    }

    pub fn entries(&self) -> usize {
        self.classes.count() * SLICES * FLIPS
    }

    /// A hash of where 5,000 cubes lie, which any renumbering changes.
    #[cfg(test)]
    pub fn fingerprint(&self) -> u64 {
        let spots = (0..5000).map(|seed| self.of_cube(super::lanes::Portable, &Packed::random(seed)));
        let spots: Vec<u64> = spots.flat_map(|spot| [spot.index as u64, spot.symmetry as u64]).collect();
        xxhash_rust::xxh3::xxh3_64(bytemuck::cast_slice(&spots))
    }

    pub fn space(&self) -> Space<'_> {
        Space::with_slices(&self.classes, self.cosets)
    }

    #[inline(always)]
    pub fn of_cube(&self, lanes: impl Lanes, cube: &Packed) -> Spot {
        let coset = Coset::read(lanes, cube);
        self.spot(self.corners_of(coset, unsigned_split(lanes, cube)), coset)
    }

    /// For a table that knows no split.
    #[inline(always)]
    pub fn of_coset(&self, coset: Coset) -> Spot {
        self.spot(self.corners_of(coset, 0), coset)
    }

    #[inline(always)]
    pub fn corners_of(&self, coset: Coset, unsigned_split: usize) -> Classed {
        self.classes.of[self.corners.value(coset.twist, unsigned_split)]
    }

    #[inline(always)]
    pub fn spot(&self, corners: Classed, coset: Coset) -> Spot {
        let symmetry = corners.symmetry();
        let row = corners.class() * SLICES + self.cosets.slice_seen(coset, symmetry);
        Spot { index: row * FLIPS + self.cosets.flip_seen(coset, symmetry), symmetry }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::search::symmetry::Symmetries;

    #[test]
    fn the_tables_do_to_a_coset_what_turns_and_symmetries_do_to_its_cube() {
        let cosets = Cosets::get();
        for seed in 0..100 {
            let cube = Packed::random(seed);
            let coset = Coset::of(&cube);
            for (turn, effect) in Packed::turns().iter().enumerate() {
                assert_eq!(cosets.turned(coset, turn), Coset::of(&cube.then(effect)), "seed {seed}");
            }
            for (i, symmetry) in Symmetries::get().upright.iter().enumerate() {
                let Coset { flip, slice, .. } = Coset::of(&symmetry.show(&cube));
                assert_eq!(
                    (cosets.flip_seen(coset, i), cosets.slice_seen(coset, i)),
                    (flip.into(), slice.into())
                );
            }
        }
    }

    #[test]
    fn exactly_the_subgroups_turns_keep_a_cube_in_it() {
        let staying = Turns::ALL.iter().filter(|&turn| Coset::of(&Packed::turns()[turn]) == Coset::default());
        assert!(staying.eq(Turns::SUBGROUP.iter()));
    }
}
