//! A picture at every halving of its size, and patches of it as the networks take them.

use std::borrow::Cow;

use image::RgbImage;

use super::contrast;
use super::homography::{Homography, Point};
use super::network::Tensor;

/// A level is read in steps of up to this many of its pixels. Wider steps would skip thin seams. Guessed.
const WIDEST_STEP: f32 = 1.6;

/// No level is made with a side shorter than this. Guessed.
const SMALLEST_SIDE: u32 = 12;

/// Added to a level before its root lifts the shadows. Guessed, and fixed by the networks' training.
const SHADOW_FLOOR: f32 = 2.0;

pub struct Pyramid<'a> {
    levels: Vec<Cow<'a, RgbImage>>,
}

/// One size of the picture, addressed in the pixels of the original.
pub struct PyramidLevel<'a> {
    bytes: &'a [u8],
    width: usize,
    height: usize,
    scale: f32,
}

impl<'a> From<Cow<'a, RgbImage>> for Pyramid<'a> {
    fn from(image: Cow<'a, RgbImage>) -> Pyramid<'a> {
        let mut levels = vec![image];
        while let Some(last) =
            levels.last().filter(|last| last.width().min(last.height()) >= 2 * SMALLEST_SIDE)
        {
            levels.push(Cow::Owned(halved(last)));
        }
        Pyramid { levels }
    }
}

impl<'a> Pyramid<'a> {
    pub fn new(image: &'a RgbImage) -> Pyramid<'a> {
        Cow::Borrowed(image).into()
    }

    /// The original's width and height.
    pub fn size(&self) -> [f32; 2] {
        [self.levels[0].width() as f32, self.levels[0].height() as f32]
    }

    /// The smallest level, where noise and specks have been averaged away.
    pub fn thumbnail(&self) -> &RgbImage {
        &self.levels[self.levels.len() - 1]
    }

    /// The level to read in steps of this many original pixels.
    pub fn level(&self, step: f32) -> PyramidLevel<'_> {
        let halvings = ((step / WIDEST_STEP).log2().ceil() as usize).min(self.levels.len() - 1);
        let image = &self.levels[halvings];
        let (width, height) = (image.width() as usize, image.height() as usize);
        PyramidLevel { bytes: image.as_raw(), width, height, scale: 0.5_f32.powi(halvings as i32) }
    }

    /// A [`Pyramid::lifted_patch`] with the local brightness and contrast taken out.
    pub fn patch(&self, place: &Homography, size: [usize; 2]) -> Tensor {
        let mut patch = self.lifted_patch(place, size);
        contrast::even_out(&mut patch);
        patch
    }

    /// A patch whose points, in its own pixels from its middle, `place` takes into the picture.
    ///
    /// Its first three channels are the colours, with the shadows lifted. The fourth is 1 inside the
    /// picture. Outside, all are 0.
    pub fn lifted_patch(&self, place: &Homography, [width, height]: [usize; 2]) -> Tensor {
        let level = self.level(place.sticker());
        let mut patch = Tensor::zeros(width, height, 4);

        for (y, row) in patch.values.as_chunks_mut::<4>().0.chunks_mut(width).enumerate() {
            let (left, down) = (0.5 - width as f32 / 2.0, y as f32 + 0.5 - height as f32 / 2.0);
            for (x, pixel) in row.iter_mut().enumerate() {
                if let Some([red, green, blue]) = level.colour(place.at([left + x as f32, down])) {
                    let lifted = |level: f32| (level + SHADOW_FLOOR).sqrt();
                    *pixel = [lifted(red), lifted(green), lifted(blue), 1.0];
                }
            }
        }
        patch
    }
}

