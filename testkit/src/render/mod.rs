//! Synthetic pictures of cubes, for tests, samples and training the detector.
//!
//! A [`Setting`] holds what stays the same through a scan: the cube's make, the room, the camera.
//! A [`Shot`] holds what changes from picture to picture. The same pair always gives the same picture.

mod backdrop;
mod canvas;
mod hand;
mod make;
mod sensor;
mod setting;
mod solid;
mod view;
mod window;

use image::{RgbImage, imageops};

pub use backdrop::{Backdrop, Pattern};
pub use hand::Finger;
pub use make::{Body, Make};
pub use sensor::Sensor;
pub use setting::{Difficulty, Light, Setting};
pub use view::Pose;
pub use window::Window;

use cubesight::internals::cube::{Face, Move, Painted};
use solid::Solid;
use view::View;

/// One moment in front of the camera.
#[derive(Clone, Debug)]
pub struct Shot {
    pub cube: Painted,
    /// Stickers along an edge. Cubes of other sizes borrow their colours from `cube`.
    pub layers: u8,
    pub pose: Pose,
    /// A move under way, and the share of it that is done.
    pub turning: Option<(Move, f32)>,
    /// The picture's width and height.
    pub size: [u32; 2],
    /// Fingers over the front face, besides those with which the setting's hand holds the cube.
    pub fingers: Vec<Finger>,
    /// This picture's gain in linear light.
    pub exposure: f32,
    /// This picture's gains for red, green and blue in linear light.
    pub white_balance: [f32; 3],
    pub mirrored: bool,
    /// Seeds the sensor's noise.
    pub frame: u64,
}

impl Shot {
    /// Face F, upright and square on, in the middle of a 320x240 picture.
    pub fn of(cube: Painted) -> Shot {
        Shot {
            cube,
            layers: 3,
            pose: Pose::default(),
            turning: None,
            size: [320, 240],
            fingers: Vec::new(),
            exposure: 1.0,
            white_balance: [1.0; 3],
            mirrored: false,
            frame: 0,
        }
    }
}

/// Where a face really is. Points are in pixels and follow the face's own stickers, so the corners
/// run counterclockwise in a mirrored picture.
#[derive(Clone, Debug)]
pub struct TrueFace {
    pub face: Face,
    /// From the corner at the face's first sticker.
    pub corners: [[f32; 2]; 4],
    /// The middles of the face's ninths, row by row.
    pub centres: [[f32; 2]; 9],
    /// The share of each ninth under a finger.
    pub covered: [f32; 9],
    /// Degrees between the face's normal and the way to the camera.
    pub tilt: f32,
    /// Degrees by which a turning layer that crosses this face is out of line.
    pub broken: f32,
}

pub struct Picture {
    pub image: RgbImage,
    /// The faces turned towards the camera, the squarest first.
    pub faces: Vec<TrueFace>,
}

/// Takes the picture.
pub fn draw(shot: &Shot, setting: &Setting) -> Picture {
    let view = View::new(shot, setting.sensor.barrel);
    let solid = Solid::new(shot, setting, &view);
    let mut faces = solid.faces();
    let mut canvas = setting.backdrop.canvas(shot.size);
    let fingers = hand::fingers(shot, setting, &view);

    setting.light.fall_behind(&mut canvas, &view);
    hand::draw_palm(&mut canvas, setting, &view);
    solid.draw(&mut canvas);
    hand::draw_fingers(&mut canvas, &fingers, setting.skin);
    setting.light.fall_across(&mut canvas, &view);
    let mut image = setting.sensor.capture(canvas, shot, view.sticker);

    for face in &mut faces {
        face.covered = face.centres.map(|centre| hand::cover(&fingers, centre, view.sticker));
        if shot.mirrored {
            for point in face.corners.iter_mut().chain(&mut face.centres) {
                point[0] = shot.size[0] as f32 - point[0];
            }
        }
    }
    if shot.mirrored {
        imageops::flip_horizontal_in_place(&mut image);
    }
    Picture { image, faces }
}

/// The room and the hand, with no cube.
pub fn draw_room(shot: &Shot, setting: &Setting) -> RgbImage {
    let view = View::new(shot, setting.sensor.barrel);
    let mut canvas = setting.backdrop.canvas(shot.size);
    setting.light.window.iter().for_each(|window| window.draw(&mut canvas, &view));
    hand::draw_palm(&mut canvas, setting, &view);
    hand::draw_fingers(&mut canvas, &hand::fingers(shot, setting, &view), setting.skin);
    setting.light.fall_across(&mut canvas, &view);
    setting.sensor.capture(canvas, shot, view.sticker)
}

/// Seeded chance in the terms that scenes are described in.
#[derive(Debug)]
pub struct Dice(pub fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(fastrand::Rng::with_seed(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15)))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// Evenly within `reach` of zero.
    pub fn around(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// Evenly in proportion: as often between 1 and 2 as between 2 and 4.
    pub fn scale(&mut self, low: f32, high: f32) -> f32 {
        self.between(low.ln(), high.ln()).exp()
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.0.f32() < share
    }

    /// Up to `most` in a share of the throws, and otherwise zero.
    pub fn sometimes(&mut self, share: f32, most: f32) -> f32 {
        if self.chance(share) { self.between(0.0, most) } else { 0.0 }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())]
    }
}
