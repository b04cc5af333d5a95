//! Finding the other programs that we run, and saying how to get them.

use std::path::PathBuf;

/// Where `program` is: on `PATH` if it is a bare name, and otherwise where it says.
pub fn find(program: &str) -> Option<PathBuf> {
    which::which(program).ok()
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
    let package = match (package, installer) {
        ("libheif", "sudo apt install") => "libheif-examples",
        ("libheif", "sudo dnf install") => "libheif-tools",
        ("python3", "sudo apt install") => "python3-venv",
        ("python3", "sudo pacman -S") => "python",
        _ => package,
    };
    format!("{installer} {package}")
}
