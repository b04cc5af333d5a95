use image::codecs::{png::PngEncoder, webp::WebPEncoder};
use image::{ImageEncoder, Rgba, RgbaImage};

use super::*;

use crate::desktop::files::content::DECODED;

fn read_bytes(bytes: &[u8]) -> Result<RgbImage, PhotoError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    read(file.path()).map(|(photo, _)| photo)
}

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
    let path = folder.path().join("photo.txt");
    for format in DECODED {
        std::fs::write(&path, encoded(flag(), format)).unwrap();
        assert!(is_near(load(&path).unwrap().get_pixel(8, 8), [220, 30, 20]), "{format:?}");
    }
}

#[test]
fn every_format_is_known_to_be_cut_off() {
    for format in DECODED {
        let bytes = encoded(flag(), format);
        for kept in [20, bytes.len() / 2, bytes.len() * 3 / 4] {
            let outcome = read_bytes(&bytes[..kept]).map(drop);
            assert!(matches!(outcome, Err(PhotoError::CutOff)), "{format:?}, {kept} bytes: {outcome:?}");
        }
    }
}

#[test]
fn a_jpeg_that_lacks_only_its_end_marker_is_read() {
    let whole = jpeg::tests::noisy_jpeg();
    let without =
        |count: usize, zeros: usize| read_bytes(&[&whole[..whole.len() - count], &vec![0; zeros]].concat());
    for (count, zeros) in [(1, 0), (2, 0), (2, 500)] {
        assert!(without(count, zeros).unwrap() == read_bytes(&whole).unwrap(), "{count}, {zeros}");
    }
    for (count, zeros) in (4..400).step_by(7).flat_map(|count| [(count, 0), (count, 5000)]) {
        assert!(matches!(without(count, zeros), Err(PhotoError::CutOff)), "{count}, {zeros}");
    }
}

#[test]
fn exif_orientation_turns_the_photo_however_it_is_written() {
    let short: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let long: &[u8] = b"II*\0\x08\0\0\0\x01\0\x12\x01\x04\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let long_high_first: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x04\0\0\0\x01\0\0\0\x06\0\0\0\0";
    let thumbnail_lost = [&short[..short.len() - 2], b"\x7f\0"].concat();
    let cases: [&[&[u8]]; 5] =
        [&[short], &[long], &[long_high_first], &[short, &[7; 99]], &[&thumbnail_lost]];
    let segment =
        |content: &&[u8]| [b"\xff\xe1\0", &[content.len() as u8 + 8][..], b"Exif\0\0", content].concat();
    let plain = encoded(flag(), ImageFormat::Jpeg);
    let jpegs =
        cases.map(|it| [&plain[..2], &it.iter().flat_map(segment).collect::<Vec<_>>(), &plain[2..]].concat());
    let (mut png, mut webp) = (Vec::new(), Vec::new());
    write_with_exif(PngEncoder::new(&mut png), short);
    write_with_exif(WebPEncoder::new_lossless(&mut webp), long);
    for (number, bytes) in jpegs.into_iter().chain([png, webp]).enumerate() {
        let photo = read_bytes(&bytes).unwrap();
        assert_eq!(photo.dimensions(), (32, 64), "case {number}");
        assert!(
            is_near(photo.get_pixel(16, 8), [220, 30, 20]),
            "case {number}: the left half goes to the top"
        );
    }
}

fn write_with_exif(mut encoder: impl ImageEncoder, exif: &[u8]) {
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    DynamicImage::from(flag()).write_with_encoder(encoder).unwrap();
}

#[test]
fn sixteen_bits_give_the_same_picture_as_eight() {
    let deep = encoded(DynamicImage::from(flag()).into_rgba16(), ImageFormat::Png);
    assert_eq!(read_bytes(&deep).unwrap(), flag());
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
    for format in DECODED {
        let clean = encoded(flag(), format);
        let mut is_refused = || {
            let mut bytes = clean.clone();
            bytes[random.usize(..clean.len().min(200))] ^= 1 << random.u8(..8);
            read_bytes(&bytes).is_err()
        };
        let refusals: usize = (0..100).map(|_| usize::from(is_refused())).sum();
        assert!(refusals > 0, "{format:?}");
    }
}
