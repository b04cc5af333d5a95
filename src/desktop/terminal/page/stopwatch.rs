//! The timer: its clock in large digits, over the scrambled cube and the figures.

use anstyle::{AnsiColor, Style};

use super::{BOLD, FAINT, Room, arrange, in_view, width};
use crate::desktop::terminal::net;
use crate::session::scene::{Dial, Figure, Scene, Stopwatch};

/// The rows of the net.
const NET_ROWS: usize = 11;

fn glyph(sign: char) -> [&'static str; 3] {
    match sign {
        '0' => ["█▀█", "█ █", "▀▀▀"],
        '1' => ["▀█ ", " █ ", "▀▀▀"],
        '2' => ["▀▀█", "█▀▀", "▀▀▀"],
        '3' => ["▀▀█", "▀▀█", "▀▀▀"],
        '4' => ["█ █", "▀▀█", "  ▀"],
        '5' => ["█▀▀", "▀▀█", "▀▀▀"],
        '6' => ["█▀▀", "█▀█", "▀▀▀"],
        '7' => ["▀▀█", "  █", "  ▀"],
        '8' => ["█▀█", "█▀█", "▀▀▀"],
        '9' => ["█▀█", "▀▀█", "▀▀▀"],
        'D' => ["█▀▄", "█ █", "▀▀ "],
        'N' => ["█▄ █", "█ ▀█", "▀  ▀"],
        'F' => ["█▀▀", "█▀▀", "▀  "],
        '+' => [" ▄ ", "▀█▀", "   "],
        ':' => ["▄", "▄", " "],
        _ => [" ", " ", "▀"],
    }
}

pub fn lines(watch: &Stopwatch, scene: &Scene, room: Room) -> Vec<String> {
    let style = match watch.dial {
        Dial::Stopped | Dial::Running => BOLD,
        Dial::Held => AnsiColor::Yellow.on_default(),
        Dial::Armed => AnsiColor::Green.on_default(),
        Dial::Inspecting => AnsiColor::Magenta.on_default(),
    };
    // In plain digits too, for whatever reads the screen as text.
    let row = |row: usize| {
        let large: Vec<&str> = watch.reading.chars().map(|sign| glyph(sign)[row]).collect();
        room.styled(large.join(" "), style)
            + &if row == 1 { format!("   {}", watch.reading) } else { String::new() }
    };
    let large = [0, 1, 2].map(row);
    let fits = room.rows >= large.len() + NET_ROWS && width(&large[1]) <= room.columns;
    let mut lines = if fits { large.to_vec() } else { room.paragraph(&watch.reading, style) };
    let below = Room { rows: room.rows.saturating_sub(lines.len()), ..room };
    let notes = |format: Room| {
        let record = &watch.record;
        let figure =
            |Figure { name, value }: &Figure| format.paragraph(format!("{name:14} {value}"), Style::new());
        let mut lines: Vec<String> = record.figures.iter().flat_map(figure).collect();
        lines.extend(format.paragraph(&record.latest, FAINT));
        lines.extend(record.splits.iter().flat_map(figure));
        lines
    };
    match watch.cube {
        Some(cube) => {
            let picture = net::text(&cube.map(Some), &[], &scene.paint, room.coloured);
            lines.extend(arrange(picture.lines().map(str::to_owned).collect(), net::COLUMNS, notes, below));
            lines.extend(room.paragraph(&watch.record.moves, FAINT));
        }
        None => lines.extend(in_view(&scene.marks, &scene.paint, below)),
    }
    lines.truncate(room.rows);
    lines
}
