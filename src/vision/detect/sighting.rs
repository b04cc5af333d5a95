//! What vision hands on: evidence, not colours.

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
}
