//! Attempts and their figures as JSON, in seconds.

use serde_json::{Value, json};

use super::log::Amendment;
use super::reconstruction::{self, Reconstruction, Split};
use super::stats::{Average, Series};
use super::{Attempt, Time};

pub fn attempt(attempt: &Attempt) -> Value {
    let stage = |it: &Split| json!({ "name": it.stage, "seconds": it.time.seconds(), "turns": it.turns });
    let seen = |seen: &Reconstruction| {
        let turns =
            seen.turns.iter().map(|(turn, at)| json!({ "move": turn.to_string(), "at": at.seconds() }));
        json!({
            "status": if seen.is_sure { "ok" } else { "unsure" },
            "moves": seen.moves().to_string(),
            "turns": turns.collect::<Vec<_>>(),
            "stages": reconstruction::splits(attempt).iter().map(stage).collect::<Vec<_>>(),
        })
    };
    json!({
        "at": attempt.at,
        "person": attempt.person,
        "method": attempt.method,
        "phase": attempt.phase.name(),
        "seconds": attempt.time.map(Time::seconds),
        "gave_up": attempt.gave_up,
        "scramble": attempt.scramble,
        "penalty": attempt.penalty.seconds(),
        "inspection": attempt.inspection.map(Time::seconds),
        "reconstruction": attempt.reconstruction.as_ref().map(seen),
    })
}

pub fn amendment(amendment: &Amendment) -> Value {
    let event = match amendment {
        Amendment::Add(_) => "kept",
        Amendment::Replace { .. } => "changed",
        Amendment::Remove(_) => "removed",
    };
    json!({ "status": "ok", "event": event, "attempt": attempt(amendment.attempt()) })
}

pub fn series(series: &Series) -> Value {
    let seconds = |average: Option<Average>| Some(average?.time()?.seconds());
    json!({
        "person": series.first().person,
        "method": series.first().method,
        "phase": series.first().phase.name(),
        "attempts": series.attempts.len(),
        "gave_up": series.gave_up(),
        "best": series.best().map(Time::seconds),
        "mean": series.mean().map(Time::seconds),
        "average_of_5": seconds(series.latest_average(5)),
        "average_of_12": seconds(series.latest_average(12)),
        "best_average_of_5": seconds(series.best_average(5)),
        "best_average_of_12": seconds(series.best_average(12)),
    })
}
