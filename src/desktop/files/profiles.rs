//! Where profiles are kept: by name in the user's settings, ready-made in the program, or in any file.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf, is_separator};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Destination, Guard, OutputKind, is_absent, own_file, read_up_to};
use crate::folders::Folder;
use crate::store::{FormatError, profile, text};
use crate::vision::colour::{Profile, ready_made};
use crate::words::{Failure, Kind, ToMessage, message};

/// The profile that scans use, and that calibrating writes, when none is named.
pub const DEFAULT_NAME: &str = "default";

/// Stands for no profile at all.
pub const BUILT_IN_NAME: &str = "built-in";

/// A profile takes about 1 KiB.
pub(super) const MAX_BYTES: usize = 64 * 1024;
/// In characters, and in the bytes of a file's name.
const LONGEST_NAME: usize = 100;
const LONGEST_FILE_NAME: usize = 250;

/// A profile that can be chosen by name.
#[derive(Debug)]
pub struct ListedProfile {
    pub name: String,
    /// `None` for one that comes with the program.
    pub path: Option<PathBuf>,
    pub profile: Result<Profile, Failure>,
}

fn included() -> impl Iterator<Item = (&'static str, Profile)> {
    [(BUILT_IN_NAME, Profile::default())].into_iter().chain(ready_made())
}

/// The profile of this name or in this file. With no choice, the default one if it has been made.
pub fn load(choice: Option<&str>) -> Result<Option<Profile>, Failure> {
    let Some(choice) = choice else {
        // With no home folder there is no default profile either.
        return path_of(DEFAULT_NAME).map_or(Ok(None), |path| read(&path));
    };
    find(choice)?.profile.map(Some)
}

/// The user's own profile comes before an included one of the same name, and both before a file.
pub fn find(choice: &str) -> Result<ListedProfile, Failure> {
    let entry = |path: Option<&Path>, profile| ListedProfile {
        name: choice.to_owned(),
        path: path.map(Path::to_owned),
        profile,
    };
    let at = |path: &Path| read(path).transpose().map(|profile| entry(Some(path), profile));
    let path = path_of(choice);
    let own = path.as_deref().ok().and_then(at);
    let ready = || included().find(|(name, _)| *name == choice).map(|(_, profile)| entry(None, Ok(profile)));
    let file = || Path::new(choice).is_file().then(|| at(Path::new(choice))).flatten();
    match own.or_else(ready).or_else(file) {
        Some(entry) => Ok(entry),
        None => path.and(Err(unknown(choice))),
    }
}

/// Where a profile of this name, or for this file, is to be written.
pub fn claim(choice: Option<&str>, guard: &mut Guard) -> Result<Destination, Failure> {
    if choice == Some(BUILT_IN_NAME) {
        return Err(Failure::new(Kind::Input, message!("profile-built-in")));
    }
    guard.claim(&path_of(choice.unwrap_or(DEFAULT_NAME))?, OutputKind::Profile)
}

/// The user's profiles by name, then the included ones.
pub fn list() -> Result<Vec<ListedProfile>, Failure> {
    let folder = folder()?;
    let files = match fs::read_dir(&folder).and_then(|files| files.collect::<io::Result<Vec<_>>>()) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        files => {
            files.map_err(|error| Failure::new(Kind::Io, message!("profiles-unlistable", folder, error)))?
        }
    };
    let own = files.iter().filter_map(|file| {
        let name = file.file_name().to_str()?.strip_suffix(".toml").filter(|name| is_name(name))?.to_owned();
        Some(ListedProfile { name, profile: read(&file.path()).transpose()?, path: Some(file.path()) })
    });
    let mut entries: Vec<ListedProfile> = own.collect();
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    for (name, profile) in included() {
        if entries.iter().all(|entry| entry.name != name) {
            entries.push(ListedProfile { name: name.to_owned(), path: None, profile: Ok(profile) });
        }
    }
    Ok(entries)
}

/// Which of these is used when none is named.
pub fn name_in_use(entries: &[ListedProfile]) -> &'static str {
    if entries.iter().any(|entry| entry.name == DEFAULT_NAME) { DEFAULT_NAME } else { BUILT_IN_NAME }
}

/// Removes a profile by name, sound or not, and gives the path that it had.
pub fn remove(name: &str) -> Result<PathBuf, Failure> {
    if is_file_name(name) {
        return Err(Failure::new(Kind::Input, message!("profile-is-file", name)));
    }
    let path = path_of(name)?;
    match fs::remove_file(&path) {
        Ok(()) => Ok(path),
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Failure::new(Kind::Io, message!("profile-unremovable", path, error)))
        }
        Err(_) if included().any(|(included, _)| included == name) => {
            Err(Failure::new(Kind::Input, message!("profile-included", name)))
        }
        Err(_) => Err(unknown(name)),
    }
}

fn folder() -> Result<PathBuf, Failure> {
    own_file(Folder::Config, "profiles")
}

fn is_file_name(choice: &str) -> bool {
    choice.contains(is_separator) || choice.to_lowercase().ends_with(".toml")
}

fn is_name(choice: &str) -> bool {
    // Hindi and Thai write vowels as marks, and Persian needs its joiners.
    let allowed = |c: char| c.is_alphanumeric() || is_combining_mark(c) || " -_.\u{200c}\u{200d}".contains(c);
    let fits = choice.chars().count() <= LONGEST_NAME && choice.len() <= LONGEST_FILE_NAME;
    choice.starts_with(char::is_alphanumeric) && choice.chars().all(allowed) && fits
}

fn path_of(choice: &str) -> Result<PathBuf, Failure> {
    if is_file_name(choice) {
        Ok(choice.into())
    } else if is_name(choice) {
        // An accent may be typed in two ways, and both mean the same profile.
        let (folder, composed) = (folder()?, format!("{choice}.toml").nfc().collect::<String>());
        let mut files = fs::read_dir(&folder).into_iter().flatten().flatten();
        let existing =
            files.find(|file| file.file_name().to_str().is_some_and(|name| name.nfc().eq(composed.chars())));
        Ok(existing.map_or_else(|| folder.join(composed), |file| file.path()))
    } else {
        let message =
            message!("profile-name-unfit", name = choice.chars().take(LONGEST_NAME).collect::<String>());
        Err(Failure::new(Kind::Input, message))
    }
}

/// `None` if there is no such file.
fn read(path: &Path) -> Result<Option<Profile>, Failure> {
    let bytes = match File::open(path).and_then(|file| read_up_to(file, MAX_BYTES)) {
        Err(error) if is_absent(&error) => return Ok(None),
        read => read.map_err(|error| Failure::new(Kind::Io, message!("profile-unreadable", path, error)))?,
    };
    let stored = match bytes.len() {
        0 => Err(FormatError::Damaged(message!("damage-empty"))),
        1..=MAX_BYTES => profile::decode(&text::decode(&bytes)),
        _ => Err(FormatError::Damaged(message!("damage-too-large", most = MAX_BYTES / 1024))),
    };
    stored.map(|stored| Some(stored.into())).map_err(|error| profile::failure(error, path.to_message()))
}

fn unknown(choice: &str) -> Failure {
    let message = message!("profile-unknown", name = choice);
    Failure::new(Kind::Input, message)
}
