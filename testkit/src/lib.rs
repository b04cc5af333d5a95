//! Stand-ins for the world, for cubesight's tests, benchmarks and training.

pub mod data;
pub mod film;
pub mod person;
pub mod recordings;
pub mod render;
pub mod studio;
