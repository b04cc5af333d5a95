//! Reading moves from text.

use std::str::FromStr;

use super::{Move, Moves};

/// Why a text is not a sequence of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a move")]
pub struct NotationError(String);

impl FromStr for Moves {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Moves, NotationError> {
        let read = |word: &str| Move::all().find(|turn| turn.to_string() == word);
        text.split_whitespace().map(|word| read(word).ok_or_else(|| NotationError(word.into()))).collect()
    }
}
