//! The stored formats, from bytes and to bytes. Where the bytes are kept is a front end's business.
//!
//! Each format has types of its own, so that the working types can change. Each carries a version,
//! and `tests/formats` has a file of every version that was released.

pub mod bookmark;
pub mod draft;
mod envelope;
pub mod lessons;
pub mod practice;
pub mod profile;
pub mod scan;
pub mod sequences;
pub mod settings;
pub mod text;
pub mod words;

pub use envelope::StoredPaint;

use crate::words::{Message, message};

/// Why a text is not a file of some format.
#[derive(Clone, Debug, PartialEq)]
pub enum FormatError {
    /// It is of this version, which a later cubesight wrote.
    Newer(i64),
    /// With the cause, as a clause.
    Damaged(Message),
}

impl FormatError {
    fn of_toml(error: &toml::de::Error, text: &str) -> FormatError {
        const LONGEST_CAUSE: usize = 200;
        let cause: String =
            error.message().trim_end().replace('\n', ", ").chars().take(LONGEST_CAUSE).collect();
        let line = |start: usize| 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
        FormatError::Damaged(
            match error.span().filter(|span| span.end > 0 && span.len() < text.trim_end().len()) {
                Some(span) => message!("damage-on-line", line = line(span.start), cause),
                None => Message::Text(cause),
            },
        )
    }
}
