//! Table entries that tell, beside a cube's distance, which turns lead closer and which further.
//!
//! With them a search reads one entry for a node, rather than one for each of its 13 or so children,
//! most of which lead nowhere.

use std::array;
use std::sync::LazyLock;

use super::builder::{self, Crew, Pass};
use super::effort::Stopped;
use super::space::{Space, Window};
use super::symmetry::{SYMMETRIES, Symmetries};
use super::turns::{Turns, ones};

/// A byte for each axis, and the distance.
///
/// A cube and the three turns of one face are all one move apart, so they lie at two distances at
/// most. Of the face's four bits, three say which turns lead to the lower, and [`CLOSER`] whether
/// that is below the cube's own.
pub type Descent = [u8; 4];

const CLOSER: u8 = 8;

#[inline]
pub fn distance(descent: Descent) -> u8 {
    descent[3]
}

/// A descent for the subgroup's turns alone. Four faces then have only two bits to tell.
pub type Short = [u8; 3];

const HALF_TURN_BITS: u8 = 0b1010_1010;

pub fn shorten([up, right, front, distance]: Descent) -> Short {
    [up, right & HALF_TURN_BITS | (front & HALF_TURN_BITS) >> 1, distance]
}

/// What this says of turns outside the subgroup means nothing.
#[inline]
pub fn lengthen([up, sides, distance]: Short) -> Descent {
    [up, sides & HALF_TURN_BITS, sides << 1 & HALF_TURN_BITS, distance]
}

/// Fills a table with the descents of a space, each in the form that `store` gives it.
pub fn build<P: Send>(
    space: &Space,
    descents: &mut [P],
    store: impl Fn(Descent) -> P + Sync,
    crew: Crew,
) -> Result<(), Stopped> {
    let mut distances = vec![0; space.entries() + size_of::<Window>()];
    builder::distances(space, &mut distances, crew)?;
    let width = space.columns;
    crew.for_rows(Pass::Descents, descents, width, |row, descents, scratch| {
        scratch.resize(9 * width, 0);
        let (turned, faces) = scratch.split_at_mut(3 * width);
        let own = &distances[row * width..][..width];
        for (face, bits) in faces.chunks_mut(width).enumerate() {
            for (quarters, turned) in turned.chunks_mut(width).enumerate() {
                if !space.turns().contains(3 * face + quarters) {
                    turned.fill(u8::MAX);
                    continue;
                }
                let link = space.link(row, 3 * face + quarters);
                link.gather(distances[link.row * width..].first_chunk().expect("padded"), turned);
            }
            let [one, two, three] = array::from_fn(|i| &turned[i * width..][..width]);
            for ((((bits, &own), &one), &two), &three) in
                bits.iter_mut().zip(own).zip(one).zip(two).zip(three)
            {
                let lower = own.min(one).min(two).min(three);
                let at_lower =
                    u8::from(one == lower) | u8::from(two == lower) << 1 | u8::from(three == lower) << 2;
                *bits = at_lower | (u8::from(lower < own) * CLOSER);
            }
        }
        let face = |face: usize| &faces[face * width..][..width];
        let (u, r, f, d, l, b) = (face(0), face(1), face(2), face(3), face(4), face(5));
        let descents = &mut descents[..width];
        for i in 0..width {
            descents[i] = store([u[i] | d[i] << 4, r[i] | l[i] << 4, f[i] | b[i] << 4, own[i]]);
        }
    })
}

/// Reads descents, undoing the symmetry under which they were looked up.
///
/// Indexed by symmetry, moves to spare (none or one), axis, and the axis's byte.
pub struct Reader(Box<[[[[Turns; 256]; 3]; 2]; SYMMETRIES]>);

impl Reader {
    pub fn get() -> &'static Reader {
        static READER: LazyLock<Reader> = LazyLock::new(|| {
            let mut table = Box::new([[[[Turns::NONE; 256]; 3]; 2]; SYMMETRIES]);
            for (symmetry, by_spare) in Symmetries::get().upright.iter().zip(table.iter_mut()) {
                for (spare, axis) in (0..2).flat_map(|spare| (0..3).map(move |axis| (spare, axis))) {
                    let [near, far] = [axis, axis + 3].map(|face| -> [Turns; 16] {
                        array::from_fn(|bits| {
                            let turns = ones(good_turns(bits as u8, spare).into());
                            turns.fold(Turns::NONE, |all, i| {
                                all | Turns::only(symmetry.original(3 * face + i))
                            })
                        })
                    });
                    by_spare[spare][axis] = array::from_fn(|byte| near[byte % 16] | far[byte / 16]);
                }
            }
            Reader(table)
        });
        &READER
    }

    /// The turns after which the goal can still be reached within `to_go` moves, that turn included.
    #[inline]
    pub fn turns(&self, descent: Descent, symmetry: usize, to_go: usize) -> Turns {
        let spare = to_go as isize - isize::from(distance(descent));
        let [a, b, c] = &self.0[symmetry % SYMMETRIES][spare as usize % 2];
        let signed = a[usize::from(descent[0])] | b[usize::from(descent[1])] | c[usize::from(descent[2])];
        signed.when(spare >= 0) | Turns::ALL.when(spare >= 2)
    }
}

fn good_turns(bits: u8, spare: usize) -> u8 {
    match (bits & CLOSER != 0, spare) {
        (false, 0) => 0,
        (true, 1) => 7,
        _ => bits & 7,
    }
}
