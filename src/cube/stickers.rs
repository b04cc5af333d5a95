//! The 54 stickers of a cube, whether or not turns could ever produce them.

use std::ops::{Index, IndexMut};
use std::str::FromStr;
use std::{array, fmt};

use super::{Face, Grip, Move, geometry};

/// One value for each sticker, in the order of a facelet string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Stickers<T>(pub [T; 54]);

impl<T: Copy> Stickers<T> {
    pub fn from_fn(value: impl FnMut(usize) -> T) -> Self {
        Stickers(array::from_fn(value))
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Stickers<U> {
        Stickers(self.0.map(change))
    }

    pub fn face(&self, face: Face) -> [T; 9] {
        array::from_fn(|i| self[face as usize * 9 + i])
    }

    pub fn set_face(&mut self, face: Face, values: [T; 9]) {
        self.0[face as usize * 9..][..9].copy_from_slice(&values);
    }

    pub fn centres(&self) -> [T; 6] {
        Face::ALL.map(|face| self[face.centre()])
    }

    /// The stickers after these moves. Centres travel with slices and rotations.
    #[must_use]
    pub fn after(&self, moves: &[Move]) -> Self {
        moves.iter().fold(*self, |stickers, &turn| stickers.carried(geometry::destinations(turn)))
    }

    /// The same cube, regripped.
    #[must_use]
    pub fn held(&self, grip: Grip) -> Self {
        self.carried(grip.destinations())
    }

    /// The cube as a mirror shows it, with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Stickers::from_fn(|sticker| self[geometry::mirror_twin(sticker)])
    }

    fn carried(&self, destinations: &[u8; 54]) -> Self {
        let mut moved = *self;
        for (&value, &to) in self.0.iter().zip(destinations) {
            moved[to.into()] = value;
        }
        moved
    }
}

impl<T: Copy> Stickers<Option<T>> {
    /// The values, if every sticker has one.
    pub fn whole(&self) -> Option<Stickers<T>> {
        Some(Stickers(self.0.iter().copied().collect::<Option<Vec<T>>>()?.try_into().ok()?))
    }
}

impl<T: Copy + PartialEq> Stickers<T> {
    /// Whether every face is of one colour.
    pub fn is_plain(&self) -> bool {
        (0..54).all(|sticker| self[sticker] == self[Face::of_sticker(sticker).centre()])
    }

    /// Names each sticker after the centre that it matches. `None` if two centres are alike or a
    /// sticker matches none.
    pub fn by_centres(&self) -> Option<Facelets> {
        let centres = self.centres();
        let home = |value: T| centres.iter().position(|&centre| centre == value).map(|i| Face::ALL[i]);
        let mut faces = Facelets::SOLVED.0;
        for sticker in 0..54 {
            faces[sticker] = home(self[sticker])?;
        }
        (faces.centres() == Face::ALL).then_some(Facelets(faces))
    }
}

impl<T> Index<usize> for Stickers<T> {
    type Output = T;

    fn index(&self, sticker: usize) -> &T {
        &self.0[sticker]
    }
}

impl<T> IndexMut<usize> for Stickers<T> {
    fn index_mut(&mut self, sticker: usize) -> &mut T {
        &mut self.0[sticker]
    }
}

/// A face's nine values, row by row, after the face is turned clockwise by `quarters`.
pub fn turned_grid<T: Copy>(grid: [T; 9], quarters: usize) -> [T; 9] {
    (0..quarters % 4).fold(grid, |grid, _| [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|i| grid[i]))
}

/// A face's nine values, row by row, as a mirror shows them.
pub fn mirrored_grid<T: Copy>(grid: [T; 9]) -> [T; 9] {
    [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|i| grid[i])
}

/// 54 stickers, each named after a face: the string that Kociemba's solvers take.
///
/// The faces come in the order U R F D L B, each row by row as in this net. The stickers need not
/// make a solvable cube; [`Cube::try_from`](crate::Cube) says whether they do.
///
/// ```text
///       U
///    L  F  R  B
///       D
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Facelets(pub(crate) Stickers<Face>);

impl Facelets {
    /// The solved cube.
    pub const SOLVED: Facelets = {
        let mut faces = [Face::U; 54];
        let mut sticker = 0;
        while sticker < 54 {
            faces[sticker] = Face::of_sticker(sticker);
            sticker += 1;
        }
        Facelets(Stickers(faces))
    };

    /// The 54 stickers.
    pub fn as_array(&self) -> &[Face; 54] {
        &self.0.0
    }
}

impl From<[Face; 54]> for Facelets {
    fn from(faces: [Face; 54]) -> Facelets {
        Facelets(Stickers(faces))
    }
}

/// Why a text is not a facelet string.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FaceletsError {
    /// The text has this many characters.
    #[error("a facelet string has 54 letters, but this one has {0}")]
    Length(usize),
    /// The character is not a face letter.
    #[error("{0:?} is not one of the face letters U, R, F, D, L and B")]
    Letter(char),
}

impl FromStr for Facelets {
    type Err = FaceletsError;

    fn from_str(text: &str) -> Result<Facelets, FaceletsError> {
        let read = |letter| Face::from_letter(letter).ok_or(FaceletsError::Letter(letter));
        let faces: Vec<Face> = text.chars().map(read).collect::<Result<_, _>>()?;
        <[Face; 54]>::try_from(faces).map(Facelets::from).map_err(|faces| FaceletsError::Length(faces.len()))
    }
}

impl fmt::Display for Facelets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.as_array().iter().map(|face| face.letter()).collect::<String>())
    }
}

impl fmt::Debug for Facelets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Facelets({self})")
    }
}
