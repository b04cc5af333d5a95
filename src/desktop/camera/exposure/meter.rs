//! How much brighter one picture of a scene is than another.

use image::RgbImage;

use crate::desktop::camera::sight::spread_pixels;

use crate::vision::GAMMA;
/// Outside these levels, out of 255, a pixel no longer follows the light.
const FAITHFUL: std::ops::Range<f32> = 16.0..235.0;

/// It follows one rank among the pixels sorted by brightness, which neither a burnt-out window nor a
/// moving hand shifts much.
pub struct Meter {
    rank: f32,
    level: f32,
}

impl Meter {
    /// Picks the middle of those pixels that are faithful both now and after `gain`.
    pub fn new(picture: &RgbImage, gain: f32) -> Meter {
        let (levels, scale) = (sorted_levels(picture), gain.powf(GAMMA.recip()));
        let first = levels.partition_point(|&level| f32::from(level) * scale.min(1.0) < FAITHFUL.start);
        let end = levels.partition_point(|&level| f32::from(level) * scale.max(1.0) < FAITHFUL.end);
        let rank = if first < end { (first + end) as f32 / 2.0 / levels.len() as f32 } else { 0.5 };
        Meter { rank, level: level_at(&levels, rank) }
    }

    /// In linear light, over the first picture.
    pub fn gain_in(&self, picture: &RgbImage) -> f32 {
        (level_at(&sorted_levels(picture), self.rank) / self.level).powf(GAMMA)
    }
}

fn sorted_levels(picture: &RgbImage) -> Vec<u8> {
    let mut levels: Vec<u8> =
        spread_pixels(picture).map(|[red, green, blue]| red.max(green).max(blue)).collect();
    levels.sort_unstable();
    levels
}

fn level_at(sorted: &[u8], rank: f32) -> f32 {
    sorted.get((rank * sorted.len() as f32) as usize).map_or(1.0, |&level| f32::from(level.max(1)))
}
