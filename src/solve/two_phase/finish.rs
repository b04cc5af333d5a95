//! The second phase: from the subgroup to the solved cube, or, far more often, a quick "too far".

use std::sync::LazyLock;

use crate::solve::search::builder::Crew;
use crate::solve::search::coordinate::{Classed, Classes, Coordinate, under_symmetries};
use crate::solve::search::coset::{self, SPLITS};
use crate::solve::search::descents::{self, Descent, Reader, Short};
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

/// Small, because the first solution ends the search and the rest of a batch is then wasted.
const BATCH: usize = 8;

/// The orders of the corners, the top and bottom edges and the middle edges, which together are the cube.
struct Subgroup {
    symmetries: &'static Symmetries,
    corners: Classes,
    edges: Classes,
    slice: Coordinate,
    /// Small enough to stay in the processor's cache, so it is asked first.
    corners_with_slice: Vec<Short>,
    reader: &'static Reader,
}

impl Subgroup {
    fn get() -> &'static Subgroup {
        static SUBGROUP: LazyLock<Subgroup> = LazyLock::new(|| {
            let corners = Classes::new(ORDERS, Turns::SUBGROUP, SYMMETRIES, Packed::corner_order);
            let edges = Classes::new(ORDERS, Turns::SUBGROUP, SYMMETRIES, Packed::edge_order);
            let slice = Coordinate::new(SLICE_ORDERS, Turns::SUBGROUP, Packed::slice_order);
            let space = Space::new(&corners, &slice);
            let mut corners_with_slice = vec![Short::default(); space.entries()];
            Crew::at_once(|crew| descents::build(&space, &mut corners_with_slice, descents::shorten, crew));
            Subgroup {
                symmetries: Symmetries::get(),
                corners,
                edges,
                slice,
                corners_with_slice,
                reader: Reader::get(),
            }
        });
        &SUBGROUP
    }

    #[inline]
    fn descent(&self, corners: Classed, slice: usize) -> Descent {
        let seen = usize::from(self.slice.seen[slice][corners.symmetry()]);
        descents::lengthen(self.corners_with_slice[corners.class() * SLICE_ORDERS + seen])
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

    /// With which corners are in which layer.
    pub fn small() -> PairIndex {
        PairIndex::new(SPLITS, coset::split)
    }

    fn new(width: usize, read: fn(&Packed) -> usize) -> PairIndex {
        PairIndex { read, width, columns: under_symmetries(&Subgroup::get().corners.representatives, read) }
    }

    pub fn entries(&self) -> usize {
        Subgroup::get().edges.count() * self.width
    }

    pub fn build(&self, table: &mut [Short], crew: Crew) -> Result<(), Stopped> {
        let columns = Coordinate::new(self.width, Turns::SUBGROUP, self.read);
        descents::build(&Space::new(&Subgroup::get().edges, &columns), table, descents::shorten, crew)
    }

    /// The entry of a cube of the subgroup.
    #[cfg(test)]
    pub fn of_cube(&self, cube: &Packed) -> usize {
        let group = Subgroup::get();
        self.of(group.symmetries, group.edges.of[cube.edge_order()], group.corners.of[cube.corner_order()])
    }

    #[inline]
    fn of(&self, symmetries: &Symmetries, edges: Classed, corners: Classed) -> usize {
        let step = usize::from(symmetries.between[corners.symmetry()][edges.symmetry()]);
        edges.class() * self.width + usize::from(self.columns[corners.class()][step % SYMMETRIES])
    }
}

/// Descents for edges paired with corners.
#[derive(Clone, Copy)]
pub struct Pairs<'a> {
    pub index: &'a PairIndex,
    pub descents: &'a [Short],
}

impl Pairs<'_> {
    pub fn small() -> Pairs<'static> {
        static SMALL: LazyLock<(PairIndex, Vec<Short>)> = LazyLock::new(|| {
            let index = PairIndex::small();
            let mut descents = vec![Short::default(); index.entries()];
            Crew::at_once(|crew| index.build(&mut descents, crew));
            (index, descents)
        });
        Pairs { index: &SMALL.0, descents: &SMALL.1 }
    }

    /// A node whose entry is on its way from memory.
    #[inline]
    fn announce(self, group: &Subgroup, node: Node) -> Node {
        let index = self.index.of(group.symmetries, node.edges, node.corners);
        prefetch(self.descents, index);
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

impl Node {
    fn is_solved(&self) -> bool {
        self.corners.class() | self.edges.class() | usize::from(self.slice) == 0
    }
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
        Finisher {
            group: Subgroup::get(),
            pairs,
            moves: 0,
            offered: Vec::new(),
            frontier: Frontier::new(BATCH),
        }
    }

    pub fn restart(&mut self, moves: usize) {
        self.moves = moves.min(LONGEST);
    }

    #[inline]
    pub fn offer(&mut self, cube: &Packed, path: Path, root: u16) {
        let (corners, slice) = (self.group.corners.of[cube.corner_order()], cube.slice_order());
        if usize::from(descents::distance(self.group.descent(corners, slice))) <= self.moves {
            let edges = self.group.edges.of[cube.edge_order()];
            let node = Node { path, corners, edges, index: 0, slice: slice as u16, root };
            self.offered.push(self.pairs.announce(self.group, node));
        }
    }

    /// A whole path and its root, from the first of the cubes offered that is near enough. Those for which
    /// `goes_on` holds are passed over.
    pub fn search(
        &mut self,
        effort: &mut Effort,
        mut goes_on: impl FnMut(Path, u16) -> bool,
    ) -> Result<Option<(Path, u16)>, Stopped> {
        let (group, pairs) = (self.group, self.pairs);
        self.frontier.restart(self.moves).append(&mut self.offered);
        while let Some(Batch { to_go, nodes, children }) = self.frontier.next_batch() {
            effort.spend(nodes.len())?;
            if to_go == 0 {
                match nodes.iter().find(|node| node.is_solved() && !goes_on(node.path, node.root)) {
                    Some(solved) => return Ok(Some((solved.path, solved.root))),
                    None => continue,
                }
            }
            let mut good = [Turns::NONE; BATCH];
            for (node, good) in nodes.iter().zip(&mut good) {
                let with_slice = group.descent(node.corners, node.slice.into());
                let with_edges = descents::lengthen(pairs.descents[node.index as usize]);
                *good = group.reader.turns(with_slice, node.corners.symmetry(), to_go)
                    & group.reader.turns(with_edges, node.edges.symmetry(), to_go)
                    & node.path.sequels()
                    & Turns::SUBGROUP;
            }
            for (node, good) in nodes.iter().zip(good) {
                // A solution waits its turn, or which is found first would depend on the tables.
                if node.is_solved() {
                    children.push(*node);
                    continue;
                }
                for turn in good.iter() {
                    let child = Node {
                        path: node.path.then(turn),
                        corners: group.corners.turned(group.symmetries, node.corners, turn),
                        edges: group.edges.turned(group.symmetries, node.edges, turn),
                        slice: group.slice.after[usize::from(node.slice)][turn],
                        ..*node
                    };
                    children.push(pairs.announce(group, child));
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
            let (path, _) = finisher
                .search(&mut Effort::new(Effort::UNLIMITED, &|| false), |_, _| false)
                .unwrap()
                .unwrap();
            assert!(cube.after(path) == Packed::SOLVED && path.latest_first().count() <= moves);
        }
    }
}
