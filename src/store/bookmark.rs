//! The place where a guide was left.

use serde::{Deserialize, Serialize};

use super::envelope::Format;
use super::{FormatError, StoredPaint};
use crate::words::{Failure, Kind, Message, message};

const FORMAT: Format = Format { tag: "cubesight-guide", version: 3 };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredBookmark {
    /// The 54 colour letters of the cube with which the plan starts.
    pub colours: String,
    pub paint: StoredPaint,
    /// Absent if the moves were given.
    pub method: Option<String>,
    pub first_face: Option<char>,
    pub passages: Vec<StoredPassage>,
    pub done: usize,
    /// The home grip's faces that are now on top and in front.
    pub grip: [char; 2],
    /// From version 2.
    pub progress: Option<StoredProgress>,
    pub setup: Option<StoredSetup>,
}

/// What has been done, by this plan and those before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredProgress {
    /// Each turn in the letters in which it was shown.
    pub passed: String,
    pub moves_made: u32,
    pub seconds: f64,
    pub slow: bool,
}

/// How the person was being guided.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredSetup {
    pub speaks: bool,
    pub terse: bool,
    pub plain: bool,
    pub no_window: bool,
    pub watches: bool,
    pub by_macro: bool,
    /// In seconds.
    pub pace: Option<f64>,
    pub camera: Option<String>,
    /// The method and the pupil, if the cube is being learnt on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<[String; 2]>,
    pub profile: Option<String>,
    pub mirrored: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPassage {
    pub moves: String,
    /// These three are as they were said.
    pub stage: String,
    pub goal: String,
    pub reason: String,
    /// From version 3: the same three as [messages](super::words), for whatever language is in use by then.
    #[serde(default)]
    pub messages: [serde_json::Value; 3],
    /// Each as its colour letters.
    pub pieces: Vec<String>,
}

impl StoredBookmark {
    /// Whether the text is meant as a guide's place, whole or not.
    pub fn claims(text: &str) -> bool {
        FORMAT.claims(text)
    }
    pub fn decode(text: &str) -> Result<StoredBookmark, FormatError> {
        FORMAT.decode(text)
    }

    pub fn encode(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }

    /// What to tell the owner of the file called `name`.
    pub fn failure(error: FormatError, name: Message) -> Failure {
        Failure::new(
            Kind::Input,
            match error {
                FormatError::Newer(version) => {
                    message!("place-file-newer", name, version, newest = FORMAT.version)
                }
                FormatError::Damaged(cause) => message!("place-file-damaged", name, cause),
            },
        )
    }
}
