//! The two-phase method as a user meets it: which lengths are tried, and with how much effort.

use std::time::Duration;

use super::clock::Instant;

use super::control::{Cancel, ProgressCallback};
use super::optimal::bounds::Bounds;
use super::optimal::{self, Node};
use super::outcome::Outcome;
use super::rules::{Metric, Rules};
use super::search::effort::{Effort, Stopped};
use super::search::packed::Packed;
use super::tables::Tables;
use super::two_phase::{self, Goal, PruningTables};
use crate::cube::Moves;

/// A length that is found quickly for nearly every cube. With all faces, every cube has a solution this short.
fn usual_length(rules: Rules) -> usize {
    match (rules.metric, rules.barred.faces().count()) {
        (Metric::Half, 0) => 20,
        (Metric::Half, 1) => 22,
        (Metric::Half, _) => 24,
        (Metric::Quarter, 0) => 26,
        (Metric::Quarter, 1) => 29,
        (Metric::Quarter, _) => 34,
    }
}

/// A cube this close to solved gets its shortest solution, as making sure takes microseconds.
const ALWAYS_SHORTEST: usize = 10;

/// A maximum length up to this is met or shown to be impossible, in a tenth of a second or so.
const SETTLED_LENGTH: usize = two_phase::COMPLETE;

/// The nodes after which a solution one move longer will do: a fraction of a second.
const USUAL_EFFORT: u64 = 10_000_000;

/// The nodes after which a maximum length is given up, unless a time is set: several seconds.
const UTMOST_EFFORT: u64 = 300_000_000;

/// How much a search wants the large two-phase table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// It gets the same answer without, sooner than the disk could deliver.
    Slight,
    /// It is too brief to wait for the disk, but gets a better answer with. The next one will wait.
    Growing,
    /// It is long enough to wait for the disk.
    Great,
}

/// One cube to be searched, with the solver's settings.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub cube: Packed,
    /// Face turns that solve the cube.
    pub known: Option<&'a Moves>,
    pub rules: Rules,
    /// How many different solutions are wanted: at least one.
    pub solutions: usize,
    pub max_length: Option<usize>,
    pub time: Option<Duration>,
    pub threads: Option<usize>,
    pub tables: &'a Tables,
    pub cancel: &'a Cancel,
    pub listener: Option<&'a ProgressCallback>,
}

impl Job<'_> {
    fn need(&self) -> Need {
        const LONGER_THAN_FETCHING: Duration = Duration::from_secs(2);
        match (self.time, self.max_length) {
            (_, Some(longest)) if longest >= usual_length(self.rules) => Need::Slight,
            (None, None) => Need::Slight,
            (Some(time), _) if time < LONGER_THAN_FETCHING => Need::Growing,
            _ => Need::Great,
        }
    }
}

pub fn solve(job: &Job) -> Outcome {
    // A solved cube has one solution, however many ways there are to leave it and come back.
    let wanted = if job.cube == Packed::SOLVED { 1 } else { job.solutions };
    let mut outcome = Outcome::new(wanted, job.rules.metric);
    job.known.into_iter().for_each(|known| _ = outcome.offer(known.clone()));
    // Whatever was found before a search was stopped still stands.
    let _ = search(job, job.need(), &mut outcome);
    outcome
}

fn search(job: &Job, need: Need, outcome: &mut Outcome) -> Result<(), Stopped> {
    let (rules, is_cancelled) = (job.rules, || job.cancel.is_cancelled());
    if let Some(longest) = job.max_length.filter(|&longest| longest <= SETTLED_LENGTH) {
        return settle(job, longest, outcome);
    }
    let held = job.tables.two_phase(need, &is_cancelled);
    held.pruning().prepare(rules.metric);
    let started = Instant::now();

    if may_be_short(job, held.pruning()) {
        settle(job, ALWAYS_SHORTEST, outcome)?;
        if outcome.length() <= outcome.at_least {
            return Ok(());
        }
    }

    let usual = usual_length(rules);
    for longest in
        job.max_length.unwrap_or(0).clamp(usual, usual + 1)..=two_phase::longest_possible(rules.metric)
    {
        let goal = Goal { rules, longest, enough: longest };
        let effort = &mut Effort::new(USUAL_EFFORT, &is_cancelled);
        let _ = two_phase::search(held.pruning(), &job.cube, goal, effort, &mut |moves| outcome.offer(moves));
        if outcome.length() <= longest {
            break;
        } else if is_cancelled() {
            return Err(Stopped);
        } else if held.has_alternative(&is_cancelled) {
            // Failing is so rare that it is worth fetching the large table, or checking it.
            return search(job, Need::Great, outcome);
        }
    }

    let enough = job.max_length.or(job.time.map(|_| outcome.at_least));
    if let Some(enough) = enough.filter(|&enough| outcome.length() > enough) {
        let should_stop = || is_cancelled() || job.time.is_some_and(|time| started.elapsed() >= time);
        let effort = &mut Effort::new(job.time.map_or(UTMOST_EFFORT, |_| Effort::UNLIMITED), &should_stop);
        let goal = Goal { rules, longest: outcome.length() - 1, enough };
        two_phase::search(held.pruning(), &job.cube, goal, effort, &mut |moves| outcome.offer(moves))?;
    }
    Ok(())
}

/// The large table dismisses most cubes in a few reads, so that the small ones need never be read.
fn may_be_short(job: &Job, pruning: PruningTables) -> bool {
    const AMPLE: u64 = 100_000;
    let PruningTables::Large(large) = pruning else { return true };
    let (mut search, root) = (optimal::IdaStar::new(Bounds::Exact(large.exact)), [Node::root(&job.cube)]);
    let effort = &mut Effort::new(AMPLE, &|| false);
    (search.bound(&job.cube)..=ALWAYS_SHORTEST).any(|length| search.run(&root, length, effort) != Ok(None))
}

/// Finds the shortest solutions of at most `longest` moves, or shows that there are none.
fn settle(job: &Job, longest: usize, outcome: &mut Outcome) -> Result<(), Stopped> {
    let is_cancelled = || job.cancel.is_cancelled();
    let effort = &mut Effort::new(Effort::UNLIMITED, &is_cancelled);
    if job.rules != Rules::default() || job.solutions > 1 {
        // Slower than the optimal search, but it knows the rules, and at such lengths it too misses nothing.
        let goal = Goal { rules: job.rules, longest, enough: 0 };
        two_phase::search(PruningTables::Small, &job.cube, goal, effort, &mut |moves| outcome.offer(moves))?;
        outcome.at_least = outcome.shortest().min(longest + 1);
        return Ok(());
    }
    let (mut search, root) = (optimal::IdaStar::new(Bounds::small()), [Node::root(&job.cube)]);
    while outcome.at_least <= longest && outcome.at_least < outcome.length() {
        match search.run(&root, outcome.at_least, effort)? {
            Some(moves) => _ = outcome.offer(moves),
            None => outcome.at_least += 1,
        }
    }
    Ok(())
}
