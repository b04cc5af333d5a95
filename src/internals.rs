//! The private modules, opened to this repository's tests, benchmarks and tools. No part of the API.

macro_rules! open {
    ($($module:ident),*) => {
        $(pub mod $module {
            #[allow(unused_imports)]
            pub use crate::$module::*;
        })*
    };
}

open!(cube, files, solve);
#[cfg(feature = "cli")]
open!(app, devices, explain, failure, flow, guide, mend, practice, saved, screen, typed);
#[cfg(feature = "scan")]
open!(assemble, colour, render, vision);
