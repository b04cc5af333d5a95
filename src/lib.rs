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
        reason = "a smaller build leaves out the callers; the full one is checked"
    )
)]

mod api;
mod cube;
mod files;
mod solve;

#[cfg(feature = "cli")]
mod app;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod devices;
#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "cli")]
mod failure;
#[cfg(feature = "cli")]
mod flow;
#[cfg(feature = "cli")]
mod guide;
#[cfg(feature = "cli")]
mod interrupt;
#[cfg(feature = "cli")]
mod mend;
#[cfg(feature = "cli")]
mod practice;
#[cfg(feature = "cli")]
mod saved;
#[cfg(feature = "cli")]
mod screen;
#[cfg(feature = "cli")]
mod typed;

#[cfg(feature = "scan")]
mod assemble;
#[cfg(feature = "scan")]
mod colour;
#[cfg(all(feature = "scan", feature = "internals"))]
mod render;
#[cfg(feature = "scan")]
mod vision;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

pub use api::*;
pub use cube::{Cube, Face, Facelets, FaceletsError, Fault, Impossible, Layers, Move, Moves, NotationError};

/// The program's entry point, for `main.rs` alone. No part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
