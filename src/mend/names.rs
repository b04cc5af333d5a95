//! Pieces and stickers in words: by colour and by place.

use std::fmt::Display;

use crate::cube::validate::Fit;
use crate::cube::{Colour, Face, Paint, Painted, Piece};

/// The words for the parts of one cube.
#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub painted: &'a Painted,
    pub paint: &'a Paint,
}

impl<'a> Names<'a> {
    pub fn colour(self, sticker: usize) -> &'a str {
        self.paint.name(self.painted[sticker])
    }

    /// "white-red-green corner", for the piece where these faces meet.
    pub fn colours_at(self, faces: &[Face]) -> String {
        let stickers = Piece::at(faces).map_or(&[][..], Piece::stickers);
        let colours: Vec<&str> = stickers.iter().map(|&sticker| self.colour(sticker)).collect();
        format!("{} {}", colours.join("-"), if faces.len() == 3 { "corner" } else { "edge" })
    }

    /// "white-red-green corner, top front right".
    pub fn piece_at(self, faces: &[Face]) -> String {
        format!("{}, {}", self.colours_at(faces), place(faces))
    }

    pub fn piece(self, slot: Piece) -> String {
        self.piece_at(&slot.faces().collect::<Vec<_>>())
    }

    /// Why no piece has these colours, given as [`Painted::as_faces`] names them.
    pub fn flaw(self, colours: &[Face]) -> String {
        let name = |colour: Face| self.paint.name(Colour::ALL[colour as usize]);
        let centres = Fit::of(&self.painted.as_faces()).centres;
        let are_opposite = |a, b| (0..6).any(|i| (centres[i], centres[(i + 3) % 6]) == (a, b));
        let pairs = (0..colours.len()).map(|i| (colours[i], colours[(i + 1) % colours.len()]));
        match pairs.into_iter().find(|&(a, b)| a == b || are_opposite(a, b)) {
            Some((a, b)) if a == b => format!("it has {} twice", name(a)),
            Some((a, b)) => format!("{} and {} belong on opposite faces", name(a), name(b)),
            None => "its colours go round it the wrong way".to_owned(),
        }
    }
}

/// "top front right".
pub(super) fn place(faces: &[Face]) -> String {
    let spoken_order = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];
    let words = spoken_order.into_iter().filter(|face| faces.contains(face)).map(Face::name);
    words.collect::<Vec<_>>().join(" ")
}

/// "row 1, column 3 of the front face", counted as in the net.
pub(super) fn sticker(sticker: usize) -> String {
    let face = Face::of_sticker(sticker);
    if sticker == face.centre() {
        return format!("the centre of the {} face", face.name());
    }
    format!("row {}, column {} of the {} face", sticker % 9 / 3 + 1, sticker % 3 + 1, face.name())
}

/// "on top", "in front", "on the left".
pub(super) fn side(face: Face) -> &'static str {
    ["on top", "on the right", "in front", "at the bottom", "on the left", "at the back"][face as usize]
}

/// "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
