//! A report for people: as a page, or as one line of a batch.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::Report;
use super::lesson;
use crate::cli::output::{Output, Status};
use crate::cube::{Paint, Painted, Scheme};
use crate::desktop::terminal::{self, net};
use crate::session::instructions;
use crate::solve::rules::Rules;
use crate::solve::{Method, Metric, Solution};
use crate::words::{Joiner, Message, ToMessage, message};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

/// Paragraphs are broken to fit the narrowest usual terminal.
const WIDTH: usize = 79;

pub(super) fn page(report: &Report, output: &Output) -> String {
    let Report { painted, paint, diagnosis, .. } = report;
    let is_plain = output.is_plain();
    let notes: Vec<String> =
        report.notes.iter().chain(&report.legend).map(|note| wrapped("", note)).collect();
    let mut parts = vec![notes.join("\n")];
    if !is_plain {
        parts.push(net::text(&painted.map(Some), &diagnosis.marked, paint, output.is_coloured()));
    }
    if report.cube.is_none() {
        parts.extend(impossible(report, is_plain));
    } else if let Some(solution) = &report.solution {
        parts.extend(solution_parts(solution, painted, report, is_plain));
    } else {
        let facelets = message!("report-facelets", facelets = report.facelets().to_string());
        parts.push(format!("{GOOD}{}{GOOD:#}\n{facelets}", report.verdict()));
    }
    parts.extend(report.faults.iter().map(|fault| format!("{BAD}{}{BAD:#}", wrapped("", &fault.message))));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn impossible(report: &Report, is_plain: bool) -> Vec<String> {
    let diagnosis = &report.diagnosis;
    let verdict = report.verdict();
    let pointer = (!diagnosis.marked.is_empty() && !is_plain).then(|| message!("report-see-brackets"));
    let pointer =
        pointer.map(|pointer| format!("{}{pointer}", message!("gap-between-sentences"))).unwrap_or_default();
    let (mut faults, once_mended) =
        (vec![format!("{BAD}{verdict}{BAD:#}{pointer}")], message!("report-once-mended"));
    if diagnosis.mended.is_some() {
        faults.push(wrapped("", &instructions::grip(report.painted.scheme(), &report.paint)));
    }
    faults.extend(diagnosis.faults.iter().map(|fault| wrapped("  - ", &fault.message)));

    let mut parts = vec![faults.join("\n")];
    for (i, advice) in diagnosis.advice().iter().enumerate() {
        let command = diagnosis
            .corrections
            .get(i)
            .map(|correction| format!("\n  cubesight solve {}", correction.painted.letters()));
        parts.push(wrapped("", advice) + &command.unwrap_or_default());
    }
    if let Some(recapped) = &diagnosis.recapped {
        parts.push(format!(
            "{}\n  cubesight solve {}",
            wrapped("", &message!("cure-once-recapped")),
            recapped.letters()
        ));
    }
    match (&diagnosis.mended, &report.mended_solution) {
        (Some(mended), Some(solution)) => {
            parts.push(format!("{BOLD}{once_mended}{BOLD:#}"));
            parts.extend(solution_parts(solution, mended, report, is_plain));
        }
        (Some(mended), None) => parts.push(format!("{once_mended}\n  cubesight solve {}", mended.letters())),
        (None, _) => {}
    }
    parts
}

/// The steps in words, and at the very end the moves on a line of their own.
fn solution_parts(solution: &Solution, start: &Painted, report: &Report, is_plain: bool) -> Vec<String> {
    let link =
        report.link.as_ref().map(|link| format!("{}\n{link}", message!("replay-link"))).unwrap_or_default();
    if solution.length() == 0 {
        let state = match report.target {
            Some(_) => message!("report-shows-pattern"),
            None => message!("report-no-turns"),
        };
        return vec![link, format!("{GOOD}{state}{GOOD:#}")];
    }
    let steps = if solution.method().teaches() {
        lesson::text(solution, start, &report.paint).trim_end().to_owned()
    } else {
        numbered(solution, start.scheme(), &report.paint, is_plain)
    };
    let proof = match (solution.is_shortest(), solution.method()) {
        // The proof is for the robot's faces and its way of counting.
        _ if report.robot.rules != Rules::default() => "none",
        (true, _) => "proved",
        (false, Method::Optimal) => "unproved",
        (false, _) => "none",
    };
    let summary =
        message!("report-length", pattern = report.target.is_some(), count = solution.length(), proof);
    let quarters = (report.robot.rules.metric == Metric::Quarter)
        .then(|| format!("{}\n", message!("report-quarter-turns", count = solution.quarter_turns())));
    let end = format!("{}{GOOD}{summary}{GOOD:#}\n{solution}", quarters.unwrap_or_default());
    vec![steps, alternatives(solution), link, end]
}

fn alternatives(solution: &Solution) -> String {
    let lines = solution.alternatives().iter().map(|moves| format!("\n{moves}")).collect::<String>();
    if lines.is_empty() { lines } else { format!("{}{lines}", message!("report-alternatives")) }
}

/// A plain list says each move once, as a screen reader can't skim.
fn numbered(solution: &Solution, start: Scheme, paint: &Paint, is_plain: bool) -> String {
    /// The columns of a step's number and move.
    const INDENT: usize = 9;
    let mut lines = vec![
        format!("{BOLD}{}{BOLD:#}", wrapped("", &instructions::grip(start, paint))),
        wrapped("", &message!("report-directions")),
        String::new(),
    ];
    let mut held = start;
    for (number, &turn) in (1..).zip(solution.moves().iter()) {
        let deed = instructions::instruction(&[turn], held, paint, instructions::Style::Plain).to_string();
        let body = terminal::wrapped(&" ".repeat(INDENT), &deed, WIDTH);
        let mut line = format!("{number:>3}. {BOLD}{:<3}{BOLD:#} {}", turn.to_string(), body.trim_start());
        if is_plain {
            line = format!("{number}. {deed}");
        } else if turn.quarters() != 2 {
            let hint = instructions::motion(turn).to_string();
            let gap = if INDENT + deed.width() + 1 + hint.width() > WIDTH {
                format!("\n{:INDENT$}", "")
            } else {
                " ".into()
            };
            line += &format!("{gap}{DIM}{hint}{DIM:#}");
        }
        lines.push(line);
        held = instructions::held_after(held, &[turn]);
    }
    lines.join("\n")
}

/// The moves alone, with anything else as a comment that the move reader skips; or a verdict.
pub(super) fn line(report: &Report) -> String {
    let mut remarks = report.notes.clone();
    let answer = match (report.status(), &report.solution) {
        (Status::Ok, Some(solution)) => {
            remarks.extend((solution.length() == 0).then(|| message!("batch-no-turns")));
            let unproved = solution.method() == Method::Optimal && !solution.is_shortest();
            remarks.extend(unproved.then(|| message!("batch-unproved")));
            remarks.extend(report.link.iter().map(ToMessage::to_message));
            let others = solution.alternatives().iter().map(|moves| format!(" | {moves}"));
            [solution.to_string()].into_iter().chain(others).collect()
        }
        (Status::Ok, None) => "ok".to_owned(),
        (status, _) => {
            let faults = report.all_faults().map(ToMessage::to_message);
            let sentences =
                Joiner::Sentences
                    .join(faults.chain(
                        report.diagnosis.corrections.iter().map(|correction| correction.text.clone()),
                    ));
            format!("{}: {sentences}", if status == Status::Impossible { "impossible" } else { "error" })
        }
    };
    if remarks.is_empty() {
        answer
    } else {
        format!("{answer} // {}", Joiner::Sentences.join(remarks)).trim_start().to_owned()
    }
}

fn wrapped(bullet: &str, text: &Message) -> String {
    terminal::wrapped(bullet, text, WIDTH)
}
