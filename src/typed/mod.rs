//! Cubes as people type them.
