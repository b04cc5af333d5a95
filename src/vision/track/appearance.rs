//! What this cube looks like in this light, learnt while it is followed.
//!
//! The six colours start from a profile and vary together, so the first ones seen already tell the light
//! under which the others will come.

use std::array;
use std::sync::Arc;

use super::lanes::LANES;
use crate::cube::Colour;
use crate::vision::colour::matrix::{Matrix, add_outer, add_scaled, invert};
use crate::vision::colour::{CLUSTER_NUMBERS, Prior, Profile, Tone};

/// How far the light may lie from a profile's: in brightness, and towards red and yellow. Tuned on the
/// recordings.
const LIGHT_BRIGHTNESS: f32 = 0.6;
const LIGHT_RED: f32 = 0.14;
const LIGHT_YELLOW: f32 = 0.25;

/// How far clipping and a camera's curves move each colour by itself. Tuned on the recordings.
const OWN_SHIFT: f32 = 0.07;

/// The scatter of one colour's pixels until it is learnt: in brightness, in chroma, and what each unit of
/// saturation adds to that of the saturation and of the hue. Tuned on the recordings.
const BRIGHTNESS_SCATTER: f32 = 0.22;
const CHROMA_SCATTER: f32 = 0.048;
const SATURATION_SCATTER: f32 = 0.15;
const HUE_SCATTER: f32 = 0.034;

/// The share of its saturation that a colour loses as it gets brighter by a factor of e. Tuned on the recordings.
const PALING: f32 = 0.32;

/// The redness that orange loses besides, as its red is the first to clip. Tuned on the recordings.
const YELLOWING: f32 = 0.6;

/// What it costs a sticker to be of a colour that has not been seen yet, which would else take over the
/// odd shades of those that have. Tuned on the recordings.
const NOT_SEEN_YET: f32 = 1.0;

/// How far overexposure may bleach yellow, in saturation. Tuned on the recordings.
const BLEACHING: f32 = 0.17;

/// The share of the scatter that is learnt, once a colour is well known. Tuned on the recordings.
const LEARNT_SCATTER: f32 = 0.63;

/// So many sightings of a sticker count as one, since frames repeat each other. Tuned on the recordings.
const REPEATS: f32 = 6.8;

/// No colour is learnt farther from where it is expected than so many standard deviations, or a wrong
/// story could teach itself right. Tuned on the recordings.
const FARTHEST: f32 = 3.0;

/// The most sightings that a colour remembers. Tuned on the recordings.
const MEMORY: f32 = 140.0;

/// The share of a frame's common error that is put down to a change of light. Tuned on the recordings.
const LIGHT_RATE: f32 = 0.029;

/// The scatter of the contrast between a sticker and its gaps, and the most nats that it may tell. Tuned on
/// the recordings.
const CONTRAST_SCATTER: f32 = 0.17;
const MOST_GAP_NATS: f32 = 3.0;

/// The degrees of freedom of a colour's Student's t distribution. Tuned on the recordings.
pub const FREEDOM: f32 = 6.0;

/// Dark patches on a pale hand look like a white cube's stickers. Tuned on the recordings.
const WHITE_BODY_RARITY: f32 = 7.0;

/// No light turns a hue by more radians than this, or leaves less than this share of its chroma. Else a wrong
/// grip could learn skin for yellow, or any dark thing for green. Tuned on the recordings and renders.
const MOST_HUE_SHIFT: f32 = 0.5;
const LEAST_SATURATION: f32 = 0.38;

/// A colour with less chroma than this, as white and black have, has no hue to go by. Guessed.
const GREYISH: f32 = 0.3;

/// The nats in the two lanes that hold no colour.
pub const NEVER: f32 = -1e3;

/// The plastic between the stickers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Dark,
    White,
    Stickerless,
}

impl Body {
    pub const ALL: [Body; 3] = [Body::Dark, Body::White, Body::Stickerless];

    /// How much brighter each colour is than its gaps, until that is learnt. Tuned on the recordings and
    /// renders.
    fn contrasts(self) -> [f32; 6] {
        match self {
            Body::Dark => [0.45, 0.3, 0.35, 0.4, 0.4, 0.25],
            Body::White => [0.05, -0.4, -0.4, -0.1, -0.2, -0.4],
            Body::Stickerless => [0.12; 6],
        }
    }
}

/// One sticker in one frame, taken to be of this colour.
pub struct Lesson {
    pub colour: Colour,
    pub tones: [[f32; 3]; 4],
    /// How much brighter it is than its gaps.
    pub contrast: f32,
    /// 1 for a whole sticker that is beyond doubt.
    pub weight: f32,
}

