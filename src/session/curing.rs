//! Having a broken cube put right by hand: one repair at a time, each checked through the camera.

use std::time::Duration;

use image::RgbImage;

use super::eye::Eye;
use super::hints::PATIENCE;
use super::scene::{Body, Cure, Key, KeyHint, Mood, Scene};
use super::view::{View, as_real};
use super::{Chime, Effect, Event, Watching, instructions, rig, scan};
use crate::cube::diagnosis::{self, Repair};
use crate::cube::{Face, Grip, Paint, Painted};
use crate::words::{Message, message};

/// A view rules out a cube that it fits this much worse than the best one, in nats. Guessed.
const RULED_OUT: f32 = 3.0;

/// A change is believed once so many views on end have shown it, since fingers are at the piece. Guessed.
const VIEWS_NEEDED: usize = 2;

/// After so many different views on end that no outcome explains, a layer has been turned. Guessed.
const STRANGE_VIEWS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cured {
    /// With whether the person holds it just so.
    Solvable(Painted, bool),
    /// The cube is no longer the one that was read.
    Unknown,
    Abandoned,
}

pub(super) struct Curing {
    /// In the grip that the repair is told in.
    cube: Painted,
    paint: Paint,
    repair: Repair,
    /// How to come to that grip.
    grip: Message,
    /// `None` without a camera.
    watching: Option<Watching>,
    eye: Eye,
    /// What the cube may be by now, after the views since it last changed.
    possible: Vec<Painted>,
    agreeing_views: usize,
    strange_views: usize,
    /// Whether the person has said that it is done, and been asked to show it.
    is_claimed: bool,
    now: Duration,
    quiet_since: Duration,
    outcome: Option<Cured>,
    effects: Vec<Effect>,
}

impl Curing {
    /// `None` unless the cube has real pieces and can't be solved.
    pub fn new(cube: Painted, paint: Paint, is_in_hand: bool, watching: Option<Watching>) -> Option<Curing> {
        let regrip = rig::showing(&diagnosis::first_repair(&cube, &paint)?.marked, Grip::all());
        let cube = cube.held(regrip);
        let repair = diagnosis::first_repair(&cube, &paint)?;
        let grip = match (is_in_hand, regrip) {
            (true, Grip::AS_IS) => instructions::same_grip(cube.scheme(), &paint),
            (true, _) => instructions::grip(cube.scheme(), &paint)
                .then(instructions::regrip_motion(regrip.rotations())),
            (false, _) => instructions::grip(cube.scheme(), &paint),
        };
        Some(Curing {
            possible: vec![cube],
            cube,
            paint,
            repair,
            grip,
            watching,
            eye: Eye::default(),
            agreeing_views: 0,
            strange_views: 0,
            is_claimed: false,
            now: Duration::ZERO,
            quiet_since: Duration::ZERO,
            outcome: None,
            effects: Vec::new(),
        })
    }

    pub fn cube(&self) -> Painted {
        self.cube
    }

    pub fn outcome(&self) -> Option<Cured> {
        self.outcome
    }

    pub fn wants_frames(&self) -> bool {
        self.watching.is_some()
    }

