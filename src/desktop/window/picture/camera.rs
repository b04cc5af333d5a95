//! The camera's picture as a mirror, with the faces that were found in it.

use std::sync::Arc;

use image::RgbImage;
use opencv::core::{self, Mat, Rect, Size, Vec3b};
use opencv::imgproc;
use opencv::prelude::*;

use super::{arrow, net};
use crate::cube::Paint;
use crate::desktop::drawing::canvas::{CENTRED, Canvas, Point, between, distance, rectangle};
use crate::desktop::drawing::fonts::regular;
use crate::desktop::drawing::theme;
use crate::session::rig::{self, FaceGrid};
use crate::session::scene::{Body, FaceMark, Scene};
use crate::words::message;

/// A wide picture may lose its sides to fill the card, down to this width over height.
const NARROWEST_CROP: f32 = 4.0 / 3.0;

#[derive(PartialEq)]
pub struct CameraCard {
    frame: Option<Arc<RgbImage>>,
    marks: Vec<FaceMark>,
    /// Whether to show where to hold the cube.
    has_target: bool,
    /// Those of the move that the arrows show.
    heads: usize,
}

impl CameraCard {
    pub fn new(scene: &Scene, frame: Option<&Arc<RgbImage>>) -> CameraCard {
        let wants_a_face = matches!(&scene.body, Body::Scan(_));
        let heads = match &scene.body {
            Body::Turn(turn) => turn.shown.first().copied().map_or(1, rig::heads),
            _ => 1,
        };
        CameraCard {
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
        if mirror(frame, share_shown, &mut canvas.rows_within(margin)).is_err() {
            return draw_absence(canvas);
        }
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
            .filter_map(|mark| Some((mark, FaceGrid::new(mark.corners.map(on_card))?)))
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

/// Fills `rows` with the middle `share` of the frame's width, mirrored.
fn mirror(frame: &RgbImage, share: f32, rows: &mut [&mut [[u8; 4]]]) -> opencv::Result<()> {
    let (width, height) = (frame.width() as i32, frame.height() as i32);
    let whole = Mat::new_rows_cols_with_bytes::<Vec3b>(height, width, frame)?;
    let shown = ((width as f32 * share).round() as i32).max(1);
    let middle = whole.roi(Rect::new((width - shown) / 2, 0, shown, height))?;
    let size = Size::new(rows.first().map_or(0, |row| row.len()) as i32, rows.len() as i32);
    let (mut scaled, mut opaque, mut mirrored) = (Mat::default(), Mat::default(), Mat::default());
    imgproc::resize(&middle, &mut scaled, size, 0.0, 0.0, imgproc::INTER_LINEAR)?;
    imgproc::cvt_color_def(&scaled, &mut opaque, imgproc::COLOR_RGB2RGBA)?;
    core::flip(&opaque, &mut mirrored, 1)?;
    for (row, pixels) in rows.iter_mut().zip(mirrored.data_bytes()?.chunks_exact(4 * size.width as usize)) {
        row.as_flattened_mut().copy_from_slice(pixels);
    }
    Ok(())
}

impl FaceGrid {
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
    draw_symbol(canvas, [x, y], 1.0, theme::RAISED);
    canvas.text(message!("screen-no-picture"), [x, y + 58.0], CENTRED, regular(20.0), theme::FAINT);
}

/// A camera, a hundred units wide at a `scale` of 1. It points to the right, or with a negative one to the left.
pub fn draw_symbol(canvas: &mut Canvas, [x, y]: Point, scale: f32, shade: theme::Shade) {
    let placed = |[across, down]: Point| [x + scale * across, y + scale * down];
    canvas.polygon(&rectangle([-48.0, -28.0], [68.0, 56.0]).map(placed), 12.0 * scale.abs(), shade);
    canvas.polygon(&[[14.0, 0.0], [50.0, -26.0], [50.0, 26.0]].map(placed), 6.0 * scale.abs(), shade);
}
