//! Keeping the sound output awake. Bluetooth, HDMI and USB outputs doze off, and swallow what wakes them.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::backlog::Shared;
use super::player::Players;
use super::sound::Sound;

/// The slowest outputs take this long.
const WAKING: Duration = Duration::from_millis(1500);
const ROUND: Duration = Duration::from_secs(20);
/// Far less than any output waits before it sleeps.
const POLL: Duration = Duration::from_millis(100);

/// Plays what nobody can hear until the speaker is closed. `None` if that would keep all else out.
pub fn start(shared: &Arc<Shared>) -> Option<JoinHandle<()>> {
    let (mut players, shared) = (Players::find().that_mix()?, Arc::clone(shared));
    shared.change(|state| state.awake_at = Some(Instant::now() + WAKING));
    Some(thread::spawn(move || {
        let faint = Sound::inaudible(ROUND);
        let wait = |time: Duration| shared.sleep_while(time.max(POLL), |state| !state.closed);
        loop {
            let started = Instant::now();
            // A player that is done too soon has played nothing.
            if players.play(&faint, &wait).is_err() || started.elapsed() < ROUND / 2 {
                return shared.change(|state| state.awake_at = None);
            }
        }
    }))
}
