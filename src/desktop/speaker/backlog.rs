//! What is still to be said, shared between the caller and the threads that record and play it.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::Utterance;
use super::recorder::Recordings;
use crate::words::Failure;

/// How many of the queue's sentences are recorded before their turn.
const AHEAD: usize = 8;

#[derive(Default)]
pub struct Backlog {
    pub queue: VecDeque<Utterance>,
    /// What is being said, as long as it is still wanted.
    pub current: Option<Utterance>,
    /// Sentences that may be asked for next.
    pub likely: Vec<String>,
    pub recordings: Recordings,
    pub speaks: bool,
    pub chimes: bool,
    /// When the sound output will have woken, if it is being kept awake.
    pub awake_at: Option<Instant>,
    /// A voice that has hung is not waited for twice.
    pub has_hung: bool,
    pub closed: bool,
    /// Not yet told to the user.
    pub failure: Option<Failure>,
}

impl Backlog {
    pub fn hush(&mut self) {
        self.queue.clear();
        self.current = None;
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some() || !self.queue.is_empty()
    }

    pub fn is_quiet_or_failed(&self) -> bool {
        !self.is_busy() || self.failure.is_some()
    }

    /// The sentences that are certain to be said, the most urgent first.
    pub fn due(&self) -> impl Iterator<Item = &str> {
        self.current.iter().chain(&self.queue).filter_map(Utterance::words).take(AHEAD)
    }

    /// Those, and then the likely ones.
    pub fn wanted(&self) -> impl Iterator<Item = &str> {
        self.due().chain(self.likely.iter().map(String::as_str))
    }
}

#[derive(Default)]
pub struct Shared {
    state: Mutex<Backlog>,
    changed: Condvar,
}

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, Backlog> {
        self.state.lock().unwrap()
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Backlog) -> T) -> T {
        let result = change(&mut self.lock());
        self.changed.notify_all();
        result
    }

    pub fn wait_until(&self, condition: impl Fn(&Backlog) -> bool) -> MutexGuard<'_, Backlog> {
        self.changed.wait_while(self.lock(), |state| !condition(state)).unwrap()
    }

    /// Sleeps for `time` while the condition holds, and tells whether it still does.
    pub fn sleep_while(&self, time: Duration, condition: impl Fn(&Backlog) -> bool) -> bool {
        condition(&self.changed.wait_timeout_while(self.lock(), time, |state| condition(state)).unwrap().0)
    }
}
