//! What to tell someone whose text has no 54 stickers.

use super::labels::Labels;
use super::text::{quoted, tally};
use super::tokens::{self, Split, Token, is_mostly, parts};
use super::vocabulary;
use crate::cube::Moves;
use crate::words::message;
use crate::words::{Failure, Kind};
use crate::words::{Joiner, Message};

/// The parts of a text that consist of its six commonest words, if it has many, or else letters.
fn likely_stickers(text: &str) -> Vec<Token<'_>> {
    let [words, letters] = [Split::Words, Split::Letters].map(|split| {
        let all = tokens::split_up(text, &[], split);
        let mut common = tally(all.iter().map(|token| vocabulary::key(token.text)));
        common.truncate(6);
        let is_common = |token: &Token| common.iter().any(|(key, _)| *key == vocabulary::key(token.text));
        parts(&all).filter(|part| is_mostly(part, is_common)).flatten().cloned().collect::<Vec<_>>()
    });
    if words.len() >= 20 { words } else { letters }
}

/// The failure for a text with nothing in it.
pub fn no_cube() -> Failure {
    Failure::new(Kind::Input, message!("typed-no-cube"))
}

pub(super) fn of_text(text: &str) -> Failure {
    let Some(first_line) = text.lines().map(str::trim).find(|line| !line.is_empty()) else {
        return no_cube();
    };
    let stickers = likely_stickers(text);
    let count = stickers.len();
    let is_file_name = !first_line.contains(' ') && first_line.contains(['.', '/']) && count < 40;
    let is_known = |token: &Token| {
        vocabulary::colour_named(token.text).is_some()
            || vocabulary::face_named(token.text).is_some()
            || token.text.starts_with(|c: char| c.is_ascii_digit())
    };
    if let Some(size) = other_size(&stickers) {
        return Failure::new(Kind::Input, message!("typed-other-size", count, size));
    }
    let message = match count {
        ..40 if text.parse::<Moves>().is_ok_and(|moves| !moves.is_empty())
            && text.contains([' ', '\'', '2']) =>
        {
            message!("typed-moves-for-cube", text = quoted(first_line))
        }
        _ if is_file_name => message!("typed-no-such-file", text = quoted(first_line)),
        _ if count < 9 || count < 40 && !stickers.iter().all(is_known) => {
            message!("typed-nothing-found", text = quoted(first_line))
        }
        54 => message!("typed-not-six-kinds"),
        _ if count.is_multiple_of(54) => message!("typed-several-cubes", count = count / 54),
        _ => message!("typed-miscount", count).then(whereabouts(text, &stickers)),
    };
    Failure::new(Kind::Input, message)
}

/// The width of the cube that has these stickers, if that is another than ours.
fn other_size(stickers: &[Token]) -> Option<usize> {
    let size = (2..=21).find(|size| *size != 3 && 6 * size * size == stickers.len())?;
    let counts = tally(stickers.iter().map(|token| vocabulary::key(token.text)));
    let is_even = counts.len() >= 6 && counts[..6].iter().all(|(_, count)| count.abs_diff(size * size) <= 1);
    // Four of our cubes have the stickers of a 6x6x6.
    let are_several = parts(stickers).all(|part| part.len() == 54);
    (is_even && !are_several).then_some(size)
}

/// Which line is too short or too long, and which symbol is.
fn whereabouts(text: &str, stickers: &[Token]) -> Message {
    let mut hint = Message::NOTHING;
    let rows: Vec<&[Token]> = parts(stickers).collect();
    let odd: Vec<_> = rows.iter().filter(|row| row.len() % 3 != 0).collect();
    if let ([row], 2..) = (&odd[..], rows.len()) {
        let line = text[..row[0].at].matches('\n').count() + 1;
        hint = message!("typed-odd-line", line, count = row.len());
    }
    let counts = tally(stickers.iter().map(|token| vocabulary::key(token.text)));
    let counted = |(key, count): &(String, usize)| message!("typed-count-of", count, symbol = quoted(key));
    let uneven: Vec<Message> = counts.iter().filter(|(_, count)| *count != 9).map(counted).collect();
    hint.then(match uneven.len() {
        1..=3 => message!("typed-uneven", counts = Joiner::And.join(uneven)),
        _ => message!("typed-give-all-faces"),
    })
}

pub(super) fn of_faces(labels: &Labels) -> Failure {
    let stickers = likely_stickers(&labels.text);
    let count = |i: usize| {
        let end = labels.starts.get(i + 1).copied().unwrap_or(usize::MAX);
        stickers.iter().filter(|token| (labels.starts[i]..end).contains(&token.at)).count()
    };
    let odd: Vec<Message> = (0..6)
        .filter(|&i| count(i) != 9)
        .map(|i| message!("typed-face-has", face = labels.order[i], count = count(i)))
        .collect();
    if odd.is_empty() || other_size(&stickers).is_some() {
        return of_text(&labels.text);
    }
    Failure::new(Kind::Input, message!("typed-uneven-faces", faces = Joiner::And.join(odd)))
}
