//! Whether the cube that the coach believes in is the real one.
//!
//! One odd sticker may be a finger. But a cube that differs from the real one by a few edges also shows
//! just one odd sticker, time after time, and would end up called solved.

use crate::cube::{Face, Painted};
use crate::session::view::View;
use crate::vision::track::Sight;

/// What is left of a flawed face's weight after each later turn.
const FADING: f32 = 0.85;
/// Three flawed faces within the last five turns or so. Tuned on the recordings.
const TOO_MANY_FLAWS: f32 = 2.5;
/// A ring of four faces shows a sticker of every piece.
pub const FACES_AFTER_A_FLAW: u32 = 4;
/// A face counts as seen with this many plain stickers, in so many frames. Tuned on the recordings.
const STICKERS_OF_A_FACE: f32 = 3.0;
const FRAMES_OF_A_FACE: usize = 5;
/// It must also look this large, or it may be a wrong row of its neighbour. Guessed.
const FULL_FACE: f32 = 0.6;
/// A face is flawed if a sticker contradicts the cube in this share of those frames. Tuned on the recordings.
const FLAWED_SHARE: f32 = 0.75;

/// The frames in which one face has been seen since the last turn.
#[derive(Clone, Copy, Debug, Default)]
struct Viewing {
    frames: usize,
    flawed: usize,
    in_full: usize,
}

impl Viewing {
    /// `None` until it has been seen for long enough.
    fn is_flawed(&self) -> Option<bool> {
        let is_flawed = self.flawed as f32 >= FLAWED_SHARE * self.frames as f32;
        (if is_flawed { self.frames } else { self.in_full } >= FRAMES_OF_A_FACE).then_some(is_flawed)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Trust {
    cube: Option<Painted>,
    /// For each face of the home grip.
    viewings: [Viewing; 6],
    /// A bit for each that the detector has seen as believed.
    faces_detected: u8,
    recent_flaws: f32,
    /// Whether anything has ever gone unexplained.
    is_shaken: bool,
}

/// `faces` has a bit for each.
pub fn has_neighbours(faces: u8) -> bool {
    let mut axes = Face::ALL.into_iter().filter(|&face| faces >> face as u8 & 1 == 1).map(Face::axis);
    axes.next().is_some_and(|first| axes.any(|axis| axis != first))
}

impl Trust {
    pub fn shake(&mut self) {
        self.is_shaken = true;
    }

    /// Takes note of what the detector has made of a frame in which the cube is taken for `cube`.
    pub fn take_second_opinion(&mut self, view: &View, cube: &Painted) {
        if self.cube == Some(*cube)
            && let Some((aspect, _)) = view.best_aspect(cube, view.tolerance())
        {
            self.faces_detected |= view.faces_shown(aspect);
        }
    }

    /// Whether the detector too has seen two neighbouring faces as believed, since the last turn.
    pub fn is_seconded(&self) -> bool {
        has_neighbours(self.faces_detected)
    }

    /// Takes note of a frame in which the cube, taken for `cube`, lies in line.
    pub fn see(&mut self, sight: &Sight, cube: Painted) {
        if self.cube.replace(cube) != Some(cube) {
            self.is_shaken |= self.flaws() > 0;
            self.recent_flaws = FADING * (self.recent_flaws + self.flaws() as f32);
            (self.viewings, self.faces_detected) = Default::default();
        }
        for (face, viewing) in Face::ALL.into_iter().zip(&mut self.viewings) {
            let agreement = sight.agreement(face);
            if agreement.plain >= STICKERS_OF_A_FACE {
                viewing.frames += 1;
                viewing.in_full += usize::from(sight.exposure(face) >= FULL_FACE);
                viewing.flawed += usize::from(agreement.contradicting > 0.0);
            }
        }
    }

    /// A bit for each face that has been seen so since the last turn.
    fn faces(&self, is_flawed: bool) -> u8 {
        let seen =
            self.viewings.iter().enumerate().filter(|(_, viewing)| viewing.is_flawed() == Some(is_flawed));
        seen.map(|(face, _)| 1 << face).sum()
    }

    pub fn flaws(&self) -> u32 {
        self.faces(true).count_ones()
    }

    pub fn is_broken(&self) -> bool {
        self.flaws() > 0 && self.recent_flaws + self.flaws() as f32 >= TOO_MANY_FLAWS
    }

    /// One face can't show that a cube is as believed. Two neighbours do, if every view before them did.
    pub fn has_seen_enough(&self) -> bool {
        let is_wary = self.is_shaken || self.flaws() > 0;
        has_neighbours(self.faces(false))
            && (!is_wary || self.faces_seen().count_ones() >= FACES_AFTER_A_FLAW + self.flaws())
    }

    /// A bit for each face that has been seen as believed since the last turn.
    pub fn faces_seen(&self) -> u8 {
        self.faces(false)
    }
}
