//! The `completions` command.

use clap::CommandFactory;
use clap_complete::Shell;

use super::CommandLine;
use super::output::{Output, Status};

const EXAMPLES: &str = "\
Examples:
  cubesight completions bash > ~/.local/share/bash-completion/completions/cubesight
  cubesight completions zsh > ~/.zfunc/_cubesight
  cubesight completions fish > ~/.config/fish/completions/cubesight.fish";

/// Print a script that completes commands and flags in a shell
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that the script is for
    shell: Shell,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut CommandLine::command(), "cubesight", &mut script);
    if output.is_json() {
        let script = String::from_utf8(script)?;
        output.json(&serde_json::json!({ "status": Status::Ok, "script": script, "faults": [] }))?;
    } else {
        output.raw(&script)?;
    }
    Ok(Status::Ok)
}
