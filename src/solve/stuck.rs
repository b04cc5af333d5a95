//! Why some faces alone can't solve a cube. Any five can solve every cube, and no four can.

use std::fmt;

use super::explain::group::{self, Permutation};
use super::rules::Barred;
use crate::cube::{Cube, Face, Move, Piece, Pieces, names::place};
use crate::words::{Joiner, Message, message};

/// What keeps the faces that may be turned from solving a cube. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    barred: Barred,
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    /// This slot has the wrong piece, or a turned one, and lies in no face that may be turned.
    Unmoved(Piece),
    /// So many edges are flipped in a way that only this face and its opposite can change.
    Flipped { edges: usize, face: Face },
    /// One or two faces can move the pieces, but make only some of their arrangements.
    Arrangement,
}

impl Obstacle {
    /// None exactly if the cube can be solved without the barred faces.
    pub(super) fn of(cube: &Cube, barred: Barred) -> Option<Obstacle> {
        let count = barred.faces().count();
        if count < 2 {
            return None;
        }
        let pieces = cube.pieces();
        let is_stuck = |slot: &Piece| slot.faces().all(|face| barred.contains(face)) && !is_home(cube, *slot);
        let flipped = |face: Face| {
            let edges = flipped_edges(cube, face);
            (edges > 0 && barred.contains(face.opposite())).then_some(Reason::Flipped { edges, face })
        };
        let arrangement = || (count >= 4 && !is_generated(pieces, barred)).then_some(Reason::Arrangement);
        let reason = Piece::all().find(is_stuck).map(Reason::Unmoved);
        Some(Obstacle {
            barred,
            reason: reason.or_else(|| barred.faces().find_map(flipped)).or_else(arrangement)?,
        })
    }

    pub(super) fn message(self) -> Message {
        let faces = Joiner::And.join(self.barred.faces().map(Message::text));
        match self.reason {
            Reason::Unmoved(slot) => {
                let kind = if matches!(slot, Piece::Corner(_)) { "corner" } else { "edge" };
                message!("without-unmoved", faces, kind, place = place(&Vec::from_iter(slot.faces())))
            }
            Reason::Flipped { edges, face } => {
                let (one, other) = (Message::text(face), Message::text(face.opposite()));
                message!("without-flipped", faces, edges, one, other)
            }
            Reason::Arrangement => message!("without-arrangement", faces),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reason {
            Reason::Unmoved(slot) => {
                let name: String = slot.faces().map(Face::letter).collect();
                write!(f, "the piece at {name} is wrong, and no face that may be turned moves it")
            }
            Reason::Flipped { edges, face } => {
                write!(
                    f,
                    "{edges} edges are flipped in a way that only {face} and {} can mend",
                    face.opposite()
                )
            }
            Reason::Arrangement => f.write_str("the faces that may be turned can't make this arrangement"),
        }
    }
}

fn is_home(cube: &Cube, slot: Piece) -> bool {
    let stickers = cube.facelets().0;
    slot.stickers().iter().all(|&at| stickers[at] == Face::of_sticker(at))
}

/// Without quarter turns of `face` and its opposite, an edge's leading sticker always stays a leading one. That is
/// the sticker on the next axis if there is one, and else the one on this.
fn flipped_edges(cube: &Cube, face: Face) -> usize {
    let stickers = cube.facelets().0;
    let rank = |side: Face| [1, 0, 2][(side.axis() + 3 - face.axis()) % 3];
    let is_flipped = |slot: &Piece| match *slot.stickers() {
        [a, b] => {
            (rank(Face::of_sticker(a)) < rank(Face::of_sticker(b))) != (rank(stickers[a]) < rank(stickers[b]))
        }
        _ => false,
    };
    Piece::all().filter(is_flipped).count()
}

fn is_generated(pieces: &Pieces, barred: Barred) -> bool {
    let mut homes: [usize; 54] = std::array::from_fn(|at| at);
    for slot in Piece::all() {
        let (piece, turned) = match slot {
            Piece::Corner(i) => {
                (Piece::Corner(pieces.corners[usize::from(i)]), pieces.twists[usize::from(i)])
            }
            Piece::Edge(i) => (Piece::Edge(pieces.edges[usize::from(i)]), pieces.flips[usize::from(i)]),
        };
        for (&at, &home) in slot.stickers().iter().cycle().skip(turned.into()).zip(piece.stickers()) {
            homes[at] = home;
        }
    }
    let turns =
        Move::FACE_TURNS.into_iter().filter(|turn| turn.quarters() == 1 && !barred.contains(turn.face()));
    group::generate(turns.map(|turn| Permutation::of(&[turn])), Permutation::from_fn(|at| homes[at]))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each cube is made with the allowed faces, or nearly so, since a random one is stuck in the plainest way.
    #[test]
    fn there_is_an_obstacle_exactly_where_group_theory_finds_one() {
        let (mut rng, mut counts) = (fastrand::Rng::with_seed(1), [0; 4]);
        for bits in (0..64).chain(0..64) {
            let barred: Barred =
                Face::ALL.into_iter().filter(|&face| bits >> face as usize & 1 == 1).collect();
            let mut cube = Cube::SOLVED;
            for turn in (0..60)
                .map(|_| Move::FACE_TURNS[rng.usize(..18)])
                .filter(|turn| !barred.contains(turn.face()))
            {
                cube = cube.after(&[turn]);
            }
            assert_eq!(Obstacle::of(&cube, barred), None, "{barred:?}");
            for extra in ["R' F R' B2 R F' R' B2 R2", "R F U' R2 F U R' U2 R U' F' R2 U F' R' U2", "F", "D2"]
            {
                let cube = cube.after(&extra.parse::<crate::cube::Moves>().unwrap());
                let obstacle = Obstacle::of(&cube, barred);
                assert_eq!(obstacle.is_none(), is_generated(cube.pieces(), barred), "{barred:?}, {extra}");
                counts[match obstacle.map(|obstacle| obstacle.reason) {
                    None => 0,
                    Some(Reason::Unmoved(_)) => 1,
                    Some(Reason::Flipped { .. }) => 2,
                    Some(Reason::Arrangement) => 3,
                }] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count > 5), "{counts:?}");
    }
}
