//! What can be wrong with a camera, and what to do about each.

use super::choice::Listed;
use crate::words::{Failure, Joiner, Kind, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CameraError {
    NoCamera,
    /// There are only sensors whose pictures need libcamera.
    #[cfg(target_os = "linux")]
    BareSensor,
    /// What was asked for, and the cameras that there are.
    NoSuchCamera(String, Vec<Listed>),
    /// What was asked for, and the cameras that it fits.
    SeveralFit(String, Vec<Listed>),
    Forbidden,
    Busy,
    Unplugged,
    Stalled,
    /// It has sent nothing but black.
    Covered,
    Colourless,
    Broken,
    NoUsableMode,
    /// The camera library panicked, or would abort.
    Crashes,
    /// In the library's own words.
    Other(String),
}

impl CameraError {
    /// Some errors are only text, with the system's number somewhere in it.
    pub fn from_error(error: impl ToString) -> CameraError {
        let text = error.to_string();
        let lower = text.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
        if says(&["(os error 16)", "0xc00d3704", "0xc00d3ea3", "already in use"]) {
            CameraError::Busy
        } else if says(&["(os error 13)", "(os error 1)", "0x80070005"]) {
            CameraError::Forbidden
        } else if says(&["(os error 19)", "(os error 2)", "(os error 6)", "0xc00d3ea2"]) {
            CameraError::Unplugged
        } else {
            CameraError::Other(text)
        }
    }

    /// Whether the same camera might work in another mode.
    pub fn may_be_the_modes(&self) -> bool {
        matches!(self, CameraError::Broken | CameraError::Crashes | CameraError::Other(_))
    }

    pub fn failure(&self) -> Failure {
        let names = |cameras: &[Listed]| Joiner::Commas.join(cameras.iter().map(Listed::to_string));
        let message = match self {
            CameraError::NoCamera => {
                message!("camera-none")
            }
            #[cfg(target_os = "linux")]
            CameraError::BareSensor => message!("camera-bare-sensor"),
            CameraError::NoSuchCamera(asked, cameras) => {
                message!("camera-no-such", asked, cameras = names(cameras))
            }
            CameraError::SeveralFit(asked, cameras) => {
                message!("camera-several", asked, cameras = names(cameras))
            }
            CameraError::Forbidden => message!("camera-forbidden", system = std::env::consts::OS),
            CameraError::Busy => {
                message!("camera-busy")
            }
            CameraError::Unplugged => message!("camera-unplugged"),
            CameraError::Stalled => {
                message!("camera-stalled")
            }
            CameraError::Covered => message!("camera-covered"),
            CameraError::Colourless => message!("camera-colourless"),
            CameraError::Broken => {
                message!("camera-broken")
            }
            CameraError::NoUsableMode => {
                message!("camera-no-mode")
            }
            CameraError::Crashes => message!("camera-crashes"),
            CameraError::Other(text) => {
                message!("camera-failed", text)
            }
        };
        Failure::new(Kind::Camera, message)
    }
}
