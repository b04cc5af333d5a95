//! Where the cube is in a frame, and how it lies.
//!
//! The camera's axes are x to the right, y up and z towards it, in sticker widths from the cube's middle.

use std::array;
use std::f32::consts::FRAC_PI_2;

use crate::cube::{Face, Move, geometry};
use crate::vision::colour::matrix::{dot, mix};
use crate::vision::detect::homography::{Homography, Point};

pub type Vector = [f32; 3];

/// Half the cube's width.
pub const HALF: f32 = 1.5;

/// From the camera to the cube. The perspective is mild, so one distance does for all. Guessed: 27 cm.
pub const DISTANCE: f32 = 14.0;

/// How much larger a face that is square on looks than the cube's middle would. Derived.
pub const NEARER: f32 = DISTANCE / (DISTANCE - HALF);

/// How far a hand moves the cube in a thirtieth of a second: in stickers, in radians, and as a share of its
/// size. Tuned on the recordings.
const USUAL_SHIFT: f32 = 0.18;
const USUAL_ROTATION: f32 = 0.13;
const USUAL_GROWTH: f32 = 0.035;

/// How rare larger movements are: the power of a Student's t distribution. Tuned on the recordings.
const JERK_RARITY: f32 = 0.72;

/// The cube's own x, y and z axes, in the camera's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rotation(pub [Vector; 3]);

impl Rotation {
    pub const NONE: Rotation = Rotation([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);

    /// One of the cube's directions, as the camera has it.
    #[inline(always)]
    pub fn of(&self, [x, y, z]: geometry::Vec3) -> Vector {
        let [a, b, c] = &self.0;
        let part = |k: usize| f32::from(x) * a[k] + f32::from(y) * b[k] + f32::from(z) * c[k];
        [part(0), part(1), part(2)]
    }

    pub fn normal(&self, face: Face) -> Vector {
        self.of(geometry::axes(face).normal)
    }

    /// Turned on, counterclockwise as seen from the tip of `axis`.
    #[must_use]
    pub fn turned(&self, axis: Vector, angle: f32) -> Rotation {
        let (sin, cos) = angle.sin_cos();
        let [a, b, c] = self.0;
        Rotation([turned(a, axis, sin, cos), turned(b, axis, sin, cos), turned(c, axis, sin, cos)])
    }

    /// The square of the angle to `other`, where that is small.
    fn squared_angle_to(&self, other: &Rotation) -> f32 {
        (3.0 - (0..3).map(|k| dot(&self.0[k], &other.0[k])).sum::<f32>()).max(0.0)
    }

    /// Rid of the rounding that builds up over a film.
    fn squared_up(&self) -> Rotation {
        let unit = |v: Vector| v.map(|part| part / dot(&v, &v).sqrt());
        let (x, z) = (unit(self.0[0]), unit(cross(self.0[0], self.0[1])));
        Rotation([x, cross(z, x), z])
    }
}

#[inline(always)]
fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

#[inline(always)]
fn turned(v: Vector, axis: Vector, sin: f32, cos: f32) -> Vector {
    let (across, along) = (cross(axis, v), dot(&axis, &v) * (1.0 - cos));
    let part = |k: usize| v[k] * cos + across[k] * sin + axis[k] * along;
    [part(0), part(1), part(2)]
}

/// A layer that is out of line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Twist {
    pub face: Face,
    /// Clockwise, in radians.
    pub angle: f32,
}

impl Twist {
    /// The quarter turn that it is on its way to.
    pub fn turn(self) -> Move {
        Move::turn(self.face, if self.angle > 0.0 { 1 } else { 3 })
    }

