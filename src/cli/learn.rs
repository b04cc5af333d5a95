//! The `learn` command: lessons, drills, and what a pupil can do.

use std::path::PathBuf;

use serde_json::json;

use super::cube_input::CubeArgs;
use super::desktop_args::{DesktopArgs, PictureArgs, camera_role};
use super::force::ForceArgs;
use super::output::{Output, Status};
use super::report::Report;
use super::solver_args::{colour_called, method_parser};
use super::speech::SpeechArgs;
use crate::cube::{Cube, Stickers};
use crate::desktop::files::lessons;
use crate::desktop::{self, camera};
use crate::session::guide::Manner;
use crate::session::lesson::{School, chart};
use crate::session::practice;
use crate::session::scan::ScanSettings;
use crate::session::{Session, WayIn, Wishes};
use crate::solve::{Method, Stage, classic};
use crate::store::lessons::Skill;
use crate::vision::assemble::Options;
use crate::words::{Failure, Joiner, Kind, Message, message};

const EXAMPLES: &str = "\
Examples:
  cubesight learn --speak                   Show your cube to the camera, and learn to solve it
  cubesight learn --pupil Ann --method cfop
  cubesight learn --scramble \"R U F2 L'\"    By keys, with no camera
  cubesight learn --drill                   Try the case that you miss most
  cubesight learn --chart > chart.svg       The method on one sheet

Keys: Space goes on or gives the next hint, D I did it, O I did it my way, T type my turns,
G explain again, L I'm lost, R repeat, Q quit.";

/// Learn a method on your own cube, trying each stage yourself
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    cube: CubeArgs,

    /// The method to learn
    #[arg(long, default_value = "beginner", value_parser = method_parser(), ignore_case = true, help_heading = "Learning")]
    method: Method,

    /// Who is learning, where several share a computer
    #[arg(long, alias = "person", value_name = "NAME", help_heading = "Learning")]
    pupil: Option<String>,

    /// The colour to begin with [default: white, unless another face is further along]
    #[arg(long, alias = "first-color", value_name = "COLOUR", help_heading = "Learning")]
    first_colour: Option<String>,

    /// Your own sequences [default: sequences.toml in the settings folder]
    #[arg(long, value_name = "FILE", help_heading = "Learning")]
    sequences: Option<PathBuf>,

    /// Set up the case that the pupil misses most, and try it
    #[arg(long, group = "task", conflicts_with_all = ["words", "file", "scramble"], help_heading = "Learning")]
    drill: bool,

    /// List what the pupil can do unaided
    #[arg(long, group = "task", conflicts_with_all = ["words", "file", "scramble"], help_heading = "Learning")]
    progress: bool,

    /// Print the method's goals and sequences as an SVG picture
    #[arg(long, group = "task", conflicts_with_all = ["words", "file", "scramble"], help_heading = "Learning")]
    chart: bool,

    /// Watch a cube that was given through the camera too, or in a recording
    #[arg(long, value_name = "VIDEO", help_heading = "Learning")]
    watch: Option<Option<PathBuf>>,

    /// Go by keys, with the camera off once the cube is known
    #[arg(long, conflicts_with = "watch", help_heading = "Learning")]
    no_watch: bool,

    #[command(flatten)]
    desktop: DesktopArgs,

    #[command(flatten)]
    pictures: PictureArgs,

    #[command(flatten)]
    speech: SpeechArgs,

    #[command(flatten)]
    force: ForceArgs,
}

fn refusal(message: Message) -> anyhow::Error {
    Failure::new(Kind::Input, message).into()
}

