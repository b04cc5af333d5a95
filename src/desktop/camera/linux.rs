//! Video4Linux: telling cameras from other nodes, and setting a mode that is put back afterwards.
//!
//! We ask the driver ourselves, since nokhwa misreads fractional rates, and refuses a camera that
//! another program left at such a rate or in a format that it doesn't know.

use std::fs;

use v4l::capability::Flags;
use v4l::frameinterval::FrameIntervalEnum;
use v4l::framesize::FrameSizeEnum;
use v4l::video::Capture;
use v4l::video::capture::Parameters;
use v4l::{Device, Format, FourCC, Fraction};

use super::choice::Listed;
use super::error::CameraError;
use super::mode::{CameraMode, PixelFormat};

const PIXEL_FORMATS: [PixelFormat; 3] = [PixelFormat::Mjpeg, PixelFormat::Yuyv, PixelFormat::Nv12];

pub fn list() -> Vec<Listed> {
    let entries = fs::read_dir("/dev").into_iter().flatten().flatten();
    let indices = entries.filter_map(|entry| entry.file_name().to_str()?.strip_prefix("video")?.parse().ok());
    indices.filter_map(identify).collect()
}

/// Nothing for a metadata node, a codec or a device that has gone.
fn identify(index: u32) -> Option<Listed> {
    let name = match open(index).and_then(|device| device.query_caps().map_err(CameraError::from_error)) {
        Ok(found) => found.capabilities.contains(Flags::VIDEO_CAPTURE).then_some(found.card)?,
        Err(CameraError::Unplugged) => return None,
        // It is listed all the same, so that its user hears what keeps it shut.
        Err(_) => fs::read_to_string(format!("/sys/class/video4linux/video{index}/name"))
            .unwrap_or_else(|_| format!("/dev/video{index}")),
    };
    Some(Listed { index, name: name.trim().to_owned() })
}

pub fn modes(index: u32) -> Result<Vec<CameraMode>, CameraError> {
    let device = open(index)?;
    let offered = device.enum_formats().map_err(CameraError::from_error)?;
    let mut modes = Vec::new();
    for pixel_format in
        PIXEL_FORMATS.into_iter().filter(|&ours| offered.iter().any(|format| format.fourcc == fourcc(ours)))
    {
        for (width, height) in sizes(&device, fourcc(pixel_format)) {
            let rates = rates(&device, fourcc(pixel_format), width, height);
            modes.extend(rates.into_iter().map(|rate| CameraMode { pixel_format, width, height, rate }));
        }
    }
    Ok(modes)
}

/// From a range we pick the usual sizes. A driver that lists none has the one that it is set to.
fn sizes(device: &Device, fourcc: FourCC) -> Vec<(u32, u32)> {
    let mut sizes = Vec::new();
    for offer in device.enum_framesizes(fourcc).unwrap_or_default() {
        match offer.size {
            FrameSizeEnum::Discrete(size) => sizes.push((size.width, size.height)),
            FrameSizeEnum::Stepwise(range) => {
                sizes.extend([(1280, 720), (640, 480)].map(|(width, height)| {
                    (
                        width.min(range.max_width).max(range.min_width),
                        height.min(range.max_height).max(range.min_height),
                    )
                }))
            }
        }
    }
    if sizes.is_empty() {
        sizes.extend(device.format().map(|format| (format.width, format.height)));
    }
    sizes
}

/// Whole rates only: nokhwa takes no others.
fn rates(device: &Device, fourcc: FourCC, width: u32, height: u32) -> Vec<u32> {
    let whole = |interval: Fraction| (interval.numerator == 1).then_some(interval.denominator);
    let offers = device.enum_frameintervals(fourcc, width, height).unwrap_or_default();
    let listed = offers.iter().map(|offer| match &offer.interval {
        FrameIntervalEnum::Discrete(interval) => whole(*interval),
        FrameIntervalEnum::Stepwise(range) => {
            range.min.denominator.checked_div(range.min.numerator).map(|most| most.min(30))
        }
    });
    let current = offers.is_empty().then(|| whole(device.params().ok()?.interval));
    listed.chain(current).flatten().collect()
}

/// A camera set to a mode. The driver keeps that after we have gone, so dropping this puts back what was there.
pub struct Claim {
    index: u32,
    before: (Format, Parameters),
    stride: usize,
}

impl Claim {
    pub fn new(index: u32, mode: CameraMode) -> Result<Claim, CameraError> {
        let device = open(index)?;
        let before = (
            device.format().map_err(CameraError::from_error)?,
            device.params().map_err(CameraError::from_error)?,
        );
        let format = Format::new(mode.width, mode.height, fourcc(mode.pixel_format));
        let stride = device.set_format(&format).map_err(CameraError::from_error)?.stride as usize;
        // Some drivers have one rate and refuse to set even that. nokhwa checks the outcome.
        let _ = device.set_params(&Parameters::with_fps(mode.rate));
        Ok(Claim { index, before, stride })
    }

    pub fn stride(&self) -> Option<usize> {
        Some(self.stride)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Ok(device) = open(self.index) {
            let _ = device.set_format(&self.before.0);
            let _ = device.set_params(&self.before.1);
        }
    }
}

fn open(index: u32) -> Result<Device, CameraError> {
    Device::new(index as usize).map_err(CameraError::from_error)
}

fn fourcc(pixel_format: PixelFormat) -> FourCC {
    FourCC::new(match pixel_format {
        PixelFormat::Mjpeg => b"MJPG",
        PixelFormat::Yuyv => b"YUYV",
        PixelFormat::Nv12 => b"NV12",
    })
}
