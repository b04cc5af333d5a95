//! The search for the best labelling of six faces and for its alternatives, each with its own colours.

use std::sync::Arc;

use super::Options;
use super::balance::Start;
use super::colouring::{Colouring, colourings};
use super::layout::{Clues, Layout};
use super::propose::{Faces, WINDOW, propose};
use super::selection::Selection;
use crate::cube::Colour::{self, Blue, Green, Orange, Red, White, Yellow};
use crate::cube::ranking::Ranking;
use crate::vision::colour::{Costs, Labelling, Model, Prior};
use crate::vision::detect::Look;

/// How many alternatives to the best labelling are refitted. Guessed.
const ALTERNATIVES: usize = 24;

/// Exchanging these colours throughout turns a cube of one common scheme, or its mirror image, into
/// another. No rule of the cube can tell such a mistake, so each is weighed by its colours.
const EXCHANGES: [(Colour, Colour); 5] =
    [(Red, Orange), (White, Yellow), (Green, Blue), (Yellow, Blue), (White, Green)];

/// A start is followed if it costs at most this much more than the best one. Guessed.
const START_WINDOW: f32 = 2.0 * WINDOW;

/// An exchange of colours is refitted under every prior if it comes this near to the best. Guessed.
const EXCHANGE_WINDOW: f32 = 3.0 * WINDOW;

/// The user's profile suits a cube that it explains within this many nats of the best prior. Guessed.
const SUITS_PROFILE: f32 = 8.0;

/// Beyond this many nats from the best, an alternative's cost needn't be known exactly. Guessed.
const DISTANT: f32 = 8.0;

/// How often a new best labelling may have its own alternatives sought. Guessed.
const MOST_EXPANSIONS: usize = 4;

/// Steps of fitting: for the best labelling, a near and a distant alternative, and an exchange of colours
/// at first and if it comes near. Guessed.
const STEPS_FOR_BEST: usize = 5;
const STEPS_FOR_NEAR: usize = 4;
const STEPS_FOR_DISTANT: usize = 2;
const STEPS_FOR_EXCHANGE: usize = 3;
const STEPS_FOR_NEAR_EXCHANGE: usize = 6;

/// One labelling of the faces that makes a cube of real pieces.
pub struct Candidate {
    pub faces: Faces,
    pub labelling: Labelling,
    /// At least one, the most credible first.
    pub layouts: Vec<Layout>,
    /// Whether its own alternatives have been sought.
    is_expanded: bool,
}

impl Candidate {
    pub fn cost(&self) -> f32 {
        self.labelling.evidence + self.layouts[0].cost
    }
}

pub struct Study<'a> {
    pub selection: Selection,
    pub clues: Clues<'a>,
    priors: &'a [Arc<Prior>],
    colourings: Vec<Colouring>,
    /// Cheapest first. None if the faces come nowhere near to making a cube.
    pub candidates: Vec<Candidate>,
    /// The stickers' costs under the first candidate's fit.
    pub costs: [Costs; 6],
    /// A labelling that is no candidate costs about this much more than the first, or more.
    pub horizon: f32,
    /// Whether the user's profile explains this cube about as well as the built-in colours do.
    pub suits_profile: bool,
}

impl<'a> Study<'a> {
    pub fn new(
        selection: Selection,
        looks: &'a [Look],
        options: &Options,
        priors: &'a [Arc<Prior>],
    ) -> Study<'a> {
        let starts = Start::best(&selection, priors);
        let (colourings, odd) = colourings(options);
        let mut study = Study {
            selection,
            clues: Clues { looks, order: options.order },
            priors,
            colourings,
            candidates: Vec::new(),
            costs: starts[0].costs,
            horizon: 0.0,
            suits_profile: true,
        };
        for (i, start) in starts.iter().enumerate() {
            let is_new = starts[..i].iter().all(|earlier| earlier.faces != start.faces);
            if is_new && start.evidence < starts[0].evidence + START_WINDOW {
                study.begin(start, &odd);
            }
        }
        for _ in 0..MOST_EXPANSIONS {
            if study.candidates.first().is_some_and(|best| !best.is_expanded) {
                study.expand();
            }
        }
        if let Some(best) = study.candidates.first().filter(|best| !best.is_expanded) {
            // The search has not come to rest, so there may be better labellings still.
            study.costs = study.selection.merge(&best.labelling.costs(&study.selection.observed_faces));
            study.horizon = 0.0;
        }
        study
    }

    fn begin(&mut self, start: &Start, odd: &[Colouring]) {
        if self.clues.layouts(&self.selection, &start.faces, &self.colourings).is_empty() {
            for layout in self.clues.layouts(&self.selection, &start.faces, odd) {
                if !self.colourings.contains(&layout.colouring) {
                    self.colourings.push(layout.colouring);
                }
            }
        }
        for (_, faces) in propose(&start.costs, &self.colourings, 1).labellings {
            self.consider(faces, start.model.clone(), STEPS_FOR_BEST);
        }
    }

    /// Refits the best candidate under every prior, and then its alternatives.
    fn expand(&mut self) {
        let (faces, model) = (self.candidates[0].faces, self.candidates[0].labelling.model.clone());
        let evidence: Vec<f32> = self
            .priors
            .iter()
            .map(|prior| self.consider(faces, model.under(prior), STEPS_FOR_BEST))
            .collect();
        let best = &mut self.candidates[0];
        best.is_expanded = true;
        self.suits_profile = evidence[0] < best.labelling.evidence + SUITS_PROFILE;
        let model = best.labelling.model.clone();
        self.costs = self.selection.merge(&best.labelling.costs(&self.selection.observed_faces));

        let proposals = propose(&self.costs, &self.colourings, ALTERNATIVES);
        self.horizon = proposals.horizon;
        let least = proposals.labellings.first().map_or(0.0, |&(cost, _)| cost);
        for (cost, alternative) in proposals.labellings {
            let steps = if cost - least < DISTANT { STEPS_FOR_NEAR } else { STEPS_FOR_DISTANT };
            self.consider(alternative, model.clone(), steps);
        }
        for (a, b) in EXCHANGES {
            let exchange = |colour| {
                if colour == a {
                    b
                } else if colour == b {
                    a
                } else {
                    colour
                }
            };
            let (alternative, model) = (faces.map(|face| face.map(exchange)), model.exchanged(a, b));
            if self.consider(alternative, model.clone(), STEPS_FOR_EXCHANGE)
                < self.candidates[0].cost() + EXCHANGE_WINDOW
            {
                self.priors.iter().for_each(|prior| {
                    _ = self.consider(alternative, model.under(prior), STEPS_FOR_NEAR_EXCHANGE)
                });
            }
        }
    }

    /// Refits `model` to this labelling, keeps the result if it is the labelling's best, and returns its cost.
    fn consider(&mut self, faces: Faces, model: Model, steps: usize) -> f32 {
        let fit =
            || Labelling::new(model, &self.selection.observed_faces, self.selection.spread(&faces), steps);
        let evidence;
        if let Some(known) = self.candidates.iter_mut().find(|known| known.faces == faces) {
            let labelling = fit();
            evidence = labelling.evidence;
            if evidence < known.labelling.evidence {
                known.labelling = labelling;
            }
        } else {
            let layouts = self.clues.layouts(&self.selection, &faces, &self.colourings);
            if layouts.is_empty() {
                return f32::INFINITY;
            }
            let labelling = fit();
            evidence = labelling.evidence;
            self.candidates.push(Candidate { faces, labelling, layouts, is_expanded: false });
        }
        self.candidates.rank_by(|a, b| a.cost().total_cmp(&b.cost()));
        evidence
    }
}
