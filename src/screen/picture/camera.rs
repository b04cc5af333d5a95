//! The camera's picture as a mirror, with the faces that were found in it.

use std::sync::Arc;

use image::RgbImage;

use super::canvas::{CENTRED, Canvas, Point, between, distance, rectangle};
use super::fonts::regular;
use super::{arrow, net, theme};
use crate::cube::Paint;
use crate::guide::scene::{Body, FaceMark, Scene};

/// A wide picture may lose its sides to fill the card, down to this width over height.
const NARROWEST_CROP: f32 = 4.0 / 3.0;

#[derive(PartialEq)]
pub struct Camera {
    frame: Option<Arc<RgbImage>>,
    marks: Vec<FaceMark>,
    /// Whether to show where to hold the cube.
    has_target: bool,
    /// Those of the move that the arrows show.
    heads: usize,
}

impl Camera {
    pub fn new(scene: &Scene, frame: Option<&Arc<RgbImage>>) -> Camera {
        let wants_a_face = matches!(&scene.body, Body::Scan(net) if net.cursor.is_none());
        let heads = match &scene.body {
            Body::Turn(turn) => turn.shown.first().copied().map_or(1, arrow::heads),
            Body::Scan(_) => 1,
        };
        Camera {
            frame: frame.cloned(),
            marks: scene.marks.clone(),
            has_target: wants_a_face && scene.marks.is_empty(),
            heads,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, paint: &Paint) {
        match &self.frame {
            Some(frame) => self.draw_frame(canvas, frame, paint),
            None => draw_absence(canvas),
        }
        canvas.round_corners();
    }

    fn draw_frame(&self, canvas: &mut Canvas, frame: &RgbImage, paint: &Paint) {
        let aspect = frame.width() as f32 / frame.height() as f32;
        let height = canvas.height.min(canvas.width / aspect.min(NARROWEST_CROP));
        let size = [height * aspect, height];
        let margin = [(canvas.width - size[0]) / 2.0, (canvas.height - size[1]) / 2.0];
        if margin.iter().any(|&units| units > 0.0) {
            canvas.clear(theme::CARD);
        }
        let share_shown = (canvas.width / size[0]).min(1.0);
        mirror(frame, share_shown, &mut canvas.rows_within(margin));
        if self.has_target {
            draw_target(canvas, 0.62 * height.min(size[0]));
        }
        let is_sane =
            |mark: &&FaceMark| mark.corners.as_flattened().iter().all(|share| (-1.0..2.0).contains(share));
        let on_card = |[x, y]: Point| [margin[0] + (1.0 - x) * size[0], margin[1] + y * size[1]];
        let found: Vec<_> = self
            .marks
            .iter()
            .filter(is_sane)
            .filter_map(|mark| Some((mark, Grid::new(mark.corners.map(on_card))?)))
            .collect();
        for (mark, grid) in &found {
            grid.draw(canvas, mark, paint);
        }
        for (mark, grid) in &found {
            let path: Vec<Point> = mark.arrow.iter().map(|&point| grid.at(point)).collect();
            arrow::draw(canvas, &path, 0.24 * grid.cell(), self.heads);
        }
    }
}

/// Fills `rows` with the middle `share` of the frame's width, mirrored, by bilinear interpolation.
///
/// This is most of the cost of a live picture. Two rows are blended first, which the compiler
/// vectorises, and then two pixels, with red and blue in one multiplication.
fn mirror(frame: &RgbImage, share: f32, rows: &mut [&mut [[u8; 4]]]) {
    let (width, height) = (frame.width() as usize, frame.height() as usize);
    let split = |at: f32, limit: usize| {
        let at = (at - 0.5).clamp(0.0, (limit - 1) as f32);
        (at as usize, (at.fract() * 256.0) as u16)
    };
    let (across, down) = (rows.first().map_or(0, |row| row.len()), rows.len());
    let source =
        |x: usize| split(width as f32 * (0.5 + share * (0.5 - (x as f32 + 0.5) / across as f32)), width);
    let columns: Vec<(usize, u32)> =
        (0..across).map(source).map(|(x, weight)| (3 * x, weight.into())).collect();
    // Eight bytes can be read from the last pixel on.
    let mut blended = vec![0u8; 3 * width + 5];
    for (y, row) in rows.iter_mut().enumerate() {
        let (top, weight) = split((y as f32 + 0.5) * height as f32 / down as f32, height);
        let [upper, lower] =
            [top, (top + 1).min(height - 1)].map(|y| &frame.as_raw()[3 * width * y..][..3 * width]);
        let rest = 256 - weight;
        for ((level, &upper), &lower) in blended.iter_mut().zip(upper).zip(lower) {
            *level = (u16::from(upper).wrapping_mul(rest).wrapping_add(u16::from(lower).wrapping_mul(weight))
                >> 8) as u8;
        }
        for (pixel, &(x, weight)) in row.iter_mut().zip(&columns) {
            let pair = blended[x..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes));
            let blend = |mask: u32| {
                let (left, right) = (pair as u32 & mask, (pair >> 24) as u32 & mask);
                left.wrapping_mul(256u32.wrapping_sub(weight)).wrapping_add(right.wrapping_mul(weight)) >> 8
                    & mask
            };
            *pixel = (blend(0x00ff_00ff) | blend(0x0000_ff00) | 0xff00_0000).to_le_bytes();
        }
    }
}

