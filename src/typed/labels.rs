//! Faces that come with their names.

use std::ops::Range;

use super::asides::is_filler;
use super::text::{self, lines};
use super::tokens::{self, Split, Stretch};
use super::vocabulary::{colour_named, face_named};
use crate::cube::Face;
use crate::words::Joiner;
use crate::words::message;
use crate::words::{Failure, Kind};

/// The six names in a text.
pub(super) struct Labels {
    /// The text with the names blanked out.
    pub text: String,
    pub order: [Face; 6],
    /// Where each name began.
    pub starts: [usize; 6],
}

/// How a name is told from a sticker, the surest way first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LabelStyle {
    /// `U:`, `up=`, `"Top face (white)":`.
    Colon,
    /// `Up` at the start of a line.
    Heading,
    /// `U` at the start of a line that has a row or a face besides, or nothing.
    Letter,
    /// `up` or `U(` anywhere else.
    Inline,
}

struct Label {
    face: Face,
    span: Range<usize>,
    style: LabelStyle,
}

impl Labels {
    /// `None` for a text whose faces have no names, and a failure if it evidently tries to name them.
    pub fn find(text: &str) -> Option<Result<Labels, Failure>> {
        let mut all = Vec::new();
        for (start, line) in lines(text) {
            let labels = labels_in(line).into_iter();
            all.extend(
                labels.map(|label| Label { span: start + label.span.start..start + label.span.end, ..label }),
            );
        }
        let of = |styles: &[LabelStyle]| {
            all.iter().filter(|label| styles.contains(&label.style)).collect::<Vec<_>>()
        };
        use LabelStyle::*;
        let groups = [of(&[Colon]), of(&[Colon, Heading]), of(&[Letter]), of(&[Colon, Heading, Inline])];
        // A title may have a face's name in it too, but many more names are stickers or more cubes.
        let sixes =
            groups.iter().filter(|group| group.len() < 10).filter_map(|group| group.last_chunk::<6>());
        let is_complete =
            |six: &&[&Label; 6]| Face::ALL.iter().all(|&face| six.iter().any(|label| label.face == face));
        let Some(six) = sixes.into_iter().find(is_complete) else {
            return (5..=7).contains(&groups[0].len()).then(|| Err(incomplete(&groups[0])));
        };
        let mut text = text.to_owned();
        six.iter().for_each(|label| text.replace_range(label.span.clone(), &" ".repeat(label.span.len())));
        Some(Ok(Labels {
            text,
            order: six.map(|label| label.face),
            starts: six.map(|label| label.span.start),
        }))
    }

    /// Whether a sixth of the stickers follows each name.
    pub fn fit(&self, found: &Stretch) -> bool {
        let face_of = |at: usize| self.starts.iter().rposition(|&start| start <= at);
        found
            .tokens
            .iter()
            .enumerate()
            .all(|(i, token)| face_of(token.at) == Some(i * 6 / found.tokens.len()))
    }
}

fn incomplete(labels: &[&Label]) -> Failure {
    let named = |wanted: fn(usize) -> bool| {
        let times = move |face: &Face| labels.iter().filter(|label| label.face == *face).count();
        Joiner::And.join(Face::ALL.into_iter().filter(|face| wanted(times(face))))
    };
    let (missing, doubled) = (named(|times| times == 0), named(|times| times > 1));
    let message = message!("typed-name-each-face")
        .then((!missing.is_empty()).then(|| message!("typed-faces-missing", missing)))
        .then((!doubled.is_empty()).then(|| message!("typed-faces-doubled", doubled)));
    Failure::new(Kind::Input, message)
}

fn labels_in(line: &str) -> Vec<Label> {
    let words: Vec<Range<usize>> = text::words(line, &[]).collect();
    let word = |i: usize| words.get(i).map_or("", |span| &line[span.clone()]);
    let mut labels: Vec<Label> = Vec::new();
    for (i, span) in words.iter().enumerate() {
        if labels.last().is_some_and(|last| span.start < last.span.end) {
            continue;
        }
        let Some(face) = face_named(word(i)) else { continue };
        let last = i + usize::from(is_filler(word(i + 1)));
        let end = words[last].end + gloss(&line[words[last].end..]);
        let rest = line[end..].trim_start_matches([' ', '\t', '"', '\'', ')', ']', '*']);
        // A number or a colour may come first: "1. Up", "White (U):".
        let leads = labels.is_empty() && i <= 2;
        let style = match (word(i).len() > 1, i) {
            _ if rest.starts_with([':', '=']) => LabelStyle::Colon,
            (true, _) if leads => LabelStyle::Heading,
            (false, _) if line[end..].starts_with(['(', '[']) => LabelStyle::Inline,
            (true, _) => LabelStyle::Inline,
            (false, 0) if is_whole_rows(rest) => LabelStyle::Letter,
            (false, 1) if is_filler(word(0)) => LabelStyle::Letter,
            (false, _) => continue,
        };
        let colon = if style == LabelStyle::Colon { line.len() - rest.len() + 1 } else { end };
        labels.push(Label { face, span: if leads { 0 } else { span.start }..colon, style });
    }
    labels
}

/// The length of a remark such as ` (white centre)` at the start of `text`, or 0.
fn gloss(text: &str) -> usize {
    let open = text.trim_start_matches(' ').strip_prefix('(');
    let Some(inside) = open.and_then(|rest| rest.get(..rest.bytes().take(40).position(|byte| byte == b')')?))
    else {
        return 0;
    };
    let words: Vec<&str> = inside.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let is_sticker = |word: &&str| colour_named(word).is_some() || face_named(word).is_some();
    let is_gloss = words.iter().any(is_sticker) && (words.len() < 3 || !words.iter().all(is_sticker));
    if is_gloss { text.find(')').map_or(0, |close| close + 1) } else { 0 }
}

fn is_whole_rows(text: &str) -> bool {
    let count = |split| tokens::split_up(text, &[], split).len();
    [Split::Letters, Split::Words, Split::Pairs, Split::Marks]
        .into_iter()
        .any(|split| matches!(count(split), 0 | 3 | 9))
}
