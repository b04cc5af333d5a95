//! Writes the exercises on which `models/tracking/train.py` trains the tracker's judge.
//!
//! Usage: `judging_data real|rendered SEED`. The tracker is told which turns are due, so it keeps to the cube. An
//! exercise is one of its frames: every pose that it weighed, the cubes that are true, and those a step from them.

mod films;

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Duration;

use cubesight::internals::cube::{Grip, Painted};
use cubesight::internals::vision::colour::Profile;
use cubesight::internals::vision::track::{Expected, Sight, Tracker};
use cubesight::{Face, Layers, Move};
use films::LoggedFilm;
use testkit::render::Dice;

const RENDERED_FILMS: usize = 250;
const STORIES: usize = 48;

/// A tracker that has been off the true cubes for so many seconds is put right.
const ASTRAY: f64 = 0.7;

/// Above this share of contradicting stickers it has the wrong grip or colours, and the answers would be false.
const DERAILED: f32 = 0.1;

/// The share of the frames that become exercises: during a turn, and at rest, when they repeat each other.
const WHILE_TURNING: f32 = 0.5;
const AT_REST: f32 = 0.2;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let seed = arguments.get(1).and_then(|seed| seed.parse().ok());
    let (films, seed): (Box<dyn Iterator<Item = LoggedFilm>>, u64) = match (arguments.first(), seed) {
        (Some(kind), Some(seed)) if kind == "real" => (Box::new(films::real(seed)), seed),
        (Some(kind), Some(seed)) if kind == "rendered" => {
            (Box::new(films::rendered(seed).take(RENDERED_FILMS)), seed)
        }
        _ => {
            eprintln!("usage: judging_data real|rendered SEED");
            return ExitCode::from(2);
        }
    };
    let (out, dice) = (&mut BufWriter::new(io::stdout().lock()), &mut Dice::new(seed));
    match films.enumerate().try_for_each(|(number, film)| write_exercises(number, &film, dice, out)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("the exercises could not be written: {error}");
            ExitCode::FAILURE
        }
    }
}

fn write_exercises(
    number: usize,
    film: &LoggedFilm,
    dice: &mut Dice,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut tracker = Tracker::new(film.start, &Profile::default(), Some(film.is_mirrored), STORIES);
    let mut cubes = vec![film.start];
    film.turns.iter().for_each(|turn| cubes.push(cubes[cubes.len() - 1].after(&[turn.turn])));
    let mut true_at = 0.0;
    for (frame_number, frame) in (0..).zip(&film.frames) {
        let now = f64::from(frame_number) / film.rate;
        let made = film.turns.iter().filter(|turn| turn.during.end < now).count();
        let begun = film.turns.iter().filter(|turn| turn.during.start < now).count();
        let due = (made.saturating_sub(1)..begun).map(|turn| (cubes[turn], film.turns[turn].turn));
        tracker.see(Duration::from_secs_f64(now), frame, &Expected(due.collect()));
        let truths = &cubes[made..=begun];
        if truths.contains(&tracker.best().cube) {
            true_at = now;
        } else if now > true_at + ASTRAY {
            tracker.take_word_that(truths[0]);
            true_at = now;
        }
        if let Some(sight) = tracker.sight()
            && truths.contains(&tracker.best().cube)
            && tracker.lasting.discord() < DERAILED
            && dice.chance(if begun > made { WHILE_TURNING } else { AT_REST })
        {
            let numbers = exercise(number, &sight, truths);
            numbers.into_iter().try_for_each(|number| out.write_all(&number.to_le_bytes()))?;
        }
    }
    Ok(())
}

/// As `models/tracking/README.md` lays it out.
fn exercise(film: usize, sight: &Sight, truths: &[Painted]) -> Vec<f32> {
    let right: Vec<Painted> = truths.iter().map(|cube| sight.posed(cube)).collect();
    // The log can't tell a turn from a wide turn of the opposite face.
    let is_true = |cube: &Painted| Grip::all().any(|grip| right.contains(&cube.held(grip)));
    let layers = [Layers::Outer, Layers::Wide, Layers::Slice, Layers::Whole];
    let quarters =
        |layers| Face::ALL.into_iter().flat_map(move |face| [1, 3].map(|way| Move::new(face, layers, way)));
    let steps: BTreeSet<Move> = layers.into_iter().flat_map(quarters).flatten().collect();
    let wrong = steps.into_iter().map(|step| (step, right[right.len() / 2].after(&[step])));
    let wrong: Vec<Painted> = wrong
        .filter(|(step, cube)| step.layers() == Layers::Whole || !is_true(cube))
        .map(|it| it.1)
        .collect();

    let stickers = sight.candidates.iter().map(|candidate| candidate.glimpses.len()).sum();
    let mut numbers =
        Vec::from([film, sight.candidates.len(), stickers, right.len(), wrong.len()].map(|it| it as f32));
    numbers.extend(sight.candidates.iter().map(|candidate| candidate.oddness));
    for (pose, candidate) in sight.candidates.iter().enumerate() {
        for (glimpse, clues) in candidate.glimpses.iter().zip(&candidate.clues) {
            numbers.extend([pose as f32, glimpse.sticker as f32]);
            numbers.extend(clues.shape.as_flattened());
            numbers.extend(clues.colours.iter().flat_map(|row| &row[..6]));
        }
    }
    numbers.extend(right.iter().chain(&wrong).flat_map(|cube| cube.0).map(|colour| f32::from(colour as u8)));
    numbers
}
