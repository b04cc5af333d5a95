//! Reading a cube from photos and videos, and asking what they leave open.

use std::sync::Arc;
use std::time::Duration;

use image::RgbImage;
use serde_json::{Value, json};

use super::screen;
use super::shelf::Shelf;
use crate::answer::{Conclusion, Evidence, Exhibit, ScanAnswer};
use crate::cube::{Colour, Paint, Painted, Stickers};
use crate::session::draft::Draft;
use crate::session::scan::{ScanSettings, Scanned};
use crate::session::{Effect, Event, Milestone, Session, Wishes};
use crate::vision::assemble::{Options, Question};
use crate::vision::colour::Profile;
use crate::vision::detect::Look;
use crate::words::{Failure, Joiner, Kind, Message};

pub struct Album {
    pub options: Options,
    evidence: Evidence,
    /// It takes the videos' frames, and later the answers.
    session: Option<Session>,
    /// Where the present video began on the session's clock, and how far that has come.
    clock: [Duration; 2],
    question: Option<Question>,
    /// While the cube is open.
    answer: Option<ScanAnswer>,
}

#[derive(Default)]
pub struct Outcome {
    /// What the command line would print.
    pub report: Option<Value>,
    /// Notes on the cube, or else what is needed.
    pub words: Message,
    pub cube: Option<(Painted, Paint)>,
    pub to_remember: Option<Profile>,
}

impl Album {
    pub fn new(options: Options, exhibits: Vec<Exhibit>) -> Album {
        let evidence = Evidence { exhibits, ..Evidence::default() };
        Album { options, evidence, session: None, clock: Default::default(), question: None, answer: None }
    }

    pub fn exhibits(&self) -> &[Exhibit] {
        &self.evidence.exhibits
    }

    pub fn looks(&self) -> Vec<Look> {
        self.evidence.looks()
    }

    /// All photos come before the first video.
    pub fn add_photo(&mut self, name: &str, look: Look) {
        let name = name.to_owned();
        self.evidence.exhibits.push(Exhibit { name, is_frame: false, within: None, look, picture: None });
    }

    pub fn add_failure(&mut self, message: String) {
        self.evidence.failures.push(Failure::new(Kind::Input, Message::Text(message)));
    }

    pub fn begin_video(&mut self, name: &str) {
        self.evidence.videos.push(name.into());
        self.clock[0] = self.clock[1];
        match self.session {
            Some(_) => self.step(Event::Cut),
            None => self.begin(ScanSettings { takes_frames: true, ..self.settings() }),
        };
    }

    pub fn add_frame(&mut self, at: Duration, frame: Arc<RgbImage>) {
        self.clock[1] = self.clock[1].max(self.clock[0] + at);
        self.step(Event::Frame(frame));
    }

    fn settings(&self) -> ScanSettings {
        let options = self.options.clone();
        ScanSettings { options, reads_to_the_end: true, learns: true, ..ScanSettings::default() }
    }

    fn begin(&mut self, settings: ScanSettings) -> Option<Scanned> {
        self.session = Some(Session::scanning(settings, self.looks(), Wishes::default()));
        self.step(Event::Begin)
    }

    /// The result, if the event ends the scan.
    fn step(&mut self, event: Event) -> Option<Scanned> {
        let mut ended = None;
        for effect in self.session.as_mut()?.step(self.clock[1], event) {
            match effect {
                Effect::Ask(question) => self.question = Some(question),
                Effect::Reached(Milestone::Scanned(scanned)) => ended = Some(*scanned),
                _ => {}
            }
        }
        self.session.take_if(|_| ended.is_some());
        ended
    }

    /// The verdict is reported as the pictures alone give it. Only then is anything asked.
    pub fn read(&mut self, shelf: &Shelf) -> Outcome {
        let has_video = self.session.is_some() && self.question.take().is_none();
        let scanned = if has_video { self.step(Event::NoMoreFrames) } else { self.begin(self.settings()) };
        let Some(scanned) = scanned else { return Outcome::default() };
        let first = self.conclude(scanned, shelf);
        // How the cube was turned in a video tells more than the views that were kept of it.
        if has_video && first.cube.is_some() {
            return first;
        }
        self.begin(ScanSettings { asks: true, ..self.settings() });
        match &self.question {
            Some(question) => {
                Outcome { words: question.text.clone(), report: first.report, ..Outcome::default() }
            }
            None => first,
        }
    }

    pub fn answer(&mut self, choice: Option<usize>, shelf: &Shelf) -> Outcome {
        self.question = None;
        match self.step(Event::Answer(choice)) {
            Some(scanned) => self.conclude(scanned, shelf),
            None => Outcome {
                words: self.question.as_ref().map(|question| question.text.clone()).unwrap_or_default(),
                ..Outcome::default()
            },
        }
    }

    fn conclude(&mut self, scanned: Scanned, shelf: &Shelf) -> Outcome {
        self.evidence.adopt_keeping(&scanned.takes, |_, _| None);
        let answer = self.answer.insert(ScanAnswer::new(&self.evidence, &scanned));
        let paint = answer.paint().clone();
        let (report, words, cube) = match &mut answer.outcome {
            Conclusion::Cube(cube, report) => {
                report.solve_quietly(&shelf.quick_solver());
                (json!(report), Joiner::Sentences.join(&report.notes), Some((*cube, paint)))
            }
            Conclusion::Open(open) => (open.json(), Joiner::Sentences.join(&open.faults), None),
        };
        Outcome { report: Some(report), words, cube, to_remember: scanned.to_remember }
    }

    /// What is worth keeping of a cube that is still open.
    pub fn draft(&self) -> Option<Draft> {
        let (stickers, paint) = self.so_far()?;
        Some(Draft::of(stickers, paint).with_looks(&self.looks())).filter(|draft| !draft.looks.is_empty())
    }

    /// The faces that have been read.
    pub fn so_far(&self) -> Option<(Stickers<Option<Colour>>, Paint)> {
        let answer = self.answer.as_ref()?;
        let stickers = match &answer.outcome {
            Conclusion::Cube(cube, _) => cube.map(Some),
            Conclusion::Open(open) => open.net,
        };
        Some((stickers, answer.paint().clone()))
    }

    pub fn screen(&self) -> Value {
        match (&self.question, self.answer.as_ref().map(|answer| (&answer.outcome, answer.paint()))) {
            (Some(question), _) => screen::question(question),
            (None, Some((Conclusion::Open(open), paint))) => {
                let faces: usize = self.exhibits().iter().map(|exhibit| exhibit.look.faces.len()).sum();
                screen::unsure(open, paint, faces >= 6)
            }
            (None, _) => json!({ "kind": "reading" }),
        }
    }
}
