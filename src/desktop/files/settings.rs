//! Reading the settings file, and keeping a setting in it.

use std::fs::File;
use std::path::Path;

use super::{atomic, is_absent, own_file, read_up_to, unreadable};
use crate::folders::Folder;
pub use crate::store::settings::{Setting, Settings};
use crate::store::text;
use crate::words::{Failure, Kind, ToMessage, message};

const NAME: &str = "settings.toml";
const MAX_BYTES: usize = 64 * 1024;

/// The defaults, where there is no file.
pub fn load() -> Result<Settings, Failure> {
    let Ok(path) = own_file(Folder::Config, NAME) else { return Ok(Settings::default()) };
    Settings::decode(&read(&path)?).map_err(|error| Settings::failure(error, path.to_message()))
}

/// Changes one setting. A file that is damaged, newer or read-only is left as it is.
pub fn keep(setting: Setting) -> Result<(), Failure> {
    let path = own_file(Folder::Config, NAME)?;
    let text =
        setting.written_into(&read(&path)?).map_err(|error| Settings::failure(error, path.to_message()))?;
    if path.metadata().is_ok_and(|found| found.permissions().readonly()) {
        return Err(Failure::new(Kind::Io, message!("settings-read-only", path)));
    }
    atomic::write(&path, text.as_bytes())
        .map_err(|error| Failure::new(Kind::Io, message!("settings-unwritable", path, error)))
}

/// Empty, where there is no file.
fn read(path: &Path) -> Result<String, Failure> {
    let bytes = match File::open(path).and_then(|file| read_up_to(file, MAX_BYTES)) {
        Err(error) if is_absent(&error) => return Ok(String::new()),
        read => read.map_err(|error| unreadable(path, &error))?,
    };
    if bytes.len() > MAX_BYTES {
        return Err(Failure::new(Kind::Limit, message!("settings-too-large", path, most = MAX_BYTES / 1024)));
    }
    Ok(text::decode(&bytes).into_owned())
}
