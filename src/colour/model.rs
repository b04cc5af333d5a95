//! Six clusters and each view's light, fitted together to the stickers.
//!
//! Fitting is robust least squares with normal priors. The curvature at the optimum says how well
//! clusters and lights are known, which gives honest costs and, by Laplace's approximation, the
//! evidence for one naming of the stickers against another.

use std::array;
use std::sync::Arc;

use super::light::{self, EXPOSURE, Expected, GREEN, Light, Nudged, SLOPES, WARMTH, WASH};
use super::matrix::{Matrix, add_outer, add_scaled, dot, invert, mix};
use super::noise::Scatter;
use super::prior::CLUSTER_NUMBERS;
use super::{Cluster, Costs, Observed, Prior, Profile, Shares, Tone};
use crate::cube::Colour;
use crate::vision::Sample;

/// What all views share: the clusters, then the room's exposure, warmth and green.
const SHARED: usize = CLUSTER_NUMBERS + 3;

/// One face in one picture.
#[derive(Clone, Debug)]
pub struct View {
    pub stickers: [Observed; 9],
    /// Below 1 for repeats, which share most of their errors.
    pub weight: f32,
}

impl View {
    pub fn new(samples: &[Sample; 9]) -> View {
        View { stickers: Observed::face(samples), weight: 1.0 }
    }
}

/// The views to explain.
pub type Scene = [View];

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

/// For each [`Spread`], its usual size and how many observations that knowledge is worth.
fn usual_spreads() -> [(f32, f32); 7] {
    [(0.05, 3.0), (0.02, 5.0), (0.09, 4.0), (0.15, 3.0), (0.045, 3.0), (0.05, 4.0), (0.04, 4.0)]
}

/// Which spread governs each entry of a light, and by what factor.
const LIGHT_SPREADS: [(Spread, f32); 6] = [
    (Spread::Exposure, 1.0),
    (Spread::Tint, 1.0),
    (Spread::Tint, 0.8),
    (Spread::Wash, 1.0),
    (Spread::Slope, 1.0),
    (Spread::Slope, 1.0),
];

/// A dim picture is nothing unusual.
const ROOM_EXPOSURE_SPREAD: f32 = 0.7;

/// Fluorescent green is rarer than the warmth of a lamp.
const ROOM_GREEN: f32 = 0.6;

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

/// One view's part of the normal equations. Lights touch each other only through what is shared.
#[derive(Default)]
struct Block {
    own: Matrix<6, 6>,
    cross: Matrix<6, SHARED>,
    push: [f32; 6],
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
    pub fn new(prior: &Arc<Prior>, scene: &Scene, warmth: f32, exposure: f32) -> Model {
        let clusters = prior.tones();
        let peak = |rgb: [f32; 3]| (rgb[0].max(rgb[1]).max(rgb[2]) + 2.0).ln();
        let usual = clusters.iter().map(|tone| peak(tone.rgb())).sum::<f32>() / 6.0;
        let views: Vec<Lit> = scene
            .iter()
            .map(|view| {
                let seen = view.stickers.iter().map(|sticker| peak(sticker.rgb)).sum::<f32>() / 9.0;
                let light = [seen - usual + exposure, warmth, 0.0, 0.0, 0.0, 0.0];
                Lit { light, unknown: [[0.04, 0.04, 0.02]; 6], ..Lit::default() }
            })
            .collect();
        let exposure = views.iter().map(|view| view.light[EXPOSURE]).sum::<f32>() / views.len().max(1) as f32;
        let mut spreads = usual_spreads().map(|(usual, _)| 1.5 * usual);
        // Starting vague lets clusters travel before stickers settle on them.
        (spreads[Spread::Brightness as usize], spreads[Spread::Chroma as usize]) = (0.15, 0.07);
        let room = [exposure, warmth, 0.0];
        let mut model = Model { prior: prior.clone(), clusters, room, views, spreads, complexity: 0.0 };
        model.predict();
        model
    }

    pub fn prior(&self) -> &Arc<Prior> {
        &self.prior
    }

