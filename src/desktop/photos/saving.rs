//! Writing a scan and its pictures, within the limits under which it will be opened.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, RgbImage, imageops};

use crate::answer::{Exhibit, Jpeg};
use crate::cube::{Paint, Painted};
use crate::desktop::files::{Destination, scans};
use crate::store::scan::{MAX_BYTES, MAX_PICTURES, SavedScan, StoredPicture};
use crate::vision::detect::Look;
use crate::words::{Failure, ToMessage};

/// The longer side of a picture that is kept. Enough to read the cube from again.
const KEPT_SIZE: u32 = 1280;
const JPEG_QUALITY: u8 = 90;
/// For all the pictures of a scan. In Base64 they take four thirds of this, and their looks the rest.
const PICTURE_BYTES: usize = MAX_BYTES / 2;

impl Jpeg {
    /// Scales a picture down to the size that is kept, and its look with it.
    pub fn keeping(image: &RgbImage, look: &mut Look) -> Jpeg {
        let scale = KEPT_SIZE as f32 / image.width().max(image.height()) as f32;
        if scale >= 1.0 {
            return Jpeg::of(image);
        }
        look.size = [image.width(), image.height()].map(|side| ((side as f32 * scale).round() as u32).max(1));
        look.faces.iter_mut().flat_map(|face| face.corners.as_flattened_mut()).for_each(|at| *at *= scale);
        Jpeg::of(&imageops::thumbnail(image, look.size[0], look.size[1]))
    }

    /// `None` unless they can be decoded.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Jpeg> {
        image::load_from_memory_with_format(&bytes, ImageFormat::Jpeg).is_ok().then_some(Jpeg(bytes))
    }

    fn of(image: &RgbImage) -> Jpeg {
        let mut bytes = Vec::new();
        let encoded = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(image);
        encoded.expect("a picture of the size that is kept can be encoded");
        Jpeg(bytes)
    }

    pub fn decoded(&self) -> RgbImage {
        image::load_from_memory_with_format(&self.0, ImageFormat::Jpeg).unwrap_or_default().into_rgb8()
    }

    fn within(&self, bytes: usize) -> Jpeg {
        let mut jpeg = self.clone();
        while jpeg.0.len() > bytes {
            let image = jpeg.decoded();
            let scale = 0.9 * (bytes as f32 / jpeg.0.len() as f32).sqrt();
            let [width, height] =
                [image.width(), image.height()].map(|side| (side as f32 * scale).max(1.0) as u32);
            jpeg = Jpeg::of(&imageops::thumbnail(&image, width, height));
        }
        jpeg
    }
}

/// What came of saving a scan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Written,
    /// The file holds a cube that can be solved, and this scan has found none.
    KeptTheGoodOne,
}

/// `cube` is `None` for a scan that was unsure.
pub fn save(
    exhibits: &[Exhibit],
    cube: Option<Painted>,
    mirrored: bool,
    paint: &Paint,
    to: &Destination,
) -> Result<Saving, Failure> {
    let is_good = |cube: Option<Painted>| cube.is_some_and(|cube| cube.cube().is_some());
    let holds_good = || to.path().is_file() && scans::open(to.path()).is_ok_and(|old| is_good(old.cube()));
    if !is_good(cube) && !to.is_forced() && holds_good() {
        return Ok(Saving::KeptTheGoodOne);
    }
    // Of too many, those without a face go first, and then the oldest, which a reading passes over too.
    let is_crowded = exhibits.len() > MAX_PICTURES;
    let mut kept: Vec<&Exhibit> =
        exhibits.iter().filter(|it| !is_crowded || !it.look.faces.is_empty()).collect();
    kept.drain(..kept.len().saturating_sub(MAX_PICTURES));
    let store = |exhibit: &&Exhibit| {
        // A saved scan may be passed on, so it names no folder.
        let name = Path::new(&exhibit.name).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let jpeg = BASE64.encode(exhibit.picture.as_ref()?.within(PICTURE_BYTES / kept.len()).0);
        Some(StoredPicture { name, look: (&exhibit.look).into(), jpeg })
    };
    let pictures = kept.iter().filter_map(store).collect();
    let bytes =
        SavedScan { colours: cube.map(|cube| cube.letters()), mirrored, paint: paint.into(), pictures }
            .encode();
    scans::check_size(&bytes, to.path().to_message())?;
    to.write(&bytes).map(|()| Saving::Written)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_pictures_fit_a_saved_scan_however_noisy() {
        let mut noise = RgbImage::new(KEPT_SIZE, KEPT_SIZE);
        fastrand::Rng::with_seed(1).fill(&mut noise);
        let in_file = |jpeg: &Jpeg| BASE64.encode(&jpeg.0).len() * MAX_PICTURES;
        let kept = Jpeg::of(&noise);
        assert!(in_file(&kept) > MAX_BYTES);
        assert!(in_file(&kept.within(PICTURE_BYTES / MAX_PICTURES)) < MAX_BYTES * 3 / 4);
    }
}
