//! The net as text: a letter for every sticker, and colour where the terminal has it.

use std::fmt::Write;

use anstyle::{Ansi256Color, Style};

use crate::cube::is_light;
use crate::cube::net::place_of_face;
use crate::cube::{Colour, Face, Paint, Stickers};

/// The width of [`text`].
pub const COLUMNS: usize = 39;

/// The unfolded cube in 11 lines, with no newline at the end.
///
/// A marked sticker stands in brackets, and an unknown one is a dot.
pub fn text(stickers: &Stickers<Option<Colour>>, marked: &[usize], paint: &Paint, coloured: bool) -> String {
    let frame = |sticker| if marked.contains(&sticker) { ['[', ']'] } else { [' ', ' '] };
    framed_text(stickers, frame, paint, coloured)
}

/// Like [`text`], with the two characters around each sticker's letter chosen by `frame`.
pub fn framed_text(
    stickers: &Stickers<Option<Colour>>,
    frame: impl Fn(usize) -> [char; 2],
    paint: &Paint,
    coloured: bool,
) -> String {
    let line = |band: usize, row: usize| {
        let mut line = String::new();
        for column in 0..4 {
            let Some(face) = Face::ALL.into_iter().position(|face| place_of_face(face) == [column, band])
            else {
                line.push_str(&" ".repeat(10));
                continue;
            };
            for sticker in (face * 9 + row * 3..).take(3) {
                let colour = stickers[sticker];
                let style = match colour {
                    Some(colour) if coloured => swatch(paint.shade(colour)),
                    _ => Style::new(),
                };
                let ([open, close], letter) = (frame(sticker), colour.map_or('.', Colour::letter));
                let _ = write!(line, "{style}{open}{letter}{close}{style:#}");
            }
            line.push(' ');
        }
        line.trim_end().to_owned()
    };
    let band = |band| [0, 1, 2].map(|row| line(band, row)).join("\n");
    [0, 1, 2].map(band).join("\n\n")
}

/// Legible text on a background of this shade.
pub fn swatch(shade: [u8; 3]) -> Style {
    let ink = if is_light(shade) { [0; 3] } else { [255; 3] };
    Style::new().bg_color(Some(palette_colour(shade).into())).fg_color(Some(palette_colour(ink).into()))
}

/// The nearest colour in the 6x6x6 part of the 256-colour palette, which every terminal shows alike.
/// Some in wide use have no 24-bit colour, and themes change the first 16.
pub fn palette_colour(shade: [u8; 3]) -> Ansi256Color {
    const HALFWAY: [u8; 5] = [48, 115, 155, 195, 235];
    let [red, green, blue] = shade.map(|level| HALFWAY.iter().filter(|&&step| level >= step).count() as u8);
    Ansi256Color(16 + 36 * red + 6 * green + blue)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Facelets, Scheme};

    fn after_right_turn() -> Stickers<Option<Colour>> {
        let moves: crate::cube::Moves = "R".parse().unwrap();
        Scheme::USUAL.paint(&Facelets::SOLVED).after(&moves).map(Some)
    }

    #[test]
    fn marks_and_gaps_show_without_colour() {
        let mut stickers = after_right_turn();
        stickers[53] = None;
        let expected = "           W  W [G]
           W  W  G
           W  W  G

 O  O  O   G  G  Y  [R] R  R   W  B  B
 O  O  O   G  G  Y   R  R  R   W  B  B
 O  O  O   G  G  Y   R  R  R   W  B  .

           Y  Y  B
           Y  Y  B
           Y  Y  B";
        assert_eq!(text(&stickers, &[2, 9], &Paint::default(), false), expected);
    }

    #[test]
    fn colour_adds_nothing_but_colour() {
        let [plain, coloured] =
            [false, true].map(|on| text(&after_right_turn(), &[7], &Paint::default(), on));
        let stripped = anstream::adapter::strip_str(&coloured).to_string();
        assert_ne!(coloured, stripped);
        assert!(stripped.lines().map(str::trim_end).eq(plain.lines()));
    }

    #[test]
    fn the_usual_colours_stay_apart_in_the_palette() {
        let codes = Paint::default().shades.map(|shade| palette_colour(shade).0);
        assert_eq!(codes, [231, 160, 35, 220, 208, 26]);
    }
}
