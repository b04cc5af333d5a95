//! The settings file, which its owner writes and we only read.

use std::fs::File;

use super::{is_absent, own_file, read_up_to, unreadable};
use crate::folders::Folder;
use crate::store::settings::{Settings, VERSION};
use crate::store::{FormatError, text};
use crate::words::{Failure, Kind, message};

const MAX_BYTES: usize = 64 * 1024;

/// The defaults, where there is no file.
pub fn load() -> Result<Settings, Failure> {
    let Ok(path) = own_file(Folder::Config, "settings.toml") else { return Ok(Settings::default()) };
    let bytes = match File::open(&path).and_then(|file| read_up_to(file, MAX_BYTES)) {
        Err(error) if is_absent(&error) => return Ok(Settings::default()),
        read => read.map_err(|error| unreadable(&path, &error))?,
    };
    if bytes.len() > MAX_BYTES {
        return Err(Failure::new(Kind::Limit, message!("settings-too-large", path, most = MAX_BYTES / 1024)));
    }
    Settings::decode(&text::decode(&bytes)).map_err(|error| {
        Failure::new(
            Kind::Input,
            match error {
                FormatError::Newer(version) => message!("settings-newer", path, version, newest = VERSION),
                FormatError::Damaged(cause) => message!("settings-damaged", path, cause),
            },
        )
    })
}
