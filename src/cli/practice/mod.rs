//! The `practice` command.

mod import;
mod lines;
mod results;
mod timer;

use std::path::PathBuf;

use serde_json::json;

use super::force::ForceArgs;
use super::output::{Output, Status};
use crate::cube::Moves;
use crate::desktop::files::practice::{PracticeFile, date};
use crate::session::practice::entry::Entry;
use crate::session::practice::log::{Amendment, Log};
use crate::session::practice::stats::Series;
use crate::session::practice::{self, Attempt, Entrant, Phase, Who, text};
use crate::words::{Failure, Joiner, Kind, Message, message};

const EXAMPLES: &str = "\
With no command, it gives a scramble and times the solve: Space or Enter starts and stops.

Examples:
  cubesight practice --inspection                   As in a competition
  cubesight practice --watch                        The camera starts and stops the clock
  cubesight practice --person Ann --before          Before learning a method
  cubesight practice --person Ann --method kertesz
  cubesight practice record 1:23.4 --person Ann     A time from another clock
  cubesight practice stats                          Figures, a chart, before against after
  cubesight practice import cstimer.txt             Times from csTimer or Twisty Timer
  cubesight practice export times.csv";

/// Time solves and keep the results
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    /// Who is solving [default: me; for stats and export, everyone]
    #[arg(long, alias = "name", value_name = "NAME", global = true)]
    person: Option<String>,

    /// The method used, one of ours or any other [default: own; for stats and export, all]
    #[arg(long, value_name = "NAME", global = true)]
    method: Option<String>,

    /// These attempts come before learning a method
    #[arg(long, global = true)]
    before: bool,

    /// These attempts come after learning, as is assumed when timing and recording
    #[arg(long, global = true, conflicts_with = "before")]
    after: bool,

    #[command(flatten)]
    timer: timer::Args,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Keep a result that was timed some other way
    Record {
        /// Seconds, or minutes and seconds: 83.4 or 1:23.4. 14.34+ includes a penalty of 2; DNF or DNF(12.34) is unsolved
        #[arg(required_unless_present = "gave_up")]
        time: Option<String>,

        /// The cube was not solved
        #[arg(long)]
        gave_up: bool,

        /// The scramble that was used
        #[arg(long, value_name = "MOVES")]
        scramble: Option<String>,
    },
    /// Show best, mean, averages of 5 and 12, a chart, and before against after
    Stats {
        /// Chart the latest N attempts of each person and method
        #[arg(long, value_name = "N", default_value_t = 20)]
        chart: usize,
    },
    /// Add the 3x3 times of a csTimer export, a Twisty Timer backup or our own CSV
    Import {
        /// The file, or - for standard input
        file: PathBuf,
    },
    /// Write the results as CSV
    Export {
        /// Where to write them [default: standard output]
        file: Option<PathBuf>,

        #[command(flatten)]
        force: ForceArgs,
    },
    /// Remove the person's latest result
    Undo,
}

fn who(args: &Args) -> Result<Who, Failure> {
    let name = |typed: &Option<String>, flag| typed.as_deref().map(|it| practice::name(it, flag)).transpose();
    let phase = args.before.then_some(Phase::Before).or(args.after.then_some(Phase::After));
    Ok(Who { person: name(&args.person, "--person")?, method: name(&args.method, "--method")?, phase })
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let (who, store) = (who(&args)?, PracticeFile::usual()?);
    match args.command {
        None => return Ok(timer::run(args.timer, &store, &who, output)?),
        Some(Command::Record { time, gave_up, scramble }) => {
            let entry = time.map_or(Ok(Entry::DNF), |time| time.parse())?;
            let scramble = scramble
                .or(args.timer.scramble)
                .map(|text| text.parse::<Moves>())
                .transpose()
                .map_err(Failure::from)?;
            let mut attempt = entry.written_on(who.entrant().attempt(date(), None));
            attempt.gave_up |= gave_up;
            attempt.scramble = scramble.as_ref().map(Moves::to_string);
            let amendment = Amendment::Add(attempt);
            store.amend(&amendment)?;
            report(&store, &amendment, entry.doubt, output)?;
        }
        Some(Command::Stats { chart }) => results::stats(&read(&store, output)?, &who, chart, output)?,
        Some(Command::Import { file }) => import::run(&store, &file, &who, output)?,
        Some(Command::Export { file, force }) => {
            results::export(&store, &who, file.as_deref(), force.guard(), output)?
        }
        Some(Command::Undo) => {
            let own = Who { person: Some(who.entrant().person), ..who };
            let removed = store.change(|log: &mut Log| log.remove_last(&|attempt| own.covers(attempt)))?;
            let nothing = || Failure::new(Kind::Input, message!("practice-nothing-to-remove"));
            report(&store, &Amendment::Remove(removed.ok_or_else(nothing)?), None, output)?;
        }
    }
    Ok(Status::Ok)
}

fn read(store: &PracticeFile, output: &mut Output) -> Result<Vec<Attempt>, Failure> {
    let log = store.read()?;
    log.warning.iter().for_each(|warning| output.note(warning));
    Ok(log.into_attempts())
}

fn show_scramble(scramble: &Moves, facelets: &str, output: &mut Output) -> Result<(), Failure> {
    if !output.is_json() {
        return output.line(format_args!("\n{}", message!("timer-scramble", scramble)));
    }
    let scramble = scramble.to_string();
    output.json(
        &json!({ "status": Status::Ok, "event": "scramble", "scramble": scramble, "facelets": facelets }),
    )
}

/// Tells of a change that has been stored. An attempt that is kept comes with the figures of its series.
fn report(
    store: &PracticeFile,
    amendment: &Amendment,
    doubt: Option<Message>,
    output: &mut Output,
) -> Result<(), Failure> {
    let (attempt, mut event) = (amendment.attempt(), practice::json::amendment(amendment));
    let (owner, outcome) = (text::owner(attempt), text::outcome(attempt));
    if let Amendment::Remove(_) = amendment {
        return if output.is_json() {
            output.json(&event)
        } else {
            output.tell(message!("practice-removed", owner, outcome))
        };
    }
    let attempts = read(store, output)?;
    let same =
        Entrant { person: attempt.person.clone(), method: attempt.method.clone(), phase: attempt.phase };
    let series = Series::all(attempts.iter().filter(|it| same.has_made(it))).pop();
    let kept = [message!("practice-kept", owner, outcome)].into_iter().chain(doubt.clone());
    let news = Joiner::Lines
        .join(kept.chain(text::reconstruction(attempt)).chain(series.iter().flat_map(text::summary)));
    output.speak(&news);
    if !output.is_json() {
        return output.line(news);
    }
    event["series"] = json!(series.as_ref().map(practice::json::series));
    event["notes"] = json!(doubt.as_slice());
    output.json(&event)
}
