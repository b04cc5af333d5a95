//! The `check` command.

use super::cube_input::{CubeArgs, batch};
use super::desktop_args::OwnerArgs;
use super::output::{Output, Status};
use super::report::Report;
use super::solver_args::{thread_count, threads_parser};

const EXAMPLES: &str = "\
Examples:
  cubesight check                         Be asked for the faces one by one
  cubesight check WWGWWGWWG RRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO WBBWBBWBB
  cubesight check --file net.txt          A net, or a line for each face
  cubesight check --batch --json < cubes.txt";

/// Say whether a typed cube can be solved, and if not, why and how to mend it
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    cube: CubeArgs,

    #[command(flatten)]
    owner: OwnerArgs,

    /// Take a cube from each line and answer each in one line
    #[arg(long, conflicts_with_all = ["scramble", "speak"])]
    batch: bool,

    /// Worker threads for a batch [default: one per core]
    #[arg(long, value_name = "N", value_parser = threads_parser())]
    threads: Option<u16>,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    if args.batch {
        return batch::run(&args.cube, thread_count(args.threads), output, |_| Ok(()), |_, _| {});
    }
    let owners = args.owner.paint(output)?;
    let report = Report::of(args.cube.read(output)?.owned_by(owners));
    let status = report.print(output)?;
    report.sentences(output.talk().style()).into_iter().for_each(|sentence| output.speak(sentence));
    Ok(status)
}
