//! The `tables` command: listing, building and removing the solver's large optional tables.

use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::output::{Output, Status};
use super::solver_args::{thread_count, threads_parser};
use crate::desktop::{interrupt, terminal};
use crate::solve::tables::{BuildStep, METHODS, TableState, TableStatus, size_in_words};
use crate::solve::{Method, TableError, Tables};
use crate::words::{Failure, Kind, Message, ToMessage, message};

const EXAMPLES: &str = "\
Examples:
  cubesight tables                  List the tables, and check them for damage
  cubesight tables build            For large batches and short solutions (1.05 GB, under a minute)
  cubesight tables build optimal    For --method optimal (1.3 GB, a few minutes)
  cubesight tables clear            Remove both

Solving works without them. They are kept in your cache folder, which XDG_CACHE_HOME moves.";

/// List, build or remove the large optional tables that make searches faster
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Option<TablesCommand>,
}

#[derive(Debug, clap::Subcommand)]
enum TablesCommand {
    /// List the tables and check them for damage (the default)
    #[command(after_help = EXAMPLES)]
    List,
    /// Build a method's table, unless a sound one is there
    #[command(after_help = EXAMPLES)]
    Build {
        /// The method whose table to build
        #[arg(default_value = "two-phase", value_parser = method_parser(), ignore_case = true)]
        method: Method,

        /// Worker threads [default: one per core]
        #[arg(long, value_name = "N", value_parser = threads_parser())]
        threads: Option<u16>,
    },
    /// Remove the tables
    #[command(after_help = EXAMPLES)]
    Clear,
}

fn method_parser() -> impl TypedValueParser<Value = Method> {
    let named = |name: String| METHODS.into_iter().find(|method| method.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(METHODS.map(Method::name)).map(move |name| named(name).unwrap_or_default())
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    let tables = Tables::in_user_cache();
    match args.action.unwrap_or(TablesCommand::List) {
        TablesCommand::List => list(&tables, output)?,
        TablesCommand::Build { method, threads } => build(&tables, method, thread_count(threads), output)?,
        TablesCommand::Clear => clear(&tables, output)?,
    }
    Ok(Status::Ok)
}

fn list(tables: &Tables, output: &mut Output) -> Result<(), Failure> {
    let all: Vec<TableStatus> =
        METHODS.into_iter().filter_map(|method| tables.checked_status(method)).collect();
    if output.is_json() {
        return output.json(
            &json!({ "status": Status::Ok, "tables": Vec::from_iter(all.iter().map(to_json)), "faults": [] }),
        );
    }
    for table in &all {
        let (name, state, size) = (table.method.name(), table.state.name(), size_in_words(table.bytes));
        output.speak(message!("labelled", label = name, text = state));
        output.line(format_args!("{name:<10} {state:<10} {size:7}  {}", place(table)))?;
    }
    all.iter().filter_map(TableStatus::advice).try_for_each(|advice| output.tell(advice))
}

fn build(tables: &Tables, method: Method, threads: usize, output: &mut Output) -> Result<(), Failure> {
    let table = tables.status(method).ok_or_else(|| failure(TableError::NoSuchTable(method), 0))?;
    let (name, size, place) = (method.name(), size_in_words(table.bytes), place(&table));
    interrupt::watch();
    let meter = Mutex::new(Meter::new(message!("tables-building", name, size, place)));
    let built = tables.build_with(method, threads, &|step, done| {
        if let Ok(mut meter) = meter.try_lock() {
            meter.show(step, done);
        }
        !interrupt::is_requested()
    });
    drop(meter);
    let built = built.map_err(|error| failure(error, table.bytes))?;
    if output.is_json() {
        let table = to_json(&TableStatus { state: TableState::Ready, ..table });
        output.json(&json!({ "status": Status::Ok, "built": built, "tables": [table], "faults": [] }))
    } else if built {
        output.tell(message!("tables-ready", name))
    } else {
        output.tell(message!("tables-already-built", name, size, place))
    }
}

fn clear(tables: &Tables, output: &mut Output) -> Result<(), Failure> {
    let freed = tables.clear().map_err(|error| failure(error, 0))?;
    if output.is_json() {
        output.json(&json!({ "status": Status::Ok, "freed_bytes": freed, "faults": [] }))
    } else if freed == 0 {
        output.tell(message!("tables-none-to-remove"))
    } else {
        output.tell(message!("tables-removed", size = size_in_words(freed)))
    }
}

fn place(table: &TableStatus) -> Message {
    table.path.as_ref().map_or_else(|| message!("tables-no-folder-shown"), ToMessage::to_message)
}

fn to_json(table: &TableStatus) -> Value {
    let path = table.path.as_ref().map(|path| path.to_string_lossy());
    json!({ "method": table.method.name(), "state": table.state.name(), "bytes": table.bytes, "path": path })
}

fn failure(error: TableError, bytes: u64) -> Failure {
    let size = size_in_words(bytes);
    let (kind, message) = match error {
        TableError::NoSuchTable(method) => (Kind::Input, message!("tables-no-such", method = method.name())),
        TableError::NoFolder => (Kind::Io, message!("tables-no-folder")),
        TableError::Newer(path) => (Kind::Io, message!("tables-newer", path)),
        TableError::Memory => (Kind::Limit, message!("tables-memory", size)),
        TableError::Io { path, source } if source.kind() == io::ErrorKind::StorageFull => {
            (Kind::Io, message!("tables-disk-full", path, size))
        }
        TableError::Io { path, source } => (Kind::Io, message!("tables-unwritable", path, source)),
        TableError::Cancelled => (Kind::Limit, message!("tables-stopped")),
    };
    Failure::new(kind, message)
}

/// A build's progress on standard error: one line that is overwritten on a terminal, and else a line now and then.
struct Meter {
    /// Held back until there turns out to be something to build.
    heading: Option<Message>,
    line: ProgressBar,
    started: Instant,
    shown: Option<(Instant, BuildStep)>,
}

impl Meter {
    fn new(heading: Message) -> Meter {
        Meter { heading: Some(heading), line: terminal::status_line(), started: Instant::now(), shown: None }
    }

    fn show(&mut self, step: BuildStep, done: f32) {
        let pause = Duration::from_millis(if self.line.is_hidden() { 5000 } else { 200 });
        let waits = |step| step == BuildStep::WaitingForAnotherBuild;
        if self.shown.is_some_and(|(at, last)| at.elapsed() < pause && waits(last) == waits(step)) {
            return;
        }
        self.shown = Some((Instant::now(), step));
        let percent = (100.0 * done) as u8;
        let doing = match step {
            BuildStep::WaitingForAnotherBuild => message!("tables-waiting"),
            BuildStep::Distance(distance) => message!("tables-distance", distance, percent),
            BuildStep::Descents => message!("tables-closer-turns", percent),
            BuildStep::Writing => message!("tables-writing", percent),
        };
        self.heading.take().into_iter().for_each(terminal::note);
        let line = format!("{:>4} s: {doing}", self.started.elapsed().as_secs());
        if self.line.is_hidden() { terminal::note(line) } else { self.line.set_message(line) }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.line.finish_and_clear();
    }
}
