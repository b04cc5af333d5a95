//! The cube itself: geometry, moves, stickers, pieces, grips and validation.
//!
//! Every permutation derives from where a sticker sits in space (`geometry`), so no move table is
//! typed by hand. A [`Cube`] is always solvable; [`Facelets`] need not be.

mod colour;
pub mod completion;
pub mod diagnosis;
mod face;
pub mod geometry;
mod grip;
mod moves;
pub mod names;
pub mod net;
pub mod notation;
mod pieces;
pub(crate) mod ranking;
mod stickers;
#[cfg(test)]
mod tests;
pub mod validate;

pub use colour::{Colour, Paint, Painted, Scheme, is_light};
pub use face::Face;
pub use grip::Grip;
pub use moves::{Layers, Move, Moves};
pub use notation::NotationError;
pub use pieces::seeded;
pub use pieces::{CORNER_STICKERS, Cube, EDGE_STICKERS, Piece, Pieces};
pub use stickers::{Facelets, FaceletsError, Stickers, mirrored_grid, turned_grid};
pub use validate::{Fault, Impossible};
