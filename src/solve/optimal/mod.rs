//! The exhaustive search for a solution of one given length.
//!
//! Each node is looked up six times: on three axes, as itself and as its inverse, all of which are
//! equally far from solved. A bound that only just fits says more. A solution that ends with U has
//! the cube in the up-down subgroup a move early, so a cube that needs all its moves to get there
//! can't end with U or D; and in the same way the inverse rules out first moves. The solution is
//! then built from whichever end has fewer turns left to try.

pub mod bounds;

use bounds::{Bounds, Question};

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
    sieve: Sieve,
}

impl<'a> IdaStar<'a> {
    pub fn new(bounds: Bounds<'a>) -> IdaStar<'a> {
        IdaStar { bounds, frontier: Frontier::new(BATCH), sieve: Sieve::default() }
    }

    /// No solution of the cube is shorter.
    pub fn bound(&self, cube: &Packed) -> usize {
        let (cubes, views) = ([*cube, cube.inverse()], &Symmetries::get().views);
        let mut questions = [Question::default(); 6];
        with_lanes!(lanes => for (i, question) in questions.iter_mut().enumerate() {
            question.ask(lanes, &views[i / 2].show_rotated(lanes, &cubes[i % 2]));
        });
        self.bounds.answer(&mut questions, 0);
        questions.iter().fold(0, |most, question| most.max(question.bound.into()))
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
        self.sieve.sift(lanes, self.bounds, nodes, 0, to_go);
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
            self.sieve.sift(lanes, self.bounds, children, old, to_go - 1);
        }
        Ok(None)
    }
}

/// A node that no bound has ruled out yet.
#[derive(Clone, Copy)]
struct Alive {
    place: u32,
    allowed: [Turns; 2],
    /// The cube to be looked up first. It speaks for the end that was not just extended, whose turns are narrowed
    /// already and so are soonest used up.
    side: u8,
    /// That end's axes, those that it may still turn first: only they can use its turns up.
    axes: [u8; 3],
}

#[derive(Default)]
struct Sieve {
    alive: Vec<Alive>,
    questions: Vec<Question>,
}

impl Sieve {
    /// Drops those of the nodes from `start` on that can't be solved in time, and narrows the others' turns.
    ///
    /// One view of all the nodes is asked for before any answer is read, so the waits for memory overlap,
    /// and yet a node that one view rules out costs no second read.
    #[inline(always)]
    fn sift(&mut self, lanes: impl Lanes, bounds: Bounds, nodes: &mut Vec<Node>, start: usize, to_go: usize) {
        if to_go == 0 || to_go > bounds.furthest() {
            return;
        }
        let (bounds, views, fresh) = (bounds.at(to_go), &Symmetries::get().views, &mut nodes[start..]);
        let idle = [0, 1, 2, 0].map(|axis| bounds.subgroup_turns(axis));
        self.alive.clear();
        self.alive.extend((0..).zip(&*fresh).map(|(place, node)| {
            let side = node.at_end as usize & 1;
            Alive {
                place,
                allowed: node.allowed,
                side: side as u8,
                axes: node.allowed[side].axes_in_use_first(),
            }
        }));
        self.questions.resize(self.questions.len().max(fresh.len()), Question::default());
        let mut alive = &mut self.alive[..];
        for (round, nth) in [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)] {
            let questions = &mut self.questions[..alive.len()];
            for (question, node) in questions.iter_mut().zip(&*alive) {
                let cube = &fresh[node.place as usize].cubes[usize::from(node.side ^ round) % 2];
                question.ask(lanes, &views[usize::from(node.axes[nth])].show_rotated(lanes, cube));
            }
            bounds.answer(questions, to_go);
            let mut kept = 0;
            for (i, question) in questions.iter().enumerate() {
                let (node, bound) = (alive[i], usize::from(question.bound));
                let (is_inverse, axis) = (node.side != round, usize::from(node.axes[nth]));
                let onward = if question.onward == Turns::ALL {
                    Turns::ALL
                } else {
                    question.onward.out_of_view(axis)
                };
                let own = !idle[axis % 4].when(bound == to_go);
                let [last, first] = if is_inverse { [onward.inverses(), own] } else { [own, onward] };
                let allowed = [node.allowed[0] & last, node.allowed[1] & first];
                alive[kept] = Alive { allowed, ..node };
                kept +=
                    usize::from((bound <= to_go) & (allowed[0] != Turns::NONE) & (allowed[1] != Turns::NONE));
            }
            alive = &mut alive[..kept];
        }
        for (i, node) in alive.iter().enumerate() {
            fresh[i] = Node { allowed: node.allowed, ..fresh[node.place as usize] };
        }
        nodes.truncate(start + alive.len());
    }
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
