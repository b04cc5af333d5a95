//! Rubik's cubes, moves, validation and solving: the library behind the `cubesight` program.
//!
//! With default features off it needs no system package.
//!
//! ```
//! use cubesight::{Cube, Facelets, Moves, Solver};
//!
//! let scramble: Moves = "R U F2 D'".parse()?;
//! let cube = Cube::SOLVED.after(&scramble);
//! let solution = Solver::new().solve(&cube)?;
//! assert!(cube.after(&solution.moves()).is_solved() && solution.length() == 4);
//!
//! let flipped: Facelets = "UUUUURUUURURRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB".parse()?;
//! assert!(Cube::try_from(flipped).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(
    not(feature = "live"),
    allow(
        dead_code,
        unused_imports,
        reason = "a smaller build leaves out the callers; CI checks the full one, without `internals`"
    )
)]

mod cube;
#[cfg(not(target_family = "wasm"))]
mod folders;
mod solve;
mod words;

#[cfg(feature = "core")]
mod answer;
#[cfg(feature = "core")]
mod session;
#[cfg(feature = "core")]
mod store;
#[cfg(feature = "core")]
mod typed;
#[cfg(feature = "core")]
mod vision;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod desktop;

/// What the web page's worker runs, for `web/` alone. No part of the API.
#[cfg(feature = "core")]
#[doc(hidden)]
pub mod page;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

pub use cube::{Cube, Face, Facelets, FaceletsError, Fault, Impossible, Layers, Move, Moves, NotationError};
pub use solve::{
    Cancel, Method, Metric, Obstacle, Progress, Solution, SolveError, Solver, Stage, TableError, Tables,
};

/// The program's entry point, for `main.rs` alone. No part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
