//! The part of a frame round the cube, at one fixed scale, as tones.

use std::array;

use image::RgbImage;

use super::lanes::{Kernel, LANES, Lanes};
use super::pose::Pose;
use crate::vision::colour::Tone;
use crate::vision::detect::homography::Point;

/// Derived: the cube is 5.2 stickers from corner to corner, and may have moved by one.
pub const SIDE: usize = 72;
pub const PIXELS: usize = SIDE * SIDE;

/// The pixels to a sticker. Derived: a gap between stickers then gets one or two.
pub const STICKER: f32 = 10.0;

/// Where a patch lies in the frame.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    centre: Point,
    /// The frame's pixels to one of the patch's.
    step: f32,
}

impl Window {
    /// A pose in the patch's pixels.
    #[inline(always)]
    pub fn place(&self, pose: &Pose) -> (Point, f32) {
        let along = |k: usize| (pose.centre[k] - self.centre[k]) / self.step + SIDE as f32 / 2.0;
        ([along(0), along(1)], pose.size / self.step)
    }
}

pub struct Patch {
    pub window: Window,
    /// Each of a tone's three numbers, row by row.
    pub tones: [Vec<f32>; 3],
    /// Which columns and which rows lie inside the frame.
    inside: [[bool; SIDE]; 2],
}

impl Patch {
    /// Round a cube with its middle here, and stickers of this width.
    pub fn around(frame: &RgbImage, centre: Point, size: f32) -> Patch {
        let (step, sides) = (size / STICKER, [frame.width(), frame.height()]);
        let at = |k: usize, place: f32| centre[k] + (place - SIDE as f32 / 2.0) * step;
        // Four of the frame's pixels for each, which halves the noise at a fixed cost.
        let taps: [[[usize; 2]; SIDE]; 2] = array::from_fn(|k| {
            array::from_fn(|i| {
                [0.25, 0.75].map(|part| (at(k, i as f32 + part) as u32).min(sides[k] - 1) as usize)
            })
        });
        let (pixels, width) = (frame.as_raw().as_chunks::<3>().0, sides[0] as usize);
        let mut channels = [(); 3].map(|()| vec![0.0; PIXELS]);
        for (y, [upper, lower]) in taps[1].into_iter().enumerate() {
            let (upper, lower) = (&pixels[upper * width..][..width], &pixels[lower * width..][..width]);
            let [red, green, blue] = channels.each_mut().map(|channel| &mut channel[y * SIDE..][..SIDE]);
            for (x, [left, right]) in taps[0].into_iter().enumerate() {
                let [a, b, c, d] = [&upper[left], &upper[right], &lower[left], &lower[right]];
                let mean = |k: usize| {
                    f32::from(u16::from(a[k]) + u16::from(b[k]) + u16::from(c[k]) + u16::from(d[k])) / 4.0
                };
                (red[x], green[x], blue[x]) = (mean(0), mean(1), mean(2));
            }
        }
        let inside =
            array::from_fn(|k| array::from_fn(|i| (0.0..sides[k] as f32).contains(&at(k, i as f32 + 0.5))));
        Patch { window: Window { centre, step }, tones: ToTones(channels).run_fastest(), inside }
    }

    #[inline(always)]
    pub fn tone(&self, pixel: usize) -> [f32; 3] {
        [self.tones[0][pixel], self.tones[1][pixel], self.tones[2][pixel]]
    }

    #[inline(always)]
    pub fn is_in_frame(&self, pixel: usize) -> bool {
        self.inside[0][pixel % SIDE] && self.inside[1][pixel / SIDE]
    }
}

/// [`Tone::of`] for a whole patch, in place.
pub struct ToTones(pub [Vec<f32>; 3]);

impl Kernel for ToTones {
    type Output = [Vec<f32>; 3];

    #[inline(always)]
    fn run<L: Lanes>(mut self) -> [Vec<f32>; 3] {
        let [reds, greens, blues] = self.0.each_mut().map(|channel| channel.as_chunks_mut::<LANES>().0);
        for ((first, second), third) in reds.iter_mut().zip(greens).zip(blues) {
            let (red, green, blue) = (L::of(*first), L::of(*second), L::of(*third));
            let mean = (red + green + blue) * L::all(1.0 / 3.0) + L::all(Tone::FLOOR);
            let veil = mean * L::all(Tone::VEIL) + L::all(Tone::FLOOR);
            let (red, green, blue) = ((red + veil).ln(), (green + veil).ln(), (blue + veil).ln());
            *first = mean.ln().values();
            *second = ((red - green) * L::all(0.5_f32.sqrt())).values();
            *third = ((red + green - blue - blue) / L::all(6.0_f32.sqrt())).values();
        }
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_has_the_tones_of_the_colour_model() {
        for rgb in [[0, 0, 0], [255, 255, 255], [200, 10, 0], [20, 90, 210]] {
            let patch = Patch::around(&RgbImage::from_pixel(8, 8, image::Rgb(rgb)), [4.0; 2], 1.0);
            let apart = Tone(patch.tone(0)).minus(Tone::of(rgb.map(f32::from)));
            assert!(apart.iter().all(|part| part.abs() < 0.01), "{rgb:?}: {apart:?}");
        }
    }
}
