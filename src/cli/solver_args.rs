//! The flags that choose how a cube is solved, and a search that can be watched and stopped.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::output::Output;
use crate::cube::{Colour, Face, Paint, Scheme};
use crate::failure::{Failure, Kind, printable};
use crate::interrupt;
use crate::mend::listed;
use crate::solve::{Cancel, Method, Progress, Solution, SolveError, Solver};

#[derive(Clone, Debug, Default, clap::Args)]
pub struct SolverArgs {
    /// How to solve the cube
    #[arg(long, default_value = "two-phase", value_parser = method_parser(), ignore_case = true)]
    #[arg(help_heading = "Solving")]
    pub method: Method,

    /// Stop at the first solution of at most N moves
    #[arg(long, value_name = "N", help_heading = "Solving")]
    max_length: Option<usize>,

    /// Spend this many milliseconds on each cube looking for a shorter solution
    #[arg(long, value_name = "MS", help_heading = "Solving")]
    time: Option<u64>,

    /// Worker threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = threads_parser(), help_heading = "Solving")]
    threads: Option<u16>,

    /// The colour with which a teaching method begins [default: the best for this cube]
    #[arg(long, alias = "first-color", value_name = "COLOUR", help_heading = "Solving")]
    first_colour: Option<String>,
}

pub fn method_parser() -> impl TypedValueParser<Value = Method> {
    let help = |method| match method {
        Method::TwoPhase => "About 20 moves, found at once",
        Method::Optimal => "The fewest moves possible, proved; slow for a well-scrambled cube",
        Method::Thistlethwaite => "Four phases through nested groups",
        Method::Kertesz => "Kertesz's layer method, to learn",
        Method::EightStep => "Layer by layer in eight steps, to learn",
        Method::ThreeSequence => "Three sequences with set-up turns, to learn",
    };
    let names = Method::ALL.map(|method| PossibleValue::new(method.name()).help(help(method)));
    let named =
        |name: String| Method::ALL.into_iter().find(|method| method.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(names).map(move |name| named(name).unwrap_or_default())
}

pub fn threads_parser() -> impl TypedValueParser<Value = u16> {
    clap::value_parser!(u16).range(1..=1024)
}

/// The number asked for, or else one per core.
pub fn thread_count(wanted: Option<u16>) -> usize {
    wanted.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)
}

impl SolverArgs {
    /// The solver for a cube whose centres stand as in `held`.
    pub fn solver(&self, held: Scheme, paint: &Paint) -> Result<Solver, Failure> {
        let mut solver = Solver::new().method(self.method);
        if let Some(moves) = self.max_length {
            solver = solver.max_length(moves);
        }
        if let Some(milliseconds) = self.time {
            solver = solver.time(Duration::from_millis(milliseconds));
        }
        if let Some(threads) = self.threads {
            solver = solver.threads(threads.into());
        }
        Ok(match self.first_face(held, paint)? {
            Some(face) => solver.first_face(face),
            None => solver,
        })
    }

    /// The face that `--first-colour` names, on a cube whose centres stand as in `held`.
    pub fn first_face(&self, held: Scheme, paint: &Paint) -> Result<Option<Face>, Failure> {
        let Some(wanted) = &self.first_colour else { return Ok(None) };
        let is_own_name = |&colour: &Colour| paint.name(colour).to_lowercase() == wanted.to_lowercase();
        let colour = Colour::ALL.into_iter().find(is_own_name).or_else(|| crate::typed::colour_named(wanted));
        colour.and_then(|colour| held.face(colour)).map(Some).ok_or_else(|| {
            let (wanted, known) = (printable(wanted), listed(&paint.names, "or"));
            Failure::new(
                Kind::Input,
                format!("This cube has no colour \"{wanted}\". Give --first-colour {known}."),
            )
        })
    }

    /// How many cubes of a batch are solved at once. An optimal search uses all threads itself.
    pub fn workers(&self) -> usize {
        if self.method == Method::Optimal { 1 } else { thread_count(self.threads) }
    }

