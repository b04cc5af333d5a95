//! Notations that look like turns of this cube, and are none.
//!
//! Each function takes the plain text from the start of a would-be move on, one byte for each letter.

use super::error::Cause;
use crate::cube::{Face, Piece};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Puzzle {
    Megaminx,
    Clock,
    SquareOne,
    Pyraminx,
    Skewb,
    SmallCube,
    BigCube,
}

impl Puzzle {
    /// The puzzle that a label such as `Skewb:` names. `2x2` is a stage too, if others follow.
    pub fn in_label(label: &str, is_only_label: bool) -> Option<Puzzle> {
        label.to_ascii_lowercase().split([' ', ':']).find_map(|word| match word {
            "megaminx" | "mega" => Some(Puzzle::Megaminx),
            "clock" => Some(Puzzle::Clock),
            "square-1" | "sq-1" | "sq1" => Some(Puzzle::SquareOne),
            "pyraminx" | "pyra" => Some(Puzzle::Pyraminx),
            "skewb" => Some(Puzzle::Skewb),
            "2x2" | "2x2x2" if is_only_label => Some(Puzzle::SmallCube),
            _ => {
                matches!(word.as_bytes(), [a @ b'4'..=b'9', b'x', b, ..] if a == b).then_some(Puzzle::BigCube)
            }
        })
    }

    pub fn refusal(self) -> Message {
        let puzzle = match self {
            Puzzle::Megaminx => "megaminx",
            Puzzle::Clock => "clock",
            Puzzle::SquareOne => "square-one",
            Puzzle::Pyraminx => "pyraminx",
            Puzzle::Skewb => "skewb",
            Puzzle::SmallCube => "small-cube",
            Puzzle::BigCube => "big-cube",
        };
        message!("notation-other-puzzle", puzzle)
    }
}

/// Why what begins here is no move, if it is a notation that we know.
pub(super) fn recognised(text: &str, begins_word: bool) -> Option<Cause> {
    match () {
        () if is_megaminx_turn(text) => Some(Cause::OtherPuzzle(Puzzle::Megaminx)),
        () if is_turn_of_view(text) => Some(Cause::TurnOfView),
        () if !begins_word => None,
        () if is_clock_turn(text) => Some(Cause::OtherPuzzle(Puzzle::Clock)),
        () if is_square_one_turn(text) => Some(Cause::OtherPuzzle(Puzzle::SquareOne)),
        () if is_cycle(text) => Some(Cause::Cycle),
        () if text.starts_with("http://") || text.starts_with("https://") => Some(Cause::Link),
        () => None,
    }
}

const FACES: [char; 6] = ['U', 'R', 'F', 'D', 'L', 'B'];

fn ends_word(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with([' ', '\n', ',', ')', ']', '}'])
}

/// `R++` or `D--`, but not `R-->U`.
fn is_megaminx_turn(text: &str) -> bool {
    let rest = text.strip_prefix(FACES).unwrap_or_default();
    rest.starts_with("++") || rest.starts_with("--") && !rest.starts_with("-->")
}

/// `F>` or `U<<`, but not `F>U`.
fn is_turn_of_view(text: &str) -> bool {
    let signs = text.strip_prefix(FACES).unwrap_or_default();
    [">>", "<<", ">", "<"].iter().find_map(|sign| signs.strip_prefix(sign)).is_some_and(ends_word)
}

/// Dials, hours and a direction: `UR2+`, `ALL3-`, `U4+`. `R2-` is a turn of a face too, and a `+` that
/// touches the next move may be a link's space.
fn is_clock_turn(text: &str) -> bool {
    let rest = text.trim_start_matches(['U', 'R', 'D', 'L', 'A']);
    let is_face = match &text[..text.len() - rest.len()] {
        "UR" | "DR" | "DL" | "UL" | "ALL" => false,
        "U" | "R" | "D" | "L" => true,
        _ => return false,
    };
    match rest.as_bytes() {
        [b'0' | b'4'..=b'6', b'+' | b'-', ..] => true,
        [b'1' | b'3', b'+', ..] => ends_word(&rest[2..]),
        [b'1'..=b'3', b'+' | b'-', ..] => !is_face && ends_word(&rest[2..]),
        _ => false,
    }
}

/// `(1,0)`, `(-3, 3)` or `1,0 /`.
fn is_square_one_turn(text: &str) -> bool {
    fn after_twelfths(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches([' ', '-']).strip_prefix(|c: char| matches!(c, '0'..='6'))?;
        Some(rest.trim_start_matches(' '))
    }
    let bottom =
        after_twelfths(text.strip_prefix('(').unwrap_or(text)).and_then(|rest| rest.strip_prefix(','));
    bottom.and_then(after_twelfths).is_some_and(|rest| rest.starts_with([')', '/']))
}

/// Different edges, or different corners, that fill a bracket or are joined by an arrow.
fn is_cycle(text: &str) -> bool {
    let bracketed = text.strip_prefix(['{', '(']);
    let mut rest = bracketed.map_or(text, |inside| inside.trim_start_matches(' '));
    let (mut pieces, mut follows_arrow) = (Vec::new(), false);
    while let Some((piece, after)) = piece_at(rest) {
        let is_odd_one = |other: &Piece| *other == piece || other.stickers().len() != piece.stickers().len();
        if pieces.iter().any(is_odd_one) {
            return false;
        }
        pieces.push(piece);
        rest = after.trim_start_matches([' ', ',', '+', '-', '=', '<', '>']);
        if follows_arrow || pieces.len() > 1 && bracketed.is_some() && rest.starts_with(['}', ')']) {
            return true;
        }
        follows_arrow = after[..after.len() - rest.len()].contains('>');
    }
    false
}

/// The piece that the first word names, as `UB` or `urf` do, and what follows it.
fn piece_at(text: &str) -> Option<(Piece, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '\'');
    let name = Some(&text[..text.len() - rest.len()]).filter(|name| matches!(name.len(), 2 | 3))?;
    let is_small = name.starts_with(char::is_lowercase);
    let face = |c: char| Face::from_letter(c.to_ascii_uppercase()).filter(|_| c.is_lowercase() == is_small);
    Some((Piece::at(&name.chars().map(face).collect::<Option<Vec<Face>>>()?)?, rest))
}
