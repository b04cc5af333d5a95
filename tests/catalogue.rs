//! The code and the English catalogue agree: every message has its entry, and gives it its variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The names in an entry's text that stand for variables.
fn variables_in(text: &str) -> BTreeSet<&str> {
    let name =
        |rest: &'_ str| rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(rest.len());
    text.split('$')
        .skip(1)
        .map(|rest| &rest[..name(rest)])
        // Every entry is given a `form`.
        .filter(|&name| name.starts_with(char::is_lowercase) && name != "form")
        .collect()
}

/// Each entry's text, by its id.
fn entries() -> BTreeMap<String, String> {
    let mut entries: Vec<(String, String)> = Vec::new();
    let catalogue = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales/en"));
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" =").filter(|_| line.starts_with(|c: char| c.is_ascii_lowercase())) {
            Some((id, text)) => entries.push((id.to_owned(), text.to_owned())),
            None => entries.last_mut().into_iter().for_each(|(_, text)| text.push_str(line)),
        }
    }
    entries.into_iter().collect()
}

fn source_under(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        if path.is_dir() { source_under(&path) } else { fs::read_to_string(path).unwrap() }
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

fn source() -> String {
    source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// The page's TypeScript and HTML, with every id in quotes. The published crate is without them.
fn page_source() -> Option<String> {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
    let html = fs::read_to_string(web.join("index.html")).ok()?;
    Some(source_under(&web.join("src")) + &html.replace(['{', '}'], "\""))
}

#[test]
fn the_page_and_its_entries_agree() {
    let Some(source) = page_source() else { return testkit::data::skip("there is no web folder") };
    let used: BTreeSet<&str> = source.split('"').filter(|text| text.starts_with("web-")).collect();
    let entries = entries();
    assert_eq!(used, entries.keys().map(String::as_str).filter(|id| id.starts_with("web-")).collect());
}

/// The arguments of a call, from just after its opening bracket.
fn arguments(call: &str) -> Vec<&str> {
    let (mut depth, mut start, mut in_text, mut found) = (0, 0, false, Vec::new());
    for (at, letter) in call.char_indices() {
        let is_quoted = at > 0
            && (call[..at].ends_with('\\')
                || call[..at].ends_with('\'') && call[at..][letter.len_utf8()..].starts_with('\''));
        match letter {
            _ if is_quoted => {}
            '"' => in_text = !in_text,
            _ if in_text => {}
            '(' | '[' | '{' => depth += 1,
            ',' | ')' if depth == 0 => {
                found.push(call[start..at].trim());
                start = at + 1;
                if letter == ')' {
                    break;
                }
            }
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    found
}

#[test]
fn every_message_has_an_entry_and_gives_it_all_its_variables() {
    let (entries, source, mut count) = (entries(), source(), 0);
    let calls = source.match_indices("message!(").map(|(at, name)| &source[at + name.len()..]);
    for call in calls.filter(|call| call.trim_start().starts_with('"')) {
        let arguments = arguments(call);
        let id = arguments[0].trim_matches('"');
        let text = entries.get(id).unwrap_or_else(|| panic!("the catalogue lacks {id}"));
        let given: BTreeSet<&str> =
            arguments[1..].iter().map(|it| it.split('=').next().unwrap().trim()).collect();
        let lacking: Vec<_> = variables_in(text).difference(&given).copied().collect();
        assert!(lacking.is_empty(), "{id} is not given {lacking:?}");
        count += 1;
    }
    assert!(count > 400, "only {count} messages were found");
}

#[test]
fn every_entry_is_used() {
    let (entries, source) = (entries(), source());
    let is_used = |id: &str| {
        // The page and the build script ask for these.
        ["web-", "words-", "language-name"].iter().any(|start| id.starts_with(start))
            || source.contains(&format!("\"{id}\""))
            || entries.values().any(|text| text.contains(&format!("{{ {id} }}")))
    };
    let unused: Vec<_> = entries.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
