//! Colours as roles on a cube, and what their owner calls them.

use std::fmt;

use super::{Cube, Face, Facelets, Grip, Stickers, validate};

/// A sticker's role: a pink sticker that stands in for orange is `Orange`.
///
/// The order is that of the usual cube's U R F D L B centres, so opposite colours are three apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
}

impl Colour {
    pub const ALL: [Colour; 6] =
        [Colour::White, Colour::Red, Colour::Green, Colour::Yellow, Colour::Orange, Colour::Blue];

    pub const fn letter(self) -> char {
        b"WRGYOB"[self as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| colour.letter() == letter)
    }

    /// The name in files and in the catalogue. Words for people go through [`Paint::name`].
    pub const fn name(self) -> &'static str {
        ["white", "red", "green", "yellow", "orange", "blue"][self as usize]
    }
}

/// The colours of the U R F D L B centres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scheme(pub [Colour; 6]);

impl Scheme {
    /// White on top and green in front.
    pub const USUAL: Scheme = Scheme(Colour::ALL);

    /// Blue opposite white, and yellow opposite green.
    pub const JAPANESE: Scheme =
        Scheme([Colour::White, Colour::Red, Colour::Green, Colour::Blue, Colour::Orange, Colour::Yellow]);

    pub fn colour(self, face: Face) -> Colour {
        self.0[face as usize]
    }

    pub fn face(self, colour: Colour) -> Option<Face> {
        Face::ALL.into_iter().find(|&face| self.colour(face) == colour)
    }

    /// The centres after a regrip.
    #[must_use]
    pub fn held(self, grip: Grip) -> Scheme {
        Scheme(Face::ALL.map(|place| self.colour(grip.face_at(place))))
    }

    /// The regrip after which the centres stand as in `other`, if it is the same cube.
    pub fn regrip_to(self, other: Scheme) -> Option<Grip> {
        let grip = Grip::with(self.face(other.colour(Face::U))?, self.face(other.colour(Face::F))?)?;
        (self.held(grip) == other).then_some(grip)
    }

    pub fn paint(self, facelets: &Facelets) -> Painted {
        facelets.0.map(|face| self.colour(face))
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|colour| write!(f, "{}", colour.letter()))
    }
}

/// A cube as its owner sees it, solvable or not.
pub type Painted = Stickers<Colour>;

impl Painted {
    pub fn scheme(&self) -> Scheme {
        Scheme(self.centres())
    }

    /// The cube, if it is solvable.
    pub fn cube(&self) -> Option<Cube> {
        Cube::from_pieces(validate::real_pieces(&self.as_faces())?)
    }

    /// Each sticker as the face that has its colour on the usual cube, whatever the centres here.
    pub fn as_faces(&self) -> Stickers<Face> {
        self.map(|colour| Face::ALL[colour as usize])
    }

    /// The 54 colour letters.
    pub fn letters(&self) -> String {
        self.0.iter().map(|colour| colour.letter()).collect()
    }

    pub fn from_letters(letters: &str) -> Option<Painted> {
        let colours: Vec<Colour> = letters.chars().map(Colour::from_letter).collect::<Option<_>>()?;
        colours.try_into().ok().map(Stickers)
    }
}

/// How the six colours are called and shown, in the order of [`Colour::ALL`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paint {
    pub names: [String; 6],
    pub shades: [[u8; 3]; 6],
}

impl Paint {
    /// The colour in sRGB.
    pub fn shade(&self, colour: Colour) -> [u8; 3] {
        self.shades[colour as usize]
    }
}

/// Whether black letters have more contrast on this shade than white ones.
pub fn is_light(shade: [u8; 3]) -> bool {
    let [red, green, blue] = shade.map(|level| (f32::from(level) / 255.0).powf(2.2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18
}

impl Default for Paint {
    fn default() -> Paint {
        Paint {
            names: Colour::ALL.map(|colour| colour.name().to_owned()),
            shades: [
                [245, 245, 245],
                [208, 32, 40],
                [20, 168, 80],
                [250, 216, 24],
                [255, 128, 16],
                [28, 88, 216],
            ],
        }
    }
}
