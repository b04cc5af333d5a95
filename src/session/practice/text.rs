//! Practice results in words, and as a chart.

use super::reconstruction::{self, Split};
use super::stats::{Average, Comparison, MeanGain, Series};
use super::{Attempt, Phase, Time};
use crate::words::{Joiner, Message, ToMessage, message};

/// The longest bar, in characters.
const BAR: f64 = 50.0;

/// Whose attempt it is: "Ann, kertesz".
pub fn owner(attempt: &Attempt) -> Message {
    let Attempt { person, method, .. } = attempt;
    match attempt.phase {
        Phase::Before => message!("practice-owner-before", person, method),
        Phase::After => message!("practice-owner", person, method),
    }
}

/// How it went: the time, or that the person gave up.
pub fn outcome(attempt: &Attempt) -> Message {
    match (attempt.time, attempt.gave_up) {
        (Some(time), false) if attempt.penalty > Time::ZERO => {
            message!("practice-with-penalty", time, penalty = attempt.penalty.seconds() as f32)
        }
        (Some(time), false) => time.to_message(),
        (Some(time), true) => message!("practice-gave-up-after", time),
        (None, _) => message!("practice-gave-up"),
    }
}

/// The same as timers write it: `12.34`, `14.34+` or `DNF`.
pub fn notation(attempt: &Attempt) -> String {
    let sign = if attempt.penalty > Time::ZERO { "+" } else { "" };
    attempt.solved_in().map_or("DNF".to_owned(), |time| format!("{time}{sign}"))
}

/// What the camera saw of it, if anything: the moves, and the time of each stage.
pub fn reconstruction(attempt: &Attempt) -> Vec<Message> {
    let Some(seen) = &attempt.reconstruction else { return Vec::new() };
    let split = |it: &Split| message!("practice-split", stage = stage(it), time = it.time);
    let (moves, splits) = (seen.moves(), reconstruction::splits(attempt));
    let stages = Joiner::Commas.join(splits.iter().map(split));
    let moves = message!("practice-moves", is_sure = seen.is_sure, count = moves.len(), moves);
    [moves].into_iter().chain((!splits.is_empty()).then(|| message!("practice-splits", stages))).collect()
}

pub fn stage(split: &Split) -> Message {
    message!("practice-stage", stage = split.stage)
}

/// A series' figures, a few lines.
pub fn summary(series: &Series) -> Vec<Message> {
    let (all, gave_up) = (series.attempts.len(), series.gave_up());
    let mut lines = vec![message!("practice-solved-of", solved = all - gave_up, all)];
    if let Some((best, mean)) = series.best().zip(series.mean()) {
        lines[0] = lines[0].clone().then(message!("practice-best-and-mean", best, mean));
    }
    for count in [5, 12] {
        let shown = |average| match average {
            Average::Of(time) => time.to_message(),
            Average::GaveUpTwice => message!("practice-no-average"),
        };
        if let Some((latest, best)) = series.latest_average(count).zip(series.best_average(count)) {
            lines.push(message!("practice-average", count, latest = shown(latest), best = shown(best)));
        }
    }
    lines
}

/// A bar for each of the latest attempts, to scale from zero.
pub fn chart(series: &Series, latest: usize) -> Vec<Message> {
    let skipped = series.attempts.len().saturating_sub(latest);
    let shown = &series.attempts[skipped..];
    let longest = shown.iter().filter_map(|attempt| attempt.solved_in()).max().map_or(1.0, Time::seconds);
    let row = |(number, attempt): (usize, &&Attempt)| match attempt.solved_in() {
        Some(time) => {
            let bar = "#".repeat(((time.seconds() / longest * BAR).round() as usize).max(1));
            Message::Text(format!("{number:>4} {time:>10} {bar}"))
        }
        None => message!("practice-chart-gave-up", number = format!("{number:>4}")),
    };
    (skipped + 1..).zip(shown).map(row).collect()
}

pub fn comparison(comparison: &Comparison) -> Message {
    let phase = |series: &Series| {
        let solved = message!(
            "practice-share-solved",
            solved = series.attempts.len() - series.gave_up(),
            all = series.attempts.len()
        );
        series.mean().map_or(solved.clone(), |mean| message!("practice-mean-of", mean, solved))
    };
    let Comparison { before, after } = comparison;
    let gain = comparison.gain().map(|seconds| message!("practice-gain", change = change(seconds)));
    message!(
        "practice-comparison",
        owner = owner(after.first()),
        before = phase(before),
        after = phase(after)
    )
    .then(gain)
}

pub fn mean_gain(MeanGain { method, people, seconds }: &MeanGain) -> Message {
    message!("practice-mean-gain", method, people, change = change(*seconds))
}

fn change(gain: f64) -> Message {
    let time = Time::from_seconds(gain.abs());
    if gain < 0.0 { message!("practice-slower", time) } else { message!("practice-faster", time) }
}

/// The latest attempts, one to a line.
pub fn listed(series: &Series, latest: usize) -> Vec<Message> {
    let numbered = series.attempts.iter().enumerate().skip(series.attempts.len().saturating_sub(latest));
    numbered.map(|(at, it)| message!("practice-attempt", number = at + 1, outcome = outcome(it))).collect()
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
        let lines = chart(&Series::all(&attempts)[0], 3);
        assert_eq!(lines.iter().map(Message::to_string).collect::<Vec<_>>(), expected);
    }
}
