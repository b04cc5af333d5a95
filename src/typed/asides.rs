//! What stands around and between the stickers, and is none.

use std::ops::Range;

use super::text::{self, lines};
use super::vocabulary::{colour_named, face_named};
use crate::store::text::composed;

/// Marks bytes of a text to be passed over, and says whether that is worth a new look.
type Hide = fn(&str, &mut [bool]) -> bool;

/// Ever bolder steps, each added to those before it.
pub(super) const STEPS: [Hide; 4] = [|_, _| true, hide_captions, hide_other_words, hide_numbering];

/// The text with one kind of line end, and without invisible characters or a terminal's colours.
pub(super) fn cleaned(text: &str) -> String {
    let mut text = text.replace("\r\n", "\n").replace("\\r\\n", "\n").replace("\\n", "\n");
    if text.contains('\u{1b}') {
        // A colour's code runs from an escape to the next letter.
        let mut parts = text.split('\u{1b}');
        let first = parts.next();
        let after_codes = parts.filter_map(|part| part.split_once(|c: char| c.is_ascii_alphabetic()));
        text = first.into_iter().chain(after_codes.map(|(_, rest)| rest)).collect();
    }
    let plain = |c: char| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => None,
        // Parts of emoji.
        '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    };
    // An accent that is typed apart from its letter would end a word.
    composed(text.chars().filter_map(plain).collect())
}

/// The one word that is long enough for a cube.
fn long_word(text: &str) -> Option<&str> {
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() >= 54);
    match (words.next(), words.next()) {
        (only, None) => only,
        _ => None,
    }
}

/// The cube in a link, whose other parts might pass for stickers.
pub(super) fn in_link(text: &str) -> Option<&str> {
    if text.contains("://") { long_word(text) } else { None }
}

/// The 54 digits from 1 to 6 that follow a leading 0, as the ruwix solver writes them.
pub(super) fn after_leading_zero(text: &str) -> Option<String> {
    let signs: String = long_word(text).unwrap_or(text).chars().filter(|c| c.is_alphanumeric()).collect();
    let digits = signs.strip_prefix('0').filter(|digits| digits.len() == 54)?;
    digits.bytes().all(|digit| matches!(digit, b'1'..=b'6')).then(|| digits.to_owned())
}

/// A word that may accompany a face's name.
pub(super) fn is_filler(word: &str) -> bool {
    ["face", "side", "layer", "centre", "center", "row"]
        .iter()
        .any(|filler| word.eq_ignore_ascii_case(filler))
}

/// Comments, anything before a colon, and a face's or a colour's name as a caption.
fn hide_captions(text: &str, hidden: &mut [bool]) -> bool {
    /// In bytes. More before a colon is likely to be the cube itself.
    const LONGEST_CAPTION: usize = 48;
    let has_lettered_net = lines(text).any(|(_, line)| distinct_face_letters(line) == Some(4));
    for (start, line) in lines(text) {
        let hidden = &mut hidden[start..start + line.len()];
        let comment = [line.find("//"), line.find('#')].into_iter().flatten().min().unwrap_or(line.len());
        hidden[comment..].fill(true);
        hidden[..line[..comment].find([':', '=']).filter(|&end| end < LONGEST_CAPTION).unwrap_or(0)]
            .fill(true);
        if has_lettered_net && matches!(distinct_face_letters(line), Some(1 | 4)) {
            hidden.fill(true);
        }

        let words: Vec<Range<usize>> = text::words(line, hidden).collect();
        let word = |span: &Range<usize>| &line[span.clone()];
        let is_caption = |span: &&Range<usize>| {
            is_filler(word(span)) || word(span) == "and" || span.len() > 1 && face_named(word(span)).is_some()
        };
        let (captions, others): (Vec<_>, Vec<_>) = words.iter().partition(is_caption);
        // Rows come in threes, so a colour's name that makes one too many is a caption.
        let colour = others
            .first()
            .filter(|span| others.len() % 3 != 0 && span.len() > 2 && colour_named(word(span)).is_some());
        captions.iter().chain(colour).for_each(|&span| hidden[span.clone()].fill(true));
    }
    hidden.contains(&true)
}

/// How many words a line has, if each is another face's letter.
fn distinct_face_letters(line: &str) -> Option<usize> {
    let face = |span: Range<usize>| Some(&line[span]).filter(|word| word.len() == 1).and_then(face_named);
    let faces: Vec<_> = text::words(line, &[]).map(face).collect::<Option<_>>()?;
    (text::tally(&faces).len() == faces.len()).then_some(faces.len())
}

/// Prose and code on the stickers' own lines, where the stickers are of a kind that we know.
fn hide_other_words(text: &str, hidden: &mut [bool]) -> bool {
    let words: Vec<Range<usize>> = text::words(text, hidden).collect();
    // For each kind, how many stickers a word would be.
    let kinds: [fn(&str) -> usize; 4] = [
        |word| usize::from(colour_named(word).is_some()),
        |word| word.matches(|c| "WYROGBwyrogb".contains(c)).count(),
        |word| word.matches(|c| "URFDLBurfdlb".contains(c)).count(),
        |word| word.matches(|c: char| c.is_ascii_digit()).count(),
    ];
    let is_of = |kind: usize, span: &Range<usize>| match kinds[kind](&text[span.clone()]) {
        count if kind == 0 => count == 1,
        // A word with one wrong letter is a slip, and must stay to be pointed at.
        count => count + usize::from(count >= 2) >= span.len(),
    };
    let stickers = |kind: usize| -> usize {
        words.iter().filter(|span| is_of(kind, span)).map(|span| kinds[kind](&text[span.clone()])).sum()
    };
    let Some(kind) = (0..kinds.len()).find(|&kind| stickers(kind) >= 54) else { return false };
    let others: Vec<_> = words.iter().filter(|span| span.len() > 1 && !is_of(kind, span)).collect();
    others.iter().for_each(|&span| hidden[span.clone()].fill(true));
    !others.is_empty()
}

/// Row numbers and Kociemba's U1 to B9. A digit or two is more likely a slip, and is left to be seen.
fn hide_numbering(text: &str, hidden: &mut [bool]) -> bool {
    let digits: Vec<usize> = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
    let is_numbering = digits.len() >= 6;
    if is_numbering {
        digits.into_iter().for_each(|at| hidden[at] = true);
    }
    is_numbering
}
