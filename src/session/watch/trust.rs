//! Whether the cube that the coach believes in is the real one.
//!
//! One odd sticker may be a finger, so it spoils no view. But a cube that differs from the real one by
//! a few edges also shows just one odd sticker, time after time, and would end up called solved.

use crate::cube::{Face, Grip, Painted};
use crate::session::view::View;

/// What is left of a flawed rest's weight after each later rest.
const FADING: f32 = 0.85;
/// Three flawed rests among the last five or so.
const TOO_MANY_FLAWS: f32 = 2.1;
/// A ring of four faces shows a sticker of every piece.
const FACES_AFTER_A_FLAW: u32 = 4;

#[derive(Clone, Debug, Default)]
pub struct Trust {
    /// The cube and grip of the present rest, and whether every view of it has had a flaw.
    rest: Option<(Painted, Grip, bool)>,
    recent_flaws: f32,
    /// Whether anything has ever gone unexplained.
    is_shaken: bool,
    /// A bit for each face of the home grip that has been seen flawless since the last turn.
    faces_seen: u8,
}

/// A bit for each face of the home grip that is in view.
pub fn faces_shown(view: &View, aspect: usize) -> u8 {
    view.faces(aspect).fold(0, |faces, (_, grip)| faces | 1 << grip.face_at(Face::F) as u8)
}

pub fn has_neighbours(faces: u8) -> bool {
    let mut axes = Face::ALL.into_iter().filter(|&face| faces >> face as u8 & 1 == 1).map(Face::axis);
    axes.next().is_some_and(|first| axes.any(|axis| axis != first))
}

impl Trust {
    pub fn shake(&mut self) {
        self.is_shaken = true;
    }

    /// Takes note of a view, as one of `cube` in this grip and aspect.
    pub fn see(&mut self, view: &View, cube: Painted, grip: Grip, aspect: usize) {
        let is_flawed = !view.is_flawless(&cube, aspect);
        let mut stays_flawed = is_flawed;
        match self.rest {
            Some((same, held, was_flawed)) if (same, held) == (cube, grip) => stays_flawed &= was_flawed,
            Some((before, _, was_flawed)) => {
                self.recent_flaws = FADING * (self.recent_flaws + f32::from(was_flawed));
                self.is_shaken |= was_flawed;
                if before != cube {
                    self.faces_seen = 0;
                }
            }
            None => {}
        }
        self.rest = Some((cube, grip, stays_flawed));
        if !is_flawed {
            self.faces_seen |= faces_shown(view, aspect);
        }
    }

    pub fn is_broken(&self) -> bool {
        self.rest.is_some_and(|(_, _, is_flawed)| is_flawed && self.recent_flaws + 1.0 >= TOO_MANY_FLAWS)
    }

    /// One face can't show that a cube is as believed. Two neighbours do, if every view before them did.
    pub fn has_seen_enough(&self) -> bool {
        has_neighbours(self.faces_seen)
            && (!self.is_shaken || self.faces_seen.count_ones() >= FACES_AFTER_A_FLAW)
    }

    pub fn faces_seen(&self) -> u32 {
        self.faces_seen.count_ones()
    }
}
