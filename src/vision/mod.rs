//! Pictures in, evidence out.
//!
//! `detect` finds faces and measures their stickers, `colour` gives each sticker a cost for each
//! colour, and `assemble` chooses the cube.

pub mod assemble;
pub mod colour;
pub mod detect;
