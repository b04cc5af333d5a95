//! The program that turns a sentence into sound: the system's own, Piper, or the user's speech command.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::job::{self, Ended, Unheard, Wait};
use super::piper::{self, PiperFolder};
use super::resident::Complaining;
use super::sound::SAMPLE_RATE;
use super::{espeak, player, system};
use crate::desktop::files::settings;
use crate::desktop::programs;
use crate::store::settings::SYSTEM_VOICE;
use crate::words::{Failure, Kind, Language, Message, ToMessage, message};

/// Words a minute.
pub const RATES: RangeInclusive<u16> = 80..=450;
const USUAL_RATE: u16 = 150;
pub const COMMAND_VARIABLE: &str = "CUBESIGHT_SPEECH_COMMAND";
const WAV: &str = "{wav}";

#[derive(Clone, Debug)]
pub struct Voice {
    program: PathBuf,
    engine: Engine,
    rate: u16,
    language: &'static Language,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Engine {
    Espeak,
    /// With the voice that it is to use.
    Say(Option<String>),
    Windows,
    Piper {
        name: String,
        model: PathBuf,
    },
    /// The user's own, with its arguments.
    Custom(Vec<String>),
}

impl Voice {
    /// For the language in use. What the flags leave open comes from the environment, then the settings file, then the system.
    pub fn choose(command: Option<&str>, rate: Option<u16>) -> Result<Voice, Failure> {
        let saved = settings::load()?.speech;
        let rate = rate.or(saved.rate).unwrap_or(USUAL_RATE);
        if !RATES.contains(&rate) {
            let (least, most) = RATES.into_inner();
            let message = message!("speech-rate-unfit", rate, least, most);
            return Err(Failure::new(Kind::Input, message));
        }
        match (command.map(str::to_owned).or_else(inherited_command), saved.voice().map(str::to_owned)) {
            (None, Some(name)) if name == SYSTEM_VOICE => Voice::system(rate),
            (None, Some(name)) => Voice::installed(name, rate),
            // An empty command is the way back to the system's voice.
            (line, _) => match line.or(saved.command).filter(|line| !line.trim().is_empty()) {
                Some(line) => Voice::custom(&line, rate),
                None => Voice::system(rate),
            },
        }
    }

    fn installed(name: String, rate: u16) -> Result<Voice, Failure> {
        let folder = PiperFolder::usual()?;
        if !folder.python().is_file() || !folder.model(&name).is_file() {
            return Err(Failure::new(Kind::Speech, message!("voice-gone", name)));
        }
        // One language is never read in another's voice.
        let mut names = [name].into_iter().chain(folder.installed());
        match names.find(|name| folder.can_speak(name, Language::current())) {
            Some(name) => Ok(Voice { rate, ..folder.speaking(&name) }),
            None => Voice::system(rate),
        }
    }

    fn new(program: PathBuf, engine: Engine, rate: u16) -> Voice {
        Voice { program, engine, rate, language: Language::current() }
    }

    pub(super) fn piper(python: PathBuf, name: String, model: PathBuf) -> Voice {
        Voice::new(python, Engine::Piper { name, model }, USUAL_RATE)
    }

    fn system(rate: u16) -> Result<Voice, Failure> {
        let say = cfg!(target_os = "macos").then(|| programs::find("say")).flatten();
        let voice = say.as_ref().and_then(|say| system::voice_of(say, Language::current()));
        let own = voice.map(|voice| ("say", Engine::Say(voice)));
        let own = own.or(cfg!(windows).then_some(("powershell", Engine::Windows)));
        let mut known = own.into_iter().chain([("espeak-ng", Engine::Espeak), ("espeak", Engine::Espeak)]);
        known.find_map(|(name, engine)| Some(Voice::new(programs::find(name)?, engine, rate))).ok_or_else(
            || {
                let install = programs::install_command("espeak-ng");
                let message = if say.is_some() {
                    message!("speech-no-such-voice")
                } else {
                    message!("speech-no-voice", install)
                };
                Failure::new(Kind::Speech, message)
            },
        )
    }

