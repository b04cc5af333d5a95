//! From a picture to grids to nine samples each. Nothing here names a colour.
//!
//! `finder` guesses where faces are, `verifier` corrects and vets each guess, `detection` drives both and
//! asks `neighbours` where a face's neighbours would be, and `sample` measures the stickers.

mod backlight;
mod built_in;
mod contrast;
mod detection;
pub mod finder;
mod haze;
pub mod homography;
mod neighbours;
mod network;
pub mod pyramid;
mod sample;
mod sheen;
mod sighting;
mod stored;
mod tracker;
pub mod verifier;

use image::RgbImage;

use detection::Detection;
pub use detection::usual_widths;
pub use network::Tensor;
use pyramid::Pyramid;
pub use sighting::{Edge, Flaw, Joint, Look, NoFace, Sample, Sighting, SightingId};
pub use tracker::FaceTracker;

/// Every face in a photo.
pub fn look(image: &RgbImage) -> Look {
    let pyramid = Pyramid::new(image);
    let detection = Detection::thorough(&pyramid);
    detection.report(detection.convincing_faces())
}

/// Like [`look`], for a photo that is meant to show a face: when nothing is sure, it offers its best
/// guess, with a confidence below one half. A cube of another size still gives no face.
pub fn look_harder(image: &RgbImage) -> Look {
    let pyramid = Pyramid::new(image);
    let detection = Detection::thorough(&pyramid);
    detection.report(detection.faces().chain(detection.best_guess()))
}
