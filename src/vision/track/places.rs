//! Where a cube may be in a frame. No verifier vets these guesses, as it would drop a face that is half under
//! fingers.
//!
//! The tracker's constants and its judge are fitted to the guesses of this finder, which is not the detector's.
//! `models/tracking` says why.

use std::sync::OnceLock;

use image::RgbImage;

use crate::vision::detect::finder::{Finder, Proposal};
use crate::vision::detect::homography::{CORNERS, Homography, Point};
use crate::vision::detect::pyramid::Pyramid;
use crate::vision::detect::{FaceTracker, Sighting, Tensor, usual_widths};

static FINDER: OnceLock<Finder> = OnceLock::new();

/// In WebAssembly the weights are not built in, so that a scan need not wait for them. Until they have been
/// given, no cube is found.
pub fn load_finder(weights: &[u8]) {
    FINDER.get_or_init(|| Finder::new(weights, even_out));
}

/// A patch's contrast is this much of its deviation and of its range, and a floor. The range keeps a small
/// cube on a plain table from being blown up without limit. Fixed by the finder's training.
const CONTRAST_PER_DEVIATION: f32 = 0.5;
const CONTRAST_PER_RANGE: f32 = 0.125;
const LEAST_CONTRAST: f32 = 0.15;

/// The most promising first.
pub fn rough_faces(frame: &RgbImage) -> Vec<Place> {
    let pyramid = Pyramid::new(frame);
    #[cfg(not(target_family = "wasm"))]
    load_finder(include_bytes!("../../../models/tracking/finder.net"));
    let faces =
        FINDER.get().into_iter().flat_map(|finder| finder.proposals(&pyramid, usual_widths(&pyramid)));
    faces.map(|face| Place { face, middle: None }).collect()
}

/// A face to look around.
pub struct Place {
    pub face: Proposal,
    /// The middle of the cube, if its other faces have been seen too.
    pub middle: Option<Point>,
}

/// The detector's faces, if it sees several. Only they are exact enough for a cube whose corner points at the camera.
pub fn corner_faces(frame: &RgbImage) -> Vec<Place> {
    let faces = FaceTracker::default().look(frame).faces;
    let corners = || faces.iter().flat_map(|face| face.corners);
    let middle =
        Some([0, 1].map(|k| corners().map(|corner| corner[k]).sum::<f32>() / corners().count() as f32));
    let place = |face: &Sighting| {
        Some(Place {
            face: Proposal { grid: Homography::fit(&CORNERS, &face.corners)?, promise: face.confidence },
            middle,
        })
    };
    faces.iter().filter(|_| faces.len() > 1).filter_map(place).collect()
}

/// Takes out the brightness and contrast of the patch as a whole.
fn even_out(patch: &mut Tensor) {
    let pixels = patch.values.as_chunks_mut::<4>().0;
    let (mut count, mut sum, mut squares, mut least, mut most) = (0.0_f32, 0.0, 0.0, f32::MAX, 0.0_f32);
    for &[red, green, blue, _] in pixels.iter().filter(|[.., inside]| *inside > 0.0) {
        count += 3.0;
        sum += red + green + blue;
        squares += red * red + green * green + blue * blue;
        (least, most) = (least.min(green), most.max(green));
    }
    let mean = sum / count.max(1.0);
    let deviation = (squares / count.max(1.0) - mean * mean).max(0.0).sqrt();
    let gain = 1.0
        / (CONTRAST_PER_DEVIATION * deviation
            + CONTRAST_PER_RANGE * (most - least).max(0.0)
            + LEAST_CONTRAST);
    for [red, green, blue, inside] in pixels {
        [*red, *green, *blue] = [*red, *green, *blue].map(|part| (part - mean) * gain * *inside);
    }
}