    pub(super) fn custom(line: &str, rate: u16) -> Result<Voice, Failure> {
        let refuse = |why: Message| Failure::new(Kind::Speech, why);
        // On Windows a backslash is part of a path, and escapes nothing.
        let words = shlex::split(&if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() });
        let words = words.ok_or_else(|| refuse(message!("speech-command-quote", line)))?;
        if words.iter().any(|word| ["|", ">", "<", "&&", ";"].contains(&word.as_str())) {
            return Err(refuse(message!("speech-command-shell", line)));
        }
        let mut words = words.into_iter().map(with_home);
        let program = words.next().and_then(|name| programs::find(&name));
        let program = program.ok_or_else(|| refuse(message!("speech-command-missing", line)))?;
        Ok(Voice::new(program, Engine::Custom(words.collect()), rate))
    }

    /// The installed voice's name or else the program's path, for a message.
    pub fn name(&self) -> Message {
        match &self.engine {
            Engine::Piper { name, .. } => message!("voice-piper", name),
            _ => self.program.to_message(),
        }
    }

    /// A few words for a menu.
    pub fn short_name(&self) -> Message {
        match &self.engine {
            Engine::Piper { .. } => self.name(),
            Engine::Custom(_) => Path::new(self.program.file_name().unwrap_or_default()).to_message(),
            Engine::Espeak | Engine::Say(_) | Engine::Windows => message!("voice-system"),
        }
    }

    pub fn is_the_systems(&self) -> bool {
        !matches!(self.engine, Engine::Piper { .. } | Engine::Custom(_))
    }

    /// Whether one process says all of a session's sentences.
    pub(super) fn stays_loaded(&self) -> bool {
        matches!(self.engine, Engine::Piper { .. } | Engine::Windows)
    }

    /// Whether it only writes files, which we must play.
    pub(super) fn needs_player(&self) -> bool {
        match &self.engine {
            Engine::Custom(arguments) => arguments.iter().any(|word| word.contains(WAV)),
            _ => self.stays_loaded(),
        }
    }

    /// Fails for a speech command that only speaks aloud.
    pub(super) fn check_recordable(&self) -> Result<(), Failure> {
        if matches!(self.engine, Engine::Custom(_)) && !self.needs_player() {
            let message = message!("speech-not-recordable", wav = WAV);
            return Err(Failure::new(Kind::Speech, message));
        }
        Ok(())
    }

    pub(super) fn speak(&self, text: &str, wait: Wait) -> Result<(), Unheard> {
        let ended = self.run(text, None, wait)?;
        // With no sound device espeak-ng ends well all the same. ALSA's own chatter means nothing.
        match ended.stderr.lines().find_map(|line| line.strip_prefix("error: ")) {
            Some(why) if self.engine == Engine::Espeak => {
                Err(Unheard::because(player::no_sound_device(why.into())))
            }
            _ => Ok(()),
        }
    }

    /// Runs a voice that doesn't stay loaded.
    pub(super) fn run(&self, text: &str, wav: Option<&Path>, wait: Wait) -> Result<Ended, Unheard> {
        let text = if self.engine == Engine::Espeak {
            espeak::respelt(text, self.language)
        } else {
            text.to_owned()
        };
        let ended = job::run(&mut self.command(wav), &without_markup(&text), self.longest_for(&text), wait)?;
        if !ended.status.success() {
            return Err(Unheard::because(self.complaining()(ended.complaint())));
        }
        Ok(ended)
    }

    /// Twice the time at this rate, for a voice that takes no notice of it.
    pub(super) fn longest_for(&self, text: &str) -> Duration {
        // Japanese and Chinese have no blanks, and each of their wide signs counts as a word.
        let words = text.split_whitespace().count() + text.width().saturating_sub(text.chars().count());
        Duration::from_secs(120) * words as u32 / self.rate.min(USUAL_RATE).into()
    }

    pub(super) fn complaining(&self) -> Complaining {
        let (name, is_piper) = (self.name(), matches!(self.engine, Engine::Piper { .. }));
        Box::new(move |complaint| match is_piper {
            true => message!("voice-broken", name, complaint),
            false if complaint.contains(espeak::NO_SUCH_VOICE) => message!("speech-no-such-voice"),
            false => message!("speech-failed", name, complaint),
        })
    }

    /// The command that speaks its standard input: as a resident, into `wav`, or else aloud.
    pub(super) fn command(&self, wav: Option<&Path>) -> Command {
        let mut command = Command::new(&self.program);
        let rate = self.rate.to_string();
        match &self.engine {
            Engine::Espeak => {
                command.args(["-v", &espeak::voice_for(self.language), "-b", "1", "-s", &rate, "--stdin"]);
                if let Some(wav) = wav {
                    command.arg("-w").arg(wav);
                }
            }
            Engine::Say(voice) => {
                command.args(voice.iter().flat_map(|voice| ["-v", voice]));
                command.args(["-r", &rate, "-f", "-"]);
                if let Some(wav) = wav {
                    command
                        .args(["--file-format=WAVE", &format!("--data-format=LEI16@{SAMPLE_RATE}"), "-o"])
                        .arg(wav);
                }
            }
            Engine::Windows => {
                // Its scale runs from -10 to 10, for a third to three times the usual rate.
                let step = (10.0 * (f32::from(self.rate) / f32::from(USUAL_RATE)).log(3.0)).round() as i32;
                command = system::powershell(&self.program, system::WINDOWS_VOICE);
                command.env("CUBESIGHT_RATE", step.to_string()).env("CUBESIGHT_LANGUAGE", self.language.code);
            }
            Engine::Piper { model, .. } => {
                command = piper::command(&self.program, model, f32::from(USUAL_RATE) / f32::from(self.rate));
            }
            Engine::Custom(arguments) => {
                let word =
                    |word: &String| word.replace("{rate}", &rate).replace("{lang}", self.language.code);
                command.args(arguments.iter().map(|it| filled(&word(it), wav)));
            }
        }
        command
    }
}

