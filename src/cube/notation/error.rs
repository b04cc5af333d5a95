//! Why a text is not a sequence of moves, and where.

use std::fmt;

use super::foreign::Puzzle;
use super::{MAX_BYTES, MAX_DEPTH, MAX_MOVES};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    NotAMove,
    StrayNumber,
    StrayPrime,
    DoublePrime,
    NoCount,
    Unclosed,
    Unopened,
    StrayColon,
    EmptyPart,
    Hyphens,
    RepeatOrRotation,
    UnclearLayers,
    OtherPuzzle(Puzzle),
    TurnOfView,
    Cycle,
    Link,
    SecondScramble,
    NoMoves,
    TooLong,
    TooDeep,
    TooManyMoves,
}

/// Why a text is not a sequence of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    cause: Cause,
    offset: usize,
    /// From 1; `None` in a text of one line.
    line: Option<usize>,
    column: usize,
    before: String,
    onwards: String,
}

impl NotationError {
    /// How many characters of the line are kept on each side.
    const CONTEXT: usize = 32;

    pub(super) fn new(text: &str, offset: usize, cause: Cause) -> NotationError {
        let (head, tail) = text.split_at(offset);
        let start = head.rsplit(['\n', '\r']).next().unwrap_or_default();
        let column = start.chars().count();
        NotationError {
            cause,
            offset,
            line: text.trim_end().contains('\n').then(|| head.matches('\n').count() + 1),
            column: column + 1,
            before: start.chars().skip(column.saturating_sub(Self::CONTEXT)).collect(),
            onwards: tail.chars().take_while(|c| !matches!(c, '\n' | '\r')).take(Self::CONTEXT).collect(),
        }
    }

    /// Where the character at fault begins in the text, in bytes.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The character at fault. `None` if something is missing at the end of a line.
    pub fn character(&self) -> Option<char> {
        self.onwards.chars().next()
    }

    /// Whether the text was refused for its size, nesting or expanded length rather than its form.
    pub fn is_limit(&self) -> bool {
        matches!(self.cause, Cause::TooLong | Cause::TooDeep | Cause::TooManyMoves)
    }

    /// A stretch of the line, split where the fault begins. It may hold control characters.
    pub(crate) fn excerpt(&self) -> Option<(&str, &str)> {
        (self.cause != Cause::TooLong).then_some((&self.before, &self.onwards))
    }

    /// Whether the text is a scramble, but of another puzzle or one of several.
    pub(crate) fn is_other_scramble(&self) -> bool {
        matches!(self.cause, Cause::OtherPuzzle(_) | Cause::SecondScramble)
    }

    /// What is wrong and what to write instead, in sentences.
    pub(crate) fn message(&self) -> Message {
        let (cause, remedy) = match self.cause {
            Cause::OtherPuzzle(puzzle) => return puzzle.refusal(),
            Cause::TurnOfView => return message!("notation-turn-of-view"),
            Cause::Cycle => return message!("notation-cycle"),
            Cause::Link => return message!("notation-link"),
            Cause::SecondScramble => return message!("notation-second-scramble"),
            Cause::NoMoves => return message!("notation-no-moves"),
            Cause::NotAMove => ("not-a-move", "notation-not-a-move"),
            Cause::StrayNumber => ("stray", "notation-stray-number"),
            Cause::StrayPrime => ("stray", "notation-stray-prime"),
            Cause::DoublePrime => ("double-prime", "notation-double-prime"),
            Cause::NoCount => ("no-count", "notation-no-count"),
            Cause::Unclosed => ("unclosed", "notation-unclosed"),
            Cause::Unopened => ("unopened", "notation-unopened"),
            Cause::StrayColon => ("stray-colon", "notation-brackets"),
            Cause::EmptyPart => ("empty-part", "notation-brackets"),
            Cause::Hyphens => ("hyphens", "notation-hyphens"),
            Cause::RepeatOrRotation => ("repeat-or-rotation", "notation-repeat-or-rotation"),
            Cause::UnclearLayers => ("unclear-layers", "notation-unclear-layers"),
            Cause::TooDeep => ("too-deep", "notation-too-much"),
            Cause::TooLong | Cause::TooManyMoves => ("too-many-moves", "notation-too-much"),
        };
        let most = if self.cause == Cause::TooDeep { MAX_DEPTH } else { MAX_MOVES };
        let cause = match self.cause {
            Cause::TooLong => message!("notation-too-long", most = MAX_BYTES >> 20),
            _ => message!("notation-cause", cause, most, place = self.place()),
        };
        message!("notation-unreadable", cause, remedy = message!(remedy))
    }

    /// The character at fault as it can be shown, with the key for that way of showing it.
    fn sign(&self) -> (&'static str, String) {
        match self.character() {
            Some(c) if c.is_ascii_graphic() => ("character", format!("\"{c}\"")),
            Some(c) if c.is_alphanumeric() => ("character", format!("\"{c}\" (U+{:04X})", u32::from(c))),
            Some(c) => ("code", format!("U+{:04X}", u32::from(c))),
            None => ("end", String::new()),
        }
    }

    fn place(&self) -> Message {
        let (kind, sign) = self.sign();
        message!("notation-where", kind, sign, column = self.column, line = self.line.unwrap_or(0))
    }
}

/// In English, since the library alone has no catalogue.
impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cause == Cause::TooLong {
            return write!(f, "the moves are longer than the limit of {} MiB", MAX_BYTES >> 20);
        }
        match self.sign() {
            ("character", sign) => write!(f, "the {sign}")?,
            ("code", sign) => write!(f, "the sign {sign}")?,
            _ => f.write_str("the end")?,
        }
        write!(f, " at character {}", self.column)?;
        if let Some(line) = self.line {
            write!(f, " of line {line}")?;
        }
        match self.cause {
            Cause::NotAMove => f.write_str(" is not a move"),
            Cause::StrayNumber | Cause::StrayPrime => f.write_str(" belongs to no move"),
            Cause::DoublePrime => f.write_str(" makes a double prime, which has no agreed meaning"),
            Cause::NoCount => f.write_str(" has no whole number after it"),
            Cause::Unclosed => f.write_str(" is never closed"),
            Cause::Unopened => f.write_str(" closes nothing that is open"),
            Cause::StrayColon => f.write_str(" fits neither a commutator nor a conjugate"),
            Cause::EmptyPart => f.write_str(" needs moves on both sides"),
            Cause::Hyphens => f.write_str(" could mean counterclockwise or only part two moves"),
            Cause::RepeatOrRotation => f.write_str(" could mean a repeat or a rotation"),
            Cause::UnclearLayers => f.write_str(" means different layers in different notations"),
            Cause::OtherPuzzle(_) => f.write_str(" begins the notation of another puzzle"),
            Cause::TurnOfView => f.write_str(" turns a viewer's picture and no layer"),
            Cause::Cycle => f.write_str(" begins a cycle of pieces"),
            Cause::Link => f.write_str(" begins a link"),
            Cause::SecondScramble => f.write_str(" begins a second scramble"),
            Cause::NoMoves => f.write_str(" comes though no moves follow the time or label"),
            Cause::TooDeep => write!(f, " nests deeper than the limit of {MAX_DEPTH} brackets"),
            Cause::TooManyMoves | Cause::TooLong => {
                write!(f, " goes past the limit of {MAX_MOVES} moves")
            }
        }
    }
}

impl std::error::Error for NotationError {}
