//! The outside programs that a test drives.

/// Whether all are on the path. If not, says that the test is skipped.
pub fn has_programs(names: &[&str]) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let missing =
        names.iter().find(|name| !std::env::split_paths(&path).any(|folder| folder.join(name).is_file()));
    missing.inspect(|name| testkit::data::skip(&format!("{name} is not installed"))).is_none()
}
