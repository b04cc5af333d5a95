//! The `doctor` command: it tries each thing that cubesight depends on, and says how to mend it.

use anstyle::{AnsiColor, Style};
use clap::ValueEnum;
use serde::Serialize;
use serde_json::json;

use super::output::{Output, Status};
#[cfg(feature = "live")]
use crate::devices::camera::{self, Camera, CameraEvent, Listed};
use crate::devices::speaker::{self, Voice};
use crate::failure::{Failure, printable_path};
use crate::solve::Method;
use crate::solve::tables::{self, State, Tables};

const EXAMPLES: &str = "\
Examples:
  cubesight doctor                  Check everything
  cubesight doctor camera           List the cameras, and try each
  cubesight doctor voice --speech-command \"piper -m voice.onnx -f {wav}\"

The exit code is 0 whatever is found. With --json, each check has a level: ok, note or problem.";

/// Check cameras, voice, display, profiles and tables, and say how to mend what is missing
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What to check [default: everything]
    #[arg(value_name = "TOPIC")]
    topics: Vec<Topic>,

    /// Try only this camera
    #[cfg(feature = "live")]
    #[arg(long, value_name = "INDEX|NAME")]
    camera: Option<String>,

    /// Try this speech command in place of the usual voice
    #[arg(long, value_name = "COMMAND")]
    speech_command: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
enum Topic {
    #[cfg(feature = "live")]
    Camera,
    #[cfg(feature = "live")]
    Display,
    Voice,
    Sound,
    #[cfg(feature = "live")]
    Video,
    #[cfg(feature = "scan")]
    Profiles,
    Tables,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Level {
    Ok,
    /// Something optional is absent.
    Note,
    Problem,
}

#[derive(Debug, Serialize)]
struct Check {
    topic: Topic,
    level: Level,
    message: String,
}

type Finding = (Level, String);

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let is_asked = |topic: &Topic| args.topics.is_empty() || args.topics.contains(topic);
    let mut checks = Vec::new();
    for topic in Topic::value_variants().iter().copied().filter(is_asked) {
        for (level, message) in examine(topic, &args) {
            let check = Check { topic, level, message };
            if !output.is_json() {
                output.line(check.line())?;
                output.flush()?;
            }
            checks.push(check);
        }
    }
    if output.is_json() {
        #[cfg(feature = "live")]
        let cameras = camera::list();
        #[cfg(not(feature = "live"))]
        let cameras = json!([]);
        output.json(&json!({ "status": Status::Ok, "checks": checks, "cameras": cameras, "faults": [] }))?;
    }
    Ok(Status::Ok)
}

impl Check {
    fn line(&self) -> String {
        let (word, colour) = match self.level {
            Level::Ok => ("ok", AnsiColor::Green),
            Level::Note => ("note", AnsiColor::Yellow),
            Level::Problem => ("problem", AnsiColor::Red),
        };
        let style = Style::new().bold().fg_color(Some(colour.into()));
        format!("{:<9} {style}{word:<8}{style:#} {}", format!("{:?}", self.topic), self.message)
    }
}

fn examine(topic: Topic, args: &Args) -> Vec<Finding> {
    match topic {
        #[cfg(feature = "live")]
        Topic::Camera => match camera::find(args.camera.as_deref()) {
            Ok(cameras) => cameras.iter().map(try_camera).collect(),
            Err(failure) => vec![(Level::Problem, failure.message)],
        },
        #[cfg(feature = "live")]
        Topic::Display => vec![display()],
        Topic::Voice => vec![finding(voice(args.speech_command.as_deref()))],
        Topic::Sound => vec![finding(speaker::try_sound().map(|()| "Sound can be played.".into()))],
        #[cfg(feature = "live")]
        Topic::Video => vec![match crate::devices::video::find_ffmpeg() {
            Ok(ffmpeg) => (Level::Ok, format!("Videos are read with {}.", printable_path(&ffmpeg))),
            Err(failure) => (Level::Note, failure.message),
        }],
        #[cfg(feature = "scan")]
        Topic::Profiles => profiles(),
        Topic::Tables => tables::METHODS.into_iter().filter_map(table).collect(),
    }
}

fn finding(outcome: Result<String, Failure>) -> Finding {
    match outcome {
        Ok(message) => (Level::Ok, message),
        Err(failure) => (Level::Problem, failure.message),
    }
}

/// Only a frame shows that a camera works.
#[cfg(feature = "live")]
fn try_camera(listed: &Listed) -> Finding {
    let mut camera = Camera::start(Some(&listed.index.to_string()));
    loop {
        match (camera.next(std::time::Duration::MAX), camera.mode()) {
            (CameraEvent::Trouble(failure), _) => return (Level::Problem, format!("{listed}: {failure}")),
            (_, Some(mode)) => return (Level::Ok, format!("{listed} sends {mode}.")),
            _ => {}
        }
    }
}

#[cfg(feature = "live")]
fn display() -> Finding {
    // No window appears, since nothing is shown.
    if crate::screen::window::run(|_| {}, |window| window.is_some()) {
        return (Level::Ok, "A window can be opened.".into());
    }
    let named = ["DISPLAY", "WAYLAND_DISPLAY"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|to| !to.is_empty()));
    if named {
        let install = "sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1";
        (
            Level::Problem,
            format!("The display can't be opened. Check DISPLAY, or on Debian and Ubuntu run `{install}`."),
        )
    } else {
        (
            Level::Note,
            "There is no display, so scans run in the terminal. For the window, start from a desktop.".into(),
        )
    }
}

fn voice(command: Option<&str>) -> Result<String, Failure> {
    let voice = Voice::choose(command, None)?;
    Ok(if speaker::try_voice(&voice)? {
        format!("{} speaks.", voice.name())
    } else {
        format!("{} is there. It writes no file, so it was not tried, and --audio won't work.", voice.name())
    })
}

#[cfg(feature = "scan")]
fn profiles() -> Vec<Finding> {
    let entries = match crate::colour::store::list() {
        Ok(entries) => entries,
        Err(failure) => return vec![(Level::Problem, failure.message)],
    };
    let own = entries.into_iter().filter_map(|entry| {
        let (name, path) = (crate::failure::printable(&entry.name), printable_path(&entry.path?));
        Some(finding(entry.profile.map(|_| format!("\"{name}\" is in {path}."))))
    });
    let mut findings: Vec<Finding> = own.collect();
    if findings.is_empty() {
        let message =
            "None is saved, and most cubes need none. For unusual colours, run `cubesight calibrate`.";
        findings.push((Level::Ok, message.into()));
    }
    findings
}

/// Every byte is checked: damage in the middle of a table doesn't show in its header.
fn table(method: Method) -> Option<Finding> {
    let status = Tables::in_user_cache().checked_status(method)?;
    let level = match status.state {
        State::Ready => Level::Ok,
        State::Absent => Level::Note,
        State::Outdated | State::Newer | State::Damaged | State::Unreadable => Level::Problem,
    };
    let ready = || {
        let place = status.path.as_deref().map(printable_path).unwrap_or_default();
        format!("The large {} table ({}) is {place}.", method.name(), tables::size_in_words(status.bytes))
    };
    Some((level, status.advice().unwrap_or_else(ready)))
}
