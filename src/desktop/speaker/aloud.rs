//! Speaking aloud, one thing after the other, on threads that end when this is dropped.

use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::backlog::{Backlog, Shared};
use super::job::{Unheard, Wait};
use super::player::Players;
use super::sound::Sound;
use super::{Utterance, Voice, awake, studio};
use crate::words::Failure;

/// More would push each other out of the recordings.
const MOST_PREPARED: usize = 32;

pub struct Aloud {
    shared: Arc<Shared>,
    threads: Vec<JoinHandle<()>>,
    /// Whether the voice is given a sentence at a time, so that the first needn't wait for the last.
    takes_single_sentences: bool,
}

impl Aloud {
    /// The chimes need no voice. If one was wanted and not found, the first sentence brings that as failure.
    pub fn start(voice: Option<Result<Voice, Failure>>, speaks: bool) -> Aloud {
        let shared = Arc::new(Shared::default());
        shared.change(|state| (state.speaks, state.chimes) = (speaks, true));
        let recorded = voice.clone().and_then(Result::ok).filter(Voice::needs_player);
        let takes_single_sentences = recorded.as_ref().is_some_and(Voice::stays_loaded);
        let mut threads = Vec::from_iter(awake::start(&shared));
        threads.extend(recorded.map(|voice| studio::start(&shared, voice)));
        let mouth = Mouth { voice, players: Players::find(), shared: Arc::clone(&shared) };
        threads.push(thread::spawn(move || mouth.serve()));
        Aloud { shared, threads, takes_single_sentences }
    }

    /// Another, with the same switches.
    pub fn with_voice(self, voice: Result<Voice, Failure>) -> Aloud {
        let (speaks, chimes) = self.shared.change(|state| (state.speaks, state.chimes));
        drop(self);
        let aloud = Aloud::start(Some(voice), speaks);
        aloud.switch_chimes(chimes);
        aloud
    }

    pub fn push(&self, utterance: Utterance) {
        self.shared.change(|state| match utterance {
            Utterance::Words(text) if state.speaks => {
                state.queue.extend(self.pieces(text).into_iter().map(Utterance::Words));
            }
            Utterance::Pause(_) if state.speaks => state.queue.push_back(utterance),
            Utterance::Chime(_) if state.chimes => state.queue.push_back(utterance),
            _ => {}
        });
    }

    pub fn prepare(&self, texts: impl Iterator<Item = String>) {
        let likely = texts.flat_map(|text| self.pieces(text)).take(MOST_PREPARED).collect();
        self.shared.change(|state| state.likely = likely);
    }

    pub fn switch_speech(&self, is_on: bool) {
        self.shared.change(|state| {
            if state.speaks && !is_on {
                state.hush();
            }
            state.speaks = is_on;
        });
    }

    pub fn switch_chimes(&self, is_on: bool) {
        self.shared.change(|state| state.chimes = is_on);
    }

    pub fn speaks(&self) -> bool {
        self.shared.lock().speaks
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
        drop(self.shared.wait_until(Backlog::is_quiet_or_failed));
    }

    pub fn wait_up_to(&self, time: Duration) {
        self.shared.sleep_while(time, |state| !state.is_quiet_or_failed());
    }

    fn pieces(&self, text: String) -> Vec<String> {
        if self.takes_single_sentences { super::sentences_in(&text) } else { vec![text] }
    }
}

impl Drop for Aloud {
    fn drop(&mut self) {
        self.shared.change(|state| {
            state.hush();
            state.closed = true;
        });
        // Waited for, so that no voice talks on after the program has ended.
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}

struct Mouth {
    voice: Option<Result<Voice, Failure>>,
    players: Players,
    shared: Arc<Shared>,
}

impl Mouth {
    fn serve(mut self) {
        let (shared, mut failing) = (Arc::clone(&self.shared), false);
        while let Some(utterance) = self.next() {
            let outcome = match utterance {
                // Nobody is left waiting through pauses between sentences that they can't hear.
                Utterance::Pause(_) if failing => Ok(()),
                _ => self.utter(&utterance, &|time| shared.sleep_while(time, |it| it.current.is_some())),
            };
            shared.change(|state| {
                state.current = None;
                utterance.words().into_iter().for_each(|text| state.recordings.forget_if_failed(text));
                state.has_hung |= matches!(outcome, Err(Unheard::Hung(_)));
                match outcome {
                    // A failure is told once. Every sentence tries again, since headphones come and go.
                    Err(Unheard::Failed(failure) | Unheard::Hung(failure)) if !failing => {
                        state.failure = Some(failure);
                        failing = true;
                    }
                    Ok(()) if utterance.words().is_some() => failing = false,
                    _ => {}
                }
            });
        }
    }

    /// `None` once closed.
    fn next(&self) -> Option<Utterance> {
        let mut state = self.shared.wait_until(|state| !state.queue.is_empty() || state.closed);
        state.current = state.queue.pop_front();
        let current = state.current.clone();
        drop(state);
        // One more of the queue's sentences is now near enough to be recorded.
        self.shared.change(|_| current)
    }

    fn utter(&mut self, utterance: &Utterance, wait: Wait) -> Result<(), Unheard> {
        match utterance {
            Utterance::Words(_) if self.shared.lock().has_hung => Err(Unheard::Interrupted),
            Utterance::Words(text) => match &self.voice {
                Some(Ok(voice)) if voice.needs_player() => {
                    if voice.stays_loaded() && !self.shared.lock().recordings.has_any() {
                        // A missing sound device is told while the voice is still loading.
                        self.players.try_out(wait)?;
                    }
                    let sound = studio::collect(&self.shared, text)?;
                    self.wait_for_the_output();
                    self.players.play(&sound, wait)
                }
                Some(Ok(voice)) => {
                    self.wait_for_the_output();
                    voice.speak(text, wait)
                }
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

    fn wait_for_the_output(&self) {
        let left = self.shared.lock().awake_at.map(|at| at.saturating_duration_since(Instant::now()));
        self.shared.sleep_while(left.unwrap_or_default(), |it| it.awake_at.is_some() && it.current.is_some());
    }
}

fn ring_terminal_bell() {
    if std::io::stderr().is_terminal() {
        let _ = std::io::stderr().write_all(b"\x07");
    }
}
