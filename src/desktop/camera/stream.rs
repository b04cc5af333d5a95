//! One open camera, through nokhwa. It must stay on the thread that opened it.

use image::RgbImage;
use nokhwa::utils::{CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType};

use super::error::CameraError;
use super::leftovers::Leftovers;
use super::mode::{CameraMode, PixelFormat};
use super::{pixels, system};
use crate::desktop::jpeg;

const FORMATS: [FrameFormat; 3] = [FrameFormat::MJPEG, FrameFormat::YUYV, FrameFormat::NV12];

pub struct Stream {
    // Dropped in this order: the old mode can be put back only once the camera is closed.
    camera: nokhwa::Camera,
    claim: system::Claim,
    mode: CameraMode,
    leftovers: Leftovers,
}

impl Stream {
    pub fn open(index: u32, mode: CameraMode) -> Result<Stream, CameraError> {
        let claim = system::Claim::new(index, mode)?;
        let format = match mode.pixel_format {
            PixelFormat::Mjpeg => FrameFormat::MJPEG,
            PixelFormat::Yuyv => FrameFormat::YUYV,
            PixelFormat::Nv12 => FrameFormat::NV12,
        };
        let exact =
            RequestedFormatType::Exact(CameraFormat::new_from(mode.width, mode.height, format, mode.rate));
        let mut camera = open_camera(index, exact)?;
        camera.open_stream().map_err(CameraError::from_error)?;
        Ok(Stream {
            mode: mode_of(camera.camera_format()).unwrap_or(mode),
            camera,
            claim,
            leftovers: Leftovers::default(),
        })
    }

    /// Waits for the next frame, for ever if the camera has stalled. A broken one gives nothing.
    pub fn picture(&mut self) -> Result<Option<RgbImage>, CameraError> {
        let buffer = self.camera.frame_raw().map_err(CameraError::from_error)?;
        if self.mode.pixel_format == PixelFormat::Mjpeg
            && !jpeg::whole(&buffer).is_some_and(|frame| self.leftovers.admit(frame))
        {
            return Ok(None);
        }
        Ok(pixels::decode(&buffer, self.mode, self.claim.stride()))
    }
}

pub fn open_camera(index: u32, request: RequestedFormatType) -> Result<nokhwa::Camera, CameraError> {
    let request = RequestedFormat::with_formats(request, &FORMATS);
    nokhwa::Camera::new(CameraIndex::Index(index), request).map_err(CameraError::from_error)
}

pub fn mode_of(format: CameraFormat) -> Option<CameraMode> {
    let pixel_format = match format.format() {
        FrameFormat::MJPEG => PixelFormat::Mjpeg,
        FrameFormat::YUYV => PixelFormat::Yuyv,
        FrameFormat::NV12 => PixelFormat::Nv12,
        _ => return None,
    };
    Some(CameraMode {
        pixel_format,
        width: format.width(),
        height: format.height(),
        rate: format.frame_rate(),
    })
}
