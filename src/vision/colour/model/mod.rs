//! Six clusters and each view's light, fitted together to the stickers.
//!
//! Fitting is robust least squares with normal priors. The curvature at the optimum says how well
//! clusters and lights are known, which gives honest costs and, by Laplace's approximation, the
//! evidence for one labelling of the stickers against another.

mod refit;

use std::array;
use std::sync::Arc;

use super::light::{self, EXPOSURE, Expected, Light, Nudged};
use super::matrix::{Matrix, add_scaled, dot, mix};
use super::noise::Scatter;
use super::{Cluster, Costs, Observed, Prior, Profile, Shares, Tone};
use crate::cube::Colour;
use crate::store::profile::BRIGHTEST_LEVEL;
use crate::vision::detect::Sample;

/// One face in one picture.
#[derive(Clone, Debug)]
pub struct ObservedFace {
    pub stickers: [Observed; 9],
    /// Below 1 for repeats, which share most of their errors.
    pub weight: f32,
}

impl ObservedFace {
    pub fn new(samples: &[Sample; 9]) -> ObservedFace {
        ObservedFace { stickers: Observed::face(samples), weight: 1.0 }
    }
}

/// The standard deviations that are themselves estimated: one scan is steady and the next is not.
#[derive(Clone, Copy)]
enum Spread {
    Brightness,
    Chroma,
    /// The room's tint.
    Cast,
    /// From here on, how much views differ from the room.
    Exposure,
    Tint,
    Wash,
    Slope,
}

/// What is known of a [`Spread`] before any sticker is seen.
#[derive(Clone, Copy)]
struct SpreadPrior {
    usual: f32,
    /// How many observations that knowledge is worth.
    worth: f32,
}

/// In the order of [`Spread`]. The sizes are tuned on the test photos, and their worth is guessed.
const SPREAD_PRIORS: [SpreadPrior; 7] = [
    SpreadPrior { usual: 0.05, worth: 3.0 },  // Brightness
    SpreadPrior { usual: 0.018, worth: 5.0 }, // Chroma
    SpreadPrior { usual: 0.09, worth: 4.0 },  // Cast
    SpreadPrior { usual: 0.15, worth: 3.0 },  // Exposure
    SpreadPrior { usual: 0.045, worth: 3.0 }, // Tint
    SpreadPrior { usual: 0.055, worth: 8.0 }, // Wash
    SpreadPrior { usual: 0.05, worth: 7.0 },  // Slope
];

/// Which spread governs each entry of a light, and by what factor.
const LIGHT_SPREADS: [(Spread, f32); 6] = [
    (Spread::Exposure, 1.0),
    (Spread::Tint, 1.0),
    (Spread::Tint, VIEW_GREEN),
    (Spread::Wash, 1.0),
    (Spread::Slope, 1.0),
    (Spread::Slope, 1.0),
];

/// The spread of a room's exposure: a dim picture is nothing unusual. Tuned on the test photos.
const ROOM_EXPOSURE_SPREAD: f32 = 0.7;

/// The spread of a room's green beside that of its warmth: fluorescent light is the rarer. Tuned on the
/// test photos.
const ROOM_GREEN: f32 = 0.6;

/// The same between the views of one room. Tuned on the test photos.
const VIEW_GREEN: f32 = 0.8;

/// A fit starts vague, which lets clusters travel before stickers settle on them: with these spreads of
/// brightness and chroma, and the others this many times their usual size. Guessed.
const START_BRIGHTNESS: f32 = 0.15;
const START_CHROMA: f32 = 0.07;
const START_WIDENING: f32 = 1.5;

/// The variance of a cluster's brightness, saturation and hue before the first step. Guessed.
const START_UNKNOWN: [f32; 3] = [0.04, 0.04, 0.02];

/// A smaller share of a sticker than this is left out of the fit, to save time. Guessed.
const LEAST_SHARE: f32 = 0.02;

/// No sticker is taken to have set more than this share of its own fit. Guessed.
const MOST_LEVERAGE: f32 = 0.8;

/// One view's light and what follows from it.
#[derive(Clone, Debug, Default)]
struct Lit {
    light: Light,
    expected: [Expected; 6],
    /// For each colour and axis, the variance of `expected` itself.
    unknown: Matrix<6, 3>,
    /// The variance of the two slopes.
    unknown_slopes: [f32; 2],
}

