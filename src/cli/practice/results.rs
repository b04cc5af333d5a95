//! `practice stats` and `practice export`.

use std::path::Path;

use anstyle::Style;
use serde_json::{Value, json};

use super::read;
use crate::cli::output::{Output, Status};
use crate::desktop::files::practice::PracticeFile;
use crate::desktop::files::{Guard, OutputKind};
use crate::session::practice::stats::{Comparison, MeanGain, Series};
use crate::session::practice::{self, Attempt, Phase, Time, Who, csv, text};
use crate::words::{Failure, Joiner, Kind, Message, message};

const BOLD: Style = Style::new().bold();

pub fn stats(attempts: &[Attempt], who: &Who, charted: usize, output: &mut Output) -> Result<(), Failure> {
    // What came before learning belongs to every method's comparison, whatever it was labelled.
    let before = Who { method: None, phase: Some(Phase::Before), ..who.clone() };
    let compared = Series::all(attempts.iter().filter(|it| who.covers(it) || before.covers(it)));
    let series = Series::all(attempts.iter().filter(|it| who.covers(it)));
    let comparisons = Comparison::all(&compared);
    let gains = MeanGain::all(&comparisons);
    if output.is_json() {
        let gain = |it: &MeanGain| json!({ "method": it.method, "people": it.people, "seconds": rounded(it.seconds) });
        return output.json(&json!({
            "status": Status::Ok,
            "series": series.iter().map(practice::json::series).collect::<Vec<_>>(),
            "comparisons": comparisons.iter().map(comparison_json).collect::<Vec<_>>(),
            "mean_gains": gains.iter().map(gain).collect::<Vec<_>>(),
        }));
    }
    if series.is_empty() && comparisons.is_empty() {
        let nothing = if attempts.is_empty() {
            message!("practice-no-results")
        } else {
            message!("practice-none-fits")
        };
        return output.tell(nothing);
    }
    for (index, series) in series.iter().enumerate() {
        section(index, text::owner(series.first()), text::summary(series), output)?;
        let chart =
            if output.is_plain() { text::listed(series, charted) } else { text::chart(series, charted) };
        chart.iter().try_for_each(|row| output.line(row))?;
    }
    if !comparisons.is_empty() {
        let lines = comparisons.iter().map(text::comparison).chain(gains.iter().map(text::mean_gain));
        section(series.len(), message!("practice-before-against-after"), lines.collect(), output)?;
    }
    Ok(())
}

fn section(index: usize, heading: Message, lines: Vec<Message>, output: &mut Output) -> Result<(), Failure> {
    output.line(format_args!("{}{BOLD}{heading}{BOLD:#}", if index > 0 { "\n" } else { "" }))?;
    output.speak(heading);
    output.tell(Joiner::Lines.join(lines))
}

pub fn export(
    store: &PracticeFile,
    who: &Who,
    file: Option<&Path>,
    mut guard: Guard,
    output: &mut Output,
) -> Result<(), Failure> {
    let mut attempts = read(store, output)?;
    attempts.retain(|attempt| who.covers(attempt));
    let Some(file) = file.filter(|&file| file != Path::new("-")) else {
        if output.is_json() {
            let attempts: Vec<Value> = attempts.iter().map(practice::json::attempt).collect();
            return output.json(&json!({ "status": Status::Ok, "attempts": attempts }));
        }
        return output.raw(&csv::export(&attempts));
    };

    if store.is_at(file) {
        return Err(Failure::new(Kind::Input, message!("export-onto-store", file)));
    }
    guard.claim(file, OutputKind::PracticeTable)?.write(&csv::file(&attempts))?;
    if output.is_json() {
        return output
            .json(&json!({ "status": Status::Ok, "file": file.to_string_lossy(), "rows": attempts.len() }));
    }
    output.tell(message!("export-written", count = attempts.len(), file))
}

fn comparison_json(comparison: &Comparison) -> Value {
    let phase = |it: &Series| json!({ "attempts": it.attempts.len(), "gave_up": it.gave_up(), "mean": it.mean().map(Time::seconds) });
    json!({
        "person": comparison.after.first().person,
        "method": comparison.after.first().method,
        "before": phase(&comparison.before),
        "after": phase(&comparison.after),
        "gain": comparison.gain().map(rounded),
    })
}

/// To the millisecond, like every other time.
fn rounded(seconds: f64) -> f64 {
    (seconds * 1000.0).round() / 1000.0
}
