//! Reading a photo as its owner sees it, or saying why it can't be read.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};

use crate::desktop::files::content::{Content, HEAD_BYTES};
use crate::desktop::{files, jpeg};
use crate::words::message;
use crate::words::{Failure, Kind};

/// Room for a phone's 108-megapixel mode. Checked on the header, before anything is decoded.
const MAX_MEGAPIXELS: u64 = 120;
const MAX_MEGABYTES: u64 = 500;

/// The photo at `path`, whatever its extension, turned as its EXIF orientation says.
pub fn load(path: &Path) -> Result<RgbImage, Failure> {
    read(path).map_err(|error| error.of(path))
}

#[derive(Debug)]
enum PhotoError {
    Unreadable(io::Error),
    Folder,
    Holds(Content),
    TooManyBytes,
    TooManyPixels(u32, u32),
    CutOff,
    Undecodable(ImageError),
    Colourless,
}

fn read(path: &Path) -> Result<RgbImage, PhotoError> {
    if path.is_dir() {
        return Err(PhotoError::Folder);
    }
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    file.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
    let format = match Content::of(&bytes) {
        Content::Picture(format) => format,
        other => return Err(PhotoError::Holds(other)),
    };
    // A pipe has no length, so the read is bounded too.
    let limit = MAX_MEGABYTES * 1_000_000;
    if file.metadata()?.len() > limit || file.take(limit).read_to_end(&mut bytes)? as u64 == limit {
        return Err(PhotoError::TooManyBytes);
    }
    decode(&bytes, format)
}

fn decode(bytes: &[u8], format: ImageFormat) -> Result<RgbImage, PhotoError> {
    if is_cut_off(bytes, format) {
        return Err(PhotoError::CutOff);
    }
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(PhotoError::TooManyPixels(width, height));
    }
    if !decoder.color_type().has_color() {
        return Err(PhotoError::Colourless);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(opaque(picture))
}

/// The decoders of the other formats notice by themselves.
fn is_cut_off(bytes: &[u8], format: ImageFormat) -> bool {
    match (format, bytes) {
        (ImageFormat::Jpeg, _) => jpeg::whole(bytes).is_none(),
        (ImageFormat::WebP, &[_, _, _, _, a, b, c, d, ref rest @ ..]) => {
            rest.len() < u32::from_le_bytes([a, b, c, d]) as usize
        }
        _ => false,
    }
}

/// Lays the picture on black, the usual colour between stickers: what lies under a transparent
/// pixel is nothing that the owner ever saw.
fn opaque(picture: DynamicImage) -> RgbImage {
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

impl From<io::Error> for PhotoError {
    fn from(error: io::Error) -> PhotoError {
        PhotoError::Unreadable(error)
    }
}

impl From<ImageError> for PhotoError {
    fn from(error: ImageError) -> PhotoError {
        match error {
            ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => PhotoError::CutOff,
            other => PhotoError::Undecodable(other),
        }
    }
}

impl PhotoError {
    fn of(self, path: &Path) -> Failure {
        let kind = if matches!(self, PhotoError::TooManyBytes | PhotoError::TooManyPixels(..)) {
            Kind::Limit
        } else {
            Kind::Input
        };
        Failure::new(
            kind,
            match self {
                PhotoError::Unreadable(error) => return files::unreadable(path, &error),
                PhotoError::Folder => message!("photo-is-folder", path),
                PhotoError::Holds(Content::Empty) => message!("photo-empty", path),
                PhotoError::Holds(Content::Heic) => message!("photo-heic", path),
                PhotoError::Holds(Content::OtherPicture(format)) => {
                    message!("photo-other-format", path, format)
                }
                PhotoError::Holds(Content::Video | Content::Json) if !path.is_file() => {
                    message!("photo-piped", path)
                }
                PhotoError::Holds(Content::Video) => message!("photo-is-video", path),
                PhotoError::Holds(Content::Picture(_) | Content::Json | Content::Unknown) => {
                    message!("photo-no-picture", path)
                }
                PhotoError::TooManyBytes => message!("photo-too-many-bytes", path, most = MAX_MEGABYTES),
                PhotoError::TooManyPixels(width, height) => {
                    message!("photo-too-many-pixels", path, width, height, most = MAX_MEGAPIXELS)
                }
                PhotoError::CutOff => message!("photo-cut-off", path),
                PhotoError::Undecodable(error) => {
                    message!("photo-undecodable", path, error = error.to_string().trim())
                }
                PhotoError::Colourless => message!("photo-colourless", path),
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use image::{Rgba, RgbaImage};

    use super::*;

    const ALL: [ImageFormat; 4] = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Bmp];

    /// Red on the left and blue on the right.
    fn flag() -> RgbImage {
        RgbImage::from_fn(64, 32, |x, _| if x < 32 { Rgb([220, 30, 20]) } else { Rgb([20, 40, 210]) })
    }

    fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        picture.into().write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    fn is_near(pixel: &Rgb<u8>, wanted: [u8; 3]) -> bool {
        pixel.0.iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) <= 6)
    }

    #[test]
    fn every_format_is_read_under_a_wrong_extension() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("photo.gif");
        for format in ALL {
            std::fs::write(&path, encoded(flag(), format)).unwrap();
            assert!(is_near(load(&path).unwrap().get_pixel(8, 8), [220, 30, 20]), "{format:?}");
        }
    }

    #[test]
    fn every_format_is_known_to_be_cut_off() {
        for format in ALL {
            let bytes = encoded(flag(), format);
            for kept in [20, bytes.len() / 2, bytes.len() * 3 / 4] {
                let outcome = decode(&bytes[..kept], format).map(drop);
                assert!(matches!(outcome, Err(PhotoError::CutOff)), "{format:?}, {kept} bytes: {outcome:?}");
            }
        }
    }

    #[test]
    fn exif_orientation_turns_the_photo() {
        let turn_clockwise =
            b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let plain = encoded(flag(), ImageFormat::Jpeg);
        let photo = decode(&[&plain[..2], turn_clockwise, &plain[2..]].concat(), ImageFormat::Jpeg).unwrap();
        assert_eq!(photo.dimensions(), (32, 64));
        assert!(is_near(photo.get_pixel(16, 8), [220, 30, 20]), "the left half goes to the top");
    }

    #[test]
    fn sixteen_bits_give_the_same_picture_as_eight() {
        let deep = encoded(DynamicImage::from(flag()).into_rgba16(), ImageFormat::Png);
        assert_eq!(decode(&deep, ImageFormat::Png).unwrap(), flag());
    }

    #[test]
    fn transparent_pixels_are_black_unless_all_are() {
        let with_alphas = |alphas: [u8; 2]| {
            let layer = RgbaImage::from_fn(2, 1, |x, _| Rgba([200, 100, 50, alphas[x as usize]]));
            opaque(layer.into()).into_raw()
        };
        assert_eq!(with_alphas([255, 0]), [200, 100, 50, 0, 0, 0]);
        assert_eq!(with_alphas([0, 0]), [200, 100, 50, 200, 100, 50]);
    }

    #[test]
    fn a_damaged_file_never_panics() {
        let mut random = fastrand::Rng::with_seed(2);
        for format in ALL {
            let clean = encoded(flag(), format);
            let mut is_refused = || {
                let mut bytes = clean.clone();
                bytes[random.usize(..clean.len().min(200))] ^= 1 << random.u8(..8);
                decode(&bytes, format).is_err()
            };
            let refusals: usize = (0..100).map(|_| usize::from(is_refused())).sum();
            assert!(refusals > 0, "{format:?}");
        }
    }
}
