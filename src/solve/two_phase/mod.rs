//! Kociemba's two-phase search: first into the subgroup, then home within it.
//!
//! A short solution is a matter of trying many short ways into the subgroup until one happens to
//! land near home. So everything here serves to make those ways many and cheap.
//!
//! Solutions are met in a fixed order. Better tables only skip more of what lies between them, so
//! the answer is the same with the small tables as with the large ones.

pub mod finish;
pub mod large;
mod roots;

use finish::{Finisher, Pairs};
use large::Exact;
use roots::Roots;

use super::search::coset::{Coset, Cosets, Spot};
use super::search::effort::{Effort, Stopped};
use super::search::frontier::{Batch, Frontier};
use super::search::memory::prefetch;
use super::search::packed::Packed;
use super::search::small::Small;
use super::search::turns::{self, Path, Turns};
use crate::cube::Moves;

/// The tables for both phases. A wrong entry can hide a solution but never make a false one, as
/// each phase judges its goal by the cube itself.
#[derive(Clone, Copy)]
pub enum PruningTables<'a> {
    Small,
    Large(Exact<'a>, Pairs<'a>),
}

impl PruningTables<'_> {
    /// Makes what a search would otherwise make on first use, so that it isn't counted as search time.
    pub fn prepare(self) {
        if let PruningTables::Small = self {
            let _ = (Small::get(), Pairs::small());
        }
    }
}

/// The lengths that a search is after.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// Longer solutions are of no interest.
    pub longest: usize,
    /// One as short as this ends the search.
    pub enough: usize,
}

/// Ways into the subgroup shorter than this are so few that all are tried, even when the goal is
/// met. A cube that is only lightly scrambled then gets a short solution rather than the first one.
const ALWAYS_TRIED: usize = 8;

/// About as many reads as a processor can have under way. More would only delay the first solution.
const BATCH: usize = 16;

/// Hands `found` ever shorter solutions, until the goal is met or nothing is left to try.
pub fn search(
    pruning: PruningTables,
    cube: &Packed,
    goal: Goal,
    effort: &mut Effort,
    found: &mut dyn FnMut(Moves),
) -> Result<(), Stopped> {
    let limit = goal.longest.min(Path::LONGEST) + 1;
    run(pruning, cube, limit, Wanted::Shorter { enough: goal.enough.min(limit - 1) }, effort, found)
}

/// Hands `found` all solutions of at most `longest` moves that it meets, until nothing is left to try.
pub fn enumerate(
    pruning: PruningTables,
    cube: &Packed,
    longest: usize,
    effort: &mut Effort,
    found: &mut dyn FnMut(Moves),
) -> Result<(), Stopped> {
    run(pruning, cube, longest.min(Path::LONGEST) + 1, Wanted::All, effort, found)
}

#[derive(Clone, Copy)]
enum Wanted {
    Shorter { enough: usize },
    All,
}

fn run(
    pruning: PruningTables,
    cube: &Packed,
    limit: usize,
    wanted: Wanted,
    effort: &mut Effort,
    found: &mut dyn FnMut(Moves),
) -> Result<(), Stopped> {
    let roots = Roots::new(cube);
    match pruning {
        PruningTables::Small => {
            let finisher = Finisher::new(Pairs::small());
            TwoPhaseSearch { signs: Small::get(), roots, finisher, limit, wanted, effort, found }.run()
        }
        PruningTables::Large(exact, pairs) => {
            let finisher = Finisher::new(pairs);
            TwoPhaseSearch { signs: exact, roots, finisher, limit, wanted, effort, found }.run()
        }
    }
}

#[derive(Clone, Copy)]
struct Node {
    path: Path,
    coset: Coset,
    root: u16,
    /// Where the node's entry is, if [`Signs::announce`] has worked that out.
    index: u32,
    symmetry: u8,
}

/// The first phase's tables.
trait Signs: Copy {
    /// Called when a node is made, a batch ahead of [`Signs::turns`].
    fn announce(self, node: &mut Node);

    /// The turns that may begin a way into the subgroup of at most `to_go` moves.
    fn turns(self, node: &Node, to_go: usize) -> Turns;
}

impl Signs for &Small {
    fn announce(self, _: &mut Node) {}

    #[inline]
    fn turns(self, node: &Node, to_go: usize) -> Turns {
        Small::turns(self, node.coset, to_go)
    }
}

