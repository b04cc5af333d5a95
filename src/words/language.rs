//! The languages that have a catalogue, and the one in use.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// `build/languages.rs` takes these from the catalogue, since they are needed of every language at once.
pub struct Language {
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// What people type for each colour and each face, in lower case and parted by commas. The usual word is first.
    colour_words: [&'static str; 6],
    face_words: [&'static str; 6],
    pub source: &'static str,
}

/// English is the first.
pub static LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static CURRENT: AtomicUsize = AtomicUsize::new(0);

impl Language {
    pub fn english() -> &'static Language {
        &LANGUAGES[0]
    }

    /// The one in which messages are now shown and spoken.
    pub fn current() -> &'static Language {
        &LANGUAGES[CURRENT.load(Relaxed)]
    }

    pub fn make_current(&self) {
        CURRENT.store(self.index(), Relaxed);
    }

    /// By its code, its name, or a locale such as `pt-BR` or `de_AT.UTF-8`.
    pub fn named(name: &str) -> Option<&'static Language> {
        let name = name.trim().to_lowercase();
        let code = name.split(['-', '_', '.', '@']).next()?;
        LANGUAGES.iter().find(|language| language.code == code || language.name.to_lowercase() == name)
    }

    /// After the last comes the first.
    pub fn next(&self) -> &'static Language {
        &LANGUAGES[(self.index() + 1) % LANGUAGES.len()]
    }

    pub(super) fn index(&self) -> usize {
        LANGUAGES.iter().position(|language| language == self).unwrap_or_default()
    }

    /// The colour is given by its place in `Colour::ALL`.
    pub fn colour_words(&self, colour: usize) -> impl Iterator<Item = &'static str> + use<> {
        self.colour_words[colour].split([',', ';']).map(str::trim)
    }

    /// Those of [`Language::colour_words`] that mean no particular shade.
    pub fn plain_colour_words(&self, colour: usize) -> impl Iterator<Item = &'static str> + use<> {
        self.colour_words[colour].split(';').take(1).flat_map(|words| words.split(',')).map(str::trim)
    }

    /// The face is given by its place in `Face::ALL`.
    pub fn face_words(&self, face: usize) -> impl Iterator<Item = &'static str> + use<> {
        self.face_words[face].split(',').map(str::trim)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.code == other.code
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_found_by_its_code_its_name_or_a_locale() {
        let found =
            ["de", " DE ", "deutsch", "de_AT.UTF-8", "pt-BR", "zh-Hans-CN", "РУССКИЙ", "C", "nl", "deu", ""]
                .map(|name| Language::named(name).map_or("", |language| language.code));
        assert_eq!(found, ["de", "de", "de", "de", "pt", "zh", "ru", "", "", "", ""]);
    }
}
