//! The optional folder of outside photos, recordings and cubes, which the project doesn't hold.

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};

/// A path in the folder that `CUBESIGHT_TEST_DATA` names, or else in `shared` beside the checkout.
/// If it is absent, the caller is skipped.
pub fn outside(path: &str) -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared");
    let full = env::var_os("CUBESIGHT_TEST_DATA").map_or_else(beside, PathBuf::from).join(path);
    if !full.exists() {
        skip(&format!("the test data {} is absent", full.display()));
    }
    full.exists().then_some(full)
}

/// Says why a test did nothing, past the harness's capture, so that a passing run shows it.
/// Where `CUBESIGHT_NO_SKIPS` is set, as in CI, the test fails instead.
pub fn skip(why: &str) {
    assert!(env::var_os("CUBESIGHT_NO_SKIPS").is_none(), "no test may be skipped here, but {why}");
    let _ = writeln!(std::io::stderr(), "skipped: {why}");
}
