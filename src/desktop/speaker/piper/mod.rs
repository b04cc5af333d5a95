//! Piper, the natural voice: where it is kept, and how it is run.

pub mod install;
pub mod source;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Voice, espeak};
use crate::desktop::files::own_file;
use crate::folders::Folder;
use crate::words::{Failure, Language};

const SPEAK: &str = include_str!("speak.py");

/// A folder with Piper's virtual environment, and a folder for each voice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PiperFolder(PathBuf);

impl PiperFolder {
    pub fn usual() -> Result<PiperFolder, Failure> {
        own_file(Folder::Data, "voice").map(PiperFolder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub(super) fn speaking(&self, name: &str) -> Voice {
        Voice::piper(self.python(), name.to_owned(), self.model(name))
    }

    /// The names of its voices, in order.
    pub(super) fn installed(&self) -> Vec<String> {
        let folders = fs::read_dir(self.0.join("voices")).into_iter().flatten().flatten();
        let mut names: Vec<String> =
            folders.filter_map(|folder| folder.file_name().into_string().ok()).collect();
        names.sort();
        names
    }

    /// A voice that names no language, in its file or as `de_DE-…`, is taken on its owner's word.
    pub fn can_speak(&self, name: &str, language: &'static Language) -> bool {
        let config = fs::read(config_of(&self.model(name))).unwrap_or_default();
        let config: serde_json::Value = serde_json::from_slice(&config).unwrap_or_default();
        // Older voices name only the one of espeak-ng, which calls Chinese `cmn`.
        let is_it = |code: &str| {
            Language::named(code) == Some(language)
                || espeak::voice_for(language).split('-').next() == Some(code)
        };
        let locale = Some(name).filter(|name| name.find('_') == Some(2));
        config["language"]["code"]
            .as_str()
            .or(config["espeak"]["voice"].as_str())
            .or(locale)
            .is_none_or(is_it)
    }

    fn environment(&self) -> PathBuf {
        self.0.join("piper")
    }

    pub fn python(&self) -> PathBuf {
        self.environment().join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
    }

    fn voice(&self, name: &str) -> PathBuf {
        self.0.join("voices").join(name)
    }

    pub fn model(&self, name: &str) -> PathBuf {
        self.voice(name).join("voice.onnx")
    }
}

/// The file that Piper looks for beside a model.
fn config_of(model: &Path) -> PathBuf {
    let mut path = model.as_os_str().to_owned();
    path.push(".json");
    path.into()
}

/// The command for a resident voice. A `slowness` of 1 is the voice's own pace.
pub(super) fn command(python: &Path, model: &Path, slowness: f32) -> Command {
    let mut command = script(python, SPEAK);
    command.arg(model).arg(slowness.to_string());
    command
}

fn script(python: &Path, source: &str) -> Command {
    let mut command = Command::new(python);
    // Isolated, so that nothing is imported from the folder that the user is in.
    command.args(["-I", "-c", source]);
    // Left to itself, the library that runs the model reports its use to its makers.
    command.env("ORT_DISABLE_TELEMETRY", "1");
    command
}
