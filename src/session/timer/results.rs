//! The entrant's results so far, with their figures worked out once for each change.

use crate::session::practice::log::Amendment;
use crate::session::practice::stats::{Average, Series};
use crate::session::practice::{Attempt, Time, reconstruction, text};
use crate::session::scene::{Figure, Record};
use crate::words::{Joiner, Message, ToMessage, message};

/// So many results are listed.
const LISTED: usize = 5;

#[derive(Default)]
pub struct Results {
    attempts: Vec<Attempt>,
    /// Only a result that has just been made can be changed, so that no slip of a finger costs an old one.
    is_last_fresh: bool,
    record: Record,
}

impl Results {
    pub fn new(attempts: Vec<Attempt>) -> Results {
        let mut results = Results { attempts, ..Results::default() };
        results.sum_up();
        results
    }

    pub fn amendable(&self) -> Option<&Attempt> {
        self.attempts.last().filter(|_| self.is_last_fresh)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn is_beaten_by(&self, attempt: &Attempt) -> bool {
        let best = self.attempts.iter().filter_map(Attempt::solved_in).min();
        best.zip(attempt.solved_in()).is_some_and(|(best, time)| time.official() < best.official())
    }

    /// What is replaced or removed is the last.
    pub fn amend(&mut self, amendment: &Amendment) {
        if !matches!(amendment, Amendment::Add(_)) {
            self.attempts.pop();
        }
        self.is_last_fresh = !matches!(amendment, Amendment::Remove(_));
        self.attempts.extend(self.is_last_fresh.then(|| amendment.attempt().clone()));
        self.sum_up();
    }

    fn sum_up(&mut self) {
        let series = Series { attempts: self.attempts.iter().collect() };
        let figure =
            |name, value: Option<Message>| Figure { name, value: value.unwrap_or(Message::text('–')) };
        let time = |time: Time| time.to_message();
        let average = |count: usize| {
            let value = series.latest_average(count).map(Average::time);
            figure(
                message!("timer-average", count),
                value.map(|value| value.map_or(Message::text("DNF"), time)),
            )
        };
        let (all, last) = (self.attempts.len(), self.amendable());
        let split = |it: &reconstruction::Split| figure(text::stage(it), Some(time(it.time)));
        let latest = Joiner::Commas.join(self.attempts.iter().rev().take(LISTED).map(text::notation));
        self.record = Record {
            figures: vec![
                average(5),
                average(12),
                figure(message!("timer-best"), series.best().map(time)),
                figure(message!("timer-mean"), series.mean().map(time)),
                figure(
                    message!("timer-solved"),
                    Some(Message::Text(format!("{}/{all}", all - series.gave_up()))),
                ),
            ],
            latest: (all > 0).then(|| message!("timer-latest", latest)).to_message(),
            splits: last.map(reconstruction::splits).unwrap_or_default().iter().map(split).collect(),
            moves: last.and_then(|last| text::reconstruction(last).into_iter().next()).unwrap_or_default(),
        };
    }
}
