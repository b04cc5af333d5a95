//! What is drawn on the real cube: its faces' outlines, and the next move as a path across them.

use std::f32::consts::FRAC_PI_2;

use crate::cube::{Face, Grip, Layers, Move, geometry};
use crate::session::scene::FaceMark;
use crate::vision::track::Sight;

/// A face that looks smaller than this beside one that is square on has no room for an arrow.
const ROOMY: f32 = 0.3;

/// The faces in sight in a frame of this size, with arrows for a turn of the home grip.
pub fn marks(sight: &Sight, [width, height]: [u32; 2], turn: Option<Move>) -> Vec<FaceMark> {
    let mark = |face: Face| {
        let to_front =
            Grip::with(geometry::neighbour(face, 0), face).expect("a face has a neighbour above it");
        let seen = turn.and_then(|turn| sight.as_seen(turn));
        FaceMark {
            corners: sight.pose.corners(face).map(|[x, y]| [x / width as f32, y / height as f32]),
            colours: [None; 9],
            steadiness: 0.0,
            arrow: seen.map(|turn| across_front(to_front.rename(turn))).unwrap_or_default(),
        }
    };
    Face::ALL.into_iter().filter(|&face| sight.pose.exposure(face) > ROOMY).map(mark).collect()
}

/// The path on the front face's grid, for a move that is named with that face in front.
/// Empty if the move leaves the face alone.
fn across_front(turn: Move) -> Vec<[f32; 2]> {
    let depth = match turn.layers() {
        Layers::Outer => 0.5,
        Layers::Wide => 1.0,
        Layers::Slice | Layers::Whole => 1.5,
    };
    let (near, far) = (0.35, 2.65);
    let arc = |direction: f32| -> Vec<[f32; 2]> {
        let sweep = if turn.quarters() == 2 { 3.0 } else { 1.6 } * FRAC_PI_2;
        let angle = |step: u8| direction * sweep * (f32::from(step) / 16.0 - 0.5);
        (0..=16).map(|step| [1.5 + angle(step).sin(), 1.5 - angle(step).cos()]).collect()
    };
    let mut clockwise = match turn.face() {
        Face::R => vec![[3.0 - depth, far], [3.0 - depth, near]],
        Face::L => vec![[depth, near], [depth, far]],
        Face::U => vec![[far, depth], [near, depth]],
        Face::D => vec![[near, 3.0 - depth], [far, 3.0 - depth]],
        Face::F if turn.layers() != Layers::Slice => arc(1.0),
        Face::F | Face::B => Vec::new(),
    };
    if turn.quarters() == 3 {
        clockwise.reverse();
    }
    clockwise
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Moves;

    #[test]
    fn an_arrow_points_to_the_face_where_the_stickers_under_it_go() {
        for &turn in "R R' L L' U U' D D' M M' E E'".parse::<Moves>().unwrap().iter() {
            let [from, to] = across_front(turn)[..] else { panic!("{turn} has no straight arrow") };
            let under = 18 + 3 * (to[1] as usize) + to[0] as usize;
            let side = [to[1] < from[1], to[0] > from[0], to[1] > from[1], to[0] < from[0]]
                .iter()
                .position(|&way| way);
            let lands = Face::of_sticker(geometry::destinations(turn)[under].into());
            assert_eq!(lands, geometry::neighbour(Face::F, side.unwrap()), "{turn}");
        }
    }
}