    /// The same layer, counted from where that turn would leave it.
    pub fn after_turn(self) -> Twist {
        Twist { angle: self.angle - FRAC_PI_2.copysign(self.angle), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub rotation: Rotation,
    /// The cube's middle, in the frame's pixels.
    pub centre: Point,
    /// A sticker's width in pixels, at the distance of the cube's middle.
    pub size: f32,
    pub twist: Option<Twist>,
}

impl Pose {
    /// The poses in which face F would look like this grid: leaning one way, leaning the other, and square on.
    pub fn showing(grid: &Homography) -> [Pose; 3] {
        let [[a, b], [c, d]] = grid.steps();
        let (x, y) = ([a, -b], [-c, d]);
        let (xx, yy, xy) = (dot(&x, &x), dot(&y, &y), dot(&x, &y));
        let squared_width = (xx + yy) / 2.0 + ((xx - yy) / 2.0).hypot(xy);
        let depth = |squared: f32| (squared_width - squared).max(0.0).sqrt();
        let leaning = |way: f32| {
            let depths = [way * depth(xx), -way * depth(yy).copysign(xy)];
            let rotation = Rotation([[x[0], x[1], depths[0]], [y[0], y[1], depths[1]], [0.0; 3]]);
            (rotation.squared_up(), squared_width.sqrt())
        };
        let upright = Rotation::NONE.turned([0.0, 0.0, 1.0], (x[1] - y[0]).atan2(x[0] + y[1]));
        [leaning(1.0), leaning(-1.0), (upright, grid.sticker())].map(|(rotation, width)| {
            let pose = Pose { rotation, centre: grid.centre(), size: width / NEARER, twist: None };
            let [right, up, _] = rotation.normal(Face::F);
            pose.shifted([-HALF * NEARER * right, -HALF * NEARER * up])
        })
    }

    /// The pixel that shows a point.
    pub fn pixel(&self, [x, y, z]: Vector) -> Point {
        let scale = self.size * DISTANCE / (DISTANCE - z);
        [self.centre[0] + x * scale, self.centre[1] - y * scale]
    }

    /// The pixels of a face's corners, clockwise from the first sticker's.
    pub fn corners(&self, face: Face) -> [Point; 4] {
        let geometry::Axes { normal, right, down } = geometry::axes(face);
        [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(|[across, along]| {
            let corner = array::from_fn(|k| normal[k] + across * right[k] + along * down[k]);
            self.pixel(self.rotation.of(corner).map(|part| HALF * part))
        })
    }

    /// How large a face looks beside one that is square on. Negative if it is turned away.
    pub fn exposure(&self, face: Face) -> f32 {
        exposure(self.rotation.normal(face))
    }

    /// Moved right and up by so many stickers.
    #[must_use]
    pub fn shifted(&self, [right, up]: Point) -> Pose {
        Pose { centre: [self.centre[0] + right * self.size, self.centre[1] - up * self.size], ..*self }
    }

    /// Turned about its nearest point, so that the face in front stays where it is.
    #[must_use]
    pub fn tilted(&self, axis: Vector, angle: f32) -> Pose {
        let lever = HALF * NEARER * angle;
        Pose {
            rotation: self.rotation.turned(axis, angle),
            ..self.shifted([-lever * axis[1], lever * axis[0]])
        }
    }

    /// Where it would be after the same movement again.
    #[must_use]
    pub fn moved_on_from(&self, before: &Pose) -> Pose {
        let (now, then) = (self.rotation.0, before.rotation.0);
        let again = |v: Vector| mix(&then.map(|axis| dot(&axis, &v)), &now);
        let centre = [0, 1].map(|k| 2.0 * self.centre[k] - before.centre[k]);
        Pose { rotation: Rotation(now.map(again)), centre, ..*self }
    }

    /// With this layer turned on clockwise.
    #[must_use]
    pub fn twisted(&self, face: Face, angle: f32) -> Pose {
        Pose { twist: Some(Twist { face, angle: self.twist_of(face) + angle }), ..*self }
    }

    /// With the same twist, made by turning the other two layers the other way.
    #[must_use]
    pub fn twisted_by_the_rest(&self, face: Face, angle: f32) -> Pose {
        Pose {
            rotation: self.rotation.turned(self.rotation.normal(face), angle),
            ..self.twisted(face, angle)
        }
    }

    #[inline]
    pub fn twist_of(&self, face: Face) -> f32 {
        self.twist.filter(|twist| twist.face == face).map_or(0.0, |twist| twist.angle)
    }

    /// How far any layer is out of line.
    pub fn twist_size(&self) -> f32 {
        self.twist.map_or(0.0, |twist| twist.angle.abs())
    }

    #[must_use]
    pub fn squared_up(&self) -> Pose {
        Pose { rotation: self.rotation.squared_up(), ..*self }
    }

    /// What it costs, in nats, for the cube to get to `next` in so many thirtieths of a second.
    #[inline]
    pub fn cost_of_moving_to(&self, next: &Pose, ticks: f32) -> f32 {
        let shift = |k: usize| (next.centre[k] - self.centre[k]) / (self.size * USUAL_SHIFT);
        let (right, down) = (shift(0), shift(1));
        let growth = (next.size / self.size - 1.0) / USUAL_GROWTH;
        let rotation = self.rotation.squared_angle_to(&next.rotation) / (USUAL_ROTATION * USUAL_ROTATION);
        let rarity = |squared: f32| 1.0 + squared / ticks;
        JERK_RARITY * (rarity(right * right + down * down) * rarity(rotation) * rarity(growth * growth)).ln()
    }

    /// The radians by which it rolls about the line of sight to get to `next`, where those are few.
    pub fn roll_to(&self, next: &Pose) -> f32 {
        (0..3).map(|k| cross(self.rotation.0[k], next.rotation.0[k])[2]).sum::<f32>().abs() / 2.0
    }

    /// The radians that layers would have to turn to get to `next`.
    pub fn twisting_to(&self, next: &Pose) -> f32 {
        match (self.twist, next.twist) {
            (Some(from), Some(to)) if from.face == to.face => (to.angle - from.angle).abs(),
            _ => self.twist_size() + next.twist_size(),
        }
    }
}

/// How large a face with this normal looks beside one that is square on.
#[inline(always)]
pub fn exposure(normal: Vector) -> f32 {
    let nearness = (DISTANCE - HALF) / (DISTANCE - HALF * normal[2]);
    (DISTANCE * normal[2] - HALF) / (DISTANCE - HALF) * nearness * nearness * nearness
}
