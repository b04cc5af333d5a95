//! The second phase: from the subgroup to the solved cube, or, far more often, a quick "too far".

use super::PruningTables;
use super::first::WayIn;
use super::roots::{Root, Views};
use super::subgroup::{Pairing, Pairs, QuarterDistances, Subgroup};
use crate::solve::rules::Metric;
use crate::solve::search::coordinate::Classed;
use crate::solve::search::descents::{self, Reader, Short};
use crate::solve::search::effort::{Effort, Stopped};
use crate::solve::search::lanes::Lanes;
use crate::solve::search::memory::gather;
use crate::solve::search::packed::Packed;
use crate::solve::search::turns::{self, Path, Turns};

/// The nodes that take a step together, so that their waits for memory overlap. They are the first in depth-first
/// order, at whatever depth. Few, because the first solution ends the search and the others' steps are then wasted.
const BATCH: usize = 4;

/// The cubes that are looked up together as they land.
const LANDINGS: usize = 64;

/// A cube of the subgroup.
#[derive(Clone, Copy)]
pub struct Node {
    cube: Packed,
    /// With the first phase.
    pub path: Path,
    pub root: Root,
    /// The length of the second phase so far.
    length: u8,
}

/// Searches from many cubes of the subgroup at once, for those that are near enough to solved.
pub struct SecondPhase {
    landed: Vec<Node>,
    /// The nodes that wait, the first in depth-first order last.
    stack: Vec<Node>,
    batch: Vec<Node>,
}

impl SecondPhase {
    pub fn new() -> SecondPhase {
        SecondPhase { landed: Vec::new(), stack: Vec::new(), batch: Vec::new() }
    }

    /// Begins where these ways end, on second phases of at most `longest` moves.
    #[inline(always)]
    pub fn restart(
        &mut self,
        lanes: impl Lanes,
        pruning: PruningTables,
        views: &Views,
        ways: &[WayIn],
        longest: usize,
    ) {
        self.land(lanes, views, ways);
        self.stack.clear();
        if views.metric == Metric::Quarter {
            return self.stack.extend(self.landed.iter().rev());
        }
        // One entry dismisses most of them, so the other is not looked up yet.
        let (group, pairs) = (Subgroup::get(), pruning.pairs());
        for landed in self.landed.chunks(LANDINGS) {
            let (mut entries, mut descents) = ([Classed::default(); LANDINGS], [Short::default(); LANDINGS]);
            for (entry, node) in entries.iter_mut().zip(landed) {
                *entry = group.edges_entry(lanes, pairs.pairing, &node.cube);
            }
            gather(pairs.descents, &entries[..landed.len()], &mut descents);
            for (node, descent) in landed.iter().zip(descents) {
                if usize::from(descents::distance(descents::lengthen(descent))) <= longest {
                    self.stack.push(*node);
                }
            }
        }
        self.stack.reverse();
    }

    /// Where R enters the subgroup R' does too, at another cube, and the same goes for the first pre-move. So each
    /// way in stands for as many as four.
    #[inline(always)]
    fn land(&mut self, lanes: impl Lanes, views: &Views, ways: &[WayIn]) {
        let effects = Packed::turns();
        self.landed.clear();
        for &WayIn { path, root } in ways {
            let cube = views.cube(lanes, root).after(lanes, path);
            if !cube.is_in_subgroup(lanes) {
                continue;
            }
            let twin = root.twin();
            let twin_cube = lanes.product(&effects[twin.map_or(0, |(half_turn, _)| half_turn)], &cube);
            for (cube, root) in [(cube, Some(root)), (twin_cube, twin.map(|(_, twin)| twin))] {
                let Some(root) = root else { break };
                self.landed.push(Node { cube, path, root, length: 0 });
                if let Some(last) = path.last() {
                    let cube = lanes.product(&cube, &effects[turns::doubled(last)]);
                    self.landed.push(Node { cube, path: path.ending_the_other_way(), root, length: 0 });
                }
            }
        }
    }

