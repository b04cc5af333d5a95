//! Michael Reid's notation: what is in each of the twelve edge slots and the eight corner slots.

use super::given::{Given, StandIns};
use super::text::words;
use crate::cube::{Face, Facelets, Paint, Piece, Scheme};
use crate::words::{Failure, Kind, message};

/// The solved cube. A piece's letters tell what shows on the faces that its slot's letters name.
const SLOTS: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

fn faces(word: &str) -> Option<Vec<Face>> {
    let faces = word.chars().map(|letter| Face::from_letter(letter.to_ascii_uppercase()));
    matches!(word.len(), 2 | 3).then(|| faces.collect()).flatten()
}

/// `None` unless the text has a run of edges and then one of corners, about as many as a cube has.
pub(super) fn read(text: &str) -> Option<Result<Given, Failure>> {
    let named = words(text, &[]).map(|word| faces(&text[word]));
    let pieces: Vec<Vec<Face>> = named.flatten().take(25).collect();
    let edges = pieces.iter().take_while(|piece| piece.len() == 2).count();
    let corners = pieces.len() - edges;
    let is_list = (10..=14).contains(&edges)
        && (6..=10).contains(&corners)
        && pieces[edges..].iter().all(|piece| piece.len() == 3);
    if !is_list {
        return None;
    }
    if (edges, corners) != (12, 8) {
        return Some(Err(Failure::new(Kind::Input, message!("typed-piece-miscount", edges, corners))));
    }
    let mut stickers = Facelets::SOLVED.0;
    for (slot, piece) in SLOTS.split(' ').filter_map(faces).zip(pieces) {
        for &sticker in Piece::at(&slot)?.stickers() {
            stickers[sticker] = piece[slot.iter().position(|&face| face == Face::of_sticker(sticker))?];
        }
    }
    Some(Ok(Given {
        notes: vec![message!("typed-read-as-pieces", order = SLOTS)],
        stand_ins: Some(StandIns::FaceLetters),
        ..Given::new(Scheme::USUAL.paint(&Facelets(stickers)), Paint::default())
    }))
}
