//! A teaching solution in print: each stage's goal, then its steps with their grips and reasons.

use anstyle::Style;

use crate::cube::{Face, Holding, Layers, Moves, Paint, Scheme};
use crate::solve::{Solution, Stage, Step};

/// Keeps a line readable in a terminal of 80 columns.
const WIDTH: usize = 78;

const BOLD: Style = Style::new().bold();

const WARNING: &str = "The cube looks worse for now. Keep going: a later step mends it.";

/// The stages and steps of a solution for a cube whose centres stand as in `start`.
///
/// Moves and headings carry terminal styles. There is no line break at the end.
pub fn text(solution: &Solution, start: Scheme, paint: &Paint) -> String {
    let mut page = Page { lines: Vec::new(), start, paint, steps: 0, holding: None };
    for (number, stage) in (1..).zip(solution.stages()) {
        page.stage(stage, number, solution.stages().len());
    }
    page.lines.join("\n")
}

struct Page<'a> {
    lines: Vec<String>,
    start: Scheme,
    paint: &'a Paint,
    steps: usize,
    /// The grip that the reader was last told.
    holding: Option<Holding>,
}

impl Page<'_> {
    fn stage(&mut self, stage: &Stage, number: usize, count: usize) {
        if number > 1 {
            self.lines.push(String::new());
        }
        let size = match stage.moves().length() {
            0 => "already done".to_owned(),
            1 => "1 move".to_owned(),
            moves => format!("{moves} moves"),
        };
        self.lines.push(format!("{BOLD}Stage {number} of {count}: {}{BOLD:#} ({size})", stage.name()));
        self.paragraph("", &stage.goal.in_colours(self.start, self.paint));
        let mut looked_worse = false;
        for step in &stage.steps {
            self.step(step, step.looks_worse && !looked_worse);
            looked_worse = step.looks_worse;
        }
    }

    fn step(&mut self, step: &Step, warn: bool) {
        self.steps += 1;
        let label = format!("{:>4}. ", self.steps);
        let indent = " ".repeat(label.len());
        self.paragraph(&label, &step.reason.in_colours(self.start, self.paint));
        let (regrip, turns): (Moves, Moves) =
            step.moves.iter().copied().partition(|turn| turn.layers() == Layers::Whole);
        if self.holding.replace(step.holding) != Some(step.holding) {
            let colour = |place| self.paint.name(self.start.colour(step.holding.face_at(place)));
            let rotations = if regrip.is_empty() { String::new() } else { format!(" ({regrip})") };
            let grip =
                format!("Hold {} on top and {} in front{rotations}.", colour(Face::U), colour(Face::F));
            self.paragraph(&indent, &grip);
        }
        if !turns.is_empty() {
            let name = step.macro_name.map(|name| format!("Macro {name}:  ")).unwrap_or_default();
            self.lines.push(format!("{indent}{name}{BOLD}{turns}{BOLD:#}"));
        }
        if warn {
            self.paragraph(&indent, WARNING);
        }
    }

    /// Adds a text after `label`, broken between words and indented to match.
    fn paragraph(&mut self, label: &str, text: &str) {
        let mut line = label.to_owned();
        for (i, word) in text.split(' ').enumerate() {
            if i > 0 && line.chars().count() + 1 + word.chars().count() > WIDTH {
                self.lines.push(std::mem::replace(&mut line, " ".repeat(label.len())));
            } else if i > 0 {
                line.push(' ');
            }
            line.push_str(word);
        }
        self.lines.push(line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Cube;
    use crate::solve::{Method, classic};

    fn page(method: Method, cube: &Cube, scheme: Scheme) -> String {
        let solution = classic::solve(method, cube, None).unwrap();
        anstream::adapter::strip_str(&text(&solution, scheme, &Paint::default())).to_string()
    }

    #[test]
    fn a_pair_of_twists_shows_its_grip_once_its_macros_whole_and_one_warning() {
        let two_twisted: Moves = "R' D R F D F' U F D' F' R' D' R U'".parse().unwrap();
        let page = page(Method::Kertesz, &Cube::SOLVED.after(&two_twisted.inverse()), Scheme::JAPANESE);
        let expected = "\
Stage 7 of 7: last corners oriented (14 moves)
Twist the white corners in pairs, which completes the cube.
   1. Twist the white-red-green corner clockwise, held at the top front right.
      Hold white on top and green in front.
      Macro Z:  R' D R F D F'
      The cube looks worse for now. Keep going: a later step mends it.
   2. Turn only the top, to bring the white-yellow-red corner to the top front
      right.
      U
   3. Twist the white-yellow-red corner counterclockwise, which mends the
      lower layers.
      Macro Z':  F D' F' R' D' R
   4. Turn the top back, to return the white-yellow-red corner.
      U'";
        assert!(page.ends_with(expected), "{page}");
        assert_eq!(page.matches("(already done)").count(), 6);
    }

    #[test]
    fn making_the_printed_rotations_and_turns_solves_the_cube() {
        for method in Method::ALL.into_iter().filter(|method| method.teaches()) {
            let cube = Cube::random(9);
            let page = page(method, &cube, Scheme::USUAL);
            let moves_of = |line: &str| {
                let moves = match line.trim().strip_prefix("Hold ") {
                    Some(grip) => grip.split_once('(')?.1.strip_suffix(").")?,
                    None => line.rsplit(":  ").next().filter(|it| !it.ends_with('.'))?,
                };
                moves.parse::<Moves>().ok()
            };
            let made = page.lines().filter_map(moves_of).fold(cube, |cube, moves| cube.after(&moves));
            assert!(made.is_solved() && page.lines().all(|line| line.len() <= WIDTH), "{page}");
        }
    }
}
