//! macOS and Windows, through nokhwa.

use std::process::{Command, Stdio};
use std::sync::mpsc;

use nokhwa::utils::{
    ApiBackend, CameraFormat, CameraIndex, CameraInfo, FrameFormat, RequestedFormat, RequestedFormatType,
    Resolution,
};

use super::choice::Listed;
use super::error::CameraError;
use super::mode::{CameraMode, PixelFormat};
use super::pixels;
use super::probe::{Approach, Probes};
use super::system::{Arrival, Stream, System};
use crate::desktop::terminal;
use crate::words::message;

const MACOS: bool = cfg!(target_os = "macos");
/// Tells the child process of `survives` which approach to take. It must not start another.
const PROBE_VARIABLE: &str = "CUBESIGHT_CAMERA_PROBE";
const PLAIN_MODE: CameraMode =
    CameraMode { pixel_format: PixelFormat::Yuyv, width: 640, height: 480, rate: 30 };
const FORMATS: [(PixelFormat, FrameFormat); 3] = [
    (PixelFormat::Mjpeg, FrameFormat::MJPEG),
    (PixelFormat::Yuyv, FrameFormat::YUYV),
    (PixelFormat::Nv12, FrameFormat::NV12),
];

pub struct Native;

impl System for Native {
    fn cameras(&self) -> Result<Vec<Listed>, CameraError> {
        let listed = |camera: &CameraInfo| {
            Some(Listed { index: camera.index().as_index().ok()?, name: camera.human_name() })
        };
        let mut cameras: Vec<_> =
            nokhwa::query(ApiBackend::Auto).unwrap_or_default().iter().filter_map(listed).collect();
        cameras.sort_by_key(|camera| camera.index);
        if cameras.is_empty() { Err(CameraError::NoCamera) } else { Ok(cameras) }
    }

    fn prepare(&self, camera: &Listed) -> Result<(), CameraError> {
        if !is_permitted() {
            return Err(CameraError::Forbidden);
        }
        approach(camera).map(drop)
    }

    fn modes(&self, camera: &Listed) -> Result<Vec<CameraMode>, CameraError> {
        match approach(camera)? {
            Approach::Asking => ask_for_modes(camera.index),
            Approach::Plain => Ok(vec![PLAIN_MODE]),
        }
    }

    fn open(&self, camera: &Listed, mode: CameraMode) -> Result<Box<dyn Stream>, CameraError> {
        let known = FORMATS.iter().find(|(ours, _)| *ours == mode.pixel_format);
        let format = CameraFormat::new_from(
            mode.width,
            mode.height,
            known.ok_or(CameraError::NoUsableMode)?.1,
            mode.rate,
        );
        let mut camera = open(camera.index, RequestedFormatType::Exact(format))?;
        camera.open_stream().map_err(CameraError::from_error)?;
        Ok(Box::new(OpenCamera { mode: mode_of(camera.camera_format()).unwrap_or(mode), camera }))
    }
}

struct OpenCamera {
    camera: nokhwa::Camera,
    mode: CameraMode,
}

impl Stream for OpenCamera {
    fn next(&mut self) -> Result<Option<Arrival>, CameraError> {
        let buffer = self.camera.frame_raw().map_err(CameraError::from_error)?;
        let picture = pixels::decode(&buffer, self.mode, None);
        Ok(Some(picture.map_or(Arrival::Broken, |picture| Arrival::Picture(picture, self.mode))))
    }
}

fn ask_for_modes(index: u32) -> Result<Vec<CameraMode>, CameraError> {
    // On macOS the list of formats is wrong, so there we take what these requests come to.
    let requests = [
        RequestedFormatType::HighestResolution(Resolution::new(1280, 720)),
        RequestedFormatType::AbsoluteHighestFrameRate,
        RequestedFormatType::None,
    ];
    let (mut formats, mut error) = (Vec::new(), None);
    for request in requests {
        match open(index, request) {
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

fn open(index: u32, request: RequestedFormatType) -> Result<nokhwa::Camera, CameraError> {
    let formats = FORMATS.map(|(_, theirs)| theirs);
    let request = RequestedFormat::with_formats(request, &formats);
    nokhwa::Camera::new(CameraIndex::Index(index), request).map_err(CameraError::from_error)
}

fn mode_of(format: CameraFormat) -> Option<CameraMode> {
    let (pixel_format, _) = FORMATS.into_iter().find(|(_, theirs)| *theirs == format.format())?;
    Some(CameraMode {
        pixel_format,
        width: format.width(),
        height: format.height(),
        rate: format.frame_rate(),
    })
}

/// On macOS this asks the user the first time, and waits for the answer.
fn is_permitted() -> bool {
    let (sender, answer) = mpsc::channel();
    nokhwa::nokhwa_initialize(move |granted| {
        let _ = sender.send(granted);
    });
    // An answer that was given on an earlier day comes at once.
    answer.recv_timeout(std::time::Duration::from_millis(500)).unwrap_or_else(|_| {
        terminal::note(message!("camera-allow"));
        answer.recv().unwrap_or(false)
    })
}

fn approach(camera: &Listed) -> Result<Approach, CameraError> {
    static PROBES: Probes = Probes::new();
    match std::env::var(PROBE_VARIABLE) {
        Ok(told) if told == format!("{:?}", Approach::Plain) => Ok(Approach::Plain),
        Err(_) if MACOS => PROBES
            .safe_approach(camera, |approach| survives(camera.index, approach))
            .ok_or(CameraError::Crashes),
        _ => Ok(Approach::Asking),
    }
}

fn survives(index: u32, approach: Approach) -> bool {
    let Ok(program) = std::env::current_exe() else { return true };
    let mut probe = Command::new(program);
    probe
        .args(["doctor", "camera", "--camera", &index.to_string()])
        .env(PROBE_VARIABLE, format!("{approach:?}"));
    let ended = probe.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
    // Only a signal leaves no exit code.
    ended.map_or(true, |status| status.code().is_some())
}
