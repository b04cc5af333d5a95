//! The panels of words: the instruction at the top, and the progress at the bottom.

use crate::desktop::drawing::canvas::{CENTRED, Canvas, FROM_LEFT, FROM_RIGHT};
use crate::desktop::drawing::fonts::{Type, bold, regular};
use crate::desktop::drawing::theme;
use crate::session::captions;
use crate::session::scene::{Mood, Scene, Turn};

/// From one line to the next, over the font's size.
const LEADING: f32 = 1.08;

#[derive(PartialEq)]
pub struct Header {
    headline: String,
    detail: String,
    mood: Mood,
}

impl Header {
    pub fn new(scene: &Scene) -> Header {
        Header { headline: scene.headline.to_string(), detail: scene.detail.to_string(), mood: scene.mood }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(theme::BACKGROUND);
        let left = if self.mood == Mood::Plain { 2.0 } else { 72.0 };
        let (width, height) = (canvas.width - left, canvas.height - 20.0);
        let tall = |lines: &[String], kind: Type| lines.len() as f32 * kind.size * LEADING;
        let set = |(large, small), most: [usize; 2]| {
            [(&self.headline, bold(large), most[0]), (&self.detail, regular(small), most[1])]
                .map(|(text, kind, most)| (canvas.fonts.wrap(text, kind, width, most), kind))
        };
        // The largest sizes at which all of it fits.
        let blocks = [
            (46.0, 25.0),
            (38.0, 23.0),
            (32.0, 21.0),
            (27.0, 19.0),
            (22.0, 17.0),
            (19.0, 15.0),
            (17.0, 13.0),
        ]
        .into_iter()
        .map(|sizes| set(sizes, [usize::MAX; 2]))
        .find(|blocks| blocks.iter().map(|(lines, kind)| tall(lines, *kind)).sum::<f32>() <= height)
        .unwrap_or_else(|| set((17.0, 13.0), [2, 4]));
        let mut top =
            (canvas.height - blocks.iter().map(|(lines, kind)| tall(lines, *kind)).sum::<f32>()) / 2.0;
        let headline_shade = match self.mood {
            Mood::Plain => theme::TEXT,
            Mood::Good => theme::GOOD,
            Mood::Warning => theme::WARNING,
        };
        for ((lines, kind), shade) in blocks.into_iter().zip([headline_shade, theme::MUTED]) {
            for line in lines {
                canvas.text(&line, [left, top + kind.size * LEADING / 2.0], FROM_LEFT, kind, shade);
                top += kind.size * LEADING;
            }
            top += 3.0;
        }
        if self.mood != Mood::Plain {
            let [x, y] = [28.0, canvas.height / 2.0 + 2.0];
            canvas.disc([x, y], 27.0, headline_shade);
            if self.mood == Mood::Good {
                canvas.line(
                    &[[x - 12.0, y + 1.0], [x - 4.0, y + 9.0], [x + 12.0, y - 9.0]],
                    6.0,
                    theme::BACKGROUND,
                );
            } else {
                canvas.line(&[[x, y - 13.0], [x, y + 2.0]], 7.0, theme::BACKGROUND);
                canvas.disc([x, y + 13.0], 4.0, theme::BACKGROUND);
            }
        }
    }
}

#[derive(PartialEq)]
pub struct ProgressCard(pub Turn);

impl ProgressCard {
    pub fn draw(&self, canvas: &mut Canvas) {
        const PADDING: f32 = 22.0;
        const SLOT: f32 = 46.0;
        let turn = &self.0;
        canvas.clear(theme::CARD);
        let width = canvas.width - 2.0 * PADDING;
        let caption =
            canvas.text(captions::turn_caption(turn), [PADDING, 22.0], FROM_LEFT, bold(20.0), theme::TEXT);
        let room = width - caption - 30.0;
        let kind = canvas.fonts.fitted(&turn.stage, regular(20.0), room - 1.0);
        for stage in canvas.fonts.wrap(&turn.stage.to_string(), kind, room, 1) {
            canvas.text(&stage, [PADDING + width, 22.0], FROM_RIGHT, kind, theme::MUTED);
        }
        canvas.bar([PADDING, 39.0], [width, 5.0], captions::share_done(turn), theme::GOOD);

        let (current, listed) = (captions::current(turn), captions::listed(turn, (width / SLOT) as usize));
        let left = |i: usize| PADDING + SLOT * (i.clamp(listed.start, listed.end) - listed.start) as f32;
        if !current.is_empty() {
            canvas.rounded(
                [left(current.start), 53.0],
                [left(current.end) - left(current.start), 34.0],
                9.0,
                theme::ACCENT,
            );
        }
        for i in listed.clone() {
            let is_cut = (i == listed.start && i > 0) || (i + 1 == listed.end && i + 1 < turn.moves.len());
            let name = if is_cut && !current.contains(&i) { "…".into() } else { turn.moves[i].to_string() };
            let (kind, shade) = match i {
                _ if current.contains(&i) => (bold(24.0), theme::BACKGROUND),
                _ if i < current.start => (regular(24.0), theme::FAINT),
                _ => (regular(24.0), theme::TEXT),
            };
            canvas.text(&name, [left(i) + SLOT / 2.0, 70.0], CENTRED, kind, shade);
        }
        canvas.round_corners();
    }
}