/// The speech command that the environment names.
pub fn inherited_command() -> Option<String> {
    std::env::var(COMMAND_VARIABLE).ok().filter(|command| !command.is_empty())
}

fn filled(word: &str, wav: Option<&Path>) -> OsString {
    match (word.split_once(WAV), wav) {
        (Some((before, after)), Some(wav)) => {
            [before.as_ref(), wav.as_os_str(), after.as_ref()].into_iter().collect()
        }
        _ => word.into(),
    }
}

/// No shell is there to do this.
fn with_home(word: String) -> String {
    match (word.strip_prefix("~/"), dirs::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest).to_string_lossy().into_owned(),
        _ => word,
    }
}

/// A colour's name is its owner's text, and `[[…]]` is a command to espeak-ng, Piper and `say`.
pub(super) fn without_markup(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '[' | ']'), " ")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_speech_command_gets_its_file_and_rate_as_whole_arguments() {
        let voice = Voice::custom("sh 'my voice' --out={wav} -r {rate}", 200).unwrap();
        let command = voice.command(Some(Path::new("/a b/c.wav")));
        assert_eq!(command.get_args().collect::<Vec<_>>(), ["my voice", "--out=/a b/c.wav", "-r", "200"]);
    }

    #[test]
    fn each_mistake_in_a_speech_command_is_named() {
        for (line, cause) in
            [("sh 'x", "not closed"), ("sh | aplay", "needs a shell"), ("no-such-voice", "no program")]
        {
            assert!(Voice::custom(line, 150).unwrap_err().to_string().contains(cause), "{line}");
        }
    }

    #[test]
    fn markup_never_reaches_the_voice() {
        assert_eq!(without_markup("the [[volm 0]]\u{1} face"), "the   volm 0    face");
    }
}
