//! From a sentence to its sound, and keeping the sounds that may be wanted again.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::Voice;
use super::job::{Unheard, Wait, scratch_wav};
use super::resident::Resident;
use super::sound::Sound;
use super::voice::without_markup;
use crate::words::{Failure, message};

/// A loaded voice ends a sentence on its last sound, and the next would follow in one breath.
const FULL_STOP: Duration = Duration::from_millis(150);

pub struct Recorder {
    voice: Voice,
    loaded: Option<Resident>,
}

impl Recorder {
    pub fn new(voice: Voice) -> Recorder {
        Recorder { voice, loaded: None }
    }

    /// Has a voice that stays loaded begin to load. If it can't, the first sentence says why.
    pub fn load(&mut self) {
        self.loaded = self.voice.stays_loaded().then(|| self.start().ok()).flatten();
    }

    pub fn record(&mut self, text: &str, wait: Wait) -> Result<Sound, Unheard> {
        if !self.voice.stays_loaded() {
            let file = scratch_wav()?;
            self.voice.run(text, Some(&file.0), wait)?;
            return self.read(&file.0);
        }
        // One that fails is dropped, and started anew for the next sentence.
        let mut loaded = self.loaded.take().map_or_else(|| self.start(), Ok)?;
        loaded.ask(&without_markup(text), self.voice.longest_for(text), wait)?;
        let sound = self.read(loaded.wav());
        self.loaded = Some(loaded);
        sound.map(|mut sound| {
            sound.append(&Sound::silence(FULL_STOP));
            sound
        })
    }

    fn start(&self) -> Result<Resident, Unheard> {
        Resident::start(self.voice.command(None), self.voice.complaining())
    }

    fn read(&self, file: &Path) -> Result<Sound, Unheard> {
        let wav = File::open(file).map_err(hound::Error::from);
        let sound = wav.and_then(|wav| Sound::from_wav(BufReader::new(wav))).ok();
        sound
            .filter(|sound| !sound.length().is_zero())
            .ok_or_else(|| Unheard::because(message!("speech-no-sound", name = self.voice.name())))
    }
}

pub type Recording = Result<Arc<Sound>, Unheard>;

/// The latest sentences. Most come again, and a natural voice takes a while over each.
#[derive(Default)]
pub struct Recordings {
    /// The one that was used longest ago comes first.
    made: Vec<(String, Recording)>,
    /// Stands for every sentence that is lacking, once the voice has hung.
    hung: Option<Failure>,
}

impl Recordings {
    const KEPT: usize = 100;

    pub fn has(&self, text: &str) -> bool {
        self.hung.is_some() || self.place_of(text).is_some()
    }

    pub fn has_any(&self) -> bool {
        !self.made.is_empty()
    }

    pub fn get(&mut self, text: &str) -> Option<Recording> {
        let Some(place) = self.place_of(text) else {
            return self.hung.clone().map(|failure| Err(Unheard::Hung(failure)));
        };
        self.made[place..].rotate_left(1);
        self.made.last().map(|(_, recording)| recording.clone())
    }

    /// Has the sentence tried again when it is next wanted.
    pub fn forget_if_failed(&mut self, text: &str) {
        self.made.retain(|(made, recording)| made != text || recording.is_ok());
    }

    /// Makes room by dropping the oldest that is not `wanted`.
    pub fn keep(&mut self, text: String, recording: Recording, wanted: &[String]) {
        if self.made.len() >= Recordings::KEPT {
            let oldest = self.made.iter().position(|(text, _)| !wanted.contains(text));
            drop(self.made.remove(oldest.unwrap_or_default()));
        }
        self.made.push((text, recording));
    }

    pub fn close_with(&mut self, hung: Failure) {
        self.hung = Some(hung);
    }

    fn place_of(&self, text: &str) -> Option<usize> {
        self.made.iter().position(|(made, _)| made == text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn room_is_made_at_the_cost_of_the_oldest_sentence_that_nobody_wants() {
        let (mut recordings, wanted) = (Recordings::default(), ["1".to_owned()]);
        for number in 0..=Recordings::KEPT {
            recordings.keep(number.to_string(), Ok(Arc::default()), &wanted);
            recordings.get("0");
        }
        assert_eq!(["0", "1", "2", "3"].map(|text| recordings.has(text)), [true, true, false, true]);
    }
}
