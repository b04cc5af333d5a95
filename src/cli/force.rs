//! The flag of every command that writes to a place that the user names.

use crate::desktop::files::Guard;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct ForceArgs {
    /// Let an output replace a file that is read-only, or is not an earlier output of its kind
    #[arg(long, help_heading = None::<&str>)]
    force: bool,
}

impl ForceArgs {
    pub fn guard(self) -> Guard {
        Guard::new(self.force)
    }
}
