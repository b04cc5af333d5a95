//! A scan kept by `--save`: the cube, if it was settled, and the pictures that it was read from.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Format, SavedPaint};
use crate::cube::{Paint, Painted};
use crate::failure::{Failure, Kind, printable_path};

const FORMAT: Format = Format {
    tag: "cubesight-scan",
    version: 1,
    noun: "saved scan",
    remedy: "Scan the cube again with --save.",
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedScan {
    /// The 54 colour letters. Absent if the scan was unsure.
    pub colours: Option<String>,
    pub mirrored: bool,
    pub paint: SavedPaint,
    pub pictures: Vec<Picture>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub name: String,
    /// The faces found in the picture. Untyped, so that a build without vision opens the file too.
    pub look: serde_json::Value,
    /// In Base64.
    pub jpeg: String,
}

/// The cube of a saved scan.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedCube {
    pub painted: Painted,
    pub paint: Paint,
}

impl SavedScan {
    pub fn is_at(path: &Path) -> bool {
        FORMAT.claims(path)
    }

    pub fn open(path: &Path) -> Result<SavedScan, Failure> {
        let scan: SavedScan = FORMAT.read(path)?;
        if scan.colours.is_some() && scan.cube().is_none() {
            return Err(SavedScan::damaged(
                path,
                "its colours are not 54 of the letters W, Y, R, O, G and B",
            ));
        }
        Ok(scan)
    }

    pub fn damaged(path: &Path, cause: &str) -> Failure {
        FORMAT.damaged(path, cause)
    }

    pub fn save(&self, path: &Path) -> Result<(), Failure> {
        FORMAT.write(path, self)
    }

    pub fn cube(&self) -> Option<SavedCube> {
        Some(SavedCube {
            painted: Painted::from_letters(self.colours.as_ref()?)?,
            paint: (&self.paint).into(),
        })
    }

    /// The cube in a file, for commands that take a typed one. `None` if the file is no saved scan.
    pub fn cube_at(path: &Path) -> Option<Result<SavedCube, Failure>> {
        let unfinished = || {
            let name = printable_path(path);
            let remedy = format!("Finish it with `cubesight scan {name}` and more photos, or with --camera.");
            Failure::new(
                Kind::Doubtful,
                format!("The scan in {name} did not settle which cube it is. {remedy}"),
            )
        };
        SavedScan::is_at(path).then(|| SavedScan::open(path)?.cube().ok_or_else(unfinished))
    }
}
