//! The card with the faces that a scan lacks, and how to turn the cube to the next.

use std::time::Duration;

use super::cube::Projection;
use super::motion::Moment;
use super::{camera, net};
use crate::cube::{Colour, Paint, Stickers};
use crate::desktop::drawing::canvas::{CENTRED, Canvas, FROM_LEFT};
use crate::desktop::drawing::fonts::{bold, regular};
use crate::desktop::drawing::theme;
use crate::session::scene::Way;
use crate::words::message;

#[derive(PartialEq)]
pub struct WayCard {
    centres: Vec<Colour>,
    moment: Moment,
}

impl WayCard {
    pub fn at(way: &Way, time: Duration) -> WayCard {
        let moment =
            Moment::still(Stickers([None; 54]), &way.coming()).playing(way.rotation.as_slice(), time);
        WayCard { centres: way.centres.clone(), moment }
    }

    pub fn draw(&self, canvas: &mut Canvas, paint: &Paint) {
        canvas.clear(theme::CARD);
        if !self.centres.is_empty() {
            canvas.text(message!("screen-still-missing"), [22.0, 32.0], FROM_LEFT, bold(20.0), theme::TEXT);
        }
        for (i, &centre) in self.centres.iter().enumerate() {
            let middle = [43.0 + 48.0 * (i % 3) as f32, 80.0 + 48.0 * (i / 3) as f32];
            net::chip(canvas, middle, 42.0, Some(centre), paint);
        }
        let zoom = (canvas.height / 5.9).min((canvas.width - 180.0) / 8.0);
        let view = Projection::new([canvas.width - 5.4 * zoom, 0.5 * canvas.height], zoom);
        let [x, y] = view.project([0.8, 0.0, -7.5]);
        camera::draw_symbol(canvas, [x + 6.0, y], -0.012 * zoom, theme::MUTED);
        canvas.text(
            message!("screen-camera"),
            [x, y + 0.4 * zoom + 12.0],
            CENTRED,
            regular(16.0),
            theme::MUTED,
        );
        view.draw(canvas, &self.moment, paint);
        canvas.round_corners();
    }
}
