//! What a session learns of the world, time included, and what it asks of it.

use std::sync::Arc;
use std::time::Duration;

use image::RgbImage;
use serde::Serialize;

use super::bookmark::Bookmark;
use super::draft::Draft;
use super::follow::Followed;
use super::lesson::Attempt;
use super::practice::log::Amendment;
use super::scan::Scanned;
use super::scene::Key;
use super::solving::{Solved, Task};
use super::start::Survey;
use super::timer::Recalled;
use crate::cube::{Cube, Moves, Paint, Painted};
use crate::solve::{Solution, SolveError};
use crate::vision::assemble::Question;
use crate::vision::colour::Profile;
use crate::vision::detect::Look;
use crate::words::{Language, Message};

#[derive(Clone, Debug)]
pub enum Event {
    /// The first event.
    Begin,
    /// Time has passed.
    Tick {
        speaking: bool,
    },
    Key(Key),
    Frame(Arc<RgbImage>),
    /// The next frame is of another recording or camera.
    Cut,
    /// Which way the camera looks. It faces the person unless this says otherwise.
    Facing(Facing),
    /// There will be no more frames, as at a recording's end.
    NoMoreFrames,
    /// The answer to [`Effect::Ask`], by its index. `None` if none fits.
    Answer(Option<usize>),
    /// The answer to [`Effect::Solve`].
    Solved(Solved),
    /// The answer to [`Effect::Survey`].
    Surveyed(Box<Survey>),
    /// The answer to [`Effect::Recall`].
    Recalled(Box<Recalled>),
    /// The answer to [`Effect::Scramble`].
    Scrambled(Moves),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Facing {
    #[default]
    Person,
    /// As a phone's rear camera, which sees the side of the cube that the person sees.
    Away,
}

#[derive(Clone, Debug)]
pub enum Effect {
    /// Stop whatever is being said: the person has moved on.
    Hush,
    Say(Message),
    /// What will most likely be said next, word for word, so that a voice can have it ready.
    Prepare(Vec<Message>),
    Chime(Chime),
    /// Make the camera's picture this many times as bright in linear light, if it can.
    Expose(f32),
    Report(Happening),
    /// Put this question. The session waits for the answer.
    Ask(Question),
    /// Run this without holding up other events.
    Solve(Task),
    /// Have the task under way give the best that it has.
    Hurry,
    /// Store the place to resume this cube from, or forget the cube.
    Mark(Option<Box<Bookmark>>),
    /// The same for a cube that has no solution yet.
    Draft(Box<Draft>),
    /// What is stored from now on is of a new cube, or of this unfinished one of the survey, whose voice and
    /// camera come back.
    TakeUp(Option<usize>),
    /// Add this to what is known of the pupil.
    Note(Box<Attempt>),
    /// Fetch the stored times, and the date.
    Recall,
    /// Find the scramble that leads to this cube, without holding up other events.
    Scramble(Cube),
    /// Store this change to the times.
    Amend(Box<Amendment>),
    /// Find out what the start screen can offer.
    Survey,
    /// Use and keep this camera of the survey, or else the first that works.
    UseCamera(Option<usize>),
    /// Show and speak this language from now on, and keep it so.
    UseLanguage(&'static Language),
    /// Switch the voice on or off, and keep it so.
    Speak(bool),
    Reached(Milestone),
}

/// A result on the way, which a front end may print or store.
#[derive(Clone, Debug)]
pub enum Milestone {
    Scanned(Box<Scanned>),
    /// The cube as it is once it has been painted or put right.
    Amended(Painted, Paint),
    /// What the start screen's calibration has learnt.
    Calibrated(Box<Profile>),
    /// With whether the guide follows.
    Solved(Result<Solution, SolveError>, bool),
    Followed(Box<Followed>),
    /// The faces to calibrate by, in the order shown. There are fewer than six if the person stopped.
    Shown(Vec<Look>),
}

/// A signal that needs no words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chime {
    /// A face was taken.
    Taken,
    Wrong,
    Solved,
}

impl Chime {
    /// Hertz and seconds.
    pub fn notes(self) -> &'static [(f32, f32)] {
        match self {
            Chime::Taken => &[(784.0, 0.07), (1175.0, 0.12)],
            Chime::Wrong => &[(311.0, 0.14), (233.0, 0.22)],
            Chime::Solved => &[(523.0, 0.11), (659.0, 0.11), (784.0, 0.11), (1047.0, 0.35)],
        }
    }
}

/// What the guide tells a script, as JSON. Moves are named as in the last `plan`, however the person holds the cube.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Happening {
    Plan {
        facelets: String,
        centres: String,
        solution: String,
    },
    Say {
        text: Message,
    },
    Done {
        #[serde(rename = "move")]
        turn: String,
    },
    Back {
        #[serde(rename = "move")]
        turn: String,
    },
    /// A quarter turn that was made with no plan.
    Turn {
        #[serde(rename = "move")]
        turn: String,
        #[serde(skip)]
        made_at: Duration,
    },
    Wrong {
        expected: String,
        did: String,
    },
    Lost,
    /// A lesson begins a stage, which counts from 1.
    Stage {
        stage: usize,
        name: &'static str,
    },
    /// The pupil has reached that stage's goal.
    Reached {
        stage: usize,
        unaided: bool,
    },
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
    /// The timer's next.
    Scramble {
        #[serde(rename = "scramble", serialize_with = "as_text")]
        moves: Moves,
        facelets: String,
    },
    /// The camera has seen that the cube is scrambled so.
    Checked,
    /// The clock is running. It may start again, if the camera takes a first turn back.
    Start {
        #[serde(skip)]
        made_at: Duration,
    },
}

fn as_text<S: serde::Serializer>(moves: &Moves, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(moves)
}
