//! Whether a window or a lamp in view is what leaves the cube dark.

use super::Sighting;
use super::pyramid::Pyramid;

/// A window is at least this bright in its green, and fills at least this share of the picture. Guessed.
const WINDOW_LEVEL: u8 = 200;
const WINDOW_SHARE: f32 = 0.015;

/// A face is dark beside a window if no sticker reaches this level. Guessed.
const DIM_FACE: f32 = 125.0;

/// With no face, the window must leave this share of the picture below this level. Guessed.
const DIM_SHARE: f32 = 0.25;
const DIM_LEVEL: u8 = 80;

pub fn is_backlit(pyramid: &Pyramid, face: Option<&Sighting>) -> bool {
    let thumbnail = pyramid.thumbnail();
    let share = |is_counted: fn(u8) -> bool| {
        thumbnail.pixels().filter(|pixel| is_counted(pixel[1])).count() as f32
            / thumbnail.pixels().len() as f32
    };
    share(|level| level >= WINDOW_LEVEL) >= WINDOW_SHARE
        && face
            .map_or_else(|| share(|level| level < DIM_LEVEL) >= DIM_SHARE, |face| face.brightest() < DIM_FACE)
}