    pub fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Begin => self.tell(message!("scan-impossible").then(&self.repair.fault)),
            Event::Frame(frame) => self.see(&frame),
            Event::NoMoreFrames => self.watching = None,
            Event::Tick { speaking: true } => self.quiet_since = now,
            Event::Tick { speaking: false } if now >= self.quiet_since + 3 * PATIENCE => {
                self.say(self.afterwards())
            }
            Event::Key(Key::Char('r')) => self.tell(Message::NOTHING),
            Event::Key(Key::Char('q') | Key::Escape | Key::Quit) => self.outcome = Some(Cured::Abandoned),
            Event::Key(Key::Char('s')) => self.outcome = Some(Cured::Unknown),
            Event::Key(key) if key.is_next() && self.watching.is_some() && !self.is_claimed => {
                self.is_claimed = true;
                self.effects.push(Effect::Hush);
                self.say(self.afterwards());
            }
            Event::Key(key) if key.is_next() => self.go_on_with(self.repair.after, None),
            _ => {}
        }
        std::mem::take(&mut self.effects)
    }

    fn see(&mut self, frame: &RgbImage) {
        let settled = self.eye.see(self.now, frame, &mut self.effects);
        let (Some(settled), Some(watching)) = (settled, &self.watching) else { return };
        let view = View::new(&as_real(&settled.look, watching.mirrored == Some(true)), &watching.profile);
        let outcomes = [self.cube].into_iter().chain(self.repair.outcomes.iter().copied());
        let fits: Vec<_> =
            outcomes.filter_map(|cube| Some((cube, view.best_aspect(&cube, view.tolerance())?.1))).collect();
        let Some(least) = fits.iter().map(|&(_, misfit)| misfit).reduce(f32::min) else {
            self.strange_views += usize::from(settled.is_new && view.rules_out(&self.cube));
            self.outcome = (self.strange_views >= STRANGE_VIEWS).then_some(Cured::Unknown);
            return;
        };
        self.strange_views = 0;
        let fitting: Vec<_> =
            fits.into_iter().filter(|fit| fit.1 < least + RULED_OUT).map(|fit| fit.0).collect();
        self.possible.retain(|cube| fitting.contains(cube));
        if self.possible.is_empty() {
            (self.possible, self.agreeing_views) = (fitting, 0);
        }
        match self.possible[..] {
            [only] if only != self.cube && view.faces_borne_out(&only).is_some() => {
                self.agreeing_views += 1;
                if self.agreeing_views >= VIEWS_NEEDED {
                    self.go_on_with(only, view.sure_grip(&only));
                }
            }
            _ => self.agreeing_views = 0,
        }
    }

    /// `grip` is how the person holds that cube, if it was seen.
    fn go_on_with(&mut self, cube: Painted, grip: Option<Grip>) {
        let Some(next) = Curing::new(cube, self.paint.clone(), false, self.watching.clone()) else {
            self.effects.extend([Effect::Hush, Effect::Chime(Chime::Taken)]);
            self.say(message!("cure-done"));
            self.outcome = Some(Cured::Solvable(cube.held(grip.unwrap_or_default()), grip.is_some()));
            return;
        };
        let is_mended = cube == self.repair.after || next.repair.fault.kind != self.repair.fault.kind;
        let (eye, effects) = (std::mem::take(&mut self.eye), std::mem::take(&mut self.effects));
        *self = Curing { eye, effects, now: self.now, ..next };
        self.effects.push(Effect::Chime(if is_mended { Chime::Taken } else { Chime::Wrong }));
        self.tell(
            if is_mended { message!("cure-one-more") } else { message!("cure-not-yet") }
                .then(&self.repair.fault),
        );
    }

    /// How the person lets us know that it is done.
    fn afterwards(&self) -> Message {
        let changed = |face: &Face| {
            (0..9).filter(|&cell| self.cube.face(*face)[cell] != self.repair.after.face(*face)[cell]).count()
        };
        let telling = Face::ALL.into_iter().rev().max_by_key(changed).expect("a cube has faces");
        let centre = self.paint.name(self.repair.after[telling.centre()]);
        match (&self.watching, self.is_claimed) {
            (None, _) => message!("cure-then-press"),
            (Some(_), false) => message!("cure-then-show", centre),
            (Some(_), true) => message!("cure-show-or-press", centre),
        }
    }

    /// The other way to mend it, which the camera is not watching for.
    fn alternative(&self) -> Message {
        self.repair
            .alternative
            .clone()
            .map(|way| way.then(message!("cure-then-read-again")))
            .unwrap_or_default()
    }

    fn tell(&mut self, lead: Message) {
        self.effects.push(Effect::Hush);
        let sentences =
            [lead, self.grip.clone(), self.repair.instruction.clone(), self.afterwards(), self.alternative()];
        sentences.into_iter().filter(|words| !words.is_empty()).for_each(|words| self.say(words));
    }

    fn say(&mut self, words: Message) {
        self.effects.push(Effect::Say(words));
        self.quiet_since = self.now;
    }

    pub fn scene(&self) -> Scene {
        let marks = |watching: &Watching| {
            scan::marks(&self.eye.newest, &watching.profile, self.eye.steady.progress())
        };
        Scene {
            headline: self.repair.fault.message.clone(),
            detail: self
                .grip
                .clone()
                .then(&self.repair.instruction)
                .then(self.afterwards())
                .then(self.alternative()),
            mood: Mood::Warning,
            body: Body::Cure(Cure {
                before: self.cube,
                after: self.repair.after,
                marked: self.repair.marked.clone(),
            }),
            marks: self.watching.as_ref().map(marks).unwrap_or_default(),
            keys: vec![
                KeyHint::of(Key::Enter, message!("job-done")),
                KeyHint::of(Key::Char('s'), message!("job-scan-again")),
                KeyHint::repeat(),
                KeyHint::quit(),
            ],
            paint: self.paint.clone(),
        }
    }
}
