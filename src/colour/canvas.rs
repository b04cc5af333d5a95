//! Lines, discs and labels on a picture, for the cluster plot and for annotated photos.

use ab_glyph::{Font, FontRef, ScaleFont};
use image::RgbImage;
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

pub type Point = [f32; 2];

pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(picture: &RgbImage) -> Canvas {
        let mut pixmap =
            Pixmap::new(picture.width().max(1), picture.height().max(1)).expect("the picture fits in memory");
        for (to, from) in pixmap.data_mut().chunks_exact_mut(4).zip(picture.pixels()) {
            to.copy_from_slice(&[from[0], from[1], from[2], 255]);
        }
        Canvas(pixmap)
    }

    pub fn into_picture(self) -> RgbImage {
        let bytes = self.0.data().chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
        RgbImage::from_raw(self.0.width(), self.0.height(), bytes)
            .expect("there are three bytes for each pixel")
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: [u8; 3]) {
        let mut path = PathBuilder::new();
        for (i, &[x, y]) in points.iter().enumerate() {
            if i == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        self.stroke(path.finish(), width, colour);
    }

    /// A disc with a dark rim, so that it shows on any ground.
    pub fn disc(&mut self, [x, y]: Point, radius: f32, colour: [u8; 3]) {
        let circle = PathBuilder::from_circle(x, y, radius);
        if let Some(circle) = &circle {
            self.0.fill_path(circle, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
        self.stroke(circle, (radius / 8.0).max(1.0), [20; 3]);
    }

    /// One line of text, centred on a point.
    pub fn label(&mut self, text: &str, [x, y]: Point, size: f32, colour: [u8; 3]) {
        let font = FontRef::try_from_slice(dejavu::sans::regular()).expect("the font is built in");
        let font = font.as_scaled(size);
        let glyphs = text.chars().map(|letter| font.scaled_glyph(letter));
        let mut left = x - glyphs.clone().map(|glyph| font.h_advance(glyph.id)).sum::<f32>() / 2.0;
        let (width, height) = (self.0.width() as f32, self.0.height() as f32);
        for mut glyph in glyphs {
            glyph.position = ab_glyph::point(left, y + 0.31 * size);
            left += font.h_advance(glyph.id);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|column, row, cover| {
                let (x, y) = (corner.x + column as f32, corner.y + row as f32);
                if (0.0..width).contains(&x) && (0.0..height).contains(&y) {
                    let pixel = &mut self.0.data_mut()[4 * (y as usize * width as usize + x as usize)..][..3];
                    for (level, ink) in pixel.iter_mut().zip(colour) {
                        *level = (f32::from(*level) * (1.0 - cover) + f32::from(ink) * cover) as u8;
                    }
                }
            });
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: [u8; 3]) {
        if let Some(path) = path {
            let stroke = Stroke { width, ..Stroke::default() };
            self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
}

fn paint([red, green, blue]: [u8; 3]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}
