//! The flags that speak a solution or record it.

use std::path::PathBuf;
use std::time::Duration;

use crate::desktop::files::{Guard, OutputKind};
use crate::desktop::speaker::{RATES, Speaker, Voice};
use crate::session::instructions::Style;
use crate::words::{Failure, Kind, Message};

const MAX_PAUSE_SECONDS: f32 = 60.0;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct SpeechArgs {
    /// Speak the instructions
    #[arg(long, help_heading = "Speech")]
    speak: bool,

    /// Write the spoken instructions to a sound file
    #[arg(long, value_name = "FILE.wav", help_heading = "Speech")]
    audio: Option<PathBuf>,

    /// Say a word or two for each move, for people who know the notation
    #[arg(long, help_heading = "Speech")]
    terse: bool,

    /// Words a minute, from 80 to 450 [default: 150]
    #[arg(long, value_name = "WPM", help_heading = "Speech")]
    #[arg(value_parser = clap::value_parser!(u16).range(i64::from(*RATES.start())..=i64::from(*RATES.end())))]
    speech_rate: Option<u16>,

    /// Time to make each move when a whole solution is read out [default: 1, or 0.3 with --terse]
    #[arg(long, value_name = "SECONDS", value_parser = parse_pause, help_heading = "Speech")]
    speech_pause: Option<Duration>,

    /// Another voice: a command that reads a sentence from standard input, and speaks it or writes it to {wav}
    /// [env: CUBESIGHT_SPEECH_COMMAND]
    #[arg(long, value_name = "COMMAND", help_heading = "Speech")]
    speech_command: Option<String>,
}

/// What the flags come to.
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
        let file = guard.claim_if(self.audio.as_deref(), OutputKind::Sound)?;
        let is_wanted = self.speak || file.is_some();
        let speaker = match is_wanted.then(|| Voice::choose(self.speech_command.as_deref(), self.speech_rate))
        {
            Some(Err(failure)) if failure.kind != Kind::Speech => return Err(failure),
            voice => voice.map(|voice| Speaker::new(voice, self.speak, file)),
        };
        Ok(SpeechOutput {
            style: if self.terse { Style::Terse } else { Style::Plain },
            is_aloud: self.speak,
            speaker,
            pause: self.speech_pause.unwrap_or(Duration::from_millis(if self.terse { 300 } else { 1000 })),
        })
    }
}

impl SpeechOutput {
    /// Says the last sentences, if speech is wanted, writes the sound file and waits for the last word.
    pub fn finish(self, sentences: impl FnOnce(Style) -> Vec<Message>) -> Result<(), Failure> {
        let Some(speaker) = self.speaker else { return Ok(()) };
        for (index, sentence) in sentences(self.style).into_iter().enumerate() {
            if index > 0 {
                speaker.pause(self.pause);
            }
            speaker.say(sentence);
        }
        speaker.finish()
    }
}

fn parse_pause(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_PAUSE_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f32).ok_or(format!("give 0 to {MAX_PAUSE_SECONDS} seconds, such as 1.5"))
}