#[derive(Clone, Debug)]
pub struct Model {
    prior: Arc<Prior>,
    clusters: [Tone; 6],
    room: [f32; 3],
    views: Vec<Lit>,
    spreads: [f32; 7],
    /// Half the logarithm of the curvature's determinant: the price of what had to be fitted.
    complexity: f32,
}

impl Model {
    /// A first guess, under a room light of this warmth and this much more exposure than it seems.
    pub fn new(prior: &Arc<Prior>, observed_faces: &[ObservedFace], warmth: f32, exposure: f32) -> Model {
        let clusters = prior.tones();
        let usual = light::level(&clusters.map(Tone::rgb));
        let views: Vec<Lit> = observed_faces
            .iter()
            .map(|view| {
                let seen = light::level(&view.stickers.map(|sticker| sticker.rgb));
                let light = [seen - usual + exposure, warmth, 0.0, 0.0, 0.0, 0.0];
                Lit { light, unknown: [START_UNKNOWN; 6], ..Lit::default() }
            })
            .collect();
        let exposure = views.iter().map(|view| view.light[EXPOSURE]).sum::<f32>() / views.len().max(1) as f32;
        let mut spreads = SPREAD_PRIORS.map(|prior| START_WIDENING * prior.usual);
        spreads[Spread::Brightness as usize] = START_BRIGHTNESS;
        spreads[Spread::Chroma as usize] = START_CHROMA;
        let room = [exposure, warmth, 0.0];
        let mut model = Model { prior: prior.clone(), clusters, room, views, spreads, complexity: 0.0 };
        model.predict();
        model
    }

    /// The same fit as a start under another prior.
    pub fn under(&self, prior: &Arc<Prior>) -> Model {
        Model { prior: prior.clone(), ..self.clone() }
    }

    /// The same fit as a start for one more view.
    pub fn with_view(&self, view: &ObservedFace) -> Model {
        let mut model = self.clone();
        let exposure = light::level(&view.stickers.map(|sticker| sticker.rgb))
            - light::level(&self.clusters.map(Tone::rgb));
        let light = [exposure, self.room[1], self.room[2], 0.0, 0.0, 0.0];
        model.views.push(Lit { light, unknown: [START_UNKNOWN; 6], ..Lit::default() });
        model.predict();
        model
    }

    /// The same fit with two colours' names exchanged.
    pub fn exchanged(&self, a: Colour, b: Colour) -> Model {
        let mut model = self.clone();
        model.clusters.swap(a as usize, b as usize);
        model.predict();
        model
    }

    fn predict(&mut self) {
        let clusters = self.clusters.map(Nudged::cluster);
        for view in &mut self.views {
            let gains = Nudged::light(&view.light);
            view.expected = clusters.each_ref().map(|cluster| Expected::new(cluster, &gains, &view.light));
        }
    }

    fn scatter(&self) -> Scatter {
        let spread = |which: Spread| self.spreads[which as usize];
        Scatter { brightness: spread(Spread::Brightness), chroma: spread(Spread::Chroma) }
    }

    fn light_spreads(&self) -> [f32; 6] {
        LIGHT_SPREADS.map(|(which, factor)| factor * self.spreads[which as usize])
    }

    fn room_spreads(&self) -> [f32; 3] {
        let cast = self.spreads[Spread::Cast as usize];
        [ROOM_EXPOSURE_SPREAD, cast, ROOM_GREEN * cast]
    }

    /// How a view's light differs from the room's.
    fn departure(&self, light: &Light) -> Light {
        array::from_fn(|k| light[k] - self.room.get(k).unwrap_or(&0.0))
    }

    /// The cost of each colour for each sticker, judged by the other stickers: `shares` says what each
    /// was fitted as, and its own pull on the fit is taken out again.
    pub fn costs(&self, observed_faces: &[ObservedFace], shares: &[Shares]) -> Vec<Costs> {
        let cost = |lit: &Lit, view: &ObservedFace, share: f32, i: usize, colour: usize| {
            let (sticker, expected) = (&view.stickers[i], &lit.expected[colour]);
            let mut residual = expected.residual(i, sticker.tone);
            let mut variances = sticker.variances(expected, self.scatter()).map(|[a, b]| a + b);
            let fitted = (share > LEAST_SHARE).then(|| sticker.matched(expected, residual, variances));
            for axis in 0..3 {
                let unknown = lit.unknown(i, colour, axis);
                let pull = fitted.as_ref().map_or(0.0, |found| share * found.genuine * found.pull[axis]);
                let others = 1.0 - (view.weight * pull * unknown / variances[axis]).min(MOST_LEVERAGE);
                residual[axis] /= others;
                variances[axis] += unknown / others;
            }
            sticker.veto(colour) - sticker.matched(expected, residual, variances).density.ln()
        };
        let face = |(lit, (view, shares)): (&Lit, (&ObservedFace, &Shares))| {
            array::from_fn(|i| array::from_fn(|colour| cost(lit, view, shares[i][colour], i, colour)))
        };
        self.views.iter().zip(observed_faces.iter().zip(shares)).map(face).collect()
    }

