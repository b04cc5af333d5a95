//! How often cubes are read right, and that none is read wrongly. `docs/figures.md` quotes these.
//!
//! `cargo test --test accuracy -- --include-ignored --nocapture` prints every figure.

#![cfg(feature = "scan")]

mod photos;
mod real;
mod rendered;
mod rooms;
mod scenes;
mod simulated;
#[path = "../support/mod.rs"]
mod support;
mod tally;
mod traps;
