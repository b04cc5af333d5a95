//! The `scramble` command.

use std::io::{self, IsTerminal};

use serde_json::json;

use super::output::{Output, Status};
use super::speech::in_words;
use crate::cube::{Moves, Paint, seeded};
use crate::session::practice::scramble;
use crate::words::Failure;

const EXAMPLES: &str = "\
Hold a solved cube with white on top and green in front, and make the moves.

Examples:
  cubesight scramble
  cubesight scramble --count 5 --seed 2024     The same five every time
  cubesight scramble --json                    With the cube that it makes";

/// Print scrambles for uniformly random cubes
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The same seed gives the same cubes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: Args, output: &mut Output) -> anyhow::Result<Status> {
    if !io::stdout().is_terminal() {
        output.heed_only_flags();
    }
    // One stream for all cubes, so that neighbouring seeds share none.
    let mut rng = args.seed.map_or_else(fastrand::Rng::new, seeded);
    for _ in 0..args.count {
        let cube = scramble::random_cube(&mut rng);
        let moves = scramble::leading_to(&cube);
        if output.is_json() {
            let (scramble, facelets) = (moves.to_string(), cube.to_string());
            output.json(&json!({ "status": Status::Ok, "scramble": scramble, "length": moves.length(), "facelets": facelets }))?;
        } else {
            output.line(&moves)?;
        }
        spell_out(&moves, output)?;
        if output.speaks() {
            output.wait_for_speech()?;
        }
        if output.is_closed() {
            break;
        }
    }
    Ok(Status::Ok)
}

/// Gives a scramble in words to whoever listens, since voices and screen readers drop its primes.
pub fn spell_out(moves: &Moves, output: &mut Output) -> Result<(), Failure> {
    let is_printed = output.is_plain() && !output.is_json();
    if !is_printed && !output.speaks() {
        return Ok(());
    }
    let mut sentences = vec![scramble::how_to(&Paint::default())];
    sentences.extend(in_words(moves, output.talk().style()));
    if is_printed {
        sentences.iter().try_for_each(|sentence| output.line(sentence))?;
    }
    output.flush()?;
    output.read_out(&sentences);
    Ok(())
}
