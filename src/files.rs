//! Where our files live, and writing them so that a crash leaves the old content or the new.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Solver tables: large, and made again at will.
pub fn cache_dir() -> io::Result<PathBuf> {
    own_dir("XDG_CACHE_HOME", dirs::cache_dir)
}

/// Profiles and settings.
#[cfg(feature = "cli")]
pub fn config_dir() -> io::Result<PathBuf> {
    own_dir("XDG_CONFIG_HOME", dirs::config_dir)
}

/// Practice times and an interrupted guide.
#[cfg(feature = "cli")]
pub fn data_dir() -> io::Result<PathBuf> {
    own_dir("XDG_DATA_HOME", dirs::data_dir)
}

/// The variable counts on every system, so that tests never touch their user's files.
fn own_dir(variable: &str, usual: fn() -> Option<PathBuf>) -> io::Result<PathBuf> {
    let chosen = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let missing =
        || io::Error::new(io::ErrorKind::NotFound, format!("there is no home folder; set {variable}"));
    Ok(chosen.or_else(usual).ok_or_else(missing)?.join("cubesight"))
}

/// Replaces the file in one step, making its folder if need be.
pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    // Renaming over a link or a device such as /dev/stdout would destroy it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return fs::write(&path, content);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let create = |draft: &Path| fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new().prefix(".cubesight-").make_in(folder, create)?;
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    draft.write_all(content)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failed| failed.error)
}
