//! The 16 symmetries that keep the up-down axis, and the three views that bring each axis upright.
//!
//! Cubes that differ by a symmetry are equally far from solved, so a table need hold only one of them.

use std::array;
use std::sync::LazyLock;

use super::lanes::{Lanes, with_lanes};
use super::packed::{CORNERS, Packed};
use super::turns::{TURNS, TurnIndex};
use crate::cube::{CORNER_STICKERS, EDGE_STICKERS, Face, Grip, geometry};

pub const SYMMETRIES: usize = 16;

/// The symmetries numbered below this keep the front-back axis too. This one is a quarter turn.
pub const KEEPING_FRONT: usize = 8;

/// A rotation of the whole cube, perhaps with a mirror.
pub struct Symmetry {
    there: Packed,
    back: Packed,
    mirrored: bool,
    /// What each turn becomes.
    pub turns: [u8; TURNS],
}

impl Symmetry {
    fn new(top: Face, front: Face, mirrored: bool) -> Symmetry {
        let grip = Grip::with(top, front).expect("neighbouring faces");
        let destination = |sticker: usize| {
            let turned = usize::from(grip.destinations()[sticker]);
            if mirrored { geometry::mirror_twin(turned) } else { turned }
        };
        let mut there = Packed::SOLVED;
        carry(&EDGE_STICKERS, destination, &mut there.0[..CORNERS]);
        carry(&CORNER_STICKERS, destination, &mut there.0[CORNERS..]);
        let mut symmetry = Symmetry { there, back: there.inverse(), mirrored, turns: [0; TURNS] };
        symmetry.turns = Packed::turns().map(|turn| {
            let seen = symmetry.show(&turn);
            Packed::turns().iter().position(|other| *other == seen).expect("a turn stays a turn") as u8
        });
        symmetry
    }

    /// The cube that results if every turn of its scramble is carried over by this symmetry.
    pub fn show(&self, cube: &Packed) -> Packed {
        let mut seen = with_lanes!(lanes => self.show_rotated(lanes, cube));
        if self.mirrored {
            // A mirror swaps the twists 1 and 2. These symmetries add no twist of their own.
            for byte in &mut seen.0[CORNERS..] {
                *byte = *byte & 15 | (*byte & 16) << 1 | (*byte & 32) >> 1;
            }
        }
        seen
    }

    /// [`Symmetry::show`] where there is no mirror.
    #[inline(always)]
    pub fn show_rotated(&self, lanes: impl Lanes, cube: &Packed) -> Packed {
        lanes.product(&lanes.product(&self.back, cube), &self.there)
    }

    /// The turn that this symmetry shows as `seen`.
    pub fn original(&self, seen: TurnIndex) -> TurnIndex {
        self.turns.iter().position(|&turn| usize::from(turn) == seen).expect("a symmetry is one to one")
    }
}

/// Records where each piece's first sticker lands.
fn carry<const N: usize>(slots: &[[usize; N]], destination: impl Fn(usize) -> usize, bytes: &mut [u8]) {
    for (piece, stickers) in slots.iter().enumerate() {
        let landing = destination(stickers[0]);
        let at = slots.as_flattened().iter().position(|&sticker| sticker == landing);
        let at = at.expect("corners land on corners and edges on edges");
        bytes[at / N] = (piece | (at % N) << 4) as u8;
    }
}

pub struct Symmetries {
    pub upright: [Symmetry; SYMMETRIES],
    /// For each axis, a rotation that makes it the up-down axis.
    pub views: [Symmetry; 3],
    /// `product[a][b]` shows what `b` shows of what `a` shows.
    pub product: [[u8; SYMMETRIES]; SYMMETRIES],
    /// `between[a][b]` takes what `a` shows to what `b` shows.
    pub between: [[u8; SYMMETRIES]; SYMMETRIES],
}

impl Symmetries {
    pub fn get() -> &'static Symmetries {
        static ALL: LazyLock<Symmetries> = LazyLock::new(Symmetries::new);
        &ALL
    }

    fn new() -> Symmetries {
        use Face::{B, D, F, L, R, U};
        let upright: [Symmetry; SYMMETRIES] =
            array::from_fn(|i| Symmetry::new([U, D][i / 2 % 2], [F, B, R, L][i / 4], i % 2 == 1));
        let find = |fits: &dyn Fn(usize) -> bool| (0..SYMMETRIES).find(|&i| fits(i)).expect("a group") as u8;
        let product: [[u8; SYMMETRIES]; SYMMETRIES] = array::from_fn(|a| {
            array::from_fn(|b| {
                let turns = upright[a].turns.map(|turn| upright[b].turns[usize::from(turn)]);
                find(&|both| upright[both].turns == turns)
            })
        });
        let between = array::from_fn(|a| array::from_fn(|b| find(&|step| product[a][step] == b as u8)));
        let views = [(U, F), (R, U), (F, R)].map(|(top, front)| Symmetry::new(top, front, false));
        Symmetries { upright, views, product, between }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::search::turns::{Path, Turns};

    #[test]
    fn a_symmetry_of_a_scramble_is_the_scramble_of_the_symmetric_turns() {
        let mut rng = fastrand::Rng::with_seed(1);
        let all = Symmetries::get();
        for symmetry in all.upright.iter().chain(&all.views) {
            let turns: [TurnIndex; 20] = array::from_fn(|_| rng.usize(..TURNS));
            let cube = |turns: [TurnIndex; 20]| {
                Packed::SOLVED.after(
                    crate::solve::search::lanes::Portable,
                    turns.into_iter().fold(Path::EMPTY, Path::then),
                )
            };
            assert_eq!(symmetry.show(&cube(turns)), cube(turns.map(|turn| symmetry.turns[turn].into())));
        }
    }

    #[test]
    fn each_view_brings_its_axis_upright() {
        for (axis, view) in Symmetries::get().views.iter().enumerate() {
            for turn in 0..TURNS {
                assert_eq!(Turns::only(view.turns[turn].into()).out_of_view(axis), Turns::only(turn));
            }
            assert_eq!(Turns::of_axis(0).out_of_view(axis), Turns::of_axis(axis));
        }
    }
}
