//! Running the real binary as a new user would: in an empty home, with no display.

#![allow(dead_code, reason = "each test binary uses a part of this")]

use std::ffi::OsStr;
use std::io::Write;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_cubesight");

/// A path in the checkout.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A scratch folder that is the program's working directory and holds all that it stores.
pub struct Home(tempfile::TempDir);

impl Home {
    pub fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).stdin(Stdio::null());
        for (variable, folder) in
            [("XDG_CACHE_HOME", "cache"), ("XDG_CONFIG_HOME", "config"), ("XDG_DATA_HOME", "data")]
        {
            command.env(variable, self.path(folder));
        }
        for variable in
            ["DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR", "CLICOLOR_FORCE", "CUBESIGHT_SPEECH_COMMAND"]
        {
            command.env_remove(variable);
        }
        command.env_remove("LANGUAGE").env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.run_with_input(args, b"")
    }

    pub fn run_with_input(&self, args: &[&str], input: &[u8]) -> Run {
        Run::of(self.command(BINARY).args(args), input)
    }

    /// The frames have 320x240 pixels, and `rate` of them make a second.
    pub fn save_film(&self, name: &str, codec: &str, rate: u32, frames: &[impl Deref<Target = [u8]>]) {
        let options = format!(
            "-v error -f rawvideo -pix_fmt rgb24 -s 320x240 -r {rate} -i - -c:v {codec} -q:v 2 {name}"
        );
        let mut ffmpeg = self
            .command("ffmpeg")
            .args(options.split(' '))
            .stdin(Stdio::piped())
            .spawn()
            .expect("ffmpeg is needed");
        frames.iter().for_each(|frame| ffmpeg.stdin.as_mut().unwrap().write_all(frame).unwrap());
        assert!(ffmpeg.wait().unwrap().success());
    }
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command, input: &[u8]) -> Run {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The program may refuse the input before it has read it all.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let run = Run {
            code: output.status.code().unwrap_or(-1),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        };
        assert!(!run.stderr.contains("panicked"), "{}", run.stderr);
        run
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{self:?}")))
            .collect()
    }

    /// The last line of output.
    pub fn json(&self) -> Value {
        self.json_lines().pop().unwrap_or_else(|| panic!("no output: {self:?}"))
    }

    pub fn fault_kinds(&self) -> Vec<String> {
        let answer = self.json();
        answer["faults"]
            .as_array()
            .unwrap()
            .iter()
            .map(|fault| fault["kind"].as_str().unwrap().to_owned())
            .collect()
    }
}
