//! A teaching solution in print: each stage's goal, then its steps with their grips and reasons.

use anstyle::Style;

use crate::cube::{Layers, Moves, Paint, Painted, Scheme};
use crate::desktop::terminal::wrapped;
use crate::session::instructions::{held_after, top_and_front};
use crate::session::plan::{Passage, Plan};
use crate::solve::classic::macros;
use crate::solve::{Method, Solution};
use crate::words::message;

/// Keeps a line readable in a terminal of 80 columns.
const WIDTH: usize = 78;
const BOLD: Style = Style::new().bold();

/// Moves and headings carry terminal styles. There is no line break at the end.
pub fn text(solution: &Solution, start: &Painted, paint: &Paint) -> String {
    let plan = Plan::of_solution(*start, solution, paint);
    let mut page =
        Page { method: solution.method(), lines: Vec::new(), held: start.scheme(), paint, steps: 0 };
    for (passages, stage) in plan.passages().chunk_by(|a, b| a.stage == b.stage).zip(solution.stages()) {
        page.stage(passages, stage.moves().length());
    }
    let by_steps = plan.written(0..plan.items().len()).length();
    if by_steps != solution.length() {
        let counts = message!("lesson-two-counts", by_steps, joined = solution.length());
        page.lines.extend([String::new(), wrapped("", counts, WIDTH)]);
    }
    page.lines.join("\n")
}

struct Page<'a> {
    method: Method,
    lines: Vec<String>,
    held: Scheme,
    paint: &'a Paint,
    steps: usize,
}

impl Page<'_> {
    fn stage(&mut self, passages: &[Passage], length: usize) {
        if !self.lines.is_empty() {
            self.lines.push(String::new());
        }
        let size = if length == 0 { message!("lesson-done") } else { message!("moves", count = length) };
        self.lines.push(format!("{BOLD}{}{BOLD:#} ({size})", passages[0].stage));
        self.lines.push(wrapped("", &passages[0].goal, WIDTH));
        passages.iter().filter(|passage| !passage.is_finished_stage()).for_each(|passage| self.step(passage));
    }

    fn step(&mut self, passage: &Passage) {
        self.steps += 1;
        let label = format!("{:>4}. ", self.steps);
        let indent = " ".repeat(label.len());
        self.lines.push(wrapped(&label, &passage.reason, WIDTH));
        let regrip = passage.moves.iter().take_while(|turn| turn.layers() == Layers::Whole).count();
        let [rotations, turns] =
            [&passage.moves[..regrip], &passage.moves[regrip..]].map(|it| Moves::from(it.to_vec()));
        self.held = held_after(self.held, &rotations);
        let [top, front] = top_and_front(self.held, self.paint);
        let grip = match rotations.is_empty() {
            true => (self.steps == 1).then(|| message!("lesson-hold", top, front)),
            false => Some(message!("lesson-regrip", top, front, rotations)),
        };
        self.lines.extend(grip.map(|grip| wrapped(&indent, grip, WIDTH)));
        if !turns.is_empty() {
            let sequence = passage.macro_name.and_then(|name| macros::named(self.method, name));
            let name = sequence.map(|it| format!("{}  ", message!("lesson-macro", name = it.title())));
            let written = sequence
                .filter(|it| it.built_from.is_some())
                .map_or(turns.to_string(), |it| it.notation.to_owned());
            self.lines.push(format!("{indent}{}{BOLD}{written}{BOLD:#}", name.unwrap_or_default()));
        }
        if passage.looks_worse {
            self.lines.push(wrapped(&indent, message!("lesson-looks-worse"), WIDTH));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Cube;
    use crate::solve::classic;

    fn page(method: Method, cube: &Cube, scheme: Scheme) -> String {
        let solution = classic::solve(method, cube, None).unwrap();
        anstream::adapter::strip_str(&text(&solution, &scheme.paint(&cube.facelets()), &Paint::default()))
            .to_string()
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
            assert!(
                made.is_solved() && page.lines().all(|line| line.len() <= WIDTH || line.contains(":  ")),
                "{page}"
            );
        }
    }
}
