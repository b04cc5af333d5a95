//! A permutation as cycles of pieces, in notation and in words.

use std::fmt;

use super::group::Permutation;
use super::slots;
use crate::cube::Face;
use crate::cube::names::place;
use crate::words::{Message, message};

/// Pieces of one kind, each of which goes to the next one's slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Each slot's faces, in the order in which the first piece's stickers land on them.
    slots: Vec<Vec<Face>>,
    /// By how many stickers a piece is turned clockwise when it comes back round.
    turned: usize,
}

impl Cycle {
    /// Corners first, then edges, then centres. Pieces that stay as they are have no cycle.
    pub(super) fn all_of(effect: &Permutation) -> Vec<Cycle> {
        let mut visited = [false; 54];
        let mut cycles = Vec::new();
        for start in slots() {
            let mut slots = Vec::new();
            let mut stickers = start.clone();
            while !visited[stickers[0]] {
                slots.push(stickers.iter().map(|&at| Face::of_sticker(at)).collect());
                for at in &mut stickers {
                    visited[*at] = true;
                    *at = effect.image(*at);
                }
            }
            let turned = start.iter().position(|&at| at == stickers[0]).expect("a cycle closes");
            if slots.len() > 1 || turned > 0 {
                cycles.push(Cycle { slots, turned });
            }
        }
        cycles
    }

    /// "corner", "edge" or "centre".
    pub fn kind(&self) -> &'static str {
        ["centre", "edge", "corner"][self.slots[0].len() - 1]
    }

    /// The slots' letters, such as `UF`, in the order in which the pieces pass through them.
    pub fn slot_names(&self) -> Vec<String> {
        self.slots.iter().map(|faces| faces.iter().map(|face| face.letter()).collect()).collect()
    }

    /// How a piece has turned when it comes back to its slot, if it has.
    pub fn turn(&self) -> Option<&'static str> {
        match (self.slots[0].len(), self.turned) {
            (_, 0) => None,
            (2, _) => Some("flipped"),
            (_, 1) => Some("clockwise"),
            _ => Some("counterclockwise"),
        }
    }

    pub fn sentence(&self) -> Message {
        let (kind, places) = (self.kind(), self.slots.iter().map(|faces| place(faces)).collect::<Vec<_>>());
        let movement = match (&places[..], self.turn()) {
            ([place], Some(turn)) => return message!("cycle-in-place", place, turn),
            ([one, other], _) => message!("cycle-exchange", one, other, kind),
            _ => {
                let route = places.iter().cloned().reduce(|from, to| message!("cycle-route", from, to));
                message!("cycle-of-several", count = places.len(), kind, route)
            }
        };
        movement.then(self.turn().map(|turn| message!("cycle-comes-back", turn)))
    }
}

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.slot_names().join(" "), ["", "+", "-"][self.turned])
    }
}

#[cfg(test)]
mod tests {
    use crate::solve::explain::Explanation;

    #[test]
    fn each_kind_of_cycle_has_its_sentence() {
        let kertesz_x = Explanation::of("R' F' U F U F' U' F R U2".parse().unwrap());
        let expected = [
            "Exchanges the top front right and top rear right corners. Each comes back twisted clockwise.",
            "Twists the top front left corner counterclockwise.",
            "Flips the top right edge.",
            "Exchanges the top front and top left edges. Each comes back flipped.",
        ];
        assert_eq!(kertesz_x.cycles.iter().map(|it| it.sentence().to_string()).collect::<Vec<_>>(), expected);
        let three_edges = Explanation::of("L R' F2 L' R U2".parse().unwrap());
        assert_eq!(
            three_edges.cycles[0].sentence().to_string(),
            "Cycles 3 edges: top front to bottom front to top rear."
        );
    }
}
