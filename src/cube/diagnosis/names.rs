//! The pieces and stickers of one cube in words: by colour and by place.

use crate::cube::names::place;
use crate::cube::validate::Fit;
use crate::cube::{Colour, Face, Paint, Painted, Piece};
use crate::words::{Message, message};

#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub painted: &'a Painted,
    pub paint: &'a Paint,
}

impl Names<'_> {
    pub fn colour(self, sticker: usize) -> Message {
        self.paint.name(self.painted[sticker])
    }

    /// "white-red-green corner", for the piece where these faces meet.
    pub fn colours_at(self, faces: &[Face]) -> Message {
        let stickers = Piece::at(faces).map_or(&[][..], Piece::stickers);
        self.paint.piece(&stickers.iter().map(|&sticker| self.painted[sticker]).collect::<Vec<_>>())
    }

    /// "white-red-green corner, top front right".
    pub fn piece_at(self, faces: &[Face]) -> Message {
        message!("piece-at-place", piece = self.colours_at(faces), place = place(faces))
    }

    pub fn piece(self, slot: Piece) -> Message {
        self.piece_at(&slot.faces().collect::<Vec<_>>())
    }

    /// Why the piece at this place can't have these colours, given as [`Painted::as_faces`] names them.
    pub fn no_such_piece(self, place: &[Face], colours: &[Face]) -> Message {
        let name = |colour: Face| self.paint.name(Colour::ALL[colour as usize]);
        let centres = Fit::of(&self.painted.as_faces()).centres;
        let are_opposite = |a, b| (0..6).any(|i| (centres[i], centres[(i + 3) % 6]) == (a, b));
        let mut pairs = (0..colours.len()).map(|i| (colours[i], colours[(i + 1) % colours.len()]));
        let piece = self.piece_at(place);
        match pairs.find(|&(a, b)| a == b || are_opposite(a, b)) {
            Some((a, b)) if a == b => message!("fault-colour-twice", piece, colour = name(a)),
            Some((a, b)) => message!("fault-opposite-colours", piece, one = name(a), other = name(b)),
            None => message!("fault-mirrored-corner", piece),
        }
    }
}

/// A sticker by its row and column, counted as in the net.
pub(super) fn sticker(sticker: usize) -> Message {
    let face = Face::of_sticker(sticker);
    if sticker == face.centre() {
        return message!("sticker-at-centre", face);
    }
    message!("sticker-at", row = sticker % 9 / 3 + 1, column = sticker % 3 + 1, face)
}
