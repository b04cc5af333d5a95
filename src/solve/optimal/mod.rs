//! The exhaustive search for a solution of one given length.
//!
//! Each node is looked up six times: on three axes, as itself and as its inverse, all of which are
//! equally far from solved. A bound that only just fits says more. A solution that ends with U has
//! the cube in the up-down subgroup a move early, so a cube that needs all its moves to get there
//! can't end with U or D; and in the same way the inverse rules out first moves. The solution is
//! then built from whichever end has fewer turns left to try.

pub mod bounds;

use bounds::{Bounds, Ticket};

use super::search::effort::{Effort, Stopped};
use super::search::frontier::{Batch, Frontier};
use super::search::lanes::{Lanes, with_lanes};
use super::search::packed::Packed;
use super::search::symmetry::Symmetries;
use super::search::turns::{self, Path, Turns};
use crate::cube::Moves;

/// The children of this many nodes are sifted together, and still fit the processor's first cache.
const BATCH: usize = 32;

/// A cube with some of its solution's first and last moves chosen.
#[derive(Clone, Copy)]
pub struct Node {
    /// What is left to solve, and its inverse.
    cubes: [Packed; 2],
    path: Path,
    /// A bit for each turn of the path: whether it was put at the solution's end.
    at_end: u32,
    /// What the rest of the solution may end with, and begin with: what each of `cubes` can rule out.
    allowed: [Turns; 2],
}

impl Node {
    pub fn root(cube: &Packed) -> Node {
        Node { cubes: [*cube, cube.inverse()], path: Path::EMPTY, at_end: 0, allowed: [Turns::ALL; 2] }
    }

    #[inline(always)]
    fn add_children(&self, lanes: impl Lanes, effects: &[Packed; turns::TURNS], children: &mut Vec<Node>) {
        let ([cube, inverse], [last, first]) = (&self.cubes, self.allowed);
        // What was ruled out for the other end still holds.
        if last.size() < first.size() {
            for turn in last.iter() {
                children.push(Node {
                    cubes: [
                        lanes.product(&effects[turn], cube),
                        lanes.product(inverse, &effects[turns::inverse(turn)]),
                    ],
                    path: self.path.then(turn),
                    at_end: self.at_end << 1 | 1,
                    allowed: [Turns::before(turn), first],
                });
            }
        } else {
            for turn in first.iter() {
                children.push(Node {
                    cubes: [
                        lanes.product(cube, &effects[turn]),
                        lanes.product(&effects[turns::inverse(turn)], inverse),
                    ],
                    path: self.path.then(turn),
                    at_end: self.at_end << 1,
                    allowed: [last, Turns::after(turn)],
                });
            }
        }
    }

    /// Which of the cubes to look up in each of two rounds. The first speaks for the end that was not
    /// just extended, whose turns are narrowed already and so are soonest used up.
    fn side(&self, round: usize) -> usize {
        (self.at_end as usize ^ round) & 1
    }

    fn solution(&self) -> Moves {
        let (mut start, mut end) = (Vec::new(), Vec::new());
        for (i, turn) in self.path.latest_first().enumerate() {
            if self.at_end >> i & 1 == 1 { &mut end } else { &mut start }.push(turns::to_move(turn));
        }
        start.into_iter().rev().chain(end).collect()
    }
}

/// The nodes that many moves below the root, for sharing a search out.
pub fn branches(cube: &Packed, moves: usize) -> Vec<Node> {
    (0..moves).fold(vec![Node::root(cube)], |nodes, _| {
        let mut children = Vec::new();
        with_lanes!(lanes => nodes.iter().for_each(|node| node.add_children(lanes, Packed::turns(), &mut children)));
        children
    })
}

pub struct IdaStar<'a> {
    bounds: Bounds<'a>,
    frontier: Frontier<Node>,
    /// The nodes of a batch that no bound has ruled out yet, by their places, each with a ticket.
    alive: Vec<(usize, Ticket)>,
}

