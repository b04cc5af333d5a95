//! A window or a lamp behind the cube, and the stray light that it throws into the lens.

use std::f32::consts::{PI, TAU};

use super::Dice;
use super::canvas::{Canvas, Rgb, Shape, noise, scaled};
use super::view::View;

/// Places and lengths are in sticker widths from the cube's middle, and light is beside the cube's white.
#[derive(Clone, Debug)]
pub struct Window {
    pub brightness: f32,
    /// The stray light at the cube's middle.
    pub veil: f32,
    /// By what power of e the veil grows with each sticker width, to the right and downwards.
    pub growth: [f32; 2],
    tint: Rgb,
    centre: [f32; 2],
    half: [f32; 2],
    angle: f32,
    /// 0 for a window, and 1 for a lamp.
    roundness: f32,
    /// The distance between its bars or slats, and their share of that.
    bars: [f32; 2],
    /// Where someone's head and shoulders block it, and how light they are.
    sitter: Option<([f32; 2], f32)>,
    /// The share of the light that spills over the cube's outline, and how far.
    bloom: [f32; 2],
    seed: u32,
}

impl Window {
    pub fn random(dice: &mut Dice) -> Window {
        let (sin, cos) = dice.between(0.0, TAU).sin_cos();
        let (away, growth, cold) = (dice.between(0.0, 7.0), dice.between(0.0, 0.9), dice.between(-0.15, 0.3));
        Window {
            brightness: dice.scale(3.0, 40.0),
            veil: dice.scale(0.015, 0.45),
            growth: [growth * cos, growth * sin],
            tint: [-cold, 0.0, cold].map(f32::exp),
            centre: [away * cos, away * sin],
            half: [dice.scale(1.0, 7.0), dice.scale(1.5, 7.0)],
            angle: if dice.chance(0.7) { dice.around(0.1) } else { dice.around(PI) },
            roundness: dice.sometimes(0.25, 1.0),
            bars: [dice.scale(0.3, 5.0), dice.sometimes(0.7, 0.3)],
            sitter: dice.chance(0.5).then(|| ([dice.around(3.0), dice.around(3.0)], dice.scale(0.02, 0.5))),
            bloom: [dice.sometimes(0.5, 0.04), dice.between(0.1, 0.4)],
            seed: dice.0.u32(..),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, view: &View) {
        let pixel = |place: [f32; 2]| [0, 1].map(|k| view.centre[k] + place[k] * view.sticker);
        let shape = |centre, half: [f32; 2], roundness| {
            Shape::new(pixel(centre), half.map(|half| half * view.sticker), self.angle, roundness)
        };
        let [pitch, share] = self.bars;
        let room = canvas.clone();
        canvas.shade(&shape(self.centre, self.half, self.roundness), |place, _, old| {
            let [x, y] = place.map(|along| along / view.sticker);
            let is_bar = |along: f32| (along / pitch).rem_euclid(1.0) < share;
            // Close bars are the slats of a blind, which run one way only.
            if is_bar(y) || (pitch > 1.0 && is_bar(x)) {
                return old;
            }
            scaled(self.tint, self.brightness * noise(x * 0.5, y * 0.5, self.seed).powi(2))
        });
        if let Some(([x, y], lightness)) = self.sitter {
            for part in [shape([x, y - 2.5], [1.6, 2.1], 1.0), shape([x, y + 3.0], [4.0, 3.8], 0.6)] {
                canvas.within(part.centre, [6.0 * view.sticker; 2], |at, pixel| {
                    if part.contains(at) {
                        *pixel = room.pixels[at[1] as usize * room.width + at[0] as usize]
                            .map(|own| (own + lightness) / 2.0);
                    }
                });
            }
        }
    }

    pub(super) fn dazzle(&self, canvas: &mut Canvas, view: &View) {
        let [share, reach] = self.bloom;
        if share > 0.0 {
            let mut spilt = canvas.clone();
            spilt.blur(reach * view.sticker);
            let parts = canvas.pixels.as_flattened_mut().iter_mut();
            parts.zip(spilt.pixels.as_flattened()).for_each(|(part, spilt)| *part += share * spilt);
        }
        canvas.everywhere(|at, pixel| {
            let power: f32 = (0..2).map(|k| (at[k] - view.centre[k]) / view.sticker * self.growth[k]).sum();
            let veil = self.veil * power.min(3.0).exp();
            (0..3).for_each(|k| pixel[k] += veil * self.tint[k]);
        });
    }
}
