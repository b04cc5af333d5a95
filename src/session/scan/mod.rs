//! Scanning from frames: faces are taken as they settle, in any order, until the cube is certain.

mod advice;
mod correcting;
mod keys;
mod learning;
mod rechecking;
mod takes;
mod turning;

use std::sync::Arc;
use std::time::Duration;

use image::RgbImage;

use self::advice::Directions;
use self::learning::Learning;
use self::rechecking::Rechecking;
pub use self::takes::Take;
use self::takes::Takes;
use self::turning::Turning;
use super::eye::Eye;
use super::hints::{Hints, PATIENCE};
use super::scene::{Body, FaceMark, Key, Mood, Scene};
use super::steady::{Settled, Steady};
use super::view::{ASPECTS, View, as_real};
use super::{Chime, Effect, Event};
use crate::cube::{Grip, Paint, Painted, diagnosis};
use crate::vision::assemble::{self, FoundCube, Options, Question, Reading, Verdict};
use crate::vision::colour::{self, Profile};
use crate::vision::detect::{Look, Sighting};
use crate::words::{Joiner, Message, message};

/// How long an impossible cube stays on show for a correction, once the voice is silent.
const TIME_TO_CORRECT: Duration = Duration::from_secs(20);
/// A question about the colours is dropped after this long, since the person may have no hand free.
const TIME_TO_ANSWER: Duration = Duration::from_secs(8);
/// How often one face that stays in view is taken while the cube is in doubt. Guessed.
const RETAKES: usize = 2;

/// The grip is known if every other aspect fits the last view worse by more than this, in nats. Guessed.
const GRIP_MARGIN: f32 = 3.0;

#[derive(Clone, Debug, Default)]
pub struct ScanSettings {
    pub options: Options,
    /// Whether frames will come. Otherwise the looks from before are all that there is.
    pub takes_frames: bool,
    /// Whether they are read to their end, as a recording's are, to see if anything contradicts the cube.
    pub reads_to_the_end: bool,
    /// Whether it may end by asking about the colours, and offering to remember them.
    pub learns: bool,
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
    /// Whether frames showed a second cube behind the one that was read.
    pub has_seen_second_cube: bool,
    /// The colours that the person has agreed to keep for later scans.
    pub to_remember: Option<Profile>,
}

impl Scanned {
    /// The cube, solvable or not, if it is certain.
    pub fn cube(&self) -> Option<&FoundCube> {
        self.reading.cube()
    }
}

pub(super) struct Scan {
    settings: ScanSettings,
    eye: Eye,
    frames_have_ended: bool,
    takes: Takes,
    /// The takes put together, less the candidates that turning or an answer has ruled out.
    reading: Reading,
    ruled_out: Vec<Painted>,
    question: Option<Question>,
    turning: Turning,
    rechecking: Rechecking,
    directions: Directions,
    /// From when the cube is known.
    learning: Option<Learning>,
    retakes: usize,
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
    let mark = |face: &Sighting| {
        FaceMark::of(face, look.size, colour::label_face(&face.samples, profile).map(Some), steadiness)
    };
    look.faces.iter().map(mark).collect()
}

fn answer_keys(question: &Question) -> Message {
    let numbered = question.answers.iter().zip(1_usize..);
    let keys = numbered.map(|(answer, key)| message!("scan-key-for-answer", key, answer = answer.text));
    message!("scan-press", keys = Joiner::Commas.join(keys))
}

impl Scan {
    pub fn new(settings: ScanSettings, known: Vec<Look>) -> Scan {
        let is_one_camera = settings.takes_frames && known.is_empty();
        let takes = Takes::new(Options { is_one_camera, ..settings.options.clone() }, known);
        Scan {
            eye: Eye::default(),
            frames_have_ended: !settings.takes_frames,
            settings,
            reading: takes.read(),
            takes,
            ruled_out: Vec::new(),
            question: None,
            turning: Turning::default(),
            rechecking: Rechecking::default(),
            directions: Directions::default(),
            learning: None,
            retakes: 0,
            in_view: None,
            cursor: None,
            request: Default::default(),
            now: Duration::ZERO,
            quiet_since: Duration::ZERO,
            over: false,
            effects: Vec::new(),
        }
    }

