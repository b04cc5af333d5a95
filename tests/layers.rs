//! Imports go one way, the core knows no flag or device, and each outside library stays in its module.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may use only those before it.
const LAYERS: [&str; 12] = [
    "folders", "words", "cube", "solve", "store", "typed", "vision", "session", "answer", "page", "desktop",
    "cli",
];
const CORE: [&str; 9] = ["words", "cube", "solve", "store", "typed", "vision", "session", "answer", "page"];

const HOMES: [(&str, &str); 9] = [
    ("opencv::", "desktop"),
    ("nokhwa::", "desktop"),
    ("winit::", "desktop"),
    ("crossterm::", "desktop"),
    ("anyhow::", "cli"),
    ("clap::", "cli"),
    ("fluent_bundle::", "words"),
    ("chardetng::", "store"),
    ("encoding_rs", "store"),
];

/// Ways to the world outside. Only `solve` has any, for its tables and its time limits.
const OUTSIDE: [&str; 11] = [
    "fs::",
    "File::",
    "env::",
    "process::",
    "thread::",
    "stdin()",
    "stdout()",
    "stderr()",
    "print!",
    "println!",
    "::now()",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Some(path.to_owned())
            .filter(|path| path.extension().is_some_and(|end| end == "rs"))
            .into_iter()
            .collect(),
    }
}

/// Each source file's module, path and code, without its comments and tests.
fn modules() -> Vec<(String, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let module =
            Path::new(path.strip_prefix(&root).unwrap().iter().next()?).file_stem()?.to_str()?.to_owned();
        let text = fs::read_to_string(&path).unwrap();
        let lines =
            text.split("\nmod tests {").next()?.lines().filter(|line| !line.trim_start().starts_with("//"));
        let is_root = ["lib", "main", "internals"].contains(&module.as_str());
        (!is_root && !path.ends_with("tests.rs"))
            .then(|| (module, path, lines.collect::<Vec<_>>().join("\n")))
    };
    sources(&root).into_iter().filter_map(read).collect()
}

#[test]
fn a_module_uses_only_those_before_it() {
    for (module, path, code) in modules() {
        let layer = LAYERS
            .iter()
            .position(|&known| known == module)
            .unwrap_or_else(|| panic!("{module} has no layer"));
        for later in &LAYERS[layer + 1..] {
            let uses = ["::", ";"].iter().any(|end| code.contains(&format!("crate::{later}{end}")));
            assert!(!uses, "{} uses {later}", path.display());
        }
    }
}

#[test]
fn each_system_library_is_used_in_one_module() {
    for (module, path, code) in modules() {
        for (library, home) in HOMES {
            assert!(module == home || !code.contains(library), "{} uses {library}", path.display());
        }
    }
}

#[test]
fn the_core_has_no_input_or_output_and_names_no_flag() {
    for (module, path, code) in modules().into_iter().filter(|(module, ..)| CORE.contains(&module.as_str())) {
        let names_flag = |text: &str| text.starts_with(|letter: char| letter.is_ascii_lowercase());
        assert!(!code.split("--").skip(1).any(names_flag), "{} names a flag", path.display());
        for way in OUTSIDE {
            assert!(module == "solve" || !code.contains(way), "{} uses {way}", path.display());
        }
    }
}

#[test]
fn features_are_chosen_in_few_places() {
    let switches = |path: &PathBuf| {
        let text = fs::read_to_string(path).unwrap();
        text.matches("feature = \"").count() - text.matches("target_feature = \"").count()
    };
    let count: usize = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).iter().map(switches).sum();
    assert!((1..30).contains(&count), "{count} places");
}
