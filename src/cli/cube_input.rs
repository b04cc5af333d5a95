//! The ways to give a typed cube.
