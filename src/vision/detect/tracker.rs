//! Looks at live frames: where the faces were a moment ago first, and everywhere only when it must.

use image::RgbImage;

use super::Look;
use super::detection::{Care, Detection};
use super::homography::Homography;
use super::pyramid::Pyramid;

/// Even while following, it searches the whole of every so many frames, so that a cube on the shelf cannot
/// keep it from the one in the hand. Guessed.
const FRAMES_BETWEEN_SWEEPS: u32 = 15;

/// The share of a face's certainty that carries over to the next frame. In a dark and noisy film that
/// bridges the frames which alone would leave it in doubt. Guessed.
const CARRIED_OVER: f32 = 0.6;

#[derive(Debug, Default)]
pub struct FaceTracker {
    /// Each with how certain it was.
    last: Vec<(Homography, f32)>,
    frames_since_sweep: u32,
}

impl FaceTracker {
    pub fn look(&mut self, frame: &RgbImage) -> Look {
        let pyramid = Pyramid::new(frame);
        let mut detection = Detection::new(&pyramid, Care::Quick);
        self.last.iter().for_each(|&(grid, certainty)| detection.follow_on(grid, CARRIED_OVER * certainty));
        self.frames_since_sweep += 1;
        if detection.faces().next().is_none() || self.frames_since_sweep >= FRAMES_BETWEEN_SWEEPS {
            detection.sweep();
            self.frames_since_sweep = 0;
        }
        detection.add_neighbours();
        self.last = detection
            .faces()
            .chain(detection.best_guess())
            .map(|face| (face.grid, face.certainty()))
            .collect();
        detection.report(detection.faces())
    }
}
