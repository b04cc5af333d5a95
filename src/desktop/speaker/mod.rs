//! Speech and chimes: aloud, on threads of their own, and into a sound file.

mod aloud;
mod awake;
mod backlog;
pub mod espeak;
mod job;
pub mod piper;
mod player;
mod recorder;
mod resident;
mod sound;
mod studio;
mod system;
mod transcript;
mod voice;

use std::time::Duration;

use aloud::Aloud;
use job::Unheard;
use recorder::Recorder;
pub use sound::is_own_wav;
use transcript::Transcript;
pub use voice::{COMMAND_VARIABLE, RATES, Voice, inherited_command};

use crate::desktop::files::Destination;
use crate::session::Chime;
use crate::words::{Failure, Kind, Message, ToMessage, message};

#[derive(Clone, Debug)]
enum Utterance {
    Words(String),
    Chime(Chime),
    Pause(Duration),
}

impl Utterance {
    fn words(&self) -> Option<&str> {
        if let Utterance::Words(text) = self { Some(text) } else { None }
    }
}

/// Says things in the order given, and never makes its caller wait. Dropping it ends the speech at once.
pub struct Speaker {
    aloud: Option<Aloud>,
    transcript: Option<Transcript>,
    voice_name: Message,
}

impl Speaker {
    /// A missing voice stops nothing: it is failure once there is something to say.
    pub fn new(voice: Result<Voice, Failure>, aloud: bool, file: Option<Destination>) -> Speaker {
        Speaker::with(aloud.then(|| Aloud::start(Some(voice.clone()), true)), voice, file)
    }

    /// Sounds the chimes, and the words while its speech is switched on. The voice is loaded only then.
    pub fn switchable(voice: Result<Voice, Failure>, is_on: bool, file: Option<Destination>) -> Speaker {
        Speaker::with(Some(Aloud::start(Some(voice.clone()), is_on)), voice, file)
    }

    /// Sounds the chimes, passes over all words, and never has failure.
    pub fn chimes_only() -> Speaker {
        let aloud = Some(Aloud::start(None, false));
        Speaker { aloud, transcript: None, voice_name: message!("voice-none") }
    }

    fn with(aloud: Option<Aloud>, voice: Result<Voice, Failure>, file: Option<Destination>) -> Speaker {
        let voice_name = name_of(&voice);
        Speaker { aloud, transcript: file.map(|file| Transcript::new(voice, file)), voice_name }
    }

    /// Stops in mid-word, and speaks with this voice from now on.
    pub fn change_voice(&mut self, voice: Result<Voice, Failure>) {
        self.voice_name = name_of(&voice);
        self.transcript.iter().for_each(|transcript| transcript.change_voice(voice.clone()));
        self.aloud = self.aloud.take().map(|aloud| aloud.with_voice(voice));
    }

    /// The voice that it has, whether or not its speech is switched on.
    pub fn voice_name(&self) -> Message {
        self.voice_name.clone()
    }

    /// Switching off stops in mid-word. The chimes and the sound file go on.
    pub fn switch_speech(&self, is_on: bool) {
        self.aloud.iter().for_each(|aloud| aloud.switch_speech(is_on));
    }

    pub fn switch_chimes(&self, is_on: bool) {
        self.aloud.iter().for_each(|aloud| aloud.switch_chimes(is_on));
    }

    /// Whether words are said aloud.
    pub fn speaks(&self) -> bool {
        self.aloud.as_ref().is_some_and(Aloud::speaks)
    }

    /// Records what is likely to be said next, the likeliest first, so that it will start at once. These
    /// take the place of the last call's, outlast an interruption, and give way to what is being said.
    pub fn prepare(&self, sentences: impl IntoIterator<Item = impl ToMessage>) {
        if let Some(aloud) = &self.aloud {
            aloud.prepare(sentences.into_iter().filter_map(text_of));
        }
    }

    pub fn say(&self, words: impl ToMessage) {
        if let Some(text) = text_of(words) {
            self.push(Utterance::Words(text));
        }
    }

    pub fn chime(&self, chime: Chime) {
        self.push(Utterance::Chime(chime));
    }

    /// Says each with a pause before the next, which is recorded meanwhile.
    pub fn read_out(&self, sentences: &[Message], pause: Duration) {
        for (index, sentence) in sentences.iter().enumerate() {
            if index > 0 {
                self.push(Utterance::Pause(pause));
            }
            self.say(sentence);
        }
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

    /// Waits for the last word, or for a failure that has not been taken.
    pub fn wait(&self) {
        self.aloud.iter().for_each(Aloud::wait_until_quiet_or_failed);
    }

    /// The same, but for no longer than `time`.
    pub fn wait_up_to(&self, time: Duration) {
        self.aloud.iter().for_each(|aloud| aloud.wait_up_to(time));
    }

    /// Writes the sound file and waits.
    pub fn finish(self) -> Result<(), Failure> {
        let written = self.transcript.as_ref().map_or(Ok(()), Transcript::write);
        self.wait();
        written.and(self.take_failure().map_or(Ok(()), Err))
    }

    fn push(&self, utterance: Utterance) {
        if let Some(transcript) = &self.transcript {
            transcript.push(utterance.clone());
        }
        if let Some(aloud) = &self.aloud {
            aloud.push(utterance);
        }
    }
}

fn name_of(voice: &Result<Voice, Failure>) -> Message {
    voice.as_ref().map_or(message!("voice-none"), Voice::short_name)
}

fn text_of(words: impl ToMessage) -> Option<String> {
    Some(words.to_message().to_string()).filter(|text| !text.trim().is_empty())
}

/// Without any that has nothing to pronounce.
fn sentences_in(text: &str) -> Vec<String> {
    const WIDE_STOPS: [char; 3] = ['。', '！', '？'];
    let words: Vec<&str> =
        text.split_whitespace().flat_map(|word| word.split_inclusive(WIDE_STOPS)).collect();
    let sentences = words
        .split_inclusive(|word| word.ends_with(['.', '!', '?']) || word.ends_with(WIDE_STOPS))
        .map(|it| it.join(" "));
    sentences.filter(|sentence| sentence.contains(char::is_alphanumeric)).collect()
}

/// Plays a moment of silence, which shows whether a chime would be heard.
pub fn try_sound() -> Result<(), Failure> {
    Ok(player::Players::find().try_out(&job::uninterrupted)?)
}

/// Has the voice say a word into a file, which shows whether it works. False if it only speaks aloud.
pub fn try_voice(voice: &Voice) -> Result<bool, Failure> {
    let recordable = voice.check_recordable().is_ok();
    if recordable {
        Recorder::new(voice.clone()).record("Cube.", &job::uninterrupted)?;
    }
    Ok(recordable)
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
