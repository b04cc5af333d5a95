//! The card with the unfolded cube.

use super::buttons::Target;
use crate::cube::net::place_of_face;
use crate::cube::{Colour, Face, Paint, Stickers};
use crate::desktop::drawing::canvas::{CENTRED, Canvas, FROM_LEFT, FROM_RIGHT, Point, rectangle};
use crate::desktop::drawing::fonts::{bold, regular};
use crate::desktop::drawing::theme;
use crate::session::captions;
use crate::session::scene::{Key, Net};
use crate::words::message;

const PADDING: f32 = 22.0;
/// From one face to the next, in stickers.
const FACE_PITCH: f32 = 3.25;

#[derive(PartialEq)]
pub struct NetCard {
    net: Net,
    is_scan: bool,
}

impl NetCard {
    pub fn scanning(net: &Net) -> NetCard {
        NetCard { net: net.clone(), is_scan: true }
    }

    /// All six faces, to hold against the real cube.
    pub fn of_cube(stickers: Stickers<Option<Colour>>, marked: &[usize]) -> NetCard {
        NetCard { net: Net { marked: marked.to_vec(), ..Net::of(stickers) }, is_scan: false }
    }

    pub fn draw(&self, canvas: &mut Canvas, paint: &Paint) -> Vec<Target> {
        canvas.clear(theme::CARD);
        let title = if self.is_scan { message!("screen-your-cube") } else { message!("screen-six-faces") };
        let room = canvas.width - 2.0 * PADDING;
        let kind = canvas.fonts.fitted(&title, bold(20.0), if self.is_scan { 0.45 * room } else { room });
        let taken = canvas.text(title, [PADDING, 32.0], FROM_LEFT, kind, theme::TEXT);
        if self.is_scan {
            self.draw_count(canvas, room - taken - 10.0);
        }
        let top = if self.is_scan { 80.0 } else { 58.0 };
        let room = [canvas.width - 2.0 * PADDING, canvas.height - top - PADDING];
        let extent = [3.0 * FACE_PITCH + 3.0, 2.0 * FACE_PITCH + 3.0];
        let cell = (room[0] / extent[0]).min(room[1] / extent[1]);
        let origin = [PADDING + (room[0] - cell * extent[0]) / 2.0, top + (room[1] - cell * extent[1]) / 2.0];
        let corner = |sticker: usize| {
            let [column, row] = place_of_face(Face::of_sticker(sticker));
            let along = |k: usize, face: usize, own: usize| {
                origin[k] + cell * (FACE_PITCH * face as f32 + own as f32)
            };
            [along(0, column, sticker % 3), along(1, row, sticker % 9 / 3)]
        };
        self.draw_net(canvas, corner, cell, paint);
        canvas.round_corners();
        let target = |sticker| Target { at: corner(sticker), size: [cell; 2], key: Key::Sticker(sticker) };
        (0..54).filter(|_| self.is_scan).map(target).collect()
    }

    fn draw_count(&self, canvas: &mut Canvas, room: f32) {
        let caption = captions::scan_caption(&self.net);
        let kind = canvas.fonts.fitted(&caption, regular(20.0), room);
        canvas.text(&caption, [canvas.width - PADDING, 32.0], FROM_RIGHT, kind, theme::MUTED);
        let pitch = (canvas.width - 2.0 * PADDING + 6.0) / 6.0;
        for face in 0..6 {
            let share = if face < captions::faces_known(&self.net) { 1.0 } else { 0.0 };
            canvas.bar([PADDING + pitch * face as f32, 55.0], [pitch - 6.0, 6.0], share, theme::GOOD);
        }
    }

    fn draw_net(&self, canvas: &mut Canvas, corner: impl Fn(usize) -> Point, cell: f32, paint: &Paint) {
        let net = &self.net;
        let around = |sticker: usize, cells: f32, margin: f32| {
            rectangle(corner(sticker).map(|k| k - margin * cell), [(cells + 2.0 * margin) * cell; 2])
        };
        if let Some(face) = net.wanted {
            let corners = around(face as usize * 9, 3.0, 0.08);
            canvas.outline(&corners, 0.28 * cell, 0.1 * cell, theme::ACCENT);
        }
        for sticker in 0..54 {
            let mut margin = -0.05;
            if net.marked.contains(&sticker) {
                canvas.polygon(&around(sticker, 1.0, 0.02), 0.22 * cell, theme::MARK);
                canvas.polygon(&around(sticker, 1.0, -0.1), 0.14 * cell, theme::PLASTIC);
                margin = -0.15;
            }
            let middle = corner(sticker).map(|k| k + cell / 2.0);
            chip(canvas, middle, (1.0 + 2.0 * margin) * cell, net.stickers[sticker], paint);
        }
        if let Some(sticker) = net.cursor.filter(|&sticker| sticker < 54) {
            for (margin, shade) in [(0.24, theme::PLASTIC), (0.17, theme::TEXT), (0.05, theme::PLASTIC)] {
                canvas.polygon(&around(sticker, 1.0, margin), (0.14 + margin) * cell, shade);
            }
            chip(canvas, corner(sticker).map(|k| k + cell / 2.0), 0.98 * cell, net.stickers[sticker], paint);
        }
    }
}

/// A sticker with its letter, or a blank one.
pub fn chip(canvas: &mut Canvas, middle: Point, side: f32, colour: Option<Colour>, paint: &Paint) {
    let shade = colour.map_or(theme::RAISED, |colour| paint.shade(colour));
    canvas.rounded(middle.map(|k| k - side / 2.0), [side; 2], 0.2 * side, shade);
    if let Some(colour) = colour {
        canvas.text(colour.letter().to_string(), middle, CENTRED, bold(0.62 * side), theme::ink(shade));
    }
}