    /// The next solution whose second phase has at most `longest` moves, which may be fewer than before.
    #[inline(always)]
    pub fn next(
        &mut self,
        lanes: impl Lanes,
        pruning: PruningTables,
        views: &Views,
        longest: usize,
        effort: &mut Effort,
    ) -> Result<Option<Node>, Stopped> {
        if views.metric == Metric::Quarter {
            return self.next_in_quarter_turns(lanes, views, longest, effort);
        }
        while let Some(&first) = self.stack.last() {
            if first.cube == Packed::SOLVED {
                self.stack.pop();
                if usize::from(first.length) <= longest {
                    return Ok(Some(first));
                }
                continue;
            }
            let rest = self.stack.len().saturating_sub(BATCH);
            self.batch.clear();
            self.batch.extend_from_slice(&self.stack[rest..]);
            self.stack.truncate(rest);
            effort.spend(self.batch.len())?;
            expand(lanes, pruning.pairs(), views, &self.batch, longest, &mut self.stack);
        }
        Ok(None)
    }

    /// These tables fit the processor's cache, so there are no waits to overlap.
    #[inline(always)]
    fn next_in_quarter_turns(
        &mut self,
        lanes: impl Lanes,
        views: &Views,
        longest: usize,
        effort: &mut Effort,
    ) -> Result<Option<Node>, Stopped> {
        let (group, distances, effects) = (Subgroup::get(), QuarterDistances::get(), Packed::turns());
        while let Some(node) = self.stack.pop() {
            effort.spend(1)?;
            let Some(to_go) = (longest as u8).checked_sub(node.length) else { continue };
            if node.cube == Packed::SOLVED {
                return Ok(Some(node));
            }
            // Each quarter turn changes the corners' parity, so a single move to spare is of no use.
            let by_corners = distances.corners_with_slice[group.corners_entry(&node.cube).class()];
            if by_corners > to_go
                || distances.edges_with_split[group.edges_entry(lanes, Pairing::Split, &node.cube).class()]
                    > to_go - (to_go - by_corners) % 2
            {
                continue;
            }
            for turn in node.sequels(views).last_first() {
                let (cube, length) =
                    (lanes.product(&node.cube, &effects[turn]), node.length + Metric::Quarter.cost(turn));
                self.stack.push(Node { cube, path: node.path.then(turn), length, ..node });
            }
        }
        Ok(None)
    }
}

impl Node {
    #[inline(always)]
    fn sequels(&self, views: &Views) -> Turns {
        (self.path.sequels() & Turns::SUBGROUP & views.turns(self.root)).when(!self.path.is_full())
    }
}

#[inline(always)]
fn expand(
    lanes: impl Lanes,
    pairs: Pairs,
    views: &Views,
    nodes: &[Node],
    longest: usize,
    children: &mut Vec<Node>,
) {
    let (group, reader, effects) = (Subgroup::get(), Reader::get(), Packed::turns());
    let [mut edges, mut corners] = [[Classed::default(); BATCH]; 2];
    for ((edges, corners), node) in edges.iter_mut().zip(&mut corners).zip(nodes) {
        (*edges, *corners) =
            (group.edges_entry(lanes, pairs.pairing, &node.cube), group.corners_entry(&node.cube));
    }
    let [mut with_edges, mut with_slice] = [[Short::default(); BATCH]; 2];
    gather(pairs.descents, &edges[..nodes.len()], &mut with_edges);
    gather(group.corners_with_slice, &corners[..nodes.len()], &mut with_slice);
    for (i, node) in nodes.iter().enumerate().take(BATCH) {
        // A solution waits its turn, or which is found first would depend on the tables.
        if node.cube == Packed::SOLVED {
            children.push(*node);
            continue;
        }
        let to_go = longest.saturating_sub(node.length.into());
        let good = reader.turns(descents::lengthen(with_edges[i]), edges[i].symmetry(), to_go)
            & reader.turns(descents::lengthen(with_slice[i]), corners[i].symmetry(), to_go);
        for turn in (good & node.sequels(views)).last_first() {
            let cube = lanes.product(&node.cube, &effects[turn]);
            children.push(Node { cube, path: node.path.then(turn), length: node.length + 1, ..*node });
        }
    }
}
