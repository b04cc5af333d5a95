//! Scanning from frames: faces are taken as they settle, in any order, until the cube is certain.

mod advice;
mod correcting;
mod takes;
mod turning;

use std::time::Duration;

use self::advice::Hints;
use self::takes::Takes;
use self::turning::Turning;
use super::steady::{Settled, Steady, one_cube};
use super::view::{POSES, View, as_real};
use super::{Effect, Event, Flow, Sound};
use crate::assemble::{self, Found, Options, Question, Reading, Verdict};
use crate::colour::{self, Profile};
use crate::cube::{Holding, Paint, Painted};
use crate::guide::scene::{Body, FaceMark, Key, Scene, Tone};
use crate::mend;
use crate::vision::Look;

/// How long an impossible cube stays on show for a correction, once the voice is silent.
const TIME_TO_CORRECT: Duration = Duration::from_secs(20);
/// A request that gets no answer is made again after this long.
const PATIENCE: Duration = Duration::from_secs(9);
/// How often one face that stays in view is taken while the cube is in doubt.
const RETAKES: usize = 2;

#[derive(Clone, Debug)]
pub enum Purpose {
    Solving,
    /// With what the owner calls the colours, in the order that their centres are shown.
    Calibrating(Option<[String; 6]>),
}

pub struct Scan {
    purpose: Purpose,
    /// Whether someone can press keys and see the screen.
    attended: bool,
    takes: Takes,
    /// The takes put together, less the candidates that turning or an answer has ruled out.
    reading: Reading,
    ruled_out: Vec<Painted>,
    question: Option<Question>,
    profile: Option<Profile>,
    steady: Steady,
    turning: Turning,
    hints: Hints,
    retakes: usize,
    newest: Look,
    /// The last view that settled.
    in_view: Option<Look>,
    /// The sticker of the net that is being corrected.
    cursor: Option<usize>,
    /// What is asked for, and why.
    request: (String, String),
    now: Duration,
    quiet_since: Duration,
    over: bool,
    effects: Vec<Effect>,
}

/// The faces of a frame, to be drawn on it.
pub fn marks(look: &Look, profile: &Profile, steadiness: f32) -> Vec<FaceMark> {
    let [width, height] = look.size.map(|pixels| pixels as f32);
    let mark = |face: &crate::vision::Sighting| FaceMark {
        corners: face.corners.map(|[x, y]| [x / width, y / height]),
        colours: colour::name_face(&face.samples, profile).map(Some),
        steadiness,
        arrow: Vec::new(),
    };
    look.faces.iter().map(mark).collect()
}

