//! What espeak-ng needs to speak a language.

use crate::words::{Language, message};

/// What it says of a voice that it lacks. Our script for Windows says the same.
pub const NO_SUCH_VOICE: &str = "voice does not exist";

pub fn voice_for(language: &'static Language) -> String {
    language.say(&message!("espeak-voice"))
}

/// The text with the catalogue's spellings for what espeak-ng can't read, such as kana for kanji.
pub fn respelt(mut text: &str, language: &'static Language) -> String {
    let spellings = language.say(&message!("espeak-spellings"));
    let spellings: Vec<_> = spellings.split_whitespace().filter_map(|pair| pair.split_once('=')).collect();
    let mut respelt = String::new();
    while let Some(first) = text.chars().next() {
        let fitting =
            spellings.iter().filter(|(written, _)| !written.is_empty() && text.starts_with(written));
        let itself = &text[..first.len_utf8()];
        let (written, spoken) =
            fitting.max_by_key(|(written, _)| written.len()).copied().unwrap_or((itself, itself));
        respelt.push_str(spoken);
        text = &text[written.len()..];
    }
    respelt
}
