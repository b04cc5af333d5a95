//! What the two searches share: cubes as bytes, symmetry, coordinates and the one table builder.
//!
//! Products read left to right, so `X·m` is the cube `X` after the turn `m`. "The subgroup" is that
//! of the cubes which U, D, R2, L2, F2 and B2 solve.

pub mod builder;
pub mod coordinate;
pub mod coset;
pub mod descents;
pub mod effort;
pub mod frontier;
pub mod lanes;
pub mod memory;
pub mod packed;
pub mod ready_made;
pub mod small;
pub mod space;
pub mod symmetry;
pub mod turns;
