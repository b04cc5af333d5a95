//! Shapes and text on one panel, in units. Nothing is drawn beyond the panel's edges.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Path, PathBuilder, PixmapMut, Stroke, Transform};

use super::fonts::{Fonts, Type};
use super::theme::{self, Shade};

pub use crate::vision::detect::homography::{Point, distance};

/// The share of a text that lies left of its anchor.
pub const FROM_LEFT: f32 = 0.0;
pub const CENTRED: f32 = 0.5;
pub const FROM_RIGHT: f32 = 1.0;

/// The height of a capital over the font's size.
const CAP_HEIGHT: f32 = 0.627;

pub fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|k| from[k] + (to[k] - from[k]) * share)
}

/// A rectangle's corners, clockwise.
pub fn rectangle([x, y]: Point, [width, height]: Point) -> [Point; 4] {
    [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}

pub struct Canvas<'a> {
    pixmap: PixmapMut<'a>,
    scale: f32,
    pub fonts: &'a mut Fonts,
    pub width: f32,
    pub height: f32,
}

impl<'a> Canvas<'a> {
    /// `None` for a size of zero.
    pub fn new(rgba: &'a mut [u8], size: [usize; 2], scale: f32, fonts: &'a mut Fonts) -> Option<Canvas<'a>> {
        let pixmap = PixmapMut::from_bytes(rgba, size[0] as u32, size[1] as u32)?;
        let [width, height] = size.map(|pixels| pixels as f32 / scale);
        Some(Canvas { pixmap, scale, fonts, width, height })
    }

    /// The rows of pixels within a margin, in units, at the sides and at the top and bottom.
    pub fn rows_within(&mut self, margin: Point) -> Vec<&mut [[u8; 4]]> {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let (left, top) = (
            ((margin[0] * self.scale) as usize).min(width / 2),
            ((margin[1] * self.scale) as usize).min(height / 2),
        );
        let rows = self.pixmap.data_mut().as_chunks_mut().0.chunks_exact_mut(width);
        rows.take(height - top).skip(top).map(|row| &mut row[left..width - left]).collect()
    }

    pub fn clear(&mut self, [red, green, blue]: Shade) {
        self.pixmap.data_mut().as_chunks_mut().0.fill([red, green, blue, 255]);
    }

    /// Makes a card of what has been drawn.
    pub fn round_corners(&mut self) {
        let corners = rectangle([0.0; 2], [self.width, self.height]);
        for (i, corner) in corners.into_iter().enumerate() {
            let [from, to] = [3, 1].map(|step| towards(corner, corners[(i + step) % 4], theme::CARD_RADIUS));
            let mut path = PathBuilder::new();
            path.move_to(corner[0], corner[1]);
            path.line_to(from[0], from[1]);
            bend(&mut path, from, corner, to);
            self.fill(path.finish(), theme::BACKGROUND);
        }
    }

    /// A polygon whose corners are rounded from `radius` before each.
    pub fn polygon(&mut self, corners: &[Point], radius: f32, shade: Shade) {
        self.fill(rounded_path(corners, radius), shade);
    }

    pub fn rounded(&mut self, at: Point, size: Point, radius: f32, shade: Shade) {
        self.polygon(&rectangle(at, size), radius, shade);
    }

    pub fn disc(&mut self, [x, y]: Point, radius: f32, shade: Shade) {
        self.fill(PathBuilder::from_circle(x, y, radius), shade);
    }

    /// A disc with a dark rim, so that it shows on any ground.
    pub fn rimmed_disc(&mut self, centre: Point, radius: f32, shade: Shade) {
        let half_rim = (radius / 16.0).max(0.5);
        self.disc(centre, radius + half_rim, theme::PLASTIC);
        self.disc(centre, radius - half_rim, shade);
    }

    pub fn label(&mut self, text: impl std::fmt::Display, centre: Point, size: f32, shade: Shade) {
        self.text(text, centre, CENTRED, Type { size, bold: false }, shade);
    }

    pub fn outline(&mut self, corners: &[Point], radius: f32, width: f32, shade: Shade) {
        self.stroke(rounded_path(corners, radius), width, shade);
    }

    pub fn line(&mut self, points: &[Point], width: f32, shade: Shade) {
        let mut path = PathBuilder::new();
        for &[x, y] in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        self.stroke(path.finish(), width, shade);
    }

    /// A track that is filled from the left, from 0 to 1.
    pub fn bar(&mut self, at: Point, [width, height]: Point, share: f32, shade: Shade) {
        self.rounded(at, [width, height], height, theme::RAISED);
        if share > 0.0 {
            self.rounded(at, [(width * share).max(height), height], height, shade);
        }
    }

    fn fill(&mut self, path: Option<Path>, shade: Shade) {
        let Some(path) = path else { return };
        let transform = Transform::from_scale(self.scale, self.scale);
        self.pixmap.fill_path(&path, &brush(shade), FillRule::Winding, transform, None);
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, shade: Shade) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, self.scale)), shade);
    }

    /// One line whose capitals have their middle at the anchor's height. Returns its width.
    pub fn text(
        &mut self,
        text: impl std::fmt::Display,
        [x, y]: Point,
        align: f32,
        kind: Type,
        shade: Shade,
    ) -> f32 {
        let kind = Type { size: kind.size * self.scale, ..kind };
        let (glyphs, length) = self.fonts.set(&text.to_string(), kind);
        let start = x * self.scale - align * length;
        let baseline = (y * self.scale + kind.size * CAP_HEIGHT / 2.0).round() as i32;
        let (width, height) = (self.pixmap.width() as i32, self.pixmap.height() as i32);
        let pixels = self.pixmap.data_mut().as_chunks_mut::<4>().0;
        for (glyph, offset) in glyphs {
            let stencil = self.fonts.stencil(glyph, kind, start + offset);
            let left = (start + offset).floor() as i32 + stencil.left;
            for (y, row) in (baseline + stencil.top..).zip(stencil.coverage.chunks(stencil.width.max(1))) {
                for (x, &share) in (left..).zip(row) {
                    if share > 0 && (0..width).contains(&x) && (0..height).contains(&y) {
                        blend(&mut pixels[(y * width + x) as usize], shade, share.into());
                    }
                }
            }
        }
        length / self.scale
    }
}

