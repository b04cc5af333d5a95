//! Times from other timers and from our own exports. A file is taken whole or not at all.

mod cstimer;
mod table;
#[cfg(test)]
mod tests;
mod twisty;

use super::{Attempt, Entrant, Time, Who};
use crate::store::FormatError;
use crate::store::practice::{StoredAttempt, VERSION};
use crate::words::{Failure, Kind, Message, message};

/// About half a million solves.
pub const MAX_BYTES: usize = 64 << 20;

#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub attempts: Vec<Attempt>,
    /// How many solves were of other puzzles, or of a part of the cube.
    pub skipped: usize,
}

/// A line, counted from 1, and what is wrong on it, as a sentence.
struct Damage(usize, Message);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    CsTimer,
    TwistyTimer,
    Table,
    Log,
}

impl Format {
    pub fn of(text: &str) -> Option<Format> {
        let is_json = text.trim_start().starts_with('{');
        match () {
            _ if is_json && text.contains("\"gave_up\":") && text.contains("\"milliseconds\":") => {
                Some(Format::Log)
            }
            _ if is_json => cstimer::claims(text).then_some(Format::CsTimer),
            _ if text.split(['\n', '\r']).any(table::is_header) => Some(Format::Table),
            _ => text.split(['\n', '\r']).any(twisty::is_ours).then_some(Format::TwistyTimer),
        }
    }

    pub fn name(self) -> &'static str {
        ["cstimer", "twisty-timer", "csv", "jsonl"][self as usize]
    }
}

/// `file` is the text's name. All attempts get the `labels`, whatever the text says.
pub fn read(text: &str, file: &Message, labels: &Who) -> Result<(Format, Imported), Failure> {
    let refuse = |message| Failure::new(Kind::Input, message);
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let format = Format::of(text).ok_or_else(|| match twisty::is_bare_export(text) {
        true => refuse(message!("import-bare-export", file)),
        false => refuse(message!("import-unknown", file)),
    })?;
    let imported = match format {
        Format::CsTimer => cstimer::read(text),
        Format::TwistyTimer => twisty::read(text),
        Format::Table => table::read(text),
        Format::Log => read_log(text),
    };
    let mut imported =
        imported.map_err(|Damage(line, cause)| refuse(message!("import-damaged", file, line, cause)))?;
    for attempt in &mut imported.attempts {
        labels.person.iter().for_each(|person| attempt.person.clone_from(person));
        labels.method.iter().for_each(|method| attempt.method.clone_from(method));
        attempt.phase = labels.phase.unwrap_or(attempt.phase);
    }
    Ok((format, imported))
}

/// What an import has come to.
pub fn summary(found: usize, added: usize, skipped: usize) -> Message {
    message!("import-added", count = added)
        .then((found > added).then(|| message!("import-known", count = found - added)))
        .then((skipped > 0).then(|| message!("import-skipped", count = skipped)))
}

fn read_log(text: &str) -> Result<Imported, Damage> {
    let attempt = |(number, line)| match StoredAttempt::decode(line) {
        Ok(stored) => Ok(Attempt::from(stored)),
        Err(FormatError::Damaged(_)) => Err(Damage(number, message!("import-no-attempt"))),
        Err(FormatError::Newer(version)) => {
            Err(Damage(number, message!("import-newer", version, newest = VERSION)))
        }
    };
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    Ok(Imported { attempts: lines.map(attempt).collect::<Result<_, _>>()?, skipped: 0 })
}

/// The line on which `part`, a slice of `text`, begins.
fn line_of(part: &str, text: &str) -> usize {
    1 + text[..part.as_ptr().addr() - text.as_ptr().addr()].matches('\n').count()
}

/// As much of a value as a message should quote.
fn shown(value: &str) -> String {
    value.chars().take(40).collect()
}

/// A scramble with single spaces, if there is one.
fn scramble(text: &str) -> Option<String> {
    Some(text.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|moves| !moves.is_empty())
}

/// A solve as another timer has it.
struct Solve<'a> {
    /// In seconds since 1970.
    ended: f64,
    /// Without the penalty. A DNF has zero if it has no time.
    clock: Time,
    penalty: Time,
    is_dnf: bool,
    scramble: &'a str,
    /// Its event, unless that is the usual one, whose averages it would spoil.
    method: Option<&'a str>,
}

impl Solve<'_> {
    /// `None` if its date is before 1970 or after 9000.
    fn attempt(&self) -> Option<Attempt> {
        let ended =
            (0.0..2.2e11).contains(&self.ended).then(|| std::time::Duration::from_secs_f64(self.ended))?;
        let time = Some(self.clock).filter(|&clock| clock > Time::ZERO || !self.is_dnf);
        let mut attempt = Entrant::default().attempt(ended, time).penalised(self.penalty);
        attempt.method = self.method.and_then(|name| super::name(name, "").ok()).unwrap_or(attempt.method);
        Some(Attempt { gave_up: self.is_dnf, scramble: scramble(self.scramble), ..attempt })
    }
}
