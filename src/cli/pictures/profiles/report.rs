//! A profile for people and as JSON: its swatches, its two closest colours, and advice on the light.

use anstyle::Style;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::cube::Colour;
use crate::desktop::terminal::net::palette_colour;
use crate::vision::colour::Profile;
use crate::vision::colour::quality::{advice, closest_pair, recorded, scatter};
use crate::words::{Message, message};

/// For a terminal, with styles and without a final newline.
pub fn text(profile: &Profile) -> String {
    let paint = profile.paint();
    let names = Colour::ALL.map(|colour| paint.name(colour).to_string());
    let width = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let row = |(colour, name): (Colour, &String)| {
        let cluster = profile.cluster(colour);
        let rgb @ [red, green, blue] = recorded(cluster);
        let swatch = Style::new().bg_color(Some(palette_colour(rgb).into()));
        let words = scatter(cluster).map(|it| message!("profile-scatter", scatter = format!("{it:.1}")));
        let scatter = words.map(|words| format!("  {words}")).unwrap_or_default();
        let (letter, gap) = (colour.letter(), " ".repeat(width - name.width()));
        format!("  {letter}  {name}{gap}  #{red:02x}{green:02x}{blue:02x}{scatter}  {swatch}      {swatch:#}")
    };
    let rows = Colour::ALL.into_iter().zip(&names).map(row);
    rows.chain(sentences(profile).iter().map(Message::to_string)).collect::<Vec<_>>().join("\n")
}

pub fn sentences(profile: &Profile) -> Vec<Message> {
    let paint = profile.paint();
    let (one, other, distance) = closest_pair(profile);
    let closest = message!(
        "profile-closest",
        one = paint.name(one),
        other = paint.name(other),
        distance = distance.round()
    );
    let opposites = profile.scheme.map(|scheme| {
        let [top, right, front, bottom, left, back] = scheme.0.map(|colour| paint.name(colour));
        message!("profile-opposites", top, right, front, bottom, left, back)
    });
    [closest].into_iter().chain(opposites).chain(advice(profile)).collect()
}

/// An object with the fields `colours`, `scheme`, `closest` and `advice`.
pub fn json(profile: &Profile) -> Value {
    let tenths = |value: f32| (f64::from(value) * 10.0).round() / 10.0;
    let colours = Colour::ALL.map(|colour| {
        let cluster = profile.cluster(colour);
        let (rgb, scatter) = (recorded(cluster), scatter(cluster).map(tenths));
        json!({ "letter": colour.letter(), "name": cluster.name, "rgb": rgb, "scatter": scatter })
    });
    let (a, b, distance) = closest_pair(profile);
    json!({
        "colours": colours,
        "scheme": profile.scheme.map(|scheme| scheme.to_string()),
        "closest": { "letters": [a.letter(), b.letter()], "distance": tenths(distance) },
        "advice": advice(profile),
    })
}
