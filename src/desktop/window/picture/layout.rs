//! Where the panels lie in a window of any size.
//!
//! Lengths here and in the panels are in units that are pixels at the size [`WIDE`].

use crate::session::scene::Body;

/// The least width and height, in units, with the two large panels side by side or one above the other.
pub const WIDE: [f32; 2] = [1280.0, 720.0];
const TALL: [f32; 2] = [820.0, 1080.0];

const MARGIN: f32 = 28.0;
const GAP: f32 = 14.0;
const HEADER: f32 = 128.0;
const PROGRESS: f32 = 96.0;
const KEYS: f32 = 60.0;

/// In pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

pub struct Panels {
    /// Pixels to a unit.
    pub scale: f32,
    pub header: Area,
    /// The camera in a scan, and otherwise the cube.
    pub main: Area,
    pub side: Area,
    /// Empty in a scan.
    pub progress: Area,
    pub keys: Area,
}

impl Panels {
    /// `camera` is the width of the camera's picture over its height.
    pub fn new(size: [u32; 2], body: &Body, camera: Option<f32>) -> Panels {
        let size = size.map(|pixels| pixels as f32);
        let [wide, tall] = [WIDE, TALL].map(|least| (size[0] / least[0]).min(size[1] / least[1]));
        let scale = wide.max(tall);
        let [width, height] = size.map(|pixels| pixels / scale);
        let area = |across: [f32; 2], down: [f32; 2]| {
            let [[left, right], [top, bottom]] =
                [across, down].map(|ends| ends.map(|units| (units * scale).round() as usize));
            Area { left, top, width: right.saturating_sub(left), height: bottom.saturating_sub(top) }
        };
        let across = [MARGIN, width - MARGIN];
        let is_scan = matches!(body, Body::Scan(_));
        let (top, floor) = (HEADER + if tall > wide { 36.0 } else { 0.0 }, height - KEYS);
        let bottom = if is_scan { floor } else { floor - PROGRESS - GAP };
        let [main, side] = if tall > wide {
            let split = top + (bottom - top) * 0.54;
            [area(across, [top, split]), area(across, [split + GAP, bottom])]
        } else {
            let room = width - 2.0 * MARGIN - GAP;
            let picture = camera.unwrap_or(16.0 / 9.0) * (bottom - top);
            let main = match camera {
                _ if is_scan => picture.clamp(0.5 * room, 0.65 * room),
                Some(_) => room - picture.clamp(0.4 * room, 0.52 * room),
                None => 0.6 * room,
            };
            [[MARGIN, MARGIN + main], [MARGIN + main + GAP, across[1]]]
                .map(|across| area(across, [top, bottom]))
        };
        Panels {
            scale,
            header: area(across, [0.0, top]),
            main,
            side,
            progress: area(across, [bottom + GAP, floor]),
            keys: area(across, [floor, height]),
        }
    }
}
