//! Speech and chimes: aloud, on a thread of their own, and into a sound file.

mod aloud;
mod job;
mod player;
mod sound;
mod voice;

use std::collections::HashMap;

use std::sync::Mutex;
use std::time::Duration;

use aloud::Aloud;
use job::{Unheard, Wait};
use sound::Sound;
pub use sound::is_own_wav;
pub use voice::{RATES, Voice};

use crate::desktop::files::Destination;
use crate::session::Chime;
use crate::words::{Failure, Kind, ToMessage, message};

/// What follows each sentence in a sound file.
const BREATH: Duration = Duration::from_millis(250);
/// A sound file is put together in memory, where this takes 480 MB.
const MAX_RECORDED_HOURS: u64 = 3;

#[derive(Clone, Debug)]
enum Utterance {
    Words(String),
    Chime(Chime),
    Pause(Duration),
}

/// Says things in the order given, and never makes its caller wait. Dropping it ends the speech at once.
pub struct Speaker {
    aloud: Option<Aloud>,
    transcript: Option<Transcript>,
}

/// All that was to be said, interrupted or not, for the sound file.
struct Transcript {
    voice: Result<Voice, Failure>,
    file: Destination,
    utterances: Mutex<Vec<Utterance>>,
}

impl Speaker {
    /// A missing voice stops nothing: it is failure once there is something to say.
    pub fn new(voice: Result<Voice, Failure>, aloud: bool, file: Option<Destination>) -> Speaker {
        let aloud = aloud.then(|| Aloud::start(Some(voice.clone())));
        Speaker {
            aloud,
            transcript: file.map(|file| Transcript { voice, file, utterances: Mutex::default() }),
        }
    }

    /// Sounds the chimes, passes over all words, and never has failure.
    pub fn chimes_only() -> Speaker {
        Speaker { aloud: Some(Aloud::start(None)), transcript: None }
    }

    pub fn say(&self, words: impl ToMessage) {
        let text = words.to_message().to_string();
        if !text.trim().is_empty() {
            self.push(Utterance::Words(text));
        }
    }

    pub fn chime(&self, chime: Chime) {
        self.push(Utterance::Chime(chime));
    }

    pub fn pause(&self, time: Duration) {
        self.push(Utterance::Pause(time));
    }

    /// Stops in mid-word, and forgets what was still to be said aloud.
    pub fn interrupt(&self) {
        if let Some(aloud) = &self.aloud {
            aloud.interrupt();
        }
    }

    pub fn is_busy(&self) -> bool {
        self.aloud.as_ref().is_some_and(Aloud::is_busy)
    }

    /// Why nothing is heard. It is given once, and again only after speech has worked in between.
    pub fn take_failure(&self) -> Option<Failure> {
        self.aloud.as_ref()?.take_failure()
    }

    /// Writes the sound file and waits for the last word, or for a failure that has not been taken.
    pub fn finish(self) -> Result<(), Failure> {
        let written = self.transcript.as_ref().map_or(Ok(()), Transcript::write);
        if let Some(aloud) = &self.aloud {
            aloud.wait_until_quiet_or_failed();
        }
        written.and(self.take_failure().map_or(Ok(()), Err))
    }

    fn push(&self, utterance: Utterance) {
        if let Some(transcript) = &self.transcript {
            transcript.utterances.lock().unwrap().push(utterance.clone());
        }
        if let Some(aloud) = &self.aloud {
            aloud.push(utterance);
        }
    }
}

