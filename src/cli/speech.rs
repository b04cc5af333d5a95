//! The flags that speak a solution or record it.

use std::path::PathBuf;
use std::time::Duration;

use crate::devices::speaker::{RATES, Speaker, Voice};
use crate::failure::{Failure, Kind};
use crate::guide::words::Style;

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

impl SpeechArgs {
    pub fn style(&self) -> Style {
        if self.terse { Style::Terse } else { Style::Plain }
    }

    pub fn is_aloud(&self) -> bool {
        self.speak
    }

    pub fn is_wanted(&self) -> bool {
        self.speak || self.audio.is_some()
    }

    /// Fails only for bad settings. A missing voice is the speaker's trouble, and stops nothing else.
    pub fn speaker(&self) -> Result<Option<Speaker>, Failure> {
        if !self.is_wanted() {
            return Ok(None);
        }
        match Voice::choose(self.speech_command.as_deref(), self.speech_rate) {
            Err(failure) if failure.kind != Kind::Speech => Err(failure),
            voice => Ok(Some(Speaker::new(voice, self.speak, self.audio.clone()))),
        }
    }

    /// Speaks or records the sentences, if that was asked for, with time for a move after each.
    pub fn narrate(&self, sentences: impl IntoIterator<Item = impl Into<String>>) -> Result<(), Failure> {
        let Some(speaker) = self.speaker()? else { return Ok(()) };
        let pause = self.speech_pause.unwrap_or(Duration::from_millis(if self.terse { 300 } else { 1000 }));
        for (index, sentence) in sentences.into_iter().enumerate() {
            if index > 0 {
                speaker.pause(pause);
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
