//! A folder of pictures of what was found and read.

use std::fs;
use std::path::{Path, PathBuf};

use image::{RgbImage, imageops};

use super::canvas::{Canvas, Point, between, distance};
use super::{drawn_on, plot, png, theme};
use crate::answer::{Exhibit, FRAME_PREFIX};
use crate::cube::{Colour, Paint, turned_grid};
use crate::desktop::files::{Guard, OutputKind};
use crate::desktop::photos::inputs::{self, Input};
use crate::vision::assemble::Reading;
use crate::vision::colour::label_face;
use crate::vision::detect::{Look, Sighting, SightingId};
use crate::words::{Failure, message};

/// Pictures are scaled to this longer side, so that the marks are legible and the files small.
const SIDE: f32 = 960.0;
const PLOT_NAME: &str = "colours.png";

/// Ours have that size, and a mark in a colour that no camera records exactly.
const KIND: OutputKind = OutputKind::Picture(|picture| {
    let has_size = (picture.width().max(picture.height()) as f32 - SIDE).abs() <= 1.0;
    has_size && picture.pixels().any(|pixel| [USED, LEFT_OUT, IN_DOUBT].contains(&pixel.0))
});

const USED: [u8; 3] = [0, 230, 90];
const LEFT_OUT: [u8; 3] = [150; 3];
const IN_DOUBT: [u8; 3] = [255, 0, 200];

/// Refuses a folder in which a picture for these inputs might replace somebody's file.
pub fn check_folder(folder: &Path, inputs: &[PathBuf], guard: &mut Guard) -> Result<(), Failure> {
    let photos = inputs::gather(inputs).into_iter().flatten();
    let stems: Vec<String> = photos
        .filter_map(|input| if let Input::Photo(path) = input { Some(stem(&path)) } else { None })
        .collect();
    let may_be_written = |name: &str| {
        let parts = name.strip_suffix(".png").and_then(|name| name.split_once('-'));
        parts.is_some_and(|(number, stem)| {
            number.parse::<usize>().is_ok()
                && (stem.starts_with(FRAME_PREFIX) || stems.iter().any(|it| it == stem))
        })
    };
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        if file.file_name().to_str().is_some_and(may_be_written) {
            guard.claim(&file.path(), KIND)?;
        }
    }
    guard.claim(&folder.join(PLOT_NAME), plot::KIND).map(drop)
}

/// Writes each picture with its faces marked, as `NUMBER-NAME.png`, and the clusters as `colours.png`.
pub fn save(folder: &Path, exhibits: &[Exhibit], reading: &Reading, mut guard: Guard) -> Result<(), Failure> {
    let paint = reading.profile.paint();
    for (at, Exhibit { name, picture, look, .. }) in exhibits.iter().enumerate() {
        let Some(picture) = picture else { continue };
        let marks: Vec<Marks> = look
            .faces
            .iter()
            .enumerate()
            .map(|(face, sighting)| marks(reading, SightingId { look: at, face }, sighting))
            .collect();
        let file = guard.claim(&folder.join(format!("{}-{}.png", at + 1, stem(Path::new(name)))), KIND)?;
        file.write(&png(&annotate(&picture.decoded(), look, &marks, &paint)))?;
    }
    guard.claim(&folder.join(PLOT_NAME), plot::KIND)?.write(&png(&plot::plot(&reading.profile)))
}

fn stem(photo: &Path) -> String {
    let stem = photo.file_stem().unwrap_or_default().to_string_lossy();
    stem.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect()
}

/// What to draw on one face.
struct Marks {
    colours: [Colour; 9],
    doubtful: [bool; 9],
    is_used: bool,
}

fn marks(reading: &Reading, id: SightingId, sighting: &Sighting) -> Marks {
    let alone = label_face(&sighting.samples, &reading.profile);
    let Some(face) = reading.faces.iter().find(|face| face.sightings.contains(&id)) else {
        return Marks { colours: alone, doubtful: [false; 9], is_used: false };
    };
    // A repeat may be turned against the first sighting: the turn that agrees best is the one.
    let agreeing = |&quarters: &usize| {
        turned_grid(face.colours, quarters).iter().zip(alone).filter(|(a, b)| *a == b).count()
    };
    let quarters = if face.sightings[0] == id { 0 } else { (0..4).rev().max_by_key(agreeing).unwrap_or(0) };
    Marks {
        colours: turned_grid(face.colours, quarters),
        doubtful: turned_grid(face.doubt, quarters).map(|doubt| doubt > 0.05),
        is_used: true,
    }
}

/// Each sticker gets a disc in its sampled colour, and in that one in the colour that it was read as.
fn annotate(picture: &RgbImage, look: &Look, marks: &[Marks], paint: &Paint) -> RgbImage {
    let zoom = SIDE / picture.width().max(picture.height()).max(1) as f32;
    let [width, height] =
        [picture.width(), picture.height()].map(|side| ((side as f32 * zoom) as u32).max(1));
    let scaled = imageops::resize(picture, width, height, imageops::FilterType::Triangle);
    drawn_on(&scaled, |canvas| draw(canvas, look, marks, paint))
}

fn draw(canvas: &mut Canvas, look: &Look, marks: &[Marks], paint: &Paint) {
    let scale = canvas.width / look.size[0].max(1) as f32;
    for (sighting, marks) in look.faces.iter().zip(marks) {
        let corners @ [a, b, c, d] = sighting.corners.map(|corner| corner.map(|along| along * scale));
        canvas.line(&[a, b, c, d, a], 3.0, if marks.is_used { USED } else { LEFT_OUT });
        let radius = (distance(a, b).min(distance(b, c)) / 12.0).clamp(7.0, 30.0);
        for (i, sample) in sighting.samples.iter().enumerate() {
            let (centre, shade) = (sticker_centre(corners, i), paint.shade(marks.colours[i]));
            if marks.doubtful[i] {
                canvas.rimmed_disc(centre, 1.35 * radius, IN_DOUBT);
            }
            canvas.rimmed_disc(centre, radius, sample.rgb.map(|level| level as u8));
            canvas.rimmed_disc(centre, 0.65 * radius, shade);
            canvas.label(marks.colours[i].letter(), centre, radius, theme::ink(shade));
        }
    }
    if look.faces.is_empty() {
        canvas.label(message!("annotated-no-face"), [canvas.width / 2.0, 30.0], 32.0, IN_DOUBT);
    }
}

fn sticker_centre([a, b, c, d]: [Point; 4], sticker: usize) -> Point {
    let [across, down] = [sticker % 3, sticker / 3].map(|step| (step as f32 + 0.5) / 3.0);
    between(between(a, b, across), between(d, c, across), down)
}
