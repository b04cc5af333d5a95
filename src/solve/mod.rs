//! From a cube to the moves that solve it.
//!
//! `solver` takes the settings and replays every answer. `quick` and `proof` decide what the
//! searches in `two_phase` and `optimal` are asked for, within a robot's `rules`; both are made of the parts in `search`. `kind` chooses
//! among many solutions for a person's hands.

pub mod classic;
mod clock;
mod control;
pub mod explain;
pub mod kind;
mod optimal;
mod outcome;
mod phrase;
mod proof;
mod quick;
pub mod rules;
mod search;
mod solution;
mod solver;
mod stuck;
#[cfg_attr(target_family = "wasm", path = "tables/absent.rs")]
pub mod tables;
mod two_phase;

pub use control::{Cancel, Progress};
pub use phrase::Phrase;
pub use rules::Metric;
pub use solution::{Method, Solution, Stage, Step};
pub use solver::{SolveError, Solver};
pub use stuck::Obstacle;
pub use tables::{TableError, Tables};
