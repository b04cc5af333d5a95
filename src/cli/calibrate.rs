//! The `calibrate` command: learn one cube's colours under one camera and light.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::output::{Output, Status};
use super::scan::evidence::Evidence;
use super::speech::SpeechArgs;
use super::stage_args::{StageArgs, seconds};
use crate::assemble;
use crate::colour::{Profile, report, store};
use crate::failure::{Failure, Kind, printable, printable_path};
use crate::files::write_atomically;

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
    stage: StageArgs,

    #[command(flatten)]
    speech: SpeechArgs,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let names = args.colours.as_deref().map(six_names).transpose()?;
    store::check_writable(args.profile.as_deref())?;
    let mut evidence = Evidence::gather(&args.inputs, false);
    let mut faults = Vec::new();
    let wants_camera = args.inputs.is_empty() || args.stage.camera.is_some();
    if wants_camera || !evidence.videos.is_empty() {
        faults = watch(&args, names.clone(), wants_camera, &mut evidence, output)?;
    }
    let profile = match assemble::calibrate(&evidence.looks(), names) {
        Ok(profile) => profile,
        Err(unsure) => {
            let unsure =
                Some(unsure).filter(|_| evidence.failures.is_empty() || !evidence.exhibits.is_empty());
            return Ok(output.fail_with(&[evidence.failures, unsure.into_iter().collect()].concat()));
        }
    };
    let path = store::save(args.profile.as_deref(), &profile)?;
    faults.extend(args.plot.as_deref().and_then(|path| save_plot(&profile, path).err()));
    faults.extend(args.speech.narrate(["The colours are saved."]).err().filter(|_| !wants_camera));
    let status = if faults.is_empty() { Status::Ok } else { Status::Error };
    let notes: Vec<String> = evidence.failures.iter().map(|failure| format!("Left out: {failure}")).collect();
    if output.is_json() {
        let (profile, clusters) = (path.to_string_lossy(), report::json(&profile));
        output.json(&json!({ "status": status, "faults": faults, "profile": profile, "calibration": clusters, "notes": notes }))?;
        return Ok(status);
    }
    output.line(report::text(&profile))?;
    let usage = match &args.profile {
        Some(name) => format!("Use it with `cubesight scan --profile {}`.", printable(name)),
        None => "Scans use it from now on.".to_owned(),
    };
    output.line(format_args!("\nSaved as {}. {usage}", printable_path(&path)))?;
    notes.iter().chain(faults.iter().map(|fault| &fault.message)).for_each(|note| output.note(note));
    Ok(status)
}

/// Adds what the camera or the videos show to the evidence. Returns trouble that stopped nothing.
#[cfg(feature = "live")]
fn watch(
    args: &Args,
    names: Option<[String; 6]>,
    wants_camera: bool,
    evidence: &mut Evidence,
    output: &Output,
) -> Result<Vec<Failure>, Failure> {
    let speaker = if wants_camera { args.speech.speaker()? } else { None };
    Ok(crate::app::with_stage(args.stage.setup(speaker, !wants_camera, output), |mut stage| {
        let camera = wants_camera.then(|| crate::app::Source::Camera(args.stage.camera.clone()));
        let purpose = crate::flow::scan::Purpose::Calibrating(names);
        super::scan::live::Watch { purpose, options: Default::default(), camera, limit: args.timeout }
            .play(&mut stage, evidence);
        stage.finish()
    }))
}

#[cfg(not(feature = "live"))]
fn watch(
    _: &Args,
    _: Option<[String; 6]>,
    _: bool,
    _: &mut Evidence,
    _: &Output,
) -> Result<Vec<Failure>, Failure> {
    Err(Failure::new(Kind::Camera, "This build of cubesight reads photos only."))
}

fn six_names(list: &str) -> Result<[String; 6], Failure> {
    let is_separator = |c: char| matches!(c, ',' | ';') || c.is_whitespace() && !list.contains([',', ';']);
    let names: Vec<String> =
        list.split(is_separator).map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect();
    <[String; 6]>::try_from(names).map_err(|names| {
        let example = "white,red,green,yellow,black,blue";
        Failure::new(
            Kind::Input,
            format!("--colours needs six names, but has {}. For example: {example}", names.len()),
        )
    })
}

fn save_plot(profile: &Profile, path: &Path) -> Result<(), Failure> {
    let mut png = Cursor::new(Vec::new());
    let encoded =
        report::plot(profile).write_to(&mut png, image::ImageFormat::Png).map_err(std::io::Error::other);
    encoded.and_then(|()| write_atomically(path, png.get_ref())).map_err(|error| {
        Failure::new(
            Kind::Io,
            format!("Can't write the plot {}: {error}. Choose another place.", printable_path(path)),
        )
    })
}
