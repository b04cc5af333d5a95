//! Synthetic pictures of cubes, for tests and training.
