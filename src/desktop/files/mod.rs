//! The user's files. Whatever is written at a place that they name goes through the [`Guard`].

mod atomic;
pub mod content;
mod guard;
pub mod lessons;
pub mod practice;
pub mod profiles;
pub mod scans;
pub mod settings;
pub mod unfinished;

pub use guard::{Destination, Guard, OutputKind};

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::folders::Folder;
use crate::words::{Failure, Kind, message};

/// At most one byte more than `most`, by which a source that is too long is known.
pub fn read_up_to(source: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The failure for an input that the system won't let us read.
pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::NotFound => Failure::new(Kind::Input, message!("file-missing", path)),
        io::ErrorKind::PermissionDenied => Failure::new(Kind::Io, message!("file-forbidden", path)),
        _ => Failure::new(Kind::Io, message!("file-unreadable", path, error)),
    }
}

/// A word as a shell must be given it, for a command that we suggest.
pub fn shell_word(word: &str) -> String {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    if is_plain {
        word.to_owned()
    } else {
        shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
    }
}

pub(super) fn own_file(folder: Folder, name: &str) -> Result<PathBuf, Failure> {
    let homeless = || Failure::new(Kind::Io, message!("no-home-folder", variable = folder.variable()));
    Ok(folder.path().ok_or_else(homeless)?.join(name))
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
