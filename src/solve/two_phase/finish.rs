//! The second phase: from the subgroup to the solved cube, or, far more often, a quick "too far".

use std::sync::LazyLock;

use crate::solve::search::builder::{self, Crew};
use crate::solve::search::coordinate::{Classed, Classes, Coordinate, under_symmetries};
use crate::solve::search::coset::{self, SPLITS};
use crate::solve::search::effort::{Effort, Stopped};
use crate::solve::search::frontier::{Batch, Frontier};
use crate::solve::search::memory::prefetch;
use crate::solve::search::packed::Packed;
use crate::solve::search::space::Space;
use crate::solve::search::symmetry::{SYMMETRIES, Symmetries};
use crate::solve::search::turns::{Path, Turns};

const ORDERS: usize = 40_320;
const SLICE_ORDERS: usize = 24;

/// A longer second phase costs more to search than trying other first phases does.
const LONGEST: usize = 12;

/// The orders of the corners, the top and bottom edges and the middle edges, which together are the cube.
struct Subgroup {
    symmetries: &'static Symmetries,
    corners: Classes,
    edges: Classes,
    slice: Coordinate,
    /// Small enough to stay in the processor's cache, so it is asked first.
    corners_with_slice: Vec<u8>,
}

impl Subgroup {
    fn get() -> &'static Subgroup {
        static SUBGROUP: LazyLock<Subgroup> = LazyLock::new(|| {
            let corners = Classes::new(ORDERS, Turns::SUBGROUP, SYMMETRIES, Packed::corner_order);
            let edges = Classes::new(ORDERS, Turns::SUBGROUP, SYMMETRIES, Packed::edge_order);
            let slice = Coordinate::new(SLICE_ORDERS, Turns::SUBGROUP, Packed::slice_order);
            let corners_with_slice = builder::small_distances(&Space::new(&corners, &slice));
            Subgroup { symmetries: Symmetries::get(), corners, edges, slice, corners_with_slice }
        });
        &SUBGROUP
    }

    #[inline]
    fn at_least(&self, corners: Classed, slice: usize) -> usize {
        let seen = usize::from(self.slice.seen[slice][corners.symmetry()]);
        self.corners_with_slice[corners.class() * SLICE_ORDERS + seen].into()
    }
}

/// The layout of a table of the edges' order with something about the corners.
pub struct PairIndex {
    read: fn(&Packed) -> usize,
    width: usize,
    /// The column of each class of corners under each symmetry.
    columns: Vec<[u16; SYMMETRIES]>,
}

impl PairIndex {
    /// With the corners' whole order.
    pub fn large() -> PairIndex {
        PairIndex::new(ORDERS, Packed::corner_order)
    }

    /// With which corners are in which layer, and their parity.
    pub fn small() -> PairIndex {
        PairIndex::new(2 * SPLITS, |cube| {
            // The digits of a dictionary rank, in the factorial base, add up to the inversions.
            let order = cube.corner_order();
            let inversions =
                order + order / 2 % 3 + order / 6 + order / 24 % 5 + order / 120 + order / 720 % 7;
            2 * coset::split(cube) + (inversions + order / 5040) % 2
        })
    }

    fn new(width: usize, read: fn(&Packed) -> usize) -> PairIndex {
        PairIndex { read, width, columns: under_symmetries(&Subgroup::get().corners.representatives, read) }
    }

    pub fn entries(&self) -> usize {
        Subgroup::get().edges.count() * self.width
    }

    pub fn build(&self, table: &mut [u8], crew: Crew) -> Result<(), Stopped> {
        let columns = Coordinate::new(self.width, Turns::SUBGROUP, self.read);
        builder::distances(&Space::new(&Subgroup::get().edges, &columns), table, crew)
    }

    #[inline]
    fn of(&self, symmetries: &Symmetries, edges: Classed, corners: Classed) -> usize {
        let step = usize::from(symmetries.between[corners.symmetry()][edges.symmetry()]);
        edges.class() * self.width + usize::from(self.columns[corners.class()][step % SYMMETRIES])
    }
}

/// Distances of edges paired with corners.
#[derive(Clone, Copy)]
pub struct Pairs<'a> {
    pub index: &'a PairIndex,
    pub distances: &'a [u8],
}

