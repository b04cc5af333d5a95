//! A face's place in a picture: the homography from the face's own plane to pixels.

use std::array;

/// In a picture, pixels from its top left corner. On a face, sticker widths right and down from its middle.
pub type Point = [f32; 2];

/// A face's corners, clockwise from the first sticker's.
pub const CORNERS: [Point; 4] = [[-1.5, -1.5], [1.5, -1.5], [1.5, 1.5], [-1.5, 1.5]];

/// The middles of a face's stickers, row by row.
pub const CENTRES: [Point; 9] =
    [[-1., -1.], [0., -1.], [1., -1.], [-1., 0.], [0., 0.], [1., 0.], [-1., 1.], [0., 1.], [1., 1.]];

/// A face of less [`Homography::squareness`] than this is seen edge on. Guessed.
const LEAST_SQUARENESS: f32 = 0.2;

/// The most by which the distance to the camera may change over one sticker, as a share. Guessed.
const MOST_PERSPECTIVE: f32 = 0.3;

/// No sticker is narrower than this many pixels. Guessed.
const LEAST_STICKER: f32 = 3.0;

pub fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Homography(pub(super) [[f32; 3]; 3]);

impl Homography {
    /// A grid without perspective, from its middle and the steps from one sticker to the next.
    pub fn affine(centre: Point, right: Point, down: Point) -> Homography {
        Homography([[right[0], down[0], centre[0]], [right[1], down[1], centre[1]], [0.0, 0.0, 1.0]])
    }

    /// The grid that takes each of `on_face` nearest to its pixel. `None` if they leave it open.
    pub fn fit(on_face: &[Point], pixels: &[Point]) -> Option<Homography> {
        // Measured from one of the pixels, so that the equations stay well conditioned.
        let origin = *pixels.first()?;
        let mut normal = [[0.0; 9]; 8];
        for (from, to) in on_face.iter().zip(pixels) {
            let [x, y, u, v] = [from[0], from[1], to[0] - origin[0], to[1] - origin[1]].map(f64::from);
            for row in [[x, y, 1., 0., 0., 0., -u * x, -u * y, u], [0., 0., 0., x, y, 1., -v * x, -v * y, v]]
            {
                for (sums, factor) in normal.iter_mut().zip(row) {
                    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
                }
            }
        }
        let [a, b, c, d, e, f, g, h] = solve(normal)?.map(|value| value as f32);
        Some(Homography::affine(origin, [1.0, 0.0], [0.0, 1.0]).after(&Homography([
            [a, b, c],
            [d, e, f],
            [g, h, 1.0],
        ])))
    }

    /// The pixel that shows a point of the face's plane.
    pub fn at(&self, [x, y]: Point) -> Point {
        let [u, v, w] = &self.0;
        let scale = 1.0 / (w[0] * x + w[1] * y + w[2]);
        [(u[0] * x + u[1] * y + u[2]) * scale, (v[0] * x + v[1] * y + v[2]) * scale]
    }

    /// The mapping that applies `first`, and then this one.
    pub fn after(&self, first: &Homography) -> Homography {
        Homography(self.0.map(|row| array::from_fn(|j| (0..3).map(|k| row[k] * first.0[k][j]).sum())))
    }

    /// The mapping from pixels to the face's plane.
    pub fn inverse(&self) -> Homography {
        let m = |i: usize, j: usize| self.0[i % 3][j % 3];
        let cofactor = |i, j| m(i + 1, j + 1) * m(i + 2, j + 2) - m(i + 1, j + 2) * m(i + 2, j + 1);
        Homography(array::from_fn(|i| array::from_fn(|j| cofactor(j, i))))
    }

    pub fn centre(&self) -> Point {
        self.at([0.0; 2])
    }

    pub fn corners(&self) -> [Point; 4] {
        CORNERS.map(|corner| self.at(corner))
    }

    /// The steps in pixels to the next sticker on the right and below, at the face's middle.
    pub fn steps(&self) -> [Point; 2] {
        [[0.5, 0.0], [0.0, 0.5]].map(|[x, y]| {
            let (to, from) = (self.at([x, y]), self.at([-x, -y]));
            [to[0] - from[0], to[1] - from[1]]
        })
    }

    /// The side of a square as large as the middle sticker, in pixels.
    pub fn sticker(&self) -> f32 {
        let [right, down] = self.steps();
        (right[0] * down[1] - right[1] * down[0]).abs().sqrt()
    }

    /// The middle sticker's least width over its greatest: about the cosine of the face's tilt.
    /// Negative for a mirrored grid.
    pub fn squareness(&self) -> f32 {
        let [right, down] = self.steps();
        let even = distance([right[0], right[1]], [-down[1], down[0]]);
        let skew = distance([right[0], right[1]], [down[1], -down[0]]);
        (even - skew) / (even + skew)
    }

    /// Whether a camera could see a face so: not edge on, inside out or close to the horizon.
    pub fn is_plausible(&self) -> bool {
        let [g, h, w] = self.0[2];
        self.squareness() > LEAST_SQUARENESS
            && (g.abs() + h.abs()) < MOST_PERSPECTIVE * w.abs()
            && self.sticker() > LEAST_STICKER
    }

    /// Whether a pixel lies on the face.
    pub fn contains(&self, pixel: Point) -> bool {
        self.inverse().at(pixel).iter().all(|along| along.abs() < 1.5)
    }

    /// The same face, counted from its corner number `quarters`.
    pub fn turned(&self, quarters: usize) -> Homography {
        (0..quarters % 4)
            .fold(*self, |grid, _| grid.after(&Homography::affine([0.0; 2], [0.0, 1.0], [-1.0, 0.0])))
    }
}

/// Solves normal equations, which need no pivoting. The last column holds the right-hand side.
fn solve(mut rows: [[f64; 9]; 8]) -> Option<[f64; 8]> {
    for i in 0..8 {
        if rows[i][i].is_nan() || rows[i][i] < 1e-7 {
            return None;
        }
        let pivot = rows[i].map(|value| value / rows[i][i]);
        rows = rows.map(|row| array::from_fn(|k| row[k] - row[i] * pivot[k]));
        rows[i] = pivot;
    }
    Some(rows.map(|row| row[8]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUAD: [Point; 4] = [[1210.0, 830.0], [1495.0, 870.0], [1460.0, 1100.0], [1190.0, 1140.0]];

    #[test]
    fn a_grid_fitted_to_four_corners_passes_through_them_both_ways() {
        let grid = Homography::fit(&CORNERS, &QUAD).unwrap();
        for (corner, pixel) in CORNERS.into_iter().zip(QUAD) {
            assert!(distance(grid.at(corner), pixel) < 0.01);
            assert!(distance(grid.inverse().at(pixel), corner) < 0.001);
        }
        assert!(grid.is_plausible());
    }

    #[test]
    fn a_turned_grid_starts_at_the_next_corner() {
        let grid = Homography::fit(&CORNERS, &QUAD).unwrap();
        assert!(distance(grid.turned(1).corners()[0], QUAD[1]) < 0.01);
    }

    #[test]
    fn points_on_a_line_and_mirrored_corners_make_no_face() {
        let on_a_line = [[0.0, 0.0], [10.0, 10.0], [20.0, 20.0], [30.0, 30.0]];
        assert!(Homography::fit(&CORNERS, &on_a_line).is_none_or(|grid| !grid.is_plausible()));
        assert!(!Homography::fit(&CORNERS, &[QUAD[1], QUAD[0], QUAD[3], QUAD[2]]).unwrap().is_plausible());
    }
}
