//! The window's colours. They are dark and dull, so that the stickers are what stands out.

use crate::cube::is_light;

/// In sRGB.
pub type Shade = [u8; 3];

pub const BACKGROUND: Shade = [18, 21, 28];
pub const CARD: Shade = [37, 43, 56];
/// Key caps, empty stickers and the tracks of bars.
pub const RAISED: Shade = [58, 66, 84];
pub const PLASTIC: Shade = [8, 9, 12];

pub const TEXT: Shade = [244, 246, 250];
pub const MUTED: Shade = [176, 185, 202];
pub const FAINT: Shade = [128, 138, 158];

/// What to look at now. No cube has this colour.
pub const ACCENT: Shade = [178, 160, 255];
/// Around marked stickers.
pub const MARK: Shade = [255, 72, 220];
pub const GOOD: Shade = [84, 222, 148];
pub const WARNING: Shade = [255, 196, 80];

pub const CARD_RADIUS: f32 = 16.0;

/// `from` at a share of 0, `to` at 1.
pub fn mix(from: Shade, to: Shade, share: f32) -> Shade {
    [0, 1, 2].map(|k| (f32::from(from[k]) * (1.0 - share) + f32::from(to[k]) * share).round() as u8)
}

/// For a letter on this shade.
pub fn ink(shade: Shade) -> Shade {
    mix(shade, if is_light(shade) { PLASTIC } else { TEXT }, 0.88)
}
