//! Our own CSV, as we export it or as a spreadsheet has saved it since.

use std::time::Duration;

use super::{Damage, Imported, line_of, scramble, shown};
use crate::session::practice::csv::{HEADER, PENALTY, unguarded};
use crate::session::practice::{Attempt, Entrant, Phase, Time, name};
use crate::words::{Message, message};

const MARKS: [char; 3] = [',', ';', '\t'];

pub fn is_header(line: &str) -> bool {
    let has =
        |name: &str| line.split(MARKS).any(|cell| cell.trim().trim_matches('"').eq_ignore_ascii_case(name));
    has("seconds") && (has("person") || has("result"))
}

pub fn read(text: &str) -> Result<Imported, Damage> {
    let header = text.lines().find(|line| is_header(line)).unwrap_or(text);
    let table = &text[header.as_ptr().addr() - text.as_ptr().addr()..];
    let mark = MARKS.into_iter().max_by_key(|&mark| header.matches(mark).count()).unwrap_or(',');
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(mark as u8).trim(csv::Trim::All);
    // Text in memory, with rows of any length, leaves the reader nothing to fail on.
    let mut rows = builder.from_reader(table.as_bytes()).into_records().flatten();
    let names = rows.next().unwrap_or_default();
    let column = |name: &str| names.iter().position(|cell| cell.eq_ignore_ascii_case(name));
    if let Some(column) = HEADER.into_iter().find(|&name| name != "scramble" && column(name).is_none()) {
        return Err(Damage(line_of(header, text), message!("import-no-column", column)));
    }
    let width =
        HEADER.into_iter().filter(|&name| name != "scramble").filter_map(column).max().unwrap_or(0) + 1;

    let mut imported = Imported::default();
    for row in rows.filter(|row| row.iter().any(|cell| !cell.is_empty()) && *row != names) {
        let cell = |name: &str| column(name).and_then(|column| row.get(column)).unwrap_or_default();
        let attempt = match () {
            _ if HEADER.into_iter().any(|name| cell(name).contains('\n')) => {
                Err(message!("import-open-quote"))
            }
            _ if row.len() < width => Err(message!("import-row-short")),
            _ if row.iter().skip(names.len()).any(|cell| !cell.is_empty()) => {
                Err(message!("import-row-long"))
            }
            _ => attempt(&cell, mark),
        };
        let start = || table[row.position().map_or(0, |at| at.byte() as usize)..].trim_start_matches('\n');
        imported.attempts.push(attempt.map_err(|cause| Damage(line_of(start(), text), cause))?);
    }
    Ok(imported)
}

fn attempt<'a>(cell: &dyn Fn(&str) -> &'a str, mark: char) -> Result<Attempt, Message> {
    let wrong = |column: &str| message!("import-bad-cell", column, value = shown(cell(column)));
    let either = |column: &str, words: [&str; 2]| {
        let which = words.iter().position(|word| word.eq_ignore_ascii_case(cell(column)));
        which.map(|which| which == 0).ok_or_else(|| wrong(column))
    };
    let named = |column| name(&unguarded(cell(column)), column).map_err(|_| wrong(column));
    let seconds = |column| match cell(column) {
        "" => Ok(None),
        // Only where commas don't part the cells is one sure to be the decimal mark.
        text if mark != ',' => Time::read(&text.replace(',', ".")).map(Some).ok_or_else(|| wrong(column)),
        text if text.contains(',') => text.parse::<Time>().map(Some).map_err(|failure| failure.message),
        text => Time::read(text).map(Some).ok_or_else(|| wrong(column)),
    };
    let phase = if either("phase", ["before", "after"])? { Phase::Before } else { Phase::After };
    let entrant = Entrant { person: named("person")?, method: named("method")?, phase };
    let (time, gave_up) = (seconds("seconds")?, either("result", ["gave-up", "solved"])?);
    let penalty = seconds(PENALTY)?.unwrap_or(Time::ZERO);
    if time.map_or(!gave_up, |time| time < penalty) {
        return Err(wrong("seconds"));
    }
    let attempt = entrant.attempt(date(cell("at")).ok_or_else(|| wrong("at"))?, time);
    Ok(Attempt { penalty, gave_up, scramble: scramble(&unguarded(cell("scramble"))), ..attempt })
}

/// Since 1970. One with no offset is in UTC, as the column is.
fn date(text: &str) -> Option<Duration> {
    let at = text.parse::<jiff::Timestamp>().or_else(|_| format!("{text}Z").parse()).ok()?;
    Some(Duration::from_secs(at.as_second().try_into().ok()?))
}
