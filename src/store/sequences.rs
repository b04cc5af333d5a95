//! The file in which a pupil writes their own sequences: a table for each method, and a line for each case.

use super::FormatError;
use crate::solve::Method;
use crate::solve::classic::{Repertoire, macros};
use crate::words::{Failure, Joiner, Kind, Message, message};

const VERSION: i64 = 1;
pub const MAX_BYTES: usize = 64 * 1024;

/// Whether a TOML text has a method's table.
pub fn claims(text: &str) -> bool {
    Method::ALL.into_iter().any(|method| text.contains(&format!("[{}]", method.name())))
}

/// Every sequence is replayed. `name` is the file's.
pub fn decode(text: &str, name: Message) -> Result<Repertoire, Failure> {
    let refusal = |cause: Message| Failure::new(Kind::Input, message!("sequences-refused", name, cause));
    // TOML knows neither an old Mac's line ends nor what a word processor makes of spaces and quotes.
    let text =
        text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ").replace(['“', '”'], "\"");
    let mut file: toml::Table =
        toml::from_str(&text).map_err(|error| match FormatError::of_toml(&error, &text) {
            FormatError::Damaged(cause) => refusal(message!("sequences-syntax", cause)),
            FormatError::Newer(_) => unreachable!("a mistake of syntax has no version"),
        })?;
    if let Some(version) = file.remove("version").and_then(|it| it.as_integer()).filter(|&it| it > VERSION) {
        return Err(refusal(message!("sequences-newer", version, newest = VERSION)));
    }
    let (mut repertoire, taught) = (Repertoire::default(), Method::ALL.into_iter().filter(|it| it.teaches()));
    for (key, cases) in &file {
        let method = Method::named(&key.to_lowercase()).filter(|method| method.teaches());
        let (Some(method), Some(cases)) = (method, cases.as_table()) else {
            let methods = Joiner::Or.join(taught.map(|method| format!("[{}]", method.name())));
            return Err(refusal(message!("sequences-no-method", key, methods)));
        };
        for (case, moves) in cases {
            let moves = moves.as_str().ok_or_else(|| refusal(message!("sequences-no-text", case)))?;
            let in_case = |why: Failure| refusal(message!("sequences-in-case", case, why));
            let moves = macros::parse(moves, method).map_err(|error| in_case(error.into()))?;
            repertoire.replace(method, case, moves).map_err(in_case)?;
        }
    }
    Ok(repertoire)
}
