//! Timed solves and their records.
