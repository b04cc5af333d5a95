//! From a camera's buffer to a picture, or to nothing if the frame is broken.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::{DynamicImage, ImageDecoder, RgbImage};

use super::mode::{Encoding, Mode};
use crate::devices::jpeg;

/// A damaged header may claim any size.
const MAX_JPEG_BYTES: u64 = 3 * 40_000_000;

/// `buffer` may be longer than the frame. `stride` is the bytes in a row, where the driver tells.
pub fn decode(buffer: &[u8], mode: Mode, stride: Option<usize>) -> Option<RgbImage> {
    let (width, height) = (mode.width as usize, mode.height as usize);
    let (row_bytes, rows) = match mode.encoding {
        Encoding::Mjpeg => return from_jpeg(buffer),
        Encoding::Yuyv => (2 * width, height),
        Encoding::Nv12 => (width, height + height.div_ceil(2)),
    };
    let stride = stride.unwrap_or(0).max(row_bytes);
    let row = |index: usize| buffer.get(index * stride..)?.get(..row_bytes);
    // A buffer starts as zeros, which no real row is: even black has its chroma at 128.
    if row(rows.checked_sub(1)?)?.iter().all(|&byte| byte == 0) {
        return None;
    }
    let mut picture = RgbImage::new(mode.width, mode.height);
    for (y, line) in picture.chunks_exact_mut(3 * width).enumerate() {
        let (pairs, _) = line.as_chunks_mut::<6>();
        if mode.encoding == Encoding::Yuyv {
            for (pair, &[left, u, right, v]) in pairs.iter_mut().zip(row(y)?.as_chunks().0) {
                *pair = two_pixels([left, right], [u, v]);
            }
        } else {
            let samples = row(y)?.as_chunks().0.iter().zip(row(height + y / 2)?.as_chunks().0);
            for (pair, (&lumas, &chroma)) in pairs.iter_mut().zip(samples) {
                *pair = two_pixels(lumas, chroma);
            }
        }
    }
    Some(picture)
}

fn from_jpeg(buffer: &[u8]) -> Option<RgbImage> {
    if !buffer.starts_with(&[0xff, 0xd8]) {
        return None;
    }
    let decoder = JpegDecoder::new(Cursor::new(jpeg::whole(buffer)?)).ok()?;
    if decoder.total_bytes() > MAX_JPEG_BYTES {
        return None;
    }
    Some(DynamicImage::from_decoder(decoder).ok()?.into_rgb8())
}

/// Limited-range BT.601, as webcams send it, in 256ths. Nothing here can overflow, and saying so
/// with wrapping arithmetic keeps the checks out of the loop in test builds too.
#[inline(always)]
fn two_pixels(lumas: [u8; 2], [u, v]: [u8; 2]) -> [u8; 6] {
    let (u, v) = (i32::from(u) - 128, i32::from(v) - 128);
    let [red, green, blue] = [409 * v, -100 * u - 208 * v, 516 * u];
    let (left, right) = (298 * (i32::from(lumas[0]) - 16) + 128, 298 * (i32::from(lumas[1]) - 16) + 128);
    let byte = |luma: i32, chroma: i32| (luma.wrapping_add(chroma) >> 8).clamp(0, 255) as u8;
    [
        byte(left, red),
        byte(left, green),
        byte(left, blue),
        byte(right, red),
        byte(right, green),
        byte(right, blue),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::devices::jpeg::tests::noisy_jpeg;

    fn mode(encoding: Encoding, width: u32, height: u32) -> Mode {
        Mode { encoding, width, height, rate: 30 }
    }

    #[test]
    fn the_standards_colour_bars_come_out_pure() {
        let bars = [
            ([235, 128, 128], [255, 255, 255]),
            ([210, 16, 146], [255, 255, 0]),
            ([145, 54, 34], [0, 255, 0]),
            ([81, 90, 240], [255, 0, 0]),
            ([41, 240, 110], [0, 0, 255]),
            ([16, 128, 128], [0, 0, 0]),
        ];
        for ([y, u, v], wanted) in bars {
            let got = two_pixels([y, y], [u, v]);
            assert!(
                got.iter().zip(wanted.iter().cycle()).all(|(a, &b)| a.abs_diff(b) <= 1),
                "{got:?}, {wanted:?}"
            );
        }
    }

    #[test]
    fn both_raw_encodings_give_one_picture_whatever_their_padding() {
        let yuyv = [50, 90, 100, 240, 150, 90, 200, 240];
        let nv12 = [50, 100, 7, 7, 150, 200, 7, 7, 90, 240, 7, 7, 0, 0, 0];
        let picture = decode(&yuyv, mode(Encoding::Yuyv, 2, 2), None).unwrap();
        assert_eq!(picture.get_pixel(1, 1).0, two_pixels([200; 2], [90, 240])[..3]);
        assert_eq!(decode(&nv12, mode(Encoding::Nv12, 2, 2), Some(4)), Some(picture));
    }

    #[test]
    fn short_unfilled_and_cut_off_frames_are_broken() {
        let jpeg = noisy_jpeg();
        let padded = |bytes: &[u8]| [bytes, &[0; 5000]].concat();
        assert!(decode(&padded(&jpeg), mode(Encoding::Mjpeg, 48, 32), None).is_some());
        for encoding in [Encoding::Mjpeg, Encoding::Yuyv, Encoding::Nv12] {
            for buffer in [Vec::new(), vec![128; 100], padded(&[]), padded(&jpeg[..jpeg.len() / 2])] {
                assert_eq!(decode(&buffer, mode(encoding, 48, 32), None), None, "{encoding:?}");
            }
        }
    }
}
