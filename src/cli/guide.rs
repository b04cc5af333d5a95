//! The `guide` command: one move at a time, by keys, by the clock or watched through the camera.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::cube_input::CubeArgs;
use super::desktop_args::{DesktopArgs, PictureArgs, camera_role, seconds};
use super::force::ForceArgs;
use super::output::{Output, Status};
use super::report::Report;
use super::solver_args::SolverArgs;
use super::speech::{SpeechArgs, SpeechOutput};
use crate::cube::{Facelets, Paint, Scheme};
use crate::desktop::files::unfinished::{self, Slot};
use crate::desktop::{self, Aftermath, Listener, terminal};
use crate::session::bookmark::{Bookmark, Replanning};
use crate::session::guide::{Ending, Manner, Pace};
use crate::session::plan::Plan;
use crate::session::solving::SolverChoice;
use crate::session::{Happening, Session};
use crate::solve::classic::macros;
use crate::words::{Failure, Kind, message};

const EXAMPLES: &str = "\
Examples:
  cubesight guide --scramble \"R U F2 L'\"     Step through a solution with the space bar
  cubesight guide cube.json --watch          Let the camera follow a saved scan's cube
  cubesight guide cube.json --speak --pace 3 Hear a move every three seconds
  cubesight guide --moves \"R2 L2 U2 D2 F2 B2\" Make a pattern from a solved cube
  cubesight guide --resume                   Go on where you left off

Keys: Space next, Left back, R repeat, G grip, F front face, P play or pause, + and - pace,
M by move or by macro, L I'm lost, Q quit.";

/// The time for a move when the guide is heard and nobody can press a key.
const PACE_BY_EAR: Duration = Duration::from_secs(2);

/// Lead a person through a solution, one move at a time
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    cube: CubeArgs,

    /// Lead through these moves instead of a fresh solution; with no cube, from a solved one
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, help_heading = "Guiding")]
    moves: Option<String>,

    /// Follow the turns through the camera, or in a recording
    #[arg(long, value_name = "VIDEO", help_heading = "Guiding")]
    watch: Option<Option<PathBuf>>,

    /// Go on with the guide that was last left unfinished, as it was set up; with =2, the one before it
    #[arg(long, value_name = "N", require_equals = true, conflicts_with = "moves", help_heading = "Guiding")]
    resume: Option<Option<NonZeroUsize>>,

    /// Resume with the camera off
    #[arg(long, conflicts_with = "watch", help_heading = "Guiding")]
    no_watch: bool,

    #[command(flatten)]
    guiding: GuideArgs,

    #[command(flatten)]
    desktop: DesktopArgs,

    #[command(flatten)]
    pictures: PictureArgs,

    #[command(flatten)]
    solver: SolverArgs,

    #[command(flatten)]
    speech: SpeechArgs,

    #[command(flatten)]
    force: ForceArgs,
}

/// The flags that `scan` shares with `guide`.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Guiding")]
pub struct GuideArgs {
    /// Go on to the next move after this many seconds, with no key
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pace: Option<Duration>,

    /// With a teaching method, give a whole macro at a time
    #[arg(long)]
    by_macro: bool,
}

impl GuideArgs {
    pub fn manner(&self, speech: &SpeechOutput, attended: bool, is_watched: bool) -> Manner {
        // With no key and no camera to go by, the guide runs through by itself.
        let unattended = if speech.is_aloud { PACE_BY_EAR } else { Duration::ZERO };
        let pace = self.pace.or((!attended && !is_watched).then_some(unattended));
        Manner {
            style: speech.style,
            by_macro: self.by_macro,
            pace: pace.map_or_else(Pace::default, Pace::every),
            attended,
            asks_if_ready: attended,
            stays_at_end: false,
        }
    }
}

pub fn run(mut args: Args, output: &mut Output) -> anyhow::Result<Status> {
    args.cube.method = args.solver.method;
    let (slot, resumed) = args.resume.map(|number| left_guide(&args, number, output)).transpose()?.unzip();
    // A script gets what its own flags say.
    let setup = resumed.as_ref().and_then(|place| place.setup.clone()).filter(|_| !output.is_json());
    if let Some(setup) = &setup {
        args.desktop.restore(setup);
        args.pictures.restore(setup);
        args.speech.talk.restore(setup);
    }
    let mut speech = args.speech.resolve(&mut args.force.guard())?;
    let watching = args.pictures.watching(output)?;
    let place = match resumed
        .map_or_else(|| new_place(&args, watching.profile.paint(), output), |place| Ok(Ok(place)))?
    {
        Ok(place) => place,
        Err(mut report) => return Ok(report.print_and_speak(speech, output)?),
    };
    let recording = args.watch.clone().flatten();
    let is_live = recording.is_none();
    let mut equipment =
        args.desktop.equipment(Vec::from_iter(recording), is_live, is_live, speech.speaker.take(), output);
    (equipment.profile, equipment.resumed) = (args.pictures.profile.clone(), slot);
    let start = |attended| {
        let setup = setup.filter(|_| attended);
        let is_watched =
            args.watch.is_some() || !args.no_watch && setup.as_ref().is_some_and(|setup| setup.watches);
        let manner = args.guiding.manner(&speech, attended, is_watched);
        let manner = setup.map_or(manner, |setup| manner.with(&setup));
        let begin = if args.resume.is_some() && is_live { Session::resuming } else { Session::guiding };
        begin(place, manner, camera_role(is_watched), watching)
    };
    Ok(conclude(desktop::run(equipment, start, output), !is_live, output)?)
}

