//! `practice stats` and `practice export`.

use std::path::Path;

use anstyle::Style;
use serde_json::{Value, json};

use super::{Who, attempt_json, read};
use crate::cli::output::{Output, Status};
use crate::failure::{Failure, Kind, printable_path};
use crate::files;
use crate::practice::stats::{Average, Comparison, MeanGain, Series};
use crate::practice::store::Store;
use crate::practice::{Attempt, Phase, Time, csv, text};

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
            "series": series.iter().map(series_json).collect::<Vec<_>>(),
            "comparisons": comparisons.iter().map(comparison_json).collect::<Vec<_>>(),
            "mean_gains": gains.iter().map(gain).collect::<Vec<_>>(),
        }));
    }
    let section =
        |heading: &str, lines: Vec<String>| format!("{BOLD}{heading}{BOLD:#}\n{}", lines.join("\n"));
    let figures = |it: &Series| {
        section(&text::owner(it.first()), [text::summary(it), text::chart(it, charted)].concat())
    };
    let mut sections: Vec<String> = series.iter().map(figures).collect();
    if !comparisons.is_empty() {
        let lines = comparisons.iter().map(text::comparison).chain(gains.iter().map(text::mean_gain));
        sections.push(section("Before against after", lines.collect()));
    }
    output.line(match (sections.is_empty(), attempts.is_empty()) {
        (true, true) => "There are no results yet. Run `cubesight practice` to time a solve.".to_owned(),
        (true, false) => "No result fits these flags. Leave them out to see all.".to_owned(),
        (false, _) => sections.join("\n\n"),
    })
}

pub fn export(store: &Store, who: &Who, file: Option<&Path>, output: &mut Output) -> Result<(), Failure> {
    let mut attempts = read(store, output)?;
    attempts.retain(|attempt| who.covers(attempt));
    let Some(file) = file.filter(|&file| file != Path::new("-")) else {
        if output.is_json() {
            let attempts: Vec<Value> = attempts.iter().map(attempt_json).collect();
            return output.json(&json!({ "status": Status::Ok, "attempts": attempts }));
        }
        return output.raw(&csv::export(&attempts));
    };
    let shown = printable_path(file);
    if store.is_at(file) {
        return Err(Failure::new(
            Kind::Input,
            format!("{shown} is where the results are kept. Export to another file."),
        ));
    }
    let table = csv::export(&attempts);
    // Without a byte-order mark, Excel reads accents in the system's own encoding.
    let mark = if table.is_ascii() { "" } else { "\u{feff}" };
    files::write_atomically(file, &[mark.as_bytes(), &table].concat()).map_err(|error| {
        Failure::new(Kind::Io, format!("Can't write {shown}: {error}. Choose another file."))
    })?;
    if output.is_json() {
        return output
            .json(&json!({ "status": Status::Ok, "file": file.to_string_lossy(), "rows": attempts.len() }));
    }
    let plural = if attempts.len() == 1 { "" } else { "s" };
    output.line(format_args!("Wrote {} result{plural} to {shown}.", attempts.len()))
}

pub fn series_json(series: &Series) -> Value {
    let seconds = |average| match average {
        Some(Average::Of(time)) => Some(time.seconds()),
        Some(Average::GaveUpTwice) | None => None,
    };
    json!({
        "person": series.first().person,
        "method": series.first().method,
        "phase": series.first().phase,
        "attempts": series.attempts.len(),
        "gave_up": series.gave_up(),
        "best": series.best().map(Time::seconds),
        "mean": series.mean().map(Time::seconds),
        "average_of_5": seconds(series.latest_average(5)),
        "average_of_12": seconds(series.latest_average(12)),
        "best_average_of_5": seconds(series.best_average(5)),
        "best_average_of_12": seconds(series.best_average(12)),
    })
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
