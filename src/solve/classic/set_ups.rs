//! The shortest set-up turns, and the grip, that aim a sequence at any chosen stickers.

use std::collections::VecDeque;

use crate::cube::{Grip, Move, Moves, geometry};

#[derive(Clone, Copy)]
enum Next {
    /// This regrip aims the sequence.
    Hold(Grip),
    Turn(Move),
}

/// For each list of `N` sticker positions on distinct pieces, the set-up's length and how it begins.
pub struct SetUps<const N: usize>(Vec<Option<(u8, Next)>>);

impl<const N: usize> SetUps<N> {
    /// `targets` are all the lists of positions that describe what the sequence does as it is written.
    pub fn new(targets: impl Iterator<Item = [u8; N]> + Clone) -> Self {
        let mut table = vec![None; 54usize.pow(N as u32)];
        let mut queue = VecDeque::new();
        let mut reach = |positions: [u8; N], length: u8, next: Next, queue: &mut VecDeque<_>| {
            table[index(positions)].get_or_insert_with(|| {
                queue.push_back((positions, length));
                (length, next)
            });
        };
        for grip in Grip::all() {
            let back = grip.inverse().destinations();
            for target in targets.clone() {
                reach(carried(target, back), 0, Next::Hold(grip), &mut queue);
            }
        }
        while let Some((positions, length)) = queue.pop_front() {
            for turn in Move::FACE_TURNS {
                let before = carried(positions, geometry::destinations(turn.inverse()));
                reach(before, length + 1, Next::Turn(turn), &mut queue);
            }
        }
        SetUps(table)
    }

    pub fn length(&self, positions: [u8; N]) -> u8 {
        self.entry(positions).0
    }

    /// The regrip, and the set-up turns as they are named after it.
    pub fn aim(&self, mut positions: [u8; N]) -> (Grip, Moves) {
        let mut turns = Vec::new();
        loop {
            match self.entry(positions).1 {
                Next::Hold(grip) => {
                    return (grip, turns.into_iter().map(|turn| grip.rename(turn)).collect());
                }
                Next::Turn(turn) => {
                    turns.push(turn);
                    positions = carried(positions, geometry::destinations(turn));
                }
            }
        }
    }

    /// How many lists can be aimed at, and the longest set-up among them.
    #[cfg(test)]
    pub fn extent(&self) -> (usize, u8) {
        let lengths = || self.0.iter().flatten().map(|&(length, _)| length);
        (lengths().count(), lengths().max().unwrap())
    }

    fn entry(&self, positions: [u8; N]) -> (u8, Next) {
        self.0[index(positions)].expect("turns can bring any few pieces anywhere")
    }
}

fn index<const N: usize>(positions: [u8; N]) -> usize {
    positions.iter().fold(0, |index, &at| index * 54 + usize::from(at))
}

fn carried<const N: usize>(positions: [u8; N], destinations: &[u8; 54]) -> [u8; N] {
    positions.map(|at| destinations[usize::from(at)])
}
