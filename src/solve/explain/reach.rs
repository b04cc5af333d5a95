//! How many cubes a set of sequences can solve, and what keeps them from the rest.

use std::ops::Range;

use super::group::{self, Permutation};
use super::{is_odd, slots};
use crate::cube::{Grip, Moves};

pub const ALL_CUBES: u128 = 43_252_003_274_489_856_000;

/// The grips in which each sequence may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grips {
    One = 1,
    All = 24,
}

/// One thing that the sequences can't do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// Every sequence is even.
    Parity,
    /// Pieces of this kind reach only some of their arrangements, and stay within `sets` sets of slots.
    Places { kind: &'static str, sets: usize, slots: usize, reached: u128, of: u128 },
    /// Pieces of this kind can be turned in their slots in only some of the patterns.
    Turns { kind: &'static str, reached: u128, of: u128 },
    /// What the corners do restricts the edges, beyond parity, by this factor.
    Linked { factor: u128 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The order of the group that the sequences generate: the number of cubes that they solve.
    pub cubes: u128,
    pub grips: Grips,
    /// Empty exactly when the sequences solve every cube.
    pub gaps: Vec<Gap>,
}

impl Reach {
    pub fn of(sequences: &[Moves], grips: Grips) -> Reach {
        let face_turns: Vec<Moves> = sequences.iter().map(Moves::as_face_turns).collect();
        let mut generators = Vec::new();
        for effect in face_turns.iter().map(|turns| Permutation::of(turns)) {
            let regrips = Grip::all().take(grips as usize).map(|grip| Permutation::of(grip.rotations()));
            generators.extend(regrips.map(|regrip| regrip.then(&effect).then(&regrip.inverse())));
        }
        let all_even = !face_turns.iter().any(|turns| is_odd(turns));
        let mut gaps = Vec::from_iter(all_even.then_some(Gap::Parity));
        let corners = examine("corner", 0..8, &generators, all_even, &mut gaps);
        let edges = examine("edge", 8..20, &generators, all_even, &mut gaps);
        let cubes = group::order(generators);
        let if_independent = corners * edges / if all_even { 1 } else { 2 };
        if cubes < if_independent {
            gaps.push(Gap::Linked { factor: if_independent / cubes });
        }
        Reach { cubes, grips, gaps }
    }

    pub fn is_enough(&self) -> bool {
        self.cubes == ALL_CUBES
    }
}

/// Adds the gaps of one kind of piece taken alone, and returns the number of states that it reaches.
fn examine(
    kind: &'static str,
    which: Range<usize>,
    generators: &[Permutation],
    all_even: bool,
    gaps: &mut Vec<Gap>,
) -> u128 {
    let slots: Vec<Vec<usize>> = slots().take(which.end).skip(which.start).collect();
    let slot_of = |at: usize| slots.iter().position(|stickers| stickers.contains(&at));
    let on_stickers = |it: &Permutation| Permutation::from_fn(|at| slot_of(at).map_or(at, |_| it.image(at)));
    let on_slots = |it: &Permutation| {
        Permutation::from_fn(|slot| slots.get(slot).and_then(|its| slot_of(it.image(its[0]))).unwrap_or(slot))
    };
    let slot_moves: Vec<Permutation> = generators.iter().map(on_slots).collect();
    let arrangements = group::order(slot_moves.iter().copied());
    let states = group::order(generators.iter().map(on_stickers));

    let all_arrangements: u128 = (1..=slots.len() as u128).product();
    // The missing half of an even set is told once, as parity.
    if arrangements < all_arrangements / if all_even { 2 } else { 1 } {
        let sets = separate_sets(&slot_moves, slots.len());
        gaps.push(Gap::Places {
            kind,
            sets,
            slots: slots.len(),
            reached: arrangements,
            of: all_arrangements,
        });
    }
    let all_patterns = (slots[0].len() as u128).pow(slots.len() as u32 - 1);
    if states / arrangements < all_patterns {
        gaps.push(Gap::Turns { kind, reached: states / arrangements, of: all_patterns });
    }
    states
}

/// The number of orbits among the first `count` points.
fn separate_sets(generators: &[Permutation], count: usize) -> usize {
    let mut set_of: Vec<usize> = (0..count).collect();
    for (generator, point) in generators.iter().flat_map(|it| (0..count).map(move |point| (it, point))) {
        let (kept, absorbed) = (set_of[point], set_of[generator.image(point)]);
        set_of.iter_mut().filter(|set| **set == absorbed).for_each(|set| *set = kept);
    }
    (0..count).filter(|set| set_of.contains(set)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    const S1: &str = "L R' F2 L' R U2";
    const S2: &str = "U F2 U' F U F U' F2";
    const S3: &str = "M' U' M' U' M' U' U' M U' M U' M U2";

    fn reach(sequences: &[&str], grips: Grips) -> Reach {
        Reach::of(&sequences.iter().map(|text| text.parse().unwrap()).collect::<Vec<_>>(), grips)
    }

    #[test]
    fn the_three_sequences_solve_exactly_half_and_lack_only_parity() {
        for sequences in [&[S1, S2, S3][..], &[S2]] {
            let found = reach(sequences, Grips::All);
            assert_eq!((found.cubes, found.gaps), (ALL_CUBES / 2, vec![Gap::Parity]));
        }
        assert_eq!(reach(&[S1, S2, S3], Grips::One).cubes, 4_800);
        assert!(reach(&[S1, S2, S3, "U"], Grips::All).is_enough());
    }

    #[test]
    fn edge_sequences_alone_leave_the_corners_and_keep_edges_in_their_slices() {
        let found = reach(&[S1, S3], Grips::All);
        let expected = [
            Gap::Parity,
            Gap::Places { kind: "corner", sets: 8, slots: 8, reached: 1, of: 40_320 },
            Gap::Turns { kind: "corner", reached: 1, of: 2_187 },
            Gap::Places { kind: "edge", sets: 3, slots: 12, reached: 1_728, of: 479_001_600 },
            Gap::Turns { kind: "edge", reached: 512, of: 2_048 },
        ];
        assert_eq!((found.cubes, &found.gaps[..]), (884_736, &expected[..]));
    }

    #[test]
    fn something_is_said_to_be_missing_exactly_when_something_is() {
        let turns: Vec<_> = crate::cube::Move::all().collect();
        let mut rng = fastrand::Rng::with_seed(6);
        for round in 0..60 {
            let mut sequence =
                || (0..rng.usize(..4)).map(|_| turns[rng.usize(..turns.len())]).collect::<Moves>();
            let sequences = [sequence(), sequence()];
            let found = Reach::of(&sequences, [Grips::One, Grips::All][round % 2]);
            assert_eq!(
                (found.gaps.is_empty(), ALL_CUBES % found.cubes),
                (found.is_enough(), 0),
                "{sequences:?}"
            );
        }
    }

    #[test]
    fn one_turn_in_one_grip_ties_its_corners_to_its_edges() {
        assert!(reach(&["R"], Grips::One).gaps.contains(&Gap::Linked { factor: 2 }));
    }
}
