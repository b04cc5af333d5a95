//! The cheapest ways to put each piece into one slot.

use crate::cube::ranking::Ranking;
use std::array;

/// For each slot, a piece and its orientation.
pub type Filling<const COUNT: usize> = [(u8, u8); COUNT];

/// Added to a bound on costs, so that rounding loses no filling that lies on it.
const ROUNDING: f32 = 1e-3;

/// `COUNT` pieces with `N` orientations each, and as many slots.
pub struct Assignment<const N: usize, const COUNT: usize> {
    /// By slot, piece and orientation: what each choice adds to `least`. Never negative.
    extra: [[[f32; N]; COUNT]; COUNT],
    pub least: f32,
    pub best: Filling<COUNT>,
}

impl<const N: usize, const COUNT: usize> Assignment<N, COUNT> {
    /// Solves by the Hungarian method, whose prices make the search for runners-up short.
    pub fn new(costs: [[[f32; N]; COUNT]; COUNT]) -> Self {
        let best_turn =
            |turns: &[f32; N]| (1..N).fold(0, |best, k| if turns[k] < turns[best] { k } else { best });
        let plain = costs.map(|pieces| pieces.map(|turns| turns[best_turn(&turns)]));
        let (mut slot_price, mut piece_price) = ([0.0f32; COUNT], [0.0f32; COUNT]);
        let mut slot_of: [Option<usize>; COUNT] = [None; COUNT];
        for first in 0..COUNT {
            // Grows a tree of tight choices from this slot until it reaches a free piece.
            let (mut slack, mut via, mut reached) = ([f32::MAX; COUNT], [None; COUNT], [false; COUNT]);
            let (mut slot, mut from) = (first, None);
            let free = loop {
                let mut nearest: Option<usize> = None;
                for piece in (0..COUNT).filter(|&piece| !reached[piece]) {
                    let cost = plain[slot][piece] - slot_price[slot] - piece_price[piece];
                    if cost < slack[piece] {
                        slack[piece] = cost;
                        via[piece] = from;
                    }
                    if nearest.is_none_or(|nearest| slack[piece] < slack[nearest]) {
                        nearest = Some(piece);
                    }
                }
                let nearest = nearest.expect("there are as many pieces as slots");
                let rise = slack[nearest];
                slot_price[first] += rise;
                for piece in 0..COUNT {
                    match slot_of[piece] {
                        Some(slot) if reached[piece] => {
                            slot_price[slot] += rise;
                            piece_price[piece] -= rise;
                        }
                        _ => slack[piece] -= rise,
                    }
                }
                reached[nearest] = true;
                match slot_of[nearest] {
                    Some(taken) => {
                        slot = taken;
                        from = Some(nearest);
                    }
                    None => break nearest,
                }
            };
            let mut piece = free;
            while let Some(previous) = via[piece] {
                slot_of[piece] = slot_of[previous];
                piece = previous;
            }
            slot_of[piece] = Some(first);
        }
        let mut best = [(0, 0); COUNT];
        for (piece, slot) in slot_of.into_iter().flatten().enumerate() {
            best[slot] = (piece as u8, best_turn(&costs[slot][piece]) as u8);
        }
        let extra = |slot: usize, piece: usize| {
            costs[slot][piece].map(|cost| (cost - slot_price[slot] - piece_price[piece]).max(0.0))
        };
        Assignment {
            extra: array::from_fn(|slot| array::from_fn(|piece| extra(slot, piece))),
            least: slot_price.iter().chain(&piece_price).sum(),
            best,
        }
    }

    /// Up to `count` fillings that cost at most `within` more than the least, each with that extra
    /// cost, cheapest first. Each step of the search is taken from `effort`, and it ends at none.
    pub fn cheapest(&self, count: usize, within: f32, effort: &mut u32) -> Vec<(f32, Filling<COUNT>)> {
        let choices = self.extra.map(|pieces| {
            let all = (0..COUNT).flat_map(|piece| {
                (0..N).map(move |turn| PricedPiece {
                    extra: pieces[piece][turn],
                    piece: piece as u8,
                    turn: turn as u8,
                })
            });
            let mut choices: Vec<_> = all.filter(|choice| choice.extra <= within).collect();
            choices.rank_by(|a, b| a.extra.total_cmp(&b.extra));
            choices
        });
        // A narrow search first, since it is quick and often finds enough.
        let mut search = RunnersUp { choices, count, within, effort, filling: self.best, found: Vec::new() };
        for share in [0.25, 0.5, 1.0] {
            if search.found.len() < count {
                search.within = share * within + ROUNDING;
                search.found.clear();
                search.extend(0, 0, 0.0);
            }
        }
        search.found
    }
}

/// A piece in one orientation, and what it adds to the least cost in some slot.
#[derive(Clone, Copy)]
struct PricedPiece {
    extra: f32,
    piece: u8,
    turn: u8,
}

struct RunnersUp<'a, const COUNT: usize> {
    /// For each slot, cheapest first.
    choices: [Vec<PricedPiece>; COUNT],
    count: usize,
    within: f32,
    effort: &'a mut u32,
    filling: Filling<COUNT>,
    found: Vec<(f32, Filling<COUNT>)>,
}

impl<const COUNT: usize> RunnersUp<'_, COUNT> {
    fn extend(&mut self, slot: usize, used: u16, cost: f32) {
        *self.effort = self.effort.saturating_sub(1);
        if slot == COUNT {
            self.found.insert(self.found.partition_point(|found| found.0 <= cost), (cost, self.filling));
            self.found.truncate(self.count);
            self.within = self.found.get(self.count - 1).map_or(self.within, |dearest| dearest.0);
            return;
        }
        for k in 0..self.choices[slot].len() {
            let PricedPiece { extra, piece, turn } = self.choices[slot][k];
            if cost + extra >= self.within || *self.effort == 0 {
                break;
            }
            if used & 1 << piece == 0 {
                self.filling[slot] = (piece, turn);
                self.extend(slot + 1, used | 1 << piece, cost + extra);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cheapest_fillings_are_those_that_trying_all_finds() {
        for seed in 0..50 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let costs: [[[f32; 2]; 4]; 4] =
                array::from_fn(|_| array::from_fn(|_| [rng.f32(), rng.f32()].map(|x| 10.0 * x)));
            let choice = |code: usize, slot: usize| (code >> (3 * slot + 1) & 3, code >> (3 * slot) & 1);
            let mut all: Vec<f32> = (0..1 << 12)
                .filter(|&code| (0..4).fold(0, |used, slot| used | 1 << choice(code, slot).0) == 15)
                .map(|code| (0..4).map(|slot| costs[slot][choice(code, slot).0][choice(code, slot).1]).sum())
                .collect();
            all.sort_by(f32::total_cmp);

            let assignment = Assignment::new(costs);
            let found = assignment.cheapest(5, 100.0, &mut 100_000);
            assert_eq!((found.len(), found[0].1), (5, assignment.best), "seed {seed}");
            for ((extra, _), expected) in found.iter().zip(all) {
                assert!((assignment.least + extra - expected).abs() < 1e-3, "seed {seed}");
            }
        }
    }
}
