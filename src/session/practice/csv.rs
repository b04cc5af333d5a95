//! Attempts as CSV in which a spreadsheet takes every name for text.

use super::{Attempt, Time};
use crate::words::printable;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

pub const HEADER: [&str; 7] = ["at", "person", "method", "phase", "seconds", "result", "scramble"];

/// A last column, which only a table with a penalty has.
pub const PENALTY: &str = "penalty";

/// A header and a row for each attempt, as RFC 4180 has them.
pub fn export(attempts: &[Attempt]) -> Vec<u8> {
    let has_penalty = attempts.iter().any(|attempt| attempt.penalty > Time::ZERO);
    let header: Vec<String> = HEADER.into_iter().chain([PENALTY]).map(String::from).collect();
    let row = |attempt: &Attempt| {
        vec![
            // Ours begin with the year, but the store may have been edited.
            attempt.at.parse::<jiff::Timestamp>().map_or_else(|_| as_text(&attempt.at), |at| at.to_string()),
            as_text(&attempt.person),
            as_text(&attempt.method),
            attempt.phase.name().to_owned(),
            attempt.time.map(|time| format!("{:.3}", time.seconds())).unwrap_or_default(),
            if attempt.gave_up { "gave-up" } else { "solved" }.to_owned(),
            attempt.scramble.as_deref().map(as_text).unwrap_or_default(),
            attempt.penalty.seconds().to_string(),
        ]
    };
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for record in [header].into_iter().chain(attempts.iter().map(row)) {
        writer
            .write_record(&record[..HEADER.len() + usize::from(has_penalty)])
            .expect("rows of one length can be written to memory");
    }
    writer.into_inner().expect("memory takes every write")
}

/// The same as a file. Without a byte order mark, Excel reads accents in the system's own encoding.
pub fn file(attempts: &[Attempt]) -> Vec<u8> {
    let table = export(attempts);
    [if table.is_ascii() { "" } else { "\u{feff}" }.as_bytes(), &table].concat()
}

/// Takes off the apostrophes that [`as_text`] has put on.
pub(super) fn unguarded(cell: &str) -> String {
    cell.split(';').map(|part| part.strip_prefix('\'').unwrap_or(part)).collect::<Vec<_>>().join(";")
}

/// Puts an apostrophe before whatever could be read as a formula, a number, a date or a truth value.
fn as_text(text: &str) -> String {
    let guarded = |cell: &str| {
        let lower = cell.to_lowercase();
        let like_a_date = MONTHS.iter().any(|month| lower.starts_with(month))
            && cell.contains(|c: char| c.is_ascii_digit());
        let is_plain = cell.chars().next().is_none_or(char::is_alphabetic)
            && !like_a_date
            && lower != "true"
            && lower != "false";
        if is_plain { cell.to_owned() } else { format!("'{cell}") }
    };
    // Where the decimal mark is a comma, spreadsheets start a new cell at every semicolon.
    printable(text).split(';').map(guarded).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_names_that_a_spreadsheet_would_change_get_an_apostrophe() {
        for name in ["=1+1", "+44", "-x", "@SUM(A1)", "＝1", "007", "1/2", "March 1", "TRUE", "'quoted"] {
            assert_eq!(as_text(name), format!("'{name}"));
            assert_eq!(unguarded(&as_text(name)), name);
        }
        for name in ["Ann", "Zoë", "李", "O'Neil, \"Jo\"", "Mark", "R U2"] {
            assert_eq!(as_text(name), name);
        }
        assert_eq!(as_text("a;=1+1"), "a;'=1+1");
        assert_eq!(as_text("\t=1"), "'\\t=1");
    }
}
