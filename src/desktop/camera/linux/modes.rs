//! The modes that a driver offers.

use v4l::frameinterval::FrameIntervalEnum;
use v4l::framesize::FrameSizeEnum;
use v4l::video::Capture;
use v4l::{Device, FourCC, Fraction};

use crate::desktop::camera::mode::{CameraMode, PixelFormat};

const USUAL_INTERVAL: Fraction = Fraction { numerator: 1, denominator: 30 };

const CODES: [(PixelFormat, &[u8; 4]); 4] = [
    (PixelFormat::Mjpeg, b"MJPG"),
    (PixelFormat::Yuyv, b"YUYV"),
    (PixelFormat::Nv12, b"NV12"),
    (PixelFormat::Yu12, b"YU12"),
];

pub fn fourcc(pixel_format: PixelFormat) -> FourCC {
    FourCC::new(CODES.iter().find(|(known, _)| *known == pixel_format).expect("each has a code").1)
}

pub fn pixel_format(fourcc: FourCC) -> Option<PixelFormat> {
    CODES.iter().find(|(_, code)| **code == fourcc.repr).map(|(pixel_format, _)| *pixel_format)
}

pub fn offered(device: &Device) -> std::io::Result<Vec<CameraMode>> {
    let mut modes = Vec::new();
    for pixel_format in device.enum_formats()?.iter().filter_map(|format| pixel_format(format.fourcc)) {
        for (width, height) in sizes(device, fourcc(pixel_format)) {
            let rates = intervals(device, fourcc(pixel_format), width, height).into_iter().map(rate);
            modes.extend(rates.map(|rate| CameraMode { pixel_format, width, height, rate }));
        }
    }
    Ok(modes)
}

/// The driver's own fraction for a mode's rounded rate.
pub fn interval(device: &Device, mode: CameraMode) -> Fraction {
    let offers = intervals(device, fourcc(mode.pixel_format), mode.width, mode.height);
    offers.into_iter().find(|&offer| rate(offer) == mode.rate).unwrap_or(Fraction::new(1, mode.rate))
}

pub fn rate(interval: Fraction) -> u32 {
    (seconds(interval).recip().round() as u32).clamp(1, 1000)
}

fn seconds(interval: Fraction) -> f64 {
    f64::from(interval.numerator) / f64::from(interval.denominator)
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

/// From a range, which may have billions of steps, we pick the one nearest the usual.
fn intervals(device: &Device, fourcc: FourCC, width: u32, height: u32) -> Vec<Fraction> {
    let offers = device.enum_frameintervals(fourcc, width, height).unwrap_or_default();
    let picked = offers.iter().map(|offer| match &offer.interval {
        FrameIntervalEnum::Discrete(interval) => *interval,
        FrameIntervalEnum::Stepwise(range) if seconds(range.min) > seconds(USUAL_INTERVAL) => range.min,
        FrameIntervalEnum::Stepwise(range) if seconds(range.max) < seconds(USUAL_INTERVAL) => range.max,
        FrameIntervalEnum::Stepwise(_) => USUAL_INTERVAL,
    });
    let current = || device.params().map_or(USUAL_INTERVAL, |params| params.interval);
    picked.chain(offers.is_empty().then(current)).collect()
}
