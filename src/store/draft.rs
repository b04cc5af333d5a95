//! A cube that was left before it had a solution.

use serde::{Deserialize, Serialize};

use super::bookmark::StoredSetup;
use super::envelope::Format;
use super::{FormatError, StoredPaint};

const FORMAT: Format = Format { tag: "cubesight-draft", version: 1 };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredDraft {
    /// 54 colour letters, with `?` for a sticker that is not known.
    pub colours: String,
    pub paint: StoredPaint,
    /// Empty unless a scan was under way.
    pub looks: Vec<StoredLook>,
    pub corrections: Vec<StoredPin>,
    pub setup: Option<StoredSetup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredLook {
    pub size: [u32; 2],
    pub faces: Vec<StoredFace>,
    /// Two faces that meet, and the side of each.
    pub joints: Vec<[[usize; 2]; 2]>,
    pub is_backlit: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredFace {
    pub corners: [[f32; 2]; 4],
    /// Red, green, blue, spread, glare and the share that is hidden.
    pub stickers: [[f32; 6]; 9],
    pub confidence: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPin {
    pub look: usize,
    pub face: usize,
    pub sticker: usize,
    pub colour: char,
}

impl StoredDraft {
    pub fn claims(text: &str) -> bool {
        FORMAT.claims(text)
    }

    pub fn decode(text: &str) -> Result<StoredDraft, FormatError> {
        FORMAT.decode(text)
    }

    pub fn encode(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }
}
