//! Bounding work and sharing it out: a search's allowance of nodes, and jobs spread over threads.

use std::sync::Mutex;
use std::thread;

/// The work was given up before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Counts nodes rather than time, so that a search ends at the same place on every computer.
pub struct Effort<'a> {
    spent: u64,
    limit: u64,
    next_look: u64,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Effort<'a> {
    pub const UNLIMITED: u64 = u64::MAX;

    /// Tens of microseconds of work: rare enough for reading the clock to cost nothing.
    const NODES_BETWEEN_LOOKS: u64 = 2048;

    pub fn new(limit: u64, should_stop: &'a dyn Fn() -> bool) -> Effort<'a> {
        Effort { spent: 0, limit, next_look: limit.min(Effort::NODES_BETWEEN_LOOKS), should_stop }
    }

    #[inline]
    pub fn spend(&mut self, nodes: usize) -> Result<(), Stopped> {
        self.spent += nodes as u64;
        if self.spent >= self.next_look {
            if self.spent >= self.limit || (self.should_stop)() {
                return Err(Stopped);
            }
            self.next_look = self.limit.min(self.spent + Effort::NODES_BETWEEN_LOOKS);
        }
        Ok(())
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }
}

pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Hands out the jobs in order to this thread and its helpers. A thread ends at its first stopped job.
pub fn share<J>(
    threads: usize,
    jobs: impl ExactSizeIterator<Item = J> + Send,
    work: impl Fn(J) -> Result<(), Stopped> + Sync,
) -> Result<(), Stopped> {
    let helpers = threads.min(jobs.len()).saturating_sub(1);
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().expect("taking a job doesn't panic").next();
    let toil = || std::iter::from_fn(next).try_for_each(&work);
    thread::scope(|scope| {
        // If the system has no more threads to give, those that there are do it all.
        let start = |_| thread::Builder::new().spawn_scoped(scope, toil).ok();
        let helpers: Vec<_> = (0..helpers).map_while(start).collect();
        helpers.into_iter().fold(toil(), |outcome, helper| {
            outcome.and(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}
