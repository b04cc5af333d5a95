//! The words and letters that stand for colours and faces.

use super::unknown::UNKNOWN;
use crate::cube::{Colour, Face};

/// Other spellings of each colour, in the order of [`Colour::ALL`].
const COLOURS: [&[&str]; 6] = [
    &["w", "wh", "wt", "whi", "wht", "⬜", "⚪", "🤍"],
    &["r", "rd", "re", "🟥", "🔴", "❤"],
    &["g", "gr", "gn", "gre", "grn", "🟩", "🟢", "💚"],
    &["y", "ye", "yl", "yw", "yel", "ylw", "🟨", "🟡", "💛"],
    &["o", "or", "og", "ora", "org", "orn", "🟧", "🟠", "🧡"],
    &["b", "bu", "bl", "blu", "🟦", "🔵", "💙"],
];

const FACES: [&[&str]; 6] = [
    &["u", "up", "top", "upper"],
    &["r", "right"],
    &["f", "front"],
    &["d", "down", "bottom"],
    &["l", "left"],
    &["b", "back", "rear"],
];

/// The colour with this name, letter or abbreviation, in any case.
pub fn colour_named(word: &str) -> Option<Colour> {
    let is_it = |name: &str| word.eq_ignore_ascii_case(name);
    Colour::ALL
        .into_iter()
        .find(|&colour| is_it(colour.name()) || COLOURS[colour as usize].iter().any(|name| is_it(name)))
}

pub fn face_named(word: &str) -> Option<Face> {
    Face::ALL
        .into_iter()
        .find(|&face| FACES[face as usize].iter().any(|name| word.eq_ignore_ascii_case(name)))
}

/// One key for all spellings of a symbol. It is a letter where there is one, as R and B are
/// colours and faces at once.
pub(super) fn key(token: &str) -> String {
    match (token.len(), colour_named(token), face_named(token)) {
        (2.., Some(colour), _) => colour.letter().into(),
        (2.., _, Some(face)) => face.letter().into(),
        _ => token.to_uppercase(),
    }
}

/// Where each name ends, in a word that is nothing but colours' names and unknown stickers.
pub(super) fn run_of_names(word: &str) -> Option<Vec<usize>> {
    let (mut ends, mut at) = (Vec::new(), 0);
    while at < word.len() {
        let begins =
            |name: &&str| word.get(at..at + name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
        at += Colour::ALL.map(Colour::name).into_iter().chain([UNKNOWN]).find(begins)?.len();
        ends.push(at);
    }
    Some(ends)
}
