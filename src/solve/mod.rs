//! From a cube to the moves that solve it.

pub mod classic;
mod solution;

pub use solution::{Method, Phrase, Solution, Stage, Step};

use std::time::Duration;

use crate::cube::{Cube, Face};

/// Why no solution was returned.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The method has not been built.
    #[error("this method is not built yet")]
    Unbuilt,
}

/// Settings for solving cubes.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    method: Method,
    max_length: Option<usize>,
    time: Option<Duration>,
    threads: Option<usize>,
    first_face: Option<Face>,
}

impl Solver {
    /// The two-phase method with its default effort.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Chooses the method.
    #[must_use]
    pub fn method(self, method: Method) -> Solver {
        Solver { method, ..self }
    }

    /// Stops at the first solution of at most this many moves.
    #[must_use]
    pub fn max_length(self, moves: usize) -> Solver {
        Solver { max_length: Some(moves), ..self }
    }

    /// Spends this long on each cube looking for a shorter solution.
    #[must_use]
    pub fn time(self, time: Duration) -> Solver {
        Solver { time: Some(time), ..self }
    }

    /// The threads that one search may use.
    #[must_use]
    pub fn threads(self, threads: usize) -> Solver {
        Solver { threads: Some(threads), ..self }
    }

    /// Makes a teaching method begin with this face.
    #[must_use]
    pub fn first_face(self, face: Face) -> Solver {
        Solver { first_face: Some(face), ..self }
    }

    /// Solves the cube.
    pub fn solve(&self, cube: &Cube) -> Result<Solution, SolveError> {
        classic::solve(self.method, cube, self.first_face).ok_or(SolveError::Unbuilt)
    }
}
