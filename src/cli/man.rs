//! The `man` command: manual pages made from the same text as `--help`.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use serde_json::json;

use super::CommandLine;
use super::output::{Output, Status};
use crate::failure::{Failure, Kind, printable, printable_path};
use crate::files;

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
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let mut program = CommandLine::command().disable_help_subcommand(true);
    program.build();
    if let Some(folder) = &args.folder {
        let written = write_pages(&program, folder)?;
        if output.is_json() {
            let files: Vec<_> = written.iter().map(|file| file.to_string_lossy()).collect();
            output.json(&json!({ "status": Status::Ok, "files": files, "faults": [] }))?;
        } else {
            output.line(format_args!("Wrote {} pages to {}.", written.len(), printable_path(folder)))?;
        }
        return Ok(Status::Ok);
    }
    let command =
        args.command.iter().try_fold(&program, |parent, name| parent.find_subcommand(name)).ok_or_else(
            || {
                let name = printable(&args.command.join(" "));
                Failure::new(
                    Kind::Input,
                    format!("There is no command \"{name}\". `cubesight --help` lists them."),
                )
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

/// Writes the pages of `command` and of all commands under it.
fn write_pages(command: &Command, folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let file = folder.join(Man::new(command.clone()).get_filename());
    page(command).and_then(|page| files::write_atomically(&file, &page)).map_err(|error| {
        Failure::new(
            Kind::Io,
            format!("{} can't be written: {error}. Choose another folder.", printable_path(&file)),
        )
    })?;
    let mut written = vec![file];
    for inner in command.get_subcommands() {
        written.extend(write_pages(inner, folder)?);
    }
    Ok(written)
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
