//! Looks at live frames: where the faces were a moment ago first, and everywhere only when it must.

use image::RgbImage;

use super::Look;
use super::detection::{Care, Detection};
use super::homography::Homography;
use super::pyramid::Pyramid;

/// Even while following, it searches the whole of every so many frames, so that a cube on the shelf cannot
/// keep it from the one in the hand. Guessed.
const FRAMES_BETWEEN_SWEEPS: u32 = 15;

#[derive(Debug, Default)]
pub struct FaceTracker {
    last: Vec<Homography>,
    frames_since_sweep: u32,
}

impl FaceTracker {
    pub fn look(&mut self, frame: &RgbImage) -> Look {
        let pyramid = Pyramid::new(frame);
        let mut detection = Detection::new(&pyramid, Care::Quick);
        self.last.iter().for_each(|&grid| detection.follow(grid));
        self.frames_since_sweep += 1;
        if detection.faces().next().is_none() || self.frames_since_sweep >= FRAMES_BETWEEN_SWEEPS {
            detection.sweep();
            self.frames_since_sweep = 0;
        }
        detection.add_neighbours();
        self.last = detection.faces().chain(detection.best_guess()).map(|face| face.grid).collect();
        detection.report(detection.faces())
    }
}