/// The running means of what one colour has looked like.
#[derive(Clone, Copy, Default)]
struct Seen {
    weight: f32,
    tone: [f32; 3],
    scatter: Matrix<3, 3>,
    contrast: f32,
}

impl Seen {
    /// From 0 for a colour that has not been seen, towards 1.
    fn known(&self) -> f32 {
        self.weight / (self.weight + 2.0 * REPEATS)
    }
}

/// The six colours side by side, as the hot loops take them.
#[derive(Clone, Default)]
pub struct Palette {
    pub means: [[f32; LANES]; 3],
    /// The factors of x², y², z², xy, xz and yz in the squared distance from the mean, over [`FREEDOM`].
    pub factors: [[f32; LANES]; 6],
    /// The logarithm of the density at the mean.
    pub peaks: [f32; LANES],
    /// One over the usual contrast with the gaps, and the nats that this contrast is worth.
    pub per_contrast: [f32; LANES],
    pub gap_nats: [f32; LANES],
}

#[derive(Clone)]
pub struct Appearance {
    expected: Arc<([f32; CLUSTER_NUMBERS], Matrix<CLUSTER_NUMBERS, CLUSTER_NUMBERS>)>,
    seen: [Seen; 6],
    body: Body,
    pub palette: Palette,
    /// How unlike the profile's the learnt colours are, in nats. It tells a guess that has learnt orange
    /// for red from the right one, though both fit the frames alike.
    pub surprise: f32,
}

impl Appearance {
    pub fn new(profile: &Profile, body: Body) -> Appearance {
        let means = array::from_fn(|i| Tone::recorded(profile.clusters[i / 3].rgb).0[i % 3]);
        let mut covariance = Prior::covariance(profile);
        for (axis, width) in [LIGHT_BRIGHTNESS, LIGHT_RED, LIGHT_YELLOW].into_iter().enumerate() {
            let shift = array::from_fn(|i| if i % 3 == axis { width } else { 0.0 });
            add_outer(&mut covariance, 1.0, &shift, &shift);
        }
        let (yellow, mut bleached) = (3 * Colour::Yellow as usize, [0.0; CLUSTER_NUMBERS]);
        bleached[yellow..][..3].copy_from_slice(&[0.3, 0.0, -1.0]);
        add_outer(&mut covariance, BLEACHING * BLEACHING, &bleached, &bleached);
        (0..CLUSTER_NUMBERS).for_each(|i| covariance[i][i] += OWN_SHIFT * OWN_SHIFT);
        let (expected, seen) = (Arc::new((means, covariance)), Default::default());
        let mut new = Appearance { expected, seen, body, palette: Palette::default(), surprise: 0.0 };
        new.refit();
        new
    }

    /// What it costs to take the cube for one with this body.
    pub fn rarity(&self) -> f32 {
        if self.body == Body::White { WHITE_BODY_RARITY } else { 0.0 }
    }

    /// Whether a colour has been seen often enough to go by.
    pub fn knows(&self, colour: Colour) -> bool {
        self.seen[colour as usize].known() > 0.5
    }

    /// Whether any light could make a sticker look as it does in this lesson.
    pub fn could_be(&self, lesson: &Lesson) -> bool {
        let [red, yellow] = [1, 2].map(|k| self.expected.0[3 * lesson.colour as usize + k]);
        let [redness, yellowness] =
            [1, 2].map(|k| lesson.tones.iter().map(|tone| tone[k]).sum::<f32>() / 4.0);
        let (along, across) = (red * redness + yellow * yellowness, red * yellowness - yellow * redness);
        let chroma = red.hypot(yellow);
        chroma < GREYISH
            || along > LEAST_SATURATION * chroma * chroma && across.atan2(along).abs() < MOST_HUE_SHIFT
    }

    pub fn learn(&mut self, lessons: &[Lesson]) {
        self.follow_light(lessons);
        for lesson in lessons {
            let seen = &mut self.seen[lesson.colour as usize];
            for tone in lesson.tones {
                seen.weight = (seen.weight + lesson.weight / 4.0).min(MEMORY);
                let rate = lesson.weight / 4.0 / seen.weight.max(1e-6);
                let away = Tone(tone).minus(Tone(seen.tone));
                add_scaled(&mut seen.tone, rate, &away);
                add_outer(&mut seen.scatter, rate, &away, &away);
                seen.scatter = seen.scatter.map(|row| row.map(|entry| entry * (1.0 - rate)));
                seen.contrast += rate * (lesson.contrast - seen.contrast);
            }
        }
        self.refit();
    }