    /// The costs with each sticker's own pull left in. Where stickers are few, that is steadier.
    pub fn plain_costs(&self, observed_faces: &[ObservedFace]) -> Vec<Costs> {
        self.costs(observed_faces, &vec![Shares::default(); observed_faces.len()])
    }

    /// The cost of the whole scene with stickers of these colours, after [`Model::refit`] to them.
    pub fn evidence(&self, observed_faces: &[ObservedFace], shares: &[Shares]) -> f32 {
        let normal = |value: f32, spread: f32| 0.5 * (value / spread).powi(2) + spread.ln();
        let mut cost = self.complexity + self.prior.cost(&self.clusters).0;
        cost += self
            .room
            .iter()
            .zip(self.room_spreads())
            .map(|(&value, spread)| normal(value, spread))
            .sum::<f32>();
        for (&spread, SpreadPrior { usual, worth }) in self.spreads.iter().zip(SPREAD_PRIORS) {
            cost += worth * (normal(usual, spread) - normal(usual, usual));
        }
        for (lit, (view, shares)) in self.views.iter().zip(observed_faces.iter().zip(shares)) {
            let departures = self.departure(&lit.light).into_iter().zip(self.light_spreads());
            cost += departures.map(|(value, spread)| normal(value, spread)).sum::<f32>();
            for (i, sticker) in view.stickers.iter().enumerate() {
                for (colour, &share) in
                    shares[i].iter().enumerate().filter(|(_, share)| **share > LEAST_SHARE)
                {
                    let expected = &lit.expected[colour];
                    let variances = sticker.variances(expected, self.scatter()).map(|[a, b]| a + b);
                    let density =
                        sticker.matched(expected, expected.residual(i, sticker.tone), variances).density;
                    cost += view.weight * share * (sticker.veto(colour) + (share / density).ln());
                }
            }
        }
        cost
    }

    /// The clusters as they look in this room, with the stickers that belong to each as they would look
    /// if all views had the same light. Names and scheme are the prior's.
    pub fn profile(&self, observed_faces: &[ObservedFace], colours: &[[Colour; 9]]) -> Profile {
        let mut mean = Light::default();
        self.views.iter().for_each(|lit| add_scaled(&mut mean, 1.0 / self.views.len() as f32, &lit.light));
        let room = light::gains(&mean);
        let mut clusters = Colour::ALL.map(|colour| Cluster {
            name: self.prior.profile.clusters[colour as usize].name.clone(),
            rgb: light::lit(self.clusters[colour as usize].rgb(), room)
                .map(|level| level.clamp(0.0, BRIGHTEST_LEVEL)),
            stickers: Vec::new(),
        });
        for (lit, (view, colours)) in self.views.iter().zip(observed_faces.iter().zip(colours)) {
            for (i, (sticker, &colour)) in view.stickers.iter().zip(colours).enumerate() {
                let cluster = &mut clusters[colour as usize];
                let centre = Tone::recorded(cluster.rgb);
                let away = mix(&lit.expected[colour as usize].residual(i, sticker.tone), &centre.axes());
                let evened = Tone(array::from_fn(|k| centre.0[k] + away[k])).rgb();
                cluster.stickers.push(evened.map(|level| level.round() as u8));
            }
        }
        let Profile { scheme, mirrored, .. } = self.prior.profile;
        Profile { clusters, scheme, mirrored, slack: Profile::LEARNT_SLACK }
    }
}

impl Lit {
    fn unknown(&self, sticker: usize, colour: usize, axis: usize) -> f32 {
        let slopes = dot(&light::offset(sticker).map(f32::abs), &self.unknown_slopes);
        self.unknown[colour][axis] + slopes * self.expected[colour].by_light[axis][EXPOSURE].powi(2)
    }
}