/// The unfinished guide with this number, counted from the latest.
fn left_guide(
    args: &Args,
    number: Option<NonZeroUsize>,
    output: &mut Output,
) -> Result<(Slot, Bookmark), Failure> {
    if args.cube.is_given() {
        return Err(Failure::new(Kind::Input, message!("resume-with-cube")));
    }
    let guides = unfinished::guides();
    let (count, number) = (guides.len(), number.map_or(1, NonZeroUsize::get));
    if number < count && !output.is_json() {
        output.note(message!("resume-earlier", number = number + 1));
    }
    let absence = match (count, unfinished::latest_first().is_empty()) {
        (0, true) => message!("place-none"),
        (0, false) => message!("place-not-yet"),
        _ => message!("place-too-few", count),
    };
    guides.into_iter().nth(number - 1).unwrap_or(Err(Failure::new(Kind::Input, absence)))
}

/// Where a new guide begins, or the report on a cube that has no solution. `owners` is the profile's paint.
fn new_place(
    args: &Args,
    owners: Paint,
    output: &mut Output,
) -> anyhow::Result<Result<Bookmark, Box<Report>>> {
    let moves = args
        .moves
        .as_deref()
        .map(|text| macros::parse(text, args.solver.method))
        .transpose()
        .map_err(Failure::from)?;
    if moves.is_none() && !args.cube.is_given() && !output.is_json() && !unfinished::guides().is_empty() {
        output.note(message!("resume-is-possible"));
    }
    let given = if moves.is_some() { args.cube.read_if_any()? } else { Some(args.cube.read(output)?) };
    let given = given.map(|given| given.owned_by(owners.clone()));
    let solved = || (Scheme::USUAL.paint(&Facelets::SOLVED), owners);
    let (painted, paint) = given.as_ref().map_or_else(solved, |given| (given.painted, given.paint.clone()));
    let mut report = given.map_or_else(|| Report::check(&painted, &paint), Report::of);
    if report.status() == Status::Ok && !output.is_json() {
        report.notes.iter().for_each(|note| output.note(note));
    }
    if report.status() == Status::Ok
        && let Some(moves) = moves
    {
        return Ok(Ok(Bookmark::new(Plan::of_moves(painted, moves), Replanning::GivenMoves, paint)));
    }
    let is_for_hands =
        !output.is_json() && (terminal::is_attended() || args.watch.is_some() || args.speech.talk.speaks());
    report.solve(&SolverChoice { is_for_hands, ..args.solver.choice(&paint)? }, output);
    let place = report.solution.as_ref().map(|solution| Bookmark::of_solution(painted, solution, paint));
    Ok(place.ok_or(Box::new(report)))
}

impl Listener for Output {
    fn hear(&mut self, happening: Happening, now: Duration) -> Result<bool, Failure> {
        if self.is_json() {
            self.event(
                &happening,
                if let Happening::Turn { made_at, .. } = happening { made_at } else { now },
            )?;
        }
        Ok(!self.is_closed())
    }
}

/// Waits for the last word, and says how a session that has reached the guide ended.
pub fn conclude(ended: Aftermath, is_recording: bool, output: &mut Output) -> Result<Status, Failure> {
    let Aftermath { session, error, mut failures, speaker, has_kept_place, has_left_lines, .. } = ended;
    if let Some(speaker) = speaker {
        if session.has_quit() {
            speaker.interrupt();
        }
        failures.extend(speaker.finish().err());
    }
    failures.dedup();
    error.map_or(Ok(()), Err)?;
    let is_told = output.is_json() || has_left_lines && std::io::stdout().is_terminal();
    match session.guide().and_then(|guide| Some((guide.ending()?, guide.headline()))) {
        Some((Ending::Stopped, next)) if is_recording && !session.has_quit() => {
            return Err(Failure::new(Kind::Doubtful, message!("recording-ended", next)));
        }
        Some((Ending::Finished, _)) if is_told => {}
        Some((Ending::Finished, closing)) => output.line(closing)?,
        _ if has_kept_place && !output.is_json() => output.note(message!("guide-stopped")),
        _ => {}
    }
    output.tell_failures(&failures, Status::Ok)
}
