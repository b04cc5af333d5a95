//! A build that reads no pictures has none of those commands.

use super::output::{Output, Status};

#[derive(Debug, clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _: &mut Output) -> anyhow::Result<Status> {
    match command {}
}
