//! Drawing a scene in the window or the terminal.
//!
//! Each has a pure half that turns a scene into pixels (`picture`) or lines (`page`), and a thin
//! half that talks to the system (`window`, `terminal`).

mod page;
#[cfg(feature = "live")]
pub mod picture;
mod progress;
#[cfg(test)]
mod scenes;
pub mod terminal;
#[cfg(feature = "live")]
pub mod window;
