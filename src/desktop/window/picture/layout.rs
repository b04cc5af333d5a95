//! Where the panels lie in a window of any size.
//!
//! Lengths here and in the panels are in units that are pixels at the size [`WIDE`].

use crate::session::scene::Body;

/// The least width and height, in units, with the two large panels side by side or one above the other.
pub const WIDE: [f32; 2] = [1280.0, 720.0];
const SQUAT: [f32; 2] = [1000.0, 750.0];
const TALL: [f32; 2] = [820.0, 1080.0];

const MARGIN: f32 = 28.0;
const GAP: f32 = 14.0;
const HEADER: f32 = 128.0;
const PROGRESS: f32 = 96.0;
const KEYS: f32 = 84.0;
/// A cure takes several sentences.
const HEADER_OF_A_CURE: f32 = 180.0;
/// The share of the side that shows how to turn the cube.
const WAY: f32 = 0.36;
/// The timer has its camera in that place.
const CAMERA_OF_A_TIMER: f32 = 0.42;
/// A longer menu has its notes beside the titles, and needs the cube's room for them.
const CHOICES_OF_A_SHORT_MENU: usize = 8;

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
    /// The camera in a scan, and otherwise the cube or the menu.
    pub main: Area,
    pub side: Area,
    /// These two are empty where a scene has no use for them.
    pub way: Area,
    pub progress: Area,
    pub keys: Area,
}

impl Panels {
    /// `camera` is the width of the camera's picture over its height.
    pub fn new(size: [u32; 2], body: &Body, camera: Option<f32>) -> Panels {
        let size = size.map(|pixels| pixels as f32);
        let [wide, squat, tall] =
            [WIDE, SQUAT, TALL].map(|least| (size[0] / least[0]).min(size[1] / least[1]));
        let wide = wide.max(squat);
        let scale = wide.max(tall);
        let [width, height] = size.map(|pixels| pixels / scale);
        let area = |across: [f32; 2], down: [f32; 2]| {
            let [[left, right], [top, bottom]] =
                [across, down].map(|ends| ends.map(|units| (units * scale).round() as usize));
            Area { left, top, width: right.saturating_sub(left), height: bottom.saturating_sub(top) }
        };
        let across = [MARGIN, width - MARGIN];
        let header = if let Body::Cure(_) = body { HEADER_OF_A_CURE } else { HEADER };
        let (top, floor) = (header + if width < WIDE[0] - 1.0 { 36.0 } else { 0.0 }, height - KEYS);
        let bottom =
            if let Body::Turn(_) | Body::Stopwatch(_) = body { floor - PROGRESS - GAP } else { floor };
        let is_crowded = matches!(body, Body::Menu(menu) if menu.choices.len() > CHOICES_OF_A_SHORT_MENU);
        let (main, [side_across, [side_top, _]]) = if is_crowded {
            (area(across, [top, bottom]), [[across[1]; 2], [bottom; 2]])
        } else if tall > wide {
            let split = top + (bottom - top) * if let Body::Menu(_) = body { 0.72 } else { 0.54 };
            (area(across, [top, split]), [across, [split + GAP, bottom]])
        } else {
            let room = width - 2.0 * MARGIN - GAP;
            let picture = camera.unwrap_or(16.0 / 9.0) * (bottom - top);
            let main = match (body, camera) {
                (Body::Scan(_), _) => picture.clamp(0.5 * room, 0.6 * room),
                (Body::Turn(_), Some(_)) => room - picture.clamp(0.4 * room, 0.48 * room),
                (Body::Sheet(_), _) => 0.7 * room,
                _ => 0.62 * room,
            };
            (area([MARGIN, MARGIN + main], [top, bottom]), [[MARGIN + main + GAP, across[1]], [top, bottom]])
        };
        let way = match body {
            Body::Scan(net) => net.way.as_ref().map(|_| WAY),
            Body::Stopwatch(watch) => watch.is_watched.then_some(CAMERA_OF_A_TIMER),
            _ => None,
        };
        let [side, way] = match way {
            Some(_) if tall > wide => [[MARGIN, (width - GAP) / 2.0], [(width + GAP) / 2.0, across[1]]]
                .map(|across| area(across, [side_top, bottom])),
            Some(share) => {
                let split = bottom - share * (bottom - side_top);
                [[side_top, split - GAP], [split, bottom]].map(|down| area(side_across, down))
            }
            None => [area(side_across, [side_top, bottom]), Area::default()],
        };
        Panels {
            scale,
            header: area(across, [0.0, top]),
            main,
            side,
            way,
            progress: area(across, [bottom + GAP, floor]),
            keys: area(across, [floor, height]),
        }
    }
}
