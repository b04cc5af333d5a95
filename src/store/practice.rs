//! Practice times: one JSON object a line, each with its format's version.

use serde::{Deserialize, Serialize};

use super::FormatError;
use crate::words::Message;

pub const VERSION: i64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredAttempt {
    pub at: String,
    pub person: String,
    pub method: String,
    pub phase: StoredPhase,
    pub milliseconds: Option<u32>,
    pub gave_up: bool,
    pub scramble: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoredPhase {
    Before,
    After,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: i64,
    #[serde(flatten)]
    content: T,
}

impl StoredAttempt {
    pub fn decode(line: &str) -> Result<StoredAttempt, FormatError> {
        let damaged = |error: serde_json::Error| FormatError::Damaged(Message::text(error));
        let Versioned { version, content } = serde_json::from_str(line).map_err(damaged)?;
        if version > VERSION {
            return Err(FormatError::Newer(version));
        }
        let attempt: StoredAttempt = serde_json::from_value(content).map_err(damaged)?;
        let is_whole = version == VERSION && (attempt.gave_up || attempt.milliseconds.is_some());
        if is_whole { Ok(attempt) } else { Err(FormatError::Damaged(Message::NOTHING)) }
    }

    /// With its line end.
    pub fn encode(&self) -> Vec<u8> {
        let mut line =
            serde_json::to_vec(&Versioned { version: VERSION, content: self }).expect("it is plain data");
        line.push(b'\n');
        line
    }
}
