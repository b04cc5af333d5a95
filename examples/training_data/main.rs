//! Writes an endless stream of rendered examples for `models/detection/train.py`.
//!
//! Usage: `training_data finder|verifier SEED`. Each example is a patch, cut by the very code that the
//! program uses, followed by the right answers, all as little-endian `f32`. NaN means "either will do".

mod lessons;
mod lures;
mod scene;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use lures::Lures;
use scene::Scene;
use testkit::render::Dice;

/// Scenes in use at one time, so that a batch holds few examples from any one of them.
const POOL: usize = 400;

/// The share of the verifier's examples that are mistakes of the networks built into this program.
const LURES: f32 = 0.25;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let seed = arguments.get(1).and_then(|seed| seed.parse().ok());
    let (for_judge, examples_per_scene, seed) = match (arguments.first(), seed) {
        (Some(name), Some(seed)) if name == "finder" => (false, 12, seed),
        (Some(name), Some(seed)) if name == "judge" => (true, 30, seed),
        _ => {
            eprintln!("usage: training_data finder|judge SEED");
            return ExitCode::from(2);
        }
    };
    let dice = &mut Dice::new(seed);
    let new_scene = |dice: &mut Dice| {
        let is_empty = dice.chance(0.1);
        Scene::random(dice, is_empty)
    };
    let mut pool: Vec<Scene> = (0..POOL).map(|_| new_scene(dice)).collect();
    let mut lures = Lures::default();
    let mut out = BufWriter::with_capacity(1 << 20, std::io::stdout().lock());
    for example in 0_usize.. {
        if example % examples_per_scene == 0 {
            pool[example / examples_per_scene % POOL] = new_scene(dice);
        }
        if for_judge && example % (5 * examples_per_scene) == 0 {
            lures.gather(dice);
        }
        let scene = &pool[dice.0.usize(..POOL)];
        let numbers = match lures.pick(dice).filter(|_| dice.chance(LURES)) {
            Some((scene, lure)) => {
                lessons::for_judge(scene, &lessons::shaken(lure, dice.between(0.0, 0.35), dice), dice)
            }
            None if for_judge => lessons::for_judge(scene, &lessons::guess(scene, dice), dice),
            None => lessons::for_finder(scene, dice),
        };
        let bytes: Vec<[u8; 4]> = numbers.into_iter().map(f32::to_le_bytes).collect();
        // The trainer closes the pipe when it has had enough.
        if out.write_all(bytes.as_flattened()).is_err() {
            break;
        }
    }
    ExitCode::SUCCESS
}
