//! From a picture to grids to nine samples each. Nothing here names a colour.
//!
//! `finder` guesses where faces are, `judge` corrects and vets each guess, `search` drives both and
//! asks `neighbours` where a face's neighbours would be, and `sample` measures the stickers.

pub mod finder;
pub mod grid;
mod haze;
pub mod judge;
mod neighbours;
mod network;
pub mod pyramid;
mod sample;
mod search;
mod sighting;
mod tracker;

use std::borrow::Cow;

use image::RgbImage;

use pyramid::Pyramid;
use search::Search;
pub use sighting::{Joint, Look, Miss, Sample, Sighting};
pub use tracker::Tracker;

/// OpenCV failed, as it does when memory runs out.
#[derive(Debug, thiserror::Error)]
#[error("the picture could not be processed: {0}")]
pub struct VisionError(#[from] opencv::Error);

/// Every face in a photo.
pub fn look(image: &RgbImage) -> Result<Look, VisionError> {
    let pyramid = Pyramid::new(Cow::Borrowed(image))?;
    let search = Search::thorough(&pyramid);
    Ok(search.report(search.faces()))
}

/// Like [`look`], for a photo that is meant to show a face: when nothing is sure, it offers its best
/// guess, with a confidence below one half. A cube of another size is still a miss.
pub fn look_harder(image: &RgbImage) -> Result<Look, VisionError> {
    let pyramid = Pyramid::new(Cow::Borrowed(image))?;
    let search = Search::thorough(&pyramid);
    Ok(search.report(search.faces().chain(search.best_guess())))
}
