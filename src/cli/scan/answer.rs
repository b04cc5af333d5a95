//! What a scan says in the end: the cube, or what was learnt and what is still needed.

use serde_json::{Value, json};

use super::Args;
use super::evidence::Evidence;
use crate::assemble::{Found, Reading, Verdict};
use crate::cli::output::{Output, Status};
use crate::cli::report::Report;
use crate::cli::solver_args::SolverArgs;
use crate::cli::speech::SpeechArgs;
use crate::cube::{Colour, Face, Holding, Paint, Painted, Scheme, Stickers};
use crate::failure::{Failure, Kind, printable_path};
use crate::guide::bookmark::Bookmark;
use crate::guide::net;
use crate::mend::listed;
use crate::saved::SavedScan;
use crate::vision::Miss;

pub struct Answer {
    paint: Paint,
    outcome: Outcome,
}

enum Outcome {
    Cube(Painted, Box<Report>),
    Open(Box<Open>),
}

/// A scan that has not settled the cube.
struct Open {
    faults: Vec<Failure>,
    net: Stickers<Option<Colour>>,
    faces: Vec<Value>,
    candidates: Vec<Value>,
}

impl Answer {
    /// `grip` is how the person holds the cube that was found, if that is known.
    pub fn new(evidence: &Evidence, reading: &Reading, grip: Option<Holding>) -> Answer {
        if let Some((saved, mirrored)) = &evidence.saved {
            let mut report = Box::new(Report::check(&saved.painted, &saved.paint));
            report.mirrored = *mirrored;
            return Answer { paint: saved.paint.clone(), outcome: Outcome::Cube(saved.painted, report) };
        }
        let paint = reading.profile.paint();
        let (Verdict::Ok(found) | Verdict::Impossible(found)) = &reading.verdict else {
            return Answer { outcome: Outcome::Open(Box::new(Open::new(evidence, reading, &paint))), paint };
        };
        let grip = grip.unwrap_or_default();
        let painted = found.painted.held(grip);
        let suspects: Vec<usize> =
            found.suspects.iter().map(|&sticker| grip.destinations()[sticker].into()).collect();
        let mut report = Box::new(Report::with_suspects(&painted, &paint, &suspects));
        report.mirrored = found.mirrored;
        report.notes.extend(evidence.failures.iter().map(|failure| format!("Left out: {failure}")));
        report.notes.extend(notes_on_cube(found, &paint));
        Answer { paint, outcome: Outcome::Cube(painted, report) }
    }

    pub fn add_faults(&mut self, faults: impl IntoIterator<Item = Failure>) {
        match &mut self.outcome {
            Outcome::Cube(_, report) => report.faults.extend(faults),
            Outcome::Open(open) => open.faults.extend(faults),
        }
    }

    /// Writes what `--save` and `--debug` ask for. A failure is a fault, and hides no result.
    pub fn keep(&mut self, args: &Args, evidence: &Evidence, reading: &Reading, output: &mut Output) {
        if evidence.exhibits.is_empty() {
            return;
        }
        let (colours, mirrored) = match &self.outcome {
            Outcome::Cube(painted, report) => (Some(painted.letters()), report.mirrored),
            Outcome::Open(_) => (None, false),
        };
        let paint = (&self.paint).into();
        let save = |path| SavedScan { colours, mirrored, paint, pictures: evidence.stored()? }.save(path);
        let saved = args.save.as_deref().map(|path| (save(path), "The scan is", path));
        let drawn = args
            .debug
            .as_deref()
            .map(|path| (evidence.save_annotated(path, reading), "Pictures of the reading are", path));
        for (written, what, path) in saved.into_iter().chain(drawn) {
            match written {
                Ok(()) if output.is_json() => {}
                Ok(()) => output.note(format_args!("{what} saved in {}.", printable_path(path))),
                Err(failure) => self.add_faults([failure]),
            }
        }
    }

    pub fn solve(&mut self, args: &SolverArgs, output: &mut Output) -> Result<(), Failure> {
        match &mut self.outcome {
            Outcome::Cube(_, report) => report.solve(args, output),
            Outcome::Open(_) => Ok(()),
        }
    }

    /// Where a guide would begin.
    pub fn place(&self) -> Option<Bookmark> {
        let Outcome::Cube(painted, report) = &self.outcome else { return None };
        Some(Bookmark::of_solution(*painted, report.solution.as_ref()?, self.paint.clone()))
    }

    pub fn print(&self, output: &mut Output) -> Result<Status, Failure> {
        match &self.outcome {
            Outcome::Cube(_, report) => report.print(output),
            Outcome::Open(open) => open.print(&self.paint, output),
        }
    }

    pub fn sentences(&self, speech: &SpeechArgs) -> Vec<String> {
        match &self.outcome {
            Outcome::Cube(_, report) => report.sentences(speech.style()),
            Outcome::Open(open) => open.faults.iter().map(|fault| fault.message.clone()).collect(),
        }
    }

    pub fn print_and_speak(&mut self, speech: &SpeechArgs, output: &mut Output) -> Result<Status, Failure> {
        if let Outcome::Cube(_, report) = &mut self.outcome {
            return report.print_and_speak(speech, output);
        }
        let status = self.print(output)?;
        speech.narrate(self.sentences(speech)).err().into_iter().for_each(|failure| output.note(failure));
        Ok(status)
    }
}

