//! Imports go one way, and each outside library stays in its module.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may use only those before it.
const LAYERS: [&str; 20] = [
    "files",
    "interrupt",
    "failure",
    "cube",
    "solve",
    "saved",
    "mend",
    "typed",
    "explain",
    "practice",
    "render",
    "vision",
    "colour",
    "assemble",
    "guide",
    "flow",
    "devices",
    "screen",
    "app",
    "cli",
];

const HOMES: [(&str, &str); 4] =
    [("opencv::", "vision"), ("nokhwa::", "devices"), ("winit::", "screen"), ("anyhow::", "cli")];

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
        let is_root = ["lib", "main", "api", "internals"].contains(&module.as_str());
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
