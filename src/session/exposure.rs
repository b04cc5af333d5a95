//! When to ask the camera for more light or less. Left to itself, it exposes for the room, and with a window
//! in view that leaves the cube nearly black.

use std::time::Duration;

use crate::vision::GAMMA;
use crate::vision::detect::{Flaw, Look};

/// The level at which a face's brightest channel is best. Guessed.
const IDEAL: f32 = 190.0;

/// One step's gain in linear light: for a burnt face, for a window with no face to go by, and at most. Guessed.
const DIMMING: f32 = 0.5;
const BLIND_STEP: f32 = 2.0;
const LONGEST_STEP: f32 = 4.0;

/// All steps together stay within these gains, and within the last while no face is seen. Guessed.
const DIMMEST: f32 = 0.25;
const BRIGHTEST: f32 = 16.0;
const BRIGHTEST_BLIND: f32 = 4.0;

/// A flaw must last this long. Guessed.
const PATIENCE: Duration = Duration::from_millis(500);

/// A camera takes up to this long to carry out a step.
const STEP_TIME: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug)]
pub struct Metering {
    /// What is wrong with the light, and since when.
    flaw: Option<(Flaw, Duration)>,
    total_gain: f32,
    ready_at: Duration,
}

impl Default for Metering {
    fn default() -> Metering {
        Metering { flaw: None, total_gain: 1.0, ready_at: Duration::ZERO }
    }
}

impl Metering {
    /// The gain to ask for now, if any.
    pub fn see(&mut self, now: Duration, look: &Look) -> Option<f32> {
        if look.flaw() != self.flaw.map(|(flaw, _)| flaw) {
            self.flaw = look.flaw().map(|flaw| (flaw, now));
        }
        let (flaw, _) = self.flaw.take_if(|&mut (_, since)| now >= self.ready_at.max(since + PATIENCE))?;
        let gain = match (flaw, look.faces.first()) {
            (Flaw::Burnt, _) => DIMMING.max(DIMMEST / self.total_gain),
            (_, Some(face)) => {
                (IDEAL / face.brightest()).powf(GAMMA).min(LONGEST_STEP).min(BRIGHTEST / self.total_gain)
            }
            (Flaw::Backlit, None) => BLIND_STEP.min(BRIGHTEST_BLIND / self.total_gain).max(1.0),
            // In a dark room the camera has done what it can.
            (Flaw::Dark, None) => 1.0,
        };
        self.total_gain *= gain;
        self.ready_at = now + STEP_TIME;
        (gain != 1.0).then_some(gain)
    }
}
