//! The private modules, opened to this repository's tests, benchmarks and tools. No part of the API.

macro_rules! open {
    ($($module:ident),*) => {
        $(pub mod $module {
            pub use crate::$module::*;
        })*
    };
}

open!(cube, session, solve, store, typed, vision, words);
#[cfg(feature = "cli")]
open!(desktop);
