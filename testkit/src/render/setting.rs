//! Everything that stays the same through one scan, and the light in particular.

use std::f32::consts::TAU;

use super::canvas::{Canvas, Shape, coverage, hash, rounded_box, scaled};
use super::view::{Vector, View, dot};
use super::{Backdrop, Dice, Finger, Make, Pattern, Sensor, Window};
use cubesight::internals::cube::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// Black-bodied cubes in good light, with no hand.
    Easy,
    /// Any make, in an ordinary room.
    Ordinary,
    /// Every fault at up to full strength. Some of these pictures are barely legible.
    Hard,
}

#[derive(Clone, Debug)]
pub struct Setting {
    pub make: Make,
    pub light: Light,
    pub backdrop: Backdrop,
    pub sensor: Sensor,
    /// The fingers that hold the cube. With none, no hand is drawn.
    pub grip: Vec<Finger>,
    pub skin: [u8; 3],
    /// Whether the fingers are a robot's.
    pub claw: bool,
}

impl Default for Setting {
    /// A studio: a plain cube, even white light and a faultless camera.
    fn default() -> Setting {
        Setting {
            make: Make::default(),
            light: Light::default(),
            backdrop: Backdrop::new(Pattern::Plain, 1),
            sensor: Sensor::default(),
            grip: Vec::new(),
            skin: [214, 160, 134],
            claw: false,
        }
    }
}

impl Setting {
    pub fn random(seed: u64, difficulty: Difficulty) -> Setting {
        let dice = &mut Dice::new(seed);
        let severity = match difficulty {
            Difficulty::Easy => 0.15,
            Difficulty::Ordinary => 0.55,
            Difficulty::Hard => 1.0,
        };
        let held = difficulty != Difficulty::Easy && dice.chance(0.5);
        let claw = dice.chance(0.25);
        let tone = dice.between(0.45, 1.08);
        let skin =
            [225.0, dice.between(150.0, 185.0), dice.between(120.0, 160.0)].map(|part| (part * tone) as u8);
        let metal = if dice.chance(0.7) { [dice.0.u8(15..240); 3] } else { [(); 3].map(|()| dice.0.u8(..)) };
        Setting {
            make: Make::random(dice, severity),
            light: Light::random(dice, severity),
            backdrop: Backdrop::new(dice.pick(&Pattern::MIX), dice.0.u64(..)),
            sensor: Sensor::random(dice, severity),
            grip: if held { Finger::grip(dice, 0.4 * severity) } else { Vec::new() },
            skin: if claw { metal } else { skin },
            claw,
        }
    }

    /// The same before a window or a lamp. The camera exposes for that, so the cube is dark and grainy.
    pub fn backlit(mut self, dice: &mut Dice) -> Setting {
        let window = Window::random(dice);
        self.sensor.exposure = dice.scale(0.04, 0.5) / (1.0 + window.veil);
        self.sensor.noise = self.sensor.noise.min(dice.scale(1.5, 6.0));
        self.light.window = Some(window);
        self
    }

    /// The same with a screen mirrored in one row or column of the front face, or in a little more.
    pub fn with_sheen(mut self, dice: &mut Dice) -> Setting {
        let (across, width) = (dice.pick(&[-1.0, -1.0, 0.0, 1.0, 1.0]) + 0.25, dice.between(0.45, 0.9));
        let edge = dice.scale(0.1, 0.8);
        self.light.reflection = if dice.chance(0.5) {
            [0.25, across, 3.0, width, edge]
        } else {
            [across, 0.25, width, 3.0, edge]
        };
        self.light.glare = dice.scale(0.1, 0.7);
        self.light.glare_tint = [dice.between(0.6, 1.0), 1.0, dice.between(1.0, 1.4)];
        self
    }
}

/// Places and lengths are in sticker widths from the cube's middle in the picture.
#[derive(Clone, Debug)]
pub struct Light {
    /// Gains for red, green and blue in linear light.
    pub tint: [f32; 3],
    /// A unit vector towards the lamp: x right, y up, z towards the camera.
    pub direction: [f32; 3],
    /// The share of the light that comes from all round.
    pub ambient: f32,
    /// How much brighter the room is than the cube.
    pub backlight: f32,
    /// Stray light that lifts the blacks.
    pub haze: f32,
    /// How the brightness changes per sticker width, to the right and downwards.
    pub gradient: [f32; 2],
    /// The share of the light lost in a shadow that falls across the cube.
    pub shadow: f32,
    /// The brightness of the lamp's reflection in the cube.
    pub glare: f32,
    /// The colour of that reflection, in linear light.
    pub glare_tint: [f32; 3],
    pub window: Option<Window>,
    /// The shadow's edge: a unit normal, its distance and its width.
    shadow_edge: [f32; 4],
    /// The reflection's place, half width and half height, and the width of its edge.
    reflection: [f32; 5],
    seed: u32,
}

