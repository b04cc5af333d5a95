//! Timed solves: keeping them, and what they add up to.

pub mod csv;
pub mod entry;
pub mod import;
pub mod json;
pub mod log;
pub mod reconstruction;
pub mod scramble;
pub mod stats;
pub mod text;
mod time;

pub use time::Time;

use std::time::Duration;

use self::reconstruction::Reconstruction;
use crate::store::practice::{StoredAttempt, StoredPhase};
use crate::words::{Failure, Kind, message};

/// The longest name of a person or a method, in characters.
const LONGEST_NAME: usize = 100;

/// The usual penalty.
pub const PLUS_TWO: Time = Time(2000);

/// One try at a scrambled cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// When it ended, in RFC 3339.
    pub at: String,
    pub person: String,
    pub method: String,
    pub phase: Phase,
    /// How long it took, or how long the person tried, with the penalty. Only a DNF may have none.
    pub time: Option<Time>,
    pub penalty: Time,
    /// Whether it is a DNF, for whatever reason.
    pub gave_up: bool,
    pub scramble: Option<String>,
    /// How long the cube was inspected, if that was timed.
    pub inspection: Option<Time>,
    pub reconstruction: Option<Reconstruction>,
}

impl Attempt {
    /// The time, if the cube was solved.
    pub fn solved_in(&self) -> Option<Time> {
        if self.gave_up { None } else { self.time }
    }

    /// The time without the penalty.
    pub fn on_the_clock(&self) -> Option<Time> {
        self.time.map(|time| time - self.penalty)
    }

    /// The same attempt with this penalty instead of its own.
    #[must_use]
    pub fn penalised(self, penalty: Time) -> Attempt {
        Attempt { time: self.on_the_clock().map(|time| time + penalty), penalty, ..self }
    }
}

/// Whose attempts they are, and of which kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub person: String,
    pub method: String,
    pub phase: Phase,
}

impl Default for Entrant {
    fn default() -> Entrant {
        Entrant { person: "me".to_owned(), method: "own".to_owned(), phase: Phase::After }
    }
}

impl Entrant {
    /// One that ended this long after 1970 began. With no time it is a DNF.
    pub fn attempt(&self, ended: Duration, time: Option<Time>) -> Attempt {
        let at = i64::try_from(ended.as_secs()).ok().and_then(|at| jiff::Timestamp::from_second(at).ok());
        Attempt {
            at: at.unwrap_or_default().to_string(),
            person: self.person.clone(),
            method: self.method.clone(),
            phase: self.phase,
            time,
            penalty: Time::ZERO,
            gave_up: time.is_none(),
            scramble: None,
            inspection: None,
            reconstruction: None,
        }
    }

    pub fn has_made(&self, attempt: &Attempt) -> bool {
        let is_same = |one: &str, other: &str| name_key(one) == name_key(other);
        self.phase == attempt.phase
            && is_same(&self.person, &attempt.person)
            && is_same(&self.method, &attempt.method)
    }
}

/// A person, a method and a phase, as far as they are named: labels for new attempts, a filter for old ones.
#[derive(Clone, Debug, Default)]
pub struct Who {
    pub person: Option<String>,
    pub method: Option<String>,
    pub phase: Option<Phase>,
}

impl Who {
    pub fn entrant(&self) -> Entrant {
        let (Who { person, method, phase }, usual) = (self.clone(), Entrant::default());
        Entrant {
            person: person.unwrap_or(usual.person),
            method: method.unwrap_or(usual.method),
            phase: phase.unwrap_or(usual.phase),
        }
    }

    pub fn covers(&self, attempt: &Attempt) -> bool {
        let fits =
            |wanted: &Option<String>, name| wanted.as_deref().is_none_or(|it| name_key(it) == name_key(name));
        fits(&self.person, &attempt.person)
            && fits(&self.method, &attempt.method)
            && self.phase.is_none_or(|phase| phase == attempt.phase)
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
            penalty: Time(stored.penalty.unwrap_or(0)),
            gave_up: stored.gave_up,
            scramble: stored.scramble,
            inspection: stored.inspection.map(Time),
            reconstruction: stored.reconstruction.and_then(Reconstruction::of_stored),
        }
    }
}

impl From<Attempt> for StoredAttempt {
    fn from(attempt: Attempt) -> StoredAttempt {
        StoredAttempt {
            at: attempt.at,
            person: attempt.person,
            method: attempt.method,
            phase: if attempt.phase == Phase::Before { StoredPhase::Before } else { StoredPhase::After },
            milliseconds: attempt.time.map(|time| time.0),
            penalty: Some(attempt.penalty.0).filter(|&penalty| penalty > 0),
            gave_up: attempt.gave_up,
            scramble: attempt.scramble,
            inspection: attempt.inspection.map(|time| time.0),
            reconstruction: attempt.reconstruction.as_ref().map(Reconstruction::stored),
        }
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
    crate::store::text::composed(name.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// What two spellings of one name have in common: "Ann" and "ann" are the same person. Accents have been composed.
pub fn name_key(name: &str) -> String {
    name.to_lowercase()
}

#[cfg(test)]
impl Attempt {
    /// `time` is as a user types it, or "-" for giving up.
    pub fn example(person: &str, method: &str, phase: Phase, time: &str) -> Attempt {
        let entrant = Entrant { person: person.into(), method: method.into(), phase };
        entrant.attempt(Duration::from_secs(1_767_323_045), time.parse().ok())
    }
}
