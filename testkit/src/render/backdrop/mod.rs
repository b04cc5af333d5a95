//! What lies behind the cube, including grids that a detector might take for one.

mod curved;

use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::{Arc, OnceLock};

use super::Dice;
use super::canvas::{Canvas, Rgb, Shape, linear, mix, noise, scaled};
use cubesight::internals::cube::Paint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Plain,
    /// Cloth, wood or marble.
    Texture,
    /// Things of every size and colour.
    Clutter,
    /// A robot's beams, bricks and holes.
    Machine,
    /// Lines of print, or the pads and tracks of a circuit board.
    Print,
    Tiles,
    Keyboard,
    /// A ruled grid with digits in it.
    Paper,
    Clothes,
    Hands,
    /// Leaves, fruit and the like.
    Heap,
    Signs,
}

impl Pattern {
    pub const CURVED: [Pattern; 4] = [Pattern::Clothes, Pattern::Hands, Pattern::Heap, Pattern::Signs];

    /// The other patterns, each about as often as it is met.
    pub const MIX: [Pattern; 15] = {
        use Pattern::*;
        [
            Plain, Plain, Plain, Texture, Texture, Clutter, Clutter, Clutter, Machine, Machine, Machine,
            Print, Tiles, Keyboard, Paper,
        ]
    };
}

#[derive(Clone, Debug)]
pub struct Backdrop {
    pattern: Pattern,
    seed: u64,
    /// Kept, since a simulated camera takes many frames of one room.
    first_drawn: OnceLock<Arc<Room>>,
}

impl Backdrop {
    pub fn new(pattern: Pattern, seed: u64) -> Backdrop {
        Backdrop { pattern, seed, first_drawn: OnceLock::new() }
    }

    /// The corners of every three by three block of the pattern's grid, if it has one.
    pub fn decoys(&self, size: [u32; 2]) -> Vec<[[f32; 2]; 4]> {
        self.room(size).decoys.clone()
    }

    pub(super) fn canvas(&self, size: [u32; 2]) -> Canvas {
        self.room(size).canvas.clone()
    }

    fn room(&self, size: [u32; 2]) -> Arc<Room> {
        let kept = self.first_drawn.get_or_init(|| Arc::new(self.draw(size)));
        let fits = [kept.canvas.width as u32, kept.canvas.height as u32] == size;
        if fits { Arc::clone(kept) } else { Arc::new(self.draw(size)) }
    }

    fn draw(&self, size: [u32; 2]) -> Room {
        let mut dice = Dice::new(self.seed);
        let canvas = Canvas::new(size, everyday_colour(&mut dice));
        let angle = if dice.chance(0.6) { dice.around(0.1) } else { dice.around(PI) };
        let mut room = Room { canvas, dice, unit: size[0].min(size[1]) as f32, angle, decoys: Vec::new() };
        match self.pattern {
            Pattern::Plain => room.things(0..3),
            Pattern::Texture => room.texture(),
            Pattern::Clutter => room.things(15..70),
            Pattern::Machine => room.machine(),
            Pattern::Print => room.print(),
            Pattern::Clothes => room.clothes(),
            Pattern::Hands => room.hands(),
            Pattern::Heap => room.heap(),
            Pattern::Signs => room.signs(),
            Pattern::Tiles | Pattern::Keyboard | Pattern::Paper => room.grid(self.pattern),
        }
        if room.dice.chance(0.3) {
            room.mottle();
        }
        let out_of_focus = room.dice.sometimes(0.3, 0.012);
        room.canvas.blur(out_of_focus * room.unit);
        room
    }
}

/// Mostly greys and dull colours, sometimes a cube's own.
fn everyday_colour(dice: &mut Dice) -> Rgb {
    let level = if dice.chance(0.2) { dice.between(0.8, 0.97) } else { dice.between(0.03, 0.9) };
    match dice.0.u8(..10) {
        0 => scaled(linear(dice.pick(&Paint::default().shades)), level),
        1 => [(); 3].map(|()| dice.0.f32().powi(2)),
        2 => scaled([1.0, dice.between(0.5, 0.75), dice.between(0.2, 0.5)], level * level),
        _ => [(); 3].map(|()| level * level * dice.between(0.85, 1.1)),
    }
}

#[derive(Debug)]
struct Room {
    canvas: Canvas,
    dice: Dice,
    /// The picture's shorter side.
    unit: f32,
    /// The way that most edges run.
    angle: f32,
    decoys: Vec<[[f32; 2]; 4]>,
}

impl Room {
    fn anywhere(&mut self) -> [f32; 2] {
        [self.canvas.width, self.canvas.height].map(|side| self.dice.between(0.0, side as f32))
    }

