//! All that was to be said, interrupted or not, and the sound file that is made of it.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use super::recorder::Recorder;
use super::sound::Sound;
use super::{Utterance, Voice, job};
use crate::desktop::files::Destination;
use crate::words::{Failure, Kind, message};

/// What follows each sentence.
const BREATH: Duration = Duration::from_millis(250);
/// The file is put together in memory, where this takes 480 MB.
const MAX_RECORDED_HOURS: u64 = 3;

/// A voice, and what it was to say.
type Part = (Result<Voice, Failure>, Vec<Utterance>);

pub struct Transcript {
    file: Destination,
    parts: Mutex<Vec<Part>>,
}

impl Transcript {
    pub fn new(voice: Result<Voice, Failure>, file: Destination) -> Transcript {
        Transcript { file, parts: Mutex::new(vec![(voice, Vec::new())]) }
    }

    pub fn change_voice(&self, voice: Result<Voice, Failure>) {
        self.parts.lock().unwrap().push((voice, Vec::new()));
    }

    pub fn push(&self, utterance: Utterance) {
        if let Some((_, utterances)) = self.parts.lock().unwrap().last_mut() {
            utterances.push(utterance);
        }
    }

    pub fn write(&self) -> Result<(), Failure> {
        let mut whole = Sound::default();
        for (voice, utterances) in self.parts.lock().unwrap().iter() {
            record(voice.clone()?, utterances, &mut whole)?;
        }
        self.file.write(&whole.to_wav())
    }
}

fn record(voice: Voice, utterances: &[Utterance], whole: &mut Sound) -> Result<(), Failure> {
    voice.check_recordable()?;
    let (mut recorder, mut known) = (Recorder::new(voice), HashMap::new());
    for utterance in utterances {
        match utterance {
            Utterance::Words(text) => {
                if !known.contains_key(text) {
                    known.insert(text.clone(), recorder.record(text, &job::uninterrupted)?);
                }
                whole.append(&known[text]);
                whole.append(&Sound::silence(BREATH));
            }
            Utterance::Chime(chime) => whole.append(&Sound::chime(*chime)),
            Utterance::Pause(time) => whole.append(&Sound::silence(*time)),
        }
        if whole.length().as_secs() > MAX_RECORDED_HOURS * 3600 {
            let message = message!("sound-too-long", max_recorded_hours = MAX_RECORDED_HOURS);
            return Err(Failure::new(Kind::Limit, message));
        }
    }
    Ok(())
}
