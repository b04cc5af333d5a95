//! The flags that every command takes, on how it talks, and the kept settings that stand in for them.

use std::ops::Deref;
use std::time::Duration;

use clap::{ArgMatches, Command};

use crate::desktop::files::settings::{self, Settings};
use crate::desktop::speaker::{RATES, Voice};
use crate::session::bookmark::Setup;
use crate::session::instructions::Style;
use crate::words::{Failure, Joiner, LANGUAGES, Language, Message, message};

const MAX_PAUSE_SECONDS: f32 = 60.0;
pub const HEADING: &str = "Speech and screen readers";

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_display_order = 900)]
pub struct TalkArgs {
    /// Print one JSON object per line, failures too
    #[arg(long, global = true)]
    pub json: bool,

    #[arg(long, global = true, value_name = "CODE", value_parser = parse_language)]
    #[arg(help = format!("The language: {} [default: the system's]", language_codes().join(" ")))]
    lang: Option<&'static Language>,

    /// Say everything aloud too
    #[arg(long, global = true, help_heading = HEADING)]
    speak: bool,

    /// Don't speak, whatever the settings say
    #[arg(long, global = true, conflicts_with = "speak", help_heading = HEADING)]
    no_speak: bool,

    /// Print only lines of words, with no window or drawing: for screen readers
    #[arg(long, global = true, help_heading = HEADING)]
    plain: bool,

    /// Draw as usual, whatever the settings say
    #[arg(long, global = true, conflicts_with = "plain", help_heading = HEADING)]
    no_plain: bool,

    /// Say a word or two for each move, for people who know the notation
    #[arg(long, global = true, help_heading = HEADING)]
    terse: bool,

    /// Words a minute, from 80 to 450 [default: 150]
    #[arg(long, global = true, value_name = "WPM", help_heading = HEADING)]
    #[arg(value_parser = clap::value_parser!(u16).range(i64::from(*RATES.start())..=i64::from(*RATES.end())))]
    speech_rate: Option<u16>,

    /// Time to make each move when many are read out [default: 1, or 0.3 with --terse]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = parse_pause, help_heading = HEADING)]
    speech_pause: Option<Duration>,

    /// Another voice: a command that reads a sentence from standard input, and speaks it or writes it to {wav}
    /// [env: CUBESIGHT_SPEECH_COMMAND]
    #[arg(long, global = true, value_name = "COMMAND", help_heading = HEADING)]
    speech_command: Option<String>,
}

impl TalkArgs {
    /// What `--speak` or `--no-speak` has said.
    pub fn given_speak(&self) -> Option<bool> {
        (self.speak || self.no_speak).then_some(self.speak)
    }

    /// What `--plain` or `--no-plain` has said.
    pub fn given_plain(&self) -> Option<bool> {
        (self.plain || self.no_plain).then_some(self.plain)
    }

    pub fn speaks(&self) -> bool {
        self.given_speak().unwrap_or_else(|| self.kept().speak)
    }

    pub fn is_plain(&self) -> bool {
        self.given_plain().unwrap_or_else(|| self.kept().plain)
    }

    /// The settings that count: none for a script, and none from a file with a mistake.
    pub fn kept(&self) -> Settings {
        if self.json { Settings::default() } else { settings::load().unwrap_or_default() }
    }

    /// By the flag, the settings or the system. A script gets English unless it asks.
    pub fn language(&self) -> &'static Language {
        // `LC_ALL=C` asks for English, whatever `LANG` says after it.
        let locales = || sys_locale::get_locales().take_while(|it| !matches!(&**it, "C" | "POSIX"));
        let of_the_system = || locales().find_map(|locale| Language::named(&locale));
        let of_the_user = || Language::named(&self.kept().language).or_else(of_the_system);
        self.lang.or_else(|| (!self.json).then(of_the_user).flatten()).unwrap_or(Language::english())
    }

    /// Why the settings don't count. With `--speak` that is an error, which the voice reports.
    pub fn settings_warning(&self) -> Option<Message> {
        match (!self.json).then(settings::load)? {
            Err(failure) => (!self.speak).then(|| failure.message.then(message!("settings-done-without"))),
            Ok(Settings { language: wanted, .. }) => {
                (!wanted.is_empty() && Language::named(&wanted).is_none()).then(|| {
                    message!("settings-unknown-language", wanted, known = Joiner::Or.join(language_codes()))
                })
            }
        }
    }

    pub fn voice(&self) -> Result<Voice, Failure> {
        Voice::choose(self.speech_command.as_deref(), self.speech_rate)
    }

    pub fn style(&self) -> Style {
        if self.terse { Style::Terse } else { Style::Plain }
    }

    /// Time for a move, when many are read out.
    pub fn pause(&self) -> Duration {
        self.speech_pause.unwrap_or(Duration::from_millis(if self.terse { 300 } else { 1000 }))
    }
}

/// The same flags inside a command's own arguments. The top of the command line declares them.
#[derive(Clone, Debug, Default)]
pub struct InheritedTalk(TalkArgs);

impl InheritedTalk {
    /// Takes what the flags leave open from an earlier session.
    pub fn restore(&mut self, setup: &Setup) {
        let flags = &mut self.0;
        flags.speak |= setup.speaks && !flags.no_speak;
        flags.plain |= setup.plain && !flags.no_plain;
        flags.terse |= setup.terse;
    }
}

impl Deref for InheritedTalk {
    type Target = TalkArgs;

    fn deref(&self) -> &TalkArgs {
        &self.0
    }
}

impl clap::FromArgMatches for InheritedTalk {
    fn from_arg_matches(matches: &ArgMatches) -> Result<InheritedTalk, clap::Error> {
        TalkArgs::from_arg_matches(matches).map(InheritedTalk)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.update_from_arg_matches(matches)
    }
}

impl clap::Args for InheritedTalk {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}

fn language_codes() -> Vec<&'static str> {
    LANGUAGES.iter().map(|language| language.code).collect()
}

fn parse_language(text: &str) -> Result<&'static Language, String> {
    let known = LANGUAGES.iter().map(|language| format!("{} ({})", language.code, language.name));
    Language::named(text).ok_or_else(|| format!("the languages are {}", Vec::from_iter(known).join(", ")))
}

fn parse_pause(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_PAUSE_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f32).ok_or(format!("give 0 to {MAX_PAUSE_SECONDS} seconds, such as 1.5"))
}
