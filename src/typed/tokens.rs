//! Finding the stickers in a text, whatever stands for them and whatever surrounds them.
//!
//! Nothing is known in advance about the symbols. The text is split in each of a few ways, and the
//! stickers are the one stretch of whole lines that has the right number of tokens of six kinds.

use std::ops::Range;

use super::text::{tally, words};
use super::unknown::UNKNOWN;
use super::{asides, vocabulary};
use crate::cube::ranking::Ranking;

/// What may be one sticker.
#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// Where it begins, in bytes.
    pub at: usize,
    /// Counts lines, and their parts around a colon or a cube in one word.
    part: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    Letters,
    Words,
    /// Names of two letters, run together.
    Pairs,
    /// Punctuation too, other than what lists are written with.
    Marks,
    /// Letters, and any punctuation that occurs nine times.
    Nines,
}

/// How like a cube's stickers some tokens are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    /// Six kinds, and up to three tokens of other kinds.
    Strays,
    /// Six kinds or fewer.
    Uneven,
    /// Six kinds, as many of each.
    Even,
}

/// The stickers of a text.
#[derive(Clone, Debug)]
pub(super) struct Stretch<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// For each token, what it has in common with the others of its kind.
    pub keys: Vec<String>,
    grade: Grade,
}

/// A line of stickers, with the place on the page of each.
pub(super) struct Row {
    pub columns: Vec<usize>,
}

impl<'a> Stretch<'a> {
    pub fn rows(&self) -> Vec<Row> {
        let line_start = |token: &Token| self.text[..token.at].rfind('\n').map_or(0, |end| end + 1);
        let lines = || self.tokens.chunk_by(|a, b| !self.text[a.at..b.at].contains('\n'));
        let starts: Vec<usize> = lines().map(|line| line_start(&line[0])).collect();
        // A spreadsheet's columns are its cells, and it writes the empty ones too.
        let is_delimiter = |c: &char| matches!(c, '\t' | ',' | ';');
        let cells =
            |start: usize, token: &Token| self.text[start..token.at].chars().filter(is_delimiter).count();
        let is_table = lines().zip(&starts).any(|(line, &start)| cells(start, &line[0]) >= 3);
        let column = |start: usize, token: &Token| match is_table {
            true => cells(start, token),
            false => unicode_width::UnicodeWidthStr::width(&self.text[start..token.at]),
        };
        let row = |(line, &start): (&[Token], _)| Row {
            columns: line.iter().map(|token| column(start, token)).collect(),
        };
        lines().zip(&starts).map(row).collect()
    }

    /// The first line of words before the stickers or after them.
    pub fn surroundings(&self) -> Option<&'a str> {
        let (first, last) = (self.tokens.first()?, self.tokens.last()?);
        let outside = self.text[..first.at].lines().chain(self.text[last.at + last.text.len()..].lines());
        let is_noise = |c: char| c.is_whitespace() || c.is_ascii_punctuation();
        outside.map(|line| line.trim_matches(is_noise)).find(|line| line.contains(char::is_alphabetic))
    }
}

/// The `count` stickers in the text, if there is one evident way to take so many.
pub(super) fn find(text: &str, count: usize) -> Option<Stretch<'_>> {
    let mut best: Option<Stretch> = None;
    let mut hidden = vec![false; text.len()];
    for hide in asides::STEPS {
        if !hide(text, &mut hidden) {
            continue;
        }
        for split in [Split::Letters, Split::Words, Split::Pairs, Split::Marks, Split::Nines] {
            let found = only_stretch(text, &split_up(text, &hidden, split), count, split);
            match found.filter(|found| best.as_ref().is_none_or(|best| found.grade > best.grade)) {
                Some(found) if found.grade == Grade::Even => return Some(found),
                Some(found) => best = Some(found),
                None => {}
            }
        }
    }
    best
}

pub(super) fn split_up<'a>(text: &'a str, hidden: &[bool], split: Split) -> Vec<Token<'a>> {
    let shown = || {
        text.char_indices()
            .filter(|&(at, c)| hidden.get(at) != Some(&true) && !c.is_whitespace() && !c.is_control())
    };
    let single = |(at, c): (usize, char)| (at..at + c.len_utf8(), false);
    // Each range comes with whether a cube in one word begins or has just ended there.
    let ranges: Vec<(Range<usize>, bool)> = match split {
        Split::Marks => shown().filter(|&(_, c)| !",;|\"'()[]".contains(c)).map(single).collect(),
        Split::Nines => {
            let counts = tally(shown().map(|(_, c)| c).filter(|c| !c.is_alphanumeric()));
            let nines: Vec<char> =
                counts.into_iter().filter(|&(_, n)| n == 9).map(|(c, _)| c).take(7).collect();
            shown().filter(|(_, c)| c.is_alphanumeric() || nines.contains(c)).map(single).collect()
        }
        Split::Letters | Split::Words | Split::Pairs => {
            let (mut ranges, mut after_cube) = (Vec::new(), false);
            for word in words(text, hidden) {
                let ends = cuts(&text[word.clone()], split);
                let starts = [0].into_iter().chain(ends.iter().copied());
                let is_break = std::mem::replace(&mut after_cube, ends.len() == 54) || after_cube;
                let range =
                    |(from, to): (usize, &usize)| (word.start + from..word.start + to, is_break && from == 0);
                ranges.extend(starts.zip(&ends).map(range));
            }
            ranges
        }
    };
    let (mut part, mut end) = (0, 0);
    let token = |(range, is_break): (Range<usize>, bool)| {
        part += usize::from(is_break || text[end..range.start].contains(['\n', ':', '=']));
        end = range.end;
        Token { at: range.start, text: &text[range], part }
    };
    ranges.into_iter().map(token).collect()
}

