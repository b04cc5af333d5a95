//! The `practice` command.

mod results;
mod timer;

use std::path::PathBuf;

use serde_json::{Value, json};

use super::force::ForceArgs;
use super::output::{Output, Status};
use crate::cube::Moves;
use crate::desktop::files::practice::PracticeFile;
use crate::session::practice::stats::Series;
use crate::session::practice::{self, Attempt, Phase, Time, name_key, text};
use crate::words::{Failure, Joiner, Kind, message};

const EXAMPLES: &str = "\
With no command, it gives a scramble and times the solve: Enter starts and Enter stops.

Examples:
  cubesight practice --person Ann --before          Before learning a method
  cubesight practice --person Ann --method kertesz
  cubesight practice record 1:23.4 --person Ann     A time from another clock
  cubesight practice stats                          Figures, a chart, before against after
  cubesight practice export times.csv";

const DEFAULT_PERSON: &str = "me";
const DEFAULT_METHOD: &str = "own";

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

    /// Stop after N attempts
    #[arg(long, value_name = "N")]
    count: Option<u64>,

    /// The same seed gives the same scrambles, for a fair contest
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Keep a result that was timed some other way
    Record {
        /// Seconds, or minutes and seconds: 83.4 or 1:23.4. DNF stands for giving up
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

/// The person, method and phase that the flags name: labels for new attempts, a filter for old ones.
#[derive(Clone)]
struct Who {
    person: Option<String>,
    method: Option<String>,
    phase: Option<Phase>,
}

impl Who {
    fn of(args: &Args) -> Result<Who, Failure> {
        let name =
            |typed: &Option<String>, flag| typed.as_deref().map(|it| practice::name(it, flag)).transpose();
        let phase = args.before.then_some(Phase::Before).or(args.after.then_some(Phase::After));
        Ok(Who { person: name(&args.person, "--person")?, method: name(&args.method, "--method")?, phase })
    }

    fn attempt(&self, time: Option<Time>, gave_up: bool, scramble: Option<&Moves>) -> Attempt {
        Attempt {
            at: format!("{:.0}", jiff::Timestamp::now()),
            person: self.person.as_deref().unwrap_or(DEFAULT_PERSON).to_owned(),
            method: self.method.as_deref().unwrap_or(DEFAULT_METHOD).to_owned(),
            phase: self.phase.unwrap_or(Phase::After),
            time,
            gave_up,
            scramble: scramble.map(Moves::to_string),
        }
    }

    fn covers(&self, attempt: &Attempt) -> bool {
        let fits =
            |wanted: &Option<String>, name| wanted.as_deref().is_none_or(|it| name_key(it) == name_key(name));
        fits(&self.person, &attempt.person)
            && fits(&self.method, &attempt.method)
            && self.phase.is_none_or(|phase| phase == attempt.phase)
    }
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let (who, store) = (Who::of(&args)?, PracticeFile::usual()?);
    match args.command {
        None => timer::run(&store, &who, args.count, args.seed, output)?,
        Some(Command::Record { time, gave_up, scramble }) => {
            let did_not_finish = time.as_ref().is_some_and(|time| time.trim().eq_ignore_ascii_case("dnf"));
            let time = if did_not_finish { None } else { time.map(|time| time.parse()).transpose()? };
            let scramble = scramble.map(|text| text.parse::<Moves>()).transpose().map_err(Failure::from)?;
            keep(&store, &who.attempt(time, gave_up || did_not_finish, scramble.as_ref()), output)?;
        }
        Some(Command::Stats { chart }) => results::stats(&read(&store, output)?, &who, chart, output)?,
        Some(Command::Export { file, force }) => {
            results::export(&store, &who, file.as_deref(), force.guard(), output)?
        }
        Some(Command::Undo) => {
            let own = Who { person: who.person.or(Some(DEFAULT_PERSON.to_owned())), ..who };
            remove(&store, |attempt| own.covers(attempt), output)?;
        }
    }
    Ok(Status::Ok)
}

fn read(store: &PracticeFile, output: &mut Output) -> Result<Vec<Attempt>, Failure> {
    let contents = store.read()?;
    contents.warning.into_iter().for_each(|warning| output.note(warning));
    Ok(contents.attempts)
}

/// Stores an attempt, then shows it with the figures of its series.
fn keep(store: &PracticeFile, attempt: &Attempt, output: &mut Output) -> Result<(), Failure> {
    store.add(attempt).map_err(|Failure { kind, message }| {
        Failure::new(kind, message!("practice-not-kept", outcome = text::outcome(attempt), message))
    })?;
    let attempts = read(store, output)?;
    let (person, method) = (Some(attempt.person.clone()), Some(attempt.method.clone()));
    let same = Who { person, method, phase: Some(attempt.phase) };
    let series = Series::all(attempts.iter().filter(|it| same.covers(it))).pop();
    let kept = message!("practice-kept", owner = text::owner(attempt), outcome = text::outcome(attempt));
    let news = Joiner::Lines.join([kept].into_iter().chain(series.iter().flat_map(text::summary)));
    output.speak(&news);
    if output.is_json() {
        let series = series.as_ref().map(results::series_json);
        return output.json(&json!({ "status": Status::Ok, "event": "kept", "attempt": attempt_json(attempt), "series": series }));
    }
    output.line(news)
}

fn remove(
    store: &PracticeFile,
    unwanted: impl Fn(&Attempt) -> bool,
    output: &mut Output,
) -> Result<(), Failure> {
    let nothing = message!("practice-nothing-to-remove");
    let attempt = store.remove_last(unwanted)?.ok_or_else(|| Failure::new(Kind::Input, nothing))?;
    if output.is_json() {
        return output
            .json(&json!({ "status": Status::Ok, "event": "removed", "attempt": attempt_json(&attempt) }));
    }
    output.tell(message!(
        "practice-removed",
        owner = text::owner(&attempt),
        outcome = text::outcome(&attempt)
    ))
}

fn attempt_json(attempt: &Attempt) -> Value {
    json!({
        "at": attempt.at,
        "person": attempt.person,
        "method": attempt.method,
        "phase": attempt.phase.name(),
        "seconds": attempt.time.map(Time::seconds),
        "gave_up": attempt.gave_up,
        "scramble": attempt.scramble,
    })
}
