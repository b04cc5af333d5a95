//! A text as lines and words.

use std::ops::Range;

use super::unknown::UNKNOWN;
use crate::cube::ranking::Ranking;
use crate::words::Message;

/// Each line with its offset.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').scan(0, |next, line| Some((std::mem::replace(next, *next + line.len() + 1), line)))
}

/// Coloured squares, hearts and the like, each of which is a word by itself.
fn is_picture(c: char) -> bool {
    matches!(c, '\u{25a0}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// The runs of letters and digits, and each picture.
pub(super) fn words<'a>(text: &'a str, hidden: &'a [bool]) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_shown = |at: usize| hidden.get(at) != Some(&true);
    let mut signs = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = signs.find(|&(at, c)| is_shown(at) && (c.is_alphanumeric() || is_picture(c)))?;
        let mut end = start + first.len_utf8();
        while let Some((at, c)) =
            signs.next_if(|&(at, c)| is_shown(at) && c.is_alphanumeric() && !is_picture(first))
        {
            end = at + c.len_utf8();
        }
        Some(start..end)
    })
}

/// Each distinct item with its count, the most frequent first.
pub(super) fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.rank_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

/// The start of a user's text, in quotes.
pub(super) fn quoted(text: &str) -> Message {
    const MOST: usize = 40;
    let start: String = text.chars().take(MOST).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    Message::Text(format!("\"{}{more}\"", start.replace(UNKNOWN, "?")))
}
