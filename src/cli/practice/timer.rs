//! The stopwatch: a scramble, Enter to start, Enter to stop.
//!
//! It reads whole lines, so it works the same with a screen reader, over a pipe and on any terminal.

use std::io::{self, BufRead, IsTerminal, Read};
use std::time::{Duration, Instant};

use serde_json::json;

use super::{Who, keep, remove};
use crate::cli::output::{Output, Status};
use crate::cli::scramble::spell_out;
use crate::cube::{Cube, Moves, Pieces, seeded};
use crate::desktop::files::practice::PracticeFile;
use crate::session::practice::{Attempt, Time};
use crate::solve::{SolveError, Solver, Tables};
use crate::words::{Failure, Kind, Message, message};

/// At a terminal, a stop this soon after the start is a key pressed twice.
const BOUNCE: Duration = Duration::from_secs(1);

/// Far longer than any answer.
const LONGEST_LINE: u64 = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Typed {
    Enter,
    GiveUp,
    Undo,
    Quit,
    Other,
}

pub fn run(
    store: &PracticeFile,
    who: &Who,
    count: Option<u64>,
    seed: Option<u64>,
    output: &mut Output,
) -> Result<(), Failure> {
    store.check_writable()?;
    let mut rng = seed.map_or_else(fastrand::Rng::new, seeded);
    // Without the large tables, so that a seed gives the same moves on every computer.
    let solver = Solver::new().tables(Tables::none()).max_length(21);
    let mut previous = None;
    // A scramble in words begins with this.
    if !output.is_plain() && !output.is_json() {
        output.note(message!("timer-how-to-scramble"));
    }
    for _ in 0..count.unwrap_or(u64::MAX) {
        let cube = Cube::from_pieces(Pieces::random(&mut rng, 0, false, false)).expect("the solvable orbit");
        let scramble = solver.solve(&cube).map_err(SolveError::failure)?.moves().inverse();
        show(&scramble, &cube, output)?;
        spell_out(&scramble, output)?;
        if !wait_for_start(store, previous.take(), output)? {
            break;
        }
        let Some((time, gave_up)) = time_solve(output)? else { break };
        let attempt = who.attempt(Some(time), gave_up, Some(&scramble));
        keep(store, &attempt, output)?;
        previous = Some(attempt);
    }
    Ok(())
}

fn show(scramble: &Moves, cube: &Cube, output: &mut Output) -> Result<(), Failure> {
    if !output.is_json() {
        return output.line(format_args!("\n{}", message!("timer-scramble", scramble)));
    }
    let (scramble, facelets) = (scramble.to_string(), cube.to_string());
    output.json(
        &json!({ "status": Status::Ok, "event": "scramble", "scramble": scramble, "facelets": facelets }),
    )
}

/// False if the person quits instead.
fn wait_for_start(
    store: &PracticeFile,
    mut previous: Option<Attempt>,
    output: &mut Output,
) -> Result<bool, Failure> {
    loop {
        prompt(
            output,
            match previous {
                Some(_) => message!("timer-start-or-undo"),
                None => message!("timer-start"),
            },
        );
        match answer(output)? {
            Typed::Enter => return Ok(true),
            Typed::Quit => return Ok(false),
            Typed::Undo => {
                if let Some(unwanted) = previous.take() {
                    remove(store, |attempt| *attempt == unwanted, output)?;
                }
            }
            Typed::GiveUp | Typed::Other => {}
        }
    }
}

/// The time, and whether the person gave up. `None` if they quit.
fn time_solve(output: &mut Output) -> Result<Option<(Time, bool)>, Failure> {
    let started = Instant::now();
    prompt(output, message!("timer-go"));
    loop {
        let answer = answer(output)?;
        let elapsed = started.elapsed();
        match answer {
            Typed::Quit => {
                prompt(output, message!("timer-unfinished"));
                return Ok(None);
            }
            Typed::GiveUp => return Ok(Some((elapsed.into(), true))),
            _ if elapsed < BOUNCE && io::stdin().is_terminal() => prompt(output, message!("timer-running")),
            // Someone who slaps the keyboard to stop the clock hits other keys too.
            Typed::Enter | Typed::Undo | Typed::Other => return Ok(Some((elapsed.into(), false))),
        }
    }
}

fn prompt(output: &mut Output, text: Message) {
    if output.is_json() { output.speak(text) } else { output.prompt(text) }
}

/// Waits for a line. The end of the input is a wish to quit.
fn answer(output: &mut Output) -> Result<Typed, Failure> {
    output.flush()?;
    let mut line = Vec::new();
    let length = io::stdin()
        .lock()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .map_err(|error| Failure::new(Kind::Io, message!("timer-no-keyboard", error)))?;
    output.hush()?;
    if length as u64 == LONGEST_LINE {
        return Err(Failure::new(Kind::Limit, message!("timer-line-too-long")));
    }
    Ok(match line.trim_ascii().to_ascii_lowercase().as_slice() {
        _ if length == 0 || output.is_closed() => Typed::Quit,
        b"" => Typed::Enter,
        b"g" | b"give up" | b"dnf" => Typed::GiveUp,
        b"u" | b"undo" => Typed::Undo,
        b"q" | b"quit" => Typed::Quit,
        _ => Typed::Other,
    })
}
