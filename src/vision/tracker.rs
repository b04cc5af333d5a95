//! Looks at live frames: where the faces were a moment ago first, and everywhere only when it must.

use std::borrow::Cow;

use image::RgbImage;

use super::grid::Grid;
use super::pyramid::Pyramid;
use super::search::{Care, Search};
use super::{Look, VisionError};

/// Even while following, it searches the whole of every so many frames, so that a cube on the shelf
/// cannot keep it from the one in the hand.
const FRAMES_BETWEEN_SWEEPS: u32 = 15;

#[derive(Debug, Default)]
pub struct Tracker {
    last: Vec<Grid>,
    frames_since_sweep: u32,
}

impl Tracker {
    pub fn look(&mut self, frame: &RgbImage) -> Result<Look, VisionError> {
        let pyramid = Pyramid::new(Cow::Borrowed(frame))?;
        let mut search = Search::new(&pyramid, Care::Quick);
        self.last.iter().for_each(|&grid| search.follow(grid));
        self.frames_since_sweep += 1;
        if search.faces().next().is_none() || self.frames_since_sweep >= FRAMES_BETWEEN_SWEEPS {
            search.sweep();
            self.frames_since_sweep = 0;
        }
        search.add_neighbours();
        self.last = search.faces().chain(search.best_guess()).map(|face| face.grid).collect();
        Ok(search.report(search.faces()))
    }
}
