//! The `man` command: manual pages made from the same text as `--help`.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use serde_json::json;

use super::CommandLine;
use super::force::ForceArgs;
use super::output::{Output, Status};
use crate::desktop::files::{Destination, Guard, OutputKind};
use crate::words::{Failure, Kind, message};

const EXAMPLES: &str = "\
Examples:
  cubesight man | man -l -                          Read the main page
  cubesight man scan | man -l -                     Read the page of one command
  cubesight man --folder ~/.local/share/man/man1    Install all pages";

/// Print a manual page, or write them all to a folder
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The command whose page is printed [default: the main page]
    command: Vec<String>,

    /// Write every page into this folder
    #[arg(long, conflicts_with = "command")]
    folder: Option<PathBuf>,

    #[command(flatten)]
    force: ForceArgs,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let mut program = CommandLine::command().disable_help_subcommand(true);
    program.build();
    if let Some(folder) = &args.folder {
        let written = claim_pages(&program, folder, &mut args.force.guard())?;
        for (command, file) in &written {
            file.write(&page(command)?)?;
        }
        if output.is_json() {
            let files: Vec<_> = written.iter().map(|(_, file)| file.path().to_string_lossy()).collect();
            output.json(&json!({ "status": Status::Ok, "files": files, "faults": [] }))?;
        } else {
            output.line(message!("man-written", count = written.len(), folder))?;
        }
        return Ok(Status::Ok);
    }
    let command =
        args.command.iter().try_fold(&program, |parent, name| parent.find_subcommand(name)).ok_or_else(
            || {
                let name = args.command.join(" ");
                Failure::new(Kind::Input, message!("man-no-such-command", name))
            },
        )?;
    let page = page(command)?;
    if output.is_json() {
        output.json(&json!({ "status": Status::Ok, "page": String::from_utf8(page)?, "faults": [] }))?;
    } else {
        output.raw(&page)?;
    }
    Ok(Status::Ok)
}

/// The files for the pages of `command` and of all commands under it.
fn claim_pages<'a>(
    command: &'a Command,
    folder: &Path,
    guard: &mut Guard,
) -> Result<Vec<(&'a Command, Destination)>, Failure> {
    let file = folder.join(Man::new(command.clone()).get_filename());
    let mut pages = vec![(command, guard.claim(&file, OutputKind::ManualPage)?)];
    for inner in command.get_subcommands() {
        pages.extend(claim_pages(inner, folder, guard)?);
    }
    Ok(pages)
}

fn page(command: &Command) -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let without_examples = command.clone().after_help(None::<&str>);
    Man::new(without_examples).source(concat!("cubesight ", env!("CARGO_PKG_VERSION"))).render(&mut page)?;
    // The examples are in columns, so they are set line for line and not as running text.
    if let Some(examples) = command.get_after_help().map(ToString::to_string) {
        let mut section = Roff::new();
        section.control("SH", ["EXAMPLES"]).control("nf", []);
        for line in examples.lines().filter(|line| *line != "Examples:") {
            section.text([roman(line.strip_prefix("  ").unwrap_or(line))]);
        }
        section.control("fi", []).to_writer(&mut page)?;
    }
    Ok(page)
}
