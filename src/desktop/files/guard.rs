//! The one guard between an output and what is already at its place.
//!
//! An output may replace nothing, an empty file, or an earlier output of its own kind. Anything else
//! may be somebody's only copy: `--save photos/*.jpg` names a photo.

use std::fs::{self, File};
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{ImageFormat, ImageReader};

use super::{atomic, read_up_to};
use crate::desktop::speaker;
use crate::session::practice::csv;
use crate::store::scan::{self, SavedScan};
use crate::store::{FormatError, profile, text};
use crate::words::{Failure, Kind, message};

/// Enough of a file to know it by, unless its kind is read whole.
const HEAD_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub enum OutputKind {
    SavedScan,
    Profile,
    Sound,
    PracticeTable,
    ManualPage,
    /// A PNG picture that this function knows for one of ours.
    Picture(fn(&image::RgbImage) -> bool),
}

/// What a file holds, for an output that would replace it.
enum Occupant {
    SameKind,
    NewerVersion,
    Other,
}

/// Lets outputs through, or refuses them before any work is done.
pub struct Guard {
    force: bool,
    claimed: Vec<PathBuf>,
}

/// A place that an output has been cleared for.
#[derive(Clone, Debug)]
pub struct Destination {
    path: PathBuf,
    kind: OutputKind,
    force: bool,
}

impl Guard {
    /// With `force`, any file may be replaced.
    pub fn new(force: bool) -> Guard {
        Guard { force, claimed: Vec::new() }
    }

    pub fn claim(&mut self, path: &Path, kind: OutputKind) -> Result<Destination, Failure> {
        let destination = Destination { path: path.to_owned(), kind, force: self.force };
        destination.check()?;
        let place =
            fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned());
        if self.claimed.contains(&place) && (path.is_file() || !path.exists()) {
            return Err(Failure::new(Kind::Input, message!("output-named-twice", path)));
        }
        self.claimed.push(place);
        Ok(destination)
    }

    /// For an output that is asked for only by some flag.
    pub fn claim_if(
        &mut self,
        path: Option<&Path>,
        kind: OutputKind,
    ) -> Result<Option<Destination>, Failure> {
        path.map(|path| self.claim(path, kind)).transpose()
    }
}

impl Destination {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_forced(&self) -> bool {
        self.force
    }

    /// Checks again, as the work may have taken minutes.
    pub fn write(&self, content: &[u8]) -> Result<(), Failure> {
        self.check()?;
        atomic::write(&self.path, content)
            .map_err(|error| Failure::new(Kind::Io, message!("output-unwritable", path = self.path, error)))
    }

    fn check(&self) -> Result<(), Failure> {
        let path = &self.path;
        let Ok(found) = fs::metadata(path) else { return Ok(()) };
        let refusal = match () {
            () if found.is_dir() => message!("output-is-folder", path),
            // A device or a pipe holds nothing to lose.
            () if self.force || !found.is_file() => return Ok(()),
            () if found.permissions().readonly() => message!("output-read-only", path),
            // An empty file is what mktemp hands to a script.
            () if found.len() == 0 => return Ok(()),
            () => match self.occupant() {
                Occupant::SameKind => return Ok(()),
                Occupant::NewerVersion => message!("output-newer", path),
                Occupant::Other => message!("output-other-kind", path, kind = self.kind.name()),
            },
        };
        Err(Failure::new(Kind::Input, refusal))
    }

    fn occupant(&self) -> Occupant {
        let most = match self.kind {
            OutputKind::SavedScan | OutputKind::Picture(_) => scan::MAX_BYTES,
            OutputKind::Profile => super::profiles::MAX_BYTES,
            OutputKind::Sound | OutputKind::PracticeTable | OutputKind::ManualPage => HEAD_BYTES,
        };
        let read = |most| File::open(&self.path).and_then(|file| read_up_to(file, most)).unwrap_or_default();
        let head = read(HEAD_BYTES);
        let opening = text::decode(&head);
        let is_same_kind = match self.kind {
            OutputKind::SavedScan if opening.trim_start().starts_with('{') => {
                let bytes = read(most);
                let text = text::decode(&bytes);
                if let Err(FormatError::Newer(_)) = SavedScan::decode(&text) {
                    return Occupant::NewerVersion;
                }
                SavedScan::claims(&text)
            }
            OutputKind::SavedScan => false,
            OutputKind::Profile => match profile::decode(&text::decode(&read(most))) {
                Err(FormatError::Newer(_)) => return Occupant::NewerVersion,
                read => read.is_ok(),
            },
            OutputKind::Sound => speaker::is_own_wav(&head),
            OutputKind::PracticeTable => {
                let rest = opening.lines().next().and_then(|line| line.strip_prefix(&csv::HEADER.join(",")));
                rest.is_some_and(|rest| rest.is_empty() || rest.strip_prefix(',') == Some(csv::PENALTY))
            }
            OutputKind::ManualPage => opening.lines().any(|line| line.starts_with(".TH cubesight")),
            OutputKind::Picture(is_ours) => {
                let picture = ImageReader::with_format(Cursor::new(read(most)), ImageFormat::Png).decode();
                picture.is_ok_and(|picture| picture.as_rgb8().is_some_and(is_ours))
            }
        };
        if is_same_kind { Occupant::SameKind } else { Occupant::Other }
    }
}

impl OutputKind {
    fn name(self) -> &'static str {
        match self {
            OutputKind::SavedScan => "scan",
            OutputKind::Profile => "profile",
            OutputKind::Sound => "sound",
            OutputKind::PracticeTable => "table",
            OutputKind::ManualPage => "page",
            OutputKind::Picture(_) => "picture",
        }
    }
}
