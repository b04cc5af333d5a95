//! What assembling hands on.

use std::array;

use crate::colour::Profile;
use crate::cube::{Colour, Face, Painted, turned_grid};
use crate::failure::{Failure, Kind};

/// Everything that the pictures say about the cube.
#[derive(Clone, Debug)]
pub struct Reading {
    pub verdict: Verdict,
    /// The distinct faces, at most six, in the order in which they were first seen.
    pub faces: Vec<SeenFace>,
    /// Sightings that match none of those faces, each as look and face of that look.
    pub strays: Vec<(usize, usize)>,
    /// The likeliest cube, however doubtful. For drawing, never for solving.
    pub guess: Option<Found>,
    /// The clusters refitted to this cube, under the given profile's names if it suits the cube.
    pub profile: Profile,
}

/// One face of the cube.
#[derive(Clone, Debug, PartialEq)]
pub struct SeenFace {
    /// Each as look and face of that look, in order.
    pub sightings: Vec<(usize, usize)>,
    /// Row by row as the first sighting shows them.
    pub colours: [Colour; 9],
    /// For each of those, from 0 for certain to 1.
    pub doubt: [f32; 9],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Ok(Found),
    /// Clearly read, and no turns can solve it.
    Impossible(Found),
    /// Clearly read, and these are all the different solvable cubes that have such faces.
    Ambiguous(Vec<Found>),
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
pub struct Found {
    /// The real cube, held as the given order says, or else with white on top and green in front.
    pub painted: Painted,
    pub mirrored: bool,
    /// How much worse, in nats, the best other naming of the stickers explains the pictures.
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

impl Found {
    /// The index in `painted` of sticker `sticker` of a sighting.
    pub fn sticker(&self, placement: &Placement, sticker: usize) -> usize {
        let laid = laid(array::from_fn(|i| i), self.mirrored, placement.quarters);
        9 * placement.at as usize + laid.iter().position(|&i| i == sticker).expect("a face has nine stickers")
    }
}

/// A face as it lies on the real cube.
pub(super) fn laid<T: Copy>(grid: [T; 9], mirrored: bool, quarters: usize) -> [T; 9] {
    turned_grid(if mirrored { [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|i| grid[i]) } else { grid }, quarters)
}

impl Reading {
    /// Why the pictures don't settle the cube, and what to do. `None` if they do.
    pub fn failure(&self) -> Option<Failure> {
        let paint = self.profile.paint();
        let faces_with = |centres: &[Colour]| {
            let names: Vec<&str> = centres.iter().map(|&centre| paint.name(centre)).collect();
            match names.split_last() {
                Some((last, [])) => format!("the face with the {last} centre"),
                Some((last, rest)) => format!("the faces with the {} and {last} centres", rest.join(", ")),
                None => "the cube".to_owned(),
            }
        };
        let (kind, message) = match &self.verdict {
            Verdict::Ok(_) | Verdict::Impossible(_) => return None,
            Verdict::Missing { .. } if self.faces.is_empty() => (
                Kind::MissingFace,
                "No face of a cube was found. Show all six faces, whole and well lit.".into(),
            ),
            Verdict::Missing { centres } => {
                let seen = format!(
                    "Only {} of the six faces {} seen",
                    self.faces.len(),
                    if self.faces.len() == 1 { "was" } else { "were" }
                );
                (Kind::MissingFace, format!("{seen}. Show {} as well.", faces_with(centres)))
            }
            Verdict::Ambiguous(cubes) => {
                let message = format!(
                    "These six faces fit {} different cubes, as happens after only a few turns. \
                     Add a picture that shows three faces at once, or give the photos' order with --order.",
                    cubes.len()
                );
                let mirror = if cubes[0].fits_mirrored {
                    " If the pictures are mirror images, add --mirror yes."
                } else {
                    ""
                };
                let message = message + mirror;
                (Kind::Ambiguous, message)
            }
            Verdict::Doubtful { faces, why } => {
                let again =
                    faces_with(&faces.iter().take(2).map(|&i| self.faces[i].colours[4]).collect::<Vec<_>>());
                let message = match *why {
                    Doubt::Alike(a, b) => format!(
                        "In this light {} and {} are hard to tell apart. Show {again} again, in even light without glare.",
                        paint.name(a),
                        paint.name(b)
                    ),
                    Doubt::Unclear => format!(
                        "A sticker is hidden or doesn't fit the others. Show {again} again, clear of fingers and glare."
                    ),
                    Doubt::Mismatch => format!(
                        "These faces don't make one cube. Either a layer was turned between the pictures, they show \
                         two cubes, or a face was misread. Show {again} again, or start over without turning any layer."
                    ),
                    Doubt::Order => {
                        "In the order given with --order this cube can't be solved, but in another it can. \
                         Check that the photos come in that order, each upright as in the net."
                            .into()
                    }
                };
                (Kind::Doubtful, message)
            }
        };
        Some(Failure::new(kind, message))
    }
}
