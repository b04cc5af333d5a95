//! The `scan` command: from pictures or the camera to a checked cube and its solution.

mod answer;
mod listener;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

pub(super) use self::listener::remember;
use self::listener::{Keeping, ScanListener};
use crate::answer::Evidence;
use crate::cli::desktop_args::{DesktopArgs, PictureArgs, camera_role, seconds};
use crate::cli::force::ForceArgs;
use crate::cli::guide::{self, GuideArgs};
use crate::cli::output::{Output, Status};
use crate::cli::robot_args::RobotArgs;
use crate::cli::solver_args::SolverArgs;
use crate::cli::speech::SpeechArgs;
use crate::desktop;
use crate::session::scan::ScanSettings;
use crate::session::solving::{Robot, SolverChoice};
use crate::session::{Session, Wishes};
use crate::typed;
use crate::vision::assemble::Options;
use crate::words::message;

const EXAMPLES: &str = "\
Examples:
  cubesight scan                     Show the six faces to the webcam, in any order
  cubesight scan --speak             The same by ear, with no need to see the screen
  cubesight scan photos/             Read a folder of photos: six faces, or two opposite corners
  cubesight scan --json *.jpg        For scripts
  cubesight scan cube.mp4 --save cube.json
  cubesight scan --method eight-step Learn a method on your own cube";

/// Read a cube from the camera, photos or a video, check it and solve it
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Photos, a folder of photos, a video or a saved scan [default: the camera]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,

    /// Keep the scan and its pictures in this file, for `solve`, `guide` and `scan`
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Write pictures of what was found and read into this folder
    #[arg(long, value_name = "DIR")]
    debug: Option<PathBuf>,

    /// Give up a camera scan after this long, as unsure
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    /// Go on into the guide after reading files too, as a camera scan does
    #[arg(long, conflicts_with_all = ["no_guide", "robot"])]
    guide: bool,

    /// Print the solution and stop
    #[arg(long)]
    no_guide: bool,

    /// Guide by keys or the clock, with the camera off
    #[arg(long)]
    no_watch: bool,

    #[command(flatten)]
    pictures: PictureArgs,

    /// The photos come in this order of faces, each upright as in the net
    ///
    /// For two corner photos, name the three faces of each, and first the one above or below the other two.
    #[arg(long, value_name = "URFDLB", requires = "inputs", help_heading = "Pictures")]
    order: Option<String>,

    #[command(flatten)]
    desktop: DesktopArgs,

    #[command(flatten)]
    guiding: GuideArgs,

    #[command(flatten)]
    solver: SolverArgs,

    #[command(flatten)]
    robot: RobotArgs,

    #[command(flatten)]
    speech: SpeechArgs,

    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    // A bad setting should not wait until six faces have been shown.
    let mut guard = args.force.guard();
    let mut keeping =
        Keeping::claim(args.save.as_deref(), args.debug.clone(), &args.inputs, args.force, &mut guard)?;
    keeping.profile.clone_from(&args.pictures.profile);
    let mut speech = args.speech.resolve(&mut guard)?;
    let order = args.order.as_deref().map(typed::parse_order).transpose()?;
    let watching = args.pictures.watching(output)?;
    let solver = args.robot.added_to(args.solver.choice(&watching.profile.paint())?)?;

    let mut evidence = Evidence::gather(&args.inputs, keeping.wants_pictures());
    let uses_camera = args.inputs.is_empty() || args.desktop.camera.is_some();
    let takes_frames = uses_camera || !evidence.videos.is_empty();
    evidence.saved.take_if(|_| takes_frames);
    let is_heard = speech.speaker.is_some();
    let is_listened_to = is_heard && !output.is_json();
    let (videos, is_live) = (evidence.videos.clone(), uses_camera || args.guide);
    let mut equipment = args.desktop.equipment(videos, uses_camera, is_live, speech.speaker.take(), output);
    equipment.scan_limit = args.timeout;
    equipment.profile.clone_from(&args.pictures.profile);
    // A second cube would take the first one's place in these.
    let offers_another = args.inputs.is_empty() && !keeping.wants_pictures();
    let settings = ScanSettings {
        options: Options {
            order,
            mirror: watching.mirrored,
            profile: watching.profile.clone(),
            ..Options::default()
        },
        takes_frames,
        reads_to_the_end: !uses_camera,
        learns: true,
        asks: !uses_camera && !output.is_json() && io::stdin().is_terminal() && io::stderr().is_terminal(),
        keeps_pictures: evidence.keeps_pictures,
        ..ScanSettings::default()
    };
    let (known, saved) = (evidence.looks(), evidence.saved.clone());
    let mut listener = ScanListener::new(evidence, keeping, solver, &settings.options, output);
    let start = |is_attended: bool| {
        let (attended, is_watched) = (is_attended && uses_camera, uses_camera && !args.no_watch);
        // A guide regrips and plans afresh, which a robot's moves would not survive.
        let guides = (args.guide || attended) && !args.no_guide && solver.robot == Robot::default();
        let guide = guides.then(|| args.guiding.manner(&speech, is_attended, is_watched));
        let wishes = Wishes {
            solver: SolverChoice { is_for_hands: is_listened_to, ..solver },
            guide,
            camera: camera_role(is_watched),
            follow: None,
            offers_another: offers_another && attended,
            learns: false,
        };
        match saved {
            Some(saved) => Session::solving(saved.painted, saved.paint, watching, wishes),
            None => {
                let keeps_grip = attended || uses_camera && is_heard;
                Session::scanning(
                    ScanSettings { attended, keeps_grip, reviews: attended && guides, ..settings },
                    known,
                    wishes,
                )
            }
        }
    };
    let mut ended = desktop::run(equipment, start, &mut listener);
    let answer = listener.into_answer();
    if ended.has_kept_place && ended.session.guide().is_none() {
        output.note(message!("journey-stopped"));
    }
    let Some(mut answer) = answer else {
        return ended.error.map_or(Ok(Status::Ok), |error| Err(error.into()));
    };
    if ended.session.guide().is_some() {
        return Ok(answer.status().max(guide::conclude(ended, false, output)?));
    }
    speech.speaker = ended.speaker.take();
    if ended.session.has_quit() {
        speech.speaker.iter().for_each(|speaker| speaker.interrupt());
    }
    // A live scan has explained an impossible cube aloud already.
    let is_said = ended.session.has_quit() || uses_camera && answer.status() == Status::Impossible;
    ended.failures.extend(ended.error);
    ended.failures.dedup();
    Ok(answer.print_and_speak(ended.failures, speech, is_said, uses_camera, output)?)
}
