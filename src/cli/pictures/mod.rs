//! The commands that read pictures.

mod calibrate;
mod follow;
mod look;
mod profiles;
mod scan;
mod start;

use super::output::{Output, Status};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Start(Box<start::Args>),
    Scan(Box<scan::Args>),
    Follow(Box<follow::Args>),
    Look(look::Args),
    Calibrate(Box<calibrate::Args>),
    Profiles(profiles::Args),
}

pub fn run(command: Command, output: &mut Output) -> anyhow::Result<Status> {
    match command {
        Command::Start(args) => start::run(*args, output),
        Command::Scan(args) => scan::run(*args, output),
        Command::Follow(args) => follow::run(*args, output),
        Command::Look(args) => look::run(args, output),
        Command::Calibrate(args) => calibrate::run(*args, output),
        Command::Profiles(args) => profiles::run(args, output),
    }
}
