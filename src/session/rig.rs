//! The geometry that every picture of a move needs. A piece is one long, and the axes are those of
//! `cube::geometry`.
//!
//! The cube is seen from above and to the right of its front. Every layer crosses two of the three faces in view,
//! so one kind of arrow serves every move.

use std::array;
use std::f32::consts::FRAC_PI_2;

use crate::cube::{Face, Grip, Layers, Move, geometry};

pub type Vector = [f32; 3];
pub type Point = [f32; 2];

/// The faces that a picture of the cube shows.
pub const DRAWN: [Face; 3] = [Face::U, Face::F, Face::R];

/// The first of these regrips that brings most of the stickers into a picture.
pub fn showing(stickers: &[usize], regrips: impl Iterator<Item = Grip>) -> Grip {
    let hidden = |grip: &Grip| {
        stickers.iter().filter(|&&sticker| !DRAWN.contains(&grip.place_of(Face::of_sticker(sticker)))).count()
    };
    regrips.min_by_key(hidden).unwrap_or_default()
}

pub fn vector(whole: geometry::Vec3) -> Vector {
    whole.map(f32::from)
}

pub fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn sum<const N: usize>(terms: [(f32, Vector); N]) -> Vector {
    array::from_fn(|k| terms.iter().map(|(weight, vector)| weight * vector[k]).sum())
}

/// `v` turned by an angle that looks clockwise from the tip of `axis`.
pub fn rotated(v: Vector, axis: Vector, angle: f32) -> Vector {
    let cross = array::from_fn(|k| axis[(k + 1) % 3] * v[(k + 2) % 3] - axis[(k + 2) % 3] * v[(k + 1) % 3]);
    let (sin, cos) = angle.sin_cos();
    sum([(cos, v), (-sin, cross), ((1.0 - cos) * dot(axis, v), axis)])
}

/// In radians, clockwise as seen from the move's face.
pub fn angle(turn: Move) -> f32 {
    FRAC_PI_2 * [1.0, 2.0, -1.0][usize::from(turn.quarters()) - 1]
}

/// Those of the first and the last layer that turn, from -1 to 1 along the normal of the move's face.
pub fn turning_heights(turn: Move) -> [i8; 2] {
    match turn.layers() {
        Layers::Outer => [1, 1],
        Layers::Wide => [0, 1],
        Layers::Slice => [0, 0],
        Layers::Whole => [-1, 1],
    }
}

/// An arrow has a head for each quarter turn.
pub fn heads(turn: Move) -> usize {
    if turn.quarters() == 2 { 2 } else { 1 }
}

/// Across the two visible faces that the layers cross, or for a regrip around the whole cube.
pub fn arrow_path(turn: Move) -> Vec<Vector> {
    let axis = vector(geometry::axes(turn.face()).normal);
    let [mut from, mut to] =
        [1, 2].map(|step| vector(geometry::axes(Face::ALL[(turn.face().axis() + step) % 3]).normal));
    if (dot(rotated(from, axis, FRAC_PI_2), to) > 0.0) == (turn.quarters() == 3) {
        (from, to) = (to, from);
    }
    let [low, high] = turning_heights(turn).map(f32::from);
    let at = |out: f32, along: f32| sum([((low + high) / 2.0, axis), (out, from), (along, to)]);
    let arc = |centre: f32, radius: f32, overshoot: f32| {
        (0..=20u8).map(move |step| {
            let (sin, cos) = ((FRAC_PI_2 + 2.0 * overshoot) * f32::from(step) / 20.0 - overshoot).sin_cos();
            at(centre + radius * cos, centre + radius * sin)
        })
    };
    match turn.layers() {
        Layers::Whole => arc(0.0, 2.3, 0.5).collect(),
        _ => [at(1.54, -0.6)].into_iter().chain(arc(1.3, 0.24, 0.0)).chain([at(-0.7, 1.54)]).collect(),
    }
}

/// A face in a picture, in perspective.
pub struct FaceGrid {
    pub corners: [Point; 4],
    /// How the scale shrinks along the face's two directions.
    depth: Point,
}

impl FaceGrid {
    /// `None` unless the corners are those of a square seen from somewhere.
    pub fn new(corners: [Point; 4]) -> Option<FaceGrid> {
        let [a, b, c, d] = corners;
        let cross = |u: Point, v: Point| u[0] * v[1] - u[1] * v[0];
        let [skew, side, base] =
            [|a: f32, b: f32, c: f32, d: f32| a - b + c - d, |_, b, c, _| b - c, |_, _, c, d| d - c]
                .map(|part| [0, 1].map(|k| part(a[k], b[k], c[k], d[k])));
        let depth = [cross(skew, base), cross(side, skew)].map(|area| area / cross(side, base));
        [depth[0], depth[1], depth[0] + depth[1]]
            .iter()
            .all(|depth| (-0.8..4.0).contains(depth))
            .then_some(FaceGrid { corners, depth })
    }

    /// Where a point of the grid lies, which runs from 0 to 3.
    pub fn at(&self, point: Point) -> Point {
        let ([u, v], [a, b, _, d]) = (point.map(|k| k / 3.0), self.corners);
        let weights = [1.0 - u - v, u * (1.0 + self.depth[0]), v * (1.0 + self.depth[1])];
        [0, 1].map(|k| {
            (weights[0] * a[k] + weights[1] * b[k] + weights[2] * d[k]) / weights.iter().sum::<f32>()
        })
    }
}
