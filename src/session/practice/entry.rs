//! A result as cubers type it: `12.34`, `14.34+`, `12.34+2`, `DNF` or `DNF(12.34)`.

use std::str::FromStr;

use super::{Attempt, PLUS_TWO, Time};
use crate::words::{Failure, Kind, Message, message};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// With the penalty.
    time: Option<Time>,
    penalty: Time,
    is_dnf: bool,
    /// What else may have been meant.
    pub doubt: Option<Message>,
}

impl Entry {
    pub const DNF: Entry = Entry { time: None, penalty: Time::ZERO, is_dnf: true, doubt: None };

    /// `attempt` with this result.
    pub fn written_on(&self, attempt: Attempt) -> Attempt {
        Attempt { time: self.time, penalty: self.penalty, gave_up: self.is_dnf, ..attempt }
    }
}

/// Timers put brackets round a DNF's time, and round the times that an average drops.
fn unbracketed(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix('(').and_then(|inside| inside.strip_suffix(')')).map_or(text, str::trim)
}

impl FromStr for Entry {
    type Err = Failure;

    fn from_str(typed: &str) -> Result<Entry, Failure> {
        let text = unbracketed(typed);
        let after_dnf = text.split_at_checked(3).filter(|(start, _)| start.eq_ignore_ascii_case("dnf"));
        let (is_dnf, text) = after_dnf.map_or((false, text), |(_, rest)| (true, unbracketed(rest)));
        if is_dnf && text.is_empty() {
            return Ok(Entry::DNF);
        }
        let (time, penalty) = match (text.strip_suffix('+'), text.strip_suffix("+2")) {
            (Some(sum), _) => (sum.parse()?, PLUS_TWO),
            (_, Some(clock)) => (clock.parse::<Time>()? + PLUS_TWO, PLUS_TWO),
            _ => (text.parse()?, Time::ZERO),
        };
        if time <= penalty {
            return Err(Failure::new(Kind::Input, message!("time-below-penalty", time)));
        }
        let doubt = with_its_point(text.trim_end_matches('+'))
            .map(|meant| message!("time-without-point", time, meant));
        Ok(Entry { time: Some(time), penalty, is_dnf, doubt })
    }
}

/// What other timers take bare digits for: `1234` is 12.34, and `10234` is 1:02.34.
fn with_its_point(text: &str) -> Option<Time> {
    let digits = text.parse::<u32>().ok().filter(|&digits| digits >= 100)?;
    Some(Time(10 * (digits / 10_000 * 6000 + digits % 10_000)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn penalties_are_read_as_timers_write_them() {
        let read =
            |text: &str| text.parse().map(|it: Entry| (it.time.map(|it| it.0), it.penalty.0, it.is_dnf));
        for text in ["14.34+", " 14,34 + ", "12.34+2", "12.34 +2", "(14.34+)"] {
            assert_eq!(read(text), Ok((Some(14_340), 2000, false)), "{text}");
        }
        for text in ["DNF(12.34)", "dnf (12.34)", "DNF 12.34", "(DNF(12.34))"] {
            assert_eq!(read(text), Ok((Some(12_340), 0, true)), "{text}");
        }
        assert_eq!(read("DNF(1:14.34+)"), Ok((Some(74_340), 2000, true)));
        assert_eq!(read(" Dnf "), Ok((None, 0, true)));
        for text in ["+", "+2", "1.5+", "12.34++", "12.34+3", "DNF(", "DNF(fast)", "DNS", "dné"] {
            assert!(read(text).is_err(), "{text}");
        }
    }

    #[test]
    fn bare_digits_are_seconds_but_raise_a_doubt() {
        let doubt = |text: &str| text.parse::<Entry>().unwrap().doubt.map(|doubt| doubt.to_string());
        for (text, kept, meant) in [("1234", "20:34.00", "12.34"), ("10234+", "2:50:34.00", "1:02.34")] {
            assert!(doubt(text).is_some_and(|said| said.contains(kept) && said.contains(meant)), "{text}");
        }
        assert_eq!(["83", "1234.0", "1234s", "20:34"].map(doubt), [const { None }; 4]);
    }
}
