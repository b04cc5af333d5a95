//! A camera's ways of sending pictures, and which of them suit a scan.

use crate::words::{Message, ToMessage, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PixelFormat {
    Mjpeg,
    Yuyv,
    Nv12,
    /// What phones send as webcams.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "nokhwa doesn't know it"))]
    Yu12,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CameraMode {
    pub pixel_format: PixelFormat,
    pub width: u32,
    pub height: u32,
    /// Frames a second, rounded.
    pub rate: u32,
}

impl CameraMode {
    /// How far this is from 1280x720 at 30 frames a second, in doublings. A slow camera blurs a cube
    /// in the hand and misses turns, which is worse than a small picture.
    fn distance(&self) -> f32 {
        let size = (self.width as f32 * self.height as f32 / (1280.0 * 720.0)).log2();
        let rate = (self.rate.max(1) as f32 / 30.0).log2();
        size.max(-0.7 * size) + rate.max(-2.0 * rate)
    }
}

/// The modes worth trying, best first: the best of each encoding, then the best small one, which
/// gets through a crowded USB hub.
pub fn shortlist(mut modes: Vec<CameraMode>) -> Vec<CameraMode> {
    modes.retain(|mode| mode.width > 0 && mode.height > 0);
    modes.sort_by(|a, b| a.distance().total_cmp(&b.distance()).then(a.pixel_format.cmp(&b.pixel_format)));
    let mut list: Vec<CameraMode> = Vec::new();
    for &mode in &modes {
        if list.iter().all(|listed| listed.pixel_format != mode.pixel_format) {
            list.push(mode);
        }
    }
    let small = modes.into_iter().find(|mode| mode.width <= 640);
    list.extend(small.filter(|small| !list.contains(small)));
    list
}

impl ToMessage for CameraMode {
    fn to_message(&self) -> Message {
        let pixel_format = match self.pixel_format {
            PixelFormat::Mjpeg => "MJPEG",
            PixelFormat::Yuyv => "YUYV",
            PixelFormat::Nv12 => "NV12",
            PixelFormat::Yu12 => "YU12",
        };
        message!("camera-mode", width = self.width, height = self.height, pixel_format, rate = self.rate)
    }
}

#[cfg(test)]
mod tests {
    use super::PixelFormat::{Mjpeg, Yuyv};
    use super::*;

    fn modes(list: &[(PixelFormat, u32, u32, u32)]) -> Vec<CameraMode> {
        list.iter()
            .map(|&(pixel_format, width, height, rate)| CameraMode { pixel_format, width, height, rate })
            .collect()
    }

    #[test]
    fn a_usual_webcam_is_asked_for_720p_and_then_for_less() {
        let offered = modes(&[
            (Yuyv, 160, 120, 30),
            (Yuyv, 1280, 720, 10),
            (Yuyv, 640, 480, 30),
            (Mjpeg, 3840, 2160, 30),
            (Mjpeg, 1280, 720, 60),
            (Mjpeg, 1280, 720, 30),
            (Mjpeg, 640, 480, 30),
        ]);
        assert_eq!(
            shortlist(offered),
            modes(&[(Mjpeg, 1280, 720, 30), (Yuyv, 640, 480, 30), (Mjpeg, 640, 480, 30)])
        );
    }

    #[test]
    fn size_decides_where_every_rate_is_given_as_one() {
        let offered = modes(&[(Yuyv, 320, 180, 1), (Yuyv, 1920, 1080, 1), (Yuyv, 1280, 720, 1)]);
        assert_eq!(shortlist(offered)[0].width, 1280);
    }
}
