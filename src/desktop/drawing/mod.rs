//! Shapes and text on pictures: for the window, a profile's plot and annotated photos.

pub mod annotated;
pub mod canvas;
pub mod fonts;
pub mod plot;
pub mod theme;
pub mod typefaces;

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use canvas::Canvas;
use fonts::Fonts;

/// The picture with more drawn on it.
fn drawn_on(picture: &RgbImage, draw: impl FnOnce(&mut Canvas)) -> RgbImage {
    let mut rgba: Vec<u8> = picture.pixels().flat_map(|&image::Rgb([r, g, b])| [r, g, b, 255]).collect();
    let (size, mut fonts) = ([picture.width(), picture.height()].map(|side| side as usize), Fonts::default());
    Canvas::new(&mut rgba, size, 1.0, &mut fonts).as_mut().map(draw);
    let rgb = rgba.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    RgbImage::from_raw(picture.width(), picture.height(), rgb).expect("there are three bytes for each pixel")
}

pub fn png(picture: &RgbImage) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).expect("a picture with pixels can be written to memory");
    png.into_inner()
}
