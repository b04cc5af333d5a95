//! Things without straight edges: clothes, hands, plants and signs. A webcam sees these all the time,
//! and a detector that has met only boxes takes some of them for a face.

use std::f32::consts::{FRAC_PI_2, PI};

use super::{Room, everyday_colour};
use crate::render::Dice;
use crate::render::canvas::{Rgb, Shape, coverage, linear, mix, noise, scaled};
use cubesight::internals::cube::Paint;

fn gaudy_colour(dice: &mut Dice) -> Rgb {
    match dice.0.u8(..4) {
        0 => everyday_colour(dice),
        1 => [(); 3].map(|()| dice.0.f32().powi(2)),
        _ => scaled(linear(dice.pick(&Paint::default().shades)), dice.between(0.4, 1.0)),
    }
}

impl Room {
    /// Striped and checked garments.
    pub(super) fn clothes(&mut self) {
        self.things(0..8);
        for _ in 0..self.dice.0.u8(1..4) {
            let centre = self.anywhere();
            let dice = &mut self.dice;
            let half = [(); 2].map(|()| self.unit * dice.scale(0.15, 0.7));
            let garment = Shape::new(centre, half, dice.around(PI), dice.between(0.3, 1.0));
            let (ground, stripe) = (gaudy_colour(dice), gaudy_colour(dice));
            let (pitch, share) = (self.unit * dice.scale(0.06, 0.4), dice.between(0.15, 0.5));
            let (along, across) = if dice.chance(0.35) { (0.5, 0.5) } else { (1.0, 0.0) };
            let band =
                |at: f32| coverage(((at / pitch).rem_euclid(1.0) - 0.5).abs() - share / 2.0, 1.0 / pitch);
            self.canvas
                .shade(&garment, |[x, y], _, _| mix(ground, stripe, along * band(x) + across * band(y)));
        }
        self.mottle();
        self.warp();
    }

    /// Open hands, whose creases and gaps make a grid of sorts.
    pub(super) fn hands(&mut self) {
        self.things(0..12);
        let tone = self.dice.between(0.35, 1.05);
        let skin = scaled([0.78, self.dice.between(0.3, 0.52), self.dice.between(0.2, 0.4)], tone * tone);
        for _ in 0..self.dice.0.u8(1..3) {
            let centre = self.anywhere();
            let dice = &mut self.dice;
            let (width, angle, fan) =
                (self.unit * dice.scale(0.07, 0.2), dice.around(PI), dice.sometimes(0.7, 0.25));
            let (gap, crease, bulge) =
                (dice.between(0.95, 1.4), dice.between(0.1, 0.7), dice.between(0.1, 0.6));
            let knuckles = Shape::new(centre, [1.0; 2], angle, 0.0);
            let palm = Shape::new(knuckles.point([-3.2 * width, 0.0]), [2.0 * gap * width; 2], angle, 0.6);
            self.canvas.fill(&palm, scaled(skin, 0.8));
            for finger in [-1.5, -0.5, 0.5, 1.5] {
                let middle = knuckles.point([dice.around(0.3 * width), finger * width * (gap + 2.0 * fan)]);
                let shape = Shape::new(middle, [2.0 * width, width / 2.0], angle + finger * fan, 1.0);
                self.canvas.shade(&shape, |[along, _], depth, _| {
                    let line = coverage(((along / (1.3 * width)).rem_euclid(1.0) - 0.5).abs() - 0.03, 0.08);
                    scaled(skin, (1.0 - crease * line) * (1.0 - bulge * (1.0 - 2.0 * depth / width).powi(2)))
                });
            }
        }
        if self.dice.chance(0.4) {
            self.warp();
        }
    }

    /// Leaves, fruit, confetti: a heap of rounded things of a few colours.
    pub(super) fn heap(&mut self) {
        let colours = [(); 5].map(|()| gaudy_colour(&mut self.dice));
        let (largest, slimmest) = (self.unit * self.dice.scale(0.05, 0.4), self.dice.scale(0.1, 1.0));
        let (count, kinds) = (self.dice.0.u8(10..160), self.dice.0.usize(2..6));
        for _ in 0..count {
            let centre = self.anywhere();
            let dice = &mut self.dice;
            let long = largest * dice.scale(0.15, 1.0);
            let half = [long, long * dice.scale(slimmest, 1.0)];
            let colour = scaled(dice.pick(&colours[..kinds]), dice.between(0.4, 1.1));
            let (shape, rim) = (Shape::new(centre, half, dice.around(PI), 1.0), dice.sometimes(0.6, 0.8));
            self.canvas
                .shade(&shape, |_, depth, _| scaled(colour, 1.0 - rim * (1.0 - depth / half[1]).powi(3)));
        }
        if self.dice.chance(0.6) {
            self.warp();
        }
    }

    /// Brightly coloured boxes and signs, plain or with bold lettering.
    pub(super) fn signs(&mut self) {
        self.things(3..30);
        for _ in 0..self.dice.0.u8(1..5) {
            let centre = self.anywhere();
            let dice = &mut self.dice;
            let (side, letters) = (self.unit * dice.scale(0.08, 0.3), dice.pick(&[0_u8, 0, 1, 2, 4, 7]));
            let half = [side * (0.5 * f32::from(letters) + 0.5).max(dice.between(1.0, 1.3)), side];
            let sign = Shape::new(centre, half, self.angle + dice.around(0.2), dice.sometimes(0.4, 0.5));
            self.canvas.fill(&sign, gaudy_colour(dice));
            let (ink, weight) = (gaudy_colour(dice), side * dice.between(0.05, 0.15));
            for stroke in 0..3 * letters {
                let middle = (f32::from(stroke / 3) + 0.5 - f32::from(letters) / 2.0) * side;
                let (offset, long, lean) = match dice.0.u8(..4) {
                    0 | 1 => ([dice.pick(&[-0.3, 0.0, 0.3]), 0.0], 0.65, FRAC_PI_2),
                    2 => ([0.0, dice.pick(&[-0.55, 0.0, 0.55])], 0.35, 0.0),
                    _ => ([0.0, dice.around(0.2)], 0.5, dice.around(PI)),
                };
                let centre = sign.point([middle + offset[0] * side, offset[1] * side]);
                let angle = sign.along[1].atan2(sign.along[0]) + lean;
                self.canvas.fill(&Shape::new(centre, [long * side, weight], angle, 0.5), ink);
            }
        }
    }

    /// Bends everything that has been drawn, as folds bend a cloth.
    fn warp(&mut self) {
        let (wave, seed) = (self.unit * self.dice.scale(0.12, 0.7), self.dice.0.u32(..));
        let (reach, flat) = (wave * self.dice.between(0.15, 0.8), self.canvas.clone());
        self.canvas.everywhere(|[x, y], pixel| {
            let moved = |at: f32, seed, side: usize| {
                ((at + reach * (noise(x / wave, y / wave, seed) - 0.5)) as usize).min(side - 1)
            };
            *pixel = flat.pixels[moved(y, !seed, flat.height) * flat.width + moved(x, seed, flat.width)];
        });
        self.canvas.blur(0.5);
    }
}
