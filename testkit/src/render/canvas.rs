//! A picture in linear light, and the one shape that everything but the cube is drawn with.

use std::array;
use std::ops::Range;

/// Linear light, 1 for white. The renderer's gamma is 2, which is close to sRGB and quick to undo.
pub type Rgb = [f32; 3];

pub fn linear(shade: [u8; 3]) -> Rgb {
    shade.map(|value| (f32::from(value) / 255.0).powi(2))
}

pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    array::from_fn(|k| from[k] + (to[k] - from[k]) * share)
}

pub fn scaled(colour: Rgb, gain: f32) -> Rgb {
    [colour[0] * gain, colour[1] * gain, colour[2] * gain]
}

/// How much of a pixel lies inside a shape whose edge is `distance` away (negative inside).
pub fn coverage(distance: f32, softness: f32) -> f32 {
    (0.5 - distance / softness).clamp(0.0, 1.0)
}

/// The signed distance to a rectangle about the origin with rounded corners.
pub fn rounded_box([x, y]: [f32; 2], half: [f32; 2], radius: f32) -> f32 {
    let (dx, dy) = (x.abs() - half[0] + radius, y.abs() - half[1] + radius);
    if dx > 0.0 && dy > 0.0 { (dx * dx + dy * dy).sqrt() - radius } else { dx.max(dy) - radius }
}

/// A fixed random number from 0 to 1 for each pair of integers.
pub fn hash(x: i32, y: i32, seed: u32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x85EB_CA6B) ^ (y as u32).wrapping_mul(0xC2B2_AE35) ^ seed;
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D);
    ((mixed ^ (mixed >> 13)).wrapping_mul(0x297A_2D39) >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, with features one unit wide. Coordinates must lie above -4096.
pub fn noise(x: f32, y: f32, seed: u32) -> f32 {
    let split = |value: f32| {
        let whole = (value + 4096.0) as i32;
        let part = value + 4096.0 - whole as f32;
        (whole, part * part * (3.0 - 2.0 * part))
    };
    let ((i, s), (j, t)) = (split(x), split(y));
    let row = |j| hash(i, j, seed) * (1.0 - s) + hash(i + 1, j, seed) * s;
    row(j) * (1.0 - t) + row(j + 1) * t
}

/// A turned rectangle with rounded corners, in pixels: also a disc, a line or a finger.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub centre: [f32; 2],
    /// A unit vector along the shape.
    pub along: [f32; 2],
    pub half: [f32; 2],
    pub radius: f32,
    /// The width of its edge.
    pub softness: f32,
}

impl Shape {
    /// `roundness` runs from 0 for sharp corners to 1 for round ends.
    pub fn new(centre: [f32; 2], half: [f32; 2], angle: f32, roundness: f32) -> Shape {
        let radius = roundness * half[0].min(half[1]);
        Shape { centre, along: [angle.cos(), angle.sin()], half, radius, softness: 1.0 }
    }

    /// The pixel at a place measured along and across the shape from its centre.
    pub fn point(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [cos, sin] = self.along;
        [self.centre[0] + x * cos - y * sin, self.centre[1] + x * sin + y * cos]
    }

    fn local(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let ([cos, sin], x, y) = (self.along, x - self.centre[0], y - self.centre[1]);
        [x * cos + y * sin, y * cos - x * sin]
    }

    pub fn contains(&self, point: [f32; 2]) -> bool {
        rounded_box(self.local(point), self.half, self.radius) < 0.0
    }
}

#[derive(Clone, Debug)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgb>,
}

impl Canvas {
    pub fn new([width, height]: [u32; 2], colour: Rgb) -> Canvas {
        let (width, height) = (width as usize, height as usize);
        Canvas { width, height, pixels: vec![colour; width * height] }
    }

    /// Changes every pixel within `reach` of `centre`, given the position of its middle.
    pub fn within(&mut self, centre: [f32; 2], reach: [f32; 2], mut change: impl FnMut([f32; 2], &mut Rgb)) {
        let span = |k: usize, limit: usize| -> Range<usize> {
            ((centre[k] - reach[k]) as usize).min(limit)..((centre[k] + reach[k] + 1.0) as usize).min(limit)
        };
        let columns = span(0, self.width);
        for y in span(1, self.height) {
            for (x, pixel) in columns.clone().zip(&mut self.pixels[y * self.width..][columns.clone()]) {
                change([x as f32 + 0.5, y as f32 + 0.5], pixel);
            }
        }
    }

    pub fn everywhere(&mut self, change: impl FnMut([f32; 2], &mut Rgb)) {
        self.within([0.0; 2], [self.width as f32, self.height as f32], change);
    }

    /// Paints a shape. `paint` gets the place within it, the depth below its edge and the old colour.
    pub fn shade(&mut self, shape: &Shape, paint: impl Fn([f32; 2], f32, Rgb) -> Rgb) {
        let ([cos, sin], [long, wide]) = (shape.along.map(f32::abs), shape.half);
        let reach = [long * cos + wide * sin, long * sin + wide * cos].map(|half| half + shape.softness);
        self.within(shape.centre, reach, |at, pixel| {
            let local = shape.local(at);
            let distance = rounded_box(local, shape.half, shape.radius);
            if distance < shape.softness / 2.0 {
                *pixel = mix(*pixel, paint(local, -distance, *pixel), coverage(distance, shape.softness));
            }
        });
    }

    pub fn fill(&mut self, shape: &Shape, colour: Rgb) {
        self.shade(shape, |_, _, _| colour);
    }

    /// Mixes each pixel with the two that lie `step` before and after it, each with weight `side`.
    pub fn smear(&mut self, step: [isize; 2], side: f32) {
        let shift = (step[1] * self.width as isize + step[0]).unsigned_abs() * 3;
        let values = self.pixels.as_flattened_mut();
        if values.len() > 2 * shift {
            let old = values.to_vec();
            for ((value, before), after) in values[shift..].iter_mut().zip(&old).zip(&old[2 * shift..]) {
                *value += side * (before + after - 2.0 * *value);
            }
        }
    }

    /// Blurs about as a Gaussian of this standard deviation would.
    pub fn blur(&mut self, sigma: f32) {
        let (mut variance, mut step) = (sigma * sigma, 1);
        while variance > 0.02 {
            let side = (variance / (2 * step * step) as f32).min(0.3);
            self.smear([step, 0], side);
            self.smear([0, step], side);
            variance -= side * (2 * step * step) as f32;
            step += 1;
        }
    }
}