/// Where the tokens of a word end.
fn cuts(word: &str, split: Split) -> Vec<usize> {
    let letters = || word.char_indices().map(|(at, c)| at + c.len_utf8());
    match split {
        Split::Words => vocabulary::run_of_names(word).unwrap_or_else(|| vec![word.len()]),
        Split::Pairs if letters().count() % 2 == 0 => letters().skip(1).step_by(2).collect(),
        Split::Pairs => vec![word.len()],
        _ => letters().collect(),
    }
}

pub(super) fn parts<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.chunk_by(|a, b| a.part == b.part)
}

/// The best stretch of whole parts with `count` tokens, unless another is as good or more stickers
/// lie outside it.
fn only_stretch<'a>(text: &'a str, tokens: &[Token<'a>], count: usize, split: Split) -> Option<Stretch<'a>> {
    /// A text with more stretches that might be cubes holds no single one.
    const MOST_TRIES: usize = 200;
    let is_edge = |i: usize| i == 0 || i == tokens.len() || tokens[i - 1].part != tokens[i].part;
    let starts = (0..(tokens.len() + 1).checked_sub(count)?).filter(|&i| is_edge(i) && is_edge(i + count));
    let graded = starts
        .take(MOST_TRIES)
        .filter_map(|start| Some((start, graded(&tokens[start..start + count], split)?)));
    let contenders: Vec<&[Token]> = parts(tokens).filter(|part| !is_heading(text, part)).collect();
    let stands_alone = |start: usize| {
        let kinds = tally(tokens[start..start + count].iter().map(|token| token.text));
        let is_sticker = |token: &Token| kinds.iter().any(|&(kind, _)| kind == token.text);
        let (first, last) = (tokens[start].part, tokens[start + count - 1].part);
        let is_outside = |part: &[Token]| {
            part[0].part > last || part[0].part < first && !is_short_title(text, part, first == last)
        };
        !contenders.iter().any(|part| is_outside(part) && is_mostly(part, is_sticker))
    };
    let mut stretches: Vec<_> = graded.filter(|&(start, _)| stands_alone(start)).collect();
    stretches.rank_by_key(|(_, (grade, _))| *grade);
    let (start, (grade, keys)) = stretches.pop()?;
    let is_only = stretches.last().is_none_or(|(_, (next, _))| *next < grade);
    is_only.then(|| Stretch { text, tokens: tokens[start..start + count].to_vec(), keys, grade })
}

/// Whether all of a short part passes the test, or four fifths of a long one.
pub(super) fn is_mostly(part: &[Token], test: impl Fn(&Token) -> bool) -> bool {
    let misses = part.iter().filter(|token| !test(token)).count();
    misses <= if part.len() < 9 { 0 } else { part.len() / 5 }
}

/// A title such as BOB or a date may consist of the cube's symbols. It must then be shorter than a face,
/// and set apart: by an empty line, as an underlining, or from a cube that is all on one line.
fn is_short_title(text: &str, part: &[Token], cube_is_one_part: bool) -> bool {
    let after = part.last().map_or("", |last| &text[last.at + last.text.len()..]);
    let is_set_apart = after.lines().nth(1).is_some_and(|next| next.trim().is_empty());
    let is_underlining = part.iter().all(|token| matches!(token.text, "-" | "=" | "*" | "#"));
    match part.len() {
        ..3 | 9.. => false,
        // Three may be a row.
        3 => cube_is_one_part && is_set_apart,
        _ => cube_is_one_part || is_set_apart || is_underlining,
    }
}

/// A short name before a colon, or six different symbols such as URFDLB, which name an order.
fn is_heading(text: &str, part: &[Token]) -> bool {
    let after = part.last().map_or("", |last| &text[last.at + last.text.len()..]);
    let names_order = part.len() == 6 && tally(part.iter().map(|token| token.text)).len() == 6;
    names_order || part.len() < 9 && after.trim_start_matches([' ', '"', '\'']).starts_with([':', '='])
}

/// The tokens' grade and keys: in any case and spelling, or else exactly as typed, as d and D may differ.
fn graded(tokens: &[Token], split: Split) -> Option<(Grade, Vec<String>)> {
    let attempt = |key: fn(&str) -> String| {
        let keys: Vec<String> = tokens.iter().map(|token| key(token.text)).collect();
        let counts: Vec<usize> =
            tally(keys.iter().filter(|&key| key != UNKNOWN)).into_iter().map(|(_, count)| count).collect();
        let grade = match counts.len() {
            6 if counts[0] == counts[5] => Grade::Even,
            // The rarer splits must show more, or a ruled line would pass for a cube.
            _ if split == Split::Nines => return None,
            ..5 if matches!(split, Split::Marks | Split::Pairs) => return None,
            ..=6 => Grade::Uneven,
            _ if counts[6..].iter().sum::<usize>() <= 3 && split != Split::Pairs => Grade::Strays,
            _ => return None,
        };
        Some((grade, counts.len() == 6, keys))
    };
    let best = [attempt(str::to_owned), attempt(vocabulary::key)].into_iter().flatten();
    best.max_by_key(|&(grade, is_six, _)| (grade, is_six)).map(|(grade, _, keys)| (grade, keys))
}
