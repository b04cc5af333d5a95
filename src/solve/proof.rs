//! The optimal method as a user meets it: one length after another, on all cores, with a best so far.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::clock::Instant;

use super::control::Progress;
use super::optimal::bounds::{self, Bounds};
use super::optimal::{self, Node};
use super::outcome::Outcome;
use super::quick::{self, Job, Need};
use super::search::builder::Crew;
use super::search::effort::{Effort, Stopped, all_cores, share};
use super::tables::Checked;
use super::two_phase::{self, Goal};

/// Shorter lengths are searched sooner with the small tables than a larger one can be checked or made.
const LARGE_FROM: usize = 13;

/// From this length on, a search is worth sharing out: as the nodes three moves deep, eight to a part.
const SHARED_FROM: usize = 15;
const SHARED_AT: usize = 3;
const BRANCHES_IN_A_PART: usize = 8;

const REPORT_EVERY: Duration = Duration::from_secs(1);

pub fn solve(job: &Job) -> Outcome {
    let first = quick::solve(&Job { max_length: None, time: None, ..*job });
    if first.best().is_none() {
        return first;
    }
    let now = Instant::now();
    let mut proof = Proof {
        job,
        threads: job.threads.unwrap_or_else(all_cores),
        started: now,
        setting_up: Duration::ZERO,
        outcome: Mutex::new(first),
        reported: Mutex::new(now),
    };
    // Whatever was found before the search was stopped still stands.
    let _ = proof.deepen();
    proof.outcome.into_inner().expect("a panic has been passed on by now")
}

struct Proof<'a> {
    job: &'a Job<'a>,
    threads: usize,
    started: Instant,
    /// Not counted against the time allowed. One search keeps to its time even if it then gets no
    /// table, but the next waits for it, or a batch of short searches would never have one.
    setting_up: Duration,
    outcome: Mutex<Outcome>,
    reported: Mutex<Instant>,
}

impl<'a> Proof<'a> {
    fn outcome(&self) -> MutexGuard<'_, Outcome> {
        self.outcome.lock().expect("nothing panics while it holds the outcome")
    }

    fn deepen(&mut self) -> Result<(), Stopped> {
        let Job { cancel, tables, max_length, .. } = *self.job;
        let mut nodes = 0;
        loop {
            let length = self.outcome().at_least;
            if length >= self.outcome().length() || max_length.is_some_and(|longest| length > longest) {
                return Ok(());
            }
            self.report();
            if self.should_stop() {
                return Err(Stopped);
            }
            let (before, may_overrun) = (Instant::now(), tables.was_too_slow());
            let should_stop = || if may_overrun { cancel.is_cancelled() } else { self.should_stop() };
            let mut large = None;
            let bounds =
                self.bounds(length, &mut large, &should_stop).inspect_err(|_| tables.set_too_slow())?;
            if may_overrun {
                self.setting_up += before.elapsed();
            }
            nodes = self.try_length(bounds, length, nodes)?;
        }
    }

    /// The best bounds for this length, with the large table kept in `large` if there is one.
    fn bounds<'t>(
        &self,
        length: usize,
        large: &'t mut Option<Checked<'a>>,
        should_stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Bounds<'t>, Stopped> {
        if length < LARGE_FROM {
            return Ok(Bounds::small());
        }
        *large = self.job.tables.optimal(should_stop)?;
        let report = |_, _| if should_stop() { Err(Stopped) } else { Ok(()) };
        match large {
            Some(table) => Ok(table.bounds()),
            None => bounds::medium(Crew { threads: self.threads, report: &report }),
        }
    }

    /// Finds a solution of this length or rules the length out, and gives the nodes that it took.
    fn try_length(&self, bounds: Bounds, length: usize, nodes_before: u64) -> Result<u64, Stopped> {
        let deep = if length >= SHARED_FROM { SHARED_AT } else { 0 };
        let branches = optimal::branches(&self.job.cube, deep);
        let parts: Vec<&[Node]> = branches.chunks(BRANCHES_IN_A_PART).collect();
        // The earliest part with a solution wins, so that the answer is the same on any number of threads.
        let (winner, solution, nodes) = (AtomicUsize::new(usize::MAX), Mutex::new(None), AtomicU64::new(0));
        let threads = if deep > 0 { self.threads } else { 1 };
        let ended = share(threads, 0..parts.len() + 1, |part| {
            let should_stop = || winner.load(Relaxed) < part || self.should_stop();
            if should_stop() {
                return Err(Stopped);
            }
            let found = if part == 0 {
                (deep > 0).then(|| self.hunt(length, &mut Effort::new(nodes_before, &should_stop))).flatten()
            } else {
                let effort = &mut Effort::new(Effort::UNLIMITED, &should_stop);
                let found = optimal::IdaStar::new(bounds).run(parts[part - 1], length - deep, effort)?;
                nodes.fetch_add(effort.spent(), Relaxed);
                found
            };
            let mut solution = solution.lock().expect("nothing panics while it holds the solution");
            if found.is_some() && part < winner.fetch_min(part, Relaxed) {
                *solution = found;
            }
            Ok(())
        });
        match solution.into_inner().expect("a panic has been passed on by now") {
            Some(moves) => _ = self.outcome().offer(moves),
            None => ended.map(|()| self.outcome().at_least += 1)?,
        }
        Ok(nodes.into_inner())
    }

    /// Lets the two-phase search better the best so far, for as many nodes as the length before took, which is a
    /// thirteenth of this one's. It often meets a solution of the very length, which saves the dearest search of all.
    fn hunt(&self, length: usize, effort: &mut Effort) -> Option<crate::cube::Moves> {
        let goal = Goal { rules: self.job.rules, longest: self.outcome().length() - 1, enough: length };
        let held = self.job.tables.two_phase(Need::Great, &|| self.job.cancel.is_cancelled());
        let mut shortest = None;
        let _ = two_phase::search(held.pruning(), &self.job.cube, goal, effort, &mut |moves| {
            if moves.len() == length {
                shortest = Some(moves);
                length
            } else {
                self.outcome().offer(moves)
            }
        });
        shortest
    }

    fn should_stop(&self) -> bool {
        if self.job.listener.is_some()
            && self.reported.try_lock().is_ok_and(|at| at.elapsed() >= REPORT_EVERY)
        {
            self.report();
        }
        let is_late = |time| self.started.elapsed().saturating_sub(self.setting_up) >= time;
        self.job.cancel.is_cancelled() || self.job.time.is_some_and(is_late)
    }

    fn report(&self) {
        // Held during the call, so that the listener hears from one thread at a time.
        let (Some(listener), Ok(mut reported)) = (self.job.listener, self.reported.try_lock()) else {
            return;
        };
        *reported = Instant::now();
        let outcome = self.outcome();
        let (at_least, best) = (outcome.at_least, outcome.best().cloned().unwrap_or_default());
        drop(outcome);
        listener(&Progress { at_least, best, elapsed: self.started.elapsed() });
    }
}
