//! From frames to settled views of the cube in the hand, with what it takes to get them: hints for the
//! person, and exposure for the camera.

use std::time::Duration;

use image::RgbImage;

use super::Effect;
use super::exposure::Metering;
use super::hints::Hints;
use super::steady::{Settled, Steady};
use crate::vision::detect::{FaceTracker, Look};

/// A second cube is believed once it has been in this many frames. Guessed.
const SECOND_CUBE_FRAMES: usize = 10;

#[derive(Debug, Default)]
pub struct Eye {
    tracker: FaceTracker,
    metering: Metering,
    pub steady: Steady,
    pub hints: Hints,
    /// Of the nearest cube.
    pub newest: Look,
    second_cube_frames: usize,
}

impl Eye {
    pub fn see(&mut self, now: Duration, frame: &RgbImage, effects: &mut Vec<Effect>) -> Option<Settled> {
        let look = self.tracker.look(frame);
        self.newest = look.main_cube();
        self.second_cube_frames += usize::from(look.faces.len() > self.newest.faces.len());
        effects.extend(self.metering.see(now, &self.newest).map(Effect::Expose));
        let settled = self.steady.push(now, &self.newest);
        self.hints.see(now, &self.newest, &self.steady);
        settled
    }

    pub fn has_seen_second_cube(&self) -> bool {
        self.second_cube_frames >= SECOND_CUBE_FRAMES
    }
}
