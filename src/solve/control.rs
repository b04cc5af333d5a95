//! Stopping a search from outside, and hearing how it is getting on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::cube::Moves;

/// A switch that stops searches from another thread. Its clones are the same switch.
///
/// ```
/// use cubesight::{Cancel, Cube, Method, Solver};
///
/// let cancel = Cancel::new();
/// let switch = cancel.clone();
/// let solver = Solver::new().method(Method::Optimal).cancelled_by(cancel).on_progress(move |progress| {
///     if progress.at_least >= 12 {
///         switch.cancel();
///     }
/// });
/// let best_so_far = solver.solve(&Cube::random(1))?;
/// assert!(!best_so_far.is_shortest());
/// # Ok::<(), cubesight::SolveError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is not yet thrown.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Stops every search that watches this switch, now and from now on.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a search for the shortest solution has come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No solution is shorter than this, and this is the length now being tried.
    pub at_least: usize,
    /// The shortest solution so far.
    pub best: Moves,
    /// The time since the search began.
    pub elapsed: Duration,
}

pub type ProgressCallback = dyn Fn(&Progress) + Send + Sync;
