//! macOS and Windows: listing cameras and their modes through nokhwa alone.

use std::process::{Command, Stdio};
use std::sync::mpsc;

use nokhwa::utils::{ApiBackend, RequestedFormatType, Resolution};

use super::choice::Listed;
use super::error::CameraError;
use super::mode::{CameraMode, PixelFormat};
use super::stream::{mode_of, open_camera};

const MACOS: bool = cfg!(target_os = "macos");
/// Set for the child process of `survives_opening`, which must not start another.
const PROBE_VARIABLE: &str = "CUBESIGHT_CAMERA_PROBE";

pub fn list() -> Vec<Listed> {
    let cameras = nokhwa::query(ApiBackend::Auto).unwrap_or_default();
    let listed = |camera: &nokhwa::utils::CameraInfo| {
        Some(Listed { index: camera.index().as_index().ok()?, name: camera.human_name() })
    };
    cameras.iter().filter_map(listed).collect()
}

pub fn modes(index: u32) -> Result<Vec<CameraMode>, CameraError> {
    if !is_permitted() {
        return Err(CameraError::Forbidden);
    }
    if MACOS && std::env::var_os(PROBE_VARIABLE).is_none() && !survives_opening(index) {
        return Err(CameraError::Crashes);
    }
    // On macOS the list of formats is wrong, so there we take what these requests come to.
    let requests = [
        RequestedFormatType::HighestResolution(Resolution::new(1280, 720)),
        RequestedFormatType::AbsoluteHighestFrameRate,
        RequestedFormatType::None,
    ];
    let (mut formats, mut error) = (Vec::new(), None);
    for request in requests {
        match open_camera(index, request) {
            Ok(camera) if MACOS => formats.push(camera.camera_format()),
            Ok(mut camera) => {
                formats = camera.compatible_camera_formats().unwrap_or_else(|_| vec![camera.camera_format()]);
                break;
            }
            Err(found) => error = Some(found),
        }
    }
    // What macOS calls NV12 here has ten bits a sample.
    let usable = |mode: &CameraMode| !(MACOS && mode.pixel_format == PixelFormat::Nv12);
    match error {
        Some(error) if formats.is_empty() => Err(error),
        _ => Ok(formats.into_iter().filter_map(mode_of).filter(usable).collect()),
    }
}

/// On macOS this asks the user the first time, and waits for the answer.
fn is_permitted() -> bool {
    let (sender, answer) = mpsc::channel();
    nokhwa::nokhwa_initialize(move |granted| {
        let _ = sender.send(granted);
    });
    answer.recv().unwrap_or(false)
}

/// Some webcams make nokhwa abort the process on macOS, so a child process goes first.
fn survives_opening(index: u32) -> bool {
    let Ok(program) = std::env::current_exe() else { return true };
    let mut probe = Command::new(program);
    probe.args(["doctor", "camera", "--camera", &index.to_string()]).env(PROBE_VARIABLE, "1");
    let ended = probe.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
    // Only a signal leaves no exit code.
    ended.map_or(true, |status| status.code().is_some())
}

/// Nothing has to be set beforehand here, and nothing outlives the camera's handle.
pub struct Claim;

impl Claim {
    pub fn new(_index: u32, _mode: CameraMode) -> Result<Claim, CameraError> {
        Ok(Claim)
    }

    pub fn stride(&self) -> Option<usize> {
        None
    }
}
