//! Which side of the cube to ask for. Near the end of a solve many sides look the same before and
//! after a turn, so just any other side may tell nothing.

use crate::cube::{Face, Painted, turned_grid};

use crate::words::{Message, ToMessage, message};

/// A side of the cube, as its holder has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Any but the one in view.
    Any,
    At(Face),
}

impl Side {
    pub fn request(self) -> Message {
        message!("coach-show-side", side = self)
    }
}

impl ToMessage for Side {
    fn to_message(&self) -> Message {
        message!("side-wanted", side = if let Side::At(face) = self { face.name() } else { "any" })
    }
}

/// The side that tells two cubes apart as they are held.
pub fn telling(one: &Painted, other: &Painted) -> Side {
    let differs = |&face: &Face| (0..4).all(|turns| turned_grid(one.face(face), turns) != other.face(face));
    match [Face::L, Face::R, Face::U, Face::D].into_iter().filter(differs).collect::<Vec<_>>()[..] {
        [Face::L, Face::R, ..] | [] => Side::Any,
        [face, ..] => Side::At(face),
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
        assert_eq!(telling(&solved, &after("F")), Side::Any);
        assert_eq!(telling(&solved, &after("M2")), Side::At(Face::U));
    }
}
