//! A teaching solution in print.
