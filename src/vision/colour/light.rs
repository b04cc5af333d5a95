//! The light on one face in one picture, and how a cluster looks under it.

use std::array;

use super::Tone;
use super::matrix::{Matrix, dot};

/// The entries of a [`Light`].
pub const EXPOSURE: usize = 0;
/// Red against blue.
const WARMTH: usize = 1;
/// Green against the other two.
const GREEN: usize = 2;
/// A sheen over the whole face, which takes saturation away.
pub const WASH: usize = 3;
/// The change of exposure from one column to the next, and from one row to the next.
pub const SLOPES: [usize; 2] = [4, 5];

/// All zero is the light under which the clusters are stated.
pub type Light = [f32; 6];

/// Added to a level, so that black has a logarithm. Guessed.
const FLOOR: f32 = 2.0;

/// What multiplies each channel.
pub fn gains(light: &Light) -> [f32; 3] {
    let (exposure, warmth, green) = (light[EXPOSURE], light[WARMTH], light[GREEN] / 3.0);
    [exposure + warmth - green, exposure + 2.0 * green, exposure - warmth - green].map(f32::exp)
}

pub fn lit(rgb: [f32; 3], gains: [f32; 3]) -> [f32; 3] {
    array::from_fn(|k| rgb[k] * gains[k])
}

/// A first guess at the exposure, from each colour's brightest channel: that differs least between colours.
pub fn level(colours: &[[f32; 3]]) -> f32 {
    colours.iter().map(|rgb| (rgb[0].max(rgb[1]).max(rgb[2]) + FLOOR).ln()).sum::<f32>()
        / colours.len() as f32
}

/// A sticker's column and row, counted from the centre.
pub fn offset(sticker: usize) -> [f32; 2] {
    [(sticker % 3) as f32 - 1.0, (sticker / 3) as f32 - 1.0]
}

/// White light brightens a colour by this much for each unit of saturation that it takes. Guessed.
pub const SHEEN: f32 = 0.6;

/// The step by which slopes are measured.
const NUDGE: f32 = 0.01;

/// Three channels, and what they become when each of three parameters is nudged.
pub struct Nudged([f32; 3], [[f32; 3]; 3]);

impl Nudged {
    pub fn cluster(tone: Tone) -> Nudged {
        Nudged::of(tone.0, |tone| Tone(*tone).rgb())
    }

    pub fn light(light: &Light) -> Nudged {
        Nudged::of(*light, gains)
    }

    fn of<const N: usize>(at: [f32; N], channels: impl Fn(&[f32; N]) -> [f32; 3]) -> Nudged {
        let nudged = |k: usize| {
            let mut moved = at;
            moved[k] += NUDGE;
            channels(&moved)
        };
        Nudged(channels(&at), array::from_fn(nudged))
    }
}

/// How one cluster should look under one light. Vectors are along `axes`.
#[derive(Clone, Debug, Default)]
pub struct Expected {
    tone: Tone,
    /// Brightness, saturation and hue.
    axes: Matrix<3, 3>,
    pub saturation: f32,
    /// For each axis, how it follows the cluster's three numbers.
    pub by_cluster: Matrix<3, 3>,
    /// For each axis, how it follows exposure, warmth, green and wash.
    pub by_light: Matrix<3, 4>,
    slopes: [f32; 2],
}

impl Expected {
    pub fn new(cluster: &Nudged, gains: &Nudged, light: &Light) -> Expected {
        let seen = |rgb, gains| {
            let plain = Tone::recorded(lit(rgb, gains));
            let ([brightness, red, yellow], wash) = (plain.0, light[WASH]);
            Tone([brightness + wash * SHEEN * plain.saturation(), red * (1.0 - wash), yellow * (1.0 - wash)])
        };
        let tone = seen(cluster.0, gains.0);
        let (axes, saturation) = (tone.axes(), tone.saturation());
        let rate = |rgb, gains| {
            let change = seen(rgb, gains).minus(tone);
            axes.map(|axis| dot(&axis, &change) / NUDGE)
        };
        let by_cluster = cluster.1.map(|rgb| rate(rgb, gains.0));
        let by_gain = gains.1.map(|gains| rate(cluster.0, gains));
        let by_wash = [SHEEN, -1.0, 0.0].map(|rate| rate * saturation / (1.0 - light[WASH]));
        Expected {
            tone,
            axes,
            saturation,
            by_cluster: array::from_fn(|axis| by_cluster.map(|rate| rate[axis])),
            by_light: array::from_fn(|k| [by_gain[0][k], by_gain[1][k], by_gain[2][k], by_wash[k]]),
            slopes: SLOPES.map(|k| light[k]),
        }
    }

    /// How far the tone of the face's sticker number `sticker` lies from this, along each axis.
    pub fn residual(&self, sticker: usize, seen: Tone) -> [f32; 3] {
        let (difference, shade) = (seen.minus(self.tone), dot(&offset(sticker), &self.slopes));
        array::from_fn(|k| dot(&self.axes[k], &difference) - shade * self.by_light[k][EXPOSURE])
    }
}
