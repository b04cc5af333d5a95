//! What can be clicked: the keys at the bottom, a menu, and the six colours.

use super::net;
use crate::cube::{Colour, Paint};
use crate::desktop::drawing::canvas::{CENTRED, Canvas, FROM_LEFT, Point};
use crate::desktop::drawing::fonts::{bold, regular};
use crate::desktop::drawing::theme::{self, Shade};
use crate::session::scene::{Key, KeyHint, Menu};
use crate::words::{ToMessage, message};

const GAP: f32 = 8.0;

/// The height that a title and its note need.
const TWO_LINES: f32 = 54.0;

/// A rectangle of a panel, in units, where a click counts as this key.
pub struct Target {
    pub at: Point,
    pub size: Point,
    pub key: Key,
}

fn button(canvas: &mut Canvas, target: &Target, shade: Shade) {
    canvas.rounded(target.at, target.size, 10.0, shade);
}

#[derive(PartialEq)]
pub struct Keys(pub Vec<KeyHint>);

impl Keys {
    /// In one row, or else as large as fits in two. What doesn't fit even so is left out.
    pub fn draw(&self, canvas: &mut Canvas) -> Vec<Target> {
        canvas.clear(theme::BACKGROUND);
        let length =
            |size: f32| self.0.iter().map(|key| measure(canvas, key, size)[1] + GAP).sum::<f32>() - GAP;
        let (size, rows) = [21.0, 19.0, 17.0]
            .into_iter()
            .find(|&size| length(size) <= canvas.width)
            .map_or_else(|| (self.size_for_two_rows(canvas), 2), |size| (size, 1));
        let height = (2.2 * size).min((canvas.height - 12.0) / rows as f32 - 4.0);
        let top = (canvas.height - rows as f32 * (height + 4.0)) / 2.0 + 2.0;
        let (mut x, mut row, mut targets) = (0.0, 0, Vec::new());
        for hint in &self.0 {
            let [cap, whole] = measure(canvas, hint, size);
            if x + whole > canvas.width && row + 1 < rows {
                (x, row) = (0.0, row + 1);
            }
            if x + whole > canvas.width + 1.0 {
                break;
            }
            let at = [x, top + row as f32 * (height + 4.0)];
            let target = hint.press.map(|key| Target { at, size: [whole, height], key });
            target.iter().for_each(|target| button(canvas, target, theme::CARD));
            let (left, y) = (x + 0.35 * size, at[1] + height / 2.0);
            canvas.rounded([left, y - 0.68 * size], [cap, 1.36 * size], 6.0, theme::RAISED);
            canvas.text(&hint.key, [left + cap / 2.0, y], CENTRED, bold(0.85 * size), theme::TEXT);
            let ink = if target.is_some() { theme::TEXT } else { theme::MUTED };
            canvas.text(&hint.job, [left + cap + 0.4 * size, y], FROM_LEFT, regular(size), ink);
            targets.extend(target);
            x += whole + GAP;
        }
        targets
    }

    fn size_for_two_rows(&self, canvas: &Canvas) -> f32 {
        let fits = |&size: &f32| {
            let place = |(rows, x): (usize, f32), whole: f32| {
                if x + whole > canvas.width { (rows + 1, whole + GAP) } else { (rows, x + whole + GAP) }
            };
            self.0.iter().map(|key| measure(canvas, key, size)[1]).fold((1, 0.0), place).0 <= 2
        };
        [17.0, 16.0, 15.0, 14.0, 13.0].into_iter().find(fits).unwrap_or(12.0)
    }
}

/// The width of a key's cap, and of its whole button.
fn measure(canvas: &Canvas, KeyHint { key, job, .. }: &KeyHint, size: f32) -> Point {
    let cap = (canvas.fonts.width(&key.to_string(), bold(0.85 * size)) + 0.8 * size).max(1.36 * size);
    [cap, cap + canvas.fonts.width(&job.to_string(), regular(size)) + 1.35 * size]
}

