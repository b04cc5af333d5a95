//! The flags that speak a solution or record it.
