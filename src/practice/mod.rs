//! Timed solves: keeping them, and what they add up to.

pub mod csv;
pub mod stats;
pub mod store;
pub mod text;
mod time;

pub use time::Time;

use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Kind};

/// The longest name of a person or a method, in characters.
const LONGEST_NAME: usize = 100;

/// One try at a scrambled cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// When it ended, in RFC 3339.
    pub at: String,
    pub person: String,
    pub method: String,
    pub phase: Phase,
    /// How long it took, or how long the person tried. Only someone who gave up may have none.
    #[serde(rename = "milliseconds")]
    pub time: Option<Time>,
    pub gave_up: bool,
    pub scramble: Option<String>,
}

impl Attempt {
    /// The time, if the cube was solved.
    pub fn solved_in(&self) -> Option<Time> {
        self.time.filter(|_| !self.gave_up)
    }
}

/// Whether an attempt came before the person learnt a method, or after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Before,
    After,
}

impl Phase {
    pub fn name(self) -> &'static str {
        ["before", "after"][self as usize]
    }
}

/// The name of a person or a method as it is kept: trimmed, with single spaces. `flag` is its source.
pub fn name(typed: &str, flag: &str) -> Result<String, Failure> {
    let name = tidied(typed);
    match name.chars().count() {
        0 => Err(Failure::new(
            Kind::Input,
            format!("The name after {flag} is empty. Give one, or leave {flag} out."),
        )),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(Failure::new(
            Kind::Limit,
            format!("The name after {flag} has over {LONGEST_NAME} characters. Give a shorter one."),
        )),
    }
}

fn tidied(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What two spellings of one name have in common: "Ann" and "ann" are the same person.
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
