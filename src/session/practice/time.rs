//! The length of a solve, as people type it and read it.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;
use std::time::Duration;

use crate::words::{Failure, Kind, Message, ToMessage, message};

const DAY: u32 = 86_400_000;

/// Beyond this, competitions count whole seconds.
const TEN_MINUTES: u64 = 600_000;

/// A number of milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub(super) u32);

impl ToMessage for Time {
    fn to_message(&self) -> Message {
        Message::text(self)
    }
}

impl Time {
    pub const ZERO: Time = Time(0);

    /// `None` unless it is from nothing to under a day.
    pub fn of_milliseconds(count: f64) -> Option<Time> {
        (0.0..f64::from(DAY)).contains(&count).then(|| Time(count.round() as u32))
    }

    /// The same for seconds with a decimal point, or for a clock's reading.
    pub fn read(text: &str) -> Option<Time> {
        Time::of_milliseconds(1000.0 * on_a_clock(text)?)
    }

    /// As a competition records a solve: cut to hundredths, or rounded to seconds if it is long.
    pub fn official(self) -> Time {
        Time(match u64::from(self.0) {
            ..TEN_MINUTES => self.0 / 10 * 10,
            _ => self.0.saturating_add(500) / 1000 * 1000,
        })
    }

    /// The mean as a competition works it out: of the official times, to the nearest hundredth, or to the nearest
    /// second if it is long. Halves go up.
    pub fn mean(times: impl Iterator<Item = Time>) -> Option<Time> {
        let add = |(sum, count): (u64, u64), time: Time| (sum + u64::from(time.official().0), count + 1);
        let (sum, count) = times.fold((0, 0), add);
        let step = if sum > TEN_MINUTES * count { 1000 } else { 10 };
        Some(Time(((2 * sum + step * count).checked_div(2 * step * count)? * step) as u32))
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// To the nearest millisecond.
    pub fn from_seconds(seconds: f64) -> Time {
        Time((seconds * 1000.0).round() as u32)
    }
}

impl Add for Time {
    type Output = Time;

    fn add(self, other: Time) -> Time {
        Time(self.0.saturating_add(other.0))
    }
}

/// Never below zero.
impl Sub for Time {
    type Output = Time;

    fn sub(self, other: Time) -> Time {
        Time(self.0.saturating_sub(other.0))
    }
}

impl From<Duration> for Time {
    fn from(duration: Duration) -> Time {
        Time::from_seconds(duration.as_secs_f64())
    }
}

/// `9.58`, `1:23.40` or `1:02:03.00`. Hundredths are cut off, not rounded, as in competitions.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (seconds, hundredths) = (self.0 / 1000, self.0 % 1000 / 10);
        f.pad(&match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, 0, seconds) => format!("{seconds}.{hundredths:02}"),
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}.{hundredths:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}.{hundredths:02}"),
        })
    }
}

impl FromStr for Time {
    type Err = Failure;

    /// Reads `83.4`, `83,4`, `1:23.4`, `1:02:03` and `1m 23s`.
    fn from_str(text: &str) -> Result<Time, Failure> {
        let shown: String = text.chars().take(40).collect();
        let refuse = |kind, why: Message| Failure::new(kind, why.then(message!("time-example")));
        let compact = text.trim().to_lowercase();
        if !compact.contains(':')
            && compact.split_once(',').is_some_and(|(_, after)| after.len() == 3 && is_digits(after))
        {
            return Err(refuse(Kind::Input, message!("time-comma", shown)));
        }
        let compact = compact.replace(',', ".");
        let seconds = on_a_clock(&compact).or_else(|| with_units(&compact));
        match seconds.map(Time::from_seconds) {
            None => Err(refuse(Kind::Input, message!("time-unreadable", shown))),
            Some(Time(0)) => Err(refuse(Kind::Input, message!("time-zero", shown))),
            Some(Time(DAY..)) => Err(refuse(Kind::Limit, message!("time-too-long", shown))),
            Some(time) => Ok(time),
        }
    }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Digits and a point: none of the signs, exponents and words that `f64` would take.
fn number(text: &str) -> Option<f64> {
    text.split('.').all(is_digits).then(|| text.parse().ok())?
}

fn on_a_clock(text: &str) -> Option<f64> {
    let parts: Vec<&str> = text.splitn(3, ':').collect();
    let add = |total: f64, (i, part): (usize, &&str)| {
        let value = number(part).filter(|&value| i == 0 || value < 60.0)?;
        (i + 1 == parts.len() || is_digits(part)).then_some(total * 60.0 + value)
    };
    parts.iter().enumerate().try_fold(0.0, add)
}

fn with_units(mut text: &str) -> Option<f64> {
    let mut total = None;
    while !text.is_empty() {
        let (amount, rest) = text.split_at(text.find(char::is_alphabetic)?);
        let (unit, rest) = rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
        let seconds = match unit {
            "h" | "hour" | "hours" => 3600.0,
            "m" | "min" | "mins" | "minute" | "minutes" => 60.0,
            "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
            "ms" => 0.001,
            _ => return None,
        };
        total = Some(total.unwrap_or(0.0) + number(amount.trim())? * seconds);
        text = rest;
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_spelling_gives_the_same_time() {
        for text in [
            "83.4",
            " 83,4 ",
            "83.400",
            "1:23.4",
            "01:23,400",
            "0:01:23.4",
            "83.4s",
            "1m23.4s",
            "1 Min 23.4 sec",
        ] {
            assert_eq!(text.parse(), Ok(Time(83_400)), "{text}");
        }
    }

    #[test]
    fn nonsense_and_doubtful_times_are_refused() {
        for text in [
            "", "0", "-5", "1e3", "inf", "NaN", "1:75", "1.5:20", "1:2:3:4", "1.23.4", "1,234", "1 23",
            "5 days",
        ] {
            assert_eq!(text.parse::<Time>().map_err(|failure| failure.kind), Err(Kind::Input), "{text}");
        }
        for text in ["24:00:00", &"9".repeat(400)] {
            assert_eq!(text.parse::<Time>().map_err(|failure| failure.kind), Err(Kind::Limit));
        }
    }

    #[test]
    fn a_time_shows_hundredths_and_never_sixty_seconds() {
        let shown = [9_580, 59_999, 83_400, 3_723_000].map(|milliseconds| Time(milliseconds).to_string());
        assert_eq!(shown, ["9.58", "59.99", "1:23.40", "1:02:03.00"]);
    }
}
