//! Scanning from frames: faces are taken as they settle, in any order, until the cube is certain.

mod advice;
mod correcting;
mod takes;
mod turning;

use std::sync::Arc;
use std::time::Duration;

use image::RgbImage;

use self::advice::Hints;
pub use self::takes::Take;
use self::takes::Takes;
use self::turning::Turning;
use super::scene::{Body, FaceMark, Key, KeyHint, Mood, Scene};
use super::steady::{Settled, Steady, one_cube};
use super::view::{ASPECTS, View, as_real};
use super::{Chime, Effect, Event};
use crate::cube::{Grip, Paint, Painted, diagnosis};
use crate::vision::assemble::{self, FoundCube, Options, Question, Reading, Verdict};
use crate::vision::colour::{self, Profile};
use crate::vision::detect::{FaceTracker, Look, Sighting};
use crate::words::{Joiner, Message, message};

/// How long an impossible cube stays on show for a correction, once the voice is silent.
const TIME_TO_CORRECT: Duration = Duration::from_secs(20);
/// A request that gets no answer is made again after this long.
const PATIENCE: Duration = Duration::from_secs(9);
/// How often one face that stays in view is taken while the cube is in doubt. Guessed.
const RETAKES: usize = 2;

/// The grip is known if every other aspect fits the last view worse by more than this, in nats. Guessed.
const GRIP_MARGIN: f32 = 3.0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Solving,
    /// With what the owner calls the colours, in the order that their centres are shown.
    Calibrating(Option<[String; 6]>),
}

#[derive(Clone, Debug, Default)]
pub struct ScanSettings {
    pub purpose: Purpose,
    pub options: Options,
    /// Whether frames will come. Otherwise the looks from before are all that there is.
    pub takes_frames: bool,
    /// Whether someone can press keys and see the screen while the frames come.
    pub attended: bool,
    /// Whether someone can answer a question once they have ended.
    pub asks: bool,
    /// Whether the cube is given as the person holds it at the end, where that shows.
    pub keeps_grip: bool,
    pub keeps_pictures: bool,
}

/// What a scan has come to.
#[derive(Clone, Debug)]
pub struct Scanned {
    pub reading: Reading,
    /// The looks that the reading counts. Those from before are numbered from 0.
    pub takes: Vec<Take>,
    /// How the person holds the cube, if that is wanted and known.
    pub grip: Option<Grip>,
}

impl Scanned {
    /// The cube, solvable or not, if it is certain.
    pub fn cube(&self) -> Option<&FoundCube> {
        self.reading.cube()
    }
}

pub(super) struct Scan {
    settings: ScanSettings,
    tracker: FaceTracker,
    frames_have_ended: bool,
    takes: Takes,
    /// The takes put together, less the candidates that turning or an answer has ruled out.
    reading: Reading,
    ruled_out: Vec<Painted>,
    question: Option<Question>,
    is_calibrated: bool,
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
    request: (Message, Message),
    now: Duration,
    quiet_since: Duration,
    over: bool,
    effects: Vec<Effect>,
}

/// The faces of a frame, to be drawn on it.
pub fn marks(look: &Look, profile: &Profile, steadiness: f32) -> Vec<FaceMark> {
    let [width, height] = look.size.map(|pixels| pixels as f32);
    let mark = |face: &Sighting| FaceMark {
        corners: face.corners.map(|[x, y]| [x / width, y / height]),
        colours: colour::label_face(&face.samples, profile).map(Some),
        steadiness,
        arrow: Vec::new(),
    };
    look.faces.iter().map(mark).collect()
}

