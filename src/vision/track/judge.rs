//! A small network that corrects each sticker's evidence before the stories are weighed by it.
//!
//! The evidence is a sum by hand, quick enough to climb by. The judge has learnt where that errs.
//! `models/tracking` tells how it was trained.

use std::array;
use std::sync::LazyLock;

use super::clues::{COLOUR_ROWS, Clues, Gathering, SHAPE_ROWS};
use super::evidence::{Evidence, Glimpse};
use super::lanes::{Kernel, LANES, Lanes};
use super::pose::Pose;

/// The rows of hidden units that see the shape, and those that then see each colour too.
const FIRST_ROWS: usize = 4;
const SECOND_ROWS: usize = 2;

/// A correction counts in full from this weight of a sticker on, so that one at the edge of sight fades out.
const FULL_WEIGHT: f32 = 0.25;

type Row = [f32; LANES];

/// One of the second hidden units.
struct Unit {
    bias_of_colour: Row,
    per_clue: [f32; COLOUR_ROWS],
    say: f32,
}

struct Judge {
    /// The biases, and then what each clue adds.
    first: [[Row; FIRST_ROWS]; 1 + SHAPE_ROWS * LANES],
    /// What each first unit adds to the second ones, and to every colour alike.
    second: [([Row; SECOND_ROWS], f32); FIRST_ROWS * LANES],
    units: [Unit; SECOND_ROWS * LANES],
}

static JUDGE: LazyLock<Judge> = LazyLock::new(|| {
    let bytes = include_bytes!("../../../models/tracking/judge.net");
    let mut numbers = bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
    let mut next = |_| numbers.next().expect("the built-in judge is whole");
    Judge {
        first: array::from_fn(|_| array::from_fn(|_| array::from_fn(&mut next))),
        second: array::from_fn(|_| (array::from_fn(|_| array::from_fn(&mut next)), next(0))),
        units: array::from_fn(|_| Unit {
            bias_of_colour: array::from_fn(&mut next),
            per_clue: array::from_fn(&mut next),
            say: next(0),
        }),
    }
});

/// The stickers of a pose with their evidence corrected, and the clues that led to that.
pub fn judged(evidence: &Evidence, pose: &Pose) -> (Vec<Glimpse>, Vec<Clues>) {
    let (mut glimpses, clues) = (evidence.glimpses(pose), Gathering { evidence, pose }.run_fastest());
    for (glimpse, clues) in glimpses.iter_mut().zip(&clues) {
        let corrections = Judging(clues).run_fastest();
        for (nats, correction) in glimpse.nats.iter_mut().zip(corrections) {
            *nats += correction / glimpse.weight.max(FULL_WEIGHT);
        }
    }
    (glimpses, clues)
}

/// Gives what a sticker's weighted evidence for each colour lacks.
pub struct Judging<'a>(pub &'a Clues);

impl Kernel for Judging<'_> {
    type Output = Row;
    #[inline(always)]
    fn run<L: Lanes>(self) -> Row {
        let (clues, judge, zero) = (self.0, &*JUDGE, L::all(0.0));
        let mut first = [zero; FIRST_ROWS];
        for (&clue, rows) in [1.0].iter().chain(clues.shape.as_flattened()).zip(&judge.first) {
            for (sum, row) in first.iter_mut().zip(rows) {
                *sum = *sum + L::all(clue) * L::of(*row);
            }
        }
        let (mut second, mut common) = ([zero; SECOND_ROWS], 0.0);
        for (units, weights) in first.into_iter().zip(judge.second.as_chunks::<LANES>().0) {
            for (unit, (rows, say)) in units.max(zero).values().into_iter().zip(weights) {
                common += unit * say;
                for (sum, row) in second.iter_mut().zip(rows) {
                    *sum = *sum + L::all(unit) * L::of(*row);
                }
            }
        }
        let mut correction = L::all(common);
        for (sums, units) in second.into_iter().zip(judge.units.as_chunks::<LANES>().0) {
            for (from_shape, unit) in sums.values().into_iter().zip(units) {
                let mut sum = L::all(from_shape) + L::of(unit.bias_of_colour);
                for (&weight, row) in unit.per_clue.iter().zip(&clues.colours) {
                    sum = sum + L::all(weight) * L::of(*row);
                }
                correction = correction + L::all(unit.say) * sum.max(zero);
            }
        }
        correction.values()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_judge_answers_as_it_did_in_training() {
        let row = |row: usize| array::from_fn(|lane| (0.7 * (row * LANES + lane) as f32).sin());
        let clues = Clues { shape: array::from_fn(row), colours: array::from_fn(|at| row(SHAPE_ROWS + at)) };
        let trained = include_str!("../../../models/tracking/judge.probe").split_whitespace();
        let trained: Vec<f32> = trained.map(|number| number.parse().unwrap()).collect();
        let answers = Judging(&clues).run_fastest();
        assert_eq!(trained.len(), 6);
        assert!(trained.iter().zip(answers).all(|(a, b)| (a - b).abs() < 1e-3), "{answers:?} {trained:?}");
    }
}
