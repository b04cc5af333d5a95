//! The settings file, which its owner writes and we only read.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use serde::Deserialize;

use crate::failure::{Failure, Kind, printable, printable_path};
use crate::files;

const VERSION: i64 = 1;
const MAX_BYTES: u64 = 64 * 1024;

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Option<i64>,
    pub speech: Speech,
}

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Speech {
    /// As `--speech-command`.
    pub command: Option<String>,
    /// As `--speech-rate`.
    pub rate: Option<u16>,
}

/// Where the file is looked for.
pub fn path() -> Option<PathBuf> {
    Some(files::config_dir().ok()?.join("settings.toml"))
}

/// The defaults, where there is no file.
pub fn load() -> Result<Settings, Failure> {
    let Some(path) = path() else { return Ok(Settings::default()) };
    let fail =
        |kind, why: String| Failure::new(kind, format!("The settings file {} {why}", printable_path(&path)));
    let mut bytes = Vec::new();
    match File::open(&path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > MAX_BYTES => {
            Err(fail(Kind::Limit, format!("is larger than {} KB. Mend or remove it.", MAX_BYTES / 1024)))
        }
        Ok(_) => parse(&bytes).map_err(|why| fail(Kind::Input, why)),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(Settings::default())
        }
        Err(error) => Err(fail(Kind::Io, format!("can't be read: {error}. Check its permissions."))),
    }
}

/// An error is what to say after the file's name.
fn parse(bytes: &[u8]) -> Result<Settings, String> {
    let text = str::from_utf8(bytes).map_err(|_| "is not UTF-8 text. Save it again as UTF-8.")?;
    let mistake = |error: toml::de::Error| {
        let before = &bytes[..error.span().map_or(0, |span| span.start.min(bytes.len()))];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        format!(
            "has a mistake on line {line}: {}. Mend or remove that line.",
            printable(error.message().trim())
        )
    };
    // The version comes first, since a newer file may have keys that we don't know.
    let table: toml::Table = toml::from_str(text).map_err(mistake)?;
    match table.get("version").and_then(toml::Value::as_integer) {
        Some(newer) if newer > VERSION => {
            Err(format!("has version {newer}, and this cubesight reads version {VERSION}. Update cubesight."))
        }
        _ => toml::from_str(text).map_err(mistake),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../tests/formats/settings-v1.toml");

    #[test]
    fn version_1_is_read_however_an_editor_saved_it() {
        let command = "piper --model ~/voices/en_US-ljspeech-medium.onnx --output-file {wav}";
        for text in [VERSION_1.to_owned(), format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))] {
            let speech = parse(text.as_bytes()).unwrap().speech;
            assert_eq!(speech, Speech { command: Some(command.into()), rate: Some(170) });
        }
    }

    #[test]
    fn a_newer_version_is_refused_by_its_number() {
        assert!(parse(b"version = 2\nvolume = 3").unwrap_err().contains("has version 2"));
    }

    #[test]
    fn a_misspelt_key_is_named_with_its_line() {
        let why = parse(b"version = 1\n[speech]\ncomand = 'say'").unwrap_err();
        assert!(why.contains("line 3") && why.contains("comand"), "{why}");
    }
}