impl PyramidLevel<'_> {
    /// The colour at a point, between the four nearest pixels. `None` outside the picture.
    #[inline]
    pub fn colour(&self, [x, y]: Point) -> Option<[f32; 3]> {
        let (x, y) = (x * self.scale, y * self.scale);
        if !(x >= 0.0 && y >= 0.0 && x < self.width as f32 && y < self.height as f32) {
            return None;
        }
        let (column, row) = ((x - 0.5) as u32 as usize, (y - 0.5) as u32 as usize);
        let (across, down) = ((x - 0.5 - column as f32).max(0.0), (y - 0.5 - row as f32).max(0.0));
        let pixels = self.bytes.as_chunks::<3>().0;
        let (right, below) = ((column + 1).min(self.width - 1), (row + 1).min(self.height - 1));
        let (a, b) = (pixels[row * self.width + column], pixels[row * self.width + right]);
        let (c, d) = (pixels[below * self.width + column], pixels[below * self.width + right]);
        let blend = |k: usize| {
            let top = f32::from(a[k]) + (f32::from(b[k]) - f32::from(a[k])) * across;
            let bottom = f32::from(c[k]) + (f32::from(d[k]) - f32::from(c[k])) * across;
            top + (bottom - top) * down
        };
        Some([blend(0), blend(1), blend(2)])
    }
}

/// Each pixel is the rounded mean of four. An odd last row or column is dropped, so that every level
/// keeps the same origin and an exact scale.
fn halved(image: &RgbImage) -> RgbImage {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let mut half = RgbImage::new(image.width() / 2, image.height() / 2);
    // The means are made for a block at every byte, which takes vectors well, and then picked.
    let mut means = vec![0_u8; 3 * width + 1];
    let pairs = image.as_raw().chunks_exact(6 * width).take(height / 2);
    for (row, pair) in half.chunks_exact_mut(3 * (width / 2)).zip(pairs) {
        let (upper, lower) = pair.split_at(3 * width);
        write_means(upper, lower, &mut means);
        for (pixel, block) in row.as_chunks_mut::<3>().0.iter_mut().zip(means.as_chunks::<6>().0) {
            *pixel = [block[0], block[1], block[2]];
        }
    }
    half
}

/// Of each byte of two rows and the same channel of the next pixel.
fn write_means(upper: &[u8], lower: &[u8], means: &mut [u8]) {
    // The compiler does this by itself, but not in a build for size.
    #[cfg(target_feature = "simd128")]
    let (upper, lower, means) = {
        use std::arch::wasm32::*;
        let done = (upper.len() - 3) / 16 * 16;
        for (at, sixteen) in (0..).step_by(16).zip(means[..done].as_chunks_mut::<16>().0) {
            let (mut low, mut high) = (u16x8_splat(2), u16x8_splat(2));
            macro_rules! add {
                ($($bytes:expr),+) => {$(
                    let bytes: v128 = bytemuck::cast(*$bytes.first_chunk::<16>().expect("the row is this long"));
                    low = u16x8_add(low, u16x8_extend_low_u8x16(bytes));
                    high = u16x8_add(high, u16x8_extend_high_u8x16(bytes));
                )+};
            }
            add!(upper[at..], upper[at + 3..], lower[at..], lower[at + 3..]);
            *sixteen = bytemuck::cast(u8x16_narrow_i16x8(u16x8_shr(low, 2), u16x8_shr(high, 2)));
        }
        (&upper[done..], &lower[done..], &mut means[done..])
    };
    let blocks = upper.iter().zip(&upper[3..]).zip(lower.iter().zip(&lower[3..]));
    for (mean, ((&a, &b), (&c, &d))) in means.iter_mut().zip(blocks) {
        *mean = ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) >> 2) as u8;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halving_rounds_the_mean_of_four_and_drops_an_odd_edge() {
        let mut random = fastrand::Rng::with_seed(1);
        let image = RgbImage::from_fn(37, 25, |_, _| image::Rgb([0; 3].map(|_| random.u8(..))));
        let mean = |x: u32, y: u32, k: usize| {
            let block =
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(i, j)| f32::from(image[(2 * x + i, 2 * y + j)][k]));
            (block.iter().sum::<f32>() / 4.0).round() as u8
        };
        assert_eq!(
            halved(&image),
            RgbImage::from_fn(18, 12, |x, y| image::Rgb([0, 1, 2].map(|k| mean(x, y, k))))
        );
    }
}
