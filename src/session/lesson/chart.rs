//! A method on one sheet, as SVG: each stage's goal, and each sequence with the case that it solves.

use std::fmt::Write;

use super::School;
use super::pages::goal_grip;
use crate::cube::geometry::{self, Place};
use crate::cube::{Colour, Cube, Face, Facelets, Paint, Painted, Scheme, Stickers};
use crate::session::rig::{Point, Vector, sum, vector};
use crate::solve::classic::macros::{self, Job};
use crate::solve::{Stage, classic};
use crate::words::{Message, ToMessage};

const WIDTH: f32 = 900.0;
const GREY: [u8; 3] = [196, 198, 206];
/// A sequence's place on the sheet.
const CELL: Point = [300.0, 92.0];
/// So many letters of notation fit a line there.
const LINE: usize = 27;

struct Sheet<'a> {
    svg: String,
    paint: &'a Paint,
}

impl Sheet<'_> {
    fn text(&mut self, [x, y]: Point, class: &str, text: impl ToMessage) {
        let text = text.to_message().to_string().replace('&', "&amp;").replace('<', "&lt;");
        let _ = writeln!(self.svg, r#"<text x="{x:.0}" y="{y:.0}" class="{class}">{text}</text>"#);
    }

    /// The stickers that `place` gives a place, with one path for each colour.
    fn cube(&mut self, stickers: &Stickers<Option<Colour>>, place: impl Fn(usize, Vector) -> Option<Point>) {
        for colour in Colour::ALL.map(Some).into_iter().chain([None]) {
            let mut path = String::new();
            for sticker in (0..54).filter(|&sticker| stickers[sticker] == colour) {
                let (at, axes) = (Place::of(sticker), geometry::axes(Face::of_sticker(sticker)));
                let corner = |[u, v]: Point| {
                    let [cubie, normal, right, down] =
                        [at.cubie, at.normal, axes.right, axes.down].map(vector);
                    let [x, y] = place(sticker, sum([(1.0, cubie), (0.5, normal), (u, right), (v, down)]))?;
                    Some(format!("{x:.0} {y:.0}"))
                };
                let corners: Option<Vec<_>> =
                    [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].into_iter().map(corner).collect();
                path.extend(corners.map(|corners| format!("M{}Z", corners.join(" "))));
            }
            let [red, green, blue] = colour.map_or(GREY, |colour| self.paint.shade(colour));
            if !path.is_empty() {
                let _ = writeln!(self.svg, r##"<path fill="#{red:02x}{green:02x}{blue:02x}" d="{path}"/>"##);
            }
        }
    }

    /// With the top, the front and `side`, which is the left or the right.
    fn solid(&mut self, stickers: &Stickers<Option<Colour>>, side: Face, [x, y]: Point, zoom: f32) {
        let towards = if side == Face::R { 1.0 } else { -1.0 };
        self.cube(stickers, |sticker, [right, up, near]| {
            let [across, down] =
                [0.88 * right - 0.5 * towards * near, 0.22 * towards * right - 0.9 * up + 0.39 * near];
            [Face::U, Face::F, side]
                .contains(&Face::of_sticker(sticker))
                .then_some([x + zoom * across, y + zoom * down])
        });
    }

    /// From above, with the top layer's sides folded out.
    fn top(&mut self, stickers: &Stickers<Option<Colour>>, [x, y]: Point, zoom: f32) {
        self.cube(stickers, |sticker, [right, up, near]| {
            let Place { cubie, normal } = Place::of(sticker);
            let out = |k: usize| 0.45 * (1.5 - up) * f32::from(normal[k]);
            (cubie[1] == 1).then_some([x + zoom * (right + out(0)), y + zoom * (near + out(2))])
        });
    }
}

/// With the pupil's own sequences in place of the method's.
pub fn chart(school: &School, paint: &Paint) -> String {
    let (method, mut sheet) = (school.method, Sheet { svg: String::new(), paint });
    let solved: Painted = Scheme::USUAL
        .paint(&Facelets::SOLVED)
        .after(&"z2".parse::<crate::cube::Moves>().expect("a rotation"));
    let stages =
        classic::solve(method, &Cube::SOLVED, None).map(|solution| solution.stages).unwrap_or_default();
    let pitch = WIDTH / stages.len() as f32;
    for (stage, Stage { name, .. }) in stages.iter().enumerate() {
        let goal = classic::goal(method, stage, Face::D);
        let stickers = Stickers::from_fn(|at| Some(solved[at]).filter(|_| at % 9 == 4 || goal.contains(&at)));
        let x = pitch * (stage as f32 + 0.5);
        sheet.solid(&stickers.held(goal_grip(method, stage, Face::D)), Face::R, [x, 66.0], 23.0);
        sheet.text([x, 138.0], "stage name", stage + 1);
        sheet.text([x, 154.0], "stage", Stage::title_of(name));
    }
    let mut bottom = 170.0;
    for (at, sequence) in macros::of(method).enumerate() {
        let [x, y] = [CELL[0] * (at % 3) as f32, 176.0 + CELL[1] * (at / 3) as f32];
        let case = solved.after(&school.repertoire.moves(sequence).inverse());
        let is_edge = |sticker: usize| sticker % 9 % 2 == 1 || sticker % 9 == 4;
        let matters = |sticker: usize| match sequence.job {
            Job::TopCross => is_edge(sticker) && case[sticker] == solved[4],
            Job::TopFace => case[sticker] == solved[4],
            Job::TopCorners => !is_edge(sticker) || sticker < 9,
            Job::Exact => true,
        };
        let stickers = Stickers::from_fn(|sticker| Some(case[sticker]).filter(|_| matters(sticker)));
        let is_last_layer =
            (0..54).all(|sticker| Place::of(sticker).cubie[1] == 1 || case[sticker] == solved[sticker]);
        if is_last_layer {
            sheet.top(&stickers, [x + 46.0, y + 40.0], 18.0)
        } else {
            let moved =
                |side| (0..54).filter(|&at| Face::of_sticker(at) == side && case[at] != solved[at]).count();
            let side = if moved(Face::L) > moved(Face::R) { Face::L } else { Face::R };
            sheet.solid(&stickers, side, [x + 46.0, y + 40.0], 17.0)
        }
        sheet.text([x + 92.0, y + 18.0], "name", sequence.title());
        let mut lines: Vec<String> = Vec::new();
        for beat in school.repertoire.beats(sequence) {
            let beat = if beat.len() > 1 { format!("({beat})") } else { beat.to_string() };
            match lines.last_mut().filter(|line| line.len() + beat.len() < LINE) {
                Some(line) => *line += &format!(" {beat}"),
                None => lines.push(beat),
            }
        }
        for (number, line) in lines.into_iter().enumerate() {
            sheet.text([x + 92.0, y + 35.0 + 14.0 * number as f32], "moves", Message::Text(line));
        }
        bottom = y + CELL[1];
    }
    let style = "path{stroke:#111;stroke-width:1.5;stroke-linejoin:round}text{font:12px sans-serif;fill:#111}\
                 .name{font-weight:bold}.stage{text-anchor:middle}";
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {bottom}\">\n<style>{style}</style>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{}</svg>\n",
        sheet.svg
    )
}
