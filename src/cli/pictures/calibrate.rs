//! The `calibrate` command: learn one cube's colours under one camera and light.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

use super::profiles::report;
use crate::answer::Evidence;
use crate::cli::desktop_args::{DesktopArgs, Mirror, seconds};
use crate::cli::force::ForceArgs;
use crate::cli::output::{Output, Status};
use crate::cli::speech::SpeechArgs;
use crate::desktop::drawing::{self, plot};
use crate::desktop::files::{profiles, shell_word};
use crate::desktop::{self, Listener};
use crate::session::{Milestone, Session};
use crate::store;
use crate::vision::assemble::{self, Calibration};
use crate::vision::detect::Look;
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

    /// Whether the pictures are mirror images, which unusual colours can't show
    #[arg(long, value_enum, default_value = "auto", ignore_case = true)]
    mirror: Mirror,

    #[command(flatten)]
    desktop: DesktopArgs,

    #[command(flatten)]
    speech: SpeechArgs,

    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let names =
        args.colours.as_deref().map(|list| store::profile::check_names(&six_names(list)?)).transpose()?;
    let mut guard = args.force.guard();
    let file = profiles::claim(args.profile.as_deref(), &mut guard)?;
    let plot_file = guard.claim_if(args.plot.as_deref(), plot::KIND)?;
    let mut speech = args.speech.resolve(&mut guard)?;

    let mut evidence = Evidence::gather(&args.inputs, false);
    let mut shown = Shown { looks: evidence.looks(), failures: std::mem::take(&mut evidence.failures) };
    let mut faults = Vec::new();
    let uses_camera = args.inputs.is_empty() || args.desktop.camera.is_some();
    if uses_camera || !evidence.videos.is_empty() {
        let mut equipment =
            args.desktop.equipment(evidence.videos, uses_camera, uses_camera, speech.speaker.take(), output);
        equipment.scan_limit = args.timeout;
        let session = Session::calibrating(names.clone(), &shown.looks);
        let ended = desktop::run(equipment, |_| session, &mut shown);
        faults = ended.failures;
        speech.speaker = ended.speaker;
    }
    let Calibration { profile, is_readable, verdict, notes } =
        match assemble::calibrate(&shown.looks, names, args.mirror.given()) {
            Ok(calibration) => calibration,
            Err(unsure) => {
                // That faces are missing is no news when no input could be read.
                let unsure = (shown.failures.is_empty() || !shown.looks.is_empty()).then_some(unsure);
                let faults = [shown.failures, unsure.into_iter().collect()].concat();
                let status = output.fail_with(&faults);
                let unheard =
                    speech.finish(|_| faults.into_iter().map(|fault| fault.message).collect()).err();
                unheard.into_iter().for_each(|failure| output.note(failure));
                return Ok(status);
            }
        };
    file.write(store::profile::encode(&profile.clone().into()).as_bytes())?;
    let path = file.path();
    faults.extend(plot_file.and_then(|file| file.write(&drawing::png(&plot::plot(&profile))).err()));
    faults.extend(
        speech
            .finish(|_| {
                [vec![message!("calibrate-saved-aloud")], notes.clone(), vec![verdict.clone()]].concat()
            })
            .err(),
    );
    faults.dedup();
    let status = if faults.is_empty() { Status::Ok } else { Status::Error };
    let notes: Vec<Message> =
        shown.failures.iter().map(|failure| message!("input-left-out", failure)).chain(notes).collect();
    if output.is_json() {
        let (profile, clusters) = (path.to_string_lossy(), report::json(&profile));
        output.json(&json!({ "status": status, "faults": faults, "profile": profile, "calibration": clusters, "readable": is_readable, "verdict": verdict, "notes": notes }))?;
        return Ok(status);
    }
    output.line(report::text(&profile))?;
    let usage = match &args.profile {
        Some(name) => message!("calibrate-use-it", name = shell_word(name)),
        None => message!("calibrate-in-use"),
    };
    output.line(format_args!("\n{}", message!("calibrate-saved", path).then(usage)))?;
    notes.iter().chain(faults.iter().map(|fault| &fault.message)).for_each(|note| output.note(note));
    output.line(verdict)?;
    Ok(status)
}

/// The pictures to learn from, and what went wrong in getting them.
struct Shown {
    looks: Vec<Look>,
    failures: Vec<Failure>,
}

impl Listener for Shown {
    fn reach(&mut self, milestone: Milestone, failures: &mut Vec<Failure>) -> Result<(), Failure> {
        self.failures.append(failures);
        if let Milestone::Shown(looks) = milestone {
            self.looks = looks;
        }
        Ok(())
    }
}

fn six_names(list: &str) -> Result<[String; 6], Failure> {
    const COMMAS: [char; 4] = [',', ';', '、', '，'];
    let is_separator = |c: char| COMMAS.contains(&c) || c.is_whitespace() && !list.contains(COMMAS);
    let names: Vec<String> =
        list.split(is_separator).map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect();
    <[String; 6]>::try_from(names).map_err(|names| {
        let example = "white,red,green,yellow,black,blue";
        Failure::new(Kind::Input, message!("calibrate-six-names", count = names.len(), example))
    })
}
