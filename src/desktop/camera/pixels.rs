//! From a camera's buffer to a picture, or to nothing if the frame is broken.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::{DynamicImage, ImageDecoder, RgbImage};
use opencv::core::{Mat, Vec2b, Vec3b};
use opencv::imgproc;

use super::mode::{CameraMode, PixelFormat};
use crate::desktop::jpeg;

/// A damaged header may claim any size.
const MAX_JPEG_BYTES: u64 = 3 * 40_000_000;
/// macOS pads rows to a multiple of this many bytes, and nokhwa doesn't pass the stride on.
const ROW_ALIGNMENT: usize = 64;

/// `buffer` may be longer than the frame. `stride` is the bytes in a row, where the driver tells.
pub fn decode(buffer: &[u8], mode: CameraMode, stride: Option<usize>) -> Option<RgbImage> {
    let (width, height) = (mode.width as usize, mode.height as usize);
    let (row_bytes, rows) = match mode.pixel_format {
        PixelFormat::Mjpeg => return from_jpeg(buffer),
        PixelFormat::Yuyv => (2 * width, height),
        PixelFormat::Nv12 | PixelFormat::Yu12 => (width, height + height.div_ceil(2)),
    };
    let inferred = buffer.len().checked_div(rows)? / ROW_ALIGNMENT * ROW_ALIGNMENT;
    let stride = stride.unwrap_or(inferred).max(row_bytes);
    // Each of the two planes of colour has rows of half the length.
    let half_rows = if mode.pixel_format == PixelFormat::Yu12 { 2 * (rows - height) } else { 0 };
    let whole = (0..rows - half_rows / 2).map(|row| (row * stride, row_bytes));
    let halves = (0..half_rows).map(|row| (height * stride + row * (stride / 2), row_bytes / 2));
    let rows: Vec<&[u8]> = whole
        .chain(halves)
        .map(|(start, length)| buffer.get(start..start + length))
        .collect::<Option<_>>()?;
    // A buffer starts as zeros, which no real row is: even black has its chroma at 128.
    if rows.last()?.iter().all(|&byte| byte == 0) {
        return None;
    }
    from_yuv(&rows.concat(), mode).ok()
}

/// OpenCV takes all encodings as limited-range BT.601, which is how webcams send them.
fn from_yuv(bytes: &[u8], mode: CameraMode) -> opencv::Result<RgbImage> {
    let (width, height) = (mode.width as i32, mode.height as i32);
    let mut picture = RgbImage::new(mode.width, mode.height);
    let mut rgb = Mat::new_rows_cols_with_bytes_mut::<Vec3b>(height, width, &mut picture)?;
    if mode.pixel_format == PixelFormat::Yuyv {
        let packed = Mat::new_rows_cols_with_bytes::<Vec2b>(height, width, bytes)?;
        imgproc::cvt_color_def(&packed, &mut rgb, imgproc::COLOR_YUV2RGB_YUYV)?;
    } else {
        let planes = Mat::new_rows_cols_with_bytes::<u8>(height * 3 / 2, width, bytes)?;
        let is_interleaved = mode.pixel_format == PixelFormat::Nv12;
        let conversion =
            if is_interleaved { imgproc::COLOR_YUV2RGB_NV12 } else { imgproc::COLOR_YUV2RGB_I420 };
        imgproc::cvt_color_def(&planes, &mut rgb, conversion)?;
    }
    drop(rgb);
    Ok(picture)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::desktop::jpeg::tests::noisy_jpeg;

    fn mode(pixel_format: PixelFormat, width: u32, height: u32) -> CameraMode {
        CameraMode { pixel_format, width, height, rate: 30 }
    }

    fn two_pixels([left, right]: [u8; 2], [u, v]: [u8; 2]) -> Vec<u8> {
        decode(&[left, u, right, v], mode(PixelFormat::Yuyv, 2, 1), None).unwrap().into_raw()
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
    fn all_raw_encodings_give_one_picture_whatever_their_padding() {
        let yuyv = [50, 90, 100, 240, 150, 90, 200, 240];
        let nv12 = [50, 100, 7, 7, 150, 200, 7, 7, 90, 240, 7, 7, 0, 0, 0];
        let picture = decode(&yuyv, mode(PixelFormat::Yuyv, 2, 2), None).unwrap();
        assert_eq!(picture.get_pixel(1, 1).0, two_pixels([200; 2], [90, 240])[..3]);
        let yu12 = [50, 100, 7, 7, 150, 200, 7, 7, 90, 7, 240, 7];
        assert_eq!(decode(&yu12, mode(PixelFormat::Yu12, 2, 2), Some(4)).as_ref(), Some(&picture));
        assert_eq!(decode(&nv12, mode(PixelFormat::Nv12, 2, 2), Some(4)), Some(picture));
    }

    #[test]
    fn a_stride_that_is_not_told_is_inferred_from_the_length() {
        let portrait = mode(PixelFormat::Yuyv, 1080, 100);
        let row: Vec<u8> = (0..2160).map(|at| (16 + at % 211) as u8).collect();
        let picture = decode(&row.repeat(100), portrait, Some(2160)).unwrap();
        for (padding, trailer) in [(0, 0), (0, 64), (16, 0), (16, 1000)] {
            let buffer = [[&row[..], &vec![0; padding]].concat().repeat(100), vec![0; trailer]].concat();
            assert!(decode(&buffer, portrait, None).as_ref() == Some(&picture), "{padding}, {trailer}");
        }
    }

    #[test]
    fn short_unfilled_and_cut_off_frames_are_broken() {
        let jpeg = noisy_jpeg();
        let padded = |bytes: &[u8]| [bytes, &[0; 5000]].concat();
        assert!(decode(&padded(&jpeg), mode(PixelFormat::Mjpeg, 48, 32), None).is_some());
        for pixel_format in [PixelFormat::Mjpeg, PixelFormat::Yuyv, PixelFormat::Nv12, PixelFormat::Yu12] {
            for buffer in [Vec::new(), vec![128; 100], padded(&[]), padded(&jpeg[..jpeg.len() / 2])] {
                assert_eq!(decode(&buffer, mode(pixel_format, 48, 32), None), None, "{pixel_format:?}");
            }
        }
    }
}
