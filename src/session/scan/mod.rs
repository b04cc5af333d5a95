//! Scanning from frames: faces are taken as they settle, in any order, until the cube is certain.

mod advice;
mod asking;
mod correcting;
mod keys;
mod learning;
mod rechecking;
mod showing;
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
use super::draft::Draft;
use super::eye::Eye;
use super::hints::PATIENCE;
use super::scene::{FaceMark, Key};
use super::steady::{Settled, Steady};
use super::view::{View, as_real};
use super::{Chime, Effect, Event, Facing, Watching};
use crate::cube::{Colour, Grip, Move, Paint, Painted};
use crate::vision::assemble::{self, FoundCube, Options, Question, Reading, Verdict};
use crate::vision::colour::{self, Profile};
use crate::vision::detect::{Look, Sighting};
use crate::words::{Joiner, Message, message};

/// How long an impossible cube stays on show for a correction, once the voice is silent.
const TIME_TO_CORRECT: Duration = Duration::from_secs(20);
/// The same for a cube that is shown to be checked. The person may have no hand free to go on with.
const TIME_TO_REVIEW: Duration = Duration::from_secs(7);
/// A question about the colours is dropped after this long, since the person may have no hand free.
const TIME_TO_ANSWER: Duration = Duration::from_secs(8);
/// How often one face that stays in view is taken while the cube is in doubt. Guessed.
const RETAKES: usize = 2;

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
    /// Whether they are shown the whole cube before it ends, and may leave it to paint the cube instead.
    pub reviews: bool,
    /// Whether someone can answer a question once they have ended.
    pub asks: bool,
    /// Whether the cube is given as the person holds it at the end, where that shows.
    pub keeps_grip: bool,
    pub keeps_pictures: bool,
}

impl ScanSettings {
    /// For someone at a camera and a screen, who is going the whole way.
    pub fn for_a_person(options: Options) -> ScanSettings {
        ScanSettings {
            options,
            takes_frames: true,
            learns: true,
            attended: true,
            reviews: true,
            keeps_grip: true,
            ..ScanSettings::default()
        }
    }
    pub fn watching(&self) -> Watching {
        Watching { profile: self.options.profile.clone(), mirrored: self.options.mirror }
    }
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
    /// That of an impossible cube's cure. It stays, so that there is just one cure.
    repair_grip: Option<Grip>,
    /// The rotation of the whole cube that was last advised, for a camera that faces the person.
    rotation: Option<Move>,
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
            repair_grip: None,
            rotation: None,
            request: Default::default(),
            now: Duration::ZERO,
            quiet_since: Duration::ZERO,
            over: false,
            effects: Vec::new(),
        }
    }

    pub fn result(&self) -> Scanned {
        Scanned {
            reading: self.reading.clone(),
            takes: self.takes.kept().to_vec(),
            grip: self.repair_grip.or_else(|| self.grip()),
            has_seen_second_cube: self.eye.has_seen_second_cube(),
            to_remember: self.learning.as_ref().and_then(|learning| learning.to_remember.clone()),
        }
    }

    fn cube(&self) -> Option<&FoundCube> {
        self.reading.cube()
    }

    /// How the person across from the camera holds the cube, if that is wanted and the last view tells.
    fn grip(&self) -> Option<Grip> {
        let found = self.cube().filter(|_| self.settings.keeps_grip && self.facing() == Facing::Person)?;
        View::new(&as_real(self.in_view.as_ref()?, found.mirrored), &self.reading.profile)
            .sure_grip(&found.painted)
    }

    pub fn facing(&self) -> Facing {
        self.eye.hints.facing
    }

    fn centre_in_view(&self) -> Option<Colour> {
        Some(colour::label_face(&self.in_view.as_ref()?.faces.first()?.samples, &self.reading.profile)[4])
    }

    fn is_reviewing(&self) -> bool {
        self.settings.reviews && self.cube().is_some() && self.learning.is_none() && !self.frames_have_ended
    }

    pub fn offers_painting(&self) -> bool {
        self.settings.reviews && self.learning.is_none()
    }

    pub fn is_impossible(&self) -> bool {
        matches!(self.reading.verdict, Verdict::Impossible(_))
    }

    pub fn is_correcting(&self) -> bool {
        self.cursor.is_some()
    }

    /// What is worth keeping, should the person leave now.
    pub fn draft(&self) -> Option<Draft> {
        let draft = Draft::of(self.net().stickers, self.paint());
        match self.cube() {
            Some(_) => Some(draft),
            None if self.reading.faces.is_empty() => None,
            None => Some(Draft { looks: self.takes.looks(), pins: self.takes.pins(), ..draft }),
        }
    }

    pub fn paint(&self) -> Paint {
        self.reading.profile.paint()
    }

    fn see(&mut self, frame: Arc<RgbImage>) {
        let had_seen_second_cube = self.eye.has_seen_second_cube();
        let settled = self.eye.see(self.now, &frame, &mut self.effects);
        let crossed = self.turning.see(self.now, &self.eye.newest);
        if self.eye.has_seen_second_cube() && !had_seen_second_cube {
            self.say(message!("scan-second-cube"));
        }
        if self.eye.hints.is_face_settling() && self.cube().is_none() {
            // The face in view is about to be taken, so there is no need to ask for it again.
            self.quiet_since = self.quiet_since.max(self.now.saturating_sub(PATIENCE / 2));
        }
        match settled {
            // The cube is known, but the person may still turn it about.
            Some(Settled { look, .. }) if self.learning.is_some() || self.is_reviewing() => {
                self.in_view = Some(look)
            }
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
        } else if self.is_reviewing() {
            let time = if self.takes.has_corrections() { TIME_TO_CORRECT } else { TIME_TO_REVIEW };
            if self.now >= self.quiet_since + time {
                self.close();
            }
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
                self.eye.hints.start(now);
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
            Event::Facing(facing) => self.eye.hints.facing = facing,
            Event::NoMoreFrames => self.ask_or_end(),
            Event::Solved(_) | Event::Surveyed(_) | Event::Recalled(_) | Event::Scrambled(_) => {}
        }
        std::mem::take(&mut self.effects)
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