impl Scan {
    /// `known` are looks from before. They become the takes numbered from 0.
    pub fn new(purpose: Purpose, options: Options, attended: bool, known: Vec<Look>) -> Scan {
        let takes = Takes::new(options, known);
        Scan {
            purpose,
            attended,
            reading: takes.read(),
            takes,
            ruled_out: Vec::new(),
            question: None,
            profile: None,
            steady: Steady::default(),
            turning: Turning::default(),
            hints: Hints::default(),
            retakes: 0,
            newest: Look::default(),
            in_view: None,
            cursor: None,
            request: Default::default(),
            now: Duration::ZERO,
            quiet_since: Duration::ZERO,
            over: false,
            effects: Vec::new(),
        }
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// The looks that the reading counts, each with its take's number.
    pub fn takes(&self) -> impl Iterator<Item = (usize, &Look)> {
        self.takes.numbered()
    }

    /// The cube, solvable or not, once it is certain.
    pub fn cube(&self) -> Option<&Found> {
        match &self.reading.verdict {
            Verdict::Ok(found) | Verdict::Impossible(found) => Some(found),
            _ => None,
        }
    }

    /// What a calibration has learnt, once it is complete.
    pub fn profile(&self) -> Option<&Profile> {
        self.profile.as_ref()
    }

    /// How the person across from the camera holds [`Scan::cube`], if the last view tells.
    pub fn grip(&self) -> Option<Holding> {
        let found = self.cube()?;
        let view = View::new(&as_real(self.in_view.as_ref()?, found.mirrored), &self.reading.profile);
        let (pose, misfit) = view.best_pose(&found.painted, view.tolerance())?;
        let rivals = (0..POSES).filter(|&other| view.misfit(&found.painted, other, misfit + 3.0).is_some());
        view.grips(pose).next().filter(|_| rivals.count() == 1)
    }

    fn paint(&self) -> Paint {
        self.reading.profile.paint()
    }

    fn saw(&mut self, look: Look) {
        let crossed = self.turning.see(self.now, &look);
        let settled = self.steady.push(self.now, &look);
        if self.hints.see(self.now, &look, &self.steady) {
            // The face in view is about to be taken, so there is no need to ask for it again.
            self.quiet_since = self.quiet_since.max(self.now.saturating_sub(PATIENCE / 2));
        }
        self.newest = look;
        match settled {
            Some(settled) if self.cursor.is_none() => self.settle(settled),
            _ if crossed && matches!(self.reading.verdict, Verdict::Ambiguous(_)) => {
                self.narrow();
                if self.cube().is_some() {
                    self.respond(String::new());
                }
            }
            _ => {}
        }
    }

    fn settle(&mut self, Settled { look, is_new }: Settled) {
        self.in_view = Some(look.clone());
        self.retakes = if is_new { 0 } else { self.retakes + 1 };
        let in_doubt = matches!(self.reading.verdict, Verdict::Doubtful { .. });
        if !(is_new || in_doubt && self.retakes <= RETAKES) {
            return;
        }
        let (known_before, centre_before) =
            (self.reading.faces.len(), self.takes.newest_centre(&self.reading));
        self.reading = self.takes.add(look, &self.reading);
        self.effects.push(Effect::KeepFrames(self.takes().map(|(number, _)| number).collect()));
        self.narrow();
        let unchanged = self.request == self.asking();
        let new_faces = self.reading.faces.get(known_before..).unwrap_or_default();
        if !new_faces.is_empty() {
            let centres: Vec<_> = new_faces.iter().map(|face| face.colours[4]).collect();
            self.effects.push(Effect::Sound(Sound::Taken));
            self.respond(format!("Got {}.", advice::listed(&centres, &self.paint())));
        } else if !unchanged {
            self.effects.push(Effect::Sound(Sound::Taken));
            self.respond(String::new());
        } else if is_new && self.cube().is_none() && self.takes.newest_centre(&self.reading) != centre_before
        {
            let is_wanted = matches!(self.reading.verdict, Verdict::Ambiguous(_));
            self.respond(if is_wanted { String::new() } else { "I have that one.".to_owned() });
        }
    }

    /// Drops the candidates that the way the cube was turned, or the person's answers, rule out.
    fn narrow(&mut self) {
        self.question = None;
        let Verdict::Ambiguous(all) = &self.reading.verdict else { return };
        let open: Vec<Found> =
            all.iter().filter(|found| !self.ruled_out.contains(&found.painted)).cloned().collect();
        let mut left =
            self.turning.sift(if open.is_empty() { all.clone() } else { open }, &self.reading.profile);
        self.question = assemble::question(&left, &self.paint()).filter(|_| self.attended && left.len() > 1);
        self.reading.verdict =
            if left.len() == 1 { Verdict::Ok(left.remove(0)) } else { Verdict::Ambiguous(left) };
    }

    fn reread(&mut self, lead: &str) {
        self.reading = self.takes.read();
        self.narrow();
        self.respond(lead.to_owned());
    }

    /// The one thing to ask for now, and the reason.
    fn asking(&self) -> (String, String) {
        let paint = self.paint();
        match (&self.reading.verdict, &self.purpose) {
            (Verdict::Missing { centres }, Purpose::Calibrating(Some(names))) => {
                let next = names.get(6 - centres.len()).unwrap_or(&names[5]);
                (
                    format!("Show the {next} face."),
                    "That is the face with that colour at its centre.".to_owned(),
                )
            }
            (Verdict::Missing { centres }, _) => advice::for_missing(centres, &paint),
            (Verdict::Doubtful { faces, why }, _) => {
                advice::for_doubt(self.reading.faces[faces[0]].colours[4], why, &paint)
            }
            (Verdict::Ambiguous(candidates), _) => advice::for_candidates(candidates, &paint),
            (Verdict::Ok(_), _) => ("Got the whole cube.".to_owned(), String::new()),
            (Verdict::Impossible(found), _) => {
                let diagnosis = mend::diagnose(&found.painted, &paint, &found.suspects);
                let faults: Vec<&str> = diagnosis.faults.iter().map(|fault| fault.message.as_str()).collect();
                ("No turns can solve this cube.".to_owned(), faults.join(" "))
            }
        }
    }

    /// Ends the scan if its purpose is met, and otherwise says what is needed next.
    fn respond(&mut self, lead: String) {
        self.request = self.asking();
        if let (Purpose::Calibrating(names), 6) = (&self.purpose, self.reading.faces.len()) {
            self.profile = assemble::calibrate(&self.takes.looks(), names.clone()).ok();
            if self.profile.is_some() {
                self.request = ("Got all six colours.".to_owned(), String::new());
            }
        }
        self.over = match (&self.purpose, &self.reading.verdict) {
            (Purpose::Calibrating(_), _) => self.profile.is_some(),
            (Purpose::Solving, Verdict::Ok(_)) => self.cursor.is_none(),
            (Purpose::Solving, Verdict::Impossible(_)) => !self.attended,
            (Purpose::Solving, _) => false,
        };
        self.effects.push(Effect::Hush);
        self.say(format!("{lead} {}", self.request.0).trim().to_owned());
        let (lead_on, reason) =
            (self.hints.way_on(&self.reading, self.takes.newest_centre(&self.reading)), &self.request.1);
        match lead_on {
            Some(way_on) if !self.over => self.say(way_on.to_owned()),
            _ if !reason.is_empty() => self.say(reason.clone()),
            _ => {}
        }
    }

    fn say(&mut self, words: String) {
        self.effects.push(Effect::Say(words));
        self.quiet_since = self.now;
    }

    fn tick(&mut self, speaking: bool) {
        if speaking || self.cursor.is_some() {
            self.quiet_since = self.now;
        } else if self.cube().is_some() {
            self.over = self.now >= self.quiet_since + TIME_TO_CORRECT;
        } else if let Some(hint) = self.hints.take_due(self.now) {
            self.say(hint);
        } else if self.now >= self.quiet_since + PATIENCE && self.hints.is_someone_there(self.now) {
            // They may be showing what they were asked for, which was taken for another colour.
            let is_known =
                self.steady.progress() >= 1.0 && matches!(self.reading.verdict, Verdict::Missing { .. });
            self.respond(if is_known { "I have this one already.".to_owned() } else { String::new() });
        }
    }

    fn press(&mut self, key: Key) {
        self.quiet_since = self.now;
        match key {
            Key::Quit | Key::Char('q') => self.over = true,
            _ if self.cursor.is_some() => self.correct(key),
            Key::Escape => self.over = true,
            Key::Enter if self.cube().is_some() => self.over = true,
            Key::Char('c') => self.begin_correcting(),
            Key::Char('r') => self.respond(String::new()),
            Key::Backspace | Key::Char('u') => {
                let Some(last) = self.reading.faces.last().cloned() else { return };
                self.takes.forget(&last);
                self.reread(&format!("Forgot {}.", self.paint().name(last.colours[4])));
            }
            Key::Char('s') => {
                (self.turning, self.ruled_out) = Default::default();
                self.takes.clear();
                self.steady = Steady::default();
                self.reread("Starting over.");
            }
            Key::Char(digit @ '1'..='9') => self.answer(digit as usize - '1' as usize),
            _ => {}
        }
    }

    fn answer(&mut self, choice: usize) {
        let Some(answer) = self.question.as_ref().and_then(|question| question.answers.get(choice)) else {
            return;
        };
        let Verdict::Ambiguous(candidates) = &self.reading.verdict else { return };
        let others = candidates.iter().enumerate().filter(|(index, _)| !answer.leaves.contains(index));
        self.ruled_out.extend(others.map(|(_, found)| found.painted));
        self.narrow();
        self.respond(String::new());
    }

    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        if self.cursor.is_some() {
            return vec![("Arrows", "choose a sticker"), ("W Y R O G B", "its colour"), ("Enter", "done")];
        }
        let mut keys = Vec::from_iter(self.cube().map(|_| ("Enter", "finish")));
        if !self.reading.faces.is_empty() {
            keys.extend([("C", "correct a sticker"), ("U", "undo a face"), ("S", "start over")]);
        }
        keys.extend([("R", "repeat"), ("Q", "quit")]);
        keys
    }
}

