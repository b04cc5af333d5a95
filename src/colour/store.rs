//! Where profiles are kept: by name in the user's settings, ready-made in the program, or in any file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf, is_separator};

use super::Profile;
use super::format::{self, FormatError};
use crate::failure::{Failure, Kind, printable, printable_path};
use crate::files;

/// The profile that scans use, and that calibrating writes, when none is named.
pub const DEFAULT_NAME: &str = "default";

/// Stands for no profile at all.
const BUILT_IN_NAME: &str = "built-in";

/// A profile takes about 1 KiB.
const LARGEST_FILE: u64 = 64 * 1024;

const READY_MADE: [(&str, &[u8]); 5] = [
    ("classic", include_bytes!("../../calibration/classic.toml")),
    ("fluorescent", include_bytes!("../../calibration/fluorescent.toml")),
    ("pastel", include_bytes!("../../calibration/pastel.toml")),
    ("stickerless", include_bytes!("../../calibration/stickerless.toml")),
    ("vivid", include_bytes!("../../calibration/vivid.toml")),
];

/// A profile that can be chosen by name.
#[derive(Debug)]
pub struct Entry {
    pub name: String,
    /// `None` for one that comes with the program.
    pub path: Option<PathBuf>,
    pub profile: Result<Profile, Failure>,
}

pub fn ready_made() -> impl Iterator<Item = (&'static str, Profile)> {
    READY_MADE
        .into_iter()
        .map(|(name, file)| (name, format::parse(file).expect("a ready-made profile is sound")))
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
pub fn find(choice: &str) -> Result<Entry, Failure> {
    let entry = |path: Option<&Path>, profile| Entry {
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

/// Whether [`save`] would accept this choice, to be asked before the work of calibrating.
pub fn check_writable(choice: Option<&str>) -> Result<(), Failure> {
    writable_path(choice).map(drop)
}

/// Replaces a sound profile, and nothing else.
pub fn save(choice: Option<&str>, profile: &Profile) -> Result<PathBuf, Failure> {
    let path = writable_path(choice)?;
    files::write_atomically(&path, format::write(profile).as_bytes()).map_err(|error| {
        let path = printable_path(&path);
        Failure::new(
            Kind::Io,
            format!("Can't write the profile {path}: {error}. Choose another place with --profile."),
        )
    })?;
    Ok(path)
}

/// The user's profiles by name, then the included ones.
pub fn list() -> Result<Vec<Entry>, Failure> {
    let folder = folder()?;
    let files = match fs::read_dir(&folder).and_then(|files| files.collect::<io::Result<Vec<_>>>()) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        files => files.map_err(|error| {
            Failure::new(
                Kind::Io,
                format!("Can't list the profiles in {}: {error}.", printable_path(&folder)),
            )
        })?,
    };
    let own = files.iter().filter_map(|file| {
        let name = file.file_name().to_str()?.strip_suffix(".toml").filter(|name| is_name(name))?.to_owned();
        Some(Entry { name, profile: read(&file.path()).transpose()?, path: Some(file.path()) })
    });
    let mut entries: Vec<Entry> = own.collect();
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    for (name, profile) in included() {
        if entries.iter().all(|entry| entry.name != name) {
            entries.push(Entry { name: name.to_owned(), path: None, profile: Ok(profile) });
        }
    }
    Ok(entries)
}

/// Which of these is used when none is named.
pub fn name_in_use(entries: &[Entry]) -> &'static str {
    if entries.iter().any(|entry| entry.name == DEFAULT_NAME) { DEFAULT_NAME } else { BUILT_IN_NAME }
}

/// Removes a profile by name, sound or not, and gives the path that it had.
pub fn remove(name: &str) -> Result<PathBuf, Failure> {
    let refuse = |why: &str| Failure::new(Kind::Input, format!("\"{}\" {why}", printable(name)));
    if is_file_name(name) {
        return Err(refuse("is a file, not a profile's name. Delete it as you would any other file."));
    }
    let path = path_of(name)?;
    match fs::remove_file(&path) {
        Ok(()) => Ok(path),
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Failure::new(Kind::Io, format!("Can't remove {}: {error}.", printable_path(&path))))
        }
        Err(_) if included().any(|(included, _)| included == name) => {
            Err(refuse("comes with cubesight and can't be removed."))
        }
        Err(_) => Err(unknown(name)),
    }
}

fn folder() -> Result<PathBuf, Failure> {
    let missing = |error| Failure::new(Kind::Io, format!("Can't find the folder for profiles: {error}."));
    Ok(files::config_dir().map_err(missing)?.join("profiles"))
}

fn is_file_name(choice: &str) -> bool {
    choice.contains(is_separator) || choice.to_lowercase().ends_with(".toml")
}

fn is_name(choice: &str) -> bool {
    let allowed = |c: char| c.is_alphanumeric() || " -_.".contains(c);
    choice.starts_with(char::is_alphanumeric) && choice.chars().all(allowed) && choice.len() <= 100
}

fn path_of(choice: &str) -> Result<PathBuf, Failure> {
    if is_file_name(choice) {
        Ok(choice.into())
    } else if is_name(choice) {
        Ok(folder()?.join(format!("{choice}.toml")))
    } else {
        let message = format!(
            "\"{}\" can't be a profile's name. Use up to 100 letters, digits, spaces and hyphens, or name a .toml file.",
            printable(&choice.chars().take(100).collect::<String>())
        );
        Err(Failure::new(Kind::Input, message))
    }
}

fn writable_path(choice: Option<&str>) -> Result<PathBuf, Failure> {
    if choice == Some(BUILT_IN_NAME) {
        return Err(Failure::new(
            Kind::Input,
            "The built-in colours can't be replaced. Choose another name.",
        ));
    }
    let path = path_of(choice.unwrap_or(DEFAULT_NAME))?;
    // An empty file holds nothing to lose, and is what mktemp hands to a script.
    if !fs::metadata(&path).is_ok_and(|found| !found.is_dir() && found.len() == 0) {
        read(&path)?;
    }
    Ok(path)
}

/// `None` if there is no such file.
fn read(path: &Path) -> Result<Option<Profile>, Failure> {
    let shown = printable_path(path);
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)) {
        Ok(_) => {}
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(error) => {
            let message = format!("Can't read the profile {shown}: {error}. Choose another with --profile.");
            return Err(Failure::new(Kind::Io, message));
        }
    }
    let parsed = match bytes.len() as u64 {
        0 => Err(FormatError::Damaged("it is empty".into())),
        1..=LARGEST_FILE => format::parse(&bytes),
        _ => Err(FormatError::Damaged(format!("it is larger than {} KiB", LARGEST_FILE / 1024))),
    };
    parsed.map(Some).map_err(|error| {
        let remedy = match error {
            FormatError::Newer(_) => "Update cubesight",
            FormatError::Damaged(_) => "Mend it, or delete it and calibrate again",
        };
        let message = format!(
            "The profile {shown} {error}. It was left untouched. {remedy}, or choose another with --profile."
        );
        Failure::new(Kind::Input, message)
    })
}

fn unknown(choice: &str) -> Failure {
    let message = format!(
        "There is no profile \"{}\". `cubesight profiles list` shows those there are, and `cubesight calibrate` makes one.",
        printable(choice)
    );
    Failure::new(Kind::Input, message)
}
