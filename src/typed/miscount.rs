//! What to tell someone whose text has no 54 stickers.

use super::labels::Labels;
use super::tokens::{self, Split, Token, is_mostly, parts, tally};
use super::{ONE_PER_LINE, no_cube, quoted, symbols};
use crate::cube::Moves;
use crate::failure::{Failure, Kind};
use crate::mend::listed;

/// The parts of a text that consist of its six commonest words, if it has many, or else letters.
fn likely_stickers(text: &str) -> Vec<Token<'_>> {
    let [words, letters] = [Split::Words, Split::Letters].map(|split| {
        let all = tokens::split_up(text, &[], split);
        let mut common = tally(all.iter().map(|token| symbols::key(token.text)));
        common.truncate(6);
        let is_common = |token: &Token| common.iter().any(|(key, _)| *key == symbols::key(token.text));
        parts(&all).filter(|part| is_mostly(part, is_common)).flatten().cloned().collect::<Vec<_>>()
    });
    if words.len() >= 20 { words } else { letters }
}

pub(super) fn of_text(text: &str) -> Failure {
    let Some(first_line) = text.lines().map(str::trim).find(|line| !line.is_empty()) else {
        return no_cube();
    };
    let stickers = likely_stickers(text);
    let count = stickers.len();
    let is_file_name = !first_line.contains(' ') && first_line.contains(['.', '/']) && count < 40;
    let is_known = |token: &Token| {
        symbols::colour_named(token.text).is_some()
            || symbols::face_named(token.text).is_some()
            || token.text.starts_with(|c: char| c.is_ascii_digit())
    };
    let message = match count {
        ..40 if text.parse::<Moves>().is_ok_and(|moves| !moves.is_empty()) && text.contains([' ', '\'', '2']) => {
            format!("{} is too short for a cube, which has 54 stickers. If these are moves, put --scramble before them.", quoted(first_line))
        }
        _ if is_file_name => format!("{} is neither a cube nor the name of a file that exists.", quoted(first_line)),
        _ if count < 9 || count < 40 && !stickers.iter().all(is_known) => format!(
            "No cube was found in {}. Give 54 stickers as face letters, colours or any six symbols, the faces in \
             the order U R F D L B and each row by row.",
            quoted(first_line)
        ),
        54 => "These 54 stickers are not of six kinds, or other text stands between them. Use one symbol for each \
               colour, and take out the rest."
            .to_owned(),
        _ if count.is_multiple_of(54) => format!("This has the stickers of {} cubes. {ONE_PER_LINE}", count / 54),
        _ => format!("This has {count} stickers, but a cube has 54.{}", whereabouts(text, &stickers)),
    };
    Failure::new(Kind::Input, message)
}

/// Which line is too short or too long, and which symbol is.
fn whereabouts(text: &str, stickers: &[Token]) -> String {
    let mut hints = String::new();
    let rows: Vec<&[Token]> = parts(stickers).collect();
    let odd: Vec<_> = rows.iter().filter(|row| row.len() % 3 != 0).collect();
    if let ([row], 2..) = (&odd[..], rows.len()) {
        let line = text[..row[0].at].matches('\n').count() + 1;
        hints += &format!(" Line or argument {line} has {}.", row.len());
    }
    let counts = tally(stickers.iter().map(|token| symbols::key(token.text)));
    let uneven: Vec<String> =
        counts.iter().filter(|(_, n)| *n != 9).map(|(key, n)| format!("{n} of {}", quoted(key))).collect();
    match uneven.len() {
        1..=3 => hints + &format!(" There should be 9 of each colour, not {}.", listed(uneven, "and")),
        _ => hints + " Give all six faces, nine stickers each.",
    }
}

pub(super) fn of_faces(labels: &Labels) -> Failure {
    let stickers = likely_stickers(&labels.text);
    let count = |i: usize| {
        let end = labels.starts.get(i + 1).copied().unwrap_or(usize::MAX);
        stickers.iter().filter(|token| (labels.starts[i]..end).contains(&token.at)).count()
    };
    let odd: Vec<String> = (0..6)
        .filter(|&i| count(i) != 9)
        .map(|i| format!("the {} face has {}", labels.order[i].name(), count(i)))
        .collect();
    if odd.is_empty() {
        return of_text(&labels.text);
    }
    Failure::new(Kind::Input, format!("Each face needs 9 stickers, but {}.", listed(odd, "and")))
}