impl Flow for Scan {
    fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        self.now = now;
        match event {
            _ if self.over => {}
            Event::Begin => {
                self.hints = Hints::starting(now);
                self.narrow();
                self.respond(String::new());
            }
            Event::Tick { speaking } => self.tick(speaking),
            Event::Key(key) => self.press(key),
            Event::Saw(look) => self.saw(one_cube(&look)),
            Event::NoMoreFrames => self.over = true,
        }
        std::mem::take(&mut self.effects)
    }

    fn scene(&self) -> Scene {
        let (mut headline, mut detail) = self.request.clone();
        let mut tone = match self.reading.verdict {
            Verdict::Ok(_) => Tone::Good,
            Verdict::Impossible(_) | Verdict::Doubtful { .. } => Tone::Warning,
            _ => Tone::Plain,
        };
        if let Some(question) = &self.question {
            let numbered =
                question.answers.iter().zip(1..).map(|(answer, key)| format!("{key} for {}", answer.text));
            detail = format!(
                "Or answer this. {} Press {}.",
                question.text,
                numbered.collect::<Vec<_>>().join(", ")
            );
        }
        if let Some(sticker) = self.cursor {
            (headline, detail) =
                (self.sticker_in_words(sticker), "Press the letter of its true colour.".to_owned());
        } else if let Some(hint) = self.hints.current(self.now).filter(|_| self.cube().is_none()) {
            (detail, headline, tone) = (headline, hint, Tone::Warning);
        }
        Scene {
            headline,
            detail,
            tone,
            body: Body::Scan(self.net()),
            marks: marks(&self.newest, &self.reading.profile, self.steady.progress()),
            keys: self.keys(),
            paint: self.paint(),
        }
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn wants_frames(&self) -> bool {
        true
    }
}
