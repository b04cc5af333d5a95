//! The first phase: every way into the subgroup of one length, a batch at a time and in a fixed order.

use super::PruningTables;
use super::approaches::{self, Approaches};
use super::roots::{Root, Views};
use crate::solve::rules::Metric;
use crate::solve::search::coordinate::Classed;
use crate::solve::search::coset::{Coset, Cosets};
use crate::solve::search::descents::{Descent, Reader};
use crate::solve::search::effort::{Effort, Stopped};
use crate::solve::search::frontier::{Batch, Frontier};
use crate::solve::search::lanes::Lanes;
use crate::solve::search::memory::gather;
use crate::solve::search::small::Small;
use crate::solve::search::turns::{Path, Turns};

/// About as many reads as a processor can have under way. More would only delay the first solution.
const BATCH: usize = 32;

#[derive(Clone, Copy)]
struct Node {
    path: Path,
    coset: Coset,
    root: Root,
}

/// A way into the subgroup. If it comes from a damaged table, it may not be one.
#[derive(Clone, Copy)]
pub struct WayIn {
    pub path: Path,
    pub root: Root,
}

pub struct FirstPhase {
    frontier: Frontier<Node>,
    /// The moves to go of the nodes that the frontier takes for leaves.
    last_stretch: usize,
}

impl FirstPhase {
    pub fn new() -> FirstPhase {
        FirstPhase { frontier: Frontier::new(BATCH), last_stretch: 0 }
    }

    /// Begins on the ways of `to_go` moves from the roots that have so many pre-moves.
    #[inline(always)]
    pub fn restart(
        &mut self,
        lanes: impl Lanes,
        pruning: PruningTables,
        views: &Views,
        premoves: usize,
        to_go: usize,
    ) {
        let has_approaches = matches!(pruning, PruningTables::Large(..)) && views.metric == Metric::Half;
        self.last_stretch = if has_approaches && to_go >= approaches::MOVES { approaches::MOVES } else { 0 };
        let nodes = self.frontier.restart(to_go - self.last_stretch);
        views.each_root(
            lanes,
            premoves,
            #[inline(always)]
            |root, cube| nodes.push(Node { path: Path::EMPTY, coset: Coset::read(lanes, cube), root }),
        );
    }

    /// Puts the next few ways in `ways`, and tells whether there were any left.
    pub fn next(
        &mut self,
        pruning: PruningTables,
        views: &Views,
        effort: &mut Effort,
        ways: &mut Vec<WayIn>,
    ) -> Result<bool, Stopped> {
        ways.clear();
        while ways.is_empty() {
            let Some(Batch { to_go, nodes, children }) = self.frontier.next_batch() else { return Ok(false) };
            effort.spend(nodes.len())?;
            match pruning {
                _ if to_go > 0 => expand(pruning, views, nodes, to_go + self.last_stretch, children),
                PruningTables::Large(large) if self.last_stretch > 0 => {
                    approach(large.approaches, views, nodes, ways)
                }
                _ => {
                    let inside = nodes.iter().filter(|node| node.coset == Coset::default());
                    ways.extend(inside.map(|node| WayIn { path: node.path, root: node.root }));
                }
            }
        }
        Ok(true)
    }
}

fn expand(pruning: PruningTables, views: &Views, nodes: &[Node], to_go: usize, children: &mut Vec<Node>) {
    // A way that ends with one of the subgroup's own turns was in it already, and so has been tried.
    let mut good = [if to_go == 1 { Turns::ENTERING } else { Turns::ALL }; BATCH];
    match pruning {
        PruningTables::Small => {
            let small = Small::get();
            narrow(small.descents, nodes, to_go, &mut good, |coset| small.spots(coset).map(Classed::from));
        }
        PruningTables::Large(large) => {
            let exact = large.exact;
            narrow(exact.descents, nodes, to_go, &mut good, |coset| [exact.index.of_coset(coset).into()]);
        }
    }
    let cosets = Cosets::get();
    for (node, good) in nodes.iter().zip(good) {
        let good = good & views.turns(node.root);
        if views.metric == Metric::Half {
            for turn in (good & node.path.sequels()).iter() {
                children.push(Node {
                    path: node.path.then(turn),
                    coset: cosets.turned(node.coset, turn),
                    ..*node
                });
            }
        } else {
            // A half turn takes two steps, and the tables' distances are still lower bounds.
            let again = node.path.last().map_or(Turns::NONE, Turns::only) & Turns::CLOCKWISE.when(to_go > 1);
            for turn in
                (good & (node.path.sequels() & !Turns::HALF | again).when(!node.path.is_full())).iter()
            {
                let path = node.path.then_quarter(turn);
                children.push(Node { path, coset: cosets.turned(node.coset, turn), ..*node });
            }
        }
    }
}

/// Leaves each node those turns that all of its `N` entries allow.
#[inline(always)]
fn narrow<const N: usize>(
    table: &[Descent],
    nodes: &[Node],
    to_go: usize,
    good: &mut [Turns; BATCH],
    entries_of: impl Fn(Coset) -> [Classed; N],
) {
    let (mut entries, mut descents) = ([[Classed::default(); N]; BATCH], [[Descent::default(); N]; BATCH]);
    for (entries, node) in entries.iter_mut().zip(nodes) {
        *entries = entries_of(node.coset);
    }
    let (entries, reader) = (&entries[..nodes.len()], Reader::get());
    gather(table, entries.as_flattened(), descents.as_flattened_mut());
    for ((good, entries), descents) in good.iter_mut().zip(entries).zip(descents) {
        for i in 0..N {
            *good = *good & reader.turns(descents[i], entries[i].symmetry(), to_go);
        }
    }
}

fn approach(approaches: Approaches, views: &Views, nodes: &[Node], ways: &mut Vec<WayIn>) {
    let mut hashes = [0; BATCH];
    for (hash, node) in hashes.iter_mut().zip(nodes) {
        *hash = approaches::hash(node.coset);
    }
    hashes[..nodes.len()].iter().for_each(|&hash| approaches.fetch(hash));
    for (&Node { path, root, .. }, hash) in nodes.iter().zip(hashes) {
        for way in approaches.from(hash) {
            ways.extend(way.after(path, views.turns(root)).map(|path| WayIn { path, root }));
        }
    }
}
