//! Lists the catalogues in `locales/`, so that a new language needs no code.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::cube::{Colour, Face};

/// In the order of their names.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("the catalogues are there");
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.expect("a catalogue's name").path()).collect();
    paths.retain(|path| path.extension().is_some_and(|end| end == "ftl"));
    paths.sort();
    paths
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Writes each catalogue as one file, and `languages.rs`, which is a list of them with English first.
pub fn write(is_for_the_page: bool) {
    let english = files_in(Path::new("locales/en")).iter().map(|path| read(path) + "\n").collect();
    let code = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let others = files_in(Path::new("locales")).into_iter().map(|path| (code(&path), read(&path)));
    let mut list = String::from("&[\n");
    for (code, source) in [("en".to_owned(), english)].into_iter().chain(others) {
        let value = |id: &str| {
            let line = source.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
            line.unwrap_or_else(|| panic!("the catalogue of {code} lacks {id}")).trim()
        };
        let words = |name: &str| value(&format!("words-{name}"));
        let (name, colours, faces) = (
            value("language-name"),
            Colour::ALL.map(|it| words(it.name())),
            Face::ALL.map(|it| words(it.name())),
        );
        // The page fetches the one that it needs.
        crate::write(&format!("{code}.ftl"), if is_for_the_page { b"" } else { source.as_bytes() });
        let source = format!(r#"include_str!(concat!(env!("OUT_DIR"), "/{code}.ftl"))"#);
        let _ = writeln!(
            list,
            "Language {{ code: {code:?}, name: {name:?}, colour_words: {colours:?}, face_words: {faces:?}, source: {source} }},"
        );
    }
    crate::write("languages.rs", (list + "]").as_bytes());
}