    /// Runs `search`. One that may take long shows its progress on a terminal, and Ctrl-C ends it with
    /// the best solution so far.
    pub fn watch(
        &self,
        solver: Solver,
        output: &mut Output,
        search: impl FnOnce(&Solver) -> Result<Solution, SolveError> + Send,
    ) -> Result<Solution, SolveError> {
        let may_take_long = self.method == Method::Optimal || self.time.is_some_and(|time| time >= 1000);
        let result =
            if may_take_long { search_in_view(solver.clone(), output, search) } else { search(&solver) };
        if let Some(warning) = solver.table_warning() {
            output.note(warning);
        }
        result
    }
}

fn search_in_view(
    solver: Solver,
    output: &mut Output,
    search: impl FnOnce(&Solver) -> Result<Solution, SolveError> + Send,
) -> Result<Solution, SolveError> {
    const TICK: Duration = Duration::from_millis(100);
    const PATIENCE: Duration = Duration::from_secs(3);

    let (cancel, latest) = (Cancel::new(), Arc::new(Mutex::new(None)));
    let inbox = Arc::clone(&latest);
    let solver = solver.cancelled_by(cancel.clone()).on_progress(move |progress| {
        if let Ok(mut inbox) = inbox.lock() {
            *inbox = Some(progress.clone());
        }
    });
    interrupt::watch();
    let (started, mut advised, mut line) = (Instant::now(), false, ProgressLine::new());
    let result = thread::scope(|scope| {
        let (running, finished) = mpsc::channel::<()>();
        let searching = scope.spawn(|| {
            let _running = running;
            search(&solver)
        });
        while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            if interrupt::is_requested() {
                cancel.cancel();
            }
            if !advised && started.elapsed() > PATIENCE {
                advised = true;
                line.clear();
                solver.table_advice().into_iter().for_each(|advice| output.note(advice));
            }
            if let Some(progress) = latest.lock().ok().and_then(|mut latest| latest.take()) {
                line.show(&progress);
            }
        }
        searching.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    line.clear();
    interrupt::clear();
    result
}

/// The state of a search on standard error, if that is a terminal: a line for each new bound or
/// solution, which a screen reader can follow, and a clock that is overwritten.
struct ProgressLine {
    is_terminal: bool,
    said: Option<(usize, usize)>,
    clock_width: usize,
}

impl ProgressLine {
    fn new() -> ProgressLine {
        ProgressLine { is_terminal: io::stderr().is_terminal(), said: None, clock_width: 0 }
    }

    fn show(&mut self, Progress { at_least, best, elapsed, .. }: &Progress) {
        if !self.is_terminal {
            return;
        }
        self.clear();
        let bounds = (*at_least, best.length());
        if self.said.replace(bounds) != Some(bounds) {
            let _ = writeln!(
                io::stderr(),
                "At least {at_least} moves are needed. Best so far, {}: {best}",
                bounds.1
            );
        }
        let clock = format!("Searching for {} s. Ctrl-C takes the best so far.", elapsed.as_secs());
        self.clock_width = clock.len();
        let _ = write!(io::stderr(), "{clock}");
    }

    fn clear(&mut self) {
        if self.clock_width > 0 {
            // Two more, for the ^C that the terminal echoes.
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(std::mem::take(&mut self.clock_width) + 2));
        }
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Failure {
        let message = match error {
            SolveError::NoneThatShort { max_length, .. } => {
                format!("This cube has no solution of {max_length} moves or fewer. Raise --max-length.")
            }
            SolveError::NotFound { max_length, best, .. } => format!(
                "No solution of {max_length} moves or fewer was found{}. Raise --max-length, allow more --time, \
                 or use --method optimal to learn whether there is one.",
                best.map_or(String::new(), |best| format!("; the best had {best}"))
            ),
            SolveError::MethodTooLong { method, length, max_length, .. } => format!(
                "The {} method needs {length} moves for this cube, not {max_length} or fewer. Raise --max-length \
                 or choose another --method.",
                method.name()
            ),
            SolveError::Cancelled => "The search was stopped before it had any solution.".to_owned(),
            other => crate::guide::words::sentence(&other.to_string()),
        };
        Failure::new(Kind::Limit, message)
    }
}
