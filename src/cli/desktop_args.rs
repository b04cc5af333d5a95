//! The flags of the commands that work with a person in front of a camera or a screen.

use std::time::Duration;

use std::path::PathBuf;

use super::output::Output;
use super::talk::InheritedTalk;
use crate::cube::Paint;
use crate::desktop::files::profiles;
use crate::desktop::speaker::Speaker;
use crate::desktop::{Equipment, Feed, Showing, camera};
use crate::session::bookmark::Setup;
use crate::session::{CameraRole, Watching};
use crate::vision::colour::Profile;
use crate::words::{Failure, message};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Camera and screen")]
pub struct DesktopArgs {
    /// The camera to use; `cubesight doctor` lists them [default: the kept one, or the first that works]
    #[arg(long, value_name = "INDEX|NAME")]
    pub camera: Option<String>,

    /// Run in the terminal alone
    #[arg(long)]
    no_window: bool,

    /// Sound no chime when a face is taken or a turn is wrong
    #[arg(long, conflicts_with = "speak")]
    quiet: bool,

    #[command(flatten)]
    pub talk: InheritedTalk,
}

impl DesktopArgs {
    /// Takes what the flags leave open from an earlier session.
    pub fn restore(&mut self, setup: &Setup) {
        self.camera = self.camera.take().or(setup.camera.clone());
        self.no_window |= setup.no_window;
        self.talk.restore(setup);
    }

    /// The camera that was named, or else kept. `None` stands for the first that works.
    pub fn camera_in_use(&self) -> Option<String> {
        self.camera.clone().or_else(|| self.talk.kept().camera())
    }

    /// Frames come from the recordings, and then from the camera if `uses_camera`. `is_live` is whether
    /// any part of the session goes at a person's pace.
    pub fn equipment(
        &self,
        recordings: Vec<PathBuf>,
        uses_camera: bool,
        is_live: bool,
        speaker: Option<Speaker>,
        output: &Output,
    ) -> Equipment {
        let showing = match () {
            _ if output.is_json() => Showing::Nowhere,
            _ if !is_live => Showing::Log,
            _ if self.talk.is_plain() => Showing::Lines,
            _ if self.no_window => Showing::Terminal,
            _ => Showing::Window,
        };
        let feed = Feed::new(recordings, uses_camera, self.camera_in_use());
        speaker.iter().for_each(|speaker| speaker.switch_chimes(!self.quiet));
        let talk = output.talk().clone();
        Equipment {
            choose_voice: Box::new(move || talk.voice()),
            showing,
            feed,
            speaker,
            chimes: !self.quiet,
            scan_limit: None,
            profile: None,
            resumed: None,
        }
    }
}

/// What the camera does while a person is guided.
pub fn camera_role(watches: bool) -> CameraRole {
    match (watches, camera::IS_BUILT) {
        (true, _) => CameraRole::Watches,
        (false, true) => CameraRole::OnCall,
        (false, false) => CameraRole::Absent,
    }
}

/// The flags that say how to read a picture.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureArgs {
    /// The calibration profile to use [default: the one that `calibrate` saved last without a name]
    #[arg(long, value_name = "NAME|FILE")]
    pub profile: Option<String>,

    /// Whether the pictures are mirror images
    #[arg(long, value_enum, default_value = "auto", ignore_case = true)]
    mirror: Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Mirror {
    Auto,
    Yes,
    No,
}

impl Mirror {
    pub fn given(self) -> Option<bool> {
        (self != Mirror::Auto).then_some(self == Mirror::Yes)
    }
}

impl PictureArgs {
    /// Takes what the flags leave open from an earlier session.
    pub fn restore(&mut self, setup: &Setup) {
        self.profile = self.profile.take().or(setup.profile.clone());
        if let (Mirror::Auto, Some(mirrored)) = (self.mirror, setup.mirrored) {
            self.mirror = if mirrored { Mirror::Yes } else { Mirror::No };
        }
    }
    pub fn watching(&self, output: &mut Output) -> Result<Watching, Failure> {
        let profile = profile_or_built_in(self.profile.as_deref(), output)?;
        Ok(Watching { profile, mirrored: self.mirror.given() })
    }
}

/// The flag that names a typed cube's colours.
#[derive(Clone, Debug, clap::Args)]
pub struct OwnerArgs {
    /// Call the colours as this calibration profile does [default: the one that `calibrate` saved last without a name]
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "batch")]
    profile: Option<String>,
}

impl OwnerArgs {
    /// A script gets other names only if it asks for them.
    pub fn paint(&self, output: &mut Output) -> Result<Paint, Failure> {
        if output.is_json() && self.profile.is_none() {
            return Ok(Paint::default());
        }
        Ok(profile_or_built_in(self.profile.as_deref(), output)?.paint())
    }
}

/// The profile to read pictures with. A damaged default one is mentioned and done without; one that was
/// asked for is an error.
pub fn profile_or_built_in(choice: Option<&str>, output: &mut Output) -> Result<Profile, Failure> {
    match profiles::load(choice) {
        Err(failure) if choice.is_none() => {
            output.note(failure.message.then(message!("profile-done-without")));
            Ok(Profile::default())
        }
        loaded => loaded.map(Option::unwrap_or_default),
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
