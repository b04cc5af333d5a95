//! Reading a photo as its owner sees it.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage};
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};

use super::error::PhotoError;
use super::heif;
use crate::desktop::files::content::{Content, HEAD_BYTES};
use crate::desktop::jpeg;
use crate::words::Failure;

/// Room for a phone's 108-megapixel mode. Checked on the header, before anything is decoded.
pub(super) const MAX_MEGAPIXELS: u64 = 120;
pub(super) const MAX_MEGABYTES: u64 = 500;
/// A photo with more pixels is shrunk to no more, before anything else is done with it.
const MOST_PIXELS_KEPT: u64 = 25_000_000;

/// The photo at `path`, whatever its extension, turned as its EXIF orientation says.
pub fn load(path: &Path) -> Result<RgbImage, Failure> {
    load_with_scale(path).map(|(photo, _)| photo)
}

/// The same, and how many of the file's pixels lie along each of its own: 1 unless it was shrunk.
pub fn load_with_scale(path: &Path) -> Result<(RgbImage, u32), Failure> {
    read(path).map_err(|error| error.of(path))
}

fn read(path: &Path) -> Result<(RgbImage, u32), PhotoError> {
    if path.is_dir() {
        return Err(PhotoError::Folder);
    }
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    file.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
    let format = match Content::of(&bytes) {
        Content::Picture(format) => Some(format),
        Content::Heic => None,
        other => return Err(PhotoError::Holds(other)),
    };
    // A pipe has no length, so the read is bounded too.
    let limit = MAX_MEGABYTES * 1_000_000;
    if file.metadata()?.len() > limit || file.take(limit).read_to_end(&mut bytes)? as u64 == limit {
        return Err(PhotoError::TooManyBytes);
    }
    let (mut picture, scale) = match format {
        Some(format) => in_turn(size_of(&bytes, format)?, || decode(&bytes, format))?,
        None => in_turn(heif::size_of(&bytes)?, || decode(&heif::to_jpeg(&bytes)?, ImageFormat::Jpeg))?,
    };
    // The converter has turned its picture already.
    picture.apply_orientation(format.and_then(|_| orientation(&bytes)).unwrap_or(Orientation::NoTransforms));
    Ok((opaque(picture), scale))
}

fn size_of(bytes: &[u8], format: ImageFormat) -> Result<(u32, u32), PhotoError> {
    let size = ImageReader::with_format(Cursor::new(bytes), format).into_dimensions();
    size.map_err(|error| if lacks_its_end(bytes, format) { PhotoError::CutOff } else { error.into() })
}

/// Has a photo of this size decoded, if it is within the limit. Huge ones take turns and are shrunk at
/// once, since each takes hundreds of megabytes.
fn in_turn(
    (width, height): (u32, u32),
    decode: impl FnOnce() -> Result<DynamicImage, PhotoError>,
) -> Result<(DynamicImage, u32), PhotoError> {
    static TURN: Mutex<()> = Mutex::new(());
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_MEGAPIXELS * 1_000_000 {
        return Err(PhotoError::TooManyPixels(width, height));
    }
    if pixels <= MOST_PIXELS_KEPT {
        return Ok((decode()?, 1));
    }
    let scale = (pixels as f64 / MOST_PIXELS_KEPT as f64).sqrt().ceil() as u32;
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let huge = decode()?;
    Ok((huge.thumbnail_exact(huge.width().div_ceil(scale), huge.height().div_ceil(scale)), scale))
}

fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, PhotoError> {
    if lacks_its_end(bytes, format) {
        let mended = (format == ImageFormat::Jpeg).then(|| with_end_marker(bytes)).flatten();
        return decode(&mended.ok_or(PhotoError::CutOff)?, format);
    }
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    if !decoder.color_type().has_color() {
        return Err(PhotoError::Colourless);
    }
    Ok(DynamicImage::from_decoder(decoder)?)
}

/// The decoders of the other formats notice by themselves.
fn lacks_its_end(bytes: &[u8], format: ImageFormat) -> bool {
    match (format, bytes) {
        (ImageFormat::Jpeg, _) => jpeg::whole(bytes).is_none(),
        (ImageFormat::WebP, &[_, _, _, _, a, b, c, d, ref rest @ ..]) => {
            rest.len() < u32::from_le_bytes([a, b, c, d]) as usize
        }
        _ => false,
    }
}

/// The JPEG made whole, if the marker is all that it lacks.
fn with_end_marker(bytes: &[u8]) -> Option<Vec<u8>> {
    // The zeros that fill an unfinished download would pass for a picture's data.
    let last = bytes.iter().rposition(|&byte| byte != 0)?;
    let kept = bytes.get(..=last + usize::from(bytes[last] == 0xff)).unwrap_or(&bytes[..last]);
    let mended = [kept, b"\xff\xd9"].concat();
    let strict = DecoderOptions::default().set_strict_mode(true);
    let any_size = strict.set_max_width(usize::MAX).set_max_height(usize::MAX);
    zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(jpeg::whole(&mended)?), any_size).decode().ok()?;
    (!jpeg::lacks_scans(&mended)).then_some(mended)
}

/// `image` has a reader of its own, which misses a tag of another type and EXIF in several segments.
fn orientation(bytes: &[u8]) -> Option<Orientation> {
    let read = exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(bytes));
    let tags = read.or_else(|error| error.distill_partial_result(drop)).ok()?;
    let value = &tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value;
    Orientation::from_exif(value.get_uint(0)?.try_into().ok()?)
}

/// Lays the picture on black, the usual colour between stickers: what lies under a transparent
/// pixel is nothing that the owner ever saw.
pub fn opaque(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let layer = picture.into_rgba8();
    // Some programs write a fourth channel and leave it at zero.
    let unused = layer.pixels().all(|pixel| pixel[3] == 0);
    RgbImage::from_fn(layer.width(), layer.height(), |x, y| {
        let [red, green, blue, alpha] = layer.get_pixel(x, y).0;
        let share = if unused { 255 } else { u16::from(alpha) };
        Rgb([red, green, blue].map(|value| (u16::from(value) * share / 255) as u8))
    })
}

#[cfg(test)]
mod tests;
