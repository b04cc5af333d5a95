//! What the library promises of solving.

pub use crate::solve::{Method, Solution, SolveError, Solver, Stage};
