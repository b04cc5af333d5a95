//! The stored attempts, a line each and oldest first. A line that can't be read is kept as it is.

use std::borrow::Cow;
use std::collections::HashMap;

use super::{Attempt, name_key};
use crate::cube::ranking::Ranking;
use crate::store::FormatError;
use crate::store::practice::{StoredAttempt, VERSION};
use crate::words::{Failure, Kind, Message, message, printable};

/// A change to what is stored.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is one for each solve")]
pub enum Amendment {
    Add(Attempt),
    Replace { old: Attempt, new: Attempt },
    Remove(Attempt),
}

impl Amendment {
    /// As it is afterwards, or as it was if it is removed.
    pub fn attempt(&self) -> &Attempt {
        let (Amendment::Add(attempt) | Amendment::Replace { new: attempt, .. } | Amendment::Remove(attempt)) =
            self;
        attempt
    }
}

struct Line {
    /// With its end, so that it can't swallow the next.
    bytes: Vec<u8>,
    attempt: Option<Attempt>,
}

impl Line {
    fn of(attempt: Attempt) -> Line {
        Line { bytes: StoredAttempt::from(attempt.clone()).encode(), attempt: Some(attempt) }
    }
}

pub struct Log {
    lines: Vec<Line>,
    /// A sentence on the lines that could not be read, if there are any.
    pub warning: Option<Message>,
}

impl Log {
    /// `path` names the file. Each line is decoded by itself, as each may have been saved by another program.
    pub fn read(bytes: &[u8], decode: fn(&[u8]) -> Cow<str>, path: &Message) -> Result<Log, Failure> {
        let (mut lines, mut damaged) = (Vec::new(), Vec::new());
        for (number, line) in (1_usize..).zip(bytes.split_inclusive(|&byte| byte == b'\n')) {
            let attempt = match StoredAttempt::decode(&decode(line)) {
                Ok(stored) => Some(stored.into()),
                Err(FormatError::Damaged(_)) => None,
                Err(FormatError::Newer(version)) => {
                    let newer = message!("practice-newer", path, version, newest = VERSION);
                    return Err(Failure::new(Kind::Input, newer));
                }
            };
            damaged.extend((attempt.is_none() && !line.trim_ascii().is_empty()).then_some(number));
            lines.push(Line { bytes: [line.strip_suffix(b"\n").unwrap_or(line), b"\n"].concat(), attempt });
        }
        let warn = |first| message!("practice-damaged-lines", first, more = damaged.len() - 1, path);
        Ok(Log { lines, warning: damaged.first().map(warn) })
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.lines.iter().map(|line| &line.bytes[..]).collect::<Vec<_>>().concat()
    }

    pub fn into_attempts(self) -> Vec<Attempt> {
        self.lines.into_iter().filter_map(|line| line.attempt).collect()
    }

    fn last(&self, fits: &dyn Fn(&Attempt) -> bool) -> Option<usize> {
        self.lines.iter().rposition(|line| line.attempt.as_ref().is_some_and(fits))
    }

    /// Takes out the latest attempt that is `unwanted`, and returns it.
    pub fn remove_last(&mut self, unwanted: &dyn Fn(&Attempt) -> bool) -> Option<Attempt> {
        self.lines.remove(self.last(unwanted)?).attempt
    }

    /// An attempt that is to be replaced is added if it has gone, so that it is kept either way.
    pub fn amend(&mut self, amendment: &Amendment) {
        match amendment {
            Amendment::Add(new) => self.lines.push(Line::of(new.clone())),
            Amendment::Remove(old) => drop(self.remove_last(&|it| it == old)),
            Amendment::Replace { old, new } => match self.last(&|it| it == old) {
                Some(index) => self.lines[index] = Line::of(new.clone()),
                None => self.lines.push(Line::of(new.clone())),
            },
        }
    }

    /// Adds those that it lacks, each at its date, and counts them.
    pub fn merge(&mut self, mut attempts: Vec<Attempt>) -> usize {
        let mut known: HashMap<String, usize> = HashMap::new();
        for attempt in self.lines.iter().filter_map(|line| line.attempt.as_ref()) {
            *known.entry(identity(attempt)).or_default() += 1;
        }
        // Twins in one file are two attempts.
        attempts.retain(|attempt| {
            let unmatched = known.get_mut(&identity(attempt)).filter(|count| **count > 0);
            unmatched.map(|count| *count -= 1).is_none()
        });
        attempts.rank_by(|a, b| a.at.cmp(&b.at));
        let (count, mut new) = (attempts.len(), attempts.into_iter().peekable());
        for line in std::mem::take(&mut self.lines) {
            let is_earlier = |new: &Attempt| line.attempt.as_ref().is_some_and(|old| new.at < old.at);
            self.lines.extend(std::iter::from_fn(|| new.next_if(is_earlier)).map(Line::of));
            self.lines.push(line);
        }
        self.lines.extend(new.map(Line::of));
        count
    }
}

/// What tells one solve from another. A penalty or a label may have been changed since it was last imported, and a
/// spreadsheet may have dropped the date's seconds.
fn identity(attempt: &Attempt) -> String {
    let minute = attempt.at.get(.."1970-01-01T00:00".len()).unwrap_or(&attempt.at);
    let clock = attempt.on_the_clock().map_or(0, |time| time.0);
    let scramble = attempt.scramble.as_deref().unwrap_or_default();
    printable(&format!("{}\n{minute}\n{clock}\n{scramble}", name_key(&attempt.person)))
}
