//! A cube that is given by the moves that scrambled it.
//!
//! Some other puzzles' scrambles consist of good turns of this cube, and show only by their shape.

use super::{Given, link, pieces};
use crate::cube::notation::is_one_move;
use crate::cube::{Face, Layers, Move, Moves, NotationError};
use crate::solve::Method;
use crate::solve::classic::macros;
use crate::words::{Failure, Kind, Message, message};

/// Reads moves, among which the method's macros go by name, or a link with moves.
pub fn read_scramble(text: &str, method: Method) -> Result<Given, Failure> {
    match macros::parse(text, method) {
        Err(error) if error.is_limit() => Err(error.into()),
        // A link in a comment on the moves is passed over. Pieces' names would pass for moves.
        Ok(moves) if !moves.is_empty() => pieces::read(text).unwrap_or_else(|| of_moves(text, moves)),
        parsed => link::read(text).unwrap_or_else(|| Ok(Given::scrambled(parsed?))),
    }
}

pub(super) fn note() -> Message {
    message!("typed-read-as-scramble")
}

/// Spaced moves with too many primes and half turns to be stickers with a slip of the finger.
pub(super) fn evident(text: &str) -> Option<Result<Given, Failure>> {
    let is_move = |word: &str| word.starts_with(char::is_alphabetic) && word.chars().nth(4).is_none();
    let words = || text.split_whitespace();
    let turned = words().filter(|word| word.ends_with(['\'', '’', '2'])).count();
    // Kociemba's names for the stickers, U1 to B9, are no moves.
    let is_evident = words().all(is_move) && 8 * turned > words().count();
    is_evident.then(|| text.parse().ok()).flatten().map(|moves| in_place_of_cube(text, moves))
}

/// For a text that is no cube: its moves, unless it may as well be some of a cube's stickers.
pub(super) fn likely(text: &str) -> Option<Result<Given, Failure>> {
    /// The last layer alone has one more.
    const FEWER_THAN_ANY_STICKERS: usize = 20;
    let moves = match text.parse::<Moves>() {
        Ok(moves) => moves,
        Err(error) => return NotationError::is_other_scramble(&error).then(|| Err(error.into())),
    };
    let is_short = moves.len() <= FEWER_THAN_ANY_STICKERS;
    let names_stickers = text.as_bytes().windows(2).any(|pair| matches!(pair, [b'A'..=b'Z', b'4'..=b'9']));
    let has_turns = 8 * moves.iter().filter(|turn| turn.quarters() != 1).count() > moves.len()
        && text.contains(['\'', '’', '2'])
        && (is_short || moves.iter().any(|turn| turn.quarters() == 2))
        && !names_stickers;
    let words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || "()[],:".contains(c))
        .filter(|word| word.contains(char::is_alphabetic))
        .collect();
    // A face or more of stickers nearly always has two alike side by side, which a scramble has not.
    let is_spelt_out = !moves.is_empty()
        && words.iter().all(|word| is_one_move(word))
        && (words.len() < 9 || is_short && words.windows(2).all(|pair| pair[0] != pair[1]));
    (has_turns || is_spelt_out).then(|| in_place_of_cube(text, moves))
}

fn in_place_of_cube(text: &str, moves: Moves) -> Result<Given, Failure> {
    let mut given = of_moves(text, moves)?;
    given.notes.insert(0, note());
    Ok(given)
}

fn of_moves(text: &str, moves: Moves) -> Result<Given, Failure> {
    if is_for_big_cube(text, &moves) {
        return Err(Failure::new(Kind::Input, message!("typed-big-cube-scramble")));
    }
    let (turns, tips) =
        moves.split_at(moves.iter().take_while(|turn| turn.layers() == Layers::Outer).count());
    let is_tip = |(i, tip): (usize, &Move)| {
        tip.layers() == Layers::Wide
            && turns_a_corner(tip)
            && tips[..i].iter().all(|earlier| earlier.face() != tip.face())
            && text.split_whitespace().any(|word| word.replace('’', "'") == tip.to_string())
    };
    let turns_corners = (6..=21).contains(&turns.len())
        && turns.iter().all(turns_a_corner)
        && turns.windows(2).all(|pair| pair[0].face() != pair[1].face())
        && Face::ALL.iter().filter(|&&face| turns.iter().any(|turn| turn.face() == face)).count() > 2;
    if turns_corners && !tips.is_empty() && tips.iter().enumerate().all(is_tip) {
        return Err(Failure::new(Kind::Input, message!("typed-pyraminx-scramble")));
    }
    // Plenty of this cube's sequences use R, U and L alone.
    let may_be_skewb = turns_corners && tips.is_empty() && turns.iter().any(|turn| turn.face() == Face::B);
    let notes = Vec::from_iter(may_be_skewb.then(|| message!("typed-may-be-skewb")));
    Ok(Given { notes, ..Given::scrambled(moves) })
}

/// Skewb and Pyraminx scrambles have the letters R, U, L and B, and no half turns.
fn turns_a_corner(turn: &Move) -> bool {
    turn.quarters() != 2 && !matches!(turn.face(), Face::F | Face::D)
}

/// The competitions' scrambles from 4x4x4 to 7x7x7: 40 to 100 turns, many of them such as `Rw`.
fn is_for_big_cube(text: &str, moves: &[Move]) -> bool {
    let words = || text.split_whitespace().filter(|word| is_one_move(word));
    let wide = words().filter(|word| word.contains('w')).count();
    // A blindfolded solver's ends with up to two rotations.
    let others = words().filter(|word| !word.contains(['U', 'R', 'F', 'D', 'L', 'B'])).count();
    (36..=104).contains(&moves.len()) && 7 * wide > moves.len() && others <= 2
}
