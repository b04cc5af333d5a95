//! Every way into the subgroup of exactly six moves, by the coset from which it starts.
//!
//! Most cosets that near have one way, so a search would walk a chain of six nodes, each waiting for the one
//! before. Here it finds the whole chain with one read.

use crate::solve::search::coset::{Coset, Cosets, FLIPS, SLICES};
use crate::solve::search::memory::prefetch;
use crate::solve::search::turns::{self, Path, TURNS, TurnIndex, Turns};

/// Seven would take 13 times the space.
pub const MOVES: usize = 6;

/// The 1.7 million ways fill less than half of these, so most lie where they belong.
const HOMES: usize = 1 << 22;

/// No way is pushed further from its home.
const FURTHEST: usize = 1024;

pub const SLOTS: usize = HOMES + FURTHEST;

/// A coset's hash above a way's turns, in ascending order. Each is at its hash's home or the first free slot after.
#[derive(Clone, Copy)]
pub struct Approaches<'a>(pub &'a [u64]);

const FREE: u64 = u64::MAX;

/// One to one, so no two cosets share a hash.
#[inline(always)]
pub fn hash(coset: Coset) -> u32 {
    let row = u32::from(coset.twist) * SLICES as u32 + u32::from(coset.slice);
    (row * FLIPS as u32 + u32::from(coset.flip)).wrapping_mul(0x9e37_79b1)
}

#[inline(always)]
fn home(hash: u32) -> usize {
    (hash >> (32 - HOMES.ilog2())) as usize
}

pub fn build(slots: &mut [u64]) {
    let mut ways = Vec::new();
    go_back(Coset::default(), 0, Turns::ENTERING, &mut ways, 0);
    ways.sort_unstable();
    slots.fill(FREE);
    let mut next = 0;
    for way in ways {
        let home = home((way >> 32) as u32);
        next = next.max(home);
        assert!(next < home + FURTHEST);
        slots[next] = way;
        next += 1;
    }
}

/// Adds the ways that end as `way` does, which has `length` turns and starts from `coset`.
fn go_back(coset: Coset, way: u32, earlier: Turns, ways: &mut Vec<u64>, length: usize) {
    if length == MOVES {
        return ways.push(u64::from(hash(coset)) << 32 | u64::from(way));
    }
    for turn in earlier.iter() {
        let coset = Cosets::get().turned(coset, turns::inverse(turn));
        go_back(coset, way | (turn as u32) << (5 * length), Turns::before(turn), ways, length + 1);
    }
}

impl Approaches<'_> {
    #[inline(always)]
    pub fn fetch(self, hash: u32) {
        prefetch(self.0, home(hash));
        prefetch(self.0, home(hash) + 3);
    }

    /// The ways from a coset, in the order in which a search would meet them.
    #[inline(always)]
    pub fn from(self, hash: u32) -> impl Iterator<Item = Way> {
        // The lower end keeps a damaged table from being read to its last slot.
        let earlier = hash.saturating_sub(FURTHEST as u32 * (u32::MAX / HOMES as u32 + 1))..hash;
        let slots = self.0[home(hash)..][..FURTHEST]
            .iter()
            .skip_while(move |&&slot| earlier.contains(&((slot >> 32) as u32)));
        slots
            .take_while(move |&&slot| (slot >> 32) as u32 == hash && slot != FREE)
            .map(|&slot| Way(slot as u32))
    }
}

/// Five bits for each turn, the first highest.
#[derive(Clone, Copy)]
pub struct Way(u32);

impl Way {
    /// The path with this way added, if it may go on so and keeps to the `allowed` turns.
    #[inline(always)]
    pub fn after(self, mut path: Path, allowed: Turns) -> Option<Path> {
        // A damaged table may hold any bits.
        let turn = |i: usize| ((self.0 >> (5 * (MOVES - 1 - i))) as TurnIndex % 32).min(TURNS - 1);
        let (fits, mut used) = (path.sequels().contains(turn(0)), Turns::NONE);
        for i in 0..MOVES {
            (path, used) = (path.then(turn(i)), used | Turns::only(turn(i)));
        }
        (fits && used & allowed == used).then_some(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::search::small::Small;

    fn search(coset: Coset, path: Path, to_go: usize, ways: &mut Vec<Path>) {
        if to_go == 0 {
            return ways.push(path);
        }
        let useful = if to_go == 1 { Turns::ENTERING } else { Turns::ALL };
        for turn in (Small::get().turns(coset, to_go) & path.sequels() & useful).iter() {
            search(Cosets::get().turned(coset, turn), path.then(turn), to_go - 1, ways);
        }
    }

    #[test]
    fn the_table_has_the_ways_that_a_search_finds_in_the_same_order() {
        let (mut slots, mut rng, mut count) = (vec![0; SLOTS], fastrand::Rng::with_seed(1), 0);
        build(&mut slots);
        for away in (0..8).cycle().take(2000) {
            let coset =
                (0..away).fold(Coset::default(), |coset, _| Cosets::get().turned(coset, rng.usize(..TURNS)));
            let (path, mut ways) = (Path::EMPTY.then(rng.usize(..TURNS)), Vec::new());
            search(coset, path, MOVES, &mut ways);
            count += usize::from(!ways.is_empty());
            assert!(
                Approaches(&slots).from(hash(coset)).filter_map(|way| way.after(path, Turns::ALL)).eq(ways)
            );
        }
        assert!(count > 1000);
    }
}
