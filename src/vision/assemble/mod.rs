//! From sightings to the most likely cube and its margin, or to the reason why there is none.
//!
//! Sightings of one face are gathered (`group`), and six faces are studied together (`study`): their
//! order, rotations and pieces are chosen at least cost (`propose`), and every alternative labelling
//! is refitted and laid out as a cube (`layout`). Twist, flip and parity are tested only afterwards
//! (`verdict`), so a twisted cube is never read as the nearest solvable one.

mod arrange;
mod assign;
mod balance;
mod calibrate;
mod colouring;
pub mod fit;
mod group;
mod layout;
mod partial;
mod propose;
mod question;
mod reading;
mod selection;
mod study;
mod verdict;

use std::sync::Arc;

pub use calibrate::calibrate;
pub use question::{Question, question};
pub use reading::{Doubt, FoundCube, Reading, SeenFace, Verdict};

use crate::cube::{Colour, Face};
use crate::vision::colour::{Prior, Profile};
use crate::vision::detect::Look;
use group::Gathering;
use selection::Selection;
use study::Study;
use verdict::Assessment;

/// What the user has told us.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Whether the pictures are mirror images. `None` leaves it to the cube's colours.
    pub mirror: Option<bool>,
    /// The faces come in this order, each upright as in the net. A claim that doesn't fit is ignored.
    pub order: Option<[Face; 6]>,
    pub profile: Profile,
    /// Of two for one sticker, the later wins.
    pub pinned: Vec<Pin>,
}

/// A sticker whose colour the person has given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    pub look: usize,
    /// Of that look.
    pub face: usize,
    pub sticker: usize,
    pub colour: Colour,
}

/// Reads one cube from any number of pictures, in any order, with repeats and under any light.
pub fn assemble(looks: &[Look], options: &Options) -> Reading {
    assemble_with(looks, options, &Prior::candidates(&options.profile))
}

fn assemble_with(looks: &[Look], options: &Options, priors: &[Arc<Prior>]) -> Reading {
    let gathering = Gathering::new(looks, options, priors);
    let read = |selection: Selection| Assessment::new(Study::new(selection, looks, options, priors), options);
    let mut closest: Option<Assessment> = None;
    for choice in gathering.choices() {
        let mut assessment = read(Selection::new(&gathering, choice.groups));
        if choice.is_split && assessment.forces_faces_apart(priors) {
            continue;
        }
        if let Some(groups) = assessment.regrouped(&gathering) {
            let again = read(Selection::new(&gathering, groups));
            if again.is_sound() || !assessment.is_sound() {
                assessment = again;
            }
        }
        if assessment.is_sound() {
            return assessment.reading(&gathering);
        }
        // Failing after a split only shows that the faces were the same after all.
        if !choice.is_split && closest.as_ref().is_none_or(|closest| assessment.strain < closest.strain) {
            closest = Some(assessment);
        }
    }
    match closest {
        Some(assessment) if assessment.strain.is_finite() => assessment.reading(&gathering),
        closest => partial::read(&gathering, closest.map(Assessment::into_groups), options, priors),
    }
}
