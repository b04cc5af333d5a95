//! A profile in words: its swatches, its two closest colours, and advice on the light.

use anstyle::{Ansi256Color, Style};
use palette::color_difference::Ciede2000;
use palette::{IntoColor, Lab, Srgb};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

pub use super::plot::plot;
use super::{Cluster, Profile};
use crate::cube::Colour;

/// The cluster as the camera records it.
pub(super) fn recorded(cluster: &Cluster) -> [u8; 3] {
    cluster.rgb.map(|level| level.round() as u8)
}

pub(super) fn lab(rgb: [u8; 3]) -> Lab {
    Srgb::from(rgb).into_linear::<f32>().into_color()
}

/// The stickers' typical distance from their cluster, in CIEDE2000.
fn scatter(cluster: &Cluster) -> Option<f32> {
    let centre = lab(recorded(cluster));
    let mut distances: Vec<f32> = cluster.stickers.iter().map(|&rgb| centre.difference(lab(rgb))).collect();
    distances.sort_by(f32::total_cmp);
    distances.get(distances.len() / 2).copied()
}

/// The two colours that look most alike, and their distance in CIEDE2000.
pub(super) fn closest_pair(profile: &Profile) -> (Colour, Colour, f32) {
    let seen = |colour| lab(recorded(profile.cluster(colour)));
    let pairs = (0..6).flat_map(|b| (0..b).map(move |a| (Colour::ALL[a], Colour::ALL[b])));
    let distances = pairs.map(|(a, b)| (a, b, seen(a).difference(seen(b))));
    distances.min_by(|x, y| x.2.total_cmp(&y.2)).expect("six colours make pairs")
}

/// What would make scans surer. Empty for a profile that was not learnt from pictures.
fn advice(profile: &Profile) -> Vec<String> {
    let scatters: Vec<f32> = profile.clusters.iter().filter_map(scatter).collect();
    if scatters.is_empty() {
        return Vec::new();
    }
    let mut advice = Vec::new();
    let brightest = profile.clusters.iter().flat_map(|cluster| cluster.rgb).fold(0.0, f32::max);
    if brightest < 110.0 {
        advice.push("The pictures are dark. Add light, or face a window.".to_owned());
    }
    // White may burn out harmlessly, and so may one channel of a vivid colour.
    let is_burnt = |cluster: &&Cluster| cluster.rgb.iter().filter(|&&level| level > 262.0).count() > 1;
    if let Some(burnt) = profile.clusters[1..].iter().find(is_burnt) {
        advice.push(format!(
            "The light burns out {}. Move back from the lamp, or use a lighter background.",
            burnt.name
        ));
    }
    let [red, green, blue] = profile.cluster(Colour::White).rgb.map(|level| level.clamp(1.0, 255.0));
    let cast = match () {
        () if profile.is_unusual(Colour::White) => None,
        () if red > 1.35 * blue => Some("very warm, which makes white look like yellow"),
        () if blue > 1.35 * red => Some("very cold, which makes red and orange dull"),
        () if green > 1.2 * red.max(blue) => Some("greenish"),
        () => None,
    };
    advice.extend(cast.map(|cast| format!("The light is {cast}. Daylight or a neutral lamp is better.")));
    if scatters.iter().sum::<f32>() > 4.0 * scatters.len() as f32 {
        advice.push("Stickers of one colour differ a lot. Look out for glare and shadows.".to_owned());
    }
    let (a, b, distance) = closest_pair(profile);
    let [a, b] = [a, b].map(|colour| profile.cluster(colour));
    if distance < 5.0 + 1.5 * (scatter(a).unwrap_or(0.0) + scatter(b).unwrap_or(0.0)) {
        advice.push(format!(
            "Scans may ask twice about {} and {}. Bright, even daylight parts them best.",
            a.name, b.name
        ));
    }
    if advice.is_empty() {
        advice.push("The light is good.".to_owned());
    }
    advice
}

/// For a terminal, with styles and without a final newline.
pub fn text(profile: &Profile) -> String {
    let width = profile.clusters.iter().map(|cluster| cluster.name.width()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (colour, cluster) in Colour::ALL.into_iter().zip(&profile.clusters) {
        let rgb @ [red, green, blue] = recorded(cluster);
        // The palette's colour cube, which more terminals have than true colour.
        let [r, g, b] = rgb.map(|level| if level < 48 { 0 } else { (level.max(75) - 35) / 40 });
        let swatch = Style::new().bg_color(Some(Ansi256Color(16 + 36 * r + 6 * g + b).into()));
        let scatter = scatter(cluster).map(|scatter| format!("  scatter {scatter:.1}")).unwrap_or_default();
        let (letter, name) =
            (colour.letter(), cluster.name.clone() + &" ".repeat(width - cluster.name.width()));
        lines.push(format!(
            "  {letter}  {name}  #{red:02x}{green:02x}{blue:02x}{scatter}  {swatch}      {swatch:#}"
        ));
    }
    let (a, b, distance) = closest_pair(profile);
    let [a, b] = [a, b].map(|colour| &profile.cluster(colour).name);
    lines.push(format!(
        "The closest colours are {a} and {b}, {distance:.0} apart (15 or more is easy to tell)."
    ));
    if let Some(scheme) = profile.scheme {
        let [top, right, front, bottom, left, back] = scheme.0.map(|colour| &profile.cluster(colour).name);
        lines.push(format!("Opposite centres: {top} and {bottom}, {front} and {back}, {right} and {left}."));
    }
    lines.extend(advice(profile));
    lines.join("\n")
}

/// An object with the fields `colours`, `scheme`, `closest` and `advice`.
pub fn json(profile: &Profile) -> Value {
    let tenths = |value: f32| (f64::from(value) * 10.0).round() / 10.0;
    let colours = Colour::ALL.map(|colour| {
        let cluster = profile.cluster(colour);
        json!({ "letter": colour.letter(), "name": cluster.name, "rgb": recorded(cluster), "scatter": scatter(cluster).map(tenths) })
    });
    let (a, b, distance) = closest_pair(profile);
    json!({
        "colours": colours,
        "scheme": profile.scheme.map(|scheme| scheme.to_string()),
        "closest": { "letters": [a.letter(), b.letter()], "distance": tenths(distance) },
        "advice": advice(profile),
    })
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
            let advice = advice(&learnt_under(gains)).join(" ");
            assert!(advice.contains(words), "{gains:?}: {advice}");
        }
    }

    #[test]
    fn red_and_orange_are_closest_on_a_usual_cube() {
        assert!(text(&Profile::default()).contains("closest colours are red and orange"));
    }
}
