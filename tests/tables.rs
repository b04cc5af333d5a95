//! What the `tables` command promises, short of building a large table.
#![cfg(feature = "cli")]

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use support::{BINARY, Home};

const TABLE: &str = "cache/cubesight/two-phase.table";

fn states(home: &Home) -> Vec<String> {
    let listing = home.run(&["tables", "--json"]).json();
    listing["tables"]
        .as_array()
        .unwrap()
        .iter()
        .map(|table| table["state"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn listing_clearing_and_solving_write_nothing() {
    let home = Home::new();
    assert_eq!(states(&home), ["absent", "absent"]);
    assert!(home.run(&["tables"]).stdout.contains("cubesight tables build optimal"));
    assert_eq!(home.run(&["tables", "clear", "--json"]).json()["freed_bytes"], 0);
    assert_eq!(home.run(&["solve", "--scramble", "R U F2 D L' B U2 R D' F L2 B'"]).code, 0);
    assert!(!home.path("cache").exists());
}

#[test]
fn a_damaged_table_is_named_passed_over_and_cleared_alone() {
    let home = Home::new();
    fs::create_dir_all(home.path("cache/cubesight")).unwrap();
    fs::write(home.path(TABLE), "cubesight table\ncut off").unwrap();
    fs::write(home.path("cache/cubesight/notes.txt"), "mine").unwrap();
    assert_eq!(states(&home), ["damaged", "absent"]);
    let solved = home.run(&["solve", "--json", "--scramble", "R U F2"]);
    assert_eq!(solved.json()["length"], 3);
    assert!(solved.stderr.contains("damaged") && solved.stderr.contains("tables build"), "{solved:?}");
    assert_eq!(home.run(&["tables", "clear"]).code, 0);
    assert!(!home.path(TABLE).exists() && home.path("cache/cubesight/notes.txt").exists());
}

#[test]
fn a_cache_that_cannot_be_written_fails_a_build_with_a_remedy() {
    let home = Home::new();
    fs::write(home.path("cache"), "a file").unwrap();
    let build = home.run(&["tables", "build", "--json"]);
    assert_eq!((build.code, build.fault_kinds()), (1, vec!["io".to_owned()]));
    assert!(build.stdout.contains("XDG_CACHE_HOME"));
}

#[test]
fn a_method_without_a_table_is_wrong_usage() {
    assert_eq!(Home::new().run(&["tables", "build", "kertesz"]).code, 2);
}

#[test]
fn a_build_tells_its_size_and_leaves_no_table_if_it_is_killed() {
    let home = Home::new();
    let mut build = home.command(BINARY).args(["tables", "build"]).stderr(Stdio::piped()).spawn().unwrap();
    let heading = BufReader::new(build.stderr.take().unwrap()).lines().next();
    build.kill().unwrap();
    build.wait().unwrap();
    assert!(heading.unwrap().unwrap().contains("1.05 GB"));
    assert_eq!(states(&home), ["absent", "absent"]);
    assert_eq!(home.run(&["tables", "clear"]).code, 0);
    assert_eq!(fs::read_dir(home.path("cache/cubesight")).unwrap().count(), 0);
}
