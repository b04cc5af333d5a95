//! Piper, the natural voice: where it is kept, and how it is run.

pub mod install;
pub mod source;

use std::path::{Path, PathBuf};
use std::process::Command;

use super::Voice;
use crate::desktop::files::own_file;
use crate::folders::Folder;
use crate::words::Failure;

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
