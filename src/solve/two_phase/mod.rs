//! Kociemba's two-phase search: first into the subgroup, then home within it.
//!
//! A short solution is a matter of trying many short ways into the subgroup until one happens to
//! land near home. So everything here serves to make those ways many and cheap.
//!
//! Solutions are met in a fixed order. Better tables only skip more of what lies between them, so
//! the answer is the same with the small tables as with the large ones.

mod approaches;
mod first;
pub mod large;
mod roots;
mod second;
mod subgroup;

use std::cell::Cell;

use first::{FirstPhase, WayIn};
use large::Large;
use roots::Views;
use second::SecondPhase;
use subgroup::{Pairs, QuarterDistances};

use super::rules::{Metric, Rules};
use super::search::effort::{Effort, Stopped};
use super::search::lanes::{Lanes, with_lanes};
use super::search::packed::Packed;
use super::search::small::Small;
use super::search::turns::Path;
use crate::cube::Moves;

/// A search for lengths up to this leaves no solution out.
pub const COMPLETE: usize = 13;

/// The tables for both phases. A wrong entry can hide a solution but never make a false one, as
/// each phase judges its goal by the cube itself.
#[derive(Clone, Copy)]
pub enum PruningTables<'a> {
    Small,
    Large(Large<'a>),
}

impl<'a> PruningTables<'a> {
    #[inline]
    fn pairs(self) -> Pairs<'a> {
        if let PruningTables::Large(large) = self { large.pairs } else { Pairs::small() }
    }

    /// Makes what a search would otherwise make on first use, so that it isn't counted as search time.
    pub fn prepare(self, metric: Metric) {
        if let PruningTables::Small = self {
            Small::get();
        }
        match metric {
            Metric::Half => _ = self.pairs(),
            Metric::Quarter => _ = QuarterDistances::get(),
        }
    }
}

/// The solutions that a search is after.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub rules: Rules,
    /// Longer solutions are of no interest.
    pub longest: usize,
    /// The search ends once the length to beat is as short as this.
    pub enough: usize,
}

/// No solution in this metric is longer.
pub fn longest_possible(metric: Metric) -> usize {
    match metric {
        Metric::Half => Path::LONGEST,
        Metric::Quarter => 2 * Path::LONGEST,
    }
}

/// Ways into the subgroup shorter than this are so few that all are tried, even when the goal is
/// met. A cube that is only lightly scrambled then gets a short solution rather than the first one.
const ALWAYS_TRIED: usize = 8;

/// A longer second phase costs more to search than trying other first phases does. Only a search that is hard put to
/// it asks for long solutions, and then gets longer second phases too.
fn longest_second_phase(goal: Goal) -> usize {
    match goal.rules.metric {
        _ if goal.longest <= COMPLETE => COMPLETE,
        Metric::Half => goal.longest.saturating_sub(9).max(12),
        Metric::Quarter => goal.longest.saturating_sub(11).max(16),
    }
}

/// Hands `found` solutions until the goal is met or nothing is left to try. It answers with the length that
/// the next must beat.
pub fn search(
    pruning: PruningTables,
    cube: &Packed,
    goal: Goal,
    effort: &mut Effort,
    found: &mut dyn FnMut(Moves) -> usize,
) -> Result<(), Stopped> {
    thread_local! {
        /// Making these anew would take a tenth of a quick search.
        static SPARE: Cell<Option<Phases>> = const { Cell::new(None) };
    }
    let new = || Phases { first: FirstPhase::new(), ways: Vec::new(), second: SecondPhase::new() };
    let mut phases = SPARE.take().unwrap_or_else(new);
    let views = Views::new(cube, goal.rules);
    let ended = with_lanes!(lanes => phases.run(lanes, pruning, &views, goal, effort, found));
    SPARE.set(Some(phases));
    ended
}

struct Phases {
    first: FirstPhase,
    ways: Vec<WayIn>,
    second: SecondPhase,
}

impl Phases {
    #[inline(always)]
    fn run(
        &mut self,
        lanes: impl Lanes,
        pruning: PruningTables,
        views: &Views,
        goal: Goal,
        effort: &mut Effort,
        found: &mut dyn FnMut(Moves) -> usize,
    ) -> Result<(), Stopped> {
        // A solution must be shorter than this.
        let mut limit = goal.longest.min(longest_possible(views.metric)) + 1;
        let enough = goal.enough.min(limit - 1);
        // `outside` is the number of moves that are not the second phase's.
        for outside in views.nearest(lanes, pruning).min(ALWAYS_TRIED)..=Path::LONGEST {
            let room = |limit: usize| {
                let is_done = outside >= limit || limit <= enough && outside >= ALWAYS_TRIED;
                (!is_done).then(|| (limit - 1 - outside).min(longest_second_phase(goal)))
            };
            for premoves in roots::premove_counts(outside) {
                let Some(mut longest) = room(limit) else { return Ok(()) };
                self.first.restart(lanes, pruning, views, premoves, outside - premoves);
                while self.first.next(pruning, views, effort, &mut self.ways)? {
                    self.second.restart(lanes, pruning, views, &self.ways, longest);
                    while let Some(solved) = self.second.next(lanes, pruning, views, longest, effort)? {
                        limit = limit.min(found(views.solution(solved.root, solved.path)));
                        let Some(left) = room(limit) else { return Ok(()) };
                        longest = left;
                    }
                }
            }
        }
        Ok(())
    }
}
