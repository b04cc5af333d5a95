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

/// A table of a few milliseconds, made on this thread.
pub fn at_once<P: Clone + Default + Send>(space: &Space, store: impl Fn(Descent) -> P + Sync) -> Vec<P> {
    let mut descents = vec![P::default(); space.entries()];
    Crew::at_once(|crew| build(space, &mut descents, store, crew));
    descents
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
/// Indexed by symmetry, axis, and a bit for each of the axis's six turns.
pub struct Reader([[[Turns; 64]; 3]; SYMMETRIES]);

impl Reader {
    pub fn get() -> &'static Reader {
        static READER: LazyLock<Reader> = LazyLock::new(|| {
            Reader(Symmetries::get().upright.each_ref().map(|symmetry| {
                array::from_fn(|axis| {
                    let own: [_; 6] =
                        array::from_fn(|bit| symmetry.original(3 * axis + bit / 3 * 9 + bit % 3));
                    array::from_fn(|bits| {
                        ones(bits as u64).fold(Turns::NONE, |all, bit| all | Turns::only(own[bit]))
                    })
                })
            }))
        });
        &READER
    }

    /// The turns after which the goal can still be reached within `to_go` moves, that turn included.
    #[inline(always)]
    pub fn turns(&self, descent: Descent, symmetry: usize, to_go: usize) -> Turns {
        let spare = to_go as isize - isize::from(distance(descent));
        let faces = u32::from_le_bytes(descent);
        // All three turns of each face whose lower distance is below the cube's own.
        let closer = (faces >> 3 & 0x11_1111) * 7;
        let good = if spare == 0 { faces & closer } else { faces | closer };
        let [x, y, z, _] = (good & 0x07_0707 | good >> 1 & 0x38_3838).to_le_bytes().map(usize::from);
        let [a, b, c] = &self.0[symmetry % SYMMETRIES];
        (a[x % 64] | b[y % 64] | c[z % 64]).when(spare >= 0) | Turns::ALL.when(spare >= 2)
    }
}
