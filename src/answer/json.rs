//! A report's JSON object. Its fields are promised for good.

use serde::{Serialize, Serializer};

use super::{Report, Status};
use crate::cube::{Painted, Scheme};
use crate::solve::{Solution, Stage, Step};
use crate::words::{Failure, Message};

#[derive(Serialize)]
struct ReportObject<'a> {
    status: Status,
    facelets: String,
    centres: String,
    mirrored: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<String>,
    #[serde(flatten)]
    solved: Option<SolutionFields>,
    faults: Vec<&'a Failure>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    marked: &'a [usize],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    suggestions: Vec<Suggestion<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mended: Option<Mended>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recapped: Option<OtherCube>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [Message],
    #[serde(flatten)]
    extra: &'a serde_json::Map<String, serde_json::Value>,
}

#[derive(Serialize)]
struct SolutionFields {
    method: &'static str,
    solution: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<String>>,
    length: usize,
    quarter_turns: usize,
    shortest: bool,
    stages: Vec<StageEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

#[derive(Serialize)]
struct StageEntry {
    name: &'static str,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Message>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepEntry>>,
}

#[derive(Serialize)]
struct StepEntry {
    moves: String,
    reason: Message,
    /// The centres as the cube is held for the step's turns.
    centres: String,
    #[serde(rename = "macro", skip_serializing_if = "Option::is_none")]
    macro_name: Option<&'static str>,
    looks_worse: bool,
}

/// A solvable cube other than the one that was given.
#[derive(Serialize)]
struct OtherCube {
    facelets: String,
    centres: String,
}

#[derive(Serialize)]
struct Suggestion<'a> {
    message: &'a Message,
    #[serde(flatten)]
    cube: OtherCube,
}

#[derive(Serialize)]
struct Mended {
    #[serde(flatten)]
    cube: OtherCube,
    #[serde(flatten)]
    solved: Option<SolutionFields>,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ReportObject::of(self).serialize(serializer)
    }
}

impl ReportObject<'_> {
    fn of(report: &Report) -> ReportObject<'_> {
        let (diagnosis, held) = (&report.diagnosis, report.painted.scheme());
        let suggestions = diagnosis.corrections.iter();
        ReportObject {
            status: report.status(),
            facelets: report.facelets().to_string(),
            centres: held.to_string(),
            mirrored: report.mirrored,
            target: report.target.map(|target| target.to_string()),
            solved: report.solution.as_ref().map(|solution| solved(solution, held, report)),
            faults: report.all_faults().collect(),
            marked: &diagnosis.marked,
            suggestions: suggestions
                .map(|correction| Suggestion { message: &correction.text, cube: other(&correction.painted) })
                .collect(),
            mended: diagnosis.mended.map(|mended| Mended {
                cube: other(&mended),
                solved: report
                    .mended_solution
                    .as_ref()
                    .map(|solution| solved(solution, mended.scheme(), report)),
            }),
            recapped: diagnosis.recapped.as_ref().map(other),
            notes: &report.notes,
            extra: &report.extra,
        }
    }
}

fn other(painted: &Painted) -> OtherCube {
    let facelets = painted.by_centres().map(|facelets| facelets.to_string());
    OtherCube { facelets: facelets.unwrap_or_default(), centres: painted.scheme().to_string() }
}

fn solved(solution: &Solution, held: Scheme, report: &Report) -> SolutionFields {
    let teaches = solution.method().teaches();
    let step = |step: &Step| StepEntry {
        moves: step.moves.to_string(),
        reason: step.reason.in_colours(held, &report.paint),
        centres: held.held(step.grip).to_string(),
        macro_name: step.macro_name,
        looks_worse: step.looks_worse,
    };
    let stage = |stage: &Stage| StageEntry {
        name: stage.name,
        moves: stage.moves().to_string(),
        goal: teaches.then(|| stage.goal.in_colours(held, &report.paint)),
        steps: teaches.then(|| stage.steps.iter().map(step).collect()),
    };
    let stages: Vec<StageEntry> = solution.stages().iter().map(stage).collect();
    let parts: Vec<&str> =
        stages.iter().map(|stage| &*stage.moves).filter(|moves| !moves.is_empty()).collect();
    let (first, others) = (parts.join(" "), solution.alternatives().iter().map(ToString::to_string));
    SolutionFields {
        method: solution.method().name(),
        solutions: report.robot.solutions.map(|_| [first.clone()].into_iter().chain(others).collect()),
        solution: first,
        length: solution.length(),
        quarter_turns: solution.quarter_turns(),
        shortest: solution.is_shortest(),
        stages,
        link: report.link.clone(),
    }
}
