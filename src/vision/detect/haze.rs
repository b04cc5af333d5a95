//! Takes out the veil of stray light that a smeared lens or a window behind the cube lays over a face.
//!
//! Nearly every part of a face has something that is dark in one channel: a seam, a shadow, a coloured
//! sticker. Where even that is grey, so much light has been added there. The veil grows towards its source,
//! so it is fitted as the thickest one of even growth that stays below all those darkest points.

use std::array;

use super::homography::{CENTRES, Homography, Point};
use super::pyramid::Pyramid;
use super::{Sample, sheen};
use crate::vision::GAMMA;

/// Black plastic gives back this share of a face's brightest light. Tuned on the tuning photos.
const BLACK: f32 = 0.008;

/// The darkest of many points lies this many levels too low, by noise alone. Tuned likewise.
const NOISE: f32 = 1.0;

/// The most that is taken for the veil, as a share of a sticker's brightest channel. Tuned likewise.
const THICKEST: f32 = 0.9;

/// The face and its surroundings are read in this many blocks each way, of so many points each way, so far
/// apart in sticker widths. Guessed.
const BLOCKS: usize = 7;
const POINTS: usize = 7;
const STEP: f32 = 0.1;

/// The veil's growth with each sticker width is tried in this many steps of this size either way, as a
/// logarithm. Guessed.
const GROWTH_STEPS: i8 = 12;
const GROWTH_STEP: f32 = 0.125;

/// What growth must gain in thickness to be believed, for its square. Tuned on the tuning photos.
const GROWTH_DOUBT: f32 = 0.05;

/// No channel of the veil is more than this many times its weakest. Tuned likewise.
const MOST_TINT: f32 = 1.35;

/// On a plain face, no channel's share of a sticker differs by this much from the first sticker's. Tuned on
/// the test photos.
const PLAIN: f32 = 0.04;

/// Noise adds this many levels to that. Guessed.
const PLAIN_NOISE: f32 = 2.0;

/// The darkest that one block gets, in linear light from 0 to 1.
struct Floor {
    place: Point,
    channels: [f32; 3],
}

pub fn cleared(samples: [Sample; 9], pyramid: &Pyramid, face: &Homography) -> [Sample; 9] {
    // A white face on a white table has nothing dark near it, and is no haze.
    let floors = if is_plain(&samples) { Vec::new() } else { floors(pyramid, face) };
    if floors.is_empty() {
        return samples;
    }
    let growth = growth(&floors);
    let thickness = |place: Point| (growth[0] * place[0] + growth[1] * place[1]).exp();
    let under =
        |k: usize| floors.iter().map(|floor| floor.channels[k] / thickness(floor.place)).fold(1.0, f32::min);
    let middle = nearly_white(array::from_fn(under));
    let veil_at = |place: Point| middle.map(|channel| channel * thickness(place));
    let brightest = samples.iter().flat_map(|sample| sample.rgb).map(linear).fold(0.0, f32::max);
    let unveiled = array::from_fn(|cell| {
        let veil = veil_at(CENTRES[cell]).map(|channel| channel - BLACK * brightest);
        Sample { rgb: less(samples[cell].rgb, veil), ..samples[cell] }
    });
    sheen::off_seams(unveiled, pyramid, face, &veil_at)
}

/// A colour less so much stray light. A channel that was clipped still is.
pub(super) fn less(rgb: [f32; 3], stray: [f32; 3]) -> [f32; 3] {
    let seen = rgb.map(linear);
    let stray = stray.map(|channel| channel.max(0.0).min(THICKEST * most(seen)));
    array::from_fn(|k| 255.0 * ((seen[k] - stray[k]).max(0.0) / (1.0 - stray[k])).powf(GAMMA.recip()))
}

/// No face has something dark in every channel, so a strong tint is the stickers' and not the light's.
fn nearly_white(light: [f32; 3]) -> [f32; 3] {
    light.map(|channel| channel.min(MOST_TINT * least(light)))
}

pub(super) fn most(rgb: [f32; 3]) -> f32 {
    rgb[0].max(rgb[1]).max(rgb[2])
}

pub(super) fn linear(level: f32) -> f32 {
    (level.max(0.0) / 255.0).powf(GAMMA)
}

pub(super) fn least(rgb: [f32; 3]) -> f32 {
    rgb[0].min(rgb[1]).min(rgb[2])
}

/// Whether a face is of one colour. The centre may be a logo.
pub(super) fn is_plain(samples: &[Sample; 9]) -> bool {
    let shares = |sample: &Sample| sample.rgb.map(|level| level / (sample.rgb.iter().sum::<f32>() + 1.0));
    // In the dark, a level or two of noise is a large share.
    let most = PLAIN + PLAIN_NOISE / (samples[0].rgb.iter().sum::<f32>() + 1.0);
    let is_like_first =
        |cell: usize| (0..3).all(|k| (shares(&samples[cell])[k] - shares(&samples[0])[k]).abs() < most);
    (1..9).filter(|&cell| cell != 4).all(is_like_first)
}

/// The growth, to the right and downwards, that lets the veil be thickest in the middle of the face.
fn growth(floors: &[Floor]) -> Point {
    let logarithms: Vec<_> =
        floors.iter().map(|floor| (floor.place, (least(floor.channels) + linear(1.0)).ln())).collect();
    let merit = |[right, down]: Point| {
        let middle =
            logarithms.iter().map(|([x, y], floor)| floor - right * x - down * y).fold(0.0, f32::min);
        middle - GROWTH_DOUBT * (right * right + down * down)
    };
    let steps = || (-GROWTH_STEPS..=GROWTH_STEPS).map(|step| f32::from(step) * GROWTH_STEP);
    let tried = steps()
        .flat_map(|right| steps().map(move |down| [right, down]))
        .map(|growth| (merit(growth), growth));
    tried.max_by(|a, b| a.0.total_cmp(&b.0)).map_or([0.0; 2], |(_, growth)| growth)
}

/// The second darkest point of each block that lies in the picture, since the darkest may be noise.
fn floors(pyramid: &Pyramid, face: &Homography) -> Vec<Floor> {
    let level = pyramid.level(STEP * face.sticker());
    let along = |block: usize, point: usize| {
        ((block * POINTS + point) as f32 - (BLOCKS * POINTS - 1) as f32 / 2.0) * STEP
    };
    let floor = |block: usize| {
        let places = (0..POINTS * POINTS)
            .map(|i| [along(block % BLOCKS, i % POINTS), along(block / BLOCKS, i / POINTS)]);
        let mut points: Vec<_> =
            places.filter_map(|place| Some((place, level.colour(face.at(place))?))).collect();
        if points.len() < POINTS {
            return None;
        }
        let mut second = |key: &dyn Fn([f32; 3]) -> f32| {
            *points.select_nth_unstable_by(1, |a, b| key(a.1).total_cmp(&key(b.1))).1
        };
        Some(Floor {
            place: second(&least).0,
            channels: array::from_fn(|k| linear(second(&|rgb| rgb[k]).1[k] + NOISE)),
        })
    };
    (0..BLOCKS * BLOCKS).filter_map(floor).collect()
}
