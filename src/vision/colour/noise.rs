//! How far a sticker may stray from its cluster, and what it costs when it does.

use std::array;

use super::Tone;
use super::light::{EXPOSURE, Expected, SHEEN};
use crate::cube::Colour;
use crate::vision::detect::Sample;

/// For each sticker of a face, the cost of each colour in the order of `Colour::ALL`.
pub type Costs = [[f32; 6]; 9];

/// For each sticker of a face, how much of it is credited to each colour.
pub type Shares = [[f32; 6]; 9];

/// The density of a sample that is no sticker at all, spread over all tones.
const ANYTHING: f32 = 1.0 / 20.0;

/// Glare takes at most this share of a sticker's saturation. What is whiter than that is white.
const WHITEST: f32 = 0.95;

/// The typical error of a sticker in brightness and in chroma. Estimated for each scan.
#[derive(Clone, Copy, Debug)]
pub struct Scatter {
    pub brightness: f32,
    pub chroma: f32,
}

/// A sample, made ready for comparing.
#[derive(Clone, Copy, Debug)]
pub struct Observed {
    pub rgb: [f32; 3],
    pub tone: Tone,
    /// The variance that comes from the sensor and from an uneven sticker.
    grain: f32,
    /// The chance, before looking at its colour, that a reflection has washed it out.
    washed: f32,
    /// The chance, before looking at its colour, that this is a finger, a logo or the like.
    stray: f32,
    /// A colour that the user has given.
    pub pinned: Option<Colour>,
}

/// How well one cluster explains one sticker.
pub struct Match {
    /// The likelihood, the chance of a stray sample included.
    pub density: f32,
    /// The chance that the sample shows the sticker as it is.
    pub genuine: f32,
    /// For each axis, how much it counts in a least-squares fit: less the farther out it lies.
    pub pull: [f32; 3],
}

impl Observed {
    pub fn face(samples: &[Sample; 9]) -> [Observed; 9] {
        array::from_fn(|i| Observed::new(&samples[i], i == 4))
    }

    fn new(sample: &Sample, is_centre: bool) -> Observed {
        // Samples may come from a saved file, so any number is possible.
        let within = |value: f32, most: f32| if value.is_nan() { 0.0 } else { value.clamp(0.0, most) };
        let rgb = sample.rgb.map(|level| within(level, 255.0));
        let (glare, hidden) = (within(sample.glare, 1.0), within(sample.hidden, 1.0));
        let levels = 1.2 + 0.15 * within(sample.spread, 255.0);
        // Centres carry logos and marks, and are often of another shape and sheen.
        let (stray, oddness) = if is_centre { (0.06, 0.02) } else { (0.006, 0.0) };
        Observed {
            rgb,
            tone: Tone::of(rgb),
            grain: (levels * Tone::grain(rgb)).powi(2) + oddness * oddness,
            washed: if is_centre { 0.08 } else { 0.04 } + 0.6 * glare,
            stray: (stray + 0.8 * hidden * hidden + 0.02 * glare).min(0.9),
            pinned: None,
        }
    }

    /// The user has corrected this sticker, so what the camera saw of it counts for little.
    pub fn pin(&mut self, colour: Colour) {
        (self.pinned, self.stray) = (Some(colour), 0.5);
    }

    /// For each axis, the variance that grows with the scatter and the variance that doesn't.
    pub fn variances(&self, expected: &Expected, scatter: Scatter) -> [[f32; 2]; 3] {
        let saturation = expected.saturation;
        let widths = [
            scatter.brightness,
            scatter.chroma * (1.0 + 1.2 * saturation),
            scatter.chroma * (1.0 + 0.2 * saturation),
        ];
        array::from_fn(|k| {
            // Where a channel clips, a shadow changes the chroma too.
            let shaded = if k == 0 { 0.0 } else { scatter.brightness * expected.by_light[k][EXPOSURE] };
            [widths[k] * widths[k], self.grain + shaded * shaded]
        })
    }

    pub fn matched(&self, expected: &Expected, residual: [f32; 3], variances: [f32; 3]) -> Match {
        let (plain, tails) = student(residual, variances);
        let genuine = (1.0 - self.stray) * (1.0 - self.washed) * plain;
        let washed = (1.0 - self.stray) * self.washed * under_glare(expected.saturation, residual, variances);
        // Even an odd sample is more often near its own colour than far from it.
        let odd = 1.0 + (0.2 * residual[0].powi(2) + residual[1].powi(2) + residual[2].powi(2)) / (0.4 * 0.4);
        let density = genuine + washed + self.stray * ANYTHING + 0.003 / (odd * odd * odd);
        Match { density, genuine: genuine / density, pull: tails.map(|tail| 1.25 / tail) }
    }

    /// What it costs to go against the user's word.
    pub fn veto(&self, colour: usize) -> f32 {
        if self.pinned.is_some_and(|pinned| pinned as usize != colour) { 60.0 } else { 0.0 }
    }
}

/// The density of errors that each follow Student's t with four degrees of freedom, whose tails
/// allow for shadows and worn stickers. With it comes how far out in its tail each error lies.
fn student<const N: usize>(errors: [f32; N], variances: [f32; N]) -> (f32, [f32; N]) {
    let (mut tails, mut tail, mut volume) = ([0.0; N], 1.0, 1.0);
    for k in 0..N {
        tails[k] = 1.0 + errors[k] * errors[k] / (4.0 * variances[k]);
        (tail, volume) = (tail * tails[k], volume * variances[k]);
    }
    (0.375f32.powi(N as i32) / (tail * tail * (tail * volume).sqrt()), tails)
}

/// The density of a sticker with white light added: paler, brighter, and of much the same hue.
fn under_glare(saturation: f32, [brighter, deeper, hue]: [f32; 3], variances: [f32; 3]) -> f32 {
    let (lost, most) = (-deeper, WHITEST * saturation);
    if lost <= 0.0 || lost >= most {
        return 0.0;
    }
    let widths = [variances[0] + (0.3 * lost).powi(2), variances[2] + (0.06 * lost).powi(2)];
    2.0 * (most - lost) / most.max(0.3).powi(2) * student([brighter - SHEEN * lost, hue], widths).0
}
