//! Writes an endless stream of rendered examples for `models/detection/train.py`.
//!
//! Usage: `training_data finder|verifier|mistakes SEED`. Each example is a patch, cut by the very code that
//! the program uses, followed by the right answers, all as little-endian `f32`. NaN means "either will do".
//! `mistakes` is `verifier` with the mistakes of the built-in networks mixed in.

mod hard_negatives;
mod renders;
mod targets;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use hard_negatives::HardNegatives;
use renders::Render;
use testkit::render::Dice;

/// Renders in use at one time, so that a batch holds few examples from any one of them.
const POOL: usize = 400;

/// The share of the verifier's examples that are mistakes of the networks built into this program.
const HARD_NEGATIVE_SHARE: f32 = 0.25;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let seed = arguments.get(1).and_then(|seed| seed.parse().ok());
    let (for_verifier, examples_per_render, seed) = match (arguments.first(), seed) {
        (Some(name), Some(seed)) if name == "finder" => (false, 16, seed),
        (Some(name), Some(seed)) if name == "verifier" || name == "mistakes" => (true, 40, seed),
        _ => {
            eprintln!("usage: training_data finder|verifier|mistakes SEED");
            return ExitCode::from(2);
        }
    };
    let dice = &mut Dice::new(seed);
    let new_render = |dice: &mut Dice| {
        let is_empty = dice.chance(0.1);
        Render::random(dice, is_empty)
    };
    let mut pool: Vec<Render> = (0..POOL).map(|_| new_render(dice)).collect();
    let mut hard_negatives = HardNegatives::default();
    let mut out = BufWriter::with_capacity(1 << 20, std::io::stdout().lock());
    for example in 0_usize.. {
        if example % examples_per_render == 0 {
            pool[example / examples_per_render % POOL] = new_render(dice);
        }
        if arguments[0] == "mistakes" && example % (4 * examples_per_render) == 0 {
            hard_negatives.mine(dice);
        }
        let render = &pool[dice.0.usize(..POOL)];
        let numbers = match hard_negatives.pick(dice) {
            Some((render, negative)) if dice.chance(HARD_NEGATIVE_SHARE) => {
                targets::for_verifier(render, &targets::shaken(negative, dice.between(0.0, 0.35), dice), dice)
            }
            _ if for_verifier => targets::for_verifier(render, &targets::guess(render, dice), dice),
            _ => targets::for_finder(render, dice),
        };
        let bytes: Vec<[u8; 4]> = numbers.into_iter().map(f32::to_le_bytes).collect();
        // The trainer closes the pipe when it has had enough.
        if out.write_all(bytes.as_flattened()).is_err() {
            break;
        }
    }
    ExitCode::SUCCESS
}
