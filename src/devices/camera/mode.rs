//! A camera's ways of sending pictures, and which of them suit a scan.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Encoding {
    Mjpeg,
    Yuyv,
    Nv12,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub encoding: Encoding,
    pub width: u32,
    pub height: u32,
    /// Frames a second.
    pub rate: u32,
}

impl Mode {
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
pub fn shortlist(mut modes: Vec<Mode>) -> Vec<Mode> {
    modes.retain(|mode| mode.width > 0 && mode.height > 0);
    modes.sort_by(|a, b| a.distance().total_cmp(&b.distance()).then(a.encoding.cmp(&b.encoding)));
    let mut list: Vec<Mode> = Vec::new();
    for &mode in &modes {
        if list.iter().all(|listed| listed.encoding != mode.encoding) {
            list.push(mode);
        }
    }
    let small = modes.into_iter().find(|mode| mode.width <= 640);
    list.extend(small.filter(|small| !list.contains(small)));
    list
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let encoding = match self.encoding {
            Encoding::Mjpeg => "MJPEG",
            Encoding::Yuyv => "YUYV",
            Encoding::Nv12 => "NV12",
        };
        write!(f, "{}x{} {encoding} at {} frames a second", self.width, self.height, self.rate)
    }
}

#[cfg(test)]
mod tests {
    use super::Encoding::{Mjpeg, Yuyv};
    use super::*;

    fn modes(list: &[(Encoding, u32, u32, u32)]) -> Vec<Mode> {
        list.iter().map(|&(encoding, width, height, rate)| Mode { encoding, width, height, rate }).collect()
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