impl Pairs<'_> {
    pub fn small() -> Pairs<'static> {
        static SMALL: LazyLock<(PairIndex, Vec<u8>)> = LazyLock::new(|| {
            let index = PairIndex::small();
            let mut distances = vec![0; index.entries()];
            Crew::at_once(|crew| index.build(&mut distances, crew));
            (index, distances)
        });
        Pairs { index: &SMALL.0, distances: &SMALL.1 }
    }

    /// A node whose entry is on its way from memory.
    #[inline]
    fn announce(self, group: &Subgroup, node: Node) -> Node {
        let index = self.index.of(group.symmetries, node.edges, node.corners);
        prefetch(self.distances, index);
        Node { index: index as u32, ..node }
    }
}

#[derive(Clone, Copy)]
struct Node {
    /// With the first phase.
    path: Path,
    corners: Classed,
    edges: Classed,
    index: u32,
    slice: u16,
    root: u16,
}

/// Searches from many cubes of the subgroup at once, for one that is near enough to solved.
pub struct Finisher<'a> {
    group: &'static Subgroup,
    pairs: Pairs<'a>,
    moves: usize,
    offered: Vec<Node>,
    frontier: Frontier<Node>,
}

impl<'a> Finisher<'a> {
    pub fn new(pairs: Pairs<'a>) -> Finisher<'a> {
        Finisher { group: Subgroup::get(), pairs, moves: 0, offered: Vec::new(), frontier: Frontier::new() }
    }

    pub fn restart(&mut self, moves: usize) {
        self.moves = moves.min(LONGEST);
    }

    #[inline]
    pub fn offer(&mut self, cube: &Packed, path: Path, root: u16) {
        let (corners, slice) = (self.group.corners.of[cube.corner_order()], cube.slice_order());
        if self.group.at_least(corners, slice) <= self.moves {
            let edges = self.group.edges.of[cube.edge_order()];
            let node = Node { path, corners, edges, index: 0, slice: slice as u16, root };
            self.offered.push(self.pairs.announce(self.group, node));
        }
    }

    /// A whole path and its root, if one of the cubes offered since the restart is near enough.
    pub fn search(&mut self, effort: &mut Effort) -> Result<Option<(Path, u16)>, Stopped> {
        let (group, pairs) = (self.group, self.pairs);
        self.frontier.restart(self.moves).append(&mut self.offered);
        while let Some(Batch { to_go, nodes, children }) = self.frontier.next_batch() {
            effort.spend(nodes.len())?;
            for node in nodes.filter(|node| usize::from(pairs.distances[node.index as usize]) <= to_go) {
                if node.corners.class() == 0 && node.edges.class() == 0 && node.slice == 0 {
                    return Ok(Some((node.path, node.root)));
                }
                for turn in (node.path.sequels() & Turns::SUBGROUP).iter() {
                    let corners = group.corners.turned(group.symmetries, node.corners, turn);
                    let slice = group.slice.after[usize::from(node.slice)][turn];
                    if group.at_least(corners, slice.into()) < to_go {
                        let edges = group.edges.turned(group.symmetries, node.edges, turn);
                        let child = Node { path: node.path.then(turn), corners, edges, slice, ..node };
                        children.push(pairs.announce(group, child));
                    }
                }
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cube_scrambled_within_the_subgroup_is_finished_in_as_many_moves() {
        let (mut rng, turns) = (fastrand::Rng::with_seed(3), Vec::from_iter(Turns::SUBGROUP.iter()));
        let mut finisher = Finisher::new(Pairs::small());
        for moves in (0..=LONGEST).cycle().take(300) {
            let scramble = (0..moves).map(|_| turns[rng.usize(..turns.len())]).fold(Path::EMPTY, Path::then);
            let cube = Packed::SOLVED.after(scramble);
            finisher.restart(moves);
            finisher.offer(&cube, Path::EMPTY, 0);
            let (path, _) = finisher.search(&mut Effort::new(Effort::UNLIMITED, &|| false)).unwrap().unwrap();
            assert!(cube.after(path) == Packed::SOLVED && path.latest_first().count() <= moves);
        }
    }
}