impl Signs for Exact<'_> {
    #[inline]
    fn announce(self, node: &mut Node) {
        let spot = self.index.of_coset(node.coset);
        prefetch(self.descents, spot.index);
        node.index = spot.index as u32;
        node.symmetry = spot.symmetry as u8;
    }

    #[inline]
    fn turns(self, node: &Node, to_go: usize) -> Turns {
        Exact::turns(self, Spot { index: node.index as usize, symmetry: node.symmetry.into() }, to_go)
    }
}

struct TwoPhaseSearch<'a, 'e, S> {
    signs: S,
    roots: Roots,
    finisher: Finisher<'a>,
    /// A solution must be shorter than this.
    limit: usize,
    wanted: Wanted,
    effort: &'a mut Effort<'e>,
    found: &'a mut dyn FnMut(Moves),
}

impl<S: Signs> TwoPhaseSearch<'_, '_, S> {
    fn run(mut self) -> Result<(), Stopped> {
        let mut frontier = Frontier::new(BATCH);
        for outside in 0..=Path::LONGEST {
            for premoves in roots::premove_counts(outside) {
                if self.is_done(outside) {
                    return Ok(());
                }
                let nodes = frontier.restart(outside - premoves);
                for (root, cube) in self.roots.with_premoves(premoves) {
                    nodes.push(Node {
                        path: Path::EMPTY,
                        coset: Coset::of(cube),
                        root,
                        index: 0,
                        symmetry: 0,
                    });
                }
                nodes.iter_mut().for_each(|node| self.signs.announce(node));
                self.explore(&mut frontier, outside)?;
            }
        }
        Ok(())
    }

    /// `outside` is the number of moves that are not the second phase's.
    fn is_done(&self, outside: usize) -> bool {
        let has_enough = matches!(self.wanted, Wanted::Shorter { enough } if self.limit <= enough);
        outside >= self.limit || has_enough && outside >= ALWAYS_TRIED
    }

    fn explore(&mut self, frontier: &mut Frontier<Node>, outside: usize) -> Result<(), Stopped> {
        let cosets = Cosets::get();
        while let Some(Batch { to_go, nodes, children }) = frontier.next_batch() {
            self.effort.spend(nodes.len())?;
            if to_go > 0 {
                expand(self.signs, cosets, nodes, to_go, children);
                continue;
            }
            self.finish(nodes, outside)?;
            if self.is_done(outside) {
                break;
            }
        }
        Ok(())
    }

    /// Tries the second phase from each of these ends of the first.
    fn finish(&mut self, ends: &[Node], outside: usize) -> Result<(), Stopped> {
        let effects = Packed::turns();
        while !self.is_done(outside) {
            self.finisher.restart(self.limit - 1 - outside);
            // Where R enters the subgroup R' does too, at another cube, and the same goes for the
            // first pre-move. So each end stands for as many as four.
            for end in ends.iter().filter(|end| end.coset == Coset::default()) {
                let mut offer = |cube: Packed, root: u16| {
                    self.finisher.offer(&cube, end.path, root);
                    if let Some(last) = end.path.last() {
                        let other = cube.then(&effects[turns::doubled(last)]);
                        self.finisher.offer(&other, end.path.ending_the_other_way(), root);
                    }
                };
                let cube = self.roots.cube(end.root).after(end.path);
                offer(cube, end.root);
                if let Some((half_turn, twin)) = self.roots.twin(end.root) {
                    offer(effects[half_turn].then(&cube), twin);
                }
            }
            let goes_on = |path, root| {
                let wants_all = matches!(self.wanted, Wanted::All);
                if wants_all {
                    (self.found)(self.roots.solution(root, path));
                }
                wants_all
            };
            let Some((path, root)) = self.finisher.search(self.effort, goes_on)? else { break };
            let solution = self.roots.solution(root, path);
            self.limit = solution.len();
            (self.found)(solution);
        }
        Ok(())
    }
}

fn expand(signs: impl Signs, cosets: &Cosets, nodes: &[Node], to_go: usize, children: &mut Vec<Node>) {
    // A way that ends with one of the subgroup's own turns was in it already, and so has been tried.
    let useful = if to_go == 1 { Turns::ENTERING } else { Turns::ALL };
    // All the reads first, with no branch between them, so that they overlap.
    let mut good = [Turns::NONE; BATCH];
    for (node, good) in nodes.iter().zip(&mut good) {
        *good = signs.turns(node, to_go) & node.path.sequels() & useful;
    }
    for (node, good) in nodes.iter().zip(good) {
        for turn in good.iter() {
            let mut child =
                Node { path: node.path.then(turn), coset: cosets.turned(node.coset, turn), ..*node };
            signs.announce(&mut child);
            children.push(child);
        }
    }
}
