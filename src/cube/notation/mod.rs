//! Reading moves as people write them.
//!
//! The text is reduced to plain characters (`letters`), parsed into a tree that knows its expanded
//! length (`parser`) and only then written out (`tree`). So a text past a limit is refused before
//! anything large is built, and time and memory are linear in the text and its result. The parser
//! passes over what timers add (`asides`), and names the notations that only look like moves (`foreign`).

mod asides;
mod error;
mod foreign;
mod letters;
mod parser;
mod tree;

use std::str::FromStr;

pub(crate) use asides::is_one_move;
pub use error::NotationError;

use super::Moves;
use error::Cause;

/// The longest text, in bytes.
pub const MAX_BYTES: usize = 1 << 20;
/// The deepest nesting of brackets.
pub const MAX_DEPTH: usize = 100;
/// The most moves once all repeats are written out.
pub const MAX_MOVES: usize = 1_000_000;

/// Reads moves among which these names stand for sequences.
///
/// The longest name that fits wins over any other reading, and takes repeats and primes like a group.
pub fn parse_with(text: &str, macros: &[(&str, Moves)]) -> Result<Moves, NotationError> {
    if text.len() > MAX_BYTES {
        return Err(NotationError::new(text, 0, Cause::TooLong));
    }
    let letters = letters::plain(text);
    let tree = parser::parse(&letters, macros).map_err(|(at, cause)| {
        NotationError::new(text, letters.get(at).map_or(text.len(), |letter| letter.offset), cause)
    })?;
    Ok(tree.moves())
}

impl FromStr for Moves {
    type Err = NotationError;

    /// Reads standard notation and its common variants: any prime, `Rw`, `R^-1`, `(R U)3`, `[R, U]`,
    /// `[F: R]` and `// comments`, with or without spaces.
    ///
    /// A text may have 1 MiB, nest 100 brackets deep and expand to a million moves.
    fn from_str(text: &str) -> Result<Moves, NotationError> {
        parse_with(text, &[])
    }
}

#[cfg(test)]
mod tests;