impl Default for Light {
    fn default() -> Light {
        Light {
            tint: [1.0; 3],
            direction: [0.0, 0.0, 1.0],
            ambient: 0.6,
            backlight: 1.0,
            haze: 0.0,
            gradient: [0.0; 2],
            shadow: 0.0,
            glare: 0.0,
            glare_tint: [1.0; 3],
            window: None,
            shadow_edge: [1.0, 0.0, 0.3, 0.6],
            reflection: [0.8, -0.9, 0.3, 0.2, 0.3],
            seed: 0,
        }
    }
}

impl Light {
    fn random(dice: &mut Dice, severity: f32) -> Light {
        let (warmth, green) = (dice.around(0.55 * severity), dice.around(0.15 * severity));
        let lamp = [dice.around(1.2 * severity), dice.between(-0.5, 1.5) * severity, 1.0];
        let (sin, cos) = dice.between(0.0, TAU).sin_cos();
        let spread = dice.scale(0.1, 1.3 * severity);
        Light {
            tint: [warmth, green, -warmth].map(|part| (part - warmth.abs() / 2.0).exp()),
            direction: lamp.map(|part| part / dot(lamp, lamp).sqrt()),
            ambient: dice.between(0.7 - 0.5 * severity, 0.8),
            backlight: dice.scale(0.3_f32.powf(severity), 3.0_f32.powf(severity)),
            haze: dice.sometimes(0.3, 0.1 * severity * severity),
            gradient: [dice.around(0.16 * severity), dice.around(0.16 * severity)],
            shadow: dice.sometimes(0.3 * severity, 0.7 * severity),
            glare: dice.sometimes(0.5 * severity, severity * (0.25 / spread).clamp(0.35, 1.5)),
            shadow_edge: [cos, sin, dice.around(1.4), dice.scale(0.15, 1.5)],
            reflection: [
                dice.around(1.5),
                dice.around(1.5),
                spread,
                spread * dice.scale(0.4, 1.5),
                dice.scale(0.1, 1.5),
            ],
            seed: dice.0.u32(..),
            ..Light::default()
        }
    }

    /// The brightness of a surface, 1 where it faces the camera.
    pub(super) fn on(&self, normal: Vector) -> f32 {
        let lit = |cosine: f32| self.ambient + (1.0 - self.ambient) * cosine.max(0.0);
        lit(dot(normal, self.direction)) / lit(self.direction[2])
    }

    /// The lamp's reflection at a pixel. No two stickers lie quite level, so each shifts it a little.
    pub(super) fn glare_at(&self, at: [f32; 2], view: &View, face: Face, sticker: i32) -> f32 {
        if self.glare == 0.0 || face != Face::F {
            return 0.0;
        }
        let [x, y, wide, high, edge] = self.reflection;
        let place = [0, 1]
            .map(|k| (at[k] - view.centre[k]) / view.sticker + hash(sticker, k as i32, self.seed) * 0.5);
        self.glare
            * coverage(rounded_box([place[0] - x, place[1] - y], [wide, high], wide.min(high)), edge).powi(2)
    }

    /// Lights the room, and casts the cube's shadow on it.
    pub(super) fn fall_behind(&self, canvas: &mut Canvas, view: &View) {
        canvas.pixels.as_flattened_mut().iter_mut().for_each(|part| *part *= self.backlight);
        self.window.iter().for_each(|window| window.draw(canvas, view));
        let [x, y, _] = self.direction.map(|part| part * view.sticker);
        let shadow = Shape::new([view.centre[0] - x, view.centre[1] + y], [1.4 * view.sticker; 2], 0.0, 0.5);
        let softness = view.sticker * self.shadow_edge[3];
        canvas.shade(&Shape { softness, ..shadow }, |_, _, old| scaled(old, self.ambient));
    }

    /// Applies what falls on the whole scene: tint, unevenness, shadow, haze and a window's stray light.
    pub(super) fn fall_across(&self, canvas: &mut Canvas, view: &View) {
        let ([cos, sin, offset, edge], per_pixel) = (self.shadow_edge, 1.0 / view.sticker);
        canvas.everywhere(|at, pixel| {
            let (x, y) = ((at[0] - view.centre[0]) * per_pixel, (at[1] - view.centre[1]) * per_pixel);
            let uneven = (1.0 + x * self.gradient[0] + y * self.gradient[1]).clamp(0.4, 1.6);
            let gain = uneven * (1.0 - self.shadow * coverage(x * cos + y * sin - offset, edge));
            for (part, tint) in pixel.iter_mut().zip(self.tint) {
                *part = (*part * gain + self.haze) * tint;
            }
        });
        self.window.iter().for_each(|window| window.dazzle(canvas, view));
    }
}
