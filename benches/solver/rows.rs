//! The benchmark's rows.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use cpu_time::ThreadTime;
use cubesight::{Cube, Moves};

use crate::build::{Build, Cache};
use crate::table::{self, Line, Target::*};
use crate::timed::time;

type Row = fn(&Bench, &Build) -> Option<Line>;

const ROWS: [(&str, Row); 12] = [
    ("launch", Bench::launch),
    ("small", |bench, build| bench.race(build, Cache::Empty, PEER_CUBES, 20, 2.0)),
    ("batch20", |bench, build| bench.race(build, Cache::TwoPhase, BATCH, 20, 75.0)),
    ("batch21", |bench, build| bench.race(build, Cache::TwoPhase, BATCH, 21, 25.0)),
    ("length", |bench, build| bench.mean(build, "--time 10", "length", 18.6)),
    ("threads", Bench::threads),
    ("optimal", |bench, build| bench.optimal(build, 16, 25.0)),
    ("optimal", |bench, build| bench.optimal(build, 17, 250.0)),
    ("robots", |bench, build| bench.mean(build, "--without B", "length", 24.0)),
    ("robots", |bench, build| bench.mean(build, "--metric quarter", "quarter_turns", 26.5)),
    ("robots", |bench, build| bench.mean(build, "--solutions 10", "length", 20.0)),
    ("robots", |bench, build| bench.mean(build, "--without B --metric quarter", "quarter_turns", 30.0)),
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
    let bench = Bench { cubes: (0..BATCH as u64).map(Cube::random).collect(), peer: Default::default() };
    let folder = env::var_os("XDG_CACHE_HOME").map_or(env!("CARGO_TARGET_TMPDIR").into(), PathBuf::from);
    let own = Build::new(Path::new(env!("CARGO_BIN_EXE_cubesight")), &folder.join("own"));
    let other = env::var_os("BESIDE").map(|program| Build::new(program.as_ref(), &folder.join("beside")));
    table::print_heading();
    for (name, row) in ROWS {
        if (arguments.is_empty() || arguments.iter().any(|wanted| wanted == name))
            && let Some(line) = row(&bench, &own)
        {
            // An older build may lack the robots' flags.
            line.print(other.as_ref().filter(|_| name != "robots").and_then(|other| row(&bench, other)));
        }
    }
}

struct Bench {
    cubes: Vec<Cube>,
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

    fn launch(&self, build: &Build) -> Option<Line> {
        const LAUNCHES: usize = 100;
        let (mut ours, mut theirs) = (Vec::new(), 0.0);
        for cube in &self.cubes[..LAUNCHES] {
            ours.push(time(&mut build.command(Cache::Empty, &format!("solve --max-length 21 {cube}")), ""));
            theirs +=
                time(Command::new(env::current_exe().unwrap()).args([PEER_LAUNCH, &cube.to_string()]), "")
                    .cpu;
        }
        let [cpu, theirs] = [ours.iter().map(|run| run.cpu).sum(), theirs].map(|sum| sum / LAUNCHES as f64);
        let measured = format!("{:.0} ms against {:.0} ms", 1e3 * cpu, 1e3 * theirs);
        let case = "Launch to a first answer, empty cache: times as long";
        Some(Line::new(case, cpu / theirs, AtMost(1.0), measured, &ours[0]))
    }

    fn race(&self, build: &Build, cache: Cache, count: usize, length: usize, target: f64) -> Option<Line> {
        let (ours, answers) =
            build.solve(cache, &self.cubes[..count], &format!("--threads 1 --max-length {length}"));
        assert!(answers.iter().all(|answer| answer["length"].as_u64() <= Some(length as u64)));
        let (each, theirs) = (ours.cpu / count as f64, self.peer(length));
        let tables = if cache == Cache::Empty { "small" } else { "large" };
        let case = format!("At most {length} moves, {tables} tables, {count} cubes: times as fast");
        let measured = format!("{:.3} ms against {:.2} ms a cube", 1e3 * each, 1e3 * theirs);
        Some(Line::new(&case, theirs / each, AtLeast(target), measured, &ours))
    }

    fn mean(&self, build: &Build, flags: &str, field: &str, target: f64) -> Option<Line> {
        const CUBES: usize = 1000;
        let (ours, answers) =
            build.solve(Cache::TwoPhase, &self.cubes[..CUBES], &format!("--threads 1 {flags}"));
        let mean = answers.iter().map(|answer| answer[field].as_f64().unwrap()).sum::<f64>() / CUBES as f64;
        let measured = format!("{:.1} ms of CPU a cube", 1e3 * ours.cpu / CUBES as f64);
        Some(Line::new(
            &format!("Mean `{field}` with `{flags}`, large tables"),
            mean,
            AtMost(target),
            measured,
            &ours,
        ))
    }

    /// By the clock, so this row needs a machine that is doing nothing else.
    fn threads(&self, build: &Build) -> Option<Line> {
        let with = |threads| {
            build.solve(Cache::TwoPhase, &self.cubes, &format!("--max-length 20 --threads {threads}")).0
        };
        let (one, two) = (with(1), with(2));
        assert!(one.output == two.output);
        let measured = format!("{:.1} s against {:.1} s by the clock", two.wall, one.wall);
        let case = "Two threads on a batch: times as fast as one";
        Some(Line::new(case, one.wall / two.wall, AtLeast(1.8), measured, &two))
    }

    fn optimal(&self, build: &Build, depth: usize, target: f64) -> Option<Line> {
        let known = fs::read_to_string(testkit::data::outside("states/known-optimal.tsv")?).unwrap();
        let lines = known.lines().filter(|line| line.split('\t').nth(1) == Some(&depth.to_string()));
        let solutions = lines.map(|line| line.rsplit(':').next().unwrap().parse::<Moves>().unwrap());
        let cubes: Vec<Cube> = solutions.map(|moves| Cube::SOLVED.after(&moves.inverse())).collect();
        let (ours, answers) = build.solve(Cache::Optimal, &cubes, "--threads 1 --method optimal");
        assert!(answers.iter().all(|answer| answer["length"] == depth));
        let each = ours.cpu / cubes.len() as f64;
        let case = format!("`optimal` at depth {depth}, its own table alone: the crate's 20-move solves");
        let measured = format!("{each:.2} s a cube, {} cubes", cubes.len());
        Some(Line::new(&case, each / self.peer(20), AtMost(target), measured, &ours))
    }
}
