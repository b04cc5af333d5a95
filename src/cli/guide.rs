//! The `guide` command: one move at a time, by keys, by the clock or watched through the camera.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use super::cube_input::CubeArgs;
use super::desktop_args::{DesktopArgs, PictureArgs, camera_role, seconds};
use super::force::ForceArgs;
use super::output::{Output, Status};
use super::report::Report;
use super::solver_args::SolverArgs;
use super::speech::{SpeechArgs, SpeechOutput};
use crate::cube::{Facelets, Moves, Paint, Scheme};
use crate::desktop::files::bookmark;
use crate::desktop::{self, Aftermath, Listener};
use crate::session::bookmark::{Bookmark, Replanning};
use crate::session::guide::{Ending, Manner, Pace};
use crate::session::plan::Plan;
use crate::session::{Happening, Session};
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

    /// Go on with the guide that was last left unfinished
    #[arg(long, conflicts_with = "moves", help_heading = "Guiding")]
    resume: bool,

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

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let mut speech = args.speech.resolve(&mut args.force.guard())?;
    let watching = args.pictures.watching(output)?;
    let place = match starting_place(&args, output)? {
        Ok(place) => place,
        Err(mut report) => return Ok(report.print_and_speak(speech, output)?),
    };
    let (is_watched, recording) = (args.watch.is_some(), args.watch.clone().flatten());
    let is_live = recording.is_none();
    let equipment =
        args.desktop.equipment(Vec::from_iter(recording), is_live, is_live, speech.speaker.take(), output);
    let start = |attended| {
        let manner = args.guiding.manner(&speech, attended, is_watched);
        Session::guiding(place, manner, camera_role(is_watched), watching)
    };
    Ok(conclude(desktop::run(equipment, start, output), !is_live, output)?)
}

/// Where the guide begins, or the report on a cube that has no solution.
fn starting_place(args: &Args, output: &mut Output) -> anyhow::Result<Result<Bookmark, Box<Report>>> {
    if args.resume {
        if args.cube.is_given() {
            return Err(Failure::new(Kind::Input, message!("resume-with-cube")).into());
        }
        return Ok(Ok(bookmark::open()?));
    }
    let moves = args.moves.as_deref().map(str::parse::<Moves>).transpose().map_err(Failure::from)?;
    if moves.is_none() && !args.cube.is_given() && !output.is_json() && bookmark::exists() {
        output.note(message!("resume-is-possible"));
    }
    let given = if moves.is_some() { args.cube.read_if_any()? } else { Some(args.cube.read(output)?) };
    let solved = || (Scheme::USUAL.paint(&Facelets::SOLVED), Paint::default());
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
    report.solve(&args.solver.choice(&paint)?, output);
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
