//! One step of fitting: clusters, room and lights by least squares, and then the spreads.

use std::array;

use super::{
    LEAST_SHARE, LIGHT_SPREADS, Lit, MOST_LEVERAGE, Model, ObservedFace, SPREAD_PRIORS, Spread, SpreadPrior,
};
use crate::vision::colour::Shares;
use crate::vision::colour::light::{self, EXPOSURE, SLOPES, WASH};
use crate::vision::colour::matrix::{Matrix, add_outer, add_scaled, dot, invert, mix};
use crate::vision::colour::prior::CLUSTER_NUMBERS;

/// What all views share: the clusters, then the room's exposure, warmth and green.
const SHARED: usize = CLUSTER_NUMBERS + 3;

/// The model is not linear, so no number moves farther than this in one step. Guessed.
const LONGEST_STEP: f32 = 0.4;

/// The limits of the share of saturation that a face's sheen takes away. Guessed.
const LEAST_WASH: f32 = -0.3;
const MOST_WASH: f32 = 0.7;

/// One view's part of the normal equations. Lights touch each other only through what is shared.
#[derive(Default)]
struct Block {
    own: Matrix<6, 6>,
    cross: Matrix<6, SHARED>,
    push: [f32; 6],
}

impl Model {
    /// One Gauss-Newton step towards the best fit for stickers of these colours.
    pub fn refit(&mut self, observed_faces: &[ObservedFace], shares: &[Shares]) {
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
        self.complexity = 0.0;
        let mut blocks = Vec::with_capacity(observed_faces.len());
        for (lit, (view, shares)) in self.views.iter().zip(observed_faces.iter().zip(shares)) {
            let mut block = self.light_prior(lit, &mut shared, &mut push);
            self.for_each_term(lit, view, shares, |term| term.add(lit, &mut block, &mut shared, &mut push));
            // Eliminates the light, which leaves a system in the shared numbers alone.
            let (own, log_determinant) = invert(block.own);
            let cross = own.map(|row| mix(&row, &block.cross));
            for (k, solved) in cross.iter().enumerate() {
                add_outer(&mut shared, -1.0, &block.cross[k], solved);
                add_scaled(&mut push, -block.push[k], solved);
            }
            self.complexity += 0.5 * log_determinant;
            blocks.push(Block { own, cross, push: mix(&block.push, &own) });
        }
        let (covariance, log_determinant) = invert(shared);
        self.complexity += 0.5 * log_determinant;
        let tallies = self.advance(&mix(&push, &covariance), &covariance, &blocks);
        self.predict();
        self.respread(observed_faces, shares, tallies);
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

    /// The least-squares terms of one view, weighted so that outliers count for little.
    fn for_each_term(
        &self,
        lit: &Lit,
        view: &ObservedFace,
        shares: &Shares,
        mut visit: impl FnMut(ErrorTerm),
    ) {
        for (sticker, observed) in view.stickers.iter().enumerate() {
            for colour in (0..6).filter(|&colour| shares[sticker][colour] > LEAST_SHARE) {
                let expected = &lit.expected[colour];
                let residual = expected.residual(sticker, observed.tone);
                let parts = observed.variances(expected, self.scatter());
                // A sticker is no outlier for lying far from a cluster that is itself hardly known.
                let vague = array::from_fn(|k| parts[k][0] + parts[k][1] + lit.unknown(sticker, colour, k));
                let found = observed.matched(expected, residual, vague);
                let share = view.weight * shares[sticker][colour] * found.genuine;
                for (axis, [scattered, fixed]) in parts.into_iter().enumerate() {
                    let weight = share * found.pull[axis] / (scattered + fixed);
                    let relevance = scattered / (scattered + fixed);
                    visit(ErrorTerm {
                        sticker,
                        colour,
                        axis,
                        residual: residual[axis],
                        weight,
                        share,
                        relevance,
                    });
                }
            }
        }
    }

    /// Estimates the spreads from what the new fit leaves unexplained.
    fn respread(&mut self, observed_faces: &[ObservedFace], shares: &[Shares], mut tallies: [Tally; 7]) {
        for (lit, (view, shares)) in self.views.iter().zip(observed_faces.iter().zip(shares)) {
            self.for_each_term(lit, view, shares, |term| {
                let leverage = term.weight * lit.unknown(term.sticker, term.colour, term.axis);
                let tally = &mut tallies[term.axis.min(Spread::Chroma as usize)];
                tally.squares += term.relevance * term.weight * term.residual * term.residual;
                tally.count += term.relevance * (term.share - leverage.min(MOST_LEVERAGE * term.share));
            });
        }
        for ((spread, tally), SpreadPrior { usual, worth }) in
            self.spreads.iter_mut().zip(tallies).zip(SPREAD_PRIORS)
        {
            *spread =
                ((worth * usual * usual + tally.squares * *spread * *spread) / (worth + tally.count)).sqrt();
        }
    }

    /// Takes the step, notes how well everything is now known, and returns how much the lights vary.
    fn advance(
        &mut self,
        step: &[f32; SHARED],
        covariance: &Matrix<SHARED, SHARED>,
        blocks: &[Block],
    ) -> [Tally; 7] {
        let mut tallies = [Tally::default(); 7];
        let bounded = |step: f32| if step.is_nan() { 0.0 } else { step.clamp(-LONGEST_STEP, LONGEST_STEP) };
        (0..CLUSTER_NUMBERS).for_each(|i| self.clusters[i / 3].0[i % 3] += bounded(step[i]));
        let (room_spreads, light_spreads) = (self.room_spreads(), self.light_spreads());
        for (k, spread) in room_spreads.into_iter().enumerate() {
            let at = CLUSTER_NUMBERS + k;
            self.room[k] += bounded(step[at]);
            if k != EXPOSURE {
                tallies[Spread::Cast as usize].add(self.room[k], covariance[at][at], spread);
            }
        }
        for (v, block) in blocks.iter().enumerate() {
            let lit = &mut self.views[v];
            (0..6).for_each(|k| lit.light[k] += bounded(block.push[k] - dot(&block.cross[k], step)));
            lit.light[WASH] = lit.light[WASH].clamp(LEAST_WASH, MOST_WASH);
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
        tallies
    }
}

/// One sticker's error as one colour, along one axis.
struct ErrorTerm {
    sticker: usize,
    colour: usize,
    axis: usize,
    residual: f32,
    weight: f32,
    /// How much of an observation it is.
    share: f32,
    /// How much of its variance comes from the scatter that is being estimated.
    relevance: f32,
}

impl ErrorTerm {
    fn add(
        &self,
        lit: &Lit,
        block: &mut Block,
        shared: &mut Matrix<SHARED, SHARED>,
        push: &mut [f32; SHARED],
    ) {
        let expected = &lit.expected[self.colour];
        let by_cluster = &expected.by_cluster[self.axis];
        let ([exposure, warmth, green, wash], [x, y]) =
            (expected.by_light[self.axis], light::offset(self.sticker));
        let by_light = [exposure, warmth, green, wash, x * exposure, y * exposure];
        add_outer(&mut block.own, self.weight, &by_light, &by_light);
        add_scaled(&mut block.push, self.weight * self.residual, &by_light);
        let first = 3 * self.colour;
        for (j, rate) in by_cluster.iter().enumerate() {
            let pull = self.weight * rate;
            push[first + j] += pull * self.residual;
            (0..3).for_each(|k| shared[first + j][first + k] += pull * by_cluster[k]);
            (0..6).for_each(|k| block.cross[k][first + j] += pull * by_light[k]);
        }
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
