//! A report for people: as a page, or as one line of a batch.

use anstyle::{AnsiColor, Style};

use super::Report;
use crate::cli::output::Status;
use crate::cube::{Paint, Painted, Scheme};
use crate::guide::{lesson, net, words};
use crate::solve::{Method, Solution};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

/// Paragraphs are broken to fit the narrowest usual terminal.
const WIDTH: usize = 79;

pub(super) fn page(report: &Report, coloured: bool) -> String {
    let Report { painted, paint, diagnosis, .. } = report;
    let notes: Vec<String> =
        report.notes.iter().chain(&report.legend).map(|note| wrapped("", note)).collect();
    let mut parts = vec![notes.join("\n"), net::text(&painted.map(Some), &diagnosis.marked, paint, coloured)];
    if report.cube.is_none() {
        parts.extend(impossible(report));
    } else if let Some(solution) = &report.solution {
        parts.extend(solution_parts(solution, painted, report));
    } else {
        let verdict = if painted.is_plain() { "This cube is solved." } else { "This cube can be solved." };
        parts.push(format!("{GOOD}{verdict}{GOOD:#}\nFacelets: {}", report.facelets()));
    }
    parts.extend(report.faults.iter().map(|fault| format!("{BAD}{}{BAD:#}", wrapped("", &fault.message))));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn impossible(report: &Report) -> Vec<String> {
    let diagnosis = &report.diagnosis;
    let pointer = if diagnosis.marked.is_empty() { "" } else { " Look at the stickers in brackets." };
    let mut faults = vec![format!("{BAD}This cube can't be solved.{BAD:#}{pointer}")];
    if diagnosis.mended.is_some() {
        faults.push(wrapped("", &words::grip(report.painted.scheme(), &report.paint)));
    }
    faults.extend(diagnosis.faults.iter().map(|fault| wrapped("  - ", &fault.message)));

    let mut parts = vec![faults.join("\n")];
    for (i, advice) in diagnosis.advice().iter().enumerate() {
        let command =
            diagnosis.slips.get(i).map(|slip| format!("\n  cubesight solve {}", slip.painted.letters()));
        parts.push(wrapped("", advice) + &command.unwrap_or_default());
    }
    match (&diagnosis.mended, &report.mended_solution) {
        (Some(mended), Some(solution)) => {
            parts.push(format!("{BOLD}Once it is mended:{BOLD:#}"));
            parts.extend(solution_parts(solution, mended, report));
        }
        (Some(mended), None) => {
            parts.push(format!("Once it is mended:\n  cubesight solve {}", mended.letters()))
        }
        (None, _) => {}
    }
    parts
}

/// The steps in words, and at the very end the moves on a line of their own.
fn solution_parts(solution: &Solution, start: &Painted, report: &Report) -> Vec<String> {
    if solution.length() == 0 {
        let state = if report.target.is_some() { "shows the pattern" } else { "is solved" };
        return vec![format!("{GOOD}The cube {state}: no turns are needed.{GOOD:#}")];
    }
    let steps = if solution.method().teaches() {
        lesson::text(solution, start.scheme(), &report.paint).trim_end().to_owned()
    } else {
        numbered(solution, start.scheme(), &report.paint)
    };
    let goal = if report.target.is_some() { "The pattern" } else { "Solved" };
    let moves =
        if solution.length() == 1 { "1 move".to_owned() } else { format!("{} moves", solution.length()) };
    let proof = proof(solution).map_or(String::new(), |proof| format!(", {proof}"));
    vec![steps, format!("{GOOD}{goal} in {moves}{proof}:{GOOD:#}\n{solution}")]
}

fn proof(solution: &Solution) -> Option<&'static str> {
    match (solution.is_shortest(), solution.method()) {
        (true, _) => Some("the fewest possible"),
        (false, Method::Optimal) => Some("the best so far and not proved shortest"),
        (false, _) => None,
    }
}

fn numbered(solution: &Solution, start: Scheme, paint: &Paint) -> String {
    /// The columns of a step's number and move.
    const INDENT: usize = 9;
    let mut lines = vec![
        format!("{BOLD}{}{BOLD:#}", words::grip(start, paint)),
        "Keep it so. Clockwise means as if you were looking straight at that face.".to_owned(),
        String::new(),
    ];
    let mut held = start;
    for (number, &turn) in (1..).zip(solution.moves().iter()) {
        let deed = words::instruction(turn, held, paint, words::Style::Plain);
        let mut line = format!("{number:>3}. {BOLD}{:<3}{BOLD:#} {deed}", turn.to_string());
        if turn.quarters() != 2 {
            let hint = words::motion(turn);
            let gap = if INDENT + deed.len() + 1 + hint.len() > WIDTH {
                format!("\n{:INDENT$}", "")
            } else {
                " ".into()
            };
            line += &format!("{gap}{DIM}{hint}{DIM:#}");
        }
        lines.push(line);
        held = words::held_after(held, &[turn]);
    }
    lines.join("\n")
}

/// The moves alone, with anything else as a comment that the move reader skips; or a verdict.
pub(super) fn line(report: &Report) -> String {
    let mut remarks: Vec<&str> = report.notes.iter().map(String::as_str).collect();
    let answer = match (report.status(), &report.solution) {
        (Status::Ok, Some(solution)) => {
            remarks.extend((solution.length() == 0).then_some("No turns are needed."));
            let unproved = solution.method() == Method::Optimal && !solution.is_shortest();
            remarks.extend(unproved.then_some("Not proved shortest."));
            solution.to_string()
        }
        (Status::Ok, None) => "ok".to_owned(),
        (status, _) => {
            let faults = report.all_faults().map(|fault| &*fault.message);
            let sentences: Vec<&str> =
                faults.chain(report.diagnosis.slips.iter().map(|slip| &*slip.text)).collect();
            format!(
                "{}: {}",
                if status == Status::Impossible { "impossible" } else { "error" },
                sentences.join(" ")
            )
        }
    };
    if remarks.is_empty() {
        answer
    } else {
        format!("{answer} // {}", remarks.join(" ")).trim_start().to_owned()
    }
}

/// `text` broken at spaces, with later lines indented as far as `bullet` reaches.
fn wrapped(bullet: &str, text: &str) -> String {
    let (mut page, mut column) = (bullet.to_owned(), bullet.len());
    for (i, word) in text.split(' ').enumerate() {
        let width = word.chars().count();
        if i > 0 && column + 1 + width > WIDTH {
            page.extend(["\n", &" ".repeat(bullet.len())]);
            column = bullet.len();
        } else if i > 0 {
            page.push(' ');
            column += 1;
        }
        page.push_str(word);
        column += width;
    }
    page
}