/// A face on the card, in perspective.
struct Grid {
    corners: [Point; 4],
    /// How the scale shrinks along the face's two directions.
    depth: Point,
}

impl Grid {
    /// `None` unless the corners are those of a square seen from somewhere.
    fn new(corners: [Point; 4]) -> Option<Grid> {
        let [a, b, c, d] = corners;
        let cross = |u: Point, v: Point| u[0] * v[1] - u[1] * v[0];
        let [skew, side, base] =
            [|a: f32, b: f32, c: f32, d: f32| a - b + c - d, |_, b, c, _| b - c, |_, _, c, d| d - c]
                .map(|part| [0, 1].map(|k| part(a[k], b[k], c[k], d[k])));
        let depth = [cross(skew, base), cross(side, skew)].map(|area| area / cross(side, base));
        [depth[0], depth[1], depth[0] + depth[1]]
            .iter()
            .all(|depth| (-0.8..4.0).contains(depth))
            .then_some(Grid { corners, depth })
    }

    /// Where a point of the grid lies, which runs from 0 to 3.
    fn at(&self, point: Point) -> Point {
        let ([u, v], [a, b, _, d]) = (point.map(|k| k / 3.0), self.corners);
        let weights = [1.0 - u - v, u * (1.0 + self.depth[0]), v * (1.0 + self.depth[1])];
        [0, 1].map(|k| {
            (weights[0] * a[k] + weights[1] * b[k] + weights[2] * d[k]) / weights.iter().sum::<f32>()
        })
    }

    /// A sticker's width in the direction in which it looks narrower.
    fn cell(&self) -> f32 {
        distance(self.at([1.0, 1.5]), self.at([2.0, 1.5]))
            .min(distance(self.at([1.5, 1.0]), self.at([1.5, 2.0])))
    }

    fn draw(&self, canvas: &mut Canvas, mark: &FaceMark, paint: &Paint) {
        let cell = self.cell();
        let border = [0, 1, 2, 3, 0].map(|i| self.corners[i]);
        canvas.line(&border, 3.0, theme::TEXT);
        // The border turns green, all the way round by the time that the face is taken.
        let length: f32 = border.windows(2).map(|side| distance(side[0], side[1])).sum();
        canvas.line(&arrow::shortened(&border, length * (1.0 - mark.steadiness).max(0.0)), 8.0, theme::GOOD);
        // Small enough to leave the real sticker in view around it.
        let side = (0.42 * cell).clamp(13.0, 36.0).round();
        for (i, &colour) in mark.colours.iter().enumerate().filter(|(_, colour)| colour.is_some()) {
            let middle = self.at([i % 3, i / 3].map(|k| k as f32 + 0.5));
            canvas.rounded(
                middle.map(|k| k - side / 2.0 - 2.0),
                [side + 4.0; 2],
                0.2 * side + 2.0,
                theme::PLASTIC,
            );
            net::chip(canvas, middle, side, colour, paint);
        }
    }
}

/// The corners of a square in the middle.
fn draw_target(canvas: &mut Canvas, side: f32) {
    let corners = rectangle([(canvas.width - side) / 2.0, (canvas.height - side) / 2.0], [side; 2]);
    for (i, corner) in corners.into_iter().enumerate() {
        let [from, to] = [3, 1].map(|step| between(corner, corners[(i + step) % 4], 0.14));
        canvas.line(&[from, corner, to], 8.0, theme::RAISED);
        canvas.line(&[from, corner, to], 5.0, theme::TEXT);
    }
}

fn draw_absence(canvas: &mut Canvas) {
    canvas.clear(theme::CARD);
    let [x, y] = [canvas.width / 2.0, canvas.height / 2.0 - 16.0];
    canvas.rounded([x - 48.0, y - 28.0], [68.0, 56.0], 12.0, theme::RAISED);
    canvas.polygon(&[[x + 14.0, y], [x + 50.0, y - 26.0], [x + 50.0, y + 26.0]], 6.0, theme::RAISED);
    canvas.text("No picture from the camera", [x, y + 58.0], CENTRED, regular(20.0), theme::FAINT);
}
