//! What assembling hands on.

use std::array;

use crate::cube::mirrored_grid;
use crate::cube::{Colour, Face, Painted, turned_grid};
use crate::vision::colour::Profile;
use crate::vision::detect::SightingId;
use crate::words::{Failure, Joiner, Kind, message};

/// Everything that the pictures say about the cube.
#[derive(Clone, Debug)]
pub struct Reading {
    pub verdict: Verdict,
    /// The distinct faces, at most six, in the order in which they were first seen.
    pub faces: Vec<SeenFace>,
    /// Sightings that match none of those faces.
    pub strays: Vec<SightingId>,
    /// The likeliest cube, however doubtful. For drawing, never for solving.
    pub guess: Option<FoundCube>,
    /// The clusters refitted to this cube, under the given profile's names if it suits the cube.
    pub profile: Profile,
}

/// One face of the cube.
#[derive(Clone, Debug, PartialEq)]
pub struct SeenFace {
    /// In the order of the looks.
    pub sightings: Vec<SightingId>,
    /// Row by row as the first sighting shows them.
    pub colours: [Colour; 9],
    /// For each of those, from 0 for certain to 1.
    pub doubt: [f32; 9],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Ok(FoundCube),
    /// Clearly read, and no turns can solve it.
    Impossible(FoundCube),
    /// Clearly read, and these are all the different solvable cubes that have such faces.
    Ambiguous(Vec<FoundCube>),
    /// `faces` are indices into [`Reading::faces`]: at least one, the one to show again first.
    Doubtful {
        faces: Vec<usize>,
        why: Doubt,
    },
    /// Faces with these centres have not been seen.
    Missing {
        centres: Vec<Colour>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Another cube fits about as well, with some stickers of these two colours exchanged.
    Alike(Colour, Colour),
    /// A sticker is covered, or contradicts the others.
    Unclear,
    /// The faces make no cube: a layer was turned between pictures, or there are two cubes.
    Mismatch,
    /// The cube is impossible in the given order, and solvable in another.
    Order,
}

/// One cube that the pictures allow.
#[derive(Clone, Debug, PartialEq)]
pub struct FoundCube {
    /// The real cube, held as the given order says, or else with white on top and green in front.
    pub painted: Painted,
    pub mirrored: bool,
    /// How much worse, in nats, the best other labelling of the stickers explains the pictures.
    pub margin: f32,
    pub placements: Vec<Placement>,
    /// The least certain stickers of `painted`, the least first.
    pub suspects: Vec<usize>,
    /// An order was given and did not fit.
    pub against_order: bool,
    /// If the pictures are mirror images after all, they show another solvable cube.
    pub fits_mirrored: bool,
}

/// Where a sighting lies on the cube: flipped if the pictures are mirrored, then turned clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub look: usize,
    pub face: usize,
    pub at: Face,
    pub quarters: usize,
}

impl Placement {
    pub fn sighting(&self) -> SightingId {
        SightingId { look: self.look, face: self.face }
    }
}

impl FoundCube {
    /// The index in `painted` of sticker `sticker` of a sighting.
    pub fn sticker(&self, placement: &Placement, sticker: usize) -> usize {
        let laid = laid(array::from_fn(|i| i), self.mirrored, placement.quarters);
        9 * placement.at as usize + laid.iter().position(|&i| i == sticker).expect("a face has nine stickers")
    }
}

/// A face as it lies on the real cube.
pub fn laid<T: Copy>(grid: [T; 9], mirrored: bool, quarters: usize) -> [T; 9] {
    turned_grid(if mirrored { mirrored_grid(grid) } else { grid }, quarters)
}

impl Reading {
    /// The cube, solvable or not, if it is certain.
    pub fn cube(&self) -> Option<&FoundCube> {
        match &self.verdict {
            Verdict::Ok(found) | Verdict::Impossible(found) => Some(found),
            _ => None,
        }
    }

    /// Why the pictures don't settle the cube, and what to do. `None` if they do.
    pub fn failure(&self) -> Option<Failure> {
        let paint = self.profile.paint();
        let faces_with = |centres: &[Colour]| {
            message!(
                "faces-with-centres",
                count = centres.len(),
                centres = paint.list(Joiner::And, centres.iter().copied())
            )
        };
        let (kind, message) = match &self.verdict {
            Verdict::Ok(_) | Verdict::Impossible(_) => return None,
            Verdict::Missing { .. } if self.faces.is_empty() => {
                (Kind::MissingFace, message!("reading-no-face"))
            }
            Verdict::Missing { centres } => (
                Kind::MissingFace,
                message!("reading-faces-missing", seen = self.faces.len(), faces = faces_with(centres)),
            ),
            Verdict::Ambiguous(cubes) => {
                let message = message!("reading-ambiguous", count = cubes.len());
                let mirror = cubes[0].fits_mirrored.then(|| message!("reading-fits-mirrored"));
                (Kind::Ambiguous, message.then(mirror))
            }
            Verdict::Doubtful { faces, why } => {
                let again =
                    faces_with(&faces.iter().take(2).map(|&i| self.faces[i].colours[4]).collect::<Vec<_>>());
                let message = match *why {
                    Doubt::Alike(a, b) => {
                        message!("reading-alike", one = paint.name(a), other = paint.name(b), again)
                    }
                    Doubt::Unclear => message!("reading-unclear", again),
                    Doubt::Mismatch => message!("reading-mismatch", again),
                    Doubt::Order => {
                        message!("reading-other-order")
                    }
                };
                (Kind::Doubtful, message)
            }
        };
        Some(Failure::new(kind, message))
    }
}