    fn texture(&mut self) {
        let dice = &mut self.dice;
        let (other, seed, veined) = (everyday_colour(dice), dice.0.u32(..), dice.chance(0.4));
        let (across, strength) = (dice.scale(3.0, 25.0) / self.unit, dice.between(0.2, 1.0));
        let (along, (sin, cos)) = (across * dice.scale(0.1, 1.0), self.angle.sin_cos());
        self.canvas.everywhere(|[x, y], pixel| {
            let (u, v) = ((x * cos + y * sin) * along, (y * cos - x * sin) * across);
            let value = 0.65 * noise(u, v, seed) + 0.35 * noise(u * 2.7 + v, v * 2.7 - u, !seed);
            let share = if veined { (1.0 - (value - 0.5).abs() * 6.0).max(0.0).powi(3) } else { value };
            *pixel = mix(*pixel, other, share * strength);
        });
    }

    /// Uneven light and dirt over whatever is there.
    fn mottle(&mut self) {
        let (fineness, depth, seed) =
            (self.dice.scale(3.0, 30.0) / self.unit, self.dice.between(0.2, 0.9), self.dice.0.u32(..));
        self.canvas.everywhere(|[x, y], pixel| {
            *pixel = scaled(*pixel, 1.0 - depth * noise(x * fineness, y * fineness, seed))
        });
    }

    fn print(&mut self) {
        self.things(1..5);
        let (ink, paper) = (everyday_colour(&mut self.dice), everyday_colour(&mut self.dice));
        for _ in 0..self.dice.0.u8(3..9) {
            let centre = self.anywhere();
            let dice = &mut self.dice;
            let (size, angle) =
                (self.unit * dice.scale(0.015, 0.09), self.angle + dice.pick(&[0.0, 0.0, FRAC_PI_2]));
            let (counts, style) = ([dice.0.u8(1..12), dice.0.u8(1..5)], dice.0.u8(..4));
            let block = Shape::new(centre, counts.map(|count| f32::from(count) * size), angle, 0.0);
            for mark in 0..counts[0] * counts[1] {
                let [column, row] =
                    [mark % counts[0], mark / counts[0]].map(|i| (2.0 * f32::from(i) + 1.0) * size);
                let centre = block.point([column - block.half[0], row - block.half[1]]);
                let outline = Shape::new(centre, [size * 0.8; 2], angle, f32::from(style == 0));
                if style < 2 {
                    self.canvas
                        .shade(&outline, |_, depth, _| mix(ink, paper, (depth - size * 0.2).clamp(0.0, 1.0)));
                }
                if style > 0 {
                    self.scribble(&outline, ink, 4);
                }
            }
        }
    }

    /// Overlapping shapes, the large ones first.
    fn things(&mut self, counts: std::ops::Range<u8>) {
        let count = self.dice.0.u8(counts);
        for thing in 0..count {
            let centre = self.anywhere();
            let dice = &mut self.dice;
            let long = self.unit * dice.scale(0.03, 0.6 - 0.45 * f32::from(thing) / f32::from(count));
            let wide = long * if dice.chance(0.3) { dice.between(0.8, 1.0) } else { dice.scale(0.04, 1.0) };
            let angle =
                if dice.chance(0.6) { self.angle + dice.pick(&[0.0, FRAC_PI_2]) } else { dice.around(PI) };
            let shape = Shape::new(centre, [long, wide], angle, dice.sometimes(0.6, 1.3).min(1.0));
            let (colour, slope) = (everyday_colour(dice), [dice.around(0.5) / long, dice.around(0.4) / wide]);
            let bulge = dice.sometimes(0.4, 0.6);
            let (frame, frame_width) = (everyday_colour(dice), dice.sometimes(0.25, 0.3) * wide);
            self.canvas.shade(&shape, |[x, y], depth, _| {
                let colour = mix(frame, colour, (depth - frame_width + 1.0).clamp(0.0, 1.0));
                scaled(colour, 1.0 + x * slope[0] + y * slope[1] - bulge * (1.0 - depth / wide).powi(2))
            });
            if self.dice.chance(0.1) {
                let ink = everyday_colour(&mut self.dice);
                self.scribble(&shape, ink, 12);
            }
        }
    }

    /// Strokes that pass for print.
    fn scribble(&mut self, area: &Shape, ink: Rgb, strokes: u8) {
        let size = area.half[0].min(area.half[1]);
        for _ in 0..strokes {
            let centre = area.point(area.half.map(|half| self.dice.around(half * 0.6)));
            let stroke = Shape::new(centre, [size * 0.45, size * 0.1], self.dice.around(PI), 1.0);
            self.canvas.fill(&stroke, ink);
        }
    }

