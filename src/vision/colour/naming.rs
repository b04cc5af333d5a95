//! Whether a cube's six colours are ones that we know, and what a person would call those that are not.

use std::array;
use std::sync::LazyLock;

use super::light::{gains, level, lit};

use super::matrix::dot;
use super::{Profile, Tone, ready_made};
use crate::cube::Colour;
use crate::cube::ranking::Ranking;
use crate::words::message;

/// How far makers' and cameras' shades of one colour stray: in brightness and in saturation, more so
/// for a vivid colour, and in hue. Tuned on the tuning photos and on renders.
const BRIGHTNESS_WIDTH: f32 = 0.25;
const BRIGHTNESS_PER_SATURATION: f32 = 0.08;

const SATURATION_WIDTH: f32 = 0.13;
const WIDTH_PER_SATURATION: f32 = 0.15;
const HUE_WIDTH: f32 = 0.135;

/// Cameras deepen a vivid colour far more often than they wash it out, so on that side its saturation is
/// wider by this share for each unit. Tuned likewise.
const DEEPENING: f32 = 1.5;

/// From this many of those widths a colour is none that we know. Tuned likewise.
pub const UNKNOWN: f32 = 3.2;

/// Another name is better if its colour lies this many widths nearer. Guessed.
const BETTER_NAME: f32 = 1.0;

/// The steps between the exposures and between the tints that are tried, as logarithms. Guessed.
const EXPOSURE_STEP: f32 = 0.12;
const TINT_STEP: f32 = 0.1;

/// The standard deviations of a room's warmth and of its green, likewise. Guessed.
const WARMTH_WIDTH: f32 = 0.22;
const GREEN_WIDTH: f32 = 0.1;

/// Colours that cubes come in besides the usual six, in sRGB beside a white of 210.
const OTHER_COLOURS: [(&str, [f32; 3]); 15] = [
    ("black", [28.0, 28.0, 30.0]),
    ("grey", [105.0, 105.0, 108.0]),
    ("brown", [105.0, 60.0, 32.0]),
    ("purple", [105.0, 40.0, 145.0]),
    ("lilac", [170.0, 140.0, 205.0]),
    ("pink", [225.0, 115.0, 155.0]),
    ("magenta", [195.0, 35.0, 150.0]),
    ("turquoise", [35.0, 170.0, 170.0]),
    ("light-blue", [140.0, 180.0, 215.0]),
    ("mint", [145.0, 205.0, 165.0]),
    ("peach", [225.0, 170.0, 135.0]),
    ("cream", [215.0, 205.0, 150.0]),
    ("dark-red", [90.0, 16.0, 24.0]),
    ("dark-green", [16.0, 62.0, 36.0]),
    ("olive", [110.0, 112.0, 35.0]),
];

/// Six colours as one camera saw them, under the light that makes the most of them look usual.
pub struct Shades {
    seen: [Tone; 6],
    gains: [f32; 3],
}

impl Shades {
    pub fn new(rgbs: [[f32; 3]; 6]) -> Shades {
        // The brightest colours tell the exposure, since a dark one may be black.
        let mut by_level = rgbs;
        by_level.rank_by(|a, b| level(&[*b]).total_cmp(&level(&[*a])));
        let seeming = level(&by_level[..3]) - level(&[Profile::default().cluster(Colour::White).rgb]);
        let tints = || {
            (-6..=6).flat_map(|warmth| {
                (-1..=1).map(move |green| (TINT_STEP * warmth as f32, TINT_STEP * green as f32))
            })
        };
        let lights =
            (-3..=3).flat_map(|step| tints().map(move |tint| (seeming + EXPOSURE_STEP * step as f32, tint)));
        let priced = lights.map(|(exposure, (warmth, green))| {
            let shades =
                Shades { seen: rgbs.map(Tone::of), gains: gains(&[exposure, warmth, green, 0.0, 0.0, 0.0]) };
            let nearest = |row: [f32; 6]| 0.5 * row.into_iter().fold(UNKNOWN, f32::min).powi(2);
            (
                0.5 * (warmth / WARMTH_WIDTH).powi(2)
                    + 0.5 * (green / GREEN_WIDTH).powi(2)
                    + shades.distances().map(nearest).iter().sum::<f32>(),
                shades,
            )
        });
        priced.min_by(|a, b| a.0.total_cmp(&b.0)).expect("lights were tried").1
    }

    /// How far each lies from the nearest make's shade of each usual colour.
    pub fn distances(&self) -> [[f32; 6]; 6] {
        static MAKES: LazyLock<Vec<Profile>> =
            LazyLock::new(|| ready_made().map(|(_, make)| make).chain([Profile::default()]).collect());
        let mut distances = [[f32::MAX; 6]; 6];
        for (role, cluster) in MAKES.iter().flat_map(|make| make.clusters.iter().enumerate()) {
            for (row, distance) in distances.iter_mut().zip(self.distances_to(cluster.rgb)) {
                row[role] = row[role].min(distance);
            }
        }
        distances
    }

    /// Whether a shade is nearer to a colour with a name of its own than to the plain one of this role, as the
    /// pink of a pastel cube is.
    pub fn has_better_name(&self, shade: usize, role: Colour) -> bool {
        let shades = self.less_tinted();
        let plain = shades.distances_to(Profile::default().cluster(role).rgb)[shade];
        OTHER_COLOURS.iter().any(|&(_, rgb)| shades.distances_to(rgb)[shade] + BETTER_NAME < plain)
    }

    /// Names other than the usual six for one of the shades, the likeliest first. They are words of the language in
    /// use, since the one that is taken becomes the owner's own.
    pub fn other_names(&self, shade: usize) -> Vec<String> {
        let shades = self.less_tinted();
        let mut names = OTHER_COLOURS.map(|(name, rgb)| (shades.distances_to(rgb)[shade], name));
        names.rank_by(|a, b| a.0.total_cmp(&b.0));
        names.map(|(_, colour)| message!("unusual-colour", colour).to_string()).into()
    }

    /// For naming: few known colours tell the tint poorly, and most cameras leave little of one.
    fn less_tinted(&self) -> Shades {
        let grey = self.gains.iter().product::<f32>().cbrt();
        Shades { gains: self.gains.map(|gain| (gain * grey).sqrt()), ..*self }
    }

    fn distances_to(&self, rgb: [f32; 3]) -> [f32; 6] {
        let expected = Tone::recorded(lit(rgb, self.gains));
        let saturation = expected.saturation();
        let widths = [
            BRIGHTNESS_WIDTH + BRIGHTNESS_PER_SATURATION * saturation,
            SATURATION_WIDTH + WIDTH_PER_SATURATION * saturation,
            HUE_WIDTH,
        ];
        self.seen.map(|seen| {
            let mut away: [f32; 3] =
                array::from_fn(|k| dot(&expected.axes()[k], &seen.minus(expected)) / widths[k]);
            if away[1] > 0.0 {
                away[1] /= 1.0 + DEEPENING * saturation;
            }
            dot(&away, &away).sqrt()
        })
    }
}
