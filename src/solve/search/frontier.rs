//! The order in which a tree is searched: depth first, but a batch of nodes at a time.
//!
//! A plain recursion waits for memory at every node. The nodes of a batch don't depend on each other,
//! so their reads are under way together, and the memory needed is still only a few batches a level.

use std::vec::Drain;

/// More than a processor can have reads in flight, and little enough to stay in its first cache.
pub const BATCH: usize = 32;

/// The nodes that wait, by their moves to go.
pub struct Frontier<N> {
    /// Level 0 stays empty, as a place for the children that leaves don't have.
    levels: Vec<Vec<N>>,
}

pub struct Batch<'a, N> {
    pub to_go: usize,
    pub nodes: Drain<'a, N>,
    pub children: &'a mut Vec<N>,
}

impl<N> Frontier<N> {
    pub fn new() -> Frontier<N> {
        Frontier { levels: Vec::new() }
    }

    /// Drops every node, and gives the place for the roots of a new search.
    pub fn restart(&mut self, to_go: usize) -> &mut Vec<N> {
        self.levels.iter_mut().for_each(Vec::clear);
        if self.levels.len() < to_go + 2 {
            self.levels.resize_with(to_go + 2, Vec::new);
        }
        &mut self.levels[to_go + 1]
    }

    /// The deepest full batch. Failing that the shallowest nodes, whose children may fill one.
    #[inline]
    pub fn next_batch(&mut self) -> Option<Batch<'_, N>> {
        let full = self.levels.iter().position(|nodes| nodes.len() >= BATCH);
        let level = full.or_else(|| self.levels.iter().rposition(|nodes| !nodes.is_empty()))?;
        let (deeper, rest) = self.levels.split_at_mut(level);
        let start = rest[0].len().saturating_sub(BATCH);
        Some(Batch { to_go: level - 1, nodes: rest[0].drain(start..), children: &mut deeper[level - 1] })
    }
}
