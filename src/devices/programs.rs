//! Finding the other programs that we run, and saying how to get them.

use std::env;
use std::path::{Path, PathBuf};

/// Where `program` is: on `PATH` if it is a bare name, and otherwise where it says.
pub fn find(program: &str) -> Option<PathBuf> {
    let runnable = |path: PathBuf| {
        let with_suffix = path.with_extension(env::consts::EXE_EXTENSION);
        [path, with_suffix].into_iter().take(if cfg!(windows) { 2 } else { 1 }).find(|path| is_program(path))
    };
    if program.contains(std::path::is_separator) {
        return runnable(program.into());
    }
    env::split_paths(&env::var_os("PATH")?).find_map(|folder| runnable(folder.join(program)))
}

fn is_program(path: &Path) -> bool {
    #[cfg(unix)]
    let may_run = |file: &std::fs::Metadata| std::os::unix::fs::MetadataExt::mode(file) & 0o111 != 0;
    #[cfg(not(unix))]
    let may_run = |_: &std::fs::Metadata| true;
    path.metadata().is_ok_and(|file| file.is_file() && may_run(&file))
}

/// The command that installs `package` on this system.
pub fn install_command(package: &str) -> String {
    let installer = if cfg!(target_os = "macos") {
        "brew install"
    } else if cfg!(windows) {
        "winget install"
    } else if find("dnf").is_some() {
        "sudo dnf install"
    } else if find("pacman").is_some() {
        "sudo pacman -S"
    } else {
        "sudo apt install"
    };
    format!("{installer} {package}")
}
