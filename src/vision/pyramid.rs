//! A picture at every halving of its size, and patches of it as the networks take them.

use std::borrow::Cow;

use image::RgbImage;
use opencv::core::{Mat, Rect, Size, Vec3b};
use opencv::imgproc;
use opencv::prelude::*;

use super::VisionError;
use super::grid::{Grid, Point};
use super::network::Tensor;

/// A level is read in steps of up to this many of its pixels. Wider steps would skip thin seams.
const WIDEST_STEP: f32 = 1.6;

/// No level is made with a side shorter than this.
const SMALLEST_SIDE: u32 = 12;

pub struct Pyramid<'a> {
    levels: Vec<Cow<'a, RgbImage>>,
}

/// One size of the picture, addressed in the pixels of the original.
pub struct Level<'a> {
    bytes: &'a [u8],
    width: usize,
    height: usize,
    scale: f32,
}

impl<'a> Pyramid<'a> {
    pub fn new(image: Cow<'a, RgbImage>) -> Result<Pyramid<'a>, VisionError> {
        let mut levels = vec![image];
        while let Some(last) =
            levels.last().filter(|last| last.width().min(last.height()) >= 2 * SMALLEST_SIDE)
        {
            levels.push(Cow::Owned(halved(last)?));
        }
        Ok(Pyramid { levels })
    }

    /// The original's width and height.
    pub fn size(&self) -> [f32; 2] {
        [self.levels[0].width() as f32, self.levels[0].height() as f32]
    }

    /// The highest value in the smallest level, where noise and specks have been averaged away.
    pub fn brightest(&self) -> f32 {
        self.levels.last().and_then(|level| level.iter().max()).map_or(0.0, |&value| value.into())
    }

    /// The level to read in steps of this many original pixels.
    pub fn level(&self, step: f32) -> Level<'_> {
        let halvings = ((step / WIDEST_STEP).log2().ceil() as usize).min(self.levels.len() - 1);
        let image = &self.levels[halvings];
        let (width, height) = (image.width() as usize, image.height() as usize);
        Level { bytes: image.as_raw(), width, height, scale: 0.5_f32.powi(halvings as i32) }
    }

    /// A patch whose points, in its own pixels from its middle, `place` takes into the picture.
    ///
    /// Its first three channels are the colours, with the shadows lifted and the patch's own
    /// brightness and contrast taken out. The fourth is 1 inside the picture. Outside, all are 0.
    pub fn patch(&self, place: &Grid, [width, height]: [usize; 2]) -> Tensor {
        let level = self.level(place.sticker());
        let mut patch = Tensor::zeros(width, height, 4);
        let (mut count, mut sum, mut squares, mut least, mut most) = (0.0_f32, 0.0, 0.0, 16.0_f32, 0.0_f32);
        for (y, row) in patch.values.as_chunks_mut::<4>().0.chunks_mut(width).enumerate() {
            let (left, down) = (0.5 - width as f32 / 2.0, y as f32 + 0.5 - height as f32 / 2.0);
            for (x, pixel) in row.iter_mut().enumerate() {
                if let Some([red, green, blue]) = level.colour(place.at([left + x as f32, down])) {
                    let [red, green, blue] = [(red + 2.0).sqrt(), (green + 2.0).sqrt(), (blue + 2.0).sqrt()];
                    *pixel = [red, green, blue, 1.0];
                    count += 3.0;
                    sum += red + green + blue;
                    squares += red * red + green * green + blue * blue;
                    (least, most) = (least.min(green), most.max(green));
                }
            }
        }
        let mean = sum / count.max(1.0);
        let deviation = (squares / count.max(1.0) - mean * mean).max(0.0).sqrt();
        // The range keeps a small cube on a plain table from being blown up without limit.
        let gain = 1.0 / (0.5 * deviation + 0.125 * (most - least).max(0.0) + 0.15);
        for [red, green, blue, inside] in patch.values.as_chunks_mut::<4>().0 {
            [*red, *green, *blue] = [*red, *green, *blue].map(|part| (part - mean) * gain * *inside);
        }
        patch
    }
}

impl Level<'_> {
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

fn halved(image: &RgbImage) -> opencv::Result<RgbImage> {
    let (width, height) = (image.width() as i32, image.height() as i32);
    let bytes = &image.as_raw()[..image.width() as usize * image.height() as usize * 3];
    let whole = Mat::new_rows_cols_with_bytes::<Vec3b>(height, width, bytes)?;
    // An odd last row or column is dropped, so that every level keeps the same origin and an exact scale.
    let even = whole.roi(Rect::new(0, 0, width & !1, height & !1))?;
    let mut half = RgbImage::new(image.width() / 2, image.height() / 2);
    let mut target = Mat::new_rows_cols_with_bytes_mut::<Vec3b>(height / 2, width / 2, &mut half)?;
    imgproc::resize(&even, &mut target, Size::new(width / 2, height / 2), 0.0, 0.0, imgproc::INTER_AREA)?;
    drop(target);
    Ok(half)
}