impl Transcript {
    fn write(&self) -> Result<(), Failure> {
        let voice = self.voice.as_ref().map_err(Failure::clone)?;
        voice.check_recordable()?;
        let (mut whole, mut recordings) = (Sound::default(), Recordings::default());
        for utterance in self.utterances.lock().unwrap().iter() {
            match utterance {
                Utterance::Words(text) => {
                    whole.append(recordings.of(voice, text, &job::uninterrupted)?);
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
        self.file.write(&whole.to_wav())
    }
}

/// Plays a moment of silence, which shows whether a chime would be heard.
pub fn try_sound() -> Result<(), Failure> {
    Ok(player::Players::find().play(&Sound::silence(Duration::from_millis(50)), &job::uninterrupted)?)
}

/// Has the voice say a word into a file, which shows whether it works. False if it only speaks aloud.
pub fn try_voice(voice: &Voice) -> Result<bool, Failure> {
    let recordable = voice.check_recordable().is_ok();
    if recordable {
        voice.record("Cube.", &job::uninterrupted)?;
    }
    Ok(recordable)
}

/// Sentences already spoken. Most come again, and a natural voice takes a second or two for each.
#[derive(Default)]
struct Recordings(HashMap<String, Sound>);

impl Recordings {
    const KEPT: usize = 100;

    fn of(&mut self, voice: &Voice, text: &str, wait: Wait) -> Result<&Sound, Unheard> {
        if !self.0.contains_key(text) {
            if self.0.len() == Recordings::KEPT {
                self.0.clear();
            }
            self.0.insert(text.to_owned(), voice.record(text, wait)?);
        }
        Ok(&self.0[text])
    }
}

impl From<Unheard> for Failure {
    fn from(unheard: Unheard) -> Failure {
        match unheard {
            Unheard::Failed(failure) | Unheard::Hung(failure) => failure,
            Unheard::Interrupted => Failure::new(Kind::Speech, message!("speech-interrupted")),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;

    use super::*;

    /// A speaker whose voice is `script`, run in a folder of its own.
    fn speaker_running(script: &str) -> (Speaker, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("voice.sh");
        fs::write(&file, format!("cd \"$(dirname \"$0\")\"\n{script}")).unwrap();
        let voice = Voice::custom(&shlex::try_join(["sh", file.to_str().unwrap()]).unwrap(), 150);
        (Speaker::new(voice, true, None), folder)
    }

    fn wait_for(condition: impl Fn() -> bool) {
        let came = (0..3000).any(|_| condition() || !job::uninterrupted(Duration::from_millis(10)));
        assert!(came, "waited in vain");
    }

    #[test]
    fn sentences_arrive_in_order_and_as_plain_text() {
        let (speaker, folder) = speaker_running("cat >>heard");
        speaker.say("--help");
        speaker.say("$(touch ran); `touch ran`");
        speaker.finish().unwrap();
        assert_eq!(
            fs::read_to_string(folder.path().join("heard")).unwrap(),
            "--help\n$(touch ran); `touch ran`\n"
        );
    }

    #[test]
    fn an_interruption_ends_the_sentence_with_all_its_programs_and_drops_the_rest() {
        let script = "read words; echo $words >>begun\n\
                      [ $words != long ] || { (until [ -e ended ]; do sleep 0.01; done; echo child >>ended) & wait; }\n\
                      echo $words >>ended; sleep 0.2";
        let (speaker, folder) = speaker_running(script);
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap_or_default();
        speaker.say("long");
        speaker.say("dropped");
        wait_for(|| read("begun") == "long\n");
        speaker.interrupt();
        assert!(!speaker.is_busy());
        speaker.say("next");
        speaker.finish().unwrap();
        assert_eq!([read("begun"), read("ended")], ["long\nnext\n", "next\n"]);
    }

    #[test]
    fn a_failure_is_told_once_until_speech_has_worked_again() {
        let (speaker, _folder) = speaker_running("grep -q good || { echo out of breath >&2; exit 1; }");
        let failure_after = |text: &str| {
            speaker.say(text);
            wait_for(|| !speaker.is_busy());
            speaker.take_failure().map(|failure| failure.to_string().contains("out of breath"))
        };
        assert_eq!(["bad", "bad", "good", "bad"].map(failure_after), [Some(true), None, None, Some(true)]);
    }
}
