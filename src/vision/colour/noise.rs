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

/// The density of a sample that is no sticker at all, spread over all tones. Guessed.
const ANYTHING: f32 = 1.0 / 20.0;

/// Glare takes at most this share of a sticker's saturation. What is whiter than that is white. Guessed.
const WHITEST: f32 = 0.95;

/// The sensor's error in levels of 255, and what each level of a sample's own spread adds to it. Tuned on
/// the test photos.
const SENSOR_NOISE: f32 = 1.2;
const NOISE_PER_SPREAD: f32 = 0.15;

/// A centre's further error as a tone: it is often of another shape and sheen. Tuned on the test photos.
const CENTRE_ERROR: f32 = 0.02;

/// How much the errors in saturation and in hue grow with a colour's saturation. Tuned on the test photos.
const SATURATION_WIDENING: f32 = 1.2;
const HUE_WIDENING: f32 = 0.2;

/// The chance that a sample is no sticker: for most, for a centre, which may carry a logo, and for one that
/// the user has corrected. Guessed.
const STRAY: f32 = 0.006;
const STRAY_CENTRE: f32 = 0.06;
const STRAY_PINNED: f32 = 0.5;

/// What being wholly hidden and wholly under glare add to that chance, and its limit. Guessed.
const STRAY_IF_HIDDEN: f32 = 0.8;
const STRAY_IF_GLARING: f32 = 0.02;
const MOST_STRAY: f32 = 0.9;

/// The chance that a sticker is washed out: for most, for a centre, and what visible glare adds. Guessed.
const WASHED: f32 = 0.04;
const WASHED_CENTRE: f32 = 0.08;
const WASHED_IF_GLARING: f32 = 0.6;

/// The errors in brightness and in hue that come with each unit of saturation lost to glare. Tuned on the
/// test photos.
const GLARE_BRIGHTNESS_WIDTH: f32 = 0.3;
const GLARE_HUE_WIDTH: f32 = 0.06;

/// The density under glare is spread over at least this much saturation, or it would soar for white.
/// Guessed.
const LEAST_GLARE_RANGE: f32 = 0.3;

/// Even an odd sample is more often near its own colour than far from it: the peak of that density, its
/// width as a tone, and what brightness counts for in it. Guessed.
const ODD_PEAK: f32 = 0.003;
const ODD_WIDTH: f32 = 0.4;
const ODD_BRIGHTNESS: f32 = 0.2;

/// The cost, in nats, of going against the user's word. Guessed, above any that a sample can give.
const VETO: f32 = 60.0;

/// The degrees of freedom of Student's t. Guessed, and built into the powers in [`student`].
const FREEDOM: f32 = 4.0;

/// Derived from [`FREEDOM`]: the density at zero, and the weight there in a fit, `(ν + 1) / ν`.
const STUDENT_PEAK: f32 = 0.375;
const STUDENT_PULL: f32 = 1.25;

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
        let levels = SENSOR_NOISE + NOISE_PER_SPREAD * within(sample.spread, 255.0);
        let (stray, oddness) = if is_centre { (STRAY_CENTRE, CENTRE_ERROR) } else { (STRAY, 0.0) };
        Observed {
            rgb,
            tone: Tone::of(rgb),
            grain: (levels * Tone::grain(rgb)).powi(2) + oddness * oddness,
            washed: if is_centre { WASHED_CENTRE } else { WASHED } + WASHED_IF_GLARING * glare,
            stray: (stray + STRAY_IF_HIDDEN * hidden * hidden + STRAY_IF_GLARING * glare).min(MOST_STRAY),
            pinned: None,
        }
    }

    /// The user has corrected this sticker, so what the camera saw of it counts for little.
    pub fn pin(&mut self, colour: Colour) {
        self.pinned = Some(colour);
        self.stray = STRAY_PINNED;
    }

    /// For each axis, the variance that grows with the scatter and the variance that doesn't.
    pub fn variances(&self, expected: &Expected, scatter: Scatter) -> [[f32; 2]; 3] {
        let saturation = expected.saturation;
        let widths = [
            scatter.brightness,
            scatter.chroma * (1.0 + SATURATION_WIDENING * saturation),
            scatter.chroma * (1.0 + HUE_WIDENING * saturation),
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
        let odd = 1.0
            + (ODD_BRIGHTNESS * residual[0].powi(2) + residual[1].powi(2) + residual[2].powi(2))
                / (ODD_WIDTH * ODD_WIDTH);
        let density = genuine + washed + self.stray * ANYTHING + ODD_PEAK / (odd * odd * odd);
        Match { density, genuine: genuine / density, pull: tails.map(|tail| STUDENT_PULL / tail) }
    }

    /// What it costs to go against the user's word.
    pub fn veto(&self, colour: usize) -> f32 {
        if self.pinned.is_some_and(|pinned| pinned as usize != colour) { VETO } else { 0.0 }
    }
}

/// The density of errors that each follow Student's t with four degrees of freedom, whose tails
/// allow for shadows and worn stickers. With it comes how far out in its tail each error lies.
fn student<const N: usize>(errors: [f32; N], variances: [f32; N]) -> (f32, [f32; N]) {
    let (mut tails, mut tail, mut volume) = ([0.0; N], 1.0, 1.0);
    for k in 0..N {
        tails[k] = 1.0 + errors[k] * errors[k] / (FREEDOM * variances[k]);
        tail *= tails[k];
        volume *= variances[k];
    }
    (STUDENT_PEAK.powi(N as i32) / (tail * tail * (tail * volume).sqrt()), tails)
}

/// The density of a sticker with white light added: paler, brighter, and of much the same hue.
fn under_glare(saturation: f32, [brighter, deeper, hue]: [f32; 3], variances: [f32; 3]) -> f32 {
    let (lost, most) = (-deeper, WHITEST * saturation);
    if lost <= 0.0 || lost >= most {
        return 0.0;
    }
    let widths = [
        variances[0] + (GLARE_BRIGHTNESS_WIDTH * lost).powi(2),
        variances[2] + (GLARE_HUE_WIDTH * lost).powi(2),
    ];
    2.0 * (most - lost) / most.max(LEAST_GLARE_RANGE).powi(2)
        * student([brighter - SHEEN * lost, hue], widths).0
}
