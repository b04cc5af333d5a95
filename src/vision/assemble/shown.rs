//! Telling apart the faces that a person shows, whatever their colours: pale, odd or all of one.

use std::array;

use crate::cube::turned_grid;
use crate::vision::colour::Tone;
use crate::vision::detect::{Look, Sighting, SightingId};

/// What brightness counts for beside chroma, since shading and exposure change it. Guessed.
const BRIGHTNESS_WEIGHT: f32 = 0.15;

/// A face whose tones spread less than this is of one colour. Guessed.
const PLAIN: f32 = 0.05;

/// Two such faces are one if their tones lie nearer than this. Guessed.
const SAME_COLOUR: f32 = 0.06;

/// Two stickers of one face are of one colour if their tones lie nearer than this. Guessed.
const SAME_SHADE: f32 = 0.1;

/// Two faces whose tones lie this far apart are of two colours, however the light changed between them. Tuned
/// on renders.
const OTHER_COLOUR: f32 = 0.15;

/// Two faces of several colours are one if their patterns differ by less than this share of their spread. Guessed.
const SAME_PATTERN: f32 = 0.5;

/// A face's mean tone, and how each sticker differs from that.
struct Pattern {
    mean: [f32; 3],
    stickers: [[f32; 3]; 9],
}

impl Pattern {
    fn of(face: &Sighting) -> Pattern {
        let tones = face.samples.map(|sample| weighted_tone(sample.rgb));
        let mean: [f32; 3] = array::from_fn(|k| tones.iter().map(|tone| tone[k]).sum::<f32>() / 9.0);
        Pattern { mean, stickers: tones.map(|tone| array::from_fn(|k| tone[k] - mean[k])) }
    }

    /// The typical distance of its stickers from these, the farthest left out as a finger or a logo.
    fn distance(&self, others: [[f32; 3]; 9]) -> f32 {
        let squares = self.stickers.iter().zip(others).map(|(&own, other)| gap(own, other).powi(2));
        ((squares.clone().sum::<f32>() - squares.fold(0.0, f32::max)) / 8.0).sqrt()
    }

    fn spread(&self) -> f32 {
        self.distance([[0.0; 3]; 9])
    }
}

fn weighted_tone(rgb: [f32; 3]) -> [f32; 3] {
    let [light, red, yellow] = Tone::of(rgb).0;
    [BRIGHTNESS_WEIGHT * light, red, yellow]
}

fn gap(a: [f32; 3], b: [f32; 3]) -> f32 {
    (0..3).map(|k| (a[k] - b[k]).powi(2)).sum::<f32>().sqrt()
}

pub fn is_plain(face: &Sighting) -> bool {
    Pattern::of(face).spread() < PLAIN
}

/// The faces' colours, if there are six and each face is mostly of one. Glare or a shadow may take the rest.
pub fn six_plain_colours<'a>(faces: impl Iterator<Item = &'a Sighting>) -> Option<[[f32; 3]; 6]> {
    let apart = |a: [f32; 3], b: [f32; 3]| gap(weighted_tone(a), weighted_tone(b));
    let mut colours: Vec<[f32; 3]> = Vec::new();
    for face in faces {
        let stickers = face.samples.map(|sample| sample.rgb);
        let like = |rgb: [f32; 3]| stickers.iter().filter(|&&other| apart(rgb, other) < SAME_SHADE).count();
        let commonest = stickers.into_iter().max_by_key(|&rgb| like(rgb)).filter(|&rgb| like(rgb) > 4)?;
        if colours.iter().all(|&known| apart(known, commonest) >= OTHER_COLOUR) {
            colours.push(commonest);
        }
    }
    colours.try_into().ok()
}

/// Whether two sightings in one room show the same face.
pub fn is_shown_again(first: &Sighting, second: &Sighting) -> bool {
    let (a, b) = (Pattern::of(first), Pattern::of(second));
    let spread = a.spread().max(b.spread());
    if spread < PLAIN {
        return gap(a.mean, b.mean) < SAME_COLOUR;
    }
    // A change of light shifts all tones, but by less than lies between two colours.
    gap(a.mean, b.mean) < SAME_COLOUR + spread
        && (0..4).any(|quarters| a.distance(turned_grid(b.stickers, quarters)) < SAME_PATTERN * spread)
}

/// The pictures' main faces in the order shown, without repeats. Of just six pictures, two of one colour
/// each are two faces, however alike.
pub fn distinct_faces(looks: &[Look]) -> Vec<SightingId> {
    let all: Vec<_> = SightingId::all(looks).filter(|id| id.face == 0).collect();
    let face = |id: &SightingId| &looks[id.look].faces[0];
    let mut distinct: Vec<SightingId> = Vec::new();
    for id in &all {
        if all.len() == 6 && is_plain(face(id))
            || !distinct.iter().any(|known| is_shown_again(face(known), face(id)))
        {
            distinct.push(*id);
        }
    }
    distinct
}
