//! Where libheif's converter is, which reads HEIC and AVIF for us.

use std::path::PathBuf;

use super::programs;
use crate::words::{Message, message};

/// Version 1.18 renamed it, and not every package keeps the old name.
pub fn find() -> Option<PathBuf> {
    ["heif-convert", "heif-dec"].into_iter().find_map(programs::find)
}

pub fn how_to_install() -> Message {
    message!(
        "photo-needs-converter",
        install = programs::install_command("libheif"),
        system = std::env::consts::OS
    )
}
