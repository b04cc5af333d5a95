//! The thread that records sentences before their turn, while earlier ones are played.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::Voice;
use super::backlog::{Backlog, Shared};
use super::job::Unheard;
use super::recorder::Recorder;
use super::sound::Sound;

pub fn start(shared: &Arc<Shared>, voice: Voice) -> JoinHandle<()> {
    let shared = Arc::clone(shared);
    thread::spawn(move || serve(&shared, voice))
}

/// Waits for the recording of the sentence that is being said.
pub fn collect(shared: &Shared, text: &str) -> Result<Arc<Sound>, Unheard> {
    let mut state = shared.wait_until(|state| state.current.is_none() || state.recordings.has(text));
    let is_wanted = state.current.is_some();
    is_wanted.then(|| state.recordings.get(text)).flatten().unwrap_or(Err(Unheard::Interrupted))
}

fn serve(shared: &Shared, voice: Voice) {
    let (stays_loaded, mut recorder) = (voice.stays_loaded(), Recorder::new(voice));
    if shared.wait_until(|state| state.speaks || state.closed).closed {
        return;
    }
    recorder.load();
    while let Some(text) = next_order(shared) {
        // Stopping a loaded voice would cost more than letting it end its sentence.
        let goes_on = |state: &Backlog| !state.closed && (stays_loaded || is_in_nobodys_way(state, &text));
        match recorder.record(&text, &|time| shared.sleep_while(time, goes_on)) {
            Err(Unheard::Interrupted) => {}
            Err(Unheard::Hung(failure)) => {
                shared.change(|state| state.recordings.close_with(failure));
                return;
            }
            outcome => shared.change(|state| {
                let wanted: Vec<String> = state.wanted().map(str::to_owned).collect();
                state.recordings.keep(text, outcome.map(Arc::new), &wanted);
            }),
        }
    }
}

/// `None` once closed.
fn next_order(shared: &Shared) -> Option<String> {
    let order = |state: &Backlog| {
        let lacking = state.wanted().find(|text| !state.recordings.has(text));
        lacking.filter(|_| state.speaks && !state.closed).map(str::to_owned)
    };
    order(&shared.wait_until(|state| state.closed || order(state).is_some()))
}

fn is_in_nobodys_way(state: &Backlog, text: &str) -> bool {
    match state.due().find(|due| !state.recordings.has(due)) {
        Some(awaited) => awaited == text,
        None => state.wanted().any(|wanted| wanted == text),
    }
}
