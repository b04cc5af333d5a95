//! The `scan` command: from pictures or the camera to a checked cube and its solution.

mod answer;
pub(super) mod evidence;
#[cfg(feature = "live")]
pub(super) mod live;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use self::answer::Answer;
use self::evidence::Evidence;
use super::guide::GuideArgs;
use super::output::{Output, Status};
use super::solver_args::SolverArgs;
use super::speech::SpeechArgs;
use super::stage_args::{PictureArgs, StageArgs, seconds};
use crate::assemble::{self, Options, Reading, Verdict};
use crate::failure::Failure;
use crate::typed;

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
    #[arg(long, conflicts_with = "no_guide")]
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
    #[arg(long, value_name = "URFDLB", requires = "inputs", help_heading = "Pictures")]
    order: Option<String>,

    #[command(flatten)]
    stage: StageArgs,

    #[command(flatten)]
    guiding: GuideArgs,

    #[command(flatten)]
    solver: SolverArgs,

    #[command(flatten)]
    speech: SpeechArgs,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let order = args.order.as_deref().map(typed::parse_order).transpose()?;
    let options = Options { order, ..args.pictures.options(output)? };
    // A bad setting should not wait until six faces have been shown.
    args.solver.solver(crate::cube::Scheme::USUAL, &options.profile.paint())?;
    let evidence = Evidence::gather(&args.inputs, args.save.is_some() || args.debug.is_some());
    let wants_camera = args.inputs.is_empty() || args.stage.camera.is_some();
    if wants_camera || !evidence.videos.is_empty() {
        #[cfg(feature = "live")]
        return live::scan(&args, evidence, options, wants_camera, output);
        #[cfg(not(feature = "live"))]
        anyhow::bail!("This build of cubesight reads photos only.");
    }
    let mut reading = evidence.read(&options);
    if !output.is_json()
        && io::stdin().is_terminal()
        && io::stderr().is_terminal()
        && evidence.saved.is_none()
    {
        ask_until_settled(&mut reading, output);
    }
    let mut answer = Answer::new(&evidence, &reading, None);
    answer.keep(&args, &evidence, &reading, output);
    answer.solve(&args.solver, output)?;
    crate::interrupt::release();
    conclude(&mut answer, &args, options, output)
}

/// Gives the answer of a scan of files.
fn conclude(
    answer: &mut Answer,
    args: &Args,
    options: Options,
    output: &mut Output,
) -> anyhow::Result<Status> {
    if let Some(place) = answer.place().filter(|_| args.guide) {
        answer.print(output)?;
        let lesson =
            super::guide::Lesson { place, guiding: &args.guiding, stage: &args.stage, speech: &args.speech };
        return lesson.give(super::guide::Seeing { watch: None, options }, output);
    }
    Ok(answer.print_and_speak(&args.speech, output)?)
}

/// Asks what tells the candidates apart. No answer leaves the reading ambiguous.
fn ask_until_settled(reading: &mut Reading, output: &mut Output) {
    let paint = reading.profile.paint();
    while let Verdict::Ambiguous(candidates) = &reading.verdict {
        let Some(question) = assemble::question(candidates, &paint) else { return };
        output.note(format_args!("These faces fit {} cubes. {}", candidates.len(), question.text));
        for (answer, number) in question.answers.iter().zip(1..) {
            output.note(format_args!("  {number}. {}", answer.text));
        }
        let Some(answer) = read_choice(&question, output) else { return };
        let mut left: Vec<_> = answer.leaves.iter().map(|&index| candidates[index].clone()).collect();
        reading.verdict =
            if left.len() == 1 { Verdict::Ok(left.remove(0)) } else { Verdict::Ambiguous(left) };
    }
}

fn read_choice<'a>(question: &'a assemble::Question, output: &mut Output) -> Option<&'a assemble::Answer> {
    loop {
        output.note(format_args!(
            "Type a number from 1 to {}, or just Enter if none fits.",
            question.answers.len()
        ));
        let line = io::stdin().lines().next()?.ok()?;
        let typed = Some(line.trim().trim_end_matches('.')).filter(|typed| !typed.is_empty())?;
        let by_number =
            typed.parse::<usize>().ok().and_then(|number| question.answers.get(number.checked_sub(1)?));
        let by_words = || question.answers.iter().find(|answer| answer.text.eq_ignore_ascii_case(typed));
        if let Some(answer) = by_number.or_else(by_words) {
            return Some(answer);
        }
    }
}

/// The failure of a search for faces, which only a broken OpenCV causes.
fn unsearchable(name: &str, error: impl std::fmt::Display) -> Failure {
    Failure::new(crate::failure::Kind::Input, format!("{name} could not be searched for a cube: {error}."))
}
