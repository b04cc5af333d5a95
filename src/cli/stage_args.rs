//! The flags of the commands that work with a person in front of a camera or a screen.

use std::time::Duration;

use super::output::{Output, Status};
use crate::app::{Setup, Showing};
use crate::devices::speaker::Speaker;
use crate::failure::Failure;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Camera and screen")]
pub struct StageArgs {
    /// The camera to use; `cubesight doctor` lists them [default: the first that works]
    #[arg(long, value_name = "INDEX|NAME")]
    pub camera: Option<String>,

    /// Run in the terminal alone
    #[arg(long)]
    no_window: bool,

    /// Print each instruction as a line, with no window or drawing: for screen readers
    #[arg(long)]
    plain: bool,

    /// Sound no chime when a face is taken or a turn is wrong
    #[arg(long, conflicts_with = "speak")]
    quiet: bool,
}

impl StageArgs {
    pub fn setup(&self, speaker: Option<Speaker>, is_recording: bool, output: &Output) -> Setup {
        let showing = match () {
            _ if output.is_json() => Showing::Nowhere,
            _ if is_recording => Showing::Log,
            _ if self.plain => Showing::Lines,
            _ if self.no_window => Showing::Terminal,
            _ => Showing::Window,
        };
        Setup { showing, speaker, chimes: !self.quiet }
    }
}

/// The flags that say how to read a picture.
#[cfg(feature = "scan")]
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureArgs {
    /// The calibration profile to use [default: the one that `calibrate` saved last without a name]
    #[arg(long, value_name = "NAME|FILE")]
    profile: Option<String>,

    /// Whether the pictures are mirror images
    #[arg(long, value_enum, default_value = "auto", ignore_case = true)]
    mirror: Mirror,
}

#[cfg(feature = "scan")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Mirror {
    Auto,
    Yes,
    No,
}

#[cfg(feature = "scan")]
impl PictureArgs {
    pub fn options(&self, output: &mut Output) -> Result<crate::assemble::Options, Failure> {
        let profile = super::profiles::profile_or_built_in(self.profile.as_deref(), output)?;
        let mirror = (self.mirror != Mirror::Auto).then_some(self.mirror == Mirror::Yes);
        Ok(crate::assemble::Options { mirror, profile, ..Default::default() })
    }
}

/// Reads a number of seconds, up to a day.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds =
        text.trim().replace(',', ".").parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "give a number of seconds from 0 to 86400, such as 2.5".to_owned())
}

/// Tells of trouble that stopped nothing, and counts it towards the exit code.
pub fn tell_troubles(troubles: &[Failure], status: Status, output: &mut Output) -> Result<Status, Failure> {
    if troubles.is_empty() {
        return Ok(status);
    }
    if output.is_json() {
        output
            .json(&serde_json::json!({ "event": "trouble", "status": Status::Error, "faults": troubles }))?;
    } else {
        troubles.iter().for_each(|trouble| output.note(trouble));
    }
    Ok(status.max(Status::Error))
}
