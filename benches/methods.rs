//! The teaching methods' CPU time for a first solution, tables included, and for each one after.
//!
//! Every first solution is timed in a fresh process, beside the `min2phase` crate's of at most 20 moves. The run fails
//! if one takes a second.

use std::env;
use std::process::{Command, ExitCode};
use std::time::Duration;

use cpu_time::ProcessTime;
use cubesight::Cube;
use cubesight::internals::solve::{Method, classic};
use testkit::TEACHING_METHODS;

const PEER: &str = "min2phase";
const PROCESSES: usize = 5;
const CUBES: u32 = 200;
const PROMISE: Duration = Duration::from_secs(1);

/// Solves a cube and returns the solution's length.
fn solve(name: &str, cube: &Cube) -> usize {
    match TEACHING_METHODS.into_iter().find(|method| method.name() == name) {
        Some(method) => classic::solve(method, cube, None).expect("a teaching method").length(),
        None => min2phase::solve(&cube.to_string(), 20).split_whitespace().count(),
    }
}

/// The median CPU time from the start of a process to its first solution.
fn first_solution(name: &str) -> Duration {
    let once = |_| {
        let child = Command::new(env::current_exe().unwrap()).args(["--first", name]).output().unwrap();
        Duration::from_secs_f64(String::from_utf8(child.stdout).unwrap().trim().parse().unwrap())
    };
    let mut times: Vec<Duration> = (0..PROCESSES).map(once).collect();
    times.sort();
    times[PROCESSES / 2]
}

fn main() -> ExitCode {
    if let [_, flag, name] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--first"
    {
        solve(name, &Cube::random(0));
        println!("{}", ProcessTime::now().as_duration().as_secs_f64());
        return ExitCode::SUCCESS;
    }
    let peer = first_solution(PEER);
    println!(
        "{:<16}{:>16}{:>12}{:>16}{:>12}{:>13}",
        "", "first solution", "x peer's", "each later one", "x peer's", "mean length"
    );
    let (mut kept, mut peers_later) = (true, None);
    for name in [PEER].into_iter().chain(TEACHING_METHODS.map(Method::name)) {
        let first = if name == PEER { peer } else { first_solution(name) };
        solve(name, &Cube::random(0));
        let started = ProcessTime::now();
        let total: usize = (1..=CUBES).map(|seed| solve(name, &Cube::random(seed.into()))).sum();
        let (later, mean) = (started.elapsed() / CUBES, total as f64 / f64::from(CUBES));
        let ratios =
            [first.div_duration_f64(peer), later.div_duration_f64(*peers_later.get_or_insert(later))];
        println!("{name:<16}{first:>16.1?}{:>12.2}{later:>16.1?}{:>12.2}{mean:>13.1}", ratios[0], ratios[1]);
        kept &= name == PEER || first < PROMISE;
    }
    if kept { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
