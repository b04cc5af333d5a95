//! The first network: it sweeps a shrunken picture and guesses where faces are, roughly and generously.

use std::f32::consts::SQRT_2;
use std::sync::LazyLock;

use super::homography::{Homography, Point};
use super::network::{Network, Tensor, probability};
use super::pyramid::Pyramid;
use super::{built_in, contrast};
use crate::cube::ranking::Ranking;

pub static FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(&built_in::finder(), contrast::even_out));

/// The sticker width that the network sees best, in its own pixels. It copes with 0.7 to 1.45 times that.
/// Fixed by its training.
pub const STICKER: f32 = 8.0;

/// The network answers once for every so many pixels each way. Derived from its layers.
pub const STRIDE: usize = 8;

/// Empty pixels round the picture, so that a face which fills it is seen as in training. Guessed.
const MARGIN: usize = 6;

/// Guesses below this probability are not worth a second look. Tuned on the test photos.
const LEAST_PROMISE: f32 = 0.03;

#[derive(Clone, Copy, Debug)]
pub struct Proposal {
    pub grid: Homography,
    /// The probability that a face of some cube lies about here.
    pub promise: f32,
}

pub struct Finder {
    network: Network,
    /// What was done to the patches that it learnt from.
    prepare: fn(&mut Tensor),
}

impl Finder {
    pub fn new(weights: &[u8], prepare: fn(&mut Tensor)) -> Finder {
        Finder { network: Network::parse(weights).expect("a built-in finder is whole"), prepare }
    }

    /// Guesses at faces with stickers between these widths, the most promising first.
    pub fn proposals(&self, pyramid: &Pyramid, [narrowest, widest]: [f32; 2]) -> Vec<Proposal> {
        let stickers = std::iter::successors(Some(narrowest), |sticker| Some(sticker * SQRT_2));
        let mut guesses: Vec<Proposal> = stickers
            .take_while(|&sticker| sticker <= widest)
            .flat_map(|sticker| self.sweep(pyramid, sticker))
            .collect();
        guesses.rank_by(|a, b| b.promise.total_cmp(&a.promise));
        guesses
    }

    /// Guesses at faces whose stickers are about this many pixels wide.
    pub fn sweep(&self, pyramid: &Pyramid, sticker: f32) -> Vec<Proposal> {
        let (step, size) = (sticker / STICKER, pyramid.size());
        let patch_size = size.map(|side| (side / step) as usize + 2 * MARGIN);
        let place = Homography::affine(size.map(|side| side / 2.0), [step, 0.0], [0.0, step]);
        let mut patch = pyramid.lifted_patch(&place, patch_size);
        (self.prepare)(&mut patch);
        let map = self.network.run(patch);
        let cells = (0..map.height).flat_map(|y| (0..map.width).map(move |x| (x, y)));
        cells
            .filter(|&(x, y)| probability(map.pixel(x, y)[0]) > LEAST_PROMISE && is_peak(&map, x, y))
            .map(|(x, y)| {
                let answer = map.pixel(x, y);
                let grid = place.after(&decode(cell_middle([x, y], patch_size), &answer[1..]));
                Proposal { grid, promise: probability(answer[0]) }
            })
            .collect()
    }
}

/// Diagonal neighbours don't count, since the faces of a corner view lie as close as that.
fn is_peak(map: &Tensor, x: usize, y: usize) -> bool {
    [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
        .into_iter()
        .all(|(i, j)| i >= map.width || j >= map.height || map.pixel(i, j)[0] <= map.pixel(x, y)[0])
}

/// The point that one of the network's answers is about, from the middle of its patch.
pub fn cell_middle(cell: [usize; 2], patch_size: [usize; 2]) -> Point {
    [0, 1].map(|k| (cell[k] * STRIDE) as f32 + 0.5 - patch_size[k] as f32 / 2.0)
}

/// Reads a grid from seven numbers that don't depend on which of its corners comes first.
///
/// In complex numbers the grid is `centre + a z + b conj(z)`. The numbers are the centre's offset from
/// the cell, the logarithm of `|a|`, the direction of `a` to the fourth power, and `a b / |a|²`.
fn decode(cell: Point, code: &[f32]) -> Homography {
    let centre = [cell[0] + code[0] * STICKER, cell[1] + code[1] * STICKER];
    let (size, (sin, cos)) = (STICKER * (code[2] / 2.0).exp(), (code[4].atan2(code[3]) / 4.0).sin_cos());
    let a = [size * cos, size * sin];
    let b = [(code[5] * a[0] + code[6] * a[1]) / 3.0, (code[6] * a[0] - code[5] * a[1]) / 3.0];
    Homography::affine(centre, [a[0] + b[0], a[1] + b[1]], [b[1] - a[1], a[0] - b[0]])
}

/// What the network is taught to answer for a grid: the inverse of `decode`.
#[cfg(feature = "internals")]
pub fn encode(cell: Point, grid: &Homography) -> [f32; 7] {
    let ([right, down], centre) = (grid.steps(), grid.centre());
    let a = [(right[0] + down[1]) / 2.0, (right[1] - down[0]) / 2.0];
    let b = [(right[0] - down[1]) / 2.0, (right[1] + down[0]) / 2.0];
    let (size, (sin, cos)) = (a[0].hypot(a[1]), (4.0 * a[1].atan2(a[0])).sin_cos());
    let skew = [a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]].map(|part| 3.0 * part / (size * size));
    let offset = [0, 1].map(|k| (centre[k] - cell[k]) / STICKER);
    [offset[0], offset[1], 2.0 * (size / STICKER).ln(), cos, sin, skew[0], skew[1]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::detect::homography::distance;

    #[test]
    fn a_grid_survives_encoding_whichever_corner_comes_first() {
        let grid = Homography::affine([3.0, -2.0], [9.0, 2.0], [1.0, 6.0]);
        for quarters in 0..4 {
            let decoded = decode([1.0, 1.0], &encode([1.0, 1.0], &grid.turned(quarters)));
            for (corner, true_corner) in decoded.corners().into_iter().zip(grid.corners()) {
                assert!(distance(corner, true_corner) < 0.01, "{decoded:?}");
            }
        }
    }
}
