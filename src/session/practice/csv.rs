//! Attempts as CSV in which a spreadsheet takes every name for text.

use super::Attempt;
use crate::words::printable;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

pub const HEADER: [&str; 7] = ["at", "person", "method", "phase", "seconds", "result", "scramble"];

/// A header and a row for each attempt, as RFC 4180 has them.
pub fn export<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Vec<u8> {
    let header = HEADER.map(String::from);
    let row = |attempt: &Attempt| {
        [
            // Ours begin with the year, but the store may have been edited.
            attempt.at.parse::<jiff::Timestamp>().map_or_else(|_| as_text(&attempt.at), |at| at.to_string()),
            as_text(&attempt.person),
            as_text(&attempt.method),
            attempt.phase.name().to_owned(),
            attempt.time.map(|time| format!("{:.3}", time.seconds())).unwrap_or_default(),
            if attempt.gave_up { "gave-up" } else { "solved" }.to_owned(),
            attempt.scramble.as_deref().map(as_text).unwrap_or_default(),
        ]
    };
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for record in [header].into_iter().chain(attempts.into_iter().map(row)) {
        writer.write_record(&record).expect("rows of one length can be written to memory");
    }
    writer.into_inner().expect("memory takes every write")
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
        }
        for name in ["Ann", "Zoë", "李", "O'Neil, \"Jo\"", "Mark", "R U2"] {
            assert_eq!(as_text(name), name);
        }
        assert_eq!(as_text("a;=1+1"), "a;'=1+1");
        assert_eq!(as_text("\t=1"), "'\\t=1");
    }
}
