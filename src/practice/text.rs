//! Practice results in words, and as a chart.

use super::stats::{Average, Comparison, MeanGain, Series};
use super::{Attempt, Phase, Time};
use crate::failure::printable;

/// The longest bar, in characters.
const BAR: f64 = 50.0;

/// Whose attempt it is: "Ann, kertesz".
pub fn owner(attempt: &Attempt) -> String {
    let phase = if attempt.phase == Phase::Before { ", before learning" } else { "" };
    format!("{}, method {}{phase}", printable(&attempt.person), printable(&attempt.method))
}

/// How it went: "1:23.40" or "gave up after 5:00.00".
pub fn outcome(attempt: &Attempt) -> String {
    match (attempt.time, attempt.gave_up) {
        (Some(time), false) => time.to_string(),
        (Some(time), true) => format!("gave up after {time}"),
        (None, _) => "gave up".to_owned(),
    }
}

/// A series' figures, a few lines.
pub fn summary(series: &Series) -> Vec<String> {
    let (all, gave_up) = (series.attempts.len(), series.gave_up());
    let mut lines = vec![format!("Solved {} of {all}.", all - gave_up)];
    if let Some((best, mean)) = series.best().zip(series.mean()) {
        lines[0] += &format!(" Best {best}, mean {mean}.");
    }
    for count in [5, 12] {
        let shown = |average| match average {
            Average::Of(time) => time.to_string(),
            Average::GaveUpTwice => "none (gave up more than once)".to_owned(),
        };
        if let Some((latest, best)) = series.latest_average(count).zip(series.best_average(count)) {
            lines.push(format!("Average of {count}: latest {}, best {}.", shown(latest), shown(best)));
        }
    }
    lines
}

/// A bar for each of the latest attempts, to scale from zero.
pub fn chart(series: &Series, latest: usize) -> Vec<String> {
    let skipped = series.attempts.len().saturating_sub(latest);
    let shown = &series.attempts[skipped..];
    let longest = shown.iter().filter_map(|attempt| attempt.solved_in()).max().map_or(1.0, Time::seconds);
    let row = |(number, attempt): (usize, &&Attempt)| match attempt.solved_in() {
        Some(time) => {
            let bar = "#".repeat(((time.seconds() / longest * BAR).round() as usize).max(1));
            format!("{number:>4} {time:>10} {bar}")
        }
        None => format!("{number:>4} {:>10}", "gave up"),
    };
    (skipped + 1..).zip(shown).map(row).collect()
}

pub fn comparison(comparison: &Comparison) -> String {
    let phase = |series: &Series| {
        let solved =
            format!("{} of {} solved", series.attempts.len() - series.gave_up(), series.attempts.len());
        series.mean().map_or(solved.clone(), |mean| format!("mean {mean} ({solved})"))
    };
    let Comparison { before, after } = comparison;
    let gain = comparison.gain().map(|seconds| format!(" That is {}.", change(seconds))).unwrap_or_default();
    format!("{}: before, {}; after, {}.{gain}", owner(after.first()), phase(before), phase(after))
}

pub fn mean_gain(MeanGain { method, people, seconds }: &MeanGain) -> String {
    format!("With method {}, {people} people are on average {}.", printable(method), change(*seconds))
}

fn change(gain: f64) -> String {
    let time = Time::from_seconds(gain.abs());
    format!("{time} {}", if gain < 0.0 { "slower" } else { "faster" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chart_scales_the_latest_attempts_and_keeps_their_numbers() {
        let attempts = ["900", "100", "-", "20"].map(|time| Attempt::example("a", "m", Phase::After, time));
        let expected = [
            format!("   2    1:40.00 {}", "#".repeat(50)),
            "   3    gave up".into(),
            "   4      20.00 ##########".into(),
        ];
        assert_eq!(chart(&Series::all(&attempts)[0], 3), expected);
    }
}
