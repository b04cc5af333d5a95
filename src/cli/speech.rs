//! The speech of the commands that can also record it.

use std::path::PathBuf;
use std::time::Duration;

use super::talk::InheritedTalk;
use crate::cube::{Moves, Paint};
use crate::desktop::files::{Guard, OutputKind};
use crate::desktop::speaker::Speaker;
use crate::session::instructions::{self, Style};
use crate::words::{Failure, Kind, Message};

#[derive(Clone, Debug, Default, clap::Args)]
pub struct SpeechArgs {
    /// Write the spoken instructions to a sound file
    #[arg(long, value_name = "FILE.wav", help_heading = super::talk::HEADING)]
    audio: Option<PathBuf>,

    #[command(flatten)]
    pub talk: InheritedTalk,
}

/// What the flags and the settings come to.
#[derive(Default)]
pub struct SpeechOutput {
    pub style: Style,
    pub is_aloud: bool,
    /// `None` unless speech or a sound file is wanted.
    pub speaker: Option<Speaker>,
    /// Time for a move, when a solution is read out.
    pause: Duration,
}

impl SpeechArgs {
    /// Fails only for bad settings. A missing voice is the speaker's failure, and stops nothing else.
    pub fn resolve(&self, guard: &mut Guard) -> Result<SpeechOutput, Failure> {
        self.resolve_with(false, guard)
    }

    /// The same, but there is always a speaker, whose speech can be switched on and off.
    pub fn resolve_switchable(&self, guard: &mut Guard) -> Result<SpeechOutput, Failure> {
        self.resolve_with(true, guard)
    }

    fn resolve_with(&self, is_switchable: bool, guard: &mut Guard) -> Result<SpeechOutput, Failure> {
        let (file, is_aloud) =
            (guard.claim_if(self.audio.as_deref(), OutputKind::Sound)?, self.talk.speaks());
        let is_wanted = is_aloud || file.is_some();
        let make = if is_switchable { Speaker::switchable } else { Speaker::new };
        let speaker = match (is_wanted || is_switchable).then(|| self.talk.voice()) {
            Some(Err(failure)) if is_wanted && failure.kind != Kind::Speech => return Err(failure),
            voice => voice.map(|voice| make(voice, is_aloud, file)),
        };
        Ok(SpeechOutput { style: self.talk.style(), is_aloud, speaker, pause: self.talk.pause() })
    }
}

impl SpeechOutput {
    /// Says the last sentences, if speech is wanted, writes the sound file and waits for the last word.
    pub fn finish(self, sentences: impl FnOnce(Style) -> Vec<Message>) -> Result<(), Failure> {
        let Some(speaker) = self.speaker else { return Ok(()) };
        speaker.read_out(&sentences(self.style), self.pause);
        speaker.finish()
    }
}

/// A sentence for each move, on a cube that is held white on top and green in front.
pub fn in_words(moves: &Moves, style: Style) -> Vec<Message> {
    instructions::one_by_one(moves, &Paint::default(), style)
}
