//! Makes the solver's small tables, with the crate's own code, and the list of languages.

#![allow(dead_code, unused_imports, reason = "only the makers of tables are called")]

#[path = "../src/cube/mod.rs"]
mod cube;
mod languages;
#[path = "../src/solve"]
mod solve {
    pub mod search;
    #[path = "two_phase/subgroup.rs"]
    pub mod subgroup;
}
#[path = "../src/words"]
mod words {
    mod failure;
    mod message;

    pub use failure::{Failure, Kind};
    pub(crate) use message::message;
    pub use message::{Joiner, Message, ToMessage};
}

use std::path::Path;
use std::{env, fs};

use solve::search::small::Small;
use solve::subgroup::{Pairs, Subgroup};

fn write(name: &str, content: &[u8]) {
    let folder = env::var_os("OUT_DIR").expect("Cargo names a folder");
    fs::write(Path::new(&folder).join(name), content).expect("Cargo's folder can be written to");
}

fn main() {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed=locales");
    let is_for_the_page = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    languages::write(is_for_the_page);
    if !is_for_the_page {
        write("first-phase", Small::get().descents.as_flattened());
        write("corners-with-slice", Subgroup::get().corners_with_slice.as_flattened());
        write("edges-with-split", Pairs::small().descents.as_flattened());
        println!("cargo::rustc-cfg=has_ready_made_tables");
    }
}
