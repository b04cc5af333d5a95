//! The cube's top, front and right faces in characters, with arrows on the layers that turn.
//!
//! A character is two square dots, one above the other. Depth runs up and to the right at 45 degrees.

use std::fmt::Write;

use anstyle::Style;

use crate::cube::geometry::{self, Place};
use crate::cube::{Colour, Face, Move, Paint};
use crate::desktop::terminal::net::{palette_colour, swatch};
use crate::session::scene::Turn;

/// Dots from one sticker to the next, across the front and into the depth. One of them is a gap.
const PITCH: usize = 6;
const DEPTH: usize = 4;
/// The front face's first dot. The arrows are to its left and below it.
const LEFT: usize = 6;
const TOP: usize = 3 * DEPTH;

const GREY: [u8; 3] = [88; 3];

pub const COLUMNS: usize = LEFT + 3 * PITCH + 3 * DEPTH;
pub const ROWS: usize = (TOP + 3 * PITCH) / 2 + 1;

#[derive(Clone, Copy, Default)]
struct Cell {
    dots: [Option<[u8; 3]>; 2],
    /// Covers the dots.
    sign: Option<(char, Style)>,
}

struct Cells([[Cell; COLUMNS]; ROWS]);

impl Cells {
    fn write(&mut self, column: usize, row: usize, text: &str, style: Style) {
        for (cell, sign) in self.0[row][column..].iter_mut().zip(text.chars()) {
            cell.sign = Some((sign, style));
        }
    }
}

/// Shows the first of the moves in `turn.shown`.
pub fn lines(turn: &Turn, paint: &Paint, coloured: bool) -> Vec<String> {
    let mut grid = Cells([[Cell::default(); COLUMNS]; ROWS]);
    let (next, stickers) = (turn.shown.first().copied(), turn.stickers());
    for sticker in 0..27 {
        let (colour, face) = (stickers[sticker], Face::of_sticker(sticker));
        let shade = colour.map_or(GREY, |colour| paint.shade(colour));
        if coloured {
            for (x, y) in dots(sticker) {
                grid.0[y / 2][x].dots[y % 2] = Some(shade);
            }
        }
        let arrow = next
            .and_then(|next| heading(sticker, next))
            .map(|towards| ['↑', '→', '↙', '↓', '←', '↗'][towards as usize]);
        let edge = arrow.or((!coloured).then_some(if face == Face::U { '/' } else { '|' }));
        let (letter, (column, row)) = (colour.map_or('.', Colour::letter), middle(sticker));
        let label = match (turn.highlighted.contains(&sticker), face, edge) {
            (true, Face::R, _) | (true, _, None) => format!("[{letter}]"),
            (true, _, Some(edge)) => format!("{edge}[{letter}]{edge}"),
            (false, _, None) => letter.into(),
            (false, _, Some(edge)) if coloured || face == Face::R => format!("{edge}{letter}{edge}"),
            (false, _, Some(edge)) => format!("{edge} {letter} {edge}"),
        };
        grid.write(column - label.chars().count() / 2, row, &label, swatch(shade));
    }
    if let Some(next) = next {
        draw_arrows(&mut grid, next);
    }
    grid.0.iter().map(|cells| line(cells, coloured)).collect()
}

/// The dots of a sticker on the top, right or front face.
fn dots(sticker: usize) -> impl Iterator<Item = (usize, usize)> {
    let (face, row, column) = (Face::of_sticker(sticker), sticker % 9 / 3, sticker % 3);
    let [wide, high] =
        [Face::R, Face::U].map(|foreshortened| if face == foreshortened { DEPTH } else { PITCH });
    let (across, down) = (column * wide..(column + 1) * wide - 1, row * high..(row + 1) * high - 1);
    down.flat_map(move |v| {
        across.clone().map(move |u| match face {
            Face::U => (LEFT + u + TOP - 1 - v, v),
            Face::R => (LEFT + 3 * PITCH + u, TOP + v - u - 1),
            _ => (LEFT + u, TOP + v),
        })
    })
}

/// The column and row of a sticker's letter.
fn middle(sticker: usize) -> (usize, usize) {
    let (x, y) = dots(sticker).nth(dots(sticker).count() / 2).expect("a sticker has dots");
    (x, y / 2)
}

/// The face towards which a sticker sets off, unless it stays on its own. Half turns go clockwise.
fn heading(sticker: usize, turn: Move) -> Option<Face> {
    let quarter = Move::new(turn.face(), turn.layers(), if turn.quarters() == 3 { -1 } else { 1 })?;
    let towards = Face::of_sticker(geometry::destinations(quarter)[sticker].into());
    (Place::of(sticker).moves_with(turn) && towards != Face::of_sticker(sticker)).then_some(towards)
}

/// An arrow outside the cube for each layer that turns, beside one of its stickers.
fn draw_arrows(grid: &mut Cells, turn: Move) {
    let beside = [[18, 21, 24], [24, 25, 26], [0, 3, 6]][turn.face().axis()];
    let twice = usize::from(turn.quarters() == 2);
    for sticker in beside {
        let (column, row) = middle(sticker);
        let (arrow, column, row) = match heading(sticker, turn) {
            Some(Face::L) => (["◀━━━", "◀◀━━"][twice], column - 8, row),
            Some(Face::R) => (["━━━▶", "━━▶▶"][twice], column - 8, row),
            Some(Face::U) => ([" ▲ ", "▲ ▲"][twice], column - 1, ROWS - 1),
            Some(_) => ([" ▼ ", "▼ ▼"][twice], column - 1, ROWS - 1),
            None => continue,
        };
        grid.write(column, row, arrow, Style::new().bold());
    }
}

fn line(cells: &[Cell], coloured: bool) -> String {
    let ink = |shade| palette_colour(shade).on_default();
    let mut line = String::new();
    let mut last = Style::new();
    for cell in cells {
        let (sign, style) = cell.sign.unwrap_or_else(|| match cell.dots {
            [None, None] => (' ', Style::new()),
            [Some(upper), None] => ('▀', ink(upper)),
            [None, Some(lower)] => ('▄', ink(lower)),
            // Gaps keep two stickers from sharing a character.
            [Some(shade), Some(_)] => (' ', swatch(shade)),
        });
        if coloured && style != last {
            let _ = write!(line, "{last:#}{style}");
            last = style;
        }
        line.push(sign);
    }
    format!("{line}{last:#}")
}
