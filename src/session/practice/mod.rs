//! Timed solves: keeping them, and what they add up to.

pub mod csv;
pub mod stats;

pub mod text;
mod time;

pub use time::Time;

use unicode_normalization::UnicodeNormalization;

use crate::store::practice::{StoredAttempt, StoredPhase};
use crate::words::{Failure, Kind, message};

/// The longest name of a person or a method, in characters.
const LONGEST_NAME: usize = 100;

/// One try at a scrambled cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// When it ended, in RFC 3339.
    pub at: String,
    pub person: String,
    pub method: String,
    pub phase: Phase,
    /// How long it took, or how long the person tried. Only someone who gave up may have none.
    pub time: Option<Time>,
    pub gave_up: bool,
    pub scramble: Option<String>,
}

impl Attempt {
    /// The time, if the cube was solved.
    pub fn solved_in(&self) -> Option<Time> {
        if self.gave_up { None } else { self.time }
    }
}

impl From<StoredAttempt> for Attempt {
    fn from(stored: StoredAttempt) -> Attempt {
        Attempt {
            at: stored.at,
            person: tidied(&stored.person),
            method: tidied(&stored.method),
            phase: if stored.phase == StoredPhase::Before { Phase::Before } else { Phase::After },
            time: stored.milliseconds.map(Time),
            gave_up: stored.gave_up,
            scramble: stored.scramble,
        }
    }
}

impl From<Attempt> for StoredAttempt {
    fn from(Attempt { at, person, method, phase, time, gave_up, scramble }: Attempt) -> StoredAttempt {
        let phase = if phase == Phase::Before { StoredPhase::Before } else { StoredPhase::After };
        StoredAttempt { at, person, method, phase, milliseconds: time.map(|time| time.0), gave_up, scramble }
    }
}

/// Whether an attempt came before the person learnt a method, or after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]

pub enum Phase {
    Before,
    After,
}

impl Phase {
    pub fn name(self) -> &'static str {
        ["before", "after"][self as usize]
    }
}

/// The name of a person or a method as it is kept: trimmed, with single spaces. `field` says where it was typed.
pub fn name(typed: &str, field: &str) -> Result<String, Failure> {
    let name = tidied(typed);
    match name.chars().count() {
        0 => Err(Failure::new(Kind::Input, message!("practice-name-empty", field))),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(Failure::new(Kind::Limit, message!("practice-name-long", field, most = LONGEST_NAME))),
    }
}

fn tidied(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// What two spellings of one name have in common: "Ann" and "ann" are the same person. Accents have been composed.
pub fn name_key(name: &str) -> String {
    name.to_lowercase()
}

#[cfg(test)]
impl Attempt {
    /// `time` is as a user types it, or "-" for giving up.
    pub fn example(person: &str, method: &str, phase: Phase, time: &str) -> Attempt {
        let (at, time) = ("2026-01-02T03:04:05Z".to_owned(), time.parse().ok());
        Attempt {
            at,
            person: person.into(),
            method: method.into(),
            phase,
            time,
            gave_up: time.is_none(),
            scramble: None,
        }
    }
}
