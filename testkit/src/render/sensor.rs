//! What a camera does to the light: blur, exposure, clipping, colour processing and noise.

use std::array;

use image::RgbImage;

use super::canvas::Canvas;
use super::{Dice, Shot};

#[derive(Clone, Debug)]
pub struct Sensor {
    /// How much a wide-angle lens squeezes the picture's corners; 0 for none.
    pub barrel: f32,
    /// The standard deviation of the blur, in sticker widths.
    pub blur: f32,
    /// The trail of a moving cube, in sticker widths right and down.
    pub motion: [f32; 2],
    /// Gain in linear light.
    pub exposure: f32,
    /// 1 leaves colours as they are.
    pub saturation: f32,
    /// The strength of the haloes at edges.
    pub sharpening: f32,
    /// The standard deviation of the noise, out of 255.
    pub noise: f32,
}

impl Default for Sensor {
    fn default() -> Sensor {
        Sensor {
            barrel: 0.0,
            blur: 0.0,
            motion: [0.0; 2],
            exposure: 1.0,
            saturation: 1.0,
            sharpening: 0.0,
            noise: 1.0,
        }
    }
}

impl Sensor {
    pub(super) fn random(dice: &mut Dice, severity: f32) -> Sensor {
        let trail = dice.sometimes(0.15 * severity, 0.25 * severity);
        let dimmest = if dice.chance(0.3) { 0.08_f32 } else { 0.4 };
        Sensor {
            barrel: dice.sometimes(0.2 * severity, 0.5 * severity),
            blur: dice.sometimes(0.5, 0.11 * severity),
            motion: [dice.around(trail), dice.around(trail)],
            exposure: dice.scale(dimmest.powf(severity), 1.7_f32.powf(severity)),
            saturation: dice.between(1.0 - 0.35 * severity, 1.0 + 0.25 * severity),
            sharpening: dice.sometimes(0.3, 0.25 * severity),
            noise: dice.scale(0.7, 1.0 + 8.0 * severity * severity),
        }
    }

    /// `sticker` is a sticker's width in pixels.
    pub(super) fn capture(&self, mut canvas: Canvas, shot: &Shot, sticker: f32) -> RgbImage {
        canvas.blur(self.blur * sticker);
        for share in [0.33, 0.16] {
            let step = self.motion.map(|trail| (trail * sticker * share).round() as isize);
            if step != [0, 0] {
                canvas.smear(step, 0.33);
            }
        }
        let gains = shot.white_balance.map(|gain| gain * shot.exposure * self.exposure);
        for pixel in &mut canvas.pixels {
            *pixel = array::from_fn(|k| (pixel[k] * gains[k]).clamp(0.0, 1.1).sqrt() * 255.0);
        }
        if self.sharpening > 0.0 {
            canvas.smear([1, 0], -self.sharpening);
            canvas.smear([0, 1], -self.sharpening);
        }

        let mut random = Dice::new(shot.frame).0;
        let mut image = RgbImage::new(shot.size[0], shot.size[1]);
        // Cameras smooth their noise, and that of the colour most, so it is carried along the row.
        let (mut grain, mut blotch) = (0.0, [0.0; 3]);
        for (out, pixel) in image.chunks_exact_mut(3).zip(&canvas.pixels) {
            let bytes = random.u64(..).to_le_bytes();
            let throw = |i: usize| (f32::from(bytes[i]) - f32::from(bytes[i + 4])) * (self.noise / 104.0);
            grain = 0.4 * grain + 0.8 * throw(3);
            let grey = 0.3 * pixel[0] + 0.59 * pixel[1] + 0.11 * pixel[2];
            for k in 0..3 {
                blotch[k] = 0.75 * blotch[k] + 0.35 * throw(k);
                out[k] = (grey + (pixel[k] - grey) * self.saturation + grain + blotch[k] + 0.5) as u8;
            }
        }
        image
    }
}
