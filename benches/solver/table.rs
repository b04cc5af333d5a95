//! The printed table.

use crate::timed::Timed;

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub struct Line {
    case: String,
    result: f64,
    target: Target,
    measured: String,
    peak_megabytes: f64,
}

pub fn print_heading() {
    println!("| Case | Result | Target | Beside | Measured | Peak memory |\n|{}", " --- |".repeat(6));
}

impl Line {
    pub fn new(case: &str, result: f64, target: Target, measured: String, run: &Timed) -> Line {
        Line { case: case.to_owned(), result, target, measured, peak_megabytes: run.peak_megabytes }
    }

    /// `beside` is the same case for another build.
    pub fn print(self, beside: Option<Line>) {
        let Line { case, result, target, measured, peak_megabytes } = self;
        let (is_met, target) = match target {
            Target::AtLeast(least) => (result >= least, format!("at least {least}")),
            Target::AtMost(most) => (result <= most, format!("at most {most}")),
        };
        let verdict = if is_met { "" } else { ", MISSED" };
        let beside = beside.map(|line| format!("{:.2}", line.result)).unwrap_or_default();
        println!(
            "| {case} | {result:.2} | {target}{verdict} | {beside} | {measured} | {peak_megabytes:.0} MB |"
        );
    }
}
