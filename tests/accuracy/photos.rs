//! The labelled photos in the optional test-data folder, as they are and altered.

use std::fs;
use std::path::PathBuf;

use cubesight::internals::cube::Painted;
use cubesight::internals::desktop::photos::photo;
use image::{RgbImage, imageops};
use serde_json::Value;

use testkit::data::outside;

/// The sources that no tuning may look at: a third of the cases.
const HELD_OUT: [&str; 5] = ["jlama", "kawakami", "pancake", "sudoku", "waihekor"];

pub struct Case {
    pub id: String,
    pub files: Vec<PathBuf>,
    /// Nine colour letters for each face.
    pub faces: Vec<String>,
    /// Every solvable cube that the faces allow.
    pub cubes: Vec<Painted>,
}

/// The cases of one kind: `cube`, `face`, `corner` or `none`. `None` if the folder is absent.
pub fn cases(kind: &str) -> Option<Vec<Case>> {
    let folder = outside("photos")?;
    let manifest = fs::read_to_string(folder.join("manifest.jsonl")).unwrap();
    let lines = manifest.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let case = |line: Value| {
        let texts =
            |field: &str| serde_json::from_value::<Vec<String>>(line[field].clone()).unwrap_or_default();
        Case {
            id: line["id"].as_str().unwrap().to_owned(),
            files: texts("files").iter().map(|file| folder.join(file)).collect(),
            faces: texts("faces"),
            cubes: texts("cubes").iter().map(|letters| Painted::from_letters(letters).unwrap()).collect(),
        }
    };
    Some(lines.filter(|line| line["kind"] == kind).map(case).collect())
}

impl Case {
    pub fn is_held_out(&self) -> bool {
        HELD_OUT.iter().any(|source| self.id.starts_with(source))
    }

    pub fn pictures(&self) -> impl Iterator<Item = RgbImage> {
        self.files.iter().map(|file| photo::load(file).unwrap())
    }
}

/// The photo shrunk to 640 pixels, turned, mirrored, dimmed to a third, and tinted by up to 15% in
/// each channel's recorded values.
pub fn altered(picture: &RgbImage, rng: &mut fastrand::Rng) -> RgbImage {
    let zoom = (640.0 / picture.width().max(picture.height()) as f32).min(1.0);
    let [width, height] = [picture.width(), picture.height()].map(|side| (side as f32 * zoom) as u32);
    let mut picture = imageops::thumbnail(picture, width, height);
    for _ in 0..rng.u8(..4) {
        picture = imageops::rotate90(&picture);
    }
    imageops::flip_horizontal_in_place(&mut picture);
    let gains = [(); 3].map(|()| (0.85 + 0.3 * rng.f32()) / 3.0);
    for pixel in picture.pixels_mut() {
        pixel.0 = [0, 1, 2].map(|k| (f32::from(pixel[k]) * gains[k]).round() as u8);
    }
    picture
}
