//! One track: a beam of stories, and the colours that it has learnt by believing the best of them.

use std::time::Duration;

use fastrand::Rng;

use super::appearance::{Appearance, Lesson};
use super::beam::{Beam, Candidate, Moment};
use super::candidates::Seeking;
use super::evidence::{Evidence, Glimpse, support};
use super::patch::Patch;
use super::pose::Pose;
use super::steps::Expected;
use super::surroundings::Densities;
use crate::cube::{Colour, Painted};

/// What a frame weighs, at 30 a second. It is below 1 as frames share their errors. Tuned on the recordings.
const FRAME_WEIGHT: f32 = 0.44;

/// A view that stays the same for so many thirtieths of a second weighs half, so that a long stare is not
/// taken for much evidence. Tuned on the recordings.
const STARE: f32 = 6.7;

/// The least share of its weight that a frame keeps. Tuned on the recordings.
const LEAST_NOVELTY: f32 = 0.15;

/// A view has changed when this many stickers' worth of it has. Tuned on the recordings.
const CHANGE: f32 = 0.93;

/// What a step costs besides after a long stare. Tuned on the recordings.
const STILL_NATS: f32 = 3.0;

/// A sticker plainly shows a colour from this evidence on. Tuned on the recordings.
pub const PLAIN: f32 = 2.9;

/// A sticker teaches its colour in full from this evidence on, and not at all below zero. Tuned on the
/// recordings.
const TEACHING: f32 = 1.4;

/// A sticker teaches nothing if a story this near the best has another colour there. Tuned on the recordings.
const DISPUTED: f32 = 3.0;

/// The share of a track's standing that is left after each frame. Tuned on the recordings.
const STANDING_KEPT: f32 = 0.99;

/// What the surprise of its colours weighs against a track. Tuned on the recordings.
const SURPRISE_WEIGHT: f32 = 2.2;

/// What the rarity of its first guess weighs against it. Tuned on the recordings.
const RARITY_WEIGHT: f32 = 3.0;

/// What it weighs for a track that its colours fit the pixels, beside that its story fits the colours. Any
/// track comes to fit the pixels, so most of that is chance. Tuned on the recordings.
const FIT_WEIGHT: f32 = 0.25;

/// Only stickers of this weight tell what covers the cube. Others may lie beside it. Tuned on the recordings.
const FACING: f32 = 0.75;

/// The share of its lead with which a colour that has not been seen yet speaks against a lesson. Tuned on
/// the recordings.
const UNKNOWN_RIVAL: f32 = 0.75;

/// The share of a sticker's clarity that is renewed in a thirtieth of a second. Guessed.
const CLARITY_RATE: f32 = 0.12;

/// What the tracks share of a frame.
pub struct Shared<'a> {
    pub patch: &'a Patch,
    pub surroundings: &'a [Densities],
    pub size: f32,
    pub usual_support: f32,
    pub at: Duration,
    pub ticks: f32,
    pub expected: &'a Expected,
    /// Whether other tracks stand for the other grips.
    pub has_rivals: bool,
}

#[derive(Clone)]
pub struct Track {
    pub beam: Beam,
    pub appearance: Appearance,
    /// The nats that it has gained of late, beside the other tracks.
    pub standing: f32,
    /// What it cost to believe it in the first place.
    pub rarity: f32,
    /// The ways in which the last frame was seen.
    pub candidates: Vec<Candidate>,
    /// The stickers of the best story's pose in the last frame.
    pub glimpses: Vec<Glimpse>,
    /// Their evidence for it before it was judged, which is what climbs and finds go by.
    pub support: f32,
    /// For each sticker of the pose, how much it has told of late: 1 if it is square on and plain.
    pub clarity: [f32; 54],
    /// For each sticker, how plainly it showed each colour when the view last changed.
    stare: [[f32; 6]; 54],
    /// For how many thirtieths of a second the view has stayed the same.
    stared: f32,
    /// The best pose before the beam's.
    last_pose: Pose,
}

impl Track {
    pub fn new(beam: Beam, appearance: Appearance, standing: f32, rarity: f32) -> Track {
        Track {
            last_pose: *beam.pose(),
            beam,
            appearance,
            standing,
            rarity,
            candidates: Vec::new(),
            glimpses: Vec::new(),
            support: 0.0,
            clarity: [0.0; 54],
            stare: [[0.0; 6]; 54],
            stared: 0.0,
        }
    }

    pub fn rank(&self) -> f32 {
        self.standing - RARITY_WEIGHT * self.rarity - SURPRISE_WEIGHT * self.appearance.surprise
    }

