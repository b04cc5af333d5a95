//! Which side of the cube to ask for. Near the end of a solve many sides look the same before and
//! after a turn, so just any other side may tell nothing.

use crate::cube::{Face, Painted, turned_grid};

use crate::words::{Message, ToMessage, message};

/// A side of the cube, as its holder has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Any but the one in view.
    Any,
    /// The next one round.
    Onward,
    At(Face),
}

impl Side {
    pub fn request(self) -> Message {
        if self == Side::Onward {
            message!("coach-one-more-side")
        } else {
            message!("coach-show-side", side = self)
        }
    }
}

impl ToMessage for Side {
    fn to_message(&self) -> Message {
        message!("side-wanted", side = if let Side::At(face) = self { face.name() } else { "any" })
    }
}

/// The side that tells two cubes apart as they are held, with the `nearest` one in view already.
pub fn telling(one: &Painted, other: &Painted, nearest: Face) -> Side {
    let differs = |&face: &Face| (0..4).all(|turns| turned_grid(one.face(face), turns) != other.face(face));
    let beside = if nearest.axis() == Face::F.axis() { [Face::L, Face::R] } else { [Face::F, Face::B] };
    match beside.into_iter().chain([Face::U, Face::D]).filter(differs).collect::<Vec<_>>()[..] {
        [first, second, ..] if [first, second] == beside => Side::Any,
        [face, ..] if face.axis() != Face::F.axis() => Side::At(face),
        _ => Side::Any,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Facelets, Moves, Scheme};

    #[test]
    fn the_top_is_asked_for_when_left_and_right_stay_the_same() {
        let solved = Scheme::USUAL.paint(&Facelets::SOLVED);
        let after = |moves: &str| solved.after(&moves.parse::<Moves>().unwrap());
        assert_eq!(telling(&solved, &after("F"), Face::B), Side::Any);
        assert_eq!(telling(&solved, &after("M2"), Face::B), Side::At(Face::U));
    }
}
