//! Telling a cube from a patch of the room that looks like one.
//!
//! A tracker learns its colours from what it holds, so it can come to hold a bookshelf. But hands move and
//! shelves don't, and a cube that stands still is one that the scan's detector can see.

use std::time::Duration;

use image::RgbImage;

use super::pose::Pose;
use crate::vision::detect::FaceTracker;

/// A frame is watched in so many cells across and down, each by a grid of so many pixels squared.
const CELLS: [u32; 2] = [64, 48];
const PROBES: u32 = 4;

/// A cell has changed once its mean level is this far from what it was, of 255. Guessed: beyond noise.
const CHANGE: u32 = 7;

/// A place is still if less than this share of its cells has changed within this time. Guessed.
const RESTLESS: f32 = 0.04;
const STILL_AFTER: Duration = Duration::from_millis(200);

/// The detector's word holds for this long.
const BETWEEN_LOOKS: Duration = Duration::from_millis(300);

#[derive(Clone, Default)]
pub struct Scenery {
    /// For each cell, the sum of its levels when it last changed, and when that was.
    cells: Vec<(u32, Duration)>,
    now: Duration,
    /// When the detector last looked, and whether it saw a face.
    look: Option<(Duration, bool)>,
}

impl Scenery {
    pub fn see(&mut self, now: Duration, frame: &RgbImage) {
        self.now = now;
        self.cells.resize((CELLS[0] * CELLS[1]) as usize, (0, now));
        for (cell, (level, changed_at)) in (0..).zip(&mut self.cells) {
            let probe = |probe: u32| {
                let x = (cell % CELLS[0] * PROBES + probe % PROBES) * frame.width() / (CELLS[0] * PROBES);
                let y = (cell / CELLS[0] * PROBES + probe / PROBES) * frame.height() / (CELLS[1] * PROBES);
                frame.get_pixel_checked(x, y).map_or(0, |pixel| pixel.0.map(u32::from).iter().sum())
            };
            let sum: u32 = (0..PROBES * PROBES).map(probe).sum();
            if sum.abs_diff(*level) > 3 * PROBES * PROBES * CHANGE {
                (*level, *changed_at) = (sum, now);
            }
        }
    }

    /// Whether what lies at this pose in the last frame is part of the room.
    pub fn holds(&mut self, pose: &Pose, frame: &RgbImage) -> bool {
        let cell_of = |axis: usize, offset: f32| {
            let share =
                (pose.centre[axis] + offset * pose.size) / [frame.width(), frame.height()][axis] as f32;
            ((share * CELLS[axis] as f32) as u32).min(CELLS[axis] - 1)
        };
        let [columns, rows] = [0, 1].map(|axis| cell_of(axis, -1.5)..=cell_of(axis, 1.5));
        let cells =
            rows.flat_map(|row| columns.clone().map(move |column| (row * CELLS[0] + column) as usize));
        let changed = cells.clone().filter(|&cell| self.now < self.cells[cell].1 + STILL_AFTER).count();
        (changed as f32) < RESTLESS * cells.count() as f32 && !self.shows_a_face(frame)
    }

    fn shows_a_face(&mut self, frame: &RgbImage) -> bool {
        self.look.take_if(|&mut (at, _)| self.now >= at + BETWEEN_LOOKS);
        self.look.get_or_insert_with(|| (self.now, !FaceTracker::default().look(frame).faces.is_empty())).1
    }
}