    /// `found` are the poses of the leading track. Without them it seeks its own, and gives those.
    pub fn see(&mut self, frame: &Shared, found: Option<&[Pose]>, random: &mut Rng) -> Vec<Pose> {
        let evidence = Evidence::new(frame.patch, frame.surroundings, &self.appearance.palette);
        let weight = FRAME_WEIGHT * frame.ticks.min(4.0).sqrt();
        let seeking = Seeking {
            evidence: &evidence,
            weight,
            size: frame.size,
            ticks: frame.ticks,
            usual_support: frame.usual_support,
        };
        let before_last = std::mem::replace(&mut self.last_pose, *self.beam.pose());
        let candidates = match found {
            Some(found) => seeking.borrow(&self.beam, found),
            None => seeking.search(&self.beam, &before_last, random),
        };
        let novelty = self.novelty(&candidates[0].glimpses, frame.ticks);
        let gain = self.beam.advance(&Moment {
            at: frame.at,
            ticks: frame.ticks,
            weight: weight * novelty,
            stillness: STILL_NATS * (1.0 - novelty),
            candidates: &candidates,
            expected: frame.expected,
            has_rivals: frame.has_rivals,
        });

        let chosen = candidates.get(self.beam.best().pose);
        self.glimpses = chosen.map(|chosen| chosen.glimpses.clone()).unwrap_or_default();

        self.support = chosen.map_or(0.0, |it| support(&evidence.glimpses(&it.pose), &self.beam.best().seen));

        let rate = if self.clarity == [0.0; 54] { 1.0 } else { (CLARITY_RATE * frame.ticks).min(1.0) };
        self.clarity.iter_mut().for_each(|clarity| *clarity *= 1.0 - rate);
        for glimpse in &self.glimpses {
            self.clarity[glimpse.sticker] +=
                rate * glimpse.weight * (glimpse.most_nats() / PLAIN).clamp(0.0, 1.0);
        }
        let any_support: f32 = self.glimpses.iter().map(|glimpse| glimpse.weight * glimpse.most_nats()).sum();
        self.standing =
            self.standing * STANDING_KEPT + gain - (1.0 - FIT_WEIGHT) * weight * novelty * any_support;

        let best = &self.beam.best().seen;
        let rivals: Vec<_> = self.beam.stories.iter().take_while(|story| story.score > -DISPUTED).collect();
        let is_agreed = |it: &&Glimpse| rivals.iter().all(|rival| rival.seen[it.sticker] == best[it.sticker]);
        let agreed = self.glimpses.iter().filter(is_agreed);
        self.appearance.learn(&lessons(agreed, best, &self.appearance, frame.patch, novelty));
        self.candidates = candidates;
        self.candidates.iter().map(|candidate| candidate.pose).collect()
    }

    /// The share of this frame that is news.
    fn novelty(&mut self, glimpses: &[Glimpse], ticks: f32) -> f32 {
        let mut view = [[0.0; 6]; 54];
        for glimpse in glimpses {
            view[glimpse.sticker] = glimpse.nats.map(|nats| glimpse.weight * (nats / PLAIN).clamp(0.0, 1.0));
        }
        let pairs = view.as_flattened().iter().zip(self.stare.as_flattened());
        self.stared += ticks;
        if pairs.map(|(now, then)| (now - then).powi(2)).sum::<f32>() > CHANGE {
            (self.stare, self.stared) = (view, 0.0);
        }
        (1.0 / (1.0 + (self.stared / STARE).powi(2))).max(LEAST_NOVELTY)
    }

    /// The pixels of the stickers that show no colour at all.
    pub fn covering(&self) -> Vec<usize> {
        let is_covered = |glimpse: &&Glimpse| glimpse.weight > FACING && glimpse.most_nats() < 0.0;
        self.glimpses.iter().filter(is_covered).flat_map(|glimpse| glimpse.pixels).collect()
    }
}

/// What these stickers teach if the cube is `seen`, each counting so many times.
pub fn lessons<'a>(
    glimpses: impl Iterator<Item = &'a Glimpse>,
    seen: &Painted,
    appearance: &Appearance,
    patch: &Patch,
    times: f32,
) -> Vec<Lesson> {
    let lesson = |glimpse: &Glimpse| {
        let known = Colour::ALL.into_iter().filter(|&colour| appearance.knows(colour));
        let nats = glimpse.nats_for(seen);
        let rival = known.map(|colour| glimpse.nats[colour as usize]).fold(nats, f32::max);
        let certainty = (nats / TEACHING).clamp(0.0, 1.0)
            * (nats - rival + UNKNOWN_RIVAL * (rival - glimpse.most_nats())).exp();
        let tones = glimpse.pixels.map(|pixel| patch.tone(pixel));
        let weight = times * certainty * glimpse.weight.min(1.0).powi(2);
        Lesson { colour: seen[glimpse.sticker], tones, contrast: glimpse.contrast, weight }
    };
    glimpses.map(lesson).filter(|lesson| lesson.weight > 1e-3 && appearance.could_be(lesson)).collect()
}
