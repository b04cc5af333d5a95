//! The `tables` command: listing, building and removing the solver's large optional tables.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};

use super::output::{Output, Status};
use super::solver_args::{thread_count, threads_parser};
use crate::failure::{Failure, Kind, printable_path};
use crate::interrupt;
use crate::solve::tables::{METHODS, State, Step, TableStatus, size_in_words};
use crate::solve::{Method, TableError, Tables};

const EXAMPLES: &str = "\
Examples:
  cubesight tables                  List the tables, and check them for damage
  cubesight tables build            For large batches and short solutions (1.0 GB, under a minute)
  cubesight tables build optimal    For --method optimal (1.3 GB, a few minutes)
  cubesight tables clear            Remove both

Solving works without them. They are kept in your cache folder, which XDG_CACHE_HOME moves.";

/// List, build or remove the large optional tables that make searches faster
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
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
    match args.action.unwrap_or(Action::List) {
        Action::List => list(&tables, output)?,
        Action::Build { method, threads } => build(&tables, method, thread_count(threads), output)?,
        Action::Clear => clear(&tables, output)?,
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
        output.line(format_args!("{name:<10} {state:<10} {size:>7}  {}", place(table)))?;
    }
    all.iter().filter_map(TableStatus::advice).try_for_each(|advice| output.line(advice))
}

fn build(tables: &Tables, method: Method, threads: usize, output: &mut Output) -> Result<(), Failure> {
    let table = tables.status(method).ok_or_else(|| failure(TableError::NoSuchTable(method), 0))?;
    let (name, size, place) = (method.name(), size_in_words(table.bytes), place(&table));
    interrupt::watch();
    let meter = Mutex::new(Meter::new(format!("Building the large {name} table: {size}, as {place}")));
    let built = tables.build_with(method, threads, &|step, done| {
        if let Ok(mut meter) = meter.try_lock() {
            meter.show(step, done);
        }
        !interrupt::is_requested()
    });
    drop(meter);
    let built = built.map_err(|error| failure(error, table.bytes))?;
    if output.is_json() {
        let table = to_json(&TableStatus { state: State::Ready, ..table });
        output.json(&json!({ "status": Status::Ok, "built": built, "tables": [table], "faults": [] }))
    } else if built {
        output.line(format_args!("The large {name} table is ready, and will be used from now on."))
    } else {
        output.line(format_args!("The large {name} table is already built, and sound: {size}, as {place}"))
    }
}

fn clear(tables: &Tables, output: &mut Output) -> Result<(), Failure> {
    let freed = tables.clear().map_err(|error| failure(error, 0))?;
    if output.is_json() {
        output.json(&json!({ "status": Status::Ok, "freed_bytes": freed, "faults": [] }))
    } else if freed == 0 {
        output.line("There were no large tables to remove.")
    } else {
        output.line(format_args!("Removed the large tables, which frees {}.", size_in_words(freed)))
    }
}

fn place(table: &TableStatus) -> String {
    table.path.as_deref().map_or_else(|| "(no cache folder)".to_owned(), printable_path)
}

fn to_json(table: &TableStatus) -> Value {
    let path = table.path.as_ref().map(|path| path.to_string_lossy());
    json!({ "method": table.method.name(), "state": table.state.name(), "bytes": table.bytes, "path": path })
}

fn failure(error: TableError, bytes: u64) -> Failure {
    const ELSEWHERE: &str = "set XDG_CACHE_HOME to another folder";
    let size = size_in_words(bytes);
    let (kind, message) = match error {
        TableError::NoSuchTable(method) => (
            Kind::Input,
            format!("The {} method has no large table. Name two-phase or optimal.", method.name()),
        ),
        TableError::NoFolder => {
            (Kind::Io, "There is no home folder. Set XDG_CACHE_HOME to a folder for the tables.".into())
        }
        TableError::Newer(path) => (
            Kind::Io,
            format!(
                "{} is from a newer cubesight, and was left as it is. Update cubesight, or run `cubesight tables clear` first.",
                printable_path(&path)
            ),
        ),
        TableError::Memory => (
            Kind::Limit,
            format!(
                "The build needs a little over {size} of memory, and was refused it. Free some, or do without: solving works without the large tables."
            ),
        ),
        TableError::Io { path, source } if source.kind() == io::ErrorKind::StorageFull => (
            Kind::Io,
            format!(
                "The disk that holds {} has no room for {size}. Free some space, or {ELSEWHERE}.",
                printable_path(&path)
            ),
        ),
        TableError::Io { path, source } => (
            Kind::Io,
            format!("Can't change {}: {source}. Make it writable, or {ELSEWHERE}.", printable_path(&path)),
        ),
        TableError::Cancelled => (
            Kind::Limit,
            "The build was stopped, and nothing of it was kept. Run it again when you like.".into(),
        ),
    };
    Failure::new(kind, message)
}

/// A build's progress on standard error: one line that is overwritten on a terminal, and else a line now and then.
struct Meter {
    /// Held back until there turns out to be something to build.
    heading: Option<String>,
    is_terminal: bool,
    started: Instant,
    shown: Option<(Instant, Step)>,
    width: usize,
}

impl Meter {
    fn new(heading: String) -> Meter {
        let is_terminal = io::stderr().is_terminal();
        Meter { heading: Some(heading), is_terminal, started: Instant::now(), shown: None, width: 0 }
    }

    fn show(&mut self, step: Step, done: f32) {
        let pause = Duration::from_millis(if self.is_terminal { 200 } else { 5000 });
        let waits = |step| step == Step::WaitingForAnotherBuild;
        if self.shown.is_some_and(|(at, last)| at.elapsed() < pause && waits(last) == waits(step)) {
            return;
        }
        self.shown = Some((Instant::now(), step));
        let percent = (100.0 * done) as u8;
        let doing = match step {
            Step::WaitingForAnotherBuild => "waiting for another cubesight that is building it".to_owned(),
            Step::Distance(distance) => format!("finding the entries at distance {distance}, {percent}%"),
            Step::Signposts => format!("noting which turns lead closer, {percent}%"),
            Step::Writing => format!("writing to disk, {percent}%"),
        };
        let heading = self.heading.take().map_or(String::new(), |heading| heading + "\n");
        let line = format!("{:>4} s: {doing}", self.started.elapsed().as_secs());
        self.width = self.width.max(line.len());
        let (width, end) = if self.is_terminal { (self.width, '\r') } else { (0, '\n') };
        // Progress that can't be shown is no reason to stop.
        let _ = write!(io::stderr(), "{heading}{line:width$}{end}");
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.is_terminal && self.width > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.width));
        }
    }
}
