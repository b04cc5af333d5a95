//! What a sequence of moves does, and whether a set of sequences can solve every cube.

mod cycles;
pub(super) mod group;
mod reach;
pub mod text;

pub use cycles::Cycle;
pub use reach::{ALL_CUBES, Gap, Grips, Reach};

use std::iter;

use crate::cube::{Cube, Face, Facelets, Grip, Move, Moves, Piece};
use crate::solve::classic::thistlethwaite;
use group::Permutation;

/// The facts about one sequence.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub moves: Moves,
    /// The solved cube after the moves, held as they leave it.
    pub cube: Cube,
    /// What the moves do, apart from `regrip`.
    pub cycles: Vec<Cycle>,
    /// The change of grip that follows the cycles.
    pub regrip: Grip,
    /// How many repeats make the cube solved again, in any grip.
    pub order: usize,
    /// How many repeats restore the grip as well.
    pub order_with_grip: usize,
    /// Whether the moves hold an odd number of quarter turns of a face.
    pub is_odd: bool,
    /// The number of the smallest Thistlethwaite group whose turns cover the moves.
    pub group: usize,
    /// The number of the smallest one that holds the position.
    pub position_group: usize,
}

impl Explanation {
    pub fn of(moves: Moves) -> Explanation {
        let face_turns = moves.as_face_turns();
        let (in_space, about_centres) = (Permutation::of(&moves), Permutation::of(&face_turns));
        // `M` is best told as four edges and four centres moving, `R y` as one layer and then a regrip.
        let (effect, regrip) = if in_space.moved().count() < about_centres.moved().count() {
            (in_space, Grip::AS_IS)
        } else {
            (about_centres, Grip::after_moves(&moves))
        };
        let repeats = || iter::successors(Some(in_space), |so_far| Some(so_far.then(&in_space)));
        let repeats_until =
            |is_back: fn(&Permutation) -> bool| 1 + repeats().take_while(|it| !is_back(it)).count();
        Explanation {
            cube: Cube::SOLVED.after(&moves),
            cycles: Cycle::all_of(&effect),
            regrip,
            order: repeats_until(|effect| effect.applied_to(&Facelets::SOLVED.0).is_plain()),
            order_with_grip: repeats_until(|effect| *effect == Permutation::IDENTITY),
            is_odd: is_odd(&face_turns),
            group: thistlethwaite::group_of_moves(&moves),
            position_group: thistlethwaite::group_of_position(&Cube::SOLVED.after(&face_turns)),
            moves,
        }
    }

    /// All cycles in notation, such as `(UF DF UB) (URF)+`.
    pub fn effect(&self) -> String {
        self.cycles.iter().map(Cycle::to_string).collect::<Vec<_>>().join(" ")
    }
}

fn is_odd(face_turns: &[Move]) -> bool {
    face_turns.iter().filter(|turn| turn.quarters() != 2).count() % 2 == 1
}

/// The stickers of every corner slot, edge slot and centre, in the order in which cycles are listed.
fn slots() -> impl Iterator<Item = Vec<usize>> {
    let pieces = Piece::all().map(|piece| piece.stickers().to_vec());
    pieces.chain(Face::ALL.map(|face| vec![face.centre()]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn explain(text: &str) -> Explanation {
        Explanation::of(text.parse().unwrap())
    }

    #[test]
    fn well_known_sequences_have_their_well_known_orders() {
        let known = [
            ("", 1),
            ("R", 4),
            ("R U", 105),
            ("R U'", 63),
            ("R U R' U'", 6),
            ("R U2 D' B D'", 1260),
            ("M' U", 8),
        ];
        for (moves, order) in known {
            assert_eq!(explain(moves).order, order, "{moves}");
        }
    }

    #[test]
    fn a_rotation_is_repeated_with_the_rest_but_leaves_a_solved_cube_solved() {
        assert_eq!(explain("R y").order, 1260);
        assert_eq!((explain("x").order, explain("x").order_with_grip), (1, 4));
    }

    #[test]
    fn moving_centres_are_told_in_the_way_that_moves_the_fewest_pieces() {
        let (slice, rotated) = (explain("M"), explain("R y"));
        assert_eq!((slice.effect().as_str(), slice.regrip), ("(UF FD DB BU) (U F D B)", Grip::AS_IS));
        assert_eq!(
            (rotated.effect(), rotated.regrip.rotations().to_string()),
            (explain("R").effect(), "y".into())
        );
    }

    #[test]
    fn a_slice_or_a_half_turn_is_even() {
        let odd = ["R", "r", "R2", "M", "x", "R U", "R U2"].map(|moves| explain(moves).is_odd);
        assert_eq!(odd, [true, true, false, false, false, false, true]);
    }

    #[test]
    fn a_list_and_its_position_each_have_their_own_group() {
        let expected = [
            ("R U F2", 0, 0),
            ("F R U2 B'", 1, 1),
            ("L F2 R' D2", 2, 2),
            ("R2 U2 F2 L2", 3, 3),
            ("", 4, 4),
            ("U U", 0, 3),
            ("L R' F2 L' R U2", 2, 3),
            ("R R'", 2, 4),
            ("y R", 1, 1),
        ];
        for (moves, of_list, of_position) in expected {
            let found = explain(moves);
            assert_eq!((found.group, found.position_group), (of_list, of_position), "{moves}");
        }
    }
}
