//! csTimer's export: one JSON object with a list of solves for each session, and the sessions' puzzles.
//!
//! A solve is `[[penalty, milliseconds, …], scramble, comment, start]`. Any value may be JSON inside a string.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::{Damage, Imported, Solve, line_of};
use crate::cube::ranking::Ranking;
use crate::session::practice::{Attempt, Time};
use crate::words::message;

/// The kinds of scramble that mix a whole 3x3, each with its event if that is not the usual one.
const WHOLE_CUBE: [(&str, Option<&str>); 7] = [
    ("333", None),
    ("333o", None),
    ("333noob", None),
    ("333oh", Some("one-handed")),
    ("333ni", Some("blindfolded")),
    ("333fm", Some("fewest-moves")),
    ("333ft", Some("feet")),
];

pub fn claims(text: &str) -> bool {
    let is_numbered = |rest: &str| rest.starts_with(|next: char| next.is_ascii_digit());
    text.contains("sessionData") || text.split("\"session").skip(1).any(is_numbered)
}

pub fn read(text: &str) -> Result<Imported, Damage> {
    let whole: BTreeMap<String, &RawValue> =
        serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true => Damage(error.line(), message!("import-cut-off")),
            false => Damage(error.line(), message!("import-not-json", column = error.column())),
        })?;
    let about = whole.get("properties").map_or(Ok(Value::Null), |properties| {
        sessions_in(properties)
            .ok_or_else(|| Damage(line_of(properties.get(), text), message!("import-no-puzzles")))
    })?;
    let numbered =
        |(key, solves): (&String, _)| Some((key.strip_prefix("session")?.parse::<u32>().ok()?, solves));
    let mut sessions: Vec<(u32, &&RawValue)> = whole.iter().filter_map(numbered).collect();
    sessions.rank_by_key(|&(number, _)| number);

    let mut imported = Imported::default();
    for (session, raw) in sessions {
        let quoted = serde_json::from_str::<String>(raw.get()).ok();
        let solves: Vec<&RawValue> = serde_json::from_str(quoted.as_deref().unwrap_or(raw.get()))
            .map_err(|_| Damage(line_of(raw.get(), text), message!("import-no-session", session)))?;
        let about = &about[session.to_string()];
        let kind = about["opt"]["scrType"].as_str().or(about["scr"].as_str()).unwrap_or("333");
        let Some(&(_, method)) = WHOLE_CUBE.iter().find(|(known, _)| *known == kind) else {
            imported.skipped += solves.len();
            continue;
        };
        for (solve, number) in solves.into_iter().zip(1_usize..) {
            let line = || line_of(if quoted.is_some() { raw.get() } else { solve.get() }, text);
            let damage = || Damage(line(), message!("import-no-solve", number, session));
            imported.attempts.push(attempt(solve, method).ok_or_else(damage)?);
        }
    }
    Ok(imported)
}

fn unquoted(value: Value) -> Option<Value> {
    match value {
        Value::String(text) => serde_json::from_str(&text).ok(),
        value => Some(value),
    }
}

/// What is said of each session, by its number.
fn sessions_in(properties: &RawValue) -> Option<Value> {
    let properties = unquoted(serde_json::from_str(properties.get()).ok()?)?;
    unquoted(properties["sessionData"].clone())
}

fn attempt(solve: &RawValue, method: Option<&str>) -> Option<Attempt> {
    let solve: Value = serde_json::from_str(solve.get()).ok()?;
    let (penalty, clock) = (solve[0][0].as_f64()?, Time::of_milliseconds(solve[0][1].as_f64()?)?);
    let is_dnf = penalty == -1.0;
    let penalty = if is_dnf { Time::ZERO } else { Time::of_milliseconds(penalty)? };
    // The oldest solves have no date.
    let ended = if solve[3].is_null() { 0.0 } else { solve[3].as_f64()? + clock.seconds() };
    let scramble = if solve[1].is_null() { "" } else { solve[1].as_str()? };
    Solve { ended, clock, penalty, is_dnf, scramble, method }.attempt()
}
