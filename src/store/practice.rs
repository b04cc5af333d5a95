//! Practice times: one JSON object a line, each with its format's version.

use serde::{Deserialize, Serialize};

use super::FormatError;
use crate::words::Message;

pub const VERSION: i64 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredAttempt {
    pub at: String,
    pub person: String,
    pub method: String,
    pub phase: StoredPhase,
    /// With the penalty.
    pub milliseconds: Option<u32>,
    pub gave_up: bool,
    pub scramble: Option<String>,
    /// These came with version 2. Times are in milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub penalty: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inspection: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reconstruction: Option<StoredReconstruction>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredReconstruction {
    pub sure: bool,
    /// Each quarter turn, with the clock's reading.
    pub turns: Vec<(String, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoredPhase {
    Before,
    After,
}

#[derive(Deserialize)]
struct Version {
    version: i64,
}

#[derive(Serialize)]
struct Versioned<T> {
    version: i64,
    #[serde(flatten)]
    content: T,
}

impl StoredAttempt {
    pub fn decode(line: &str) -> Result<StoredAttempt, FormatError> {
        let damaged = |error: serde_json::Error| FormatError::Damaged(Message::text(error));
        let Version { version } = serde_json::from_str(line).map_err(damaged)?;
        if version > VERSION {
            return Err(FormatError::Newer(version));
        }
        let attempt: StoredAttempt = serde_json::from_str(line).map_err(damaged)?;
        let is_whole = version >= 1 && (attempt.gave_up || attempt.milliseconds.is_some());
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
