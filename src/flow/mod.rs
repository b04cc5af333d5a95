//! Scanning, calibrating and guiding as machines without input or output.
//!
//! A flow learns of the world, time included, only through [`Event`]s and acts only through
//! [`Effect`]s and its scene. So a camera, a recording and a simulated person all drive it alike.

#[cfg(feature = "live")]
pub mod coach;
pub mod guide;
#[cfg(feature = "live")]
pub mod scan;
#[cfg(feature = "live")]
mod steady;
#[cfg(feature = "live")]
mod view;

use std::time::Duration;

use serde::Serialize;

use crate::guide::bookmark::Bookmark;
use crate::guide::scene::{Key, Scene};

pub trait Flow {
    /// `now` counts from any fixed moment and never goes back.
    fn step(&mut self, now: Duration, event: Event) -> Vec<Effect>;

    fn scene(&self) -> Scene;

    fn is_over(&self) -> bool;

    /// Whether the camera should be on.
    fn wants_frames(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    /// The first event.
    Begin,
    /// Time has passed.
    Tick {
        speaking: bool,
    },
    Key(Key),
    /// What one frame showed.
    #[cfg(feature = "live")]
    Saw(crate::vision::Look),
    /// The recording is at its end.
    #[cfg(feature = "live")]
    NoMoreFrames,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Stop whatever is being said: the person has moved on.
    Hush,
    Say(String),
    Sound(Sound),
    Report(Happening),
    /// The frame just seen is the picture of the last of these takes. No others need pictures.
    #[cfg(feature = "live")]
    KeepFrames(Vec<usize>),
    /// Store the place to resume from, or forget it.
    Mark(Option<Box<Bookmark>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    #[cfg(feature = "live")]
    Taken,
    #[cfg(feature = "live")]
    Wrong,
    Solved,
}

/// A line of `guide --json`. Moves are named as in the last `plan`, however the person holds the cube.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Happening {
    Plan {
        facelets: String,
        centres: String,
        solution: String,
    },
    Say {
        text: String,
    },
    Done {
        #[serde(rename = "move")]
        turn: String,
    },
    Back {
        #[serde(rename = "move")]
        turn: String,
    },
    #[cfg(feature = "live")]
    Wrong {
        expected: String,
        did: String,
    },
    #[cfg(feature = "live")]
    Lost,
    Solved {
        moves: usize,
        seconds: f64,
        /// Whether the camera saw it.
        confirmed: bool,
    },
    /// The end of moves that don't solve the cube.
    Finished,
    /// The guide was left before its end.
    Stopped,
}
