//! The outside recordings of real hands.
//!
//! `recordings/manifest.jsonl` has a line for each film: its `file`, its length in `seconds`, the `start` as colour
//! letters, the `turns` as pairs of a time and a quarter turn, and the times of the `regrips`.

use std::path::PathBuf;

use cubesight::internals::cube::Painted;
use cubesight::{Move, Moves};
use serde_json::Value;

/// Nothing was tuned or trained with these in view.
const HELD_OUT: [&str; 6] = ["a-09", "a-10", "a-11", "a-12", "b-04", "b-05"];

/// The seconds without a turn or a regrip in which a clip may begin or end.
const REST: f64 = 0.85;

pub struct Recording {
    pub film: PathBuf,
    pub start: Painted,
    /// Each with the time at which it was logged to end.
    pub turns: Vec<(f64, Move)>,
    /// The times of the turns, the regrips, and the film's two ends.
    events: Vec<f64>,
}

/// `None` if they are absent.
pub fn all() -> Option<Vec<Recording>> {
    let folder = crate::data::outside("recordings")?;
    let recording = |line: &str| {
        let film: Value = serde_json::from_str(line).unwrap();
        let list = |field: &str| film[field].as_array().unwrap().iter();
        let turn = |pair: &Value| {
            (pair[0].as_f64().unwrap(), pair[1].as_str().unwrap().parse::<Moves>().unwrap()[0])
        };
        let turns: Vec<_> = list("turns").map(turn).collect();
        let others = list("regrips").chain([&film["seconds"]]).filter_map(Value::as_f64);
        Recording {
            film: folder.join(film["file"].as_str().unwrap()),
            start: Painted::from_letters(film["start"].as_str().unwrap()).unwrap(),
            events: turns.iter().map(|turn| turn.0).chain(others).chain([0.0]).collect(),
            turns,
        }
    };
    Some(std::fs::read_to_string(folder.join("manifest.jsonl")).unwrap().lines().map(recording).collect())
}

impl Recording {
    pub fn is_held_out(&self) -> bool {
        HELD_OUT.iter().any(|name| self.film.file_stem().is_some_and(|stem| stem == *name))
    }

    /// The cube before the turn of this number.
    pub fn cube_before(&self, turn: usize) -> Painted {
        self.turns[..turn].iter().fold(self.start, |cube, &(_, turn)| cube.after(&[turn]))
    }

    /// The time at which a clip may begin that has this turn first, if the hands rest before it.
    pub fn time_before(&self, turn: usize) -> Option<f64> {
        let at = self.turns[turn].0;
        let last = self.events.iter().copied().filter(|&it| it < at).reduce(f64::max)?;
        (at - last >= REST).then_some((last + 0.15).max(at - 2.0))
    }

    /// The time at which a clip may end that has this turn last, if the hands rest after it.
    pub fn time_after(&self, turn: usize) -> Option<f64> {
        let at = self.turns.get(turn)?.0;
        let next = self.events.iter().copied().filter(|&it| it > at).reduce(f64::min)?;
        (next - at >= REST).then_some(at + 0.3)
    }
}
