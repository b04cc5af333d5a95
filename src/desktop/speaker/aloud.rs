//! The thread that speaks, one thing after the other, and drops everything when interrupted.

use std::collections::VecDeque;
use std::io::{IsTerminal, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::job::{Unheard, Wait};
use super::player::Players;
use super::sound::Sound;
use super::{Recordings, Utterance, Voice};
use crate::words::Failure;

pub struct Aloud {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<Backlog>,
    changed: Condvar,
}

#[derive(Default)]
struct Backlog {
    queue: VecDeque<Utterance>,
    /// Something is being said, and is still wanted.
    speaking: bool,
    closed: bool,
    /// Not yet told to the user.
    failure: Option<Failure>,
}

impl Aloud {
    /// The chimes need no voice. If one was wanted and not found, the first sentence brings that as failure.
    pub fn start(voice: Option<Result<Voice, Failure>>) -> Aloud {
        let shared = Arc::new(Shared::default());
        let theirs = Arc::clone(&shared);
        let thread = thread::spawn(move || {
            serve(&theirs, Mouth { voice, players: Players::find(), recordings: Recordings::default() });
        });
        Aloud { shared, thread: Some(thread) }
    }

    pub fn push(&self, utterance: Utterance) {
        self.shared.change(|state| state.queue.push_back(utterance));
    }

    pub fn interrupt(&self) {
        self.shared.change(Backlog::hush);
    }

    pub fn is_busy(&self) -> bool {
        self.shared.lock().is_busy()
    }

    pub fn take_failure(&self) -> Option<Failure> {
        self.shared.lock().failure.take()
    }

    pub fn wait_until_quiet_or_failed(&self) {
        drop(
            self.shared
                .changed
                .wait_while(self.shared.lock(), |state| state.is_busy() && state.failure.is_none()),
        );
    }
}

impl Drop for Aloud {
    fn drop(&mut self) {
        self.shared.change(|state| {
            state.hush();
            state.closed = true;
        });
        // Waited for, so that no voice talks on after the program has ended.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Backlog {
    fn hush(&mut self) {
        self.queue.clear();
        self.speaking = false;
    }

    fn is_busy(&self) -> bool {
        self.speaking || !self.queue.is_empty()
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Backlog> {
        self.state.lock().unwrap()
    }

    fn change(&self, change: impl FnOnce(&mut Backlog)) {
        change(&mut self.lock());
        self.changed.notify_all();
    }

    fn next(&self) -> Option<Utterance> {
        let mut state =
            self.changed.wait_while(self.lock(), |state| state.queue.is_empty() && !state.closed).unwrap();
        state.speaking = !state.queue.is_empty();
        state.queue.pop_front()
    }

    fn wait_while_wanted(&self, time: Duration) -> bool {
        self.changed.wait_timeout_while(self.lock(), time, |state| state.speaking).unwrap().0.speaking
    }
}

fn serve(shared: &Shared, mut mouth: Mouth) {
    let (mut failing, mut has_hung) = (false, false);
    while let Some(utterance) = shared.next() {
        let outcome = match utterance {
            // Nobody is left waiting through pauses between sentences that they can't hear.
            Utterance::Pause(_) if failing => Ok(()),
            Utterance::Words(_) if has_hung => Err(Unheard::Interrupted),
            _ => mouth.utter(&utterance, &|time| shared.wait_while_wanted(time)),
        };
        has_hung |= matches!(outcome, Err(Unheard::Hung(_)));
        shared.change(|state| {
            state.speaking = false;
            match outcome {
                // A failure is told once. Every sentence tries again, since headphones come and go,
                // but a voice that has hung is not waited for twice.
                Err(Unheard::Failed(failure) | Unheard::Hung(failure)) if !failing => {
                    state.failure = Some(failure);
                    failing = true;
                }
                Ok(()) if matches!(utterance, Utterance::Words(_)) => failing = false,
                _ => {}
            }
        });
    }
}

struct Mouth {
    voice: Option<Result<Voice, Failure>>,
    players: Players,
    recordings: Recordings,
}

impl Mouth {
    fn utter(&mut self, utterance: &Utterance, wait: Wait) -> Result<(), Unheard> {
        match utterance {
            Utterance::Words(text) => match &self.voice {
                Some(Ok(voice)) if voice.needs_player() => {
                    self.players.play(self.recordings.of(voice, text, wait)?, wait)
                }
                Some(Ok(voice)) => voice.speak(text, wait),
                Some(Err(failure)) => Err(Unheard::Failed(failure.clone())),
                None => Ok(()),
            },
            Utterance::Chime(chime) => {
                if let Err(Unheard::Failed(_)) = self.players.play(&Sound::chime(*chime), wait) {
                    ring_terminal_bell();
                }
                Ok(())
            }
            Utterance::Pause(time) => wait(*time).then_some(()).ok_or(Unheard::Interrupted),
        }
    }
}

fn ring_terminal_bell() {
    if std::io::stderr().is_terminal() {
        let _ = std::io::stderr().write_all(b"\x07");
    }
}
