//! The cube's geometry in a picture: where a face's neighbours would lie, and which faces meet.

use super::Joint;
use super::homography::{CORNERS, Homography, Point, distance};

/// How much shorter a neighbour's far edge looks than its near one, at a usual distance. Guessed.
const RECEDING: f32 = 0.87;

/// A neighbour narrower than this, by [`Homography::squareness`], is too steep to read. Tuned on the test
/// photos.
const NARROWEST: f32 = 0.25;

/// Two sides are one edge when their ends lie within this many sticker widths of each other. Tuned on the
/// test photos.
const JOINT_GAP: f32 = 0.8;

/// Two faces of a cube cannot both be this square to the camera: they are two cubes side by side. Tuned on
/// the test photos.
const BOTH_SQUARE: f32 = 0.88;

/// Guesses at the faces beyond each side of `face`, given all the faces known so far.
pub fn guesses(face: &Homography, known: &[Homography]) -> Vec<Homography> {
    let corners = face.corners();
    let mut depth = depth(face);
    let joined = known.iter().find_map(|other| Some((other, shared_sides(face, other)?[1])));
    if let Some((other, side)) = joined {
        // A neighbour's own edges show the way into the cube, and which of the two ways it is.
        let (near, far) = (other.turned(side).at([0.0, -1.5]), other.turned(side).at([0.0, 1.5]));
        depth = [far[0] - near[0], far[1] - near[1]];
    }
    let signs: &[f32] = if joined.is_some() { &[1.0] } else { &[1.0, -1.0] };
    let beyond = |(side, sign): (usize, f32)| {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let far = |end: Point| {
            [0, 1].map(|k| RECEDING * end[k] + (1.0 - RECEDING) * (from[k] + to[k]) / 2.0 + sign * depth[k])
        };
        Homography::fit(&CORNERS, &[to, from, far(from), far(to)])
    };
    let ways = signs.iter().flat_map(|&sign| (0..4).map(move |side| (side, sign)));
    ways.filter_map(beyond).filter(|grid| grid.squareness() > NARROWEST && grid.is_plausible()).collect()
}

/// An edge that runs from this face into the cube, or its opposite: a face alone cannot tell which.
///
/// A tilted square looks squeezed in one direction. Its normal shows along that direction, by as
/// much as is missing from the square's width.
fn depth(face: &Homography) -> Point {
    let [right, down] = face.steps();
    let moment = |i: usize, j: usize| right[i] * right[j] + down[i] * down[j];
    let (stretch, shear) = (moment(0, 0) - moment(1, 1), 2.0 * moment(0, 1));
    let (sin, cos) = (shear.atan2(stretch) / 2.0).sin_cos();
    let length = 3.0 * RECEDING * stretch.hypot(shear).sqrt();
    [-sin * length, cos * length]
}

pub fn joints(faces: &[Homography]) -> Vec<Joint> {
    let pairs = (0..faces.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs
        .filter_map(|[a, b]| Some(Joint { faces: [a, b], sides: shared_sides(&faces[a], &faces[b])? }))
        .collect()
}

fn shared_sides(first: &Homography, second: &Homography) -> Option<[usize; 2]> {
    if first.squareness().min(second.squareness()) > BOTH_SQUARE {
        return None;
    }
    let (a, b) = (first.corners(), second.corners());
    let limit = JOINT_GAP * first.sticker().max(second.sticker());
    // Both faces run clockwise, so they pass along their common edge in opposite directions.
    let meet =
        |&[i, j]: &[usize; 2]| distance(a[i], b[(j + 1) % 4]).max(distance(a[(i + 1) % 4], b[j])) < limit;
    (0..16).map(|pair| [pair / 4, pair % 4]).find(meet)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The top, right and left faces of a cube seen along its diagonal.
    fn corner_view() -> [Homography; 3] {
        let quads = [
            [[100.0, 0.0], [187.0, 50.0], [100.0, 100.0], [13.0, 50.0]],
            [[100.0, 100.0], [187.0, 50.0], [187.0, 150.0], [100.0, 200.0]],
            [[13.0, 50.0], [100.0, 100.0], [100.0, 200.0], [13.0, 150.0]],
        ];
        quads.map(|quad| Homography::fit(&CORNERS, &quad).unwrap())
    }

    #[test]
    fn three_faces_round_a_corner_meet_along_three_edges() {
        let expected = [([0, 1], [1, 0]), ([0, 2], [2, 0]), ([1, 2], [3, 1])];
        assert_eq!(joints(&corner_view()), expected.map(|(faces, sides)| Joint { faces, sides }));
    }

    #[test]
    fn one_face_of_a_corner_view_points_to_both_others() {
        let [top, right, left] = corner_view();
        for (known, sought) in [(&[top][..], right), (&[top], left), (&[top, right], left)] {
            let near =
                |guess: &Homography| distance(guess.centre(), sought.centre()) < 0.5 * sought.sticker();
            assert!(guesses(&top, known).iter().any(near));
        }
    }

    #[test]
    fn a_face_seen_square_on_has_no_neighbour_even_with_another_cube_beside_it() {
        let [left, right] = [50.0, 140.0].map(|x| Homography::affine([x, 50.0], [30.0, 0.0], [0.0, 30.0]));
        assert!(guesses(&left, &[left, right]).is_empty());
        assert!(joints(&[left, right]).is_empty());
    }
}
