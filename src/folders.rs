//! Where our files live.

use std::path::PathBuf;

/// A folder of ours, in the place that the system has for its kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    /// Solver tables: large, and made again at will.
    Cache,
    /// Profiles and settings.
    Config,
    /// Practice times and an interrupted guide.
    Data,
}

impl Folder {
    /// What moves the folder. It counts on every system, so that tests never touch their user's files.
    pub fn variable(self) -> &'static str {
        ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"][self as usize]
    }

    /// `None` for a user without a home folder.
    pub fn path(self) -> Option<PathBuf> {
        let usual = [dirs::cache_dir, dirs::config_dir, dirs::data_dir][self as usize];
        let chosen = std::env::var_os(self.variable()).map(PathBuf::from).filter(|path| path.is_absolute());
        Some(chosen.or_else(usual)?.join("cubesight"))
    }
}
