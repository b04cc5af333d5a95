//! The card with a broken cube as it is, and as it should be.

use std::f32::consts::TAU;

use super::arrow;
use super::cube::{self, Projection};
use super::motion::Moment;
use crate::cube::Paint;
use crate::desktop::drawing::canvas::{CENTRED, Canvas, Point};
use crate::desktop::drawing::fonts::bold;
use crate::desktop::drawing::theme;
use crate::session::scene::Cure;
use crate::words::message;

#[derive(PartialEq)]
pub struct CureCard(pub Cure);

impl CureCard {
    pub fn draw(&self, canvas: &mut Canvas, paint: &Paint) {
        let Cure { before, after, marked } = &self.0;
        canvas.clear(theme::CARD);
        cube::draw_grip(canvas, &Moment::still(before.map(Some), &[]), paint);
        let zoom = (canvas.width / 2.0).min(canvas.height - 110.0) / 4.7;
        let y = canvas.height / 2.0 + 16.0;
        for (cube, share, title) in
            [(before, 0.26, message!("screen-now")), (after, 0.74, message!("screen-make-it"))]
        {
            let view = Projection::new([share * canvas.width, y], zoom);
            view.draw(canvas, &Moment::still(cube.map(Some), marked), paint);
            let kind = canvas.fonts.fitted(&title, bold(22.0), 0.44 * canvas.width);
            canvas.text(title, [share * canvas.width, y + 2.45 * zoom + 14.0], CENTRED, kind, theme::TEXT);
            if cube == before {
                arrow::draw(canvas, &self.twist(&view, zoom).unwrap_or_default(), 0.17 * zoom, 1);
            }
        }
        canvas.round_corners();
    }

    /// An arc round the corner that is to be twisted, if one is.
    fn twist(&self, view: &Projection, zoom: f32) -> Option<Vec<Point>> {
        let sense = if self.0.is_twist_clockwise()? { 1.0 } else { -1.0 };
        let middles = [0, 1, 2].map(|k| view.middle_of(self.0.marked[k]));
        let [x, y] = [0, 1].map(|k| middles.iter().map(|middle| middle[k]).sum::<f32>() / 3.0);
        let point = |step: u8| {
            let (sin, cos) = (sense * 0.7 * TAU * f32::from(step) / 30.0).sin_cos();
            [x + 1.15 * zoom * cos, y + 1.15 * zoom * sin]
        };
        Some((0..=30).map(point).collect())
    }
}
