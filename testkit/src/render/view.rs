//! How the cube is held, and the lens that turns points into pixels and pixels into rays.

use std::array;

use super::Shot;

/// In sticker widths from the cube's middle: x right, y up, z towards the camera.
pub type Vector = [f32; 3];

pub fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[derive(Clone, Copy, Debug)]
pub struct Rotation([Vector; 3]);

impl Rotation {
    /// Counterclockwise as seen from the tip of axis 0, 1 or 2.
    pub fn about(axis: usize, degrees: f32) -> Rotation {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let (i, j) = ((axis + 1) % 3, (axis + 2) % 3);
        let mut rows = [[0.0; 3]; 3];
        (rows[axis][axis], rows[i][i], rows[i][j], rows[j][i], rows[j][j]) = (1.0, cos, -sin, sin, cos);
        Rotation(rows)
    }

    pub fn apply(&self, v: Vector) -> Vector {
        [dot(self.0[0], v), dot(self.0[1], v), dot(self.0[2], v)]
    }

    pub fn inverse(&self) -> Rotation {
        Rotation(array::from_fn(|i| self.0.map(|row| row[i])))
    }

    pub fn then(&self, next: &Rotation) -> Rotation {
        let inverse = self.inverse();
        Rotation(next.0.map(|row| inverse.apply(row)))
    }
}

/// Where the cube is. The angles are in degrees, and apply in the order yaw, pitch, roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Positive brings face R into view.
    pub yaw: f32,
    /// Positive brings face U into view.
    pub pitch: f32,
    /// Positive turns the cube clockwise in the picture.
    pub roll: f32,
    /// The cube's middle, in shares of the picture's width and height.
    pub centre: [f32; 2],
    /// The width of a face seen square on, as a share of the picture's shorter side.
    pub width: f32,
    /// From the camera to the cube's middle, in cube widths. Above 1.
    pub distance: f32,
}

impl Default for Pose {
    /// Face F, upright and square on.
    fn default() -> Pose {
        Pose { yaw: 0.0, pitch: 0.0, roll: 0.0, centre: [0.5; 2], width: 0.5, distance: 5.0 }
    }
}

impl Pose {
    /// The corner of U, R and F, pointing at the camera.
    pub fn corner() -> Pose {
        Pose { yaw: 45.0, pitch: 35.0, ..Pose::default() }
    }
}

pub struct View {
    pub rotation: Rotation,
    /// The camera's place on the z axis.
    pub eye: f32,
    /// The cube's middle in the picture.
    pub centre: [f32; 2],
    /// A third of a face's width, in pixels.
    pub sticker: f32,
    focal: f32,
    middle: [f32; 2],
    /// Barrel distortion per square pixel from the picture's middle.
    bulge: f32,
}

impl View {
    pub fn new(shot: &Shot, barrel: f32) -> View {
        let (pose, [width, height]) = (shot.pose, shot.size.map(|side| side as f32));
        let (eye, sticker) = (pose.distance * 3.0, pose.width * width.min(height) / 3.0);
        View {
            rotation: Rotation::about(1, -pose.yaw)
                .then(&Rotation::about(0, pose.pitch))
                .then(&Rotation::about(2, -pose.roll)),
            eye,
            centre: [pose.centre[0] * width, pose.centre[1] * height],
            sticker,
            focal: sticker * (eye - 1.5),
            middle: [width / 2.0, height / 2.0],
            bulge: barrel * 4.0 / (width * width + height * height),
        }
    }

    /// The direction from the camera through a pixel.
    pub fn ray(&self, pixel: [f32; 2]) -> Vector {
        let (x, y) = (pixel[0] - self.middle[0], pixel[1] - self.middle[1]);
        let stretch = 1.0 + self.bulge * (x * x + y * y);
        let (x, y) = (self.middle[0] + x * stretch, self.middle[1] + y * stretch);
        [(x - self.centre[0]) / self.focal, (self.centre[1] - y) / self.focal, -1.0]
    }

    /// The pixel that shows a point which has been turned into the camera's axes.
    pub fn pixel(&self, [x, y, z]: Vector) -> [f32; 2] {
        let scale = self.focal / (self.eye - z);
        let (x, y) =
            (self.centre[0] + x * scale - self.middle[0], self.centre[1] - y * scale - self.middle[1]);
        // Newton's method undoes the stretch in `ray`.
        let bulge = self.bulge * (x * x + y * y);
        let shrink =
            (0..8).fold(1.0, |s: f32, _| s - (s + bulge * s.powi(3) - 1.0) / (1.0 + 3.0 * bulge * s * s));
        [self.middle[0] + x * shrink, self.middle[1] + y * shrink]
    }

    /// The pixel at a place right and down from the middle of face F, and `depth` behind it, in sticker widths.
    pub fn behind_front(&self, [right, down]: [f32; 2], depth: f32) -> [f32; 2] {
        self.pixel(self.rotation.apply([right, -down, 1.5 - depth]))
    }
}
