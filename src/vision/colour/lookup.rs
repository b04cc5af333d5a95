//! One face's costs under a grid of lights, so that any labelling of it is priced without fitting.

use std::array;

use super::light::{Expected, Nudged, level};
use super::noise::Scatter;
use super::{Costs, Observed, Profile, Tone, chances};
use crate::cube::Colour;
use crate::vision::detect::Sample;

/// Wide enough to cover the gaps in the grid and the light's slope across a face. Guessed.
const SCATTER: Scatter = Scatter { brightness: 0.11, chroma: 0.04 };

/// No sticker costs more than this above its best colour, since any may be a finger. Guessed.
const CAP: f32 = 6.0;

/// Lights that explain the face this much worse than the best one does are dropped. Guessed.
const HOPELESS: f32 = 25.0;

/// The step between the exposures of the grid, as a logarithm. Guessed.
const EXPOSURE_STEP: f32 = 0.16;

/// The standard deviation of a face's exposure from the profile's. Guessed.
const EXPOSURE_WIDTH: f32 = 0.45;

/// A tint costs `TINT_WEIGHT * ln(1 + (tint / TINT_WIDTH)²)`, which has heavy tails. Guessed.
const TINT_WEIGHT: f32 = 3.0;
const TINT_WIDTH: f32 = 0.1;

/// The radii of the grid's two rings of tints, and the share of them that holds for green. Guessed.
const MILD_TINT: f32 = 0.09;
const STRONG_TINT: f32 = 0.2;
const GREEN_SHARE: f32 = 0.8;

#[derive(Clone, Debug)]
pub struct LightTable {
    /// Each light's own cost, counted from the best labelling under the best light.
    lights: Vec<f32>,
    /// For each sticker and colour, its cost under each light.
    stickers: [[Vec<f32>; 6]; 9],
}

impl LightTable {
    pub fn new(samples: &[Sample; 9], profile: &Profile) -> LightTable {
        let observed = Observed::face(samples);
        let clusters = profile.clusters.each_ref().map(|cluster| Nudged::cluster(Tone::of(cluster.rgb)));
        let seeming = level(&observed.map(|sticker| sticker.rgb))
            - level(&profile.clusters.each_ref().map(|cluster| cluster.rgb));

        let mut found: Vec<(f32, Costs)> = Vec::new();
        for (exposure, (warmth, green)) in (-3..=3).flat_map(|step| tints().map(move |tint| (step, tint))) {
            let light = [seeming + EXPOSURE_STEP * exposure as f32, warmth, green, 0.0, 0.0, 0.0];
            let gains = Nudged::light(&light);
            let expected = clusters.each_ref().map(|cluster| Expected::new(cluster, &gains, &light));
            let mut total = 0.5 * (light[0] / EXPOSURE_WIDTH).powi(2)
                + TINT_WEIGHT * (1.0 + (warmth.hypot(green) / TINT_WIDTH).powi(2)).ln();
            let costs = array::from_fn(|i| {
                let costs = expected.each_ref().map(|expected| {
                    let variances = observed[i].variances(expected, SCATTER).map(|[a, b]| a + b);
                    -observed[i]
                        .matched(expected, expected.residual(i, observed[i].tone), variances)
                        .density
                        .ln()
                });
                let least = costs.into_iter().fold(f32::MAX, f32::min);
                total += least;
                costs.map(|cost| (cost - least).min(CAP))
            });
            found.push((total, costs));
        }
        let least = found.iter().map(|(total, _)| *total).fold(f32::MAX, f32::min);
        found.retain(|(total, _)| *total <= least + HOPELESS);
        LightTable {
            lights: found.iter().map(|(total, _)| total - least).collect(),
            stickers: array::from_fn(|i| {
                array::from_fn(|k| found.iter().map(|(_, costs)| costs[i][k]).collect())
            }),
        }
    }

    /// What these colours cost under the light that suits them best: 0 for the likeliest labelling.
    pub fn cost(&self, colours: &[Colour; 9]) -> f32 {
        let rows: [&[f32]; 9] = array::from_fn(|i| &self.stickers[i][colours[i] as usize][..]);
        let total = |(k, light): (usize, &f32)| light + rows.iter().map(|row| row[k]).sum::<f32>();
        self.lights.iter().enumerate().map(total).fold(f32::MAX, f32::min)
    }

    /// Each sticker's costs on its own, averaged over the lights. Its best colour costs 0.
    pub fn costs(&self) -> Costs {
        self.stickers.each_ref().map(|by_colour| {
            let mut odds = [0.0; 6];
            for (k, light) in self.lights.iter().enumerate() {
                let shares = chances(array::from_fn(|colour| by_colour[colour][k]));
                (0..6).for_each(|colour| odds[colour] += (-light).exp() * shares[colour]);
            }
            let most = odds.into_iter().fold(0.0, f32::max);
            odds.map(|odds| (most / odds).ln().min(CAP))
        })
    }
}

/// Warmth and green: no tint, and two rings around it.
fn tints() -> impl Iterator<Item = (f32, f32)> {
    let ring = |radius: f32, count: u8| {
        (0..count).map(move |k| {
            let (sine, cosine) = (f32::from(k) * std::f32::consts::TAU / f32::from(count)).sin_cos();
            (radius * cosine, GREEN_SHARE * radius * sine)
        })
    };
    ring(0.0, 1).chain(ring(MILD_TINT, 6)).chain(ring(STRONG_TINT, 8))
}