    pub fn result(&self) -> Scanned {
        let grip = if self.settings.keeps_grip { self.grip() } else { None };
        Scanned {
            reading: self.reading.clone(),
            takes: self.takes.kept().to_vec(),
            grip,
            has_seen_second_cube: self.eye.has_seen_second_cube(),
            to_remember: self.learning.as_ref().and_then(|learning| learning.to_remember.clone()),
        }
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
        let had_seen_second_cube = self.eye.has_seen_second_cube();
        let settled = self.eye.see(self.now, &frame, &mut self.effects);
        let crossed = self.turning.see(self.now, &self.eye.newest);
        if self.eye.has_seen_second_cube() && !had_seen_second_cube {
            self.say(message!("scan-second-cube"));
        }
        if self.eye.hints.is_face_settling() {
            // The face in view is about to be taken, so there is no need to ask for it again.
            self.quiet_since = self.quiet_since.max(self.now.saturating_sub(PATIENCE / 2));
        }
        match settled {
            // The cube is known, but the person may still turn it about.
            Some(Settled { look, .. }) if self.learning.is_some() => self.in_view = Some(look),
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
        let outdated;
        (self.reading, outdated) =
            self.takes.add(look, self.settings.keeps_pictures.then_some(frame), &self.reading);
        if !outdated.is_empty() {
            self.rechecking.note_turn(outdated);
        } else if let Some(centre) = self.takes.newest_centre(&self.reading).filter(|_| in_doubt && is_new) {
            self.rechecking.note_shown(centre);
        }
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
        if self.settings.takes_frames && !self.settings.reads_to_the_end {
            self.rechecking.steer(&mut self.reading);
        }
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
        match &self.reading.verdict {
            Verdict::Missing { centres } => advice::for_missing(centres, &paint),
            Verdict::Doubtful { faces, why } => {
                advice::for_doubt(self.reading.faces[faces[0]].colours[4], why, &paint)
            }
            Verdict::Ambiguous(_) if self.reading.is_mirror_open() => {
                let question =
                    self.open_question().map(|question| question.text.clone().then(answer_keys(question)));
                (message!("scan-mirror-unknown"), question.unwrap_or_default())
            }
            Verdict::Ambiguous(candidates) => advice::for_candidates(candidates, &paint),
            Verdict::TwoCubes(_) => (message!("scan-two-cubes"), Message::NOTHING),
            Verdict::Ok(_) => (message!("scan-whole-cube"), Message::NOTHING),
            Verdict::Impossible(found) => {
                let diagnosis = diagnosis::diagnose(&found.painted, &paint, &found.suspects);
                (message!("scan-impossible"), Joiner::Sentences.join(&diagnosis.faults))
            }
        }
    }

    /// Ends the scan if it has the cube, and otherwise says what is needed next.
    fn respond(&mut self, lead: Message) {
        self.request = self.asking();
        let is_done = match &self.reading.verdict {
            Verdict::Ok(_) => self.cursor.is_none(),
            Verdict::Impossible(_) => !self.settings.attended,
            // No view can tell a cube from its mirror image.
            _ => self.reading.is_mirror_open() && !self.settings.attended,
        };
        self.effects.push(Effect::Hush);
        self.say(lead.then(&self.request.0));
        match self.directions.way_on(&self.reading, self.takes.newest_centre(&self.reading)) {
            Some(way_on) if !is_done => self.say(way_on),
            _ if !self.request.1.is_empty() => self.say(self.request.1.clone()),
            _ => {}
        }
        match is_done {
            true if self.settings.reads_to_the_end => self.takes.hold_as_whole(),
            true => self.close(),
            false => {}
        }
    }

    /// Ends the scan, once the person has had the chance to teach it the cube's colours.
    fn close(&mut self) {
        let can_answer = if self.frames_have_ended { self.settings.asks } else { self.settings.attended };
        if self.settings.learns && can_answer && matches!(self.reading.verdict, Verdict::Ok(_)) {
            self.learning.get_or_insert_with(|| Learning::new(&self.reading, self.takes.has_corrections()));
        }
        match self.learning.as_ref().and_then(|learning| learning.question(&self.reading)) {
            Some(question) if self.frames_have_ended && can_answer => {
                self.effects.push(Effect::Ask(question))
            }
            Some(_) if self.frames_have_ended => self.over = true,
            Some(question) => {
                self.request = (question.text.clone(), answer_keys(&question));
                self.say(self.request.0.clone().then(&self.request.1));
            }
            None => self.over = true,
        }
    }

    /// With no more to see, only the person can still tell the candidates apart.
    fn ask_or_end(&mut self) {
        self.frames_have_ended = true;
        if self.settings.asks && self.reading.offer_mirror_images() {
            self.narrow();
        }
        match &self.question {
            Some(question) if self.settings.asks => {
                let text =
                    message!("ask-which-cube", cubes = self.reading.cubes().len()).then(&question.text);
                self.effects.push(Effect::Ask(Question { text, ..question.clone() }));
            }
            _ => self.close(),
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
        } else if self.learning.is_some() {
            self.over = self.now >= self.quiet_since + TIME_TO_ANSWER;
        } else if self.takes.is_whole() {
            // Nobody is there to advise, and the recording goes on.
        } else if self.cube().is_some() {
            self.over = self.now >= self.quiet_since + TIME_TO_CORRECT;
        } else if let Some(hint) = self.eye.hints.take_due(self.now) {
            self.say(hint);
        } else if self.now >= self.quiet_since + PATIENCE && self.eye.hints.is_someone_there(self.now) {
            // They may be showing what they were asked for, which was taken for another colour.
            let is_known =
                self.eye.steady.progress() >= 1.0 && matches!(self.reading.verdict, Verdict::Missing { .. });
            self.respond(if is_known { message!("scan-have-this") } else { Message::NOTHING });
        }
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
                self.eye.hints = Hints::starting(now);
                self.narrow();
                self.respond(Message::NOTHING);
            }
            Event::Answer(choice) if self.learning.is_some() => self.learn(choice),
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
                self.eye.steady = Steady::default();
                self.turning.cut();
                self.takes.cut();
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
        if let Some(question) = self.open_question().filter(|_| !self.reading.is_mirror_open()) {
            detail = message!("scan-or-answer", question = question.text, keys = answer_keys(question));
        }
        if let Some(sticker) = self.cursor {
            headline = self.sticker_in_words(sticker);
            detail = message!("scan-press-colour");
        } else if self.cube().is_none()
            && let Some(hint) = self.eye.hints.current(self.now)
        {
            detail = std::mem::replace(&mut headline, hint);
            mood = Mood::Warning;
        }
        Scene {
            headline,
            detail,
            mood,
            body: Body::Scan(self.net()),
            marks: marks(&self.eye.newest, &self.reading.profile, self.eye.steady.progress()),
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
