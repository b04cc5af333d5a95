//! The flags that choose and limit a solver.
