//! Joining neighbouring turns of one face, even when the cube is regripped between them.

use super::view::HeldCube;
use crate::cube::{Face, Layers, Move, Moves};

/// Face turns and rotations, kept merged as they are added.
#[derive(Clone, Debug, Default)]
pub struct Merger {
    /// Each move as it is named when it is made, and for a face turn the colour of the face.
    moves: Vec<(Move, Option<Face>)>,
    /// So many of them are past joining.
    fixed: usize,
}

impl Merger {
    /// Adds turns that are made in the grip of `view`. If any of them moves a centre, they stay as they are.
    pub fn add_turns(&mut self, turns: &[Move], view: &HeldCube) {
        if turns.iter().any(|turn| turn.layers() != Layers::Outer) {
            self.add_rotations(turns);
            self.fixed = self.moves.len();
            return;
        }
        let colours = Face::ALL.map(|place| view.colour_at(place));
        for &turn in turns {
            self.add_turn(turn, colours[turn.face() as usize]);
        }
    }

    pub fn add_rotations(&mut self, rotations: &[Move]) {
        self.moves.extend(rotations.iter().map(|&rotation| (rotation, None)));
    }

    /// The number of moves kept.
    pub fn count(&self) -> usize {
        self.moves.len()
    }

    pub fn moves(&self) -> Moves {
        // Rotations may have become neighbours.
        self.moves.iter().map(|&(turn, _)| turn).collect::<Moves>().merged()
    }

    fn add_turn(&mut self, turn: Move, colour: Face) {
        let twin = (self.fixed..self.moves.len())
            .rev()
            .take_while(|&i| self.moves[i].1.is_none_or(|other| other.axis() == colour.axis()))
            .find(|&i| self.moves[i].1 == Some(colour));
        let Some(i) = twin else { return self.moves.push((turn, Some(colour))) };
        let earlier = self.moves[i].0;
        match Move::new(earlier.face(), Layers::Outer, (earlier.quarters() + turn.quarters()).into()) {
            Some(joined) => self.moves[i].0 = joined,
            None => drop(self.moves.remove(i)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Cube;

    fn merged(text: &str) -> String {
        let (mut merger, mut view) = (Merger::default(), HeldCube::of(&Cube::SOLVED));
        for &turn in text.parse::<Moves>().unwrap().iter() {
            match turn.layers() {
                Layers::Whole => merger.add_rotations(&[turn]),
                _ => merger.add_turns(&[turn], &view),
            }
            view = view.after(&[turn]);
        }
        merger.moves().to_string()
    }

    #[test]
    fn turns_of_one_face_join_across_regrips_and_the_opposite_face() {
        assert_eq!(merged("F y L"), "F2 y");
        assert_eq!(merged("F B y L'"), "B y");
        assert_eq!(merged("R y U U' y' R"), "R2");
    }

    #[test]
    fn turns_that_only_share_a_name_stay_apart() {
        assert_eq!(merged("F y F"), "F y F");
        assert_eq!(merged("F U F"), "F U F");
    }
}
