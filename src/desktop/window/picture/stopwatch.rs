//! The timer's cards: the clock, and the figures.

use crate::desktop::drawing::canvas::{CENTRED, Canvas};
use crate::desktop::drawing::fonts::{bold, regular};
use crate::desktop::drawing::theme;
use crate::session::scene::{Dial, Figure, Record, Stopwatch};
use crate::words::Message;

const PADDING: f32 = 22.0;

#[derive(PartialEq)]
pub struct ClockCard {
    reading: String,
    dial: Dial,
    /// Under the clock, between attempts.
    splits: Vec<Figure>,
    footnote: Message,
}

impl ClockCard {
    pub fn of(Stopwatch { reading, dial, record, .. }: &Stopwatch) -> ClockCard {
        let Record { splits, moves, latest, .. } =
            if *dial == Dial::Stopped { record.clone() } else { Record::default() };
        let footnote = if moves.is_empty() { latest } else { moves };
        ClockCard { reading: reading.clone(), dial: *dial, splits, footnote }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        const LINE: f32 = 24.0;
        const SPLITS: f32 = 76.0;
        canvas.clear(theme::CARD);
        let (width, middle) = (canvas.width - 2.0 * PADDING, canvas.width / 2.0);
        let lines = canvas.fonts.wrap(&self.footnote.to_string(), regular(20.0), width, 4);
        let foot = canvas.height - PADDING - LINE * lines.len() as f32;
        for (row, line) in lines.iter().enumerate() {
            canvas.text(
                line,
                [middle, foot + LINE * (row as f32 + 0.5)],
                CENTRED,
                regular(20.0),
                theme::MUTED,
            );
        }
        draw_figures(canvas, &self.splits, foot - SPLITS / 2.0 - 4.0);
        let shade = match self.dial {
            Dial::Stopped | Dial::Running => theme::TEXT,
            Dial::Held => theme::WARNING,
            Dial::Armed => theme::GOOD,
            Dial::Inspecting => theme::ACCENT,
        };
        let room = if self.splits.is_empty() && lines.len() < 2 { canvas.height } else { foot - SPLITS };
        let size = (0.55 * room).min(100.0 * width / canvas.fonts.width(&self.reading, bold(100.0)));
        canvas.text(&self.reading, [middle, room / 2.0], CENTRED, bold(size.floor()), shade);
        canvas.round_corners();
    }
}

#[derive(PartialEq)]
pub struct RecordCard(pub Record);

impl RecordCard {
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(theme::CARD);
        draw_figures(canvas, &self.0.figures, canvas.height / 2.0);
        canvas.round_corners();
    }
}

/// Side by side, each under its name.
fn draw_figures(canvas: &mut Canvas, figures: &[Figure], middle: f32) {
    let pitch = (canvas.width - 2.0 * PADDING) / figures.len() as f32;
    for (column, Figure { name, value }) in figures.iter().enumerate() {
        let x = PADDING + pitch * (column as f32 + 0.5);
        let kind = canvas.fonts.fitted(name, regular(19.0), pitch - 10.0);
        canvas.text(name, [x, middle - 19.0], CENTRED, kind, theme::MUTED);
        canvas.text(value, [x, middle + 14.0], CENTRED, bold(30.0), theme::TEXT);
    }
}
