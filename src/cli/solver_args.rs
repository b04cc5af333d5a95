//! The flags that choose how a cube is solved, and a search that can be watched and stopped.

use std::num::NonZero;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::output::Output;
use crate::cube::{Colour, Paint};
use crate::desktop::interrupt;
use crate::desktop::search::Search;
use crate::session::solving::SolverChoice;
use crate::solve::{Method, Solver};
use crate::words::{Failure, Joiner, Kind, message};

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
        Method::Beginner => "Layer by layer with seven short sequences: the one to learn first",
        Method::Cfop => "Cross, pairs, OLL and PLL, as speedcubers do it",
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
    /// For a cube whose owner calls its colours as in `paint`.
    pub fn choice(&self, paint: &Paint) -> Result<SolverChoice, Failure> {
        Ok(SolverChoice {
            method: self.method,
            max_length: self.max_length,
            time: self.time.map(Duration::from_millis),
            threads: self.threads.map(usize::from),
            first_colour: self
                .first_colour
                .as_deref()
                .map(|wanted| colour_called(wanted, paint))
                .transpose()?,
            ..SolverChoice::default()
        })
    }

    /// How many cubes of a batch are solved at once. An optimal search uses all threads itself.
    pub fn workers(&self) -> usize {
        if self.method == Method::Optimal { 1 } else { thread_count(self.threads) }
    }
}

pub fn colour_called(wanted: &str, paint: &Paint) -> Result<Colour, Failure> {
    let is_own_name = |&colour: &Colour| paint.names[colour as usize].to_lowercase() == wanted.to_lowercase();
    Colour::ALL.into_iter().find(is_own_name).or_else(|| crate::typed::colour_named(wanted)).ok_or_else(
        || {
            let known = paint.list(Joiner::Or, Colour::ALL);
            Failure::new(Kind::Input, message!("no-such-colour", wanted, known))
        },
    )
}

/// Runs `search`. One that may take long shows its progress on a terminal, and Ctrl-C ends it with the
/// best solution so far.
pub fn search_in_view<T: Send + 'static>(
    choice: &SolverChoice,
    search: impl FnOnce(Solver) -> T + Send + 'static,
) -> T {
    const TICK: Duration = Duration::from_millis(100);
    if !choice.may_take_long() {
        return search(Solver::new());
    }
    interrupt::watch();
    let (sender, found) = mpsc::channel();
    let mut running = Search::start(Some(choice.method), move |solver| _ = sender.send(search(solver)));
    let result = loop {
        match found.recv_timeout(TICK) {
            Err(RecvTimeoutError::Timeout) if interrupt::is_requested() => running.hurry(),
            Err(RecvTimeoutError::Timeout) => running.show_progress(),
            ended => break ended,
        }
    };
    running.join();
    interrupt::release();
    result.expect("a search that has not panicked has sent its result")
}

/// Tells of a large table that a search has met and could not use.
pub fn warn_of_tables(output: &mut Output) {
    Solver::new().table_warning().into_iter().for_each(|warning| output.note(warning));
}
