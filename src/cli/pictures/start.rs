//! The `start` command: the start screen, from which a person needs no other.

use super::scan::remember;
use crate::cli::desktop_args::{DesktopArgs, PictureArgs, camera_role};
use crate::cli::force::ForceArgs;
use crate::cli::guide::GuideArgs;
use crate::cli::output::{Output, Status};
use crate::cli::solver_args::SolverArgs;
use crate::cli::speech::SpeechArgs;
use crate::desktop::files::lessons;
use crate::desktop::{self, Listener, camera};
use crate::session::guide::Manner;
use crate::session::lesson::School;
use crate::session::scan::ScanSettings;
use crate::session::{Milestone, Session, Wishes};
use crate::vision::assemble::Options;
use crate::words::{Failure, Kind, message};

const EXAMPLES: &str = "\
Examples:
  cubesight start                      Scan, paint, carry on or calibrate
  cubesight start --speak              The same by ear
  cubesight start --method eight-step  Learn a method on each cube";

/// Open the start screen, as `cubesight` alone does at a terminal
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pictures: PictureArgs,

    #[command(flatten)]
    desktop: DesktopArgs,

    #[command(flatten)]
    guiding: GuideArgs,

    #[command(flatten)]
    solver: SolverArgs,

    #[command(flatten)]
    speech: SpeechArgs,

    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let mut speech = args.speech.resolve_switchable(&mut args.force.guard())?;
    let watching = args.pictures.watching(output)?;
    let solver = args.solver.choice(&watching.profile.paint())?;
    let mut equipment = args.desktop.equipment(Vec::new(), true, true, speech.speaker.take(), output);
    equipment.profile.clone_from(&args.pictures.profile);
    let options = Options { mirror: watching.mirrored, profile: watching.profile, ..Options::default() };
    let settings = ScanSettings::for_a_person(options);
    let guide = Some(Manner { stays_at_end: true, ..args.guiding.manner(&speech, true, true) });
    let wishes = Wishes {
        solver,
        guide,
        camera: camera_role(camera::IS_BUILT),
        follow: None,
        offers_another: true,
        learns: false,
    };
    let mut school = School { first_colour: solver.first_colour, ..School::default() };
    school.method = if solver.method.teaches() { solver.method } else { school.method };
    school.register = lessons::register().map_err(|failure| output.note(failure)).unwrap_or_default();
    school.repertoire = lessons::repertoire(None).map_err(|failure| output.note(failure)).unwrap_or_default();
    let start = |attended: bool| {
        if attended { Session::starting(settings, wishes).at(school) } else { Session::over() }
    };
    let ended =
        desktop::run(equipment, start, &mut Profiles { name: args.pictures.profile, force: args.force });
    if !ended.session.has_start_screen() {
        return Err(Failure::new(Kind::Input, message!("start-unattended")).into());
    }
    if let Some(speaker) = ended.speaker {
        speaker.interrupt();
        speaker.finish()?;
    }
    ended.error.map_or(Ok(()), Err)?;
    if ended.has_kept_place {
        output.note(message!("journey-stopped"));
    }
    Ok(Status::Ok)
}

/// Where the colours that are learnt on the way are kept.
struct Profiles {
    name: Option<String>,
    force: ForceArgs,
}

impl Listener for Profiles {
    fn reach(&mut self, milestone: Milestone, _: &mut Vec<Failure>) -> Result<(), Failure> {
        let learnt = match milestone {
            Milestone::Scanned(scanned) => scanned.to_remember,
            Milestone::Calibrated(profile) => Some(*profile),
            _ => None,
        };
        learnt.map_or(Ok(()), |profile| remember(profile, self.name.as_deref(), self.force).map(drop))
    }
}
