//! The `calibrate` command: learn one cube's colours under one camera and light.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

use super::profiles::report;
use crate::cli::desktop_args::{DesktopArgs, seconds};
use crate::cli::force::ForceArgs;
use crate::cli::output::{Output, Status};
use crate::cli::speech::SpeechArgs;
use crate::desktop::drawing::{self, plot};
use crate::desktop::files::{profiles, shell_word};
use crate::desktop::photos::evidence::Evidence;
use crate::desktop::{self, Listener};
use crate::session::scan::{Purpose, ScanSettings};
use crate::session::{Milestone, Session, Wishes};
use crate::store;
use crate::vision::assemble;
use crate::words::{Failure, Kind, Message, message};

const EXAMPLES: &str = "\
Examples:
  cubesight calibrate                        Show the six faces; later scans use the result
  cubesight calibrate photos/ --profile desk Learn from photos, under a name
  cubesight calibrate --colours white,red,green,yellow,black,blue
  cubesight calibrate --plot colours.png     Also draw the clusters";

/// Learn a cube's colours under this camera and light, and save them as a profile
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Photos, a folder of photos, a video or a saved scan, of a solved or scrambled cube [default: the camera]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,

    /// The profile to write [default: the one that scans use unless told otherwise]
    #[arg(long, value_name = "NAME|FILE")]
    profile: Option<String>,

    /// What you call the six colours, in the order that their centres are shown
    #[arg(long, alias = "colors", value_name = "A,B,C,D,E,F")]
    colours: Option<String>,

    /// Draw the colour clusters as a picture
    #[arg(long, value_name = "FILE.png")]
    plot: Option<PathBuf>,

    /// Give up a camera scan after this long, as unsure
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    /// Accepted as for `scan`. Colours are the same in a mirror
    #[arg(long, value_name = "auto|yes|no", value_parser = ["auto", "yes", "no"], hide = true)]
    mirror: Option<String>,

    #[command(flatten)]
    desktop: DesktopArgs,

    #[command(flatten)]
    speech: SpeechArgs,

    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let names = args.colours.as_deref().map(six_names).transpose()?;
    let mut guard = args.force.guard();
    let file = profiles::claim(args.profile.as_deref(), &mut guard)?;
    let plot_file = guard.claim_if(args.plot.as_deref(), plot::KIND)?;
    let mut speech = args.speech.resolve(&mut guard)?;

    let mut evidence = Evidence::gather(&args.inputs, false);
    let mut faults = Vec::new();
    let uses_camera = args.inputs.is_empty() || args.desktop.camera.is_some();
    if uses_camera || !evidence.videos.is_empty() {
        let (videos, known) = (std::mem::take(&mut evidence.videos), evidence.looks());
        let mut equipment =
            args.desktop.equipment(videos, uses_camera, uses_camera, speech.speaker.take(), output);
        equipment.scan_limit = args.timeout;
        let settings = ScanSettings {
            purpose: Purpose::Calibrating(names.clone()),
            takes_frames: true,
            ..ScanSettings::default()
        };
        let start =
            |attended| Session::scanning(ScanSettings { attended, ..settings }, known, Wishes::default());
        let ended = desktop::run(equipment, start, &mut evidence);
        faults = ended.failures;
        speech.speaker = ended.speaker;
    }
    let profile = match assemble::calibrate(&evidence.looks(), names) {
        Ok(profile) => profile,
        Err(unsure) => {
            // That faces are missing is no news when no input could be read.
            let unsure = (evidence.failures.is_empty() || !evidence.exhibits.is_empty()).then_some(unsure);
            return Ok(output.fail_with(&[evidence.failures, unsure.into_iter().collect()].concat()));
        }
    };
    file.write(store::profile::encode(&profile.clone().into()).as_bytes())?;
    let path = file.path();
    faults.extend(plot_file.and_then(|file| file.write(&drawing::png(&plot::plot(&profile))).err()));
    faults.extend(speech.finish(|_| vec![message!("calibrate-saved-aloud")]).err());
    faults.dedup();
    let status = if faults.is_empty() { Status::Ok } else { Status::Error };
    let notes: Vec<Message> =
        evidence.failures.iter().map(|failure| message!("input-left-out", failure)).collect();
    if output.is_json() {
        let (profile, clusters) = (path.to_string_lossy(), report::json(&profile));
        output.json(&json!({ "status": status, "faults": faults, "profile": profile, "calibration": clusters, "notes": notes }))?;
        return Ok(status);
    }
    output.line(report::text(&profile))?;
    let usage = match &args.profile {
        Some(name) => message!("calibrate-use-it", name = shell_word(name)),
        None => message!("calibrate-in-use"),
    };
    output.line(format_args!("\n{}", message!("calibrate-saved", path).then(usage)))?;
    notes.iter().chain(faults.iter().map(|fault| &fault.message)).for_each(|note| output.note(note));
    Ok(status)
}

impl Listener for Evidence {
    fn reach(&mut self, milestone: Milestone, failures: Vec<Failure>) -> Result<(), Failure> {
        self.failures.extend(failures);
        if let Milestone::Scanned(scanned) = milestone {
            self.adopt(&scanned.takes);
        }
        Ok(())
    }
}

fn six_names(list: &str) -> Result<[String; 6], Failure> {
    let is_separator = |c: char| matches!(c, ',' | ';') || c.is_whitespace() && !list.contains([',', ';']);
    let names: Vec<String> =
        list.split(is_separator).map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect();
    <[String; 6]>::try_from(names).map_err(|names| {
        let example = "white,red,green,yellow,black,blue";
        Failure::new(Kind::Input, message!("calibrate-six-names", count = names.len(), example))
    })
}
