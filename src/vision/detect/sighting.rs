//! What vision hands on: evidence, not colours.

use super::homography::{CORNERS, Homography};
use crate::words::{Message, ToMessage, message};

/// A face is too dark if no channel of any sticker exceeds this level. Guessed.
const DARK: f32 = 45.0;

/// A sticker is burnt out if two of its channels exceed this level, and a face if so many stickers are. Guessed.
const BURNT: f32 = 250.0;
const BURNT_STICKERS: usize = 5;

/// What one sticker looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    /// The sticker's own colour in sRGB, 0 to 255, with glare, logo and seams left out.
    pub rgb: [f32; 3],
    /// How far its pixels lie from `rgb`, typically, in the same units.
    pub spread: f32,
    /// The share of the sticker under a highlight, 0 to 1.
    pub glare: f32,
    /// The share that seems covered, or lies outside the picture, 0 to 1.
    pub hidden: f32,
}

/// One face in a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    /// In pixels, clockwise from the first sticker's corner, which is the one nearest the top left.
    pub corners: [[f32; 2]; 4],
    /// Row by row.
    pub samples: [Sample; 9],
    /// How sure it is that this is a whole, squarely turned 3x3 face, 0 to 1.
    pub confidence: f32,
}

/// What is wrong with the light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Dark,
    Burnt,
    /// A window or a lamp is behind the cube.
    Backlit,
}

impl Flaw {
    /// The one thing to change.
    pub fn remedy(self) -> Message {
        match self {
            Flaw::Dark => message!("hint-dark"),
            Flaw::Burnt => message!("hint-burnt"),
            Flaw::Backlit => message!("hint-backlit"),
        }
    }
}

impl Sighting {
    pub fn flaw(&self) -> Option<Flaw> {
        let is_burnt = |sample: &&Sample| sample.rgb.iter().filter(|&&level| level > BURNT).count() >= 2;
        if self.samples.iter().filter(is_burnt).count() >= BURNT_STICKERS {
            return Some(Flaw::Burnt);
        }
        (self.brightest() <= DARK).then_some(Flaw::Dark)
    }

    /// The highest level of any sticker's channel.
    pub fn brightest(&self) -> f32 {
        self.samples.iter().flat_map(|sample| sample.rgb).fold(0.0, f32::max)
    }

    /// About the cosine of its tilt.
    pub fn squareness(&self) -> f32 {
        Homography::fit(&CORNERS, &self.corners).map_or(0.0, |grid| grid.squareness())
    }
}

/// Which of a scan's sightings is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SightingId {
    pub look: usize,
    /// An index into [`Look::faces`].
    pub face: usize,
}

impl SightingId {
    /// The largest face of that look.
    pub fn main_face(look: usize) -> SightingId {
        SightingId { look, face: 0 }
    }

    pub fn all(looks: &[Look]) -> impl Iterator<Item = SightingId> {
        let of =
            |(at, look): (usize, &Look)| (0..look.faces.len()).map(move |face| SightingId { look: at, face });
        looks.iter().enumerate().flat_map(of)
    }
}

/// Two faces of one picture that meet along an edge of the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joint {
    /// Indices into [`Look::faces`].
    pub faces: [usize; 2],
    /// The shared side of each. Side `k` runs from corner `k` to the next: top, right, bottom, left.
    pub sides: [usize; 2],
}

/// Why no face was found. It becomes a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoFace {
    NoCube,
    TooDark,
    /// A cube with this many stickers along an edge.
    OtherSize(u8),
    /// A row lies beyond this edge of the picture.
    CutOff(Edge),
}

/// An edge of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Left,
    Right,
    Top,
    Bottom,
}

impl Edge {
    /// The edge that any of these points lies farthest beyond, if that is by more than `slack`.
    pub fn crossed(points: &[[f32; 2]], [width, height]: [f32; 2], slack: f32) -> Option<Edge> {
        let beyond = |&[x, y]: &[f32; 2]| {
            [(-x, Edge::Left), (x - width, Edge::Right), (-y, Edge::Top), (y - height, Edge::Bottom)]
        };
        let (far, edge) = points.iter().flat_map(beyond).max_by(|a, b| a.0.total_cmp(&b.0))?;
        (far > slack).then_some(edge)
    }
}

/// Selects a variant of a sentence.
impl ToMessage for Edge {
    fn to_message(&self) -> Message {
        Message::text(["left", "right", "top", "bottom"][*self as usize])
    }
}

/// Everything found in one picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    /// The picture's width and height.
    pub size: [u32; 2],
    /// Largest first.
    pub faces: Vec<Sighting>,
    pub joints: Vec<Joint>,
    /// Why `faces` is empty, if it is.
    pub no_face: Option<NoFace>,
    /// Whether a window or a lamp in view leaves the cube dark.
    pub is_backlit: bool,
}

impl Look {
    pub fn flaw(&self) -> Option<Flaw> {
        match self.faces.first() {
            _ if self.is_backlit => Some(Flaw::Backlit),
            Some(face) => face.flaw(),
            None => (self.no_face == Some(NoFace::TooDark)).then_some(Flaw::Dark),
        }
    }

    /// Whether this is the largest face or its neighbour. Any other is of another cube, or of something in
    /// the room.
    pub fn is_of_main_cube(&self, face: usize) -> bool {
        self.are_joined(0, face)
    }

    /// Whether two faces are one, or meet along an edge.
    pub fn are_joined(&self, a: usize, b: usize) -> bool {
        a == b || self.joints.iter().any(|joint| joint.faces == [a, b] || joint.faces == [b, a])
    }

    pub fn main_cube(&self) -> Look {
        self.keeping(|face, _| self.is_of_main_cube(face))
    }

    /// The look with only some of its faces.
    pub fn keeping(&self, mut keep: impl FnMut(usize, &Sighting) -> bool) -> Look {
        let kept: Vec<usize> = (0..self.faces.len()).filter(|&face| keep(face, &self.faces[face])).collect();
        let renumbered = |face: usize| kept.iter().position(|&old| old == face);
        let joints = self.joints.iter().filter_map(|joint| {
            Some(Joint { faces: [renumbered(joint.faces[0])?, renumbered(joint.faces[1])?], ..*joint })
        });
        let faces = kept.iter().map(|&face| self.faces[face].clone()).collect();
        Look { faces, joints: joints.collect(), ..*self }
    }
}
