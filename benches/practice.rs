//! How `practice stats` and `practice import` grow with the number of people.
//!
//! Each person has five attempts before learning and five after. The run fails if ten times the people take twenty
//! times as long.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

const PEOPLE: [u32; 2] = [1_000, 10_000];
const RUNS: usize = 5;
const WORST_RATIO: f64 = 20.0;

fn table(people: u32) -> String {
    let (mut table, mut rng) =
        ("at,person,method,phase,seconds,result\n".to_owned(), fastrand::Rng::with_seed(1));
    for person in 0..people {
        for (day, phase) in (10..20).zip(["before", "after"].into_iter().flat_map(|phase| [phase; 5])) {
            let seconds = f64::from(rng.u32(9_000..300_000)) / 1e3;
            writeln!(table, "2026-03-{day}T10:00:00Z,Pupil {person},cfop,{phase},{seconds},solved").unwrap();
        }
    }
    table
}

/// The seconds of the quickest run.
fn time(home: &Path, words: &str) -> f64 {
    let run = |_| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cubesight"));
        command
            .current_dir(home)
            .env("XDG_DATA_HOME", home)
            .env("XDG_CONFIG_HOME", home)
            .stdout(Stdio::null());
        let started = Instant::now();
        assert!(command.arg("practice").args(words.split(' ')).status().unwrap().success());
        started.elapsed().as_secs_f64()
    };
    (0..RUNS).map(run).fold(f64::INFINITY, f64::min)
}

fn main() -> ExitCode {
    let homes = PEOPLE.map(|people| {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("times.csv"), table(people)).unwrap();
        home
    });
    println!("| Command | {} people | {} people | Ratio |\n| --- | --- | --- | --- |", PEOPLE[0], PEOPLE[1]);
    let mut is_linear = true;
    for words in ["import times.csv", "stats", "stats --json"] {
        let [few, many] = homes.each_ref().map(|home| time(home.path(), words));
        println!("| `{words}` | {few:.3} s | {many:.3} s | {:.1} |", many / few);
        is_linear &= many / few < WORST_RATIO;
    }
    if is_linear { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