    /// The same fit as a start under another prior.
    pub fn under(&self, prior: &Arc<Prior>) -> Model {
        Model { prior: prior.clone(), ..self.clone() }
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

    /// One Gauss-Newton step towards the best fit for stickers of these colours.
    pub fn refit(&mut self, scene: &Scene, shares: &[Shares]) {
        let mut shared = [[0.0; SHARED]; SHARED];
        let mut push = [0.0; SHARED];
        let (_, gradient) = self.prior.cost(&self.clusters);
        for (i, row) in self.prior.precision.iter().enumerate() {
            shared[i][..CLUSTER_NUMBERS].copy_from_slice(row);
            push[i] = -gradient[i];
        }
        for (k, spread) in self.room_spreads().into_iter().enumerate() {
            shared[CLUSTER_NUMBERS + k][CLUSTER_NUMBERS + k] = spread.powi(-2);
            push[CLUSTER_NUMBERS + k] = -self.room[k] * spread.powi(-2);
        }
        let mut tallies = [Tally::default(); 7];
        self.complexity = 0.0;
        let mut blocks = Vec::with_capacity(scene.len());
        for (lit, (view, shares)) in self.views.iter().zip(scene.iter().zip(shares)) {
            let mut block = self.light_prior(lit, &mut shared, &mut push);
            self.add_stickers(lit, view, shares, (&mut block, &mut shared, &mut push), &mut tallies);
            // Eliminates the light, which leaves a system in the shared numbers alone.
            let (own, log_determinant) = invert(block.own);
            let cross = own.map(|row| mix(&row, &block.cross));
            for k in 0..6 {
                add_outer(&mut shared, -1.0, &block.cross[k], &cross[k]);
                add_scaled(&mut push, -block.push[k], &cross[k]);
            }
            self.complexity += 0.5 * log_determinant;
            blocks.push(Block { own, cross, push: mix(&block.push, &own) });
        }
        let (covariance, log_determinant) = invert(shared);
        self.complexity += 0.5 * log_determinant;
        self.advance(&mix(&push, &covariance), &covariance, &blocks, &mut tallies);
        for ((spread, tally), (usual, worth)) in self.spreads.iter_mut().zip(tallies).zip(usual_spreads()) {
            *spread =
                ((worth * usual * usual + tally.squares * *spread * *spread) / (worth + tally.count)).sqrt();
        }
        self.predict();
    }

    /// The equations that tie a view's light to the room's.
    fn light_prior(&self, lit: &Lit, shared: &mut Matrix<SHARED, SHARED>, push: &mut [f32; SHARED]) -> Block {
        let mut block = Block::default();
        let departure = self.departure(&lit.light);
        for (k, spread) in self.light_spreads().into_iter().enumerate() {
            let precision = spread.powi(-2);
            block.own[k][k] = precision;
            block.push[k] = -precision * departure[k];
            if k < self.room.len() {
                let room = CLUSTER_NUMBERS + k;
                block.cross[k][room] = -precision;
                shared[room][room] += precision;
                push[room] += precision * departure[k];
            }
        }
        block
    }

    fn add_stickers(
        &self,
        lit: &Lit,
        view: &View,
        shares: &Shares,
        (block, shared, push): (&mut Block, &mut Matrix<SHARED, SHARED>, &mut [f32; SHARED]),
        tallies: &mut [Tally; 7],
    ) {
        for (i, sticker) in view.stickers.iter().enumerate() {
            for colour in (0..6).filter(|&colour| shares[i][colour] > 0.02) {
                let expected = &lit.expected[colour];
                let residual = expected.residual(i, sticker.tone);
                let parts = sticker.variances(expected, self.scatter());
                let variances = parts.map(|[scattered, fixed]| scattered + fixed);
                let found = sticker.matched(residual, variances);
                let share = view.weight * shares[i][colour] * found.genuine;
                for axis in 0..3 {
                    let weight = share * found.pull[axis] / variances[axis];
                    let by_cluster = &expected.by_cluster[axis];
                    let [exposure, warmth, green, wash] = expected.by_light[axis];
                    let [x, y] = light::offset(i);
                    let by_light = [exposure, warmth, green, wash, x * exposure, y * exposure];
                    add_outer(&mut block.own, weight, &by_light, &by_light);
                    add_scaled(&mut block.push, weight * residual[axis], &by_light);
                    for (j, &rate) in by_cluster.iter().enumerate() {
                        let at = 3 * colour + j;
                        push[at] += weight * rate * residual[axis];
                        (0..3).for_each(|k| shared[at][3 * colour + k] += weight * rate * by_cluster[k]);
                        (0..6).for_each(|k| block.cross[k][at] += weight * rate * by_light[k]);
                    }
                    let relevance = parts[axis][0] / variances[axis];
                    let leverage = (weight * lit.unknown(i, colour, axis)).min(0.9 * share);
                    let tally = &mut tallies[axis.min(Spread::Chroma as usize)];
                    tally.squares += relevance * weight * residual[axis] * residual[axis];
                    tally.count += relevance * (share - leverage);
                }
            }
        }
    }

    /// Takes the step, and notes how well everything is now known.
    fn advance(
        &mut self,
        step: &[f32; SHARED],
        covariance: &Matrix<SHARED, SHARED>,
        blocks: &[Block],
        tallies: &mut [Tally; 7],
    ) {
        // The model is not linear, so a long step is not to be trusted.
        let bounded = |step: f32| if step.is_nan() { 0.0 } else { step.clamp(-0.4, 0.4) };
        (0..CLUSTER_NUMBERS).for_each(|i| self.clusters[i / 3].0[i % 3] += bounded(step[i]));
        let (room_spreads, light_spreads) = (self.room_spreads(), self.light_spreads());
        for k in 0..3 {
            let at = CLUSTER_NUMBERS + k;
            self.room[k] += bounded(step[at]);
            if k != EXPOSURE {
                tallies[Spread::Cast as usize].add(self.room[k], covariance[at][at], room_spreads[k]);
            }
        }
        for (v, block) in blocks.iter().enumerate() {
            let lit = &mut self.views[v];
            (0..6).for_each(|k| lit.light[k] += bounded(block.push[k] - dot(&block.cross[k], step)));
            lit.light[WASH] = lit.light[WASH].clamp(-0.6, 0.8);
            // The light's covariance with the shared numbers, negated, and with itself.
            let against = block.cross.map(|row| mix(&row, covariance));
            let own: Matrix<6, 6> =
                array::from_fn(|j| array::from_fn(|k| block.own[j][k] + dot(&against[j], &block.cross[k])));
            lit.unknown_slopes = SLOPES.map(|k| own[k][k]);
            for (colour, expected) in lit.expected.iter().enumerate() {
                lit.unknown[colour] = array::from_fn(|axis| {
                    let (c, l, at) = (&expected.by_cluster[axis], &expected.by_light[axis], 3 * colour);
                    let variance = form(c, c, |j, k| covariance[at + j][at + k])
                        + form(l, l, |j, k| own[j][k])
                        - 2.0 * form(l, c, |j, k| against[j][at + k]);
                    variance.max(0.0)
                });
            }
            let departure = self.departure(&self.views[v].light);
            for (k, (which, _)) in LIGHT_SPREADS.into_iter().enumerate() {
                let at = CLUSTER_NUMBERS + k;
                let room = if at < SHARED { covariance[at][at] + 2.0 * against[k][at] } else { 0.0 };
                tallies[which as usize].add(departure[k], own[k][k] + room, light_spreads[k]);
            }
        }
    }

    /// The cost of each colour for each sticker, judged by the other stickers: `shares` says what each
    /// was fitted as, and its own pull on the fit is taken out again.
    pub fn costs(&self, scene: &Scene, shares: &[Shares]) -> Vec<Costs> {
        let cost = |lit: &Lit, view: &View, share: f32, i: usize, colour: usize| {
            let (sticker, expected) = (&view.stickers[i], &lit.expected[colour]);
            let mut residual = expected.residual(i, sticker.tone);
            let mut variances = sticker.variances(expected, self.scatter()).map(|[a, b]| a + b);
            let fitted = (share > 0.02).then(|| sticker.matched(residual, variances));
            for axis in 0..3 {
                let unknown = lit.unknown(i, colour, axis);
                let pull = fitted.as_ref().map_or(0.0, |found| share * found.genuine * found.pull[axis]);
                let others = 1.0 - (view.weight * pull * unknown / variances[axis]).min(0.8);
                residual[axis] /= others;
                variances[axis] += unknown / others;
            }
            sticker.veto(colour) - sticker.matched(residual, variances).density.ln()
        };
        let face = |(lit, (view, shares)): (&Lit, (&View, &Shares))| {
            array::from_fn(|i| array::from_fn(|colour| cost(lit, view, shares[i][colour], i, colour)))
        };
        self.views.iter().zip(scene.iter().zip(shares)).map(face).collect()
    }

    /// The cost of the whole scene with stickers of these colours, after [`Model::refit`] to them.
    pub fn evidence(&self, scene: &Scene, shares: &[Shares]) -> f32 {
        let normal = |value: f32, spread: f32| 0.5 * (value / spread).powi(2) + spread.ln();
        let mut cost = self.complexity + self.prior.cost(&self.clusters).0;
        cost += self
            .room
            .iter()
            .zip(self.room_spreads())
            .map(|(&value, spread)| normal(value, spread))
            .sum::<f32>();
        for (&spread, (usual, worth)) in self.spreads.iter().zip(usual_spreads()) {
            cost += worth * (normal(usual, spread) - normal(usual, usual));
        }
        for (lit, (view, shares)) in self.views.iter().zip(scene.iter().zip(shares)) {
            let departures = self.departure(&lit.light).into_iter().zip(self.light_spreads());
            cost += departures.map(|(value, spread)| normal(value, spread)).sum::<f32>();
            for (i, sticker) in view.stickers.iter().enumerate() {
                for (colour, &share) in shares[i].iter().enumerate().filter(|(_, share)| **share > 0.02) {
                    let expected = &lit.expected[colour];
                    let variances = sticker.variances(expected, self.scatter()).map(|[a, b]| a + b);
                    let density = sticker.matched(expected.residual(i, sticker.tone), variances).density;
                    cost += view.weight * share * (sticker.veto(colour) + (share / density).ln());
                }
            }
        }
        cost
    }

    /// The clusters as they look in this room, with the stickers that belong to each as they would look
    /// if all views had the same light. Names and scheme are the prior's.
    pub fn profile(&self, scene: &Scene, colours: &[[Colour; 9]]) -> Profile {
        let mut mean = Light::default();
        self.views.iter().for_each(|lit| add_scaled(&mut mean, 1.0 / self.views.len() as f32, &lit.light));
        let room = light::gains(&mean);
        let mut clusters = Colour::ALL.map(|colour| Cluster {
            name: self.prior.profile.clusters[colour as usize].name.clone(),
            rgb: light::lit(self.clusters[colour as usize].rgb(), room).map(|level| level.clamp(0.0, 999.0)),
            stickers: Vec::new(),
        });
        for (lit, (view, colours)) in self.views.iter().zip(scene.iter().zip(colours)) {
            for (i, (sticker, &colour)) in view.stickers.iter().zip(colours).enumerate() {
                let cluster = &mut clusters[colour as usize];
                let centre = Tone::recorded(cluster.rgb);
                let away = mix(&lit.expected[colour as usize].residual(i, sticker.tone), &centre.axes());
                let evened = Tone(array::from_fn(|k| centre.0[k] + away[k])).rgb();
                cluster.stickers.push(evened.map(|level| level.round() as u8));
            }
        }
        Profile { clusters, scheme: self.prior.profile.scheme, slack: Profile::LEARNT_SLACK }
    }
}

impl Lit {
    fn unknown(&self, sticker: usize, colour: usize, axis: usize) -> f32 {
        let slopes = dot(&light::offset(sticker).map(f32::abs), &self.unknown_slopes);
        self.unknown[colour][axis] + slopes * self.expected[colour].by_light[axis][EXPOSURE].powi(2)
    }
}

/// What the data say about one [`Spread`]: squares in its own units, and their degrees of freedom.
#[derive(Clone, Copy, Default)]
struct Tally {
    squares: f32,
    count: f32,
}

impl Tally {
    /// A value that is known only to within `variance` tells that much less.
    fn add(&mut self, value: f32, variance: f32, spread: f32) {
        self.squares += (value / spread).powi(2);
        self.count += (1.0 - variance / (spread * spread)).clamp(0.0, 1.0);
    }
}

/// `aᵀ * m * b`
fn form<const A: usize, const B: usize>(a: &[f32; A], b: &[f32; B], m: impl Fn(usize, usize) -> f32) -> f32 {
    (0..A).map(|j| a[j] * (0..B).map(|k| m(j, k) * b[k]).sum::<f32>()).sum()
}
