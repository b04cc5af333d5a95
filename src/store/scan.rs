//! A saved scan: the cube, if it was settled, and the pictures that it was read from.

use serde::{Deserialize, Serialize};

use super::envelope::Format;
use super::{FormatError, StoredPaint};
use crate::cube::Painted;
use crate::words::{Failure, Kind, Message, message};

const FORMAT: Format = Format { tag: "cubesight-scan", version: 1 };

/// The largest file that is read, and so the largest that may be written.
pub const MAX_BYTES: usize = 64 << 20;
/// Likewise.
pub const MAX_PICTURES: usize = 1000;
/// More than a detector reports in one picture.
const MAX_FACES: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedScan {
    /// The 54 colour letters. Absent if the scan was unsure.
    pub colours: Option<String>,
    pub mirrored: bool,
    pub paint: StoredPaint,
    pub pictures: Vec<StoredPicture>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPicture {
    pub name: String,
    pub look: StoredLook,
    /// In Base64.
    pub jpeg: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredLook {
    pub size: [u32; 2],
    pub faces: Vec<StoredSighting>,
    pub joints: Vec<StoredJoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredSighting {
    pub corners: [[f32; 2]; 4],
    pub samples: [StoredSample; 9],
    pub confidence: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredSample {
    pub rgb: [f32; 3],
    pub spread: f32,
    pub glare: f32,
    pub hidden: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredJoint {
    pub faces: [usize; 2],
    pub sides: [usize; 2],
}

impl SavedScan {
    /// Whether the text is meant as a saved scan, whole or not.
    pub fn claims(text: &str) -> bool {
        FORMAT.claims(text)
    }

    pub fn decode(text: &str) -> Result<SavedScan, FormatError> {
        let scan: SavedScan = FORMAT.decode(text)?;
        if scan.colours.is_some() && scan.cube().is_none() {
            return Err(FormatError::Damaged(message!("damage-scan-colours")));
        }
        if scan.pictures.len() > MAX_PICTURES || !scan.pictures.iter().all(|picture| picture.look.is_sound())
        {
            return Err(SavedScan::damaged_pictures());
        }
        Ok(scan)
    }

    pub fn encode(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }

    pub fn cube(&self) -> Option<Painted> {
        Painted::from_letters(self.colours.as_ref()?)
    }

    pub fn damaged_pictures() -> FormatError {
        FormatError::Damaged(message!("damage-scan-pictures"))
    }

    /// What to tell the owner of the file called `name`.
    pub fn failure(error: FormatError, name: Message) -> Failure {
        Failure::new(
            Kind::Input,
            match error {
                FormatError::Newer(version) => {
                    message!("scan-file-newer", name, version, newest = FORMAT.version)
                }
                FormatError::Damaged(cause) => message!("scan-file-damaged", name, cause),
            },
        )
    }
}

impl StoredLook {
    /// Whether a detector could have made it.
    fn is_sound(&self) -> bool {
        let is_sample = |sample: &StoredSample| {
            sample.rgb.iter().chain([&sample.spread]).all(|value| (0.0..=512.0).contains(value))
                && [sample.glare, sample.hidden].iter().all(|share| (0.0..=1.0).contains(share))
        };
        let is_joint = |joint: &StoredJoint| {
            joint.faces[0] != joint.faces[1]
                && joint.faces.iter().all(|&face| face < self.faces.len())
                && joint.sides.iter().all(|&side| side < 4)
        };
        let is_face = |face: &StoredSighting| {
            face.samples.iter().all(is_sample) && face.corners.as_flattened().iter().all(|at| at.abs() < 1e6)
        };
        self.faces.len() <= MAX_FACES && self.faces.iter().all(is_face) && self.joints.iter().all(is_joint)
    }
}
