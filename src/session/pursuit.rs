//! Keeping up with a known cube whose turns follow no plan.

use std::time::Duration;

use image::RgbImage;

use super::continuity::Continuity;
use super::scene::FaceMark;
use super::{Watching, watch};
use crate::cube::Painted;
use crate::vision::track::{Story, Tracker, Witnesses};
use crate::words::{Message, message};

/// The stories that each witness keeps. Tuned on the recordings.
const STORIES: usize = 150;

/// The lead over every other cube that makes the last one sure, in nats. Tuned on the recordings.
const SURE_OF_THE_END: f32 = 5.0;

pub struct Pursuit {
    witnesses: Witnesses,
    continuity: Continuity,
    frame_size: [u32; 2],
}

impl Pursuit {
    /// One that is fit to begin a pursuit with.
    pub fn tracker(cube: Painted, watching: &Watching) -> Tracker {
        Tracker::new(cube, &watching.profile, watching.mirrored, STORIES)
    }

    pub fn new(tracker: Tracker) -> Pursuit {
        Pursuit { witnesses: Witnesses::new(tracker), continuity: Continuity::default(), frame_size: [1; 2] }
    }

    pub fn see(&mut self, now: Duration, frame: &RgbImage) {
        self.frame_size = frame.dimensions().into();
        self.witnesses.see(now, frame);
        self.continuity.see(now, frame, self.witnesses.best());
    }

    pub fn best(&self) -> &Tracker {
        self.witnesses.best()
    }

    /// Whether the stickers have stopped fitting the turns.
    pub fn is_lost(&self) -> bool {
        self.continuity.last_trusted().is_some()
    }

    /// As far as it can be trusted.
    pub fn story(&self) -> &Story {
        self.continuity.last_trusted().unwrap_or(self.best().best())
    }

    pub fn is_last_turn_clear(&self) -> bool {
        self.witnesses.lead() >= SURE_OF_THE_END
    }

    /// Why the story may not end with the real cube.
    pub fn doubt(&self, now: Duration) -> Option<Message> {
        let unclear = || (!self.is_last_turn_clear()).then(|| message!("follow-last-turn-unclear"));
        self.continuity.doubt(now, self.best()).or_else(unclear)
    }

    pub fn marks(&self) -> Vec<FaceMark> {
        self.best().sight().map(|sight| watch::marks(&sight, self.frame_size, None)).unwrap_or_default()
    }
}
