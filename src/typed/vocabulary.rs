//! The words and letters that stand for colours and faces.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::unknown::UNKNOWN;
use crate::cube::{Colour, Face};
use crate::words::{LANGUAGES, Language};

/// What belongs to no language, in the order of [`Colour::ALL`].
const SHORTHAND: [&[&str]; 6] = [
    &["w", "wh", "wt", "whi", "wht", "⬜", "⚪", "🤍"],
    &["r", "rd", "re", "🟥", "🔴", "❤"],
    &["g", "gr", "gn", "gre", "grn", "🟩", "🟢", "💚"],
    &["y", "ye", "yl", "yw", "yel", "ylw", "🟨", "🟡", "💛"],
    &["o", "or", "og", "ora", "org", "orn", "🟧", "🟠", "🧡"],
    &["b", "bu", "bl", "blu", "🟦", "🔵", "💙"],
];

/// In characters. No colour's word is longer.
const LONGEST_WORD: usize = 16;

/// Of every language, whichever is in use.
static COLOUR_WORDS: LazyLock<BTreeMap<&str, Colour>> = LazyLock::new(|| {
    let mut words = BTreeMap::new();
    for (language, colour) in
        LANGUAGES.iter().flat_map(|language| Colour::ALL.map(|colour| (language, colour)))
    {
        words.extend(language.colour_words(colour as usize).map(|word| (word, colour)));
    }
    words
});

/// The colour with this name, letter or abbreviation, in any case.
pub fn colour_named(word: &str) -> Option<Colour> {
    let word = word.to_lowercase();
    COLOUR_WORDS
        .get(&*word)
        .copied()
        .or_else(|| Colour::ALL.into_iter().find(|&it| SHORTHAND[it as usize].contains(&&*word)))
}

/// Whether this is a colour's whole name, but in none of the words of the language in use.
pub(super) fn is_foreign_colour(word: &str) -> bool {
    let word = word.to_lowercase();
    let is_native =
        |&colour: &Colour| Language::current().colour_words(colour as usize).any(|own| own == word);
    COLOUR_WORDS.get(&*word).is_some_and(|colour| !is_native(colour))
}

/// By its letter, or a word of English or of the language in use. Those of all languages would be found in any prose.
pub fn face_named(word: &str) -> Option<Face> {
    let word = word.to_lowercase();
    let is_it = |&face: &Face| {
        let mut words = [Language::english(), Language::current()]
            .into_iter()
            .flat_map(|it| it.face_words(face as usize));
        word.parse() == Ok(face.letter().to_ascii_lowercase()) || words.any(|own| own == word)
    };
    Face::ALL.into_iter().find(is_it)
}

/// One key for all spellings of a symbol. It is a letter where there is one, as R and B are
/// colours and faces at once.
pub(super) fn key(token: &str) -> String {
    let letter = || colour_named(token).map(Colour::letter).or_else(|| face_named(token).map(Face::letter));
    (token.len() > 1).then(letter).flatten().map_or_else(|| token.to_uppercase(), String::from)
}

/// Where each name ends, in a word that is nothing but colours' names and unknown stickers. Japanese and Chinese
/// are written so.
pub(super) fn run_of_names(word: &str) -> Option<Vec<usize>> {
    // Where the longest name ends from which the rest can be read too: "rotorange" is not "rot" and "o".
    let starts: Vec<usize> = word.char_indices().map(|(at, _)| at).chain([word.len()]).collect();
    let mut next = vec![None; starts.len()];
    for from in (0..starts.len() - 1).rev() {
        let is_name = |&to: &usize| {
            let name = &word[starts[from]..starts[to]];
            (starts[to] == word.len() || next[to].is_some())
                && (name == UNKNOWN || COLOUR_WORDS.contains_key(&*name.to_lowercase()))
        };
        next[from] = (from + 1..starts.len().min(from + 1 + LONGEST_WORD)).rev().find(is_name);
    }
    Some(std::iter::successors(Some(next[0]?), |&at| next[at]).map(|at| starts[at]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_of_every_language_names_its_own_colour_and_no_other() {
        for (language, colour) in
            LANGUAGES.iter().flat_map(|language| Colour::ALL.map(|colour| (language, colour)))
        {
            for word in language.colour_words(colour as usize) {
                let is_fit = word.chars().count() <= LONGEST_WORD && word.chars().all(char::is_alphabetic);
                assert!(is_fit && colour_named(word) == Some(colour), "{word} of {language:?}");
            }
        }
    }
}
