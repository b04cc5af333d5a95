//! The settings file, which its owner writes and we only read.

use serde::Deserialize;

use super::FormatError;

pub const VERSION: i64 = 1;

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

impl Settings {
    pub fn decode(text: &str) -> Result<Settings, FormatError> {
        let damaged = |error| FormatError::of_toml(&error, text);
        // The version comes first, since a newer file may have keys that we don't know.
        let table: toml::Table = toml::from_str(text).map_err(damaged)?;
        match table.get("version").and_then(toml::Value::as_integer) {
            Some(newer) if newer > VERSION => Err(FormatError::Newer(newer)),
            _ => toml::from_str(text).map_err(damaged),
        }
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
            let speech = Settings::decode(&crate::store::text::decode(text.as_bytes())).unwrap().speech;
            assert_eq!(speech, Speech { command: Some(command.into()), rate: Some(170) });
        }
    }

    #[test]
    fn a_newer_version_is_refused_by_its_number() {
        assert_eq!(Settings::decode("version = 2\nvolume = 3"), Err(FormatError::Newer(2)));
    }

    #[test]
    fn a_misspelt_key_is_named_with_its_line() {
        let Err(FormatError::Damaged(why)) = Settings::decode("version = 1\n[speech]\ncomand = 'say'") else {
            panic!("it was read")
        };
        let why = why.to_string();
        assert!(why.contains("line 3") && why.contains("comand"), "{why}");
    }
}
