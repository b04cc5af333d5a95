//! What the library promises of solving.

pub use crate::solve::{Cancel, Method, Progress, Solution, SolveError, Solver, Stage, TableError, Tables};
