//! The `doctor` command: it tries each thing that cubesight depends on, and says how to mend it.

use anstyle::{AnsiColor, Style};
use clap::ValueEnum;
use serde::Serialize;
use serde_json::json;

use super::output::{Output, Status};
use super::talk::{InheritedTalk, TalkArgs};
use crate::desktop::files::profiles;
use crate::desktop::speaker::piper::source::Offer;
use crate::desktop::{camera, heif_converter, speaker, video, window};
use crate::solve::Method;
use crate::solve::tables::{self, TableState, Tables};
use crate::words::{Failure, Message, message};

const EXAMPLES: &str = "\
Examples:
  cubesight doctor                  Check everything
  cubesight doctor camera           List the cameras, and try each
  cubesight doctor voice --speech-command \"piper -m voice.onnx -f {wav}\"

The exit code is 0 whatever is found. With --json, each check has a level: ok, note or problem.";

/// Check cameras, voice, display, converters, profiles and tables, and say how to mend what is missing
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What to check [default: everything]
    #[arg(value_name = "TOPIC")]
    topics: Vec<Topic>,

    /// Try only this camera

    #[arg(long, value_name = "INDEX|NAME")]
    camera: Option<String>,

    #[command(flatten)]
    talk: InheritedTalk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
enum Topic {
    Camera,

    Display,
    Voice,
    Sound,

    Photos,
    Video,

    Profiles,
    Tables,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Severity {
    Ok,
    /// Something optional is absent.
    Note,
    Problem,
}

#[derive(Debug, Serialize)]
struct Check {
    topic: Topic,
    level: Severity,
    message: Message,
}

type Remark = (Severity, Message);

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let is_built = |topic: &Topic| camera::IS_BUILT || !matches!(topic, Topic::Camera | Topic::Display);
    let is_asked = |topic: &Topic| args.topics.is_empty() && is_built(topic) || args.topics.contains(topic);
    let mut checks = Vec::new();
    for topic in Topic::value_variants().iter().copied().filter(is_asked) {
        for (level, message) in examine(topic, &args) {
            let check = Check { topic, level, message };
            if !output.is_json() {
                output.line(if output.is_plain() { check.sentence().to_string() } else { check.line() })?;
                output.flush()?;
            }
            output.speak(check.sentence());
            checks.push(check);
        }
    }
    if output.is_json() {
        let cameras = camera::list();
        output.json(&json!({ "status": Status::Ok, "checks": checks, "cameras": cameras, "faults": [] }))?;
    }
    Ok(Status::Ok)
}

impl Check {
    fn keys(&self) -> [String; 2] {
        [format!("{:?}", self.topic), format!("{:?}", self.level)].map(|name| name.to_lowercase())
    }

    fn sentence(&self) -> Message {
        let [topic, level] = self.keys();
        message!("doctor-check", topic, level, message = self.message)
    }

    fn line(&self) -> String {
        let [topic, level] = self.keys();
        let (topic, level) = (message!("doctor-topic", topic), message!("doctor-level", level));
        let colour = match self.level {
            Severity::Ok => AnsiColor::Green,
            Severity::Note => AnsiColor::Yellow,
            Severity::Problem => AnsiColor::Red,
        };
        let style = Style::new().bold().fg_color(Some(colour.into()));
        format!("{topic:9} {style}{level:8}{style:#} {}", self.message)
    }
}

fn examine(topic: Topic, args: &Args) -> Vec<Remark> {
    match topic {
        Topic::Camera => camera::try_each(args.camera.as_deref()).into_iter().map(remark).collect(),

        Topic::Display => vec![display()],
        Topic::Voice => vec![remark(voice(&args.talk))],
        Topic::Sound => vec![remark(speaker::try_sound().map(|()| message!("doctor-sound")))],

        Topic::Photos => vec![match heif_converter::find() {
            Some(converter) => (Severity::Ok, message!("doctor-photos", converter)),
            None => (Severity::Note, heif_converter::how_to_install()),
        }],
        Topic::Video => vec![match video::find_ffmpeg() {
            Ok(ffmpeg) => (Severity::Ok, message!("doctor-video", ffmpeg)),
            Err(failure) => (Severity::Note, failure.message),
        }],

        Topic::Profiles => profiles(),
        Topic::Tables => tables::METHODS.into_iter().filter_map(table).collect(),
    }
}

fn remark(outcome: Result<Message, Failure>) -> Remark {
    match outcome {
        Ok(message) => (Severity::Ok, message),
        Err(failure) => (Severity::Problem, failure.message),
    }
}

fn display() -> Remark {
    // No window appears, since nothing is shown.
    if window::run(|_| {}, |window| window.is_some()) {
        return (Severity::Ok, message!("doctor-window"));
    }
    // In the order in which the window tries them.
    let systems = [
        ("WAYLAND_DISPLAY", "libwayland-client0 libxkbcommon0"),
        ("DISPLAY", "libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1"),
    ];
    match systems.into_iter().find(|(name, _)| std::env::var_os(name).is_some_and(|to| !to.is_empty())) {
        Some((variable, packages)) => {
            (Severity::Problem, message!("doctor-display-broken", variable, packages))
        }
        None => (Severity::Note, message!("doctor-no-display")),
    }
}

fn voice(talk: &TalkArgs) -> Result<Message, Failure> {
    let voice = talk.voice()?;
    Ok(if speaker::try_voice(&voice)? {
        let better =
            (voice.is_the_systems() && Offer::usual().is_some()).then(|| message!("doctor-natural-voice"));
        message!("doctor-voice", name = voice.name()).then(better)
    } else {
        message!("doctor-voice-untried", name = voice.name())
    })
}

fn profiles() -> Vec<Remark> {
    let entries = match profiles::list() {
        Ok(entries) => entries,
        Err(failure) => return vec![(Severity::Problem, failure.message)],
    };
    let own = entries.into_iter().filter_map(|entry| {
        let (name, path) = (entry.name, entry.path?);
        Some(remark(entry.profile.map(|_| message!("doctor-profile", name, path))))
    });
    let mut remarks: Vec<Remark> = own.collect();
    if remarks.is_empty() {
        let message = message!("doctor-no-profile");
        remarks.push((Severity::Ok, message));
    }
    remarks
}

/// Every byte is checked: damage in the middle of a table doesn't show in its header.
fn table(method: Method) -> Option<Remark> {
    let status = Tables::in_user_cache().checked_status(method)?;
    let level = match status.state {
        TableState::Ready => Severity::Ok,
        TableState::Absent => Severity::Note,
        TableState::Outdated | TableState::Newer | TableState::Damaged | TableState::Unreadable => {
            Severity::Problem
        }
    };
    let ready = || {
        let place = &status.path;
        message!("doctor-table", method = method.name(), size = tables::size_in_words(status.bytes), place)
    };
    Some((level, status.advice().unwrap_or_else(ready)))
}
