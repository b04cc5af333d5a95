//! The `practice` command.

use super::output::{Output, Status};

/// Not built yet
#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _output: &mut Output) -> anyhow::Result<Status> {
    anyhow::bail!("this command is not built yet")
}
