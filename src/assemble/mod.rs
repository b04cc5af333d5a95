//! From sightings to the most likely cube and its margin, or to the reason why there is none.
//!
//! Sightings of one face are gathered (`group`), and six faces are studied together (`study`): their
//! order, rotations and pieces are chosen at least cost (`propose`), and every rival naming is
//! refitted and laid out as a cube (`layout`). Twist, flip and parity are tested only afterwards
//! (`judge`), so a twisted cube is never read as the nearest solvable one.

mod arrange;
mod assign;
mod balance;
mod calibrate;
pub mod debug;
pub mod fit;
mod group;
mod judge;
mod layout;
mod partial;
mod propose;
mod question;
mod reading;
mod selection;
mod setup;
#[cfg(feature = "internals")]
pub mod simulate;
mod study;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use calibrate::calibrate;
pub use question::{Answer, Question, question};
pub use reading::{Doubt, Found, Reading, SeenFace, Verdict};

use crate::colour::{Prior, Profile};
use crate::cube::{Colour, Face};
use crate::vision::Look;
use group::Gathering;
use judge::Judged;
use selection::Selection;
use study::Study;

/// What the user has told us.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Whether the pictures are mirror images. `None` leaves it to the cube's colours.
    pub mirror: Option<bool>,
    /// The faces come in this order, each upright as in the net. A claim that doesn't fit is ignored.
    pub order: Option<[Face; 6]>,
    pub profile: Profile,
    /// Corrections, each as look, face of that look, sticker and colour. A later one wins.
    pub pinned: Vec<(usize, usize, usize, Colour)>,
}

/// Reads one cube from any number of pictures, in any order, with repeats and under any light.
pub fn assemble(looks: &[Look], options: &Options) -> Reading {
    assemble_with(looks, options, &Prior::candidates(&options.profile))
}

fn assemble_with(looks: &[Look], options: &Options, priors: &[Arc<Prior>]) -> Reading {
    let gathering = Gathering::new(looks, options, priors);
    let read = |selection: Selection| Judged::new(Study::new(selection, looks, options, priors), options);
    let mut closest: Option<Judged> = None;
    for choice in gathering.choices() {
        let mut judged = read(Selection::new(&gathering, choice.groups));
        if choice.is_split && judged.forces_faces_apart(priors) {
            continue;
        }
        if let Some(groups) = judged.regrouped(&gathering) {
            let again = read(Selection::new(&gathering, groups));
            if again.is_sound() || !judged.is_sound() {
                judged = again;
            }
        }
        if judged.is_sound() {
            return judged.reading(&gathering);
        }
        // Failing after a split only shows that the faces were the same after all.
        if !choice.is_split && closest.as_ref().is_none_or(|closest| judged.strain < closest.strain) {
            closest = Some(judged);
        }
    }
    match closest {
        Some(judged) if judged.strain.is_finite() => judged.reading(&gathering),
        closest => partial::read(&gathering, closest.map(Judged::into_groups), options, priors),
    }
}
