//! The `voice` command: installing a natural voice, and going back to the system's.

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use serde_json::json;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::output::{Output, Status};
use crate::desktop::speaker::piper::install::{self, Installation, PIPER_BYTES, Progress};
use crate::desktop::speaker::piper::source::{Offer, REPOSITORY, Source};
use crate::desktop::speaker::{self, COMMAND_VARIABLE, Speaker, Voice};
use crate::desktop::terminal;
use crate::solve::tables::size_in_words;
use crate::words::{Failure, Joiner, Kind, Message, message};

const EXAMPLES: &str = "\
With no command, it names the voice in use and those that can be installed.

Examples:
  cubesight voice install                   A natural voice, after asking
  cubesight voice install en_GB-cori-high   Another, by name
  cubesight voice install my-voice.onnx     A Piper voice of your own
  cubesight voice system                    Back to the system's voice

`voice install` is the only command that uses the network.";

/// Install a natural voice, or go back to the system's
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Set up Piper and a voice, speak with it from now on, and play a sample
    Install {
        /// A name from `cubesight voice`, or a Piper voice's .onnx file [default: the first for your language]
        #[arg(value_name = "NAME|FILE")]
        voice: Option<PathBuf>,

        /// Download without asking
        #[arg(long, short)]
        yes: bool,
    },
    /// Speak with the system's voice again, and keep what is installed
    System,
    /// Remove Piper and its voices
    Remove,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    match args.command {
        None => list(output)?,
        Some(Command::Install { voice, yes }) => install(voice.as_deref(), yes, output)?,
        Some(Command::System) => {
            install::use_system_voice()?;
            conclude(message!("voice-now-system"), json!({}), output)?;
        }
        Some(Command::Remove) => {
            let removed = install::uninstall()?;
            conclude(message!("voice-removed", removed), json!({ "removed": removed }), output)?;
        }
    }
    Ok(Status::Ok)
}

fn list(output: &mut Output) -> Result<(), Failure> {
    let voice = match output.talk().voice() {
        Err(failure) if failure.kind != Kind::Speech => return Err(failure),
        voice => voice,
    };
    if output.is_json() {
        let offers = Vec::from_iter(
            Offer::in_the_language_in_use().map(|offer| json!({ "name": offer.name, "bytes": offer.bytes })),
        );
        let (name, faults) = (voice.as_ref().ok().map(Voice::short_name), Vec::from_iter(voice.err()));
        return output
            .json(&json!({ "status": Status::Ok, "voice": name, "offers": offers, "faults": faults }));
    }
    output.tell(voice.map_or_else(|it| it.message, |it| message!("voice-in-use", name = it.short_name())))?;
    output.tell(Offer::usual().map_or(message!("voice-none-on-offer"), |_| message!("voice-offers")))?;
    Offer::in_the_language_in_use().try_for_each(|offer| output.tell(offer.terms()))
}

fn install(wanted: Option<&Path>, is_agreed: bool, output: &mut Output) -> Result<(), Failure> {
    let installation = Installation::plan(Source::of(wanted)?)?;
    let piper = installation
        .fetches_piper()
        .then(|| message!("voice-piper-terms", size = size_in_words(PIPER_BYTES)));
    let voice = installation.fetched_voice().map(|offer| {
        message!("voice-from-hub", repository = REPOSITORY, hub = Offer::hub()).then(offer.terms())
    });
    let terms = Joiner::Lines.join([piper, voice]);
    if !terms.is_empty() {
        output.prompt(terms);
        if !is_agreed && !ask_consent(output)? {
            return output.tell(message!("voice-declined"));
        }
    }
    let voice = carry_out(&installation, output)?;
    output.hush()?;
    if !output.is_json() {
        output.line(message!("voice-installed", name = voice.name()))?;
    }
    output.flush()?;
    let fits = installation.speaks_the_language_in_use();
    if !fits {
        output.note(message!("voice-other-language"));
    }
    let played = fits && output.talk().given_speak() != Some(false) && play_sample(voice, output);
    warn_of_variable(output);
    if output.is_json() {
        let name = installation.name();
        output.json(&json!({ "status": Status::Ok, "voice": name, "played": played, "faults": [] }))?;
    }
    Ok(())
}

fn ask_consent(output: &mut Output) -> Result<bool, Failure> {
    if output.is_json() || !io::stdin().is_terminal() {
        return Err(Failure::new(Kind::Input, message!("voice-needs-consent")));
    }
    output.prompt(message!("voice-ask"));
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    output.hush()?;
    // Few type the accent of "sí".
    let bare = |text: &str| {
        text.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect::<String>()
    };
    let (answer, yes) = (bare(answer.trim()), bare(&message!("answer-yes").to_string()));
    Ok(!answer.is_empty() && ["yes", &yes].iter().any(|yes| yes.starts_with(&answer)))
}

fn carry_out(installation: &Installation, output: &mut Output) -> Result<Voice, Failure> {
    let (meter, output) = ((!output.is_plain()).then(terminal::status_line), RefCell::new(output));
    let all = installation.fetched_voice().map(|offer| size_in_words(offer.bytes));
    let clear = || meter.iter().for_each(|meter| meter.finish_and_clear());
    let voice = installation.carry_out(&|progress| match progress {
        Progress::InstallingPiper => output.borrow_mut().prompt(message!("voice-installing-piper")),
        Progress::Fetching => output.borrow_mut().prompt(message!("voice-fetching")),
        Progress::Fetched(bytes) => {
            let share = message!("voice-fetched", done = size_in_words(bytes), all);
            meter.iter().for_each(|meter| meter.set_message(share.to_string()));
        }
        Progress::Trying => {
            clear();
            output.borrow_mut().prompt(message!("voice-trying"));
        }
    });
    clear();
    voice.map_err(|Failure { kind, message }| Failure::new(kind, message.then(message!("voice-unchanged"))))
}

/// The voice is installed whether or not it can be heard just now.
fn play_sample(voice: Voice, output: &mut Output) -> bool {
    let speaker = Speaker::new(Ok(voice), true, None);
    speaker.say(message!("voice-sample"));
    speaker.finish().inspect_err(|failure| output.note(message!("voice-sample-unheard", failure))).is_ok()
}

fn conclude(news: Message, mut fields: serde_json::Value, output: &mut Output) -> Result<(), Failure> {
    warn_of_variable(output);
    if !output.is_json() {
        return output.tell(news);
    }
    (fields["status"], fields["faults"]) = (json!(Status::Ok), json!([]));
    output.json(&fields)
}

fn warn_of_variable(output: &mut Output) {
    if speaker::inherited_command().is_some() {
        output.note(message!("voice-overruled", variable = COMMAND_VARIABLE));
    }
}
