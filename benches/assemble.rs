//! Putting six faces together, beside the search of one 1280x720 frame, on one thread.

use std::hint::black_box;

use cpu_time::ProcessTime;
use cubesight::internals::cube::{Cube, Moves, Painted, Scheme};
use cubesight::internals::vision::assemble::{Options, assemble};
use cubesight::internals::vision::colour::label_face;
use cubesight::internals::vision::detect::{self, Look};
use testkit::render::{self, Difficulty, Setting, Shot};
use testkit::studio::Studio;

const RUNS: u64 = 40;

/// One frame of a camera at 30 a second, in milliseconds.
const FRAME: f64 = 1000.0 / 30.0;

/// The median and the greatest processor time in milliseconds.
fn time<T, R>(prepare: impl Fn(u64) -> T, work: impl Fn(&T) -> R) -> (f64, f64) {
    let run = |seed| {
        let input = prepare(seed);
        let start = ProcessTime::now();
        black_box(work(&input));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..RUNS).map(run).collect();
    times.sort_by(f64::total_cmp);
    (times[times.len() / 2], times[times.len() - 1])
}

fn scrambled(seed: u64) -> Painted {
    Scheme::USUAL.paint(&Cube::random(seed).facelets())
}

fn main() {
    opencv::core::set_num_threads(1).expect("OpenCV can run on one thread");
    let frame = |seed| {
        render::draw(
            &Shot { size: [1280, 720], ..Shot::of(scrambled(seed)) },
            &Setting::random(seed, Difficulty::Ordinary),
        )
    };
    let (search, _) = time(frame, |picture| detect::look(&picture.image));
    println!("searching one rendered 1280x720 picture: {search:.1} ms\n");

    let turned = |moves: &str| {
        Scheme::USUAL.paint(&Cube::SOLVED.after(&moves.parse::<Moves>().expect("these are moves")).facelets())
    };
    let studio = |seed| Studio::new(seed, 0.4);
    type Seeded<'a> = &'a dyn Fn(u64) -> Vec<Look>;
    let cases: [(&str, Seeded); 6] = [
        ("six faces, scrambled", &|seed| studio(seed).scan(&scrambled(seed))),
        ("six faces, three turns", &|seed| studio(seed).scan(&turned("R U F'"))),
        ("six faces, solved", &|seed| studio(seed).scan(&turned(""))),
        ("two corner views", &|seed| studio(seed).corners(&scrambled(seed))),
        ("four faces", &|seed| studio(seed).scan(&scrambled(seed))[..4].to_vec()),
        ("18 looks with repeats", &|seed| {
            let mut studio = studio(seed);
            (0..3).flat_map(|_| studio.scan(&scrambled(seed))).collect()
        }),
    ];
    let options = Options::default();
    println!("{:24} median ms  worst ms  searches  frames at 30 a second", "");
    for (name, looks) in cases {
        let (median, worst) = time(looks, |looks| assemble(looks, &options));
        println!("{name:24} {median:9.1} {worst:9.1} {:9.1} {:7.1}", median / search, median / FRAME);
    }
    let (naming, _) = time(cases[0].1, |looks| label_face(&looks[0].faces[0].samples, &options.profile));
    println!("\nnaming one face: {naming:.2} ms");
}
