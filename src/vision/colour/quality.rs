//! How well a profile's colours can be told apart, and advice on the light.

use palette::color_difference::Ciede2000;
use palette::{IntoColor, Lab, Srgb};

use super::{Cluster, Profile};
use crate::cube::Colour;
use crate::words::{Message, message};

/// The light is dark if no channel of any colour reaches this level. Guessed.
const DARK: f32 = 110.0;

/// A channel above this level was plainly too bright for the camera. Guessed.
const BURNT: f32 = 262.0;

/// The light is tinted if red or blue, or else green, exceeds the others in white by this factor. Guessed.
const WARM_OR_COLD: f32 = 1.35;
const GREENISH: f32 = 1.2;

/// The light is uneven from this mean scatter, in CIEDE2000. Guessed.
const UNEVEN: f32 = 4.0;

/// Two colours are close within this distance in CIEDE2000, and this many times their scatters. Guessed.
const CLOSE: f32 = 5.0;
const CLOSE_PER_SCATTER: f32 = 1.5;

/// The cluster as the camera records it.
pub fn recorded(cluster: &Cluster) -> [u8; 3] {
    cluster.rgb.map(|level| level.round() as u8)
}

pub fn lab(rgb: [u8; 3]) -> Lab {
    Srgb::from(rgb).into_linear::<f32>().into_color()
}

/// The stickers' typical distance from their cluster, in CIEDE2000.
pub fn scatter(cluster: &Cluster) -> Option<f32> {
    let centre = lab(recorded(cluster));
    let mut distances: Vec<f32> = cluster.stickers.iter().map(|&rgb| centre.difference(lab(rgb))).collect();
    distances.sort_by(f32::total_cmp);
    distances.get(distances.len() / 2).copied()
}

/// The two colours that look most alike, and their distance in CIEDE2000.
pub fn closest_pair(profile: &Profile) -> (Colour, Colour, f32) {
    let seen = |colour| lab(recorded(profile.cluster(colour)));
    let pairs = (0..6).flat_map(|b| (0..b).map(move |a| (Colour::ALL[a], Colour::ALL[b])));
    let distances = pairs.map(|(a, b)| (a, b, seen(a).difference(seen(b))));
    distances.min_by(|x, y| x.2.total_cmp(&y.2)).expect("six colours make pairs")
}

/// Those two, if their stickers may well be taken for each other.
pub fn too_close(profile: &Profile) -> Option<(Colour, Colour)> {
    let (a, b, distance) = closest_pair(profile);
    let spread = |colour| scatter(profile.cluster(colour)).unwrap_or(0.0);
    (distance < CLOSE + CLOSE_PER_SCATTER * (spread(a) + spread(b))).then_some((a, b))
}

/// What would make scans surer. Empty for a profile that was not learnt from pictures.
pub fn advice(profile: &Profile) -> Vec<Message> {
    let scatters: Vec<f32> = profile.clusters.iter().filter_map(scatter).collect();
    if scatters.is_empty() {
        return Vec::new();
    }
    let (mut advice, paint) = (Vec::new(), profile.paint());
    let brightest = profile.clusters.iter().flat_map(|cluster| cluster.rgb).fold(0.0, f32::max);
    if brightest < DARK {
        advice.push(message!("light-dark"));
    }
    // White may burn out harmlessly, and so may one channel of a vivid colour.
    let is_burnt =
        |&colour: &Colour| profile.cluster(colour).rgb.iter().filter(|&&level| level > BURNT).count() > 1;
    if let Some(burnt) = Colour::ALL.into_iter().skip(1).find(is_burnt) {
        advice.push(message!("light-burns", colour = paint.name(burnt)));
    }
    let [red, green, blue] = profile.cluster(Colour::White).rgb.map(|level| level.clamp(1.0, 255.0));
    let cast = match () {
        () if profile.is_unusual(Colour::White) => None,
        () if red > WARM_OR_COLD * blue => Some(message!("light-warm")),
        () if blue > WARM_OR_COLD * red => Some(message!("light-cold")),
        () if green > GREENISH * red.max(blue) => Some(message!("light-green")),
        () => None,
    };
    advice.extend(cast.map(|cast| cast.then(message!("light-use-daylight"))));
    if scatters.iter().sum::<f32>() > UNEVEN * scatters.len() as f32 {
        advice.push(message!("light-uneven"));
    }
    if let Some((a, b)) = too_close(profile) {
        advice.push(message!("light-close-colours", one = paint.name(a), other = paint.name(b)));
    }
    if advice.is_empty() {
        advice.push(message!("light-good"));
    }
    advice
}

#[cfg(test)]
mod tests {
    use super::*;

    fn learnt_under(gains: [f32; 3]) -> Profile {
        let mut profile = Profile::default();
        for cluster in &mut profile.clusters {
            cluster.rgb = [0, 1, 2].map(|k| cluster.rgb[k] * gains[k]);
            cluster.stickers = vec![recorded(cluster)];
        }
        profile
    }

    #[test]
    fn the_advice_names_what_is_wrong_with_the_light() {
        let lights = [
            ([1.0; 3], "is good"),
            ([0.3; 3], "dark"),
            ([1.6; 3], "burns out yellow"),
            ([1.1, 0.9, 0.6], "warm"),
        ];
        for (gains, words) in lights {
            let advice = crate::words::Joiner::Sentences.join(advice(&learnt_under(gains))).to_string();
            assert!(advice.contains(words), "{gains:?}: {advice}");
        }
    }

    #[test]
    fn red_and_orange_are_closest_on_a_usual_cube() {
        assert!(matches!(closest_pair(&Profile::default()), (Colour::Red, Colour::Orange, _)));
    }
}
