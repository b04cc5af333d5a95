//! A scene as lines of text that fit a terminal. The words come first, so they outlast the pictures
//! in a small one.

mod cube;
mod stopwatch;
#[cfg(test)]
mod tests;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::net;
use crate::cube::{Colour, Face, Paint};
use crate::session::scene::{Body, Cure, FaceMark, KeyHint, Menu, Mood, Net, Scene, Turn};
use crate::session::{captions, cursor, instructions};
use crate::words::{Message, ToMessage, message};

const MARGIN: &str = " ";
const GUTTER: usize = 4;
/// Longer lines are hard to read.
const WIDEST: usize = 100;
/// Less room than this beside a picture is left empty.
const NARROWEST_COLUMN: usize = 18;

const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();

#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub columns: usize,
    pub rows: usize,
    /// If not, the lines hold no escape codes at all.
    pub coloured: bool,
}

/// At most `format.rows` lines, none wider than `format.columns`.
pub fn lines(scene: &Scene, format: Room) -> Vec<String> {
    let columns = format.columns.saturating_sub(2 * MARGIN.len()).min(WIDEST);
    if columns < 2 {
        return Vec::new();
    }
    let format = Room { columns, ..format };
    let mut lines = instruction(scene, format);
    let keys = keys(scene, format);
    let spare = |lines: &[String]| format.rows.saturating_sub(lines.len() + keys.len());
    // Three rows are kept for the words, so that the picture doesn't jump as they change.
    let roomy = spare(&lines) > cube::ROWS + 3;
    lines.resize(lines.len().max(if roomy { 3 } else { 0 }) + usize::from(spare(&lines) > 3), String::new());
    let room = Room { rows: spare(&lines), ..format };
    lines.extend(match &scene.body {
        Body::Scan(net) | Body::Sheet(net) => scan(net, scene, room),
        Body::Cure(cure) => repair(cure, scene, room),
        Body::Menu(menu) => choices(menu, room),
        Body::Turn(turn) => guide(turn, scene, room),
        Body::Stopwatch(watch) => stopwatch::lines(watch, scene, room),
    });
    if spare(&lines) > 0 {
        lines.push(String::new());
    }
    lines.extend(keys);
    lines.into_iter().take(format.rows).map(|line| format!("{MARGIN}{line}").trim_end().to_owned()).collect()
}

pub fn stage(scene: &Scene) -> Option<&Message> {
    match &scene.body {
        Body::Turn(turn) => Some(&turn.stage),
        _ => None,
    }
}

pub fn done(scene: &Scene) -> Option<usize> {
    match &scene.body {
        Body::Turn(turn) => Some(turn.done),
        _ => None,
    }
}