impl Scan {
    pub fn new(settings: ScanSettings, known: Vec<Look>) -> Scan {
        let takes = Takes::new(settings.options.clone(), known);
        Scan {
            tracker: FaceTracker::default(),
            frames_have_ended: !settings.takes_frames,
            settings,
            reading: takes.read(),
            takes,
            ruled_out: Vec::new(),
            question: None,
            is_calibrated: false,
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

    pub fn purpose(&self) -> &Purpose {
        &self.settings.purpose
    }

    pub fn result(&self) -> Scanned {
        let grip = if self.settings.keeps_grip { self.grip() } else { None };
        Scanned { reading: self.reading.clone(), takes: self.takes.kept().to_vec(), grip }
    }

    fn cube(&self) -> Option<&FoundCube> {
        self.reading.cube()
    }

    /// How the person across from the camera holds the cube, if the last view tells.
    fn grip(&self) -> Option<Grip> {
        let found = self.cube()?;
        let view = View::new(&as_real(self.in_view.as_ref()?, found.mirrored), &self.reading.profile);
        let (aspect, misfit) = view.best_aspect(&found.painted, view.tolerance())?;
        let fitting =
            (0..ASPECTS).filter(|&other| view.misfit(&found.painted, other, misfit + GRIP_MARGIN).is_some());
        if fitting.count() == 1 { view.grips(aspect).next() } else { None }
    }

    fn paint(&self) -> Paint {
        self.reading.profile.paint()
    }

    fn see(&mut self, frame: Arc<RgbImage>) {
        let look = one_cube(&self.tracker.look(&frame));
        let crossed = self.turning.see(self.now, &look);
        let settled = self.steady.push(self.now, &look);
        if self.hints.see(self.now, &look, &self.steady) {
            // The face in view is about to be taken, so there is no need to ask for it again.
            self.quiet_since = self.quiet_since.max(self.now.saturating_sub(PATIENCE / 2));
        }
        self.newest = look;
        match settled {
            Some(settled) if self.cursor.is_none() => self.settle(settled, frame),
            _ if crossed && matches!(self.reading.verdict, Verdict::Ambiguous(_)) => {
                self.narrow();
                if self.cube().is_some() {
                    self.respond(Message::NOTHING);
                }
            }
            _ => {}
        }
    }

    fn settle(&mut self, Settled { look, is_new }: Settled, frame: Arc<RgbImage>) {
        self.in_view = Some(look.clone());
        self.retakes = if is_new { 0 } else { self.retakes + 1 };
        let in_doubt = matches!(self.reading.verdict, Verdict::Doubtful { .. });
        if !(is_new || in_doubt && self.retakes <= RETAKES) {
            return;
        }
        let (known_before, centre_before) =
            (self.reading.faces.len(), self.takes.newest_centre(&self.reading));
        self.reading = self.takes.add(look, self.settings.keeps_pictures.then_some(frame), &self.reading);
        self.narrow();
        let unchanged = self.request == self.asking();
        let new_faces = self.reading.faces.get(known_before..).unwrap_or_default();
        if !new_faces.is_empty() {
            let centres = self.paint().list(Joiner::And, new_faces.iter().map(|face| face.colours[4]));
            self.effects.push(Effect::Chime(Chime::Taken));
            self.respond(message!("scan-got", centres));
        } else if !unchanged {
            self.effects.push(Effect::Chime(Chime::Taken));
            self.respond(Message::NOTHING);
        } else if is_new && self.cube().is_none() && self.takes.newest_centre(&self.reading) != centre_before
        {
            let is_wanted = matches!(self.reading.verdict, Verdict::Ambiguous(_));
            self.respond(if is_wanted { Message::NOTHING } else { message!("scan-have-that") });
        }
    }

    /// Drops the candidates that the way the cube was turned, or the person's answers, rule out.
    fn narrow(&mut self) {
        self.question = None;
        let Verdict::Ambiguous(all) = &self.reading.verdict else { return };
        let open: Vec<FoundCube> =
            all.iter().filter(|found| !self.ruled_out.contains(&found.painted)).cloned().collect();
        let mut left =
            self.turning.sift(if open.is_empty() { all.clone() } else { open }, &self.reading.profile);
        self.question = assemble::question(&left, &self.paint());
        self.reading.verdict =
            if left.len() == 1 { Verdict::Ok(left.remove(0)) } else { Verdict::Ambiguous(left) };
    }

    fn reread(&mut self, lead: Message) {
        self.reading = self.takes.read();
        self.narrow();
        self.respond(lead);
    }

    /// The one thing to ask for now, and the reason.
    fn asking(&self) -> (Message, Message) {
        let paint = self.paint();
        match (&self.reading.verdict, &self.settings.purpose) {
            (Verdict::Missing { centres }, Purpose::Calibrating(Some(names))) => {
                let next = names.get(6 - centres.len()).unwrap_or(&names[5]);
                (message!("calibrate-show-face", next), message!("calibrate-by-centre"))
            }
            (Verdict::Missing { centres }, _) => advice::for_missing(centres, &paint),
            (Verdict::Doubtful { faces, why }, _) => {
                advice::for_doubt(self.reading.faces[faces[0]].colours[4], why, &paint)
            }
            (Verdict::Ambiguous(candidates), _) => advice::for_candidates(candidates, &paint),
            (Verdict::Ok(_), _) => (message!("scan-whole-cube"), Message::NOTHING),
            (Verdict::Impossible(found), _) => {
                let diagnosis = diagnosis::diagnose(&found.painted, &paint, &found.suspects);
                (message!("scan-impossible"), Joiner::Sentences.join(&diagnosis.faults))
            }
        }
    }

    /// Ends the scan if its purpose is met, and otherwise says what is needed next.
    fn respond(&mut self, lead: Message) {
        self.request = self.asking();
        if let (Purpose::Calibrating(names), 6) = (&self.settings.purpose, self.reading.faces.len()) {
            self.is_calibrated = assemble::calibrate(&self.takes.looks(), names.clone()).is_ok();
            if self.is_calibrated {
                self.request = (message!("calibrate-all-colours"), Message::NOTHING);
            }
        }
        self.over = match (&self.settings.purpose, &self.reading.verdict) {
            (Purpose::Calibrating(_), _) => self.is_calibrated,
            (Purpose::Solving, Verdict::Ok(_)) => self.cursor.is_none(),
            (Purpose::Solving, Verdict::Impossible(_)) => !self.settings.attended,
            (Purpose::Solving, _) => false,
        };
        self.effects.push(Effect::Hush);
        self.say(lead.then(&self.request.0));
        let (lead_on, reason) =
            (self.hints.way_on(&self.reading, self.takes.newest_centre(&self.reading)), &self.request.1);
        match lead_on {
            Some(way_on) if !self.over => self.say(way_on),
            _ if !reason.is_empty() => self.say(reason.clone()),
            _ => {}
        }
    }

    /// With no more to see, only the person can still tell the candidates apart.
    fn ask_or_end(&mut self) {
        self.frames_have_ended = true;
        match &self.question {
            Some(question) if self.settings.asks => self.effects.push(Effect::Ask(question.clone())),
            _ => self.over = true,
        }
    }

    /// The question that a key can answer.
    fn open_question(&self) -> Option<&Question> {
        if self.settings.attended { self.question.as_ref() } else { None }
    }

    fn say(&mut self, words: Message) {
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
            self.respond(if is_known { message!("scan-have-this") } else { Message::NOTHING });
        }
    }

    fn press(&mut self, key: Key) {
        self.quiet_since = self.now;
        match key {
            Key::Char('q') => self.over = true,
            _ if self.cursor.is_some() => self.correct(key),
            Key::Escape => self.over = true,
            Key::Enter if self.cube().is_some() => self.over = true,
            Key::Char('c') => self.begin_correcting(),
            Key::Char('r') => self.respond(Message::NOTHING),
            Key::Backspace | Key::Char('u') => {
                let Some(last) = self.reading.faces.last().cloned() else { return };
                self.takes.forget(&last);
                self.reread(message!("scan-forgot", centre = self.paint().name(last.colours[4])));
            }
            Key::Char('s') => {
                self.turning = Turning::default();
                self.ruled_out.clear();
                self.takes.clear();
                self.steady = Steady::default();
                self.reread(message!("scan-starting-over"));
            }
            Key::Char(digit @ '1'..='9') if self.open_question().is_some() => {
                self.answer(digit as usize - '1' as usize);
                self.respond(Message::NOTHING);
            }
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
    }

    fn keys(&self) -> Vec<KeyHint> {
        if self.cursor.is_some() {
            return vec![
                KeyHint::new(message!("key-arrows"), message!("job-choose-sticker")),
                KeyHint::new("W Y R O G B", message!("job-its-colour")),
                KeyHint::new(message!("key-enter"), message!("job-done")),
            ];
        }
        let mut keys = Vec::from_iter(self.cube().map(|_| KeyHint::finish()));
        if !self.reading.faces.is_empty() {
            keys.extend([
                KeyHint::new("C", message!("job-correct")),
                KeyHint::new("U", message!("job-undo-face")),
                KeyHint::new("S", message!("job-start-over")),
            ]);
        }
        keys.extend([KeyHint::repeat(), KeyHint::quit()]);
        keys
    }

    pub fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        self.now = now;
        match event {
            _ if self.over => {}
            Event::Begin if self.frames_have_ended => {
                self.narrow();
                self.ask_or_end();
            }
            Event::Begin => {
                self.hints = Hints::starting(now);
                self.narrow();
                self.respond(Message::NOTHING);
            }
            Event::Answer(Some(choice)) => {
                self.answer(choice);
                self.ask_or_end();
            }
            Event::Answer(None) | Event::Key(Key::Quit) => self.over = true,
            _ if self.frames_have_ended => {}
            Event::Tick { speaking } => self.tick(speaking),
            Event::Key(key) => self.press(key),
            Event::Frame(frame) => self.see(frame),
            Event::Cut => {
                self.steady = Steady::default();
                self.turning.cut();
            }
            Event::NoMoreFrames => self.ask_or_end(),
            Event::Solved(_) => {}
        }
        std::mem::take(&mut self.effects)
    }

    pub fn scene(&self) -> Scene {
        let (mut headline, mut detail) = self.request.clone();
        let mut mood = match self.reading.verdict {
            Verdict::Ok(_) => Mood::Good,
            Verdict::Impossible(_) | Verdict::Doubtful { .. } => Mood::Warning,
            _ => Mood::Plain,
        };
        if let Some(question) = self.open_question() {
            let numbered = question.answers.iter().zip(1_usize..);
            let keys = Joiner::Commas.join(
                numbered.map(|(answer, key)| message!("scan-key-for-answer", key, answer = answer.text)),
            );
            detail = message!("scan-or-answer", question = question.text, keys);
        }
        if let Some(sticker) = self.cursor {
            headline = self.sticker_in_words(sticker);
            detail = message!("scan-press-colour");
        } else if self.cube().is_none()
            && let Some(hint) = self.hints.current(self.now)
        {
            detail = std::mem::replace(&mut headline, hint);
            mood = Mood::Warning;
        }
        Scene {
            headline,
            detail,
            mood,
            body: Body::Scan(self.net()),
            marks: marks(&self.newest, &self.reading.profile, self.steady.progress()),
            keys: self.keys(),
            paint: self.paint(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn takes_frames(&self) -> bool {
        self.settings.takes_frames
    }

    pub fn wants_frames(&self) -> bool {
        !self.frames_have_ended
    }
}
