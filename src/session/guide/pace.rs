//! The timed pace, for a person with no hand free for the keys.

use std::time::Duration;

use crate::words::{Message, ToMessage, message};

/// The seconds that the slower and faster keys step through.
const STEPS: [f32; 10] = [0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 20.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// The time for one move, counted from when the voice falls silent.
    seconds: f32,
    running: bool,
}

impl Default for Pace {
    /// Waits for a key.
    fn default() -> Pace {
        Pace { seconds: 3.0, running: false }
    }
}

impl Pace {
    pub fn every(wait: Duration) -> Pace {
        Pace { seconds: wait.as_secs_f32(), running: true }
    }

    pub fn wait(self) -> Option<Duration> {
        self.running.then(|| Duration::from_secs_f32(self.seconds))
    }

    pub fn toggled(self) -> Pace {
        Pace { running: !self.running, ..self }
    }

    pub fn faster(self) -> Pace {
        self.stepped(STEPS.into_iter().rfind(|&step| step < self.seconds))
    }

    pub fn slower(self) -> Pace {
        self.stepped(STEPS.into_iter().find(|&step| step > self.seconds))
    }

    fn stepped(self, seconds: Option<f32>) -> Pace {
        Pace { seconds: seconds.unwrap_or(self.seconds), running: true }
    }
}

impl ToMessage for Pace {
    fn to_message(&self) -> Message {
        match self.running {
            false => message!("pace-paused"),
            true => message!("pace", seconds = self.seconds),
        }
    }
}
