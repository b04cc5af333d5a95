//! Pictures of what was found and read, for `--debug`.

use std::io::{self, Cursor};
use std::path::Path;

use image::{ImageFormat, RgbImage, imageops};

use super::Reading;
use crate::colour::canvas::{Canvas, Point};
use crate::colour::{name_face, report};
use crate::cube::{Colour, Paint, turned_grid};
use crate::failure::{Failure, Kind, printable_path};
use crate::files;
use crate::vision::{Look, Sighting};

/// Pictures are scaled to this longer side, so that the marks are legible and the files small.
const SIDE: f32 = 960.0;

const USED: [u8; 3] = [0, 230, 90];
const LEFT_OUT: [u8; 3] = [150; 3];
const IN_DOUBT: [u8; 3] = [255, 0, 200];

/// Writes each picture with its faces marked, as `NUMBER-NAME.png`, and the clusters as `colours.png`.
/// `pictures` and `looks` go together.
pub fn save(
    folder: &Path,
    pictures: &[(String, RgbImage)],
    looks: &[Look],
    reading: &Reading,
) -> Result<(), Failure> {
    let paint = reading.profile.paint();
    for (at, ((name, picture), look)) in pictures.iter().zip(looks).enumerate() {
        let marks =
            look.faces.iter().enumerate().map(|(face, sighting)| marks(reading, (at, face), sighting));
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let stem: String = stem.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
        write_png(
            &folder.join(format!("{}-{stem}.png", at + 1)),
            &annotate(picture, look, &marks.collect::<Vec<_>>(), &paint),
        )?;
    }
    write_png(&folder.join("colours.png"), &report::plot(&reading.profile))
}

pub fn write_png(path: &Path, picture: &RgbImage) -> Result<(), Failure> {
    let mut png = Cursor::new(Vec::new());
    let encoded = picture.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other);
    encoded.and_then(|()| files::write_atomically(path, png.get_ref())).map_err(|error| {
        Failure::new(
            Kind::Io,
            format!("Can't write the picture {}: {error}. Choose another place.", printable_path(path)),
        )
    })
}

/// What to draw on one face.
struct Marks {
    colours: [Colour; 9],
    doubtful: [bool; 9],
    is_used: bool,
}

fn marks(reading: &Reading, id: (usize, usize), sighting: &Sighting) -> Marks {
    let alone = name_face(&sighting.samples, &reading.profile);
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
    let mut canvas = Canvas::new(&imageops::resize(picture, width, height, imageops::FilterType::Triangle));
    let scale = width as f32 / look.size[0].max(1) as f32;
    for (sighting, marks) in look.faces.iter().zip(marks) {
        let corners @ [a, b, c, d] = sighting.corners.map(|corner| corner.map(|along| along * scale));
        canvas.line(&[a, b, c, d, a], 3.0, if marks.is_used { USED } else { LEFT_OUT });
        let length = |p: Point, q: Point| (p[0] - q[0]).hypot(p[1] - q[1]);
        let radius = (length(a, b).min(length(b, c)) / 12.0).clamp(7.0, 30.0);
        for (i, sample) in sighting.samples.iter().enumerate() {
            let (centre, shade) = (sticker_centre(corners, i), paint.shade(marks.colours[i]));
            if marks.doubtful[i] {
                canvas.disc(centre, 1.35 * radius, IN_DOUBT);
            }
            canvas.disc(centre, radius, sample.rgb.map(|level| level as u8));
            canvas.disc(centre, 0.65 * radius, shade);
            let ink = if u32::from(shade[0]) + 2 * u32::from(shade[1]) > 330 { [0; 3] } else { [255; 3] };
            canvas.label(&marks.colours[i].letter().to_string(), centre, radius, ink);
        }
    }
    if look.faces.is_empty() {
        canvas.label("no face found", [width as f32 / 2.0, 30.0], 32.0, IN_DOUBT);
    }
    canvas.into_picture()
}

fn sticker_centre([a, b, c, d]: [Point; 4], sticker: usize) -> Point {
    let between =
        |p: Point, q: Point, step: usize| [0, 1].map(|k| p[k] + (q[k] - p[k]) * (step as f32 + 0.5) / 3.0);
    between(between(a, b, sticker % 3), between(d, c, sticker % 3), sticker / 3)
}