impl Room {
    fn styled(self, text: impl std::fmt::Display, style: Style) -> String {
        if self.coloured { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    fn paragraph(self, text: impl std::fmt::Display, style: Style) -> Vec<String> {
        let text = text.to_string();
        let lines = textwrap::wrap(&text, self.columns);
        lines.iter().filter(|line| !line.is_empty()).map(|line| self.styled(line, style)).collect()
    }

    fn bar(self, share: f32) -> String {
        let length = self.columns.min(36);
        let full = ((share * length as f32).round() as usize).min(length);
        self.styled("━".repeat(full), AnsiColor::Green.on_default())
            + &self.styled("┄".repeat(length - full), FAINT)
    }
}

fn width(line: &str) -> usize {
    anstream::adapter::strip_str(line).map(UnicodeWidthStr::width).sum()
}

fn instruction(scene: &Scene, format: Room) -> Vec<String> {
    let (sign, style) = match scene.mood {
        Mood::Plain => ("", BOLD),
        Mood::Good => ("✓ ", AnsiColor::Green.on_default().bold()),
        Mood::Warning => ("! ", AnsiColor::Yellow.on_default().bold()),
    };
    [
        format.paragraph(format!("{sign}{}", scene.headline), style),
        format.paragraph(&scene.detail, Style::new()),
    ]
    .concat()
}

fn keys(scene: &Scene, format: Room) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for KeyHint { key, job, .. } in &scene.keys {
        let entry = format!("{} {}", format.styled(key, BOLD), format.styled(job, FAINT));
        match lines.last_mut() {
            _ if width(&entry) > format.columns => {}
            Some(line) if width(line) + 3 + width(&entry) <= format.columns => {
                *line += &format!("   {entry}")
            }
            _ => lines.push(entry),
        }
    }
    lines
}

/// A picture with notes beside it, or under it, or the notes alone, as `room` allows.
fn arrange(
    picture: Vec<String>,
    picture_columns: usize,
    notes: impl Fn(Room) -> Vec<String>,
    room: Room,
) -> Vec<String> {
    let beside = room.columns.saturating_sub(picture_columns + GUTTER);
    let mut lines = if picture.len() > room.rows || picture_columns > room.columns {
        notes(room)
    } else if beside < NARROWEST_COLUMN {
        let below = Room { rows: room.rows.saturating_sub(picture.len() + 1), ..room };
        [picture, vec![String::new()], notes(below)].concat()
    } else {
        let notes = notes(Room { columns: beside, rows: picture.len(), ..room });
        let join = |(row, left): (usize, &String)| {
            let gap = " ".repeat(picture_columns + GUTTER - width(left));
            format!("{left}{gap}{}", notes.get(row).map_or("", String::as_str))
        };
        picture.iter().enumerate().map(join).collect()
    };
    lines.truncate(room.rows);
    lines
}

fn scan(net: &Net, scene: &Scene, room: Room) -> Vec<String> {
    let frame = |sticker| match sticker {
        _ if net.cursor == Some(sticker) => ['>', '<'],
        _ if net.marked.contains(&sticker) => ['[', ']'],
        _ if net.wanted == Some(Face::of_sticker(sticker)) => ['(', ')'],
        _ => [' ', ' '],
    };
    let picture = net::framed_text(&net.stickers, frame, &scene.paint, room.coloured);
    let notes = |format: Room| {
        let mut lines = format.paragraph(captions::scan_caption(net), BOLD);
        lines.push(format.bar(captions::faces_known(net) as f32 / 6.0));
        if net.cursor.is_some() {
            lines.extend(format.paragraph(cursor::colour_keys(&scene.paint), FAINT));
        }
        lines.extend(in_view(&scene.marks, &scene.paint, format));
        lines
    };
    arrange(picture.lines().map(str::to_owned).collect(), net::COLUMNS, notes, room)
}

fn choices(menu: &Menu, room: Room) -> Vec<String> {
    let mut lines = Vec::new();
    let has_notes = 2 * menu.choices.len() <= room.rows;
    for (i, choice) in menu.choices.iter().enumerate() {
        let (sign, style) = if i == menu.selected { ('>', BOLD.invert()) } else { (' ', Style::new()) };
        lines.extend(room.paragraph(format!("{sign} {}  {}", choice.key.to_message(), choice.title), style));
        lines
            .extend(room.paragraph(format!("     {}", choice.note), FAINT).into_iter().filter(|_| has_notes));
    }
    lines.truncate(room.rows);
    lines
}

/// The cube as it should become, with the pieces to be moved in brackets.
fn repair(cure: &Cure, scene: &Scene, room: Room) -> Vec<String> {
    let picture = net::text(&cure.after.map(Some), &cure.marked, &scene.paint, room.coloured);
    let notes = |format: Room| {
        [format.paragraph(message!("screen-make-it"), BOLD), in_view(&scene.marks, &scene.paint, format)]
            .concat()
    };
    arrange(picture.lines().map(str::to_owned).collect(), net::COLUMNS, notes, room)
}

/// The faces that the camera sees, as a mirror shows them, side by side.
fn in_view(marks: &[FaceMark], paint: &Paint, format: Room) -> Vec<String> {
    let marks = &marks[..marks.len().min((format.columns + 1) / 10)];
    if marks.is_empty() {
        return Vec::new();
    }
    let sticker = |colour: Option<Colour>| match colour {
        Some(colour) => format.styled(format!(" {} ", colour.letter()), net::swatch(paint.shade(colour))),
        None => " . ".into(),
    };
    let row = |row: usize| {
        let face = |mark: &FaceMark| [2, 1, 0].map(|column| sticker(mark.colours[3 * row + column])).concat();
        marks.iter().map(face).collect::<Vec<_>>().join(" ")
    };
    let mut lines =
        vec![String::new(), format.styled(message!("screen-in-view"), FAINT), row(0), row(1), row(2)];
    let steadiness = marks.iter().map(|mark| mark.steadiness).fold(0.0, f32::max);
    if steadiness > 0.0 {
        lines.push(Room { columns: 9, ..format }.bar(steadiness));
    }
    lines
}

fn guide(turn: &Turn, scene: &Scene, room: Room) -> Vec<String> {
    let notes = |format: Room| {
        let mut lines = format.paragraph(&turn.stage, Style::new());
        if !turn.moves.is_empty() {
            lines.extend(format.paragraph(captions::turn_caption(turn), BOLD));
            lines.push(format.bar(captions::share_done(turn)));
            let rows = format.rows.saturating_sub(lines.len()).min(4);
            lines.extend(notation(turn, Room { rows, ..format }));
        }
        let grip =
            instructions::instruction(&[], turn.cube.scheme(), &scene.paint, instructions::Style::Terse);
        lines.extend(format.paragraph(&grip, FAINT));
        lines.extend(in_view(&scene.marks, &scene.paint, format));
        lines
    };
    arrange(cube::lines(turn, &scene.paint, room.coloured), cube::COLUMNS, notes, room)
}

/// The solution around the current move, which stands in brackets.
fn notation(turn: &Turn, format: Room) -> Vec<String> {
    let per_line = format.columns / 4;
    let current = captions::current(turn);
    let entry = |i: usize| match turn.moves[i].to_string() {
        name if current.contains(&i) => format.styled(format!("[{name:2}]"), BOLD.invert()),
        name => format.styled(format!(" {name:2} "), if i < current.start { FAINT } else { Style::new() }),
    };
    let entries: Vec<String> = captions::listed(turn, per_line * format.rows).map(entry).collect();
    entries.chunks(per_line.max(1)).map(<[String]>::concat).collect()
}
