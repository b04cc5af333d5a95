//! Measuring and wrapping text, and a cache of its glyphs.

use std::collections::HashMap;

use ab_glyph::{Font, ScaleFont, point};
use textwrap::WordSeparator;
use textwrap::core::{Fragment, Word};
use textwrap::wrap_algorithms::wrap_first_fit;

use super::typefaces::Glyph;

/// Glyphs are cached at this many offsets within a pixel, which keeps their spacing even.
const PHASES: f32 = 4.0;

/// Nothing is shrunk below this size.
const SMALLEST: f32 = 11.0;

/// A size in units or pixels, and a weight.
#[derive(Clone, Copy, Debug)]
pub struct Type {
    pub size: f32,
    pub bold: bool,
}

pub const fn regular(size: f32) -> Type {
    Type { size, bold: false }
}

pub const fn bold(size: f32) -> Type {
    Type { size, bold: true }
}

/// A glyph's coverage of each pixel, placed relative to its origin on the baseline.
#[derive(Default)]
pub struct Stencil {
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub coverage: Vec<u8>,
}

#[derive(Debug)]
struct MeasuredWord<'a> {
    word: Word<'a>,
    /// Its own and that of the space after it.
    widths: [f32; 2],
}

impl Fragment for MeasuredWord<'_> {
    fn width(&self) -> f64 {
        self.widths[0].into()
    }

    fn whitespace_width(&self) -> f64 {
        self.widths[1].into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

#[derive(Default)]
pub struct Fonts {
    /// By the font's address, the glyph, twice the size, and the phase.
    stencils: HashMap<(usize, u16, u16, u8), Stencil>,
}

impl Fonts {
    /// For when the window is resized, after which the old sizes are of no use.
    pub fn forget_glyphs(&mut self) {
        self.stencils.clear();
    }

    /// Each glyph with its distance from the start, and the whole width.
    pub fn set(&self, text: &str, kind: Type) -> (Vec<(Glyph, f32)>, f32) {
        let mut glyphs: Vec<(Glyph, f32)> = Vec::new();
        let mut width = 0.0;
        for letter in text.chars().filter(|letter| !letter.is_control()) {
            let glyph = Glyph::of(letter, kind.bold);
            let font = glyph.font.as_scaled(glyph.scale(kind.size));
            let last = glyphs.last().filter(|(last, _)| std::ptr::eq(last.font, glyph.font));
            width += last.map_or(0.0, |(last, _)| font.kern(last.id, glyph.id));
            glyphs.push((glyph, width));
            width += font.h_advance(glyph.id);
        }
        (glyphs, width)
    }

    pub fn width(&self, text: &str, kind: Type) -> f32 {
        self.set(text, kind).1
    }

    /// The same type, or as much smaller as it takes for one line to fit. Languages differ by half in length.
    pub fn fitted(&self, text: &impl std::fmt::Display, kind: Type, width: f32) -> Type {
        let share = width / self.width(&text.to_string(), kind);
        Type { size: (kind.size * share.clamp(0.0, 1.0)).max(SMALLEST.min(kind.size)), ..kind }
    }

    /// What is left after `most` lines, or is too wide for one, ends in an ellipsis.
    pub fn wrap(&self, text: &str, kind: Type, width: f32, most: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for paragraph in text.lines() {
            let measured = |word| MeasuredWord {
                word,
                widths: [word.word, word.whitespace].map(|part| self.width(part, kind)),
            };
            let words: Vec<_> = WordSeparator::new().find_words(paragraph).map(measured).collect();
            let joined = |line: &[MeasuredWord]| {
                line.iter().flat_map(|it| [it.word.word, it.word.whitespace]).collect::<String>()
            };
            lines.extend(
                wrap_first_fit(&words, &[width.into()])
                    .into_iter()
                    .map(|line| joined(line).trim_end().to_owned()),
            );
        }
        if lines.len() > most {
            let rest = lines.split_off(most.saturating_sub(1)).join(" ");
            lines.push(rest);
        }
        let shortened = |line: String| {
            let room = width - self.width("…", kind);
            let fitting =
                self.set(&line, kind).0.iter().skip(1).take_while(|&&(_, start)| start <= room).count();
            line.chars().take(fitting).chain(['…']).collect()
        };
        lines
            .into_iter()
            .map(|line| if self.width(&line, kind) > width { shortened(line) } else { line })
            .collect()
    }

    /// The glyph for an origin at `x` pixels, relative to the whole part of `x`.
    pub fn stencil(&mut self, glyph: Glyph, kind: Type, x: f32) -> &Stencil {
        let (phase, size) = (((x - x.floor()) * PHASES) as u8, (2.0 * kind.size).round() as u16);
        let key = (std::ptr::from_ref(glyph.font).addr(), glyph.id.0, size, phase);
        self.stencils.entry(key).or_insert_with(|| {
            let scale = glyph.scale(f32::from(size) / 2.0);
            let placed = glyph.id.with_scale_and_position(scale, point(f32::from(phase) / PHASES, 0.0));
            let Some(outline) = glyph.font.outline_glyph(placed) else { return Stencil::default() };
            let bounds = outline.px_bounds();
            let width = bounds.width() as usize;
            let mut coverage = vec![0; width * bounds.height() as usize];
            outline.draw(|x, y, share| coverage[y as usize * width + x as usize] = (share * 255.0) as u8);
            Stencil { left: bounds.min.x as i32, top: bounds.min.y as i32, width, coverage }
        })
    }
}