    fn machine(&mut self) {
        let plastics =
            [[0.006; 3], [0.02; 3], [0.08; 3], [0.4; 3], everyday_colour(&mut self.dice), [0.8, 0.6, 0.03]];
        let pitch = self.unit * self.dice.scale(0.03, 0.12);
        for _ in 0..self.dice.0.u8(15..50) {
            let centre = self.anywhere();
            let dice = &mut self.dice;
            let (studs, plastic) = (dice.0.i8(0..6), scaled(dice.pick(&plastics), dice.between(0.4, 1.3)));
            let slant = dice.around(PI);
            let angle = self.angle + dice.pick(&[0.0, 0.0, FRAC_PI_2, FRAC_PI_2, slant]);
            let half = [(f32::from(studs) + 0.5) * pitch, pitch * dice.pick(&[0.2, 0.5, 0.5, 1.0])];
            let (beam, shine) = (Shape::new(centre, half, angle, dice.0.f32()), dice.sometimes(0.4, 0.3));
            self.canvas.shade(&beam, |[_, y], _, _| {
                let streak = shine * (1.0 - (y / half[1] - 0.5).abs() * 4.0).max(0.0);
                scaled(plastic, 1.0 + 0.4 * y / half[1]).map(|part| part + streak)
            });
            let (holed, hole) = (dice.chance(0.5), dice.pick(&plastics));
            for stud in (-studs..=studs).filter(|_| holed) {
                let centre = beam.point([f32::from(stud) * pitch, 0.0]);
                self.canvas.fill(&Shape::new(centre, [pitch * 0.3; 2], 0.0, 1.0), hole);
            }
        }
        for _ in 0..self.dice.0.u8(..60) {
            let half = [self.dice.scale(0.1, 1.0), self.dice.scale(0.04, 0.25)].map(|share| share * pitch);
            let glint =
                Shape::new(self.anywhere(), half, self.angle + self.dice.pick(&[0.0, FRAC_PI_2, 0.7]), 1.0);
            self.canvas.fill(&glint, [self.dice.scale(0.05, 0.9); 3]);
        }
    }

    fn grid(&mut self, pattern: Pattern) {
        let dice = &mut self.dice;
        let pitch = self.unit * dice.scale(0.07, 0.22);
        let (cell, line, gap) = match pattern {
            Pattern::Paper => {
                ([dice.between(0.4, 0.9); 3], [dice.between(0.01, 0.35); 3], dice.scale(0.008, 0.05))
            }
            Pattern::Keyboard => {
                ([dice.pick(&[0.02, 0.05, 0.7]); 3], [dice.scale(0.003, 0.5); 3], dice.between(0.04, 0.12))
            }
            _ => (everyday_colour(dice), everyday_colour(dice), dice.scale(0.015, 0.1)),
        };
        let ink = if cell[1] > 0.2 { [0.02; 3] } else { [0.7; 3] };
        let (printed, roundness) = match pattern {
            Pattern::Paper => (dice.sometimes(0.8, 0.8), 0.0),
            Pattern::Keyboard => (1.0, dice.between(0.1, 0.5)),
            _ => (0.0, dice.sometimes(0.4, 0.4)),
        };
        let letter = dice.between(0.15, 0.35);
        let stagger = if pattern == Pattern::Keyboard { dice.pick(&[0.0, 0.25, 0.5]) } else { 0.0 };
        let (second, motley) =
            (everyday_colour(dice), dice.sometimes(0.5, 0.6) * f32::from(pattern == Pattern::Tiles));
        // A keypad, or one box of a puzzle, has few cells, but they are printed.
        let fewest = if printed > 0.3 { 3 } else { 5 };
        let cells = [dice.0.u8(fewest..14), dice.0.u8(fewest..12)];
        let middle = [self.canvas.width, self.canvas.height].map(|side| side as f32 * dice.between(0.3, 0.7));
        let sheet =
            Shape::new(middle, cells.map(|count| (f32::from(count) / 2.0 + gap) * pitch), self.angle, 0.0);
        if pattern == Pattern::Paper {
            self.canvas.fill(&Shape { half: sheet.half.map(|half| half + 2.0 * pitch), ..sheet }, cell);
        }
        self.canvas.fill(&sheet, line);
        for (column, row) in (0..cells[1]).flat_map(|row| (0..cells[0]).map(move |column| (column, row))) {
            // A sudoku's boxes are ruled more thickly, which makes each look like a face.
            let boxed =
                |i: u8| if pattern == Pattern::Paper { (1.0 - f32::from(i % 3)) * gap * 0.6 } else { 0.0 };
            let place = |i: u8, count: u8| (f32::from(i) + 0.5 + boxed(i) - f32::from(count) / 2.0) * pitch;
            let shift = (f32::from(row) * stagger).fract() * pitch;
            let centre = sheet.point([place(column, cells[0]) + shift, place(row, cells[1])]);
            let shape = Shape::new(centre, [(0.5 - gap) * pitch; 2], self.angle, roundness);
            if (1..cells[0] - 1).contains(&column) && (1..cells[1] - 1).contains(&row) {
                let corners = [[-1.5, -1.5], [1.5, -1.5], [1.5, 1.5], [-1.5, 1.5]];
                self.decoys.push(corners.map(|[x, y]| shape.point([x * pitch, y * pitch])));
            }
            let colour = if self.dice.chance(motley) { second } else { cell };
            self.canvas.fill(&shape, scaled(colour, 1.0 + self.dice.around(0.03 + motley * 0.5)));
            if self.dice.chance(printed) {
                self.scribble(&Shape { half: [letter * pitch; 2], ..shape }, ink, 4);
            }
        }
    }
}
