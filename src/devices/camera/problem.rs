//! What can be wrong with a camera, and what to do about each.

use super::choice::Listed;
use crate::failure::{Failure, Kind, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NoCamera,
    /// What was asked for, and the cameras that there are.
    NoSuchCamera(String, Vec<Listed>),
    /// What was asked for, and the cameras that it fits.
    SeveralFit(String, Vec<Listed>),
    Forbidden,
    Busy,
    Unplugged,
    Stalled,
    Broken,
    NoUsableMode,
    Other(String),
}

impl Problem {
    /// nokhwa's errors are only text, with the system's number somewhere in it.
    pub fn from_error(error: impl ToString) -> Problem {
        let text = error.to_string();
        let lower = text.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
        if says(&["(os error 16)", "0xc00d3704", "0xc00d3ea3", "already in use"]) {
            Problem::Busy
        } else if says(&["(os error 13)", "(os error 1)", "0x80070005"]) {
            Problem::Forbidden
        } else if says(&["(os error 19)", "(os error 2)", "(os error 6)", "0xc00d3ea2"]) {
            Problem::Unplugged
        } else {
            Problem::Other(printable(&text))
        }
    }

    /// Whether the same camera might work in another mode.
    pub fn may_be_the_modes(&self) -> bool {
        matches!(self, Problem::Broken | Problem::Other(_))
    }

    pub fn failure(&self) -> Failure {
        let names = |cameras: &[Listed]| cameras.iter().map(Listed::to_string).collect::<Vec<_>>().join(", ");
        let message = match self {
            Problem::NoCamera => {
                "No camera was found. Plug one in, or scan from photos: `cubesight scan FOLDER`.".into()
            }
            Problem::NoSuchCamera(asked, cameras) => {
                format!(
                    "There is no camera \"{}\". Give --camera one of these: {}.",
                    printable(asked),
                    names(cameras)
                )
            }
            Problem::SeveralFit(asked, cameras) => {
                format!(
                    "Several cameras fit \"{}\". Give --camera one of these numbers: {}.",
                    printable(asked),
                    names(cameras)
                )
            }
            Problem::Forbidden => format!("You are not allowed to use the camera. {PERMISSION}"),
            Problem::Busy => {
                "The camera is busy: another program is using it. Close that program, such as a video \
                call or a browser tab."
                    .into()
            }
            Problem::Unplugged => "The camera was unplugged. Plug it in again.".into(),
            Problem::Stalled => {
                "The camera has stalled: it sends no pictures. Unplug it and plug it in again, or \
                check its privacy switch."
                    .into()
            }
            Problem::Broken => {
                "The camera sends broken pictures. Plug it straight into the computer, with no hub, or \
                try another cable."
                    .into()
            }
            Problem::NoUsableMode => {
                "The camera offers no colour pictures in MJPEG, YUYV or NV12 at a whole number \
                of frames a second. Choose another with --camera, or scan from photos."
                    .into()
            }
            Problem::Other(text) => {
                format!(
                    "The camera failed ({text}). Unplug it and plug it in again, or choose another with --camera."
                )
            }
        };
        Failure::new(Kind::Camera, message)
    }
}

const PERMISSION: &str = if cfg!(target_os = "macos") {
    "Allow your terminal under System Settings > Privacy & Security > Camera."
} else if cfg!(windows) {
    "Let desktop apps use it under Settings > Privacy & security > Camera."
} else {
    "Join the video group with `sudo usermod -aG video $USER`, then log in again."
};