fn notes_on_cube(found: &Found, paint: &Paint) -> Vec<String> {
    let scheme = found.painted.scheme();
    let opposite_white = scheme.face(Colour::White).map(|face| scheme.colour(face.opposite()));
    let japanese = format!(
        "This cube has the Japanese colour scheme, with {} opposite {}.",
        paint.name(Colour::Blue),
        paint.name(Colour::White)
    );
    let notes = [
        (found.mirrored, "The pictures are mirror images. The cube below is the real one."),
        (opposite_white == Some(Colour::Blue), &japanese),
        (found.against_order, "The photos are not in the order given by --order, which was ignored."),
        (found.fits_mirrored, "As mirror images the pictures would fit too. If they are, add --mirror yes."),
    ];
    notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| note.to_owned()).collect()
}

impl Open {
    fn new(evidence: &Evidence, reading: &Reading, paint: &Paint) -> Open {
        let mut faults = evidence.failures.clone();
        // That faces are missing is no news when the camera failed, or no input could be read.
        let is_explained =
            faults.iter().any(|fault| fault.kind == Kind::Camera || evidence.exhibits.is_empty());
        if let Some(mut failure) = reading.failure().filter(|_| !is_explained) {
            notes_on_pictures(evidence, reading, paint)
                .iter()
                .for_each(|note| failure.message += &format!(" {note}"));
            faults.push(failure);
        }
        let mut net = Stickers([None; 54]);
        let mut faces = Vec::new();
        for face in &reading.faces {
            let mut places = Scheme::USUAL.face(face.colours[4]).into_iter().chain(Face::ALL);
            if let Some(place) = places.find(|place| net[place.centre()].is_none()) {
                net.set_face(place, face.colours.map(Some));
            }
            let files: Vec<&str> =
                face.sightings.iter().map(|&(look, _)| evidence.exhibits[look].name.as_str()).collect();
            let colours: String = face.colours.iter().map(|colour| colour.letter()).collect();
            faces.push(json!({ "centre": face.colours[4].letter(), "colours": colours, "files": files }));
        }
        let candidate = |found: &Found| {
            let facelets = found.painted.by_centres().map(|facelets| facelets.to_string());
            json!({ "facelets": facelets, "centres": found.painted.scheme().to_string() })
        };
        let candidates = match &reading.verdict {
            Verdict::Ambiguous(candidates) => candidates.iter().map(candidate).collect(),
            _ => Vec::new(),
        };
        Open { faults, net, faces, candidates }
    }

    fn print(&self, paint: &Paint, output: &mut Output) -> Result<Status, Failure> {
        if output.is_json() {
            let status = Status::of_cause(&self.faults);
            let mut answer = json!({ "status": status, "faults": self.faults, "faces": self.faces });
            if !self.candidates.is_empty() {
                answer["candidates"] = self.candidates.clone().into();
            }
            output.json(&answer)?;
            return output.flush().map(|()| status);
        }
        if !self.faces.is_empty() {
            let net = net::text(&self.net, &[], paint, output.is_coloured());
            output.line(format_args!("The faces read so far, each as it was shown:\n\n{net}\n"))?;
        }
        Ok(output.fail_with(&self.faults))
    }
}

/// Which pictures were of no use, and which to take again.
fn notes_on_pictures(evidence: &Evidence, reading: &Reading, paint: &Paint) -> Vec<String> {
    let mut notes = Vec::new();
    for (index, exhibit) in evidence.exhibits.iter().enumerate() {
        let name = &exhibit.name;
        notes.extend(match exhibit.look.miss {
            Some(Miss::OtherSize(n)) => {
                Some(format!("{name} shows a {n}x{n} cube, and only a 3x3 can be read."))
            }
            Some(Miss::TooDark) => Some(format!("{name} is too dark.")),
            _ if exhibit.look.faces.is_empty() => Some(format!("No face was found in {name}.")),
            _ => reading
                .strays
                .contains(&(index, 0))
                .then(|| format!("{name} does not fit the other pictures.")),
        });
    }
    let photos = |face: &crate::assemble::SeenFace| -> Vec<&str> {
        let own = face
            .sightings
            .iter()
            .filter(|&&(_, place)| place == 0)
            .map(|&(look, _)| &evidence.exhibits[look]);
        own.filter(|exhibit| !exhibit.is_frame).map(|exhibit| exhibit.name.as_str()).collect()
    };
    match &reading.verdict {
        Verdict::Missing { .. } => {
            for face in reading.faces.iter().filter(|face| photos(face).len() > 1) {
                let (files, colour) = (listed(photos(face), "and"), paint.name(face.colours[4]));
                notes.push(format!("{files} show the same face, the {colour} one."));
            }
        }
        Verdict::Doubtful { faces, .. } => {
            let files = photos(&reading.faces[faces[0]]);
            notes.extend(
                (!files.is_empty()).then(|| format!("The first to take again is {}.", listed(&files, "or"))),
            );
        }
        _ => {}
    }
    notes
}