pub fn run(mut args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let (method, watching) = (args.method, args.pictures.watching(output)?);
    if !method.teaches() {
        let taught = Method::ALL.into_iter().filter(|method| method.teaches()).map(Method::name);
        return Err(refusal(message!(
            "learn-no-such-lesson",
            method = method.name(),
            methods = Joiner::Or.join(taught)
        )));
    }
    let paint = watching.profile.paint();
    let school = School {
        pupil: args
            .pupil
            .as_deref()
            .map(|name| practice::name(name, "--pupil"))
            .transpose()?
            .unwrap_or_default(),
        method,
        first_colour: args.first_colour.as_deref().map(|name| colour_called(name, &paint)).transpose()?,
        register: lessons::register()?,
        repertoire: lessons::repertoire(args.sequences.as_deref())?,
    };
    if args.chart {
        let svg = chart(&school, &paint);
        if output.is_json() {
            output.json(&json!({ "svg": svg }))?
        } else {
            output.raw(svg.as_bytes())?
        }
        return Ok(Status::Ok);
    } else if args.progress {
        return Ok(print_progress(&school, output).map(|()| Status::Ok)?);
    } else if args.drill && school.weakest().is_none() {
        return Err(refusal(message!("learn-nothing-to-drill")));
    }

    args.cube.method = method;
    let mut speech = args.speech.resolve(&mut args.force.guard())?;
    let given =
        if args.drill { None } else { args.cube.read_if_any()?.map(|given| given.owned_by(paint.clone())) };
    let way = match given.map(Report::of) {
        Some(mut report) if report.status() != Status::Ok => {
            return Ok(report.print_and_speak(speech, output)?);
        }
        Some(report) => {
            report
                .notes
                .iter()
                .filter(|_| !output.is_json())
                .cloned()
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|note| output.note(note));
            WayIn::Known(report.painted, report.paint)
        }
        None if args.drill => WayIn::Drill,
        None if camera::IS_BUILT || args.watch.is_some() => WayIn::Camera,
        None => WayIn::Paint(Stickers([None; 54]), paint),
    };
    let is_watched = args.watch.is_some() || matches!(way, WayIn::Camera) && !args.no_watch;
    let recording = args.watch.flatten();
    let is_live = recording.is_none();
    let mut equipment =
        args.desktop.equipment(Vec::from_iter(recording), is_live, is_live, speech.speaker.take(), output);
    equipment.profile.clone_from(&args.pictures.profile);
    let mut needs_a_person = false;
    let start = |attended: bool| {
        needs_a_person = !attended && matches!(way, WayIn::Paint(..));
        let options = Options { mirror: watching.mirrored, profile: watching.profile, ..Options::default() };
        let settings = ScanSettings {
            attended,
            reviews: attended,
            learns: false,
            ..ScanSettings::for_a_person(options)
        };
        let guide = Some(Manner { attended, ..Manner::default() });
        let wishes = Wishes { guide, camera: camera_role(is_watched), learns: true, ..Wishes::default() };
        if needs_a_person { Session::over() } else { Session::entering(way, settings, wishes).at(school) }
    };
    let ended = desktop::run(equipment, start, output);
    if needs_a_person {
        return Err(crate::typed::no_cube().into());
    }
    let (has_begun, has_quit, has_kept_place) =
        (ended.session.is_leading(), ended.session.has_quit(), ended.has_kept_place);
    let feed_failure = ended.feed_failures.first().cloned();
    let status =
        super::guide::conclude(desktop::Aftermath { has_kept_place: false, ..ended }, false, output)?;
    if has_kept_place && !output.is_json() {
        output.note(message!("journey-stopped"));
    }
    match feed_failure {
        Some(failure) if !has_begun => Err(failure.into()),
        None if !has_begun && !has_quit && !has_kept_place => {
            Err(Failure::new(Kind::Doubtful, message!("learn-no-cube")).into())
        }
        _ => Ok(status),
    }
}

fn print_progress(school: &School, output: &mut Output) -> Result<(), Failure> {
    let mut skills: Vec<&Skill> = school.skills().collect();
    skills.sort_by_key(|skill| (skill.stage, skill.sequence.clone()));
    if output.is_json() {
        let entry = |skill: &Skill| {
            let Skill { stage, sequence, unaided, helped, .. } = skill;
            json!({ "stage": stage, "sequence": sequence, "unaided": unaided, "helped": helped, "mastered": skill.is_mastered() })
        };
        let skills: Vec<_> = skills.into_iter().map(entry).collect();
        return output
            .json(&json!({ "pupil": school.pupil, "method": school.method.name(), "skills": skills }));
    }
    if skills.is_empty() {
        return output.tell(message!("learn-no-progress"));
    }
    let solution = classic::solve(school.method, &Cube::SOLVED, None);
    for skill in skills {
        let stage = solution
            .as_ref()
            .and_then(|solution| solution.stages().get(skill.stage.wrapping_sub(1)))
            .map(Stage::title);
        let case = Joiner::Commas.join([stage, skill.sequence.as_ref().map(Message::text)]);
        let Skill { unaided, helped, .. } = *skill;
        output.tell(message!("learn-skill", case, unaided, helped, is_mastered = skill.is_mastered()))?;
    }
    Ok(())
}
