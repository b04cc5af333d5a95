//! Why a text is not a sequence of moves, and where.

use std::fmt;

use super::{MAX_BYTES, MAX_DEPTH, MAX_MOVES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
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
    TooLong,
    TooDeep,
    TooManyMoves,
}

/// Why a text is not a sequence of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    problem: Problem,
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

    pub(super) fn new(text: &str, offset: usize, problem: Problem) -> NotationError {
        let (head, tail) = text.split_at(offset);
        let start = head.rsplit(['\n', '\r']).next().unwrap_or_default();
        let column = start.chars().count();
        NotationError {
            problem,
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
        matches!(self.problem, Problem::TooLong | Problem::TooDeep | Problem::TooManyMoves)
    }

    /// A stretch of the line, split where the fault begins. It may hold control characters.
    #[cfg(feature = "cli")]
    pub(crate) fn excerpt(&self) -> Option<(&str, &str)> {
        (self.problem != Problem::TooLong).then_some((&self.before, &self.onwards))
    }

    /// What to write instead, as a sentence.
    #[cfg(feature = "cli")]
    pub(crate) fn remedy(&self) -> &'static str {
        match self.problem {
            Problem::NotAMove => "The moves are U R F D L B, wide turns such as Rw, M E S and x y z.",
            Problem::StrayNumber => "Write it straight after a move or a bracket, as in R2 or (R U)3.",
            Problem::StrayPrime => "Write one prime straight after a move or a bracket, as in R'.",
            Problem::DoublePrime => "Write R2 for a half turn and R' for a counterclockwise one.",
            Problem::NoCount => "Write a power such as R^2 or R^-1.",
            Problem::Unclosed => "Close it, or take it out.",
            Problem::Unopened => "Check that the brackets pair up.",
            Problem::StrayColon | Problem::EmptyPart => {
                "Write [R, U] for a commutator, [F: R] for a conjugate."
            }
            Problem::Hyphens => "Put spaces between the moves.",
            Problem::RepeatOrRotation => {
                "Write (R U)2 for a repeat, and (R U) x2 or (R U) x' for a rotation."
            }
            Problem::UnclearLayers => "Write slices as M, E and S, and rotations as x, y and z.",
            Problem::TooLong | Problem::TooDeep | Problem::TooManyMoves => "Give a shorter sequence.",
        }
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.problem == Problem::TooLong {
            return write!(f, "the moves are longer than the limit of {} MiB", MAX_BYTES >> 20);
        }
        match self.character() {
            Some(c) if c.is_ascii_graphic() => write!(f, "the \"{c}\"")?,
            Some(c) if c.is_alphanumeric() => write!(f, "the \"{c}\" (U+{:04X})", u32::from(c))?,
            Some(c) => write!(f, "the sign U+{:04X}", u32::from(c))?,
            None => f.write_str("the end")?,
        }
        write!(f, " at character {}", self.column)?;
        if let Some(line) = self.line {
            write!(f, " of line {line}")?;
        }
        match self.problem {
            Problem::NotAMove => f.write_str(" is not a move"),
            Problem::StrayNumber | Problem::StrayPrime => f.write_str(" belongs to no move"),
            Problem::DoublePrime => f.write_str(" makes a double prime, which has no agreed meaning"),
            Problem::NoCount => f.write_str(" has no whole number after it"),
            Problem::Unclosed => f.write_str(" is never closed"),
            Problem::Unopened => f.write_str(" closes nothing that is open"),
            Problem::StrayColon => f.write_str(" fits neither a commutator nor a conjugate"),
            Problem::EmptyPart => f.write_str(" needs moves on both sides"),
            Problem::Hyphens => f.write_str(" could mean counterclockwise or only part two moves"),
            Problem::RepeatOrRotation => f.write_str(" could mean a repeat or a rotation"),
            Problem::UnclearLayers => f.write_str(" means different layers in different notations"),
            Problem::TooDeep => write!(f, " nests deeper than the limit of {MAX_DEPTH} brackets"),
            Problem::TooManyMoves | Problem::TooLong => {
                write!(f, " goes past the limit of {MAX_MOVES} moves")
            }
        }
    }
}

impl std::error::Error for NotationError {}
