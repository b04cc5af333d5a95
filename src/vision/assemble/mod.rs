//! From sightings to the most likely cube and its margin, or to the reason why there is none.
//!
//! Sightings of one face are gathered (`group`), and six faces are studied together (`study`): their
//! order, rotations and pieces are chosen at least cost (`propose`), and every alternative labelling
//! is refitted and laid out as a cube (`layout`). Twist, flip and parity are tested only afterwards
//! (`verdict`), so a twisted cube is never read as the nearest solvable one. The cube stands only if it
//! explains every sighting (`misfit`), and no unknown colour has decided it (`unusual`).

mod arrange;
mod assign;
mod balance;
mod calibrate;
mod colouring;
pub mod fit;
mod group;
mod layout;
mod misfit;
mod order;
mod partial;
mod propose;
mod question;
mod reading;
mod selection;
pub mod shown;
mod sightings;
mod study;
mod turned;
mod unusual;
mod verdict;

pub use calibrate::{Calibration, calibrate, learnt};
pub use misfit::Overruled;
pub use question::{Question, question};
pub use reading::{Doubt, FoundCube, Misfit, Reading, SeenFace, Verdict};

use crate::cube::{Colour, Face};
use crate::vision::colour::{Prior, Profile};
use crate::vision::detect::{Look, SightingId};
use sightings::Sightings;

/// What the user has told us.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Whether the pictures are mirror images. `None` leaves it to the cube's colours.
    pub mirror: Option<bool>,
    /// Whether they all come from one camera, so that either all are mirror images or none.
    pub is_one_camera: bool,
    /// The faces come in this order, each upright as in the net, and a claim that doesn't fit is ignored. Or they
    /// come as two corners, each led by the face that lies between the others from left to right.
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
    read(looks, options).or_second_opinion(|| {
        let cleared: Vec<_> = looks.iter().map(Look::without_sheens).collect();
        (cleared != looks && SightingId::all(looks).count() >= 6).then(|| read(&cleared, options))
    })
}

fn read(looks: &[Look], options: &Options) -> Reading {
    let (sightings, priors) = (Sightings::whole(looks), Prior::candidates(&options.profile));
    let mut reading = unusual::settle(sightings.read(options, &priors), &sightings, options);
    if let (Some(rest), Some(first)) = (sightings.rest(&reading), reading.guess.clone())
        && let Some(second) = rest.read(options, &priors).cubes().first()
    {
        reading.verdict = Verdict::TwoCubes(vec![first, second.clone()]);
    }
    reading.blame_the_light(looks);
    reading
}
