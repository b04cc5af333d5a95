//! The files with the cubes that were left on the way, one for each, so that a new cube costs no earlier one.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::PathBuf;

use super::{atomic, is_absent, own_file, read_up_to, unreadable};
use crate::folders::Folder;
use crate::session::bookmark::Bookmark;

use crate::session::start::Unfinished;
use crate::store::bookmark::StoredBookmark;

use crate::store::{FormatError, text};
use crate::words::{Failure, Kind, ToMessage, message};

/// Many times what the most moves that can be given take.
const MAX_BYTES: usize = 64 << 20;

const NAMES: [&str; 5] = ["guide.json", "guide-2.json", "guide-3.json", "guide-4.json", "guide-5.json"];

/// The file of one cube.
#[derive(Clone, Debug)]
pub struct Slot(PathBuf);

fn slots() -> Result<Vec<Slot>, Failure> {
    NAMES.into_iter().map(|name| own_file(Folder::Data, name).map(Slot)).collect()
}

/// Those that are in use, the latest first.
pub fn latest_first() -> Vec<Slot> {
    let written =
        |slot: Slot| Some((Reverse(slot.0.metadata().and_then(|found| found.modified()).ok()?), slot));
    let mut used: Vec<_> = slots().unwrap_or_default().into_iter().filter_map(written).collect();
    used.sort_by_key(|&(time, _)| time);
    used.into_iter().map(|(_, slot)| slot).collect()
}

/// The same without the cubes that have no solution yet. A file that can't be read is among them, with the reason.
pub fn guides() -> Vec<Result<(Slot, Bookmark), Failure>> {
    let guide = |slot: Slot| match slot.open() {
        Ok(Unfinished::Guide(place)) => Some(Ok((slot, *place))),
        Ok(Unfinished::Draft(_)) => None,
        Err(failure) => Some(Err(failure)),
    };
    latest_first().into_iter().filter_map(guide).collect()
}

impl Slot {
    /// An empty one, or else the oldest that is not a later cubesight's.
    pub fn for_a_new_cube() -> Result<Slot, Failure> {
        let (all, used) = (slots()?, latest_first());
        let empty = all.iter().find(|slot| !slot.0.exists());
        let oldest = || used.iter().rev().find(|slot| slot.refuse_if_newer().is_ok());
        Ok(empty.or_else(oldest).unwrap_or(&all[0]).clone())
    }

    pub fn open(&self) -> Result<Unfinished, Failure> {
        self.decode()?.map_err(|error| StoredBookmark::failure(error, self.0.to_message()))
    }

    fn decode(&self) -> Result<Result<Unfinished, FormatError>, Failure> {
        let bytes = File::open(&self.0).and_then(|file| read_up_to(file, MAX_BYTES));
        let bytes = bytes.map_err(|error| unreadable(&self.0, &error))?;
        Ok(Unfinished::decode(&text::decode(&bytes)))
    }

    fn refuse_if_newer(&self) -> Result<(), Failure> {
        match self.decode() {
            Ok(Err(newer @ FormatError::Newer(_))) => {
                Err(StoredBookmark::failure(newer, self.0.to_message()))
            }
            _ => Ok(()),
        }
    }

    /// Stores a cube, or with `None` forgets it. A later cubesight's file is left as it is.
    pub fn keep(&self, left: Option<&Unfinished>) -> Result<(), Failure> {
        self.refuse_if_newer()?;
        let path = &self.0;
        let kept = match left {
            Some(left) => atomic::write(path, &left.encode()),
            None => {
                fs::remove_file(path).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
            }
        };
        kept.map_err(|error| Failure::new(Kind::Io, message!("place-unwritable", path, error)))
    }
}
