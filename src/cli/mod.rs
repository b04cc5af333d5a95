//! Arguments, output and exit codes. Each command has a module with its `Args` and its `run`.

mod check;
mod completions;
mod doctor;
mod explain;
mod guide;
mod learn;
mod man;
#[cfg_attr(not(feature = "scan"), path = "pictures/absent.rs")]
mod pictures;
mod practice;
mod scramble;
mod solve;
mod tables;
mod voice;

mod cube_input;
mod desktop_args;
mod force;
mod output;
mod report;
mod robot_args;
mod solver_args;
mod speech;
mod talk;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

use crate::desktop::terminal;

use output::{Output, Status};

const EXAMPLES: &str = "\
Examples:
  cubesight                         Open the start screen
  cubesight scan --speak            Show your cube to the webcam and be talked through it
  cubesight learn                   Learn to solve it yourself
  cubesight scan photos/            Read the cube from six photos
  cubesight solve --scramble \"R U F2\"
  cubesight doctor                  Check the camera and the voice

Exit codes: 0 done, 1 error, 2 wrong usage, 3 impossible cube, 4 unsure which cube it is.";

/// Looks at a Rubik's cube through a webcam and talks you through solving it
#[derive(Debug, Parser)]
#[command(name = "cubesight", version, after_help = EXAMPLES, max_term_width = 110)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,

    #[command(flatten)]
    talk: talk::TalkArgs,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(flatten)]
    Pictures(pictures::Command),
    Check(check::Args),
    Solve(solve::Args),
    Guide(guide::Args),
    Learn(Box<learn::Args>),
    Explain(explain::Args),
    Scramble(scramble::Args),
    Practice(practice::Args),
    Tables(tables::Args),
    Voice(voice::Args),
    Doctor(doctor::Args),
    Completions(completions::Args),
    Man(man::Args),
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let CommandLine { command, talk } = CommandLine::try_parse().unwrap_or_else(|error| {
        let has_no_command = matches!(
            error.kind(),
            ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        );
        let is_typed = terminal::is_attended() && io::stdin().is_terminal() && io::stdout().is_terminal();
        let start = || CommandLine::try_parse_from(std::env::args_os().chain(["start".into()])).ok();
        (has_no_command && is_typed)
            .then(start)
            .flatten()
            .filter(|line| !line.talk.json)
            .unwrap_or_else(|| error.exit())
    });
    crate::words::catalogue::add_remedies_of("command-line");
    talk.language().make_current();
    let mut output = Output::new(talk);
    let outcome = dispatch(command, &mut output);
    output.finish(outcome)
}

fn dispatch(command: Command, output: &mut Output) -> anyhow::Result<Status> {
    match command {
        Command::Pictures(command) => pictures::run(command, output),
        Command::Check(args) => check::run(args, output),
        Command::Solve(args) => solve::run(args, output),
        Command::Guide(args) => guide::run(args, output),
        Command::Learn(args) => learn::run(*args, output),
        Command::Explain(args) => explain::run(args, output),
        Command::Scramble(args) => scramble::run(args, output),
        Command::Practice(args) => practice::run(args, output),
        Command::Tables(args) => tables::run(args, output),
        Command::Voice(args) => voice::run(args, output),
        Command::Doctor(args) => doctor::run(args, output),
        Command::Completions(args) => completions::run(args, output),
        Command::Man(args) => man::run(args, output),
    }
}
