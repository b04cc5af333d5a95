//! The file with the place where a guide was left.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::{atomic, is_absent, own_file, read_up_to, unreadable};
use crate::folders::Folder;
use crate::session::bookmark::Bookmark;
use crate::store::bookmark::StoredBookmark;
use crate::store::{FormatError, text};
use crate::words::{Failure, Kind, ToMessage, message};

/// Many times what the most moves that can be given take.
const MAX_BYTES: usize = 64 << 20;

fn path() -> Result<PathBuf, Failure> {
    own_file(Folder::Data, "guide.json")
}

pub fn exists() -> bool {
    path().is_ok_and(|path| path.exists())
}

pub fn open() -> Result<Bookmark, Failure> {
    if !exists() {
        return Err(Failure::new(Kind::Input, message!("place-none")));
    }
    let path = path()?;
    Bookmark::decode(&read(&path)?).map_err(|error| StoredBookmark::failure(error, path.to_message()))
}

/// Stores the place, or with `None` forgets it. A later cubesight's place is left as it is.
pub fn keep(place: Option<&Bookmark>) -> Result<(), Failure> {
    let path = path()?;
    if let Ok(Err(newer @ FormatError::Newer(_))) = read(&path).map(|text| StoredBookmark::decode(&text)) {
        return Err(StoredBookmark::failure(newer, path.to_message()));
    }
    let kept = match place {
        Some(place) => atomic::write(&path, &place.encode()),
        None => fs::remove_file(&path).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) }),
    };
    kept.map_err(|error| Failure::new(Kind::Io, message!("place-unwritable", path, error)))
}

fn read(path: &Path) -> Result<String, Failure> {
    let bytes = File::open(path).and_then(|file| read_up_to(file, MAX_BYTES));
    Ok(text::decode(&bytes.map_err(|error| unreadable(path, &error))?).into_owned())
}
