//! What a search has found out so far: its shortest solutions, and how short one can be.

use super::rules::Metric;
use crate::cube::{Face, Move, Moves};

pub struct Outcome {
    /// Different solutions, the shortest first, and among equals the first found.
    pub solutions: Vec<Moves>,
    /// No solution is shorter. This never rests on a stored table that has not been checked.
    pub at_least: usize,
    wanted: usize,
    metric: Metric,
}

impl Outcome {
    pub fn new(wanted: usize, metric: Metric) -> Outcome {
        Outcome { solutions: Vec::new(), at_least: 0, wanted, metric }
    }

    /// Keeps the moves if they are among the shortest, and gives the new [`Outcome::length`].
    pub fn offer(&mut self, moves: Moves) -> usize {
        let length = self.metric.length(&moves);
        let place = self.solutions.partition_point(|kept| self.metric.length(kept) <= length);
        if place < self.wanted && !self.solutions[..place].iter().any(|kept| are_the_same(kept, &moves)) {
            self.solutions.truncate(self.wanted - 1);
            self.solutions.insert(place, moves);
        }
        self.length()
    }

    /// The length that a solution must beat to be kept.
    pub fn length(&self) -> usize {
        self.solutions.get(self.wanted - 1).map_or(usize::MAX, |last| self.metric.length(last))
    }

    pub fn best(&self) -> Option<&Moves> {
        self.solutions.first()
    }

    pub fn shortest(&self) -> usize {
        self.best().map_or(usize::MAX, |best| self.metric.length(best))
    }
}

/// Opposite faces turn independently, so `U D` and `D U` are one solution.
fn are_the_same(one: &[Move], other: &[Move]) -> bool {
    let on_one_axis = |a: &Move, b: &Move| Face::axis(a.face()) == Face::axis(b.face());
    let is_same_run = |(a, b): (&[Move], &[Move])| a == b || a.iter().eq(b.iter().rev());
    one.len() == other.len() && one.chunk_by(on_one_axis).zip(other.chunk_by(on_one_axis)).all(is_same_run)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortest_different_solutions_are_kept_in_order() {
        let mut outcome = Outcome::new(3, Metric::Quarter);
        let lengths = ["R2 U2", "R U D", "R D U", "F B2 L", "R2 U2 F", "L"]
            .map(|moves| outcome.offer(moves.parse().unwrap()));
        assert_eq!(lengths, [usize::MAX, usize::MAX, usize::MAX, 4, 4, 4]);
        assert_eq!(Vec::from_iter(outcome.solutions.iter().map(Moves::to_string)), ["L", "R U D", "R2 U2"]);
    }
}
