//! The `guide` command: one move at a time, by keys, by the clock or watched through the camera.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use super::cube_input::CubeArgs;
use super::output::{Output, Status};
use super::report::Report;
use super::solver_args::SolverArgs;
use super::speech::SpeechArgs;
use super::stage_args::{StageArgs, seconds, tell_troubles};
use crate::app::{self, Stage};
use crate::cube::{Facelets, Moves, Paint, Scheme};
use crate::failure::{Failure, Kind};
use crate::flow::guide::{Ending, Guide, Manner, Pace};
use crate::flow::{Flow, Happening};
use crate::guide::bookmark::{Bookmark, Course};
use crate::guide::plan::Plan;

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
    stage: StageArgs,

    #[cfg(feature = "scan")]
    #[command(flatten)]
    pictures: super::stage_args::PictureArgs,

    #[command(flatten)]
    solver: SolverArgs,

    #[command(flatten)]
    speech: SpeechArgs,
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
    pub fn manner(&self, speech: &SpeechArgs, stage: &Stage, is_watched: bool) -> Manner {
        let attended = stage.is_attended();
        // With no key and no camera to go by, the guide runs through by itself.
        let unattended = if speech.is_aloud() { PACE_BY_EAR } else { Duration::ZERO };
        let pace = self.pace.or((!attended && !is_watched).then_some(unattended));
        Manner {
            style: speech.style(),
            by_macro: self.by_macro,
            pace: pace.map_or_else(Pace::default, Pace::every),
            attended,
        }
    }
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let seeing = Seeing {
        watch: args.watch.clone(),
        #[cfg(feature = "scan")]
        options: args.pictures.options(output)?,
    };
    let place = match starting_place(&args, output)? {
        Ok(place) => place,
        Err(mut report) => return Ok(report.print_and_speak(&args.speech, output)?),
    };
    Lesson { place, guiding: &args.guiding, stage: &args.stage, speech: &args.speech }.give(seeing, output)
}

/// Where the guide begins, or the report on a cube that has no solution.
fn starting_place(args: &Args, output: &mut Output) -> anyhow::Result<Result<Bookmark, Box<Report>>> {
    if args.resume {
        if args.cube.is_given() {
            return Err(Failure::new(
                Kind::Input,
                "--resume goes on with the last cube. Leave out one of the two.",
            )
            .into());
        }
        return Ok(Ok(Bookmark::open()?));
    }
    let moves = args.moves.as_deref().map(str::parse::<Moves>).transpose().map_err(Failure::from)?;
    if moves.is_none() && !args.cube.is_given() && !output.is_json() && Bookmark::exists() {
        output.note("There is an unfinished guide, which `cubesight guide --resume` goes on with.");
    }
    let given = if moves.is_some() { args.cube.read_if_any(output)? } else { Some(args.cube.read(output)?) };
    let solved = || (Scheme::USUAL.paint(&Facelets::SOLVED), Paint::default());
    let (painted, paint) = given.as_ref().map_or_else(solved, |given| (given.painted, given.paint.clone()));
    let mut report = given.map_or_else(|| Report::check(&painted, &paint), Report::of);
    if report.status() == Status::Ok && !output.is_json() {
        report.notes.iter().for_each(|note| output.note(note));
    }
    if let Some(moves) = moves.filter(|_| report.status() == Status::Ok) {
        return Ok(Ok(Bookmark::new(Plan::of_moves(painted, moves), Course::GivenMoves, paint)));
    }
    report.solve(&args.solver, output)?;
    let place = report.solution.as_ref().map(|solution| Bookmark::of_solution(painted, solution, paint));
    Ok(place.ok_or(Box::new(report)))
}

/// What the guide may look at.
pub struct Seeing {
    /// The camera, or a recording, if turns are to be followed.
    pub watch: Option<Option<PathBuf>>,
    #[cfg(feature = "scan")]
    pub options: crate::assemble::Options,
}

/// A guide that has no stage yet.
pub struct Lesson<'a> {
    pub place: Bookmark,
    pub guiding: &'a GuideArgs,
    pub stage: &'a StageArgs,
    pub speech: &'a SpeechArgs,
}

impl Lesson<'_> {
    #[cfg(feature = "live")]
    pub fn give(self, Seeing { watch, options }: Seeing, output: &mut Output) -> anyhow::Result<Status> {
        let recording =
            watch.clone().flatten().map(|path| crate::devices::video::Video::open(&path)).transpose()?;
        app::with_stage(self.stage.setup(self.speech.speaker()?, recording.is_some(), output), |mut stage| {
            stage.eye = app::Eye::new(
                recording.map_or(app::Source::Camera(self.stage.camera.clone()), app::Source::Recording),
            );
            let eyes = crate::flow::coach::Eyes {
                watch: watch.is_some(),
                profile: options.profile,
                mirrored: options.mirror,
            };
            let manner = self.guiding.manner(self.speech, &stage, eyes.watch);
            Ok(lead(stage, Guide::new(self.place, manner), eyes, output)?)
        })
    }

    #[cfg(not(feature = "live"))]
    pub fn give(self, seeing: Seeing, output: &mut Output) -> anyhow::Result<Status> {
        if seeing.watch.is_some() || self.stage.camera.is_some() {
            let message = "This build of cubesight has no camera. Install it with its default features.";
            return Err(Failure::new(Kind::Camera, message).into());
        }
        app::with_stage(self.stage.setup(self.speech.speaker()?, false, output), |stage| {
            let manner = self.guiding.manner(self.speech, &stage, false);
            Ok(play(stage, Guide::new(self.place, manner), |guide| guide, output)?)
        })
    }
}

/// Guides on a stage that is already set, as it is after a camera scan.
#[cfg(feature = "live")]
pub fn lead(
    stage: Stage,
    guide: Guide,
    eyes: crate::flow::coach::Eyes,
    output: &mut Output,
) -> Result<Status, Failure> {
    use crate::flow::coach::Coach;
    play(stage, Coach::new(guide, eyes), Coach::guide, output)
}

fn play<F: Flow>(
    mut stage: Stage,
    mut flow: F,
    guide_of: fn(&F) -> &Guide,
    output: &mut Output,
) -> Result<Status, Failure> {
    let manner = guide_of(&flow).manner;
    // A guide that runs through at once, or follows a recording, must not replace a person's place.
    stage.keeps_place =
        !stage.is_replaying() && (manner.attended || manner.pace.wait() != Some(Duration::ZERO));
    let mut report = |happening: Happening| {
        if output.is_json() {
            output.json(&happening)?;
            output.flush()?;
        }
        Ok(!output.is_closed())
    };
    let played = stage.play(&mut flow, None, &mut report);
    let (guide, can_resume, ran_out) =
        (guide_of(&flow), stage.keeps_place, stage.is_replaying() && !stage.is_quitting());
    let is_told = output.is_json() || stage.leaves_lines() && std::io::stdout().is_terminal();
    let troubles = stage.finish();
    played?;
    match guide.ending() {
        Some(Ending::Stopped) if ran_out => {
            let message =
                format!("The recording ended before the last move was seen. Next was: {}", guide.headline());
            return Err(Failure::new(Kind::Doubtful, message));
        }
        Some(Ending::Finished) if is_told => {}
        Some(Ending::Finished) => output.line(guide.headline())?,
        _ if can_resume && !output.is_json() => {
            output.note("Stopped. To go on from here: cubesight guide --resume")
        }
        _ => {}
    }
    tell_troubles(&troubles, Status::Ok, output)
}
