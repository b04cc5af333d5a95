//! The settings file. Its owner writes in it too, so a change leaves all else as it is.

use serde::Deserialize;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::FormatError;
use crate::words::{Failure, Kind, Message, message};

/// Version 1 had only the speech's `command` and `rate`, version 2 had no `language`, and readers refuse other keys.
pub const VERSION: i64 = 3;
/// The `voice` that overrules a `command`, without removing it.
pub const SYSTEM_VOICE: &str = "system";

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Option<i64>,
    /// As `--lang`. Empty leaves it to the system.
    pub language: String,
    /// As `--speak`.
    pub speak: bool,
    /// As `--plain`.
    pub plain: bool,
    camera: Option<Camera>,
    pub speech: Speech,
    pub page: PageSettings,
}

/// What only the web page heeds.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PageSettings {
    /// As `--method`.
    pub method: String,
    /// `user`, `environment`, or the browser's id of a camera.
    pub camera: String,
    /// The name of one of the browser's voices.
    pub voice: String,
    /// Whether each sticker bears its colour's letter.
    pub letters: Option<bool>,
    /// The method that is being learnt, and by whom.
    pub lesson: String,
    pub pupil: String,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "a camera is given by its name or its number")]
enum Camera {
    Index(u32),
    Name(String),
}

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Speech {
    /// An installed voice's name, or [`SYSTEM_VOICE`]. It wins over `command`.
    voice: Option<String>,
    /// As `--speech-command`.
    pub command: Option<String>,
    /// As `--speech-rate`.
    pub rate: Option<u16>,
}

/// One setting to keep. `None` goes back to the default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Language(String),
    Speak(bool),
    /// A name or an index, as `--camera` takes it.
    Camera(Option<String>),
    Voice(Option<String>),
    Rate(u16),
    PageMethod(String),
    PageCamera(String),
    PageVoice(String),
    PageLetters(bool),
    PageLesson(String),
    PagePupil(String),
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

    /// What to tell the owner of the file called `path`.
    pub fn failure(error: FormatError, path: Message) -> Failure {
        let message = match error {
            FormatError::Newer(version) => message!("settings-newer", path, version, newest = VERSION),
            FormatError::Damaged(cause) => message!("settings-damaged", path, cause),
        };
        Failure::new(Kind::Input, message)
    }

    /// As `--camera`.
    pub fn camera(&self) -> Option<String> {
        match self.camera.as_ref()? {
            Camera::Index(index) => Some(index.to_string()),
            Camera::Name(name) => Some(name.clone()).filter(|name| !name.is_empty()),
        }
    }
}

impl Speech {
    pub fn voice(&self) -> Option<&str> {
        self.voice.as_deref().filter(|name| !name.is_empty())
    }
}

impl Setting {
    /// The file's text with this setting in it. A file that can't be read is not changed either.
    pub fn written_into(self, text: &str) -> Result<String, FormatError> {
        Settings::decode(text)?;
        let mut file: DocumentMut =
            text.parse().map_err(|error| FormatError::Damaged(Message::text(error)))?;
        put(file.as_table_mut(), "version", Some(VERSION.into()));
        let (table, key, value) = match self {
            Setting::Speak(is_on) => (None, "speak", Some(is_on.into())),
            Setting::Language(code) => (None, "language", Some(code.into())),
            Setting::Camera(camera) => (None, "camera", camera.map(Value::from)),
            Setting::Voice(voice) => (Some("speech"), "voice", voice.map(Value::from)),
            Setting::Rate(rate) => (Some("speech"), "rate", Some(i64::from(rate).into())),
            Setting::PageMethod(name) => (Some("page"), "method", Some(name.into())),
            Setting::PageCamera(camera) => (Some("page"), "camera", Some(camera.into())),
            Setting::PageVoice(name) => (Some("page"), "voice", Some(name.into())),
            Setting::PageLesson(name) => (Some("page"), "lesson", Some(name.into())),
            Setting::PagePupil(name) => (Some("page"), "pupil", Some(name.into())),
            Setting::PageLetters(are_on) => (Some("page"), "letters", Some(are_on.into())),
        };
        let table = match table {
            None => file.as_table_mut(),
            Some(name) => (file.entry(name).or_insert_with(toml_edit::table).as_table_like_mut())
                .ok_or_else(|| FormatError::Damaged(Message::Text(format!("[{name}]"))))?,
        };
        put(table, key, value);
        Ok(file.to_string())
    }
}

/// A key that is no longer wanted is emptied, since its comments would go with it.
fn put(table: &mut dyn TableLike, key: &str, value: Option<Value>) {
    match (table.get_mut(key).and_then(Item::as_value_mut), value) {
        (Some(old), new) => {
            let mut new = new.unwrap_or_else(|| "".into());
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => _ = table.insert(key, new.into()),
        (None, None) => {}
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
            assert_eq!(speech, Speech { voice: None, command: Some(command.into()), rate: Some(170) });
        }
    }

    #[test]
    fn version_2_is_read() {
        let settings = Settings::decode(include_str!("../../tests/formats/settings-v2.toml")).unwrap();
        assert_eq!((settings.speak, settings.plain, settings.camera()), (true, true, Some("2".into())));
        assert_eq!(settings.speech.voice.unwrap(), "en_US-ljspeech-medium");
        assert_eq!((&*settings.page.method, settings.page.letters), ("eight-step", Some(false)));
    }

    #[test]
    fn version_3_is_read() {
        let settings = Settings::decode(include_str!("../../tests/formats/settings-v3.toml")).unwrap();
        assert_eq!((&*settings.language, settings.speak), ("pl", true));
    }

    #[test]
    fn a_change_spares_the_owners_comments_and_other_keys() {
        let old = "# Mine\nversion = 1\n# Quiet\nspeak = false # at night\n\n[speech] # How\nrate  =  170\n";
        let camera = Setting::Camera(Some("My \"own\"\n[camera]".into()));
        let changes = [Setting::Speak(true), Setting::Voice(Some("a".into())), camera];
        let new = changes.into_iter().fold(old.to_owned(), |text, it| it.written_into(&text).unwrap());
        assert_eq!(Settings::decode(&new).unwrap().camera().unwrap(), "My \"own\"\n[camera]");
        let new = Setting::Camera(None).written_into(&new).unwrap();
        assert_eq!(Settings::decode(&new).unwrap().camera(), None);
        assert_eq!(
            new,
            "# Mine\nversion = 3\n# Quiet\nspeak = true # at night\ncamera = \"\"\n\n[speech] # How\nrate  =  170\nvoice = \"a\"\n"
        );
    }

    #[test]
    fn a_voice_is_kept_however_the_speech_was_written() {
        for old in ["", "# Nothing yet", "speech.rate = 90", "speech = { rate = 90 }"] {
            let new = Setting::Voice(Some("a".into())).written_into(old).unwrap();
            let speech = Settings::decode(&new).unwrap().speech;
            assert_eq!((speech.voice, speech.rate), (Some("a".into()), old.contains("90").then_some(90)));
            assert_eq!(new.contains('#'), old.contains('#'));
        }
    }

    #[test]
    fn a_newer_version_is_refused_by_its_number() {
        assert_eq!(Settings::decode("version = 4\nvolume = 3"), Err(FormatError::Newer(4)));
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
