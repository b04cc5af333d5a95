//! How far a sticker may stray from its cluster, and what it costs when it does.

use std::array;

use super::Tone;
use super::light::{EXPOSURE, Expected};
use crate::cube::Colour;
use crate::vision::Sample;

/// For each sticker of a face, the cost of each colour in the order of `Colour::ALL`.
pub type Costs = [[f32; 6]; 9];

/// For each sticker of a face, how much of it is credited to each colour.
pub type Shares = [[f32; 6]; 9];

/// The density of a sample that is no sticker at all, spread over all tones.
const ANYTHING: f32 = 1.0 / 20.0;

/// Errors follow Student's t with four degrees of freedom. This is its density at zero, cubed.
const PEAK: f32 = 0.375 * 0.375 * 0.375;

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
    glare: f32,
    /// The chance, before looking at its colour, that this is a finger, a logo or the like.
    stray: f32,
    /// A colour that the user has given.
    pub pinned: Option<Colour>,
}

/// How well one cluster explains one sticker.
pub struct Match {
    /// The likelihood, the chance of a stray sample included.
    pub density: f32,
    /// The chance that the sample shows the sticker.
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
            glare,
            stray: (stray + 0.8 * hidden * hidden + 0.2 * glare * glare).min(0.9),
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
        let glare = [0.3, 0.4, 0.08].map(|reach| reach * self.glare * saturation);
        array::from_fn(|k| {
            // Where a channel clips, a shadow changes the chroma too.
            let shaded = if k == 0 { 0.0 } else { scatter.brightness * expected.by_light[k][EXPOSURE] };
            [widths[k] * widths[k], self.grain + shaded * shaded + glare[k] * glare[k]]
        })
    }

    pub fn matched(&self, residual: [f32; 3], variances: [f32; 3]) -> Match {
        let tails: [f32; 3] = array::from_fn(|k| 1.0 + residual[k] * residual[k] / (4.0 * variances[k]));
        let tail: f32 = tails.iter().product();
        let volume: f32 = variances.iter().product();
        let genuine = (1.0 - self.stray) * PEAK / (tail * tail * (tail * volume).sqrt());
        let density = genuine + self.stray * ANYTHING;
        Match { density, genuine: genuine / density, pull: tails.map(|tail| 1.25 / tail) }
    }

    /// What it costs to go against the user's word.
    pub fn veto(&self, colour: usize) -> f32 {
        if self.pinned.is_some_and(|pinned| pinned as usize != colour) { 60.0 } else { 0.0 }
    }
}
