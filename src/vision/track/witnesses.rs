//! Several trackers on one film. They try different jumps, so they seldom derail together.

use std::time::Duration;

use fastrand::Rng;
use image::RgbImage;

use super::{Expected, Tracker};
use crate::cube::ranking::Ranking;

/// Guessed: with these, a computer half as fast as ours still follows a film at five times its own speed.
const WITNESSES: usize = 3;

/// A plain sticker earns a witness 1 in each frame. This is what one costs that contradicts it, and what a
/// turn costs. Guessed.
const CONTRADICTION: f32 = 5.0;
const TURN: f32 = 3.0;

/// A witness that falls so far behind the best starts again as its copy. Guessed.
const DISCREDITED: f32 = 500.0;

/// One that is nearer than this has a say in how sure the best is. Guessed.
const CREDIBLE: f32 = 150.0;

#[derive(Clone)]
struct Witness {
    tracker: Tracker,
    /// How well the stickers have borne it out, from 0 for the best downwards.
    credit: f32,
}

pub struct Witnesses {
    /// The best first.
    all: Vec<Witness>,
    seeds: Rng,
}

impl Witnesses {
    /// Each goes on from what this one knows.
    pub fn new(tracker: Tracker) -> Witnesses {
        let first = Witness { tracker, credit: 0.0 };
        let mut seeds = Rng::with_seed(0);
        Witnesses { all: (0..WITNESSES).map(|_| first.copy(&mut seeds)).collect(), seeds }
    }

    pub fn best(&self) -> &Tracker {
        &self.all[0].tracker
    }

    pub fn see(&mut self, now: Duration, frame: &RgbImage) {
        for Witness { tracker, credit } in &mut self.all {
            let turns_before = tracker.best().trail.length() as f32;
            tracker.see(now, frame, &Expected::default());
            let turns = tracker.best().trail.length() as f32 - turns_before;
            *credit += tracker.recent.plain - CONTRADICTION * tracker.recent.contradicting - TURN * turns;
        }
        self.all.rank_by(|a, b| b.credit.total_cmp(&a.credit));
        let most = self.all[0].credit;
        self.all.iter_mut().for_each(|witness| witness.credit -= most);
        self.all.retain(|witness| witness.credit > -DISCREDITED);
        while self.all.len() < WITNESSES {
            self.all.push(self.all[0].copy(&mut self.seeds));
        }
    }

    /// By how many nats the best one's cube leads every other, on average. One that disagrees gives it none.
    pub fn lead(&self) -> f32 {
        let cube = self.best().best().cube;
        let credible = self.all.iter().filter(|witness| witness.credit > -CREDIBLE);
        let lead = |witness: &Witness| witness.tracker.lead_over(|story| story.cube != cube).max(0.0);
        credible.clone().map(lead).sum::<f32>() / credible.count() as f32
    }
}

impl Witness {
    fn copy(&self, seeds: &mut Rng) -> Witness {
        Witness { tracker: Tracker { random: seeds.fork(), ..self.tracker.clone() }, credit: self.credit }
    }
}
