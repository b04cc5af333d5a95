//! A search for a solution on a thread of its own, which can be watched and hurried.

use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::terminal;
use crate::solve::{Cancel, Method, Progress, Solver};
use crate::words::{Message, message};

/// After this long, someone without the large tables is told of them.
const ADVISE_AFTER: Duration = Duration::from_secs(3);

/// Dropping it stops the search.
pub struct Search {
    thread: Option<JoinHandle<()>>,
    cancel: Cancel,
    latest: Arc<Mutex<Option<Progress>>>,
    started: Instant,
    advice: Option<Message>,
    /// A clock that is overwritten. Above it stands a line for each new bound or solution, which a
    /// screen reader can follow.
    clock: Option<ProgressBar>,
    bounds_told: Option<(usize, usize)>,
}

impl Search {
    /// `shown` is the method of a search that is long enough for its progress to be shown.
    pub fn start(shown: Option<Method>, work: impl FnOnce(Solver) + Send + 'static) -> Search {
        let (cancel, latest) = (Cancel::new(), Arc::new(Mutex::new(None)));
        let inbox = Arc::clone(&latest);
        let solver = Solver::new().cancelled_by(cancel.clone()).on_progress(move |progress| {
            if let Ok(mut inbox) = inbox.lock() {
                *inbox = Some(progress.clone());
            }
        });
        Search {
            thread: Some(thread::spawn(move || work(solver))),
            cancel,
            latest,
            started: Instant::now(),
            advice: shown.and_then(|method| Solver::new().method(method).table_advice()),
            clock: shown.map(|_| terminal::status_line()),
            bounds_told: None,
        }
    }

    /// Has the search end with the best that it has.
    pub fn hurry(&self) {
        self.cancel.cancel();
    }

    pub fn join(mut self) {
        if let Some(Err(panic)) = self.thread.take().map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
    }

    pub fn show_progress(&mut self) {
        let Some(clock) = &self.clock else { return };
        if terminal::has_screen() {
            return;
        }
        if let Some(advice) = self.advice.take_if(|_| self.started.elapsed() > ADVISE_AFTER) {
            clock.suspend(|| terminal::note(advice));
        }
        let Some(Progress { at_least, best, elapsed, .. }) =
            self.latest.lock().ok().and_then(|mut it| it.take())
        else {
            return;
        };
        let length = best.length();
        if self.bounds_told.replace((at_least, length)) != Some((at_least, length)) {
            clock.println(message!("search-bounds", at_least, length, best).to_string());
        }
        clock.set_message(message!("search-clock", seconds = elapsed.as_secs()).to_string());
    }

    pub fn hide_progress(&mut self) {
        self.clock.take().iter().for_each(ProgressBar::finish_and_clear);
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.hurry();
        self.hide_progress();
    }
}
