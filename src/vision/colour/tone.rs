//! The space in which colours are compared.
//!
//! A camera's values follow a power law, so more light multiplies them, and in logarithms it only
//! shifts them. A shadow therefore changes a tone's brightness and leaves its chroma alone, which is
//! not so in Lab.

use std::f32::consts::FRAC_1_SQRT_2;

const FRAC_1_SQRT_6: f32 = 0.408_248_3;

/// The level towards which a camera's soft shoulder bends: just above the brightest that it records.
/// Guessed.
const SHOULDER: f32 = 258.0;

/// Below this saturation a tone has no hue to speak of.
const GREY: f32 = 1e-3;

/// Keeps the logarithm of a fitted channel finite, should it fall below black.
const LEAST_LEVEL: f32 = 0.5;

/// Brightness, red against green, and yellow against blue, all as logarithms.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tone(pub [f32; 3]);

impl Tone {
    /// This share of a colour's mean is added to each channel, since a channel near zero is mostly noise.
    /// Guessed.
    pub const VEIL: f32 = 0.35;

    /// Added as well, in levels of 255, so that black has a logarithm and no chroma to speak of. Guessed.
    pub const FLOOR: f32 = 2.0;
    pub fn of(rgb: [f32; 3]) -> Tone {
        let [red, green, blue] = veiled(rgb);
        Tone([
            ((red + green + blue) / (3.0 + 3.0 * Tone::VEIL)).ln(),
            (red / green).ln() * FRAC_1_SQRT_2,
            (red * green / (blue * blue)).ln() * FRAC_1_SQRT_6,
        ])
    }

    /// The inverse of [`Tone::of`]. Channels may lie outside 0 to 255.
    pub fn rgb(self) -> [f32; 3] {
        let [brightness, red, yellow] = self.0;
        let (red, yellow) = (red * FRAC_1_SQRT_2, yellow * FRAC_1_SQRT_6);
        let ratios = [yellow + red, yellow - red, -2.0 * yellow].map(f32::exp);
        let mean = brightness.exp();
        let scale = (3.0 + 3.0 * Tone::VEIL) * mean / ratios.iter().sum::<f32>();
        ratios.map(|ratio| ratio * scale - Tone::VEIL * mean - Tone::FLOOR)
    }

    /// What a camera records of a colour that may be too bright for it.
    pub fn recorded(rgb: [f32; 3]) -> Tone {
        // A soft shoulder, as cameras have; it also leaves a slope for fitting to follow.
        Tone::of(rgb.map(|level| level / (1.0 + (level / SHOULDER).powi(16)).sqrt().sqrt().sqrt().sqrt()))
    }

    pub fn brightness(self) -> f32 {
        self.0[0]
    }

    /// The distance from grey: about 1.5 for a pure red.
    pub fn saturation(self) -> f32 {
        (self.0[1] * self.0[1] + self.0[2] * self.0[2]).sqrt()
    }

    pub fn minus(self, other: Tone) -> [f32; 3] {
        [self.0[0] - other.0[0], self.0[1] - other.0[1], self.0[2] - other.0[2]]
    }

    /// The directions of growing brightness, saturation and hue, for a tone this far from grey.
    pub fn axes(self) -> [[f32; 3]; 3] {
        let saturation = self.saturation();
        let [x, y] =
            if saturation < GREY { [0.0, 1.0] } else { [self.0[1] / saturation, self.0[2] / saturation] };
        [[1.0, 0.0, 0.0], [0.0, x, y], [0.0, -y, x]]
    }

    /// How far an error of one level in each channel moves this colour's tone.
    pub fn grain(rgb: [f32; 3]) -> f32 {
        (veiled(rgb).map(|level| level.powi(-2)).iter().sum::<f32>() / 3.0).sqrt()
    }
}

fn veiled(rgb: [f32; 3]) -> [f32; 3] {
    let veil = Tone::VEIL * ((rgb[0] + rgb[1] + rgb[2]) / 3.0 + Tone::FLOOR) + Tone::FLOOR;
    rgb.map(|level| (level + veil).max(LEAST_LEVEL))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_leads_back_to_its_colour() {
        for rgb in [[0.0; 3], [255.0; 3], [200.0, 10.0, 0.0], [20.0, 90.0, 310.0]] {
            let back = Tone::of(rgb).rgb();
            assert!((0..3).all(|k| (back[k] - rgb[k]).abs() < 0.01), "{rgb:?} became {back:?}");
        }
    }

    #[test]
    fn a_shadow_changes_brightness_and_hardly_the_chroma() {
        let [brightness, red, yellow] = Tone::of([240.0, 120.0, 30.0]).minus(Tone::of([120.0, 60.0, 15.0]));
        assert!((brightness - 2f32.ln()).abs() < 0.02);
        assert!(red.hypot(yellow) < 0.04);
    }
}
