//! Real photos as they would have come out in worse rooms, or of worse cubes.

use std::f32::consts::TAU;

use cubesight::internals::vision::detect::homography::{CORNERS, Homography};
use cubesight::internals::vision::detect::{self};
use image::{RgbImage, imageops};
use testkit::render::Dice;

const GAMMA: f32 = 2.2;

/// At most 640 pixels each way, as from a webcam.
pub fn shrunk(photo: &RgbImage) -> RgbImage {
    let zoom = (640.0 / photo.width().max(photo.height()) as f32).min(1.0);
    let [width, height] = [photo.width(), photo.height()].map(|side| (side as f32 * zoom) as u32);
    imageops::thumbnail(photo, width, height)
}

/// Changes each pixel in linear light, and adds noise of this standard deviation out of 255.
fn relit(
    photo: &RgbImage,
    noise: f32,
    dice: &mut Dice,
    light: impl Fn([f32; 2], [f32; 3]) -> [f32; 3],
) -> RgbImage {
    let linear: Vec<f32> = (0..=255_u8).map(|level| (f32::from(level) / 255.0).powf(GAMMA)).collect();
    RgbImage::from_fn(photo.width(), photo.height(), |x, y| {
        let lit = light([x as f32, y as f32], photo[(x, y)].0.map(|level| linear[usize::from(level)]));
        image::Rgb(lit.map(|part| {
            (255.0 * part.powf(GAMMA.recip()) + noise * (dice.around(1.2) + dice.around(1.2))) as u8
        }))
    })
}

/// From the picture's pixels to its largest face, in sticker widths. Without a face, the middle stands in.
fn to_face(photo: &RgbImage) -> Homography {
    let found =
        detect::look_harder(photo).faces.first().and_then(|face| Homography::fit(&CORNERS, &face.corners));
    let [width, height] = [photo.width(), photo.height()].map(|side| side as f32);
    found
        .unwrap_or(Homography::affine([width / 2.0, height / 2.0], [width / 6.0, 0.0], [0.0, width / 6.0]))
        .inverse()
}

/// Dimmed to a tenth, and veiled by bluish stray light that grows towards one side.
pub fn veiled(photo: &RgbImage, dice: &mut Dice) -> RgbImage {
    let (sin, cos) = dice.between(0.0, TAU).sin_cos();
    let [width, height] = [photo.width(), photo.height()].map(|side| side as f32);
    relit(photo, 1.5, dice, |[x, y], rgb| {
        let veil = 0.012 * (2.2 * ((2.0 * x / width - 1.0) * cos + (2.0 * y / height - 1.0) * sin)).exp();
        [0, 1, 2].map(|k| 0.1 * rgb[k] + veil * [0.9, 1.0, 1.2][k])
    })
}

/// Dimmed to a twentieth and noisy, with a white window beside and above the face that veils it.
pub fn before_a_window(photo: &RgbImage, dice: &mut Dice) -> RgbImage {
    let (face, side) = (to_face(photo), dice.pick(&[-1.0, 1.0]));
    relit(photo, 4.0, dice, |at, rgb| {
        let [x, y] = face.at(at);
        let is_window = side * x > 1.7 || y < -1.7;
        let veil = 0.006 * (0.5 * (side * x - y).clamp(-4.0, 4.0)).exp();
        [0, 1, 2].map(|k| if is_window { 1.0 } else { 0.05 * rgb[k] + veil * [0.9, 1.0, 1.2][k] })
    })
}

/// With a bluish screen mirrored in one outer row of the face. Black seams give back from a tenth of it to all.
pub fn with_sheen(photo: &RgbImage, dice: &mut Dice) -> RgbImage {
    let (face, row, strength) = (to_face(photo), dice.pick(&[-1.1, 1.1]), dice.between(0.08, 0.25));
    let on_seams = dice.between(0.1, 1.0);
    relit(photo, 1.5, dice, |at, rgb| {
        let [x, y] = face.at(at);
        let gloss = (on_seams + 15.0 * rgb[0].max(rgb[1]).max(rgb[2])).min(1.0);
        let sheen = gloss
            * if x.abs().max(y.abs()) < 1.5 {
                strength * (2.0 - 2.5 * (y - row).abs()).clamp(0.0, 1.0)
            } else {
                0.0
            };
        [0, 1, 2].map(|k| 0.7 * rgb[k] + sheen * [0.8, 1.0, 1.3][k])
    })
}

/// With every colour taken this share of the way to a white of its own brightness, as the sun bleaches it.
pub fn faded(photo: &RgbImage, share: f32) -> RgbImage {
    let mut photo = photo.clone();
    for pixel in photo.pixels_mut() {
        let most = f32::from(pixel[0].max(pixel[1]).max(pixel[2]));
        pixel.0 = pixel.0.map(|level| (f32::from(level) + share * (most - f32::from(level))) as u8);
    }
    photo
}

/// With these gains in linear light.
pub fn tinted(photo: &RgbImage, gains: [f32; 3], dice: &mut Dice) -> RgbImage {
    relit(photo, 1.5, dice, |_, rgb| [0, 1, 2].map(|k| rgb[k] * gains[k]))
}
