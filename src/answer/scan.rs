//! What a scan says in the end: the cube, or what was learnt and what is still needed.

use serde_json::{Value, json};

use super::{Evidence, Report, SavedCube, Status, notes};
use crate::cube::{Colour, Face, Paint, Painted, Scheme, Stickers};
use crate::session::instructions::Style;
use crate::session::scan::Scanned;
use crate::vision::assemble::{FoundCube, Reading, Verdict};
use crate::words::{Failure, Joiner, Kind, Message, message};

pub struct ScanAnswer {
    paint: Paint,
    pub outcome: Conclusion,
}

pub enum Conclusion {
    Cube(Painted, Box<Report>),
    Open(Box<Open>),
}

/// A scan that has not settled the cube.
pub struct Open {
    pub faults: Vec<Failure>,
    pub notes: Vec<Message>,
    pub net: Stickers<Option<Colour>>,
    pub faces: Vec<Value>,
    candidates: Vec<Value>,
}

impl ScanAnswer {
    pub fn of_saved(SavedCube { painted, paint, mirrored }: &SavedCube) -> ScanAnswer {
        let mut report = Box::new(Report::check(painted, paint));
        report.mirrored = *mirrored;
        ScanAnswer { paint: paint.clone(), outcome: Conclusion::Cube(*painted, report) }
    }

    pub fn new(evidence: &Evidence, scanned: &Scanned) -> ScanAnswer {
        let Scanned { reading, grip, .. } = scanned;
        let paint = reading.profile.paint();
        let (Verdict::Ok(found) | Verdict::Impossible(found)) = &reading.verdict else {
            return ScanAnswer {
                outcome: Conclusion::Open(Box::new(Open::new(evidence, reading, &paint))),
                paint,
            };
        };
        let (painted, suspects) = found.held(grip.unwrap_or_default());
        let mut report = Box::new(Report::with_suspects(&painted, &paint, &suspects));
        report.mirrored = found.mirrored;
        report.notes.extend(evidence.failures.iter().map(|failure| message!("input-left-out", failure)));
        report.notes.extend(notes::on_cube(found, scanned, &paint));
        if !found.if_mirrored.is_empty() {
            report.extra.insert("candidates".to_owned(), candidates(reading).into());
        }
        ScanAnswer { paint, outcome: Conclusion::Cube(painted, report) }
    }

    pub fn add_faults(&mut self, faults: impl IntoIterator<Item = Failure>) {
        match &mut self.outcome {
            Conclusion::Cube(_, report) => report.faults.extend(faults),
            Conclusion::Open(open) => open.faults.extend(faults),
        }
    }

    pub fn add_note(&mut self, note: Message) {
        match &mut self.outcome {
            Conclusion::Cube(_, report) => report.notes.push(note),
            Conclusion::Open(open) => open.notes.push(note),
        }
    }

    pub fn paint(&self) -> &Paint {
        &self.paint
    }

    /// The cube, if it is settled, and whether its pictures were mirror images.
    pub fn cube(&self) -> (Option<Painted>, bool) {
        match &self.outcome {
            Conclusion::Cube(painted, report) => (Some(*painted), report.mirrored),
            Conclusion::Open(_) => (None, false),
        }
    }

    pub fn report(&mut self) -> Option<&mut Report> {
        match &mut self.outcome {
            Conclusion::Cube(_, report) => Some(report),
            Conclusion::Open(_) => None,
        }
    }

    pub fn status(&self) -> Status {
        match &self.outcome {
            Conclusion::Cube(_, report) => report.status(),
            Conclusion::Open(open) => Status::of_cause(&open.faults),
        }
    }

    pub fn sentences(&self, style: Style) -> Vec<Message> {
        match &self.outcome {
            Conclusion::Cube(_, report) => report.sentences(style),
            Conclusion::Open(open) => open.faults.iter().map(|fault| fault.message.clone()).collect(),
        }
    }
}

fn candidates(reading: &Reading) -> Vec<Value> {
    let candidate = |found: &FoundCube| {
        let facelets = found.painted.by_centres().map(|facelets| facelets.to_string());
        json!({ "facelets": facelets, "centres": found.painted.scheme().to_string(), "mirrored": found.mirrored })
    };
    reading.candidates().iter().map(candidate).collect()
}

impl Open {
    fn new(evidence: &Evidence, reading: &Reading, paint: &Paint) -> Open {
        let mut faults = evidence.failures.clone();
        // That faces are missing is no news when the camera failed, or no input could be read.
        let is_explained =
            faults.iter().any(|fault| fault.kind == Kind::Camera || evidence.exhibits.is_empty());
        if !is_explained && let Some(Failure { kind, message }) = reading.failure() {
            let notes = Joiner::Sentences.join(notes::on_pictures(evidence, reading, paint));
            faults.push(Failure::new(kind, message.then(notes)));
        }
        let mut net = Stickers([None; 54]);
        let mut faces = Vec::new();
        for face in &reading.faces {
            let mut places = Scheme::USUAL.face(face.colours[4]).into_iter().chain(Face::ALL);
            if let Some(place) = places.find(|place| net[place.centre()].is_none()) {
                net.set_face(place, face.colours.map(Some));
            }
            let files: Vec<&str> =
                face.sightings.iter().map(|seen| evidence.exhibits[seen.look].name.as_str()).collect();
            let colours: String = face.colours.iter().map(|colour| colour.letter()).collect();
            faces.push(json!({ "centre": face.colours[4].letter(), "colours": colours, "files": files }));
        }
        Open { faults, notes: Vec::new(), net, faces, candidates: candidates(reading) }
    }

    pub fn json(&self) -> Value {
        let status = Status::of_cause(&self.faults);
        let mut answer = json!({ "status": status, "faults": self.faults, "faces": self.faces });
        if !self.candidates.is_empty() {
            answer["candidates"] = self.candidates.clone().into();
        }
        if !self.notes.is_empty() {
            answer["notes"] = json!(self.notes);
        }
        answer
    }
}
