//! What went wrong, in words for the user and with a kind for scripts.

use std::path::Path;

use serde::Serialize;

/// The `kind` of a fault in JSON output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Input,
    Io,
    Camera,
    Speech,
    Limit,
    Count,
    Centres,
    Piece,
    Twist,
    Flip,
    Parity,
    MissingFace,
    Doubtful,
    Ambiguous,
}

/// A fault whose message names the cause and the remedy, in whole sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub kind: Kind,
    pub message: String,
}

impl Failure {
    pub fn new(kind: Kind, message: impl Into<String>) -> Failure {
        Failure { kind, message: message.into() }
    }
}

/// A user's text with everything that could steer a terminal written as an escape.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// A path as it may stand in a message.
pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
