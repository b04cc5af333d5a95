//! Which side of the cube to ask for. Near the end of a solve many sides look the same before and
//! after a turn, so just any other side may tell nothing.

use crate::cube::{Face, Painted, turned_grid};

pub const ANY: &str = "another side";

/// The side, in the holder's words, that tells two cubes apart as they are held.
pub fn telling(one: &Painted, other: &Painted) -> &'static str {
    let differs = |&(face, _): &(Face, &str)| {
        (0..4).all(|turns| turned_grid(one.face(face), turns) != other.face(face))
    };
    let sides = [
        (Face::L, "its left side"),
        (Face::R, "its right side"),
        (Face::U, "its top"),
        (Face::D, "its bottom"),
    ];
    match sides.into_iter().filter(differs).collect::<Vec<_>>()[..] {
        [(Face::L, _), (Face::R, _), ..] | [] => ANY,
        [(_, words), ..] => words,
    }
}

pub fn request(side: &str) -> String {
    format!("Turn the whole cube to show me {side}.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Facelets, Moves, Scheme};

    #[test]
    fn the_top_is_asked_for_when_left_and_right_stay_the_same() {
        let solved = Scheme::USUAL.paint(&Facelets::SOLVED);
        let after = |moves: &str| solved.after(&moves.parse::<Moves>().unwrap());
        assert_eq!(telling(&solved, &after("F")), ANY);
        assert_eq!(telling(&solved, &after("M2")), "its top");
    }
}