#[derive(PartialEq)]
pub struct MenuCard(pub Menu);

impl MenuCard {
    pub fn draw(&self, canvas: &mut Canvas) -> Vec<Target> {
        canvas.clear(theme::BACKGROUND);
        let pitch = ((canvas.height + GAP) / self.0.choices.len() as f32).min(120.0);
        let (height, mut targets) = (pitch - GAP, Vec::new());
        let size = (0.36 * height).min(30.0);
        for (i, choice) in self.0.choices.iter().enumerate() {
            let target =
                Target { at: [0.0, pitch * i as f32], size: [canvas.width, height], key: choice.key };
            let (shade, ink, faint) = match i == self.0.selected {
                true => (theme::ACCENT, theme::BACKGROUND, theme::CARD),
                false => (theme::CARD, theme::TEXT, theme::MUTED),
            };
            button(canvas, &target, shade);
            let y = target.at[1] + height / 2.0;
            let cap = (height - 6.0).min(40.0);
            canvas.rounded([38.0 - cap / 2.0, y - cap / 2.0], [cap; 2], 8.0, theme::RAISED);
            canvas.text(choice.key.to_message(), [38.0, y], CENTRED, bold(22.0), theme::TEXT);
            // The note stands under the title, or beside it in a long menu.
            let (left, y, kind) = if height < TWO_LINES {
                let title = canvas.text(&choice.title, [76.0, y], FROM_LEFT, bold(22.0), ink);
                (76.0 + title + 16.0, y, regular(18.0))
            } else {
                canvas.text(&choice.title, [76.0, y - 0.48 * size], FROM_LEFT, bold(size), ink);
                (76.0, y + 0.6 * size, regular((0.72 * size).max(16.0)))
            };
            let room = canvas.width - left - 14.0;
            let kind = canvas.fonts.fitted(&choice.note, kind, room - 1.0);
            for note in canvas.fonts.wrap(&choice.note.to_string(), kind, room, 1) {
                canvas.text(note, [left, y], FROM_LEFT, kind, faint);
            }
            targets.push(target);
        }
        targets
    }
}

/// The colours for the sticker under the cursor, which has this one now.
#[derive(PartialEq)]
pub struct Palette(pub Option<Colour>);

impl Palette {
    pub fn draw(&self, canvas: &mut Canvas, paint: &Paint) -> Vec<Target> {
        const PADDING: f32 = 22.0;
        canvas.clear(theme::CARD);
        canvas.text(message!("screen-its-colour"), [PADDING, 32.0], FROM_LEFT, bold(20.0), theme::TEXT);
        let columns = if canvas.width > 1.2 * canvas.height { 2 } else { 1 };
        let room = [canvas.width - 2.0 * PADDING + GAP, canvas.height - 58.0 - PADDING + GAP];
        let pitch = [room[0] / columns as f32, room[1] / (6 / columns) as f32];
        let draw = |(i, colour): (usize, Colour)| {
            let at = [PADDING + pitch[0] * (i % columns) as f32, 58.0 + pitch[1] * (i / columns) as f32];
            let target = Target { at, size: pitch.map(|length| length - GAP), key: Key::of_colour(colour) };
            let is_current = self.0 == Some(colour);
            button(canvas, &target, if is_current { theme::ACCENT } else { theme::RAISED });
            let (side, y) = ((0.76 * target.size[1]).min(56.0), at[1] + target.size[1] / 2.0);
            net::chip(canvas, [at[0] + 10.0 + side / 2.0, y], side, Some(colour), paint);
            let ink = if is_current { theme::BACKGROUND } else { theme::TEXT };
            let kind = canvas.fonts.fitted(&paint.name(colour), regular(24.0), target.size[0] - side - 30.0);
            canvas.text(paint.name(colour), [at[0] + side + 24.0, y], FROM_LEFT, kind, ink);
            target
        };
        let targets = Colour::ALL.into_iter().enumerate().map(draw).collect();
        canvas.round_corners();
        targets
    }
}
