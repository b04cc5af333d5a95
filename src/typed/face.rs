//! One face at a time, for someone who is asked for each.

use super::asides::cleaned;
use super::text::{quoted, tally};
use super::tokens::{Split, split_up};
use super::vocabulary::{colour_named, face_named, key};
use crate::cube::Face;
use crate::cube::ranking::Ranking;
use crate::words::{Joiner, Message, ToMessage, message};

/// The stickers in a line, as they were typed: its words, or else its letters.
pub fn stickers_in(line: &str) -> Vec<String> {
    let text = cleaned(line);
    let [words, letters] = [Split::Words, Split::Letters].map(|split| split_up(&text, &[], split));
    let are_names = words.iter().any(|word| word.text.len() > 2 && colour_named(word.text).is_some());
    let stickers = if are_names || words.len() == 9 { words } else { letters };
    stickers.iter().map(|token| token.text.to_owned()).collect()
}

/// How the nine stickers of `face` were understood. `faces` are all that have been typed.
pub fn read_back(faces: &[Vec<String>; 6], face: Face) -> Message {
    // R and B are colours, unless other face letters show that they are faces.
    let is_only_a_face = |word: &String| face_named(word).is_some() && colour_named(word).is_none();
    let are_faces = faces.iter().flatten().any(is_only_a_face);
    let name = |word: &String| match colour_named(word) {
        Some(colour) if !are_faces => colour.to_message(),
        _ => word.to_message(),
    };
    let [top, middle, bottom] =
        [0, 3, 6].map(|row| Joiner::Commas.join(faces[face as usize].iter().skip(row).take(3).map(name)));
    message!("typed-read-back", top, middle, bottom)
}

/// Words beyond the six that a cube has room for.
pub struct Surplus {
    pub message: Message,
    /// Whether any is on the face that was typed last.
    pub is_here: bool,
}

/// `None` while the faces that have been typed, `last` among them, have at most six kinds of sticker.
pub fn surplus(faces: &[Vec<String>; 6], last: Face) -> Option<Surplus> {
    let has = |face: Face, kind: &str| faces[face as usize].iter().find(|word| key(word) == kind);
    let mut kinds = tally(faces.iter().flatten().map(|word| key(word)));
    // Colours have the best claim to be meant, then what other faces have, then what is frequent.
    kinds.rank_by_key(|(kind, _)| {
        let is_elsewhere = Face::ALL.into_iter().any(|face| face != last && has(face, kind).is_some());
        (colour_named(kind).is_none(), !is_elsewhere)
    });
    let find = |(kind, _): &(String, usize)| {
        [last].into_iter().chain(Face::ALL).find_map(|face| Some((face, has(face, kind)?)))
    };
    let strays: Vec<_> = kinds.iter().skip(6).filter_map(find).collect();
    let named = strays.iter().map(|(face, word)| message!("typed-word-on-face", word = quoted(word), face));
    (!strays.is_empty()).then(|| Surplus {
        message: message!("typed-surplus", count = kinds.len(), strays = Joiner::And.join(named)),
        is_here: strays.iter().any(|&(face, _)| face == last),
    })
}
