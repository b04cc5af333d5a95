//! Where each sticker sits in space, and where a move takes it.
//!
//! Axes: x to the holder's right, y up, z towards the holder. Stickers are numbered 0 to 53, face
//! by face in the order U R F D L B, row by row as in the net.

use std::array;
use std::sync::LazyLock;

use super::{Face, Layers, Move};

pub type Vec3 = [i8; 3];

/// A face's outward normal and the directions in which its columns and rows count up.
#[derive(Clone, Copy, Debug)]
pub struct Axes {
    pub normal: Vec3,
    pub right: Vec3,
    pub down: Vec3,
}

#[inline]
pub const fn axes(face: Face) -> Axes {
    let (normal, right, down) = match face {
        Face::U => ([0, 1, 0], [1, 0, 0], [0, 0, 1]),
        Face::R => ([1, 0, 0], [0, 0, -1], [0, -1, 0]),
        Face::F => ([0, 0, 1], [1, 0, 0], [0, -1, 0]),
        Face::D => ([0, -1, 0], [1, 0, 0], [0, 0, -1]),
        Face::L => ([-1, 0, 0], [0, 0, 1], [0, -1, 0]),
        Face::B => ([0, 0, -1], [-1, 0, 0], [0, -1, 0]),
    };
    Axes { normal, right, down }
}

#[inline]
pub fn dot(a: Vec3, b: Vec3) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// `v` after a quarter turn that looks clockwise from the tip of `axis`.
fn clockwise(v: Vec3, axis: Vec3) -> Vec3 {
    array::from_fn(|k| {
        let (i, j) = ((k + 1) % 3, (k + 2) % 3);
        axis[k] * dot(axis, v) - (axis[i] * v[j] - axis[j] * v[i])
    })
}

/// A sticker's piece, with coordinates from -1 to 1, and the way that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub cubie: Vec3,
    pub normal: Vec3,
}

impl Place {
    pub fn of(sticker: usize) -> Place {
        let Axes { normal, right, down } = axes(Face::of_sticker(sticker));
        let (row, column) = ((sticker % 9 / 3) as i8 - 1, (sticker % 3) as i8 - 1);
        Place { cubie: array::from_fn(|k| normal[k] + column * right[k] + row * down[k]), normal }
    }

    pub fn sticker(self) -> usize {
        let face = Face::ALL.into_iter().find(|&face| axes(face).normal == self.normal);
        let face = face.expect("a place faces along an axis");
        let Axes { right, down, .. } = axes(face);
        face as usize * 9 + (3 * (dot(self.cubie, down) + 1) + dot(self.cubie, right) + 1) as usize
    }

    /// Whether `turn` carries this place along.
    pub fn moves_with(self, turn: Move) -> bool {
        let height = dot(self.cubie, axes(turn.face()).normal);
        match turn.layers() {
            Layers::Outer => height == 1,
            Layers::Wide => height >= 0,
            Layers::Slice => height == 0,
            Layers::Whole => true,
        }
    }
}

/// For each sticker, the place where `turn` leaves it.
pub fn destinations(turn: Move) -> &'static [u8; 54] {
    static TABLE: LazyLock<Vec<[u8; 54]>> = LazyLock::new(|| {
        let landing = |turn: Move, sticker: usize| {
            let (mut place, axis) = (Place::of(sticker), axes(turn.face()).normal);
            if place.moves_with(turn) {
                for _ in 0..turn.quarters() {
                    place =
                        Place { cubie: clockwise(place.cubie, axis), normal: clockwise(place.normal, axis) };
                }
            }
            place.sticker() as u8
        };
        let mut table = vec![[0; 54]; Move::INDEX_LIMIT];
        for turn in Move::all() {
            table[turn.index()] = array::from_fn(|sticker| landing(turn, sticker));
        }
        table
    });
    &TABLE[turn.index()]
}

/// The sticker that a mirror between the left and right faces shows in place of this one.
pub fn mirror_twin(sticker: usize) -> usize {
    let reflect = |[x, y, z]: Vec3| [-x, y, z];
    let place = Place::of(sticker);
    Place { cubie: reflect(place.cubie), normal: reflect(place.normal) }.sticker()
}

/// The face beyond one side of `face` in the net. Sides count clockwise: top, right, bottom, left.
pub fn neighbour(face: Face, side: usize) -> Face {
    let Axes { right, down, .. } = axes(face);
    let normal = [down.map(|k| -k), right, down, right.map(|k| -k)][side % 4];
    Face::of_sticker(Place { cubie: normal, normal }.sticker())
}
