//! The six faces.

use std::fmt;

/// A side of the cube as it is held, in the order of a facelet string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Face {
    /// The top face.
    U,
    /// The right face.
    R,
    /// The front face.
    F,
    /// The bottom face.
    D,
    /// The left face.
    L,
    /// The back face.
    B,
}

impl Face {
    /// All faces, in the order U R F D L B.
    pub const ALL: [Face; 6] = [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B];

    /// The face on the other side of the cube.
    pub const fn opposite(self) -> Face {
        Face::ALL[(self as usize + 3) % 6]
    }

    /// The face's capital letter.
    pub const fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    pub(crate) fn from_letter(letter: char) -> Option<Face> {
        Face::ALL.into_iter().find(|face| face.letter() == letter)
    }

    /// What selects the face's words in the catalogue.
    pub(crate) const fn name(self) -> &'static str {
        ["top", "right", "front", "bottom", "left", "back"][self as usize]
    }

    /// Opposite faces share an axis: 0 for U and D, 1 for R and L, 2 for F and B.
    pub(crate) const fn axis(self) -> usize {
        self as usize % 3
    }

    /// The index of the face's centre sticker.
    pub(crate) const fn centre(self) -> usize {
        self as usize * 9 + 4
    }

    pub(crate) const fn of_sticker(sticker: usize) -> Face {
        Face::ALL[sticker / 9]
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}
