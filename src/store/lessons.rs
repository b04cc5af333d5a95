//! What each pupil can do unaided.

use serde::{Deserialize, Serialize};

use super::FormatError;
use super::envelope::Format;
use crate::words::{Failure, Kind, Message, message};

const FORMAT: Format = Format { tag: "cubesight-lessons", version: 1 };

/// Enough for every case of every method for a hundred pupils.
pub const MAX_BYTES: usize = 8 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Register {
    /// The one last tried comes last.
    pub skills: Vec<Skill>,
}

/// How one pupil has fared with one case.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    /// Empty for someone who gave no name.
    pub pupil: String,
    pub method: String,
    /// Counted from 1.
    pub stage: usize,
    /// If one sequence made up the stage.
    pub sequence: Option<String>,
    pub unaided: u32,
    pub helped: u32,
    /// How often on end it has lately been done unaided.
    pub streak: u32,
    /// The 54 colour letters of the last cube that needed help, and the colour that it was begun with.
    pub missed: Option<(String, char)>,
}

impl Register {
    pub fn claims(text: &str) -> bool {
        FORMAT.claims(text)
    }

    /// `name` is the file's.
    pub fn decode(text: &str, name: Message) -> Result<Register, Failure> {
        let message = |error| match error {
            FormatError::Newer(version) => message!("lessons-newer", name, version, newest = FORMAT.version),
            FormatError::Damaged(cause) => message!("lessons-damaged", name, cause),
        };
        FORMAT.decode(text).map_err(|error| Failure::new(Kind::Input, message(error)))
    }

    pub fn encode(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }
}
