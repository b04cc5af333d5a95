//! A build of the program, with tables of its own.

use std::path::{Path, PathBuf};
use std::process::Command;

use cubesight::{Cube, Moves};
use serde_json::Value;

use crate::table::{Line, Target};
use crate::timed::{Timed, time};

/// Each has one table at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cache {
    Empty,
    TwoPhase,
    Optimal,
}

pub struct Build {
    program: PathBuf,
    folder: PathBuf,
}

impl Build {
    pub fn new(program: &Path, folder: &Path) -> Build {
        Build { program: program.to_owned(), folder: folder.to_owned() }
    }

    pub fn command(&self, cache: Cache, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command
            .env("XDG_CACHE_HOME", self.folder.join(format!("{cache:?}")))
            .args(arguments.split(' '))
            .arg("--json");
        command
    }

    /// Builds the table or checks it, either of which leaves it in memory.
    fn prepare(&self, cache: Cache) {
        let (method, most) = match cache {
            Cache::Empty => return,
            Cache::TwoPhase => ("two-phase", 60.0),
            Cache::Optimal => ("optimal", 600.0),
        };
        let build = time(&mut self.command(cache, &format!("tables build {method}")), "");
        if build.output.contains(r#""built":true"#)
            && self.program == Path::new(env!("CARGO_BIN_EXE_cubesight"))
        {
            let (case, measured) = (
                format!("Building the {method} table: CPU seconds"),
                format!("{:.0} s by the clock", build.wall),
            );
            Line::new(&case, build.cpu, Target::AtMost(most), measured, &build).print(None);
        }
    }

    /// Times a batch, and replays its answers.
    pub fn solve(&self, cache: Cache, cubes: &[Cube], flags: &str) -> (Timed, Vec<Value>) {
        self.prepare(cache);
        let input: String = cubes.iter().map(|cube| format!("{cube}\n")).collect();
        let run = time(&mut self.command(cache, &format!("solve --batch {flags}")), &input);
        assert_eq!(run.output.lines().count(), cubes.len());
        let replayed = |(line, cube): (&str, &Cube)| {
            let answer: Value = serde_json::from_str(line).unwrap();
            let moves: Moves = answer["solution"].as_str().unwrap().parse().unwrap();
            assert!(cube.after(&moves).is_solved() && answer["length"] == moves.length(), "{line}");
            answer
        };
        let answers = run.output.lines().zip(cubes).map(replayed).collect();
        (run, answers)
    }
}