fn blend(pixel: &mut [u8; 4], shade: Shade, share: u16) {
    for (old, new) in pixel.iter_mut().zip(shade) {
        *old = ((u16::from(*old) * (255 - share) + u16::from(new) * share) / 255) as u8;
    }
}

fn brush([red, green, blue]: Shade) -> tiny_skia::Paint<'static> {
    let mut brush = tiny_skia::Paint::default();
    brush.set_color(Color::from_rgba8(red, green, blue, 255));
    brush
}

/// `length` along the way, but at most half of it.
fn towards(from: Point, to: Point, length: f32) -> Point {
    between(from, to, (length / distance(from, to)).min(0.5))
}

/// Around `corner`; a quarter circle if that is square.
fn bend(path: &mut PathBuilder, from: Point, corner: Point, to: Point) {
    let [first, second] = [from, to].map(|end| between(end, corner, 0.5523));
    path.cubic_to(first[0], first[1], second[0], second[1], to[0], to[1]);
}

fn rounded_path(corners: &[Point], radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (i, &corner) in corners.iter().enumerate() {
        let neighbours = [corners.len() - 1, 1].map(|step| corners[(i + step) % corners.len()]);
        let radius = neighbours.iter().fold(radius, |radius, &next| radius.min(distance(corner, next) / 2.0));
        let [from, to] = neighbours.map(|next| towards(corner, next, radius));
        if i == 0 {
            path.move_to(from[0], from[1])
        } else {
            path.line_to(from[0], from[1])
        }
        bend(&mut path, from, corner, to);
    }
    path.close();
    path.finish()
}
