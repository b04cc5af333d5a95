//! What is wrong with an impossible cube, and its cure.
