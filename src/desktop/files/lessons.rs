//! The files of lessons: what the pupils can do, and their own sequences.

use std::fs::File;
use std::path::Path;

use super::{atomic, is_absent, own_file, read_up_to, unreadable};
use crate::folders::Folder;
use crate::session::lesson::Attempt;
use crate::solve::classic::Repertoire;
use crate::store::lessons::{self, Register};
use crate::store::{sequences, text};
use crate::words::{Failure, Kind, ToMessage, message};

const REGISTER: &str = "lessons.json";

/// `None` where there is no file.
fn read(path: &Path, most: usize) -> Result<Option<String>, Failure> {
    match File::open(path).and_then(|file| read_up_to(file, most)) {
        Err(error) if is_absent(&error) => Ok(None),
        Err(error) => Err(unreadable(path, &error)),
        Ok(bytes) if bytes.len() > most => {
            Err(Failure::new(Kind::Limit, message!("lessons-too-large", path, most = most / 1024)))
        }
        Ok(bytes) => Ok(Some(text::decode(&bytes).into_owned())),
    }
}

pub fn register() -> Result<Register, Failure> {
    let path = own_file(Folder::Data, REGISTER)?;
    read(&path, lessons::MAX_BYTES)?
        .map_or(Ok(Register::default()), |text| Register::decode(&text, path.to_message()))
}

/// Reads the file afresh, since another pupil may be at another window. One that can't be read is left as it is.
pub fn note(attempt: &Attempt) -> Result<(), Failure> {
    let (path, mut register) = (own_file(Folder::Data, REGISTER)?, register()?);
    register.note(attempt);
    atomic::write(&path, &register.encode())
        .map_err(|error| Failure::new(Kind::Io, message!("lessons-unwritable", path, error)))
}

/// From the file that was named, or else the usual one if it is there.
pub fn repertoire(named: Option<&Path>) -> Result<Repertoire, Failure> {
    let Some(path) = named.map(Path::to_owned).or_else(|| own_file(Folder::Config, "sequences.toml").ok())
    else {
        return Ok(Repertoire::default());
    };
    match read(&path, sequences::MAX_BYTES)? {
        Some(text) => sequences::decode(&text, path.to_message()),
        None if named.is_some() => Err(Failure::new(Kind::Input, message!("file-missing", path))),
        None => Ok(Repertoire::default()),
    }
}
