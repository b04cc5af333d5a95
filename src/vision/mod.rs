//! Pictures in, evidence out.
//!
//! `detect` finds faces and measures their stickers, `colour` gives each sticker a cost for each
//! colour, and `assemble` chooses the cube. `track` follows a known cube through a film.
//!
//! Each number that touches a verdict says where it came from, here and in `session`. A *derived* one
//! follows from what is named. A *tuned* one was chosen with the named data in view, by no fitting
//! procedure; the test photos are the real ones of `docs/figures.md`. A *guessed* one has no
//! measurement of its own behind it, only the accuracy of the whole.

pub mod assemble;
pub mod colour;
pub mod detect;
pub mod track;

/// Derived: the power law that is nearest to sRGB.
pub const GAMMA: f32 = 2.2;