    /// Moves the colours that are out of sight along with those in sight.
    fn follow_light(&mut self, lessons: &[Lesson]) {
        let (mut error, mut total) = ([0.0; 3], 1.0);
        for lesson in lessons.iter().filter(|lesson| self.seen[lesson.colour as usize].weight > REPEATS) {
            for tone in lesson.tones {
                let away = Tone(tone).minus(Tone(self.seen[lesson.colour as usize].tone));
                add_scaled(&mut error, lesson.weight, &away);
                total += lesson.weight;
            }
        }
        self.seen.iter_mut().for_each(|seen| add_scaled(&mut seen.tone, LIGHT_RATE / total, &error));
    }

    /// Conditions the profile's distribution on the means seen, one number at a time.
    fn refit(&mut self) {
        let (mut means, mut covariance) = *self.expected;
        self.surprise = 0.0;
        for i in (0..CLUSTER_NUMBERS).filter(|i| self.seen[i / 3].weight > 0.01) {
            let seen = &self.seen[i / 3];
            let noise = usual_scatter(i / 3, Tone(seen.tone))[i % 3][i % 3] * REPEATS / seen.weight;
            let (row, away) = (covariance[i], seen.tone[i % 3] - means[i]);
            let variance = row[i] + noise;
            let farthest = FARTHEST * variance.sqrt();
            add_scaled(&mut means, away.clamp(-farthest, farthest) / variance, &row);
            add_outer(&mut covariance, -1.0 / variance, &row, &row);
            self.surprise += 0.5 * away * away / variance;
        }
        let contrasts = self.body.contrasts();
        self.palette.peaks.fill(NEVER);
        let most_known = self.seen.iter().map(Seen::known).fold(0.0, f32::max);
        for (colour, seen) in self.seen.iter().enumerate() {
            let mean = Tone(array::from_fn(|k| means[3 * colour + k]));
            let (usual, known) = (usual_scatter(colour, mean), seen.known());
            let (precision, log_determinant) = invert::<3>(array::from_fn(|i| {
                array::from_fn(|j| {
                    let scatter = usual[i][j] + LEARNT_SCATTER * known * (seen.scatter[i][j] - usual[i][j]);
                    scatter + covariance[3 * colour + i][3 * colour + j]
                })
            }));
            let palette = &mut self.palette;
            (0..3).for_each(|k| palette.means[k][colour] = mean.0[k]);
            for (factors, (i, j)) in
                palette.factors.iter_mut().zip([(0, 0), (1, 1), (2, 2), (0, 1), (0, 2), (1, 2)])
            {
                factors[colour] = precision[i][j] * if i == j { 1.0 } else { 2.0 } / FREEDOM;
            }
            palette.peaks[colour] = -0.5 * (log_determinant + 3.0 * std::f32::consts::TAU.ln())
                - NOT_SEEN_YET * (most_known - known);
            let contrast = contrasts[colour] + known * (seen.contrast - contrasts[colour]);
            palette.per_contrast[colour] = contrast / (contrast * contrast + 1e-4);
            palette.gap_nats[colour] = (contrast / CONTRAST_SCATTER).powi(2).min(MOST_GAP_NATS);
        }
    }
}

/// Shade and blur change a pixel's brightness and saturation more than its hue.
fn usual_scatter(colour: usize, tone: Tone) -> Matrix<3, 3> {
    let ([brighter, fuller, hue], saturation) = (tone.axes(), tone.saturation());
    let mut shade = array::from_fn(|k| brighter[k] - PALING * saturation * fuller[k]);
    if colour == Colour::Orange as usize {
        shade[1] -= YELLOWING;
    }
    let mut scatter = [[0.0; 3]; 3];
    for (axis, width) in [
        (shade, BRIGHTNESS_SCATTER),
        (fuller, CHROMA_SCATTER + SATURATION_SCATTER * saturation),
        (hue, CHROMA_SCATTER + HUE_SCATTER * saturation),
    ] {
        add_outer(&mut scatter, width * width, &axis, &axis);
    }
    scatter
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_colour_is_learnt_from_skin_shadow_or_another_hue() {
        let appearance = Appearance::new(&Profile::default(), Body::Dark);
        for (colour, rgb, could_be) in [
            (Colour::Green, [27.0, 180.0, 90.0], true),
            (Colour::Yellow, [160.0, 160.0, 37.0], true),
            (Colour::White, [190.0, 173.0, 160.0], true),
            (Colour::Green, [48.0, 50.0, 52.0], false),
            (Colour::Green, [31.0, 85.0, 130.0], false),
            (Colour::Yellow, [190.0, 118.0, 105.0], false),
            (Colour::Blue, [190.0, 203.0, 150.0], false),
        ] {
            let lesson = Lesson { colour, tones: [Tone::of(rgb).0; 4], contrast: 0.0, weight: 1.0 };
            assert_eq!(appearance.could_be(&lesson), could_be, "{colour:?} {rgb:?}");
        }
    }
}
