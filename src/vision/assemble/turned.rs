//! Whether an impossible cube is a solvable one with a layer turned between its pictures. Now and then such
//! pictures happen to make real pieces, and the person would be told to take a good cube apart.

use crate::cube::{Colour, Face, Move, Painted, geometry, turned_grid};

/// `is_split` says whether the first faces can have been seen before a turn, and the second after it.
pub fn is_solvable_but_for_a_turn(seen: &Painted, is_split: impl Fn(&[Face], &[Face]) -> bool) -> bool {
    let mends = |turn: Move, later: u8| {
        let sides = (0..4).map(|side| (geometry::neighbour(turn.face(), side), later >> side & 1 == 1));
        let [before, after]: [Vec<Face>; 2] = [false, true]
            .map(|is_later| sides.clone().filter(|side| side.1 == is_later).map(|side| side.0).collect());
        is_split(&before, &after)
            && before_turn(seen, turn, &after).is_some_and(|known| can_be_solvable(known, turn.face()))
    };
    Move::FACE_TURNS.into_iter().any(|turn| (1..15).any(|later| mends(turn, later)))
}

/// What the pictures say of the cube before the turn. `None` if two of them disagree.
fn before_turn(seen: &Painted, turn: Move, later: &[Face]) -> Option<[Option<Colour>; 54]> {
    let mut known = [None; 54];
    for sticker in 0..54 {
        let was_at = if later.contains(&Face::of_sticker(sticker)) {
            geometry::destinations(turn.inverse())[sticker].into()
        } else {
            sticker
        };
        if known[was_at].replace(seen[sticker]).is_some_and(|other| other != seen[sticker]) {
            return None;
        }
    }
    Some(known)
}

/// Whether the stickers that were never seen can be filled in to make a solvable cube, with the turned face
/// any way round.
fn can_be_solvable(mut known: [Option<Colour>; 54], turned: Face) -> bool {
    let Some(gap) = known.iter().position(Option::is_none) else {
        let mut cube = Painted::from_fn(|sticker| known[sticker].expect("there is no gap"));
        return (0..4).any(|_| {
            cube.set_face(turned, turned_grid(cube.face(turned), 1));
            cube.cube().is_some()
        });
    };
    let is_left = Colour::ALL.map(|colour| known.iter().filter(|&&other| other == Some(colour)).count() < 9);
    Colour::ALL.into_iter().filter(|&colour| is_left[colour as usize]).any(|colour| {
        known[gap] = Some(colour);
        can_be_solvable(known, turned)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Pieces, Scheme};

    #[test]
    fn a_face_from_after_a_turn_is_told_from_a_twisted_corner() {
        for seed in 0..20 {
            let mut mixed = Scheme::USUAL.paint(&Cube::random(seed).facelets());
            mixed.set_face(Face::F, mixed.after(&[Move::turn(Face::U, 1)]).face(Face::F));
            assert!(is_solvable_but_for_a_turn(&mixed, |_, _| true), "seed {seed}");
            let twisted = Pieces::random(&mut fastrand::Rng::with_seed(seed), 1, false, false);
            assert!(
                !is_solvable_but_for_a_turn(&Scheme::USUAL.paint(&twisted.facelets()), |_, _| true),
                "seed {seed}"
            );
        }
    }
}