impl<'a> IdaStar<'a> {
    pub fn new(bounds: Bounds<'a>) -> IdaStar<'a> {
        IdaStar { bounds, frontier: Frontier::new(BATCH), alive: Vec::new() }
    }

    /// A solution that takes exactly `to_go` more moves from one of these nodes.
    pub fn run(
        &mut self,
        nodes: &[Node],
        to_go: usize,
        effort: &mut Effort,
    ) -> Result<Option<Moves>, Stopped> {
        with_lanes!(lanes => self.run_on(lanes, nodes, to_go, effort))
    }

    #[inline(always)]
    fn run_on(
        &mut self,
        lanes: impl Lanes,
        roots: &[Node],
        to_go: usize,
        effort: &mut Effort,
    ) -> Result<Option<Moves>, Stopped> {
        let effects = Packed::turns();
        let nodes = self.frontier.restart(to_go);
        nodes.extend(roots);
        sift(lanes, self.bounds, nodes, 0, to_go, &mut self.alive);
        while let Some(Batch { to_go, nodes, children }) = self.frontier.next_batch() {
            if to_go == 0 {
                match nodes.iter().find(|node| node.cubes[0] == Packed::SOLVED) {
                    Some(solved) => return Ok(Some(solved.solution())),
                    None => continue,
                }
            }
            let old = children.len();
            for node in nodes {
                node.add_children(lanes, effects, children);
            }
            effort.spend(children.len() - old)?;
            sift(lanes, self.bounds, children, old, to_go - 1, &mut self.alive);
        }
        Ok(None)
    }
}

/// Drops those of the nodes from `start` on that can't be solved in time, and narrows the others' turns.
///
/// One view of all the nodes is asked for before any answer is read, so the waits for memory overlap,
/// and yet a node that one view rules out costs no second read.
#[inline(always)]
fn sift(
    lanes: impl Lanes,
    bounds: Bounds,
    nodes: &mut Vec<Node>,
    start: usize,
    to_go: usize,
    alive: &mut Vec<(usize, Ticket)>,
) {
    if to_go == 0 || to_go > bounds.furthest() {
        return;
    }
    let (bounds, views) = (bounds.at(to_go), &Symmetries::get().views);
    alive.clear();
    alive.extend((start..nodes.len()).map(|place| (place, Ticket::default())));
    for round in 0..2 {
        for (axis, view) in views.iter().enumerate() {
            for (place, ticket) in alive.iter_mut() {
                let node = &nodes[*place];
                *ticket = bounds.ask(lanes, &view.show_rotated(lanes, &node.cubes[node.side(round)]));
            }
            let (idle, mut kept) = (bounds.subgroup_turns(axis), 0);
            for i in 0..alive.len() {
                let (place, ticket) = alive[i];
                let side = nodes[place].side(round);
                let ((bound, onward), allowed) = (bounds.answer(ticket, to_go), &mut nodes[place].allowed);
                let (bound, onward) = (usize::from(bound), onward.out_of_view(axis));
                allowed[side] = allowed[side] & !idle.when(bound == to_go);
                allowed[1 - side] = allowed[1 - side] & if side == 0 { onward } else { onward.inverses() };
                alive[kept].0 = place;
                kept +=
                    usize::from((bound <= to_go) & (allowed[0] != Turns::NONE) & (allowed[1] != Turns::NONE));
            }
            alive.truncate(kept);
        }
    }
    for (i, &(place, _)) in alive.iter().enumerate() {
        nodes[start + i] = nodes[place];
    }
    nodes.truncate(start + alive.len());
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::cube::{Cube, Move};
    use crate::solve::search::lanes::Portable;

    #[test]
    fn the_first_length_with_a_solution_is_the_distance_that_a_plain_search_finds() {
        let (mut distances, mut layer) = (HashMap::from([(Cube::SOLVED, 0)]), vec![Cube::SOLVED]);
        for distance in 1..=4 {
            layer = layer.iter().flat_map(|cube| Move::FACE_TURNS.map(|turn| cube.after(&[turn]))).collect();
            layer
                .retain(|&cube| !distances.contains_key(&cube) && distances.insert(cube, distance).is_none());
        }
        assert_eq!(layer.len(), 43_239);
        let (mut search, mut effort) =
            (IdaStar::new(Bounds::small()), Effort::new(Effort::UNLIMITED, &|| false));
        for (cube, distance) in distances {
            let root = [Node::root(&Packed::new(cube.pieces()))];
            let moves = (0..=4).find_map(|length| search.run(&root, length, &mut effort).unwrap()).unwrap();
            assert!(moves.len() == distance && cube.after(&moves).is_solved(), "{cube}");
        }
    }

    #[test]
    fn the_portable_path_visits_the_same_nodes_as_the_vector_path() {
        let moves: Moves = "D B2 L' U' L' D F U' R2 L U2".parse().unwrap();
        let root = [Node::root(&Packed::new(Cube::SOLVED.after(&moves).pieces()))];
        let mut search = IdaStar::new(Bounds::small());
        let [mut one, mut other] = [(); 2].map(|()| Effort::new(Effort::UNLIMITED, &|| false));
        let solution = search.run(&root, 11, &mut one).unwrap();
        assert!(solution.is_some());
        assert_eq!(search.run_on(Portable, &root, 11, &mut other).unwrap(), solution);
        assert_eq!(one.spent(), other.spent());
    }
}
