//! The order in which a tree is searched: depth first, but a batch of nodes at a time.
//!
//! A plain recursion waits for memory at every node. The nodes of a batch don't depend on each other,
//! so their reads are under way together, and the memory needed is still only a few batches a level.
//! Each level is a queue, so leaves are met in the recursion's order, however much is pruned.

/// The nodes that wait, by their moves to go.
pub struct Frontier<N> {
    /// Level 0 stays empty, as a place for the children that leaves don't have.
    levels: Vec<Depth<N>>,
    batch: usize,
}

struct Depth<N> {
    nodes: Vec<N>,
    taken: usize,
}

impl<N> Depth<N> {
    fn waiting(&self) -> usize {
        self.nodes.len() - self.taken
    }
}

pub struct Batch<'a, N> {
    pub to_go: usize,
    pub nodes: &'a [N],
    pub children: &'a mut Vec<N>,
}

impl<N> Frontier<N> {
    pub fn new(batch: usize) -> Frontier<N> {
        Frontier { levels: Vec::new(), batch }
    }

    /// Drops every node, and gives the place for the roots of a new search.
    pub fn restart(&mut self, to_go: usize) -> &mut Vec<N> {
        for level in &mut self.levels {
            level.nodes.clear();
            level.taken = 0;
        }
        if self.levels.len() < to_go + 2 {
            self.levels.resize_with(to_go + 2, || Depth { nodes: Vec::new(), taken: 0 });
        }
        &mut self.levels[to_go + 1].nodes
    }

    /// The deepest full batch. Failing that the shallowest nodes, whose children may fill one.
    #[inline]
    pub fn next_batch(&mut self) -> Option<Batch<'_, N>> {
        let full = self.levels.iter().position(|level| level.waiting() >= self.batch);
        let at = full.or_else(|| self.levels.iter().rposition(|level| level.waiting() > 0))?;
        let [below, level] = self.levels.get_disjoint_mut([at - 1, at]).expect("level 0 is empty");
        below.nodes.drain(..std::mem::take(&mut below.taken));
        below.nodes.reserve(2 * self.batch);
        let nodes = &level.nodes[level.taken..][..level.waiting().min(self.batch)];
        level.taken += nodes.len();
        Some(Batch { to_go: at - 1, nodes, children: &mut below.nodes })
    }
}
