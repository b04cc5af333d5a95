//! Takes out the stray light that a smeared lens or a window behind the cube lays over a picture.
//!
//! Nearly every scene has something that is dark in one channel: a seam, a shadow, a coloured sticker.
//! Where even that is grey, so much light has been added everywhere, and all colours are paler for it.

use super::Sample;
use super::homography::Homography;
use super::pyramid::Pyramid;

/// Derived: the power law that is nearest to sRGB.
const GAMMA: f32 = 2.2;

/// Black plastic comes out this bright in a clear picture. Tuned on the test photos.
const BLACK: f32 = 30.0;

/// The most that is taken for haze, as a share of the face's brightest light. Tuned on the test photos.
const THICKEST: f32 = 0.45;

/// The face and its surroundings are read this far from its middle, in sticker widths, and in such steps.
/// Guessed.
const REACH: f32 = 2.4;
const STEP: f32 = 0.1;

/// On a plain face, no channel's share of a sticker differs by this much from the first sticker's. Tuned on
/// the test photos.
const PLAIN: f32 = 0.04;

/// One point in this many may be darker than the darkest, by noise. Guessed.
const NOISY_ONE_IN: usize = 100;

pub fn cleared(samples: [Sample; 9], pyramid: &Pyramid, face: &Homography) -> [Sample; 9] {
    if is_plain(&samples) {
        return samples;
    }
    let linear = |level: f32| level.max(0.0).powf(GAMMA);
    let brightest = samples.iter().flat_map(|sample| sample.rgb).fold(0.0, f32::max);
    let haze = (linear(darkest(pyramid, face)) - linear(BLACK)).min(THICKEST * linear(brightest));
    if haze <= 0.0 {
        return samples;
    }
    // The brightest level stays, so that a channel which was clipped still is.
    let gain = linear(brightest) / (linear(brightest) - haze);
    let clear = |level: f32| ((linear(level) - haze).max(0.0) * gain).powf(GAMMA.recip());
    samples.map(|sample| Sample { rgb: sample.rgb.map(clear), ..sample })
}

/// A white face on a white table has nothing dark near it, and is no haze. The centre may be a logo.
fn is_plain(samples: &[Sample; 9]) -> bool {
    let shares = |sample: &Sample| sample.rgb.map(|level| level / (sample.rgb.iter().sum::<f32>() + 1.0));
    let is_like_first =
        |cell: usize| (0..3).all(|k| (shares(&samples[cell])[k] - shares(&samples[0])[k]).abs() < PLAIN);
    (1..9).filter(|&cell| cell != 4).all(is_like_first)
}

/// The level of the darkest channel near a face, but for the few points that may be noise.
fn darkest(pyramid: &Pyramid, face: &Homography) -> f32 {
    let (level, steps) = (pyramid.level(STEP * face.sticker()), (REACH / STEP) as i16);
    let along = || (-steps..=steps).map(|step| f32::from(step) * STEP);
    let colours =
        along().flat_map(|y| along().map(move |x| [x, y])).filter_map(|at| level.colour(face.at(at)));
    let mut levels: Vec<f32> = colours.map(|[red, green, blue]| red.min(green).min(blue)).collect();
    let rank = levels.len() / NOISY_ONE_IN;
    if levels.is_empty() { 0.0 } else { *levels.select_nth_unstable_by(rank, f32::total_cmp).1 }
}
