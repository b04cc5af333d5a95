//! The benchmark's rows.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use cpu_time::ThreadTime;
use cubesight::{Cube, Moves};
use serde_json::Value;

use crate::timed::{Timed, time};

type Row = (&'static str, fn(&Bench));

const ROWS: [Row; 7] = [
    ("launch", Bench::launch),
    ("small", Bench::small),
    ("batch20", |bench| bench.batch(20, 40.0)),
    ("batch21", |bench| bench.batch(21, 15.0)),
    ("length", Bench::length),
    ("threads", Bench::threads),
    ("optimal", Bench::optimal),
];

const BATCH: usize = 50_000;

/// The crate solves the start of the batch only: all of it would take ten minutes.
const PEER_CUBES: usize = 2000;

/// Makes this executable solve one cube with the crate and end, to be timed from its launch.
const PEER_LAUNCH: &str = "--launch-peer";

pub fn run(arguments: &[String]) {
    if let [flag, cube] = arguments
        && flag == PEER_LAUNCH
    {
        return println!("{}", min2phase::solve(cube, 21));
    }
    let names = ROWS.map(|(name, _)| name);
    assert!(arguments.iter().all(|wanted| names.contains(&wanted.as_str())), "the rows are {names:?}");
    let bench = Bench {
        cubes: (0..BATCH as u64).map(Cube::random).collect(),
        cache: env::var_os("XDG_CACHE_HOME").map_or(env!("CARGO_TARGET_TMPDIR").into(), PathBuf::from),
        empty: tempfile::tempdir().unwrap(),
        peer: Default::default(),
    };
    println!("| Case | Result | Target | Measured | Peak memory |\n| --- | --- | --- | --- | --- |");
    for (name, row) in ROWS {
        if arguments.is_empty() || arguments.iter().any(|wanted| wanted == name) {
            row(&bench);
        }
    }
}

enum Target {
    AtLeast(f64),
    AtMost(f64),
}

fn print(case: &str, result: f64, target: Target, measured: &str, ours: &Timed) {
    let (is_met, target) = match target {
        Target::AtLeast(least) => (result >= least, format!("at least {least}")),
        Target::AtMost(most) => (result <= most, format!("at most {most}")),
    };
    let verdict = if is_met { "" } else { ", MISSED" };
    println!("| {case} | {result:.2} | {target}{verdict} | {measured} | {:.0} MB |", ours.peak_megabytes);
}

struct Bench {
    cubes: Vec<Cube>,
    cache: PathBuf,
    empty: tempfile::TempDir,
    /// For at most 20 and at most 21 moves.
    peer: [OnceCell<f64>; 2],
}

impl Bench {
    /// The crate's CPU seconds for a cube, once its tables are made.
    fn peer(&self, length: usize) -> f64 {
        *self.peer[length - 20].get_or_init(|| {
            let cubes: Vec<String> = self.cubes[..PEER_CUBES].iter().map(Cube::to_string).collect();
            min2phase::solve(&cubes[0], 21);
            let started = ThreadTime::now();
            assert!(cubes.iter().all(|cube| !min2phase::solve(cube, length as u8).starts_with("Error")));
            started.elapsed().as_secs_f64() / PEER_CUBES as f64
        })
    }

    /// The cache, with this method's table in it.
    fn with_table(&self, method: &str) -> &Path {
        let build = time(&mut program(&self.cache, &format!("tables build {method}")), "");
        if build.output.contains(r#""built":true"#) {
            let most = if method == "optimal" { 600.0 } else { 60.0 };
            let measured = format!("{:.0} s by the clock", build.wall);
            print(
                &format!("Building the {method} table: CPU seconds"),
                build.cpu,
                Target::AtMost(most),
                &measured,
                &build,
            );
        }
        &self.cache
    }

    fn launch(&self) {
        const LAUNCHES: usize = 40;
        let (mut ours, mut theirs) = (Vec::new(), 0.0);
        for cube in &self.cubes[..LAUNCHES] {
            ours.push(time(&mut program(self.empty.path(), &format!("solve --max-length 21 {cube}")), ""));
            theirs +=
                time(Command::new(env::current_exe().unwrap()).args([PEER_LAUNCH, &cube.to_string()]), "")
                    .cpu;
        }
        let (cpu, theirs) =
            (ours.iter().map(|run| run.cpu).sum::<f64>() / LAUNCHES as f64, theirs / LAUNCHES as f64);
        let measured = format!("{:.0} ms against {:.0} ms", 1e3 * cpu, 1e3 * theirs);
        print(
            "Launch to a first answer, empty cache: times as long",
            cpu / theirs,
            Target::AtMost(1.5),
            &measured,
            &ours[0],
        );
    }

    fn small(&self) {
        self.race("At most 20 moves, small tables", self.empty.path(), PEER_CUBES, 20, 2.0);
    }

    fn batch(&self, length: usize, target: f64) {
        let case = format!("At most {length} moves, large tables, {BATCH} cubes");
        self.race(&case, self.with_table("two-phase"), BATCH, length, target);
    }

    fn race(&self, case: &str, cache: &Path, count: usize, length: usize, target: f64) {
        let (ours, lengths) =
            solve(cache, &self.cubes[..count], &format!("--threads 1 --max-length {length}"));
        assert!(lengths.iter().all(|&found| found <= length));
        let (each, theirs) = (ours.cpu / count as f64, self.peer(length));
        let measured = format!("{:.3} ms against {:.2} ms a cube", 1e3 * each, 1e3 * theirs);
        print(&format!("{case}: times as fast"), theirs / each, Target::AtLeast(target), &measured, &ours);
    }

    fn length(&self) {
        const CUBES: usize = 1000;
        let (ours, lengths) =
            solve(self.with_table("two-phase"), &self.cubes[..CUBES], "--threads 1 --time 10");
        let mean = lengths.iter().sum::<usize>() as f64 / CUBES as f64;
        let measured = format!("{:.1} ms of CPU a cube", 1e3 * ours.cpu / CUBES as f64);
        print("Mean length with `--time 10`, large tables", mean, Target::AtMost(18.75), &measured, &ours);
    }

    /// By the clock, so this row needs a machine that is doing nothing else.
    fn threads(&self) {
        let cache = self.with_table("two-phase");
        let [one, two] = [1, 2]
            .map(|threads| solve(cache, &self.cubes, &format!("--max-length 20 --threads {threads}")).0);
        assert!(one.output == two.output);
        let measured = format!("{:.1} s against {:.1} s by the clock", two.wall, one.wall);
        print(
            "Two threads on a batch: times as fast as one",
            one.wall / two.wall,
            Target::AtLeast(1.8),
            &measured,
            &two,
        );
    }

    fn optimal(&self) {
        let Some(path) = testkit::data::outside("states/known-optimal.tsv") else { return };
        let known = fs::read_to_string(path).unwrap();
        self.with_table("two-phase");
        let cache = self.with_table("optimal");
        for (depth, target) in [(16, 40.0), (17, 400.0)] {
            let lines = known.lines().filter(|line| line.split('\t').nth(1) == Some(&depth.to_string()));
            let solutions = lines.map(|line| line.rsplit(':').next().unwrap().parse::<Moves>().unwrap());
            let cubes: Vec<Cube> = solutions.map(|moves| Cube::SOLVED.after(&moves.inverse())).collect();
            let (ours, lengths) = solve(cache, &cubes, "--threads 1 --method optimal");
            assert!(lengths.iter().all(|&length| length == depth));
            let each = ours.cpu / cubes.len() as f64;
            let case = format!("`optimal` at depth {depth}: the crate's 20-move solves");
            let measured = format!("{each:.2} s a cube, {} cubes", cubes.len());
            print(&case, each / self.peer(20), Target::AtMost(target), &measured, &ours);
        }
    }
}

fn program(cache: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cubesight"));
    command.env("XDG_CACHE_HOME", cache).args(arguments.split(' ')).arg("--json");
    command
}

/// Times a batch, replays its answers and gives their lengths.
fn solve(cache: &Path, cubes: &[Cube], flags: &str) -> (Timed, Vec<usize>) {
    let input: String = cubes.iter().map(|cube| format!("{cube}\n")).collect();
    let run = time(&mut program(cache, &format!("solve --batch {flags}")), &input);
    assert_eq!(run.output.lines().count(), cubes.len());
    let length = |(line, cube): (&str, &Cube)| {
        let answer: Value = serde_json::from_str(line).unwrap();
        let moves: Moves = answer["solution"].as_str().unwrap().parse().unwrap();
        assert!(cube.after(&moves).is_solved(), "{line}");
        moves.length()
    };
    let lengths = run.output.lines().zip(cubes).map(length).collect();
    (run, lengths)
}
