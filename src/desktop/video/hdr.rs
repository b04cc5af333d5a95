//! From a phone's HDR frames to the sRGB that vision takes. The curves and the white are those of
//! ITU-R BT.2100 and BT.2408.
//!
//! ffmpeg's own tone mapping needs a library that many of its builds lack.

use image::RgbImage;
use palette::{LinSrgb, Srgb};

/// In candelas a square metre: white paper, and the display that HLG is graded for.
const WHITE: f32 = 203.0;
const HLG_PEAK: f32 = 1000.0;
/// Light up to this share of white is kept as it is. All above it is squeezed into the rest.
const KNEE: f32 = 0.6;
/// Entries in a table of linear light from 0 to 1.
const STEPS: usize = 8192;

const LUMINANCE: [f32; 3] = [0.2627, 0.6780, 0.0593];
const BT2020_TO_SRGB: [[f32; 3]; 3] =
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Hlg,
    Pq,
}

pub struct ToneMap {
    /// For each level, from 0 to 1 of the brightest.
    linear: [f32; 256],
    /// For each step of luminance, the factor from `linear` to shares of white.
    scale: Vec<f32>,
    encoded: Vec<u8>,
}

impl ToneMap {
    pub fn new(transfer: Transfer) -> ToneMap {
        let steps = || (0..STEPS).map(|step| (step as f32 + 0.5) / STEPS as f32);
        let (to_linear, scale): (fn(f32) -> f32, _) = match transfer {
            // HLG holds the scene's light, which a display shows with a gamma of 1.2.
            Transfer::Hlg => {
                (hlg_light, steps().map(|luminance| luminance.powf(0.2) * HLG_PEAK / WHITE).collect())
            }
            Transfer::Pq => (pq_light, vec![10_000.0 / WHITE; STEPS]),
        };
        let encode = |light| Srgb::<u8>::from_linear(LinSrgb::new(light, light, light)).red;
        let linear = std::array::from_fn(|level| to_linear(level as f32 / 255.0));
        ToneMap { linear, scale, encoded: steps().map(encode).collect() }
    }

    pub fn apply(&self, picture: &mut RgbImage) {
        let step = |light: f32| ((light * STEPS as f32) as usize).min(STEPS - 1);
        for pixel in picture.as_chunks_mut::<3>().0 {
            let wide = pixel.map(|level| self.linear[usize::from(level)]);
            let mix = |weights: [f32; 3]| weights[0] * wide[0] + weights[1] * wide[1] + weights[2] * wide[2];
            let scale = self.scale[step(mix(LUMINANCE))];
            let light = BT2020_TO_SRGB.map(|weights| mix(weights) * scale);
            // All three channels are squeezed alike, so that a bright orange doesn't turn yellow.
            let squeeze = squeeze(light[0].max(light[1]).max(light[2]));
            *pixel = light.map(|part| self.encoded[step(part * squeeze)]);
        }
    }
}

/// The factor that brings this much light below white.
fn squeeze(light: f32) -> f32 {
    if light <= KNEE {
        return 1.0;
    }
    let (excess, room) = (light - KNEE, 1.0 - KNEE);
    (KNEE + room * excess / (room + excess)) / light
}

fn hlg_light(signal: f32) -> f32 {
    const A: f32 = 0.178_832_77;
    const B: f32 = 1.0 - 4.0 * A;
    const C: f32 = 0.559_910_7;
    if signal <= 0.5 { signal * signal / 3.0 } else { (((signal - C) / A).exp() + B) / 12.0 }
}

fn pq_light(signal: f32) -> f32 {
    const M1: f32 = 2610.0 / 16384.0;
    const M2: f32 = 2523.0 / 32.0;
    const C1: f32 = 107.0 / 128.0;
    const C2: f32 = 2413.0 / 128.0;
    const C3: f32 = 2392.0 / 128.0;
    let root = signal.powf(M2.recip());
    ((root - C1).max(0.0) / (C2 - C3 * root)).powf(M1.recip())
}
