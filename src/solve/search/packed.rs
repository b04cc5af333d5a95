//! A cube in 32 bytes, laid out so that a turn is one byte shuffle.

use std::array;
use std::sync::LazyLock;

use super::lanes::{Lanes, with_lanes};
use super::turns::{self, Path, TURNS};
use crate::cube::Pieces;

/// Where the corners start. The edges are in the first half.
pub const CORNERS: usize = 16;

/// One byte for each slot: the piece in the low four bits, and its flip or twist above them.
/// Spare bytes hold their own number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Packed(pub [u8; 32]);

impl Packed {
    pub const SOLVED: Packed = {
        let mut bytes = [0; 32];
        let mut slot = 0;
        while slot < 32 {
            bytes[slot] = slot as u8 % 16;
            slot += 1;
        }
        Packed(bytes)
    };

    pub fn new(pieces: &Pieces) -> Packed {
        let mut packed = Packed::SOLVED;
        for slot in 0..12 {
            packed.0[slot] = pieces.edges[slot] | pieces.flips[slot] << 4;
        }
        for slot in 0..8 {
            packed.0[CORNERS + slot] = pieces.corners[slot] | pieces.twists[slot] << 4;
        }
        packed
    }

    /// What each turn does to the solved cube.
    #[inline]
    pub fn turns() -> &'static [Packed; TURNS] {
        static ALL: LazyLock<[Packed; TURNS]> =
            LazyLock::new(|| array::from_fn(|turn| Packed::new(Pieces::of_turn(turns::to_move(turn)))));
        &ALL
    }

    #[must_use]
    pub fn then(&self, next: &Packed) -> Packed {
        with_lanes!(lanes => lanes.product(self, next))
    }

    #[must_use]
    #[inline(always)]
    pub fn after(&self, lanes: impl Lanes, path: Path) -> Packed {
        let (turns, mut tail) = (Packed::turns(), Packed::SOLVED);
        for turn in path.latest_first() {
            tail = lanes.product(&turns[turn], &tail);
        }
        lanes.product(self, &tail)
    }

    /// Whether nothing is flipped or twisted, and the middle layer's edges are in it.
    #[inline(always)]
    pub fn is_in_subgroup(&self, lanes: impl Lanes) -> bool {
        lanes.plane(self, 4) | lanes.plane(self, 5) | lanes.plane(self, 3) & 0xff == 0
    }

    #[must_use]
    pub fn inverse(&self) -> Packed {
        let mut inverse = Packed::SOLVED;
        for (start, slots, ways) in [(0, 12, 2), (CORNERS, 8, 3)] {
            for slot in 0..slots {
                let byte = self.0[start + slot];
                inverse.0[start + usize::from(byte & 15)] = slot as u8 | ((ways - (byte >> 4)) % ways) << 4;
            }
        }
        inverse
    }

    /// The same places with nothing flipped or twisted.
    #[must_use]
    pub fn places_only(&self) -> Packed {
        Packed(self.0.map(|byte| byte & 15))
    }

    /// The same flips and twists, slot by slot, with every piece at home.
    #[must_use]
    pub fn orientations_only(&self) -> Packed {
        Packed(array::from_fn(|slot| self.0[slot] & !15 | Packed::SOLVED.0[slot]))
    }

    /// The order of the corners, below 8!.
    #[inline(always)]
    pub fn corner_order(&self) -> usize {
        self.rank_of_eight(CORNERS)
    }

    /// The order of the top and bottom edges, below 8!, for a cube in the subgroup.
    #[inline(always)]
    pub fn edge_order(&self) -> usize {
        self.rank_of_eight(0)
    }

    /// The order of the middle layer's edges, below 4!, for a cube in the subgroup.
    #[inline(always)]
    pub fn slice_order(&self) -> usize {
        RANKS[self.four_at(8)].among_four.into()
    }

    #[inline(always)]
    fn rank_of_eight(&self, start: usize) -> usize {
        usize::from(RANKS[self.four_at(start)].opening)
            + usize::from(RANKS[self.four_at(start + 4)].among_four)
    }

    /// Four pieces' numbers as octal digits, the first lowest.
    #[inline(always)]
    fn four_at(&self, start: usize) -> usize {
        let bytes = u32::from_le_bytes(array::from_fn(|i| self.0[start + i])) & 0x0707_0707;
        let pairs = (bytes | bytes >> 5) & 0x003f_003f;
        (pairs | pairs >> 10) as usize & 0o7777
    }
}

/// What four pieces add to the dictionary rank of eight, so that ranking takes two reads and no loop.
#[derive(Clone, Copy)]
struct Rank {
    /// As the first four.
    opening: u16,
    /// As the last four.
    among_four: u8,
}

static RANKS: [Rank; 4096] = {
    let mut ranks = [Rank { opening: 0, among_four: 0 }; 4096];
    let mut four = 0;
    while four < 4096 {
        let all: u32 = 1 << (four & 7) | 1 << (four >> 3 & 7) | 1 << (four >> 6 & 7) | 1 << (four >> 9);
        let (mut used, mut opening, mut among_four, mut i) = (0, 0, 0, 0);
        while i < 4 {
            let piece: u32 = 1 << (four >> (3 * i) & 7);
            let unused_below = (piece - 1) & !used;
            opening = opening * (8 - i) + unused_below.count_ones();
            among_four = among_four * (4 - i) + (unused_below & all).count_ones();
            used |= piece;
            i += 1;
        }
        ranks[four] = Rank { opening: (opening * 24) as u16, among_four: among_four as u8 };
        four += 1;
    }
    ranks
};

#[cfg(test)]
impl Packed {
    pub fn random(seed: u64) -> Packed {
        Packed::new(crate::cube::Cube::random(seed).pieces())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Cube;

    #[test]
    fn products_and_inverses_match_those_of_pieces() {
        for seed in 0..200 {
            let (a, b) = (*Cube::random(seed).pieces(), *Cube::random(seed + 1000).pieces());
            assert_eq!(Packed::new(&a).then(&Packed::new(&b)), Packed::new(&a.then(&b)), "seed {seed}");
            assert_eq!(Packed::new(&a).inverse(), Packed::new(&a.inverse()), "seed {seed}");
        }
    }

    #[test]
    fn an_order_is_its_place_in_the_dictionary() {
        for seed in 0..500 {
            let corners = Cube::random(seed).pieces().corners;
            let smaller_later = |i: usize| corners[i..].iter().filter(|&&later| later < corners[i]).count();
            let rank = (0..8).fold(0, |rank, i| rank * (8 - i) + smaller_later(i));
            assert_eq!(Packed::random(seed).corner_order(), rank, "seed {seed}");
        }
    }
}
