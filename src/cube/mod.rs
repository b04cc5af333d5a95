//! The cube itself: geometry, moves, stickers, pieces, holdings and validation.
//!
//! Every permutation derives from where a sticker sits in space (`geometry`), so no move table is
//! typed by hand. A [`Cube`] is always solvable; [`Facelets`] need not be.

mod colour;
mod face;
pub mod geometry;
mod holding;
mod moves;
pub mod notation;
mod pieces;
mod stickers;
#[cfg(test)]
mod tests;
pub mod validate;

pub use colour::{Colour, Paint, Painted, Scheme};
pub use face::Face;
pub use holding::Holding;
pub use moves::{Layers, Move, Moves};
pub use notation::NotationError;
#[cfg(feature = "cli")]
pub use pieces::seeded;
pub use pieces::{CORNER_STICKERS, Cube, EDGE_STICKERS, Piece, Pieces};
pub use stickers::{Facelets, FaceletsError, Stickers, turned_grid};
pub use validate::{Fault, Impossible};
