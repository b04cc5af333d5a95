//! The `solve` command.

use std::path::Path;

use super::cube_input::{self, CubeArgs, batch};
use super::desktop_args::OwnerArgs;
use super::force::ForceArgs;
use super::output::{Output, Status};
use super::report::Report;
use super::robot_args::RobotArgs;
use super::solver_args::{SolverArgs, warn_of_tables};
use super::speech::SpeechArgs;
use crate::cube::Paint;
use crate::session::solving::SolverChoice;
use crate::solve::Solver;
use crate::typed::Target;
use crate::words::Failure;

const EXAMPLES: &str = "\
Examples:
  cubesight solve                         Be asked for the faces one by one
  cubesight solve WWGWWGWWG RRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO WBBWBBWBB
  cubesight solve --scramble \"R U R' U' F2\" --speak
  cubesight solve --file net.txt --method kertesz
  cubesight solve --target checkerboard --link
  cubesight solve --file net.txt --without B --metric quarter --solutions 5
  cubesight scramble --count 1000 | cubesight solve --batch --json";

/// From this many cubes on, the large tables would soon pay for themselves.
const LONG_BATCH: usize = 1000;

/// Print or speak the moves that solve a typed cube
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    cube: CubeArgs,

    /// Solve to a pattern: a cube, a file with one, the moves that make it, or a name such as checkerboard
    ///
    /// With no cube, the moves start from a solved one.
    #[arg(long, value_name = "PATTERN")]
    target: Option<String>,

    /// Also give an alg.cubing.net address that replays the moves
    #[arg(long)]
    link: bool,

    /// Take a cube from each line and answer each in one line
    #[arg(long, conflicts_with_all = ["scramble", "speak", "audio"])]
    batch: bool,

    #[command(flatten)]
    owner: OwnerArgs,

    #[command(flatten)]
    solver: SolverArgs,

    #[command(flatten)]
    robot: RobotArgs,

    #[command(flatten)]
    speech: SpeechArgs,

    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(mut args: Args, output: &mut Output) -> anyhow::Result<Status> {
    args.cube.method = args.solver.method;
    let target = args.target.as_deref().map(read_target).transpose()?;
    if args.batch {
        return run_batch(args, target, output);
    }
    let speech = args.speech.resolve(&mut args.force.guard())?;
    let owners = args.owner.paint(output)?;
    let given = match &target {
        Some(target) => args.cube.read_if_any()?.unwrap_or_else(|| target.solved_cube()),
        None => args.cube.read(output)?,
    };
    let mut report = Report::of(given.owned_by(owners));
    if let Some(target) = &target {
        report.aim_at(target)?;
    }
    report.solve(&args.robot.added_to(args.solver.choice(report.paint())?)?, output);
    if args.link {
        report.add_link();
    }
    Ok(report.print_and_speak(speech, output)?)
}

fn read_target(text: &str) -> Result<Target, Failure> {
    let path = Path::new(text);
    match Target::read(text) {
        Err(_) if path.is_file() => Target::read(&cube_input::read_file(path)?),
        read => read,
    }
}

fn run_batch(args: Args, target: Option<Target>, output: &mut Output) -> anyhow::Result<Status> {
    let Args { cube, solver: settings, robot, link, .. } = args;
    let robot = robot.added_to(settings.choice(&Paint::default())?)?.robot;
    let (solver, workers) = (Solver::new().method(settings.method), settings.workers());
    let finish = move |report: &mut Report| {
        target.iter().try_for_each(|target| report.aim_at(target))?;
        report.solve_quietly(&SolverChoice { robot, ..settings.choice(report.paint())? });
        if link {
            report.add_link();
        }
        Ok(())
    };
    let mut advised = false;
    let advise = |answered: usize, output: &mut Output| {
        if !advised && answered > LONG_BATCH {
            advised = true;
            solver.table_advice().into_iter().for_each(|advice| output.note(advice));
        }
    };
    let status = batch::run(&cube, workers, output, finish, advise)?;
    if !advised {
        warn_of_tables(output);
    }
    Ok(status)
}
