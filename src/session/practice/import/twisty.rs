//! Twisty Timer's backup: puzzle, category, milliseconds, date, scramble, penalty and comment.
//!
//! It is not CSV: every field is in quotes, but nothing is escaped, so a comment may hold quotes and line ends. A row
//! is therefore known by how its line begins.

use super::{Damage, Imported, Solve, shown};
use crate::session::practice::{Attempt, PLUS_TWO, Time};
use crate::words::{Message, message};

const PUZZLES: [&str; 11] =
    ["222", "333", "444", "555", "666", "777", "mega", "pyra", "skewb", "clock", "sq1"];
const FIELDS: usize = 7;

/// The app parts fields by semicolons. A spreadsheet may have chosen otherwise, and changed the quotes.
fn fields(line: &str) -> Vec<&str> {
    let mark = line.chars().find(|mark| [';', ',', '\t'].contains(mark)).unwrap_or(';');
    let quoted: Vec<&str> = line.splitn(FIELDS, "\";\"").collect();
    let parts = if quoted.len() == FIELDS { quoted } else { line.splitn(FIELDS, mark).collect() };
    parts.into_iter().map(|field| field.trim().trim_matches('"').trim()).collect()
}

fn is_header(line: &str) -> bool {
    line.to_ascii_lowercase().contains("time(millis)")
}

/// A later version may have more.
fn is_puzzle(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

fn is_row(fields: &[&str]) -> bool {
    let has_numbers = fields.get(2..4).is_some_and(|both| both.iter().all(|it| it.parse::<u64>().is_ok()));
    has_numbers || fields.len() > 1 && PUZZLES.contains(&fields[0])
}

pub fn is_ours(line: &str) -> bool {
    let fields = fields(line);
    is_header(line) || fields.len() == FIELDS && PUZZLES.contains(&fields[0])
}

/// Whether it is the app's other export, of a time, a scramble and a date.
pub fn is_bare_export(text: &str) -> bool {
    let fields = fields(text.trim_start().lines().next().unwrap_or_default());
    matches!(fields[..], [time, _, date, ..] if Time::read(time).is_some() && date.contains(':'))
}

pub fn read(text: &str) -> Result<Imported, Damage> {
    let mut imported = Imported::default();
    // Whether the last row may go on, and the line since which it has without its closing quote.
    let (mut may_go_on, mut open_since) = (false, None);
    // A spreadsheet quotes only the cells that need it, so its closing quote may stand anywhere on a line.
    let mut is_from_a_spreadsheet = false;
    let is_title = |&(_, line): &(usize, &str)| !is_header(line) && !is_row(&fields(line));
    let filler = |mark: char| mark.is_whitespace() || [';', ','].contains(&mark);
    let stray = |number| Damage(number, message!("import-no-row"));
    for (number, line) in (1..).zip(text.lines()).skip_while(is_title) {
        let (fields, bare) = (fields(line), line.trim_end_matches(filler));
        if is_row(&fields) {
            open_since.map_or(Ok(()), |since| Err(stray(since)))?;
            let comment = fields.get(FIELDS - 1);
            may_go_on =
                !bare.ends_with("\";\"\"") && comment.is_none_or(|it| !it.is_empty() || bare.ends_with('"'));
            match fields[0] {
                "333" => imported.attempts.push(attempt(&fields).map_err(|cause| Damage(number, cause))?),
                puzzle if is_puzzle(puzzle) => imported.skipped += 1,
                puzzle => return Err(Damage(number, message!("import-bad-puzzle", value = shown(puzzle)))),
            }
            is_from_a_spreadsheet = !line.starts_with('"');
            let is_whole = is_from_a_spreadsheet || comment.is_some() && bare.ends_with('"');
            open_since = (!is_whole).then_some(number);
        } else if !is_header(line) && fields.iter().any(|field| !field.is_empty()) || bare == "\"" {
            may_go_on.then_some(()).ok_or_else(|| stray(number))?;
            let closes = bare.ends_with('"') || is_from_a_spreadsheet && line.contains('"');
            open_since = open_since.or(Some(number)).filter(|_| !closes);
        }
    }
    open_since.map_or(Ok(imported), |since| Err(stray(since)))
}

fn attempt(fields: &[&str]) -> Result<Attempt, Message> {
    let &[_, category, time, date, scramble, penalty, ..] = fields else {
        return Err(message!("import-row-short"));
    };
    let whole = |text: &str| text.parse::<u64>().ok().map(|number| number as f64);
    let (penalty, is_dnf) = match penalty {
        "0" => (Time::ZERO, false),
        "1" => (PLUS_TWO, false),
        "2" => (Time::ZERO, true),
        _ => return Err(message!("import-bad-penalty", value = shown(penalty))),
    };
    let sum = whole(time).and_then(Time::of_milliseconds).filter(|&sum| sum >= penalty);
    let clock = sum.ok_or_else(|| message!("import-bad-milliseconds", value = shown(time)))? - penalty;
    let method = Some(category).filter(|name| !name.eq_ignore_ascii_case("normal"));
    let solve = |ended: f64| Solve { ended: ended / 1e3, clock, penalty, is_dnf, scramble, method }.attempt();
    whole(date).and_then(solve).ok_or_else(|| message!("import-bad-epoch", value = shown(date)))
}
