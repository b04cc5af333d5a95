//! Lessons: each stage is explained on the pupil's own cube, and then they try it alone.
//!
//! Any turns that reach a stage's goal are right. The method's own way serves only for hints.

mod chart;
mod gaze;
mod keys;
mod pages;
mod progress;
mod school;
mod way;

use std::collections::VecDeque;
use std::time::Duration;

pub use self::chart::chart;
use self::gaze::{Gaze, Seen};
use self::pages::{Card, Page};
use self::progress::Astray;
pub use self::school::{Attempt, School};
use self::way::Way;
use super::scene::{Body, Mood, Scene};
use super::{Effect, Event, Happening, Watching};
use crate::cube::{Colour, Facelets, Grip, Move, Moves, Paint, Painted, Stickers};
use crate::solve::Solver;
use crate::solve::classic;
use crate::words::{Message, message};

/// Every sequence breaks finished work on its way, so only a cube that lies still this long is spoken of. Guessed.
const LEFT_BROKEN: Duration = Duration::from_secs(6);

/// With both hands on a watched cube, a card goes once it has been on show and the voice silent so long. Guessed.
const CARD_SHOWN: Duration = Duration::from_secs(14);
const CARD_HEARD: Duration = Duration::from_secs(3);

/// How much the pupil has asked to be told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Hint {
    #[default]
    None,
    Piece,
    Sequence,
    Moves,
}

/// How a lesson has ended or been broken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Break {
    /// The cube must be read again, by the camera if there is one.
    Look,
    Paint,
    Finished,
    Stopped,
}

pub struct Lesson {
    school: School,
    paint: Paint,
    is_attended: bool,
    /// A drill ends with its stage.
    is_drill: bool,
    /// In the home grip, and the grip in which it is shown.
    cube: Painted,
    grip: Grip,
    way: Way,
    astray: Option<Astray>,
    /// The stage that is being tried. It is unaided until a hint is asked for.
    attempt: Attempt,
    cards: VecDeque<Card>,
    /// The sequences that have been shown.
    taught: Vec<&'static str>,
    hint: Hint,
    /// What stands before the page's own words.
    news: (Message, Mood),
    /// Turns that the pupil is typing.
    typed: Option<Vec<Move>>,
    /// The cubes before the steps that were taken on the pupil's word.
    history: Vec<Painted>,
    gaze: Option<Gaze>,
    /// What the camera asks for while it has lost the cube.
    request: Option<Message>,
    ending: Option<Break>,
    now: Duration,
    /// When the cube last changed, the page was put up, and the voice last spoke.
    changed_at: Duration,
    shown_at: Duration,
    heard_at: Duration,
    effects: Vec<Effect>,
}

impl Lesson {
    /// `cube` is solvable.
    pub(super) fn new(cube: Painted, paint: Paint, school: School, is_attended: bool) -> Lesson {
        let furthest = Way::from(cube, Grip::AS_IS, school.first_colour, &school, &paint);
        let way = match furthest.stage() {
            0 if school.first_colour.is_none() => {
                Way::from(cube, Grip::AS_IS, Some(Colour::White), &school, &paint)
            }
            _ => furthest,
        };
        let (pupil, method, first) = (school.pupil.clone(), school.method, way.first);
        let basics = school.skills().next().is_none().then_some([Card::Centres, Card::Edges, Card::Corners]);
        Lesson {
            attempt: Attempt {
                pupil,
                method,
                stage: way.stage(),
                sequence: None,
                is_unaided: true,
                cube,
                first,
            },
            cards: basics.into_iter().flatten().collect(),
            school,
            paint,
            is_attended,
            is_drill: false,
            cube,
            grip: Grip::AS_IS,
            way,
            astray: None,
            taught: Vec::new(),
            hint: Hint::None,
            news: Default::default(),
            typed: None,
            history: Vec::new(),
            gaze: None,
            request: None,
            ending: None,
            now: Duration::ZERO,
            changed_at: Duration::ZERO,
            shown_at: Duration::ZERO,
            heard_at: Duration::ZERO,
            effects: Vec::new(),
        }
    }

    /// Has the pupil set up the case that they miss most, if there is one, and try it.
    pub(super) fn drill(paint: Paint, mut school: School, is_attended: bool) -> Option<Lesson> {
        let (cube, first) = school.weakest()?;
        school.first_colour = Some(first);
        let scramble = Solver::new().solve(&cube.cube()?).ok()?.moves().inverse();
        Some(Lesson {
            is_drill: true,
            cards: [Card::SetUp(scramble)].into(),
            ..Lesson::new(cube, paint, school, is_attended)
        })
    }

    pub(super) fn begin(&mut self, now: Duration, watching: Option<Watching>) -> Vec<Effect> {
        self.now = now;
        self.open_stage();
        self.gaze = watching.map(|watching| Gaze::new(self.cube, &self.way, self.grip, watching, now));
        self.turn_page(true);
        std::mem::take(&mut self.effects)
    }

    /// Goes on with the cube as it has been read again.
    pub(super) fn resume(&mut self, now: Duration, held: Painted, watching: Option<Watching>) -> Vec<Effect> {
        let to_home = held.scheme().regrip_to(self.cube.scheme()).unwrap_or_default();
        let cube = held.held(to_home);
        (self.now, self.ending, self.request, self.gaze) = (now, None, None, None);
        (self.news, self.history) = ((message!("coach-found"), Mood::Plain), Vec::new());
        if cube.scheme() != self.cube.scheme() {
            self.fall_back(cube);
        } else if self.way.step().is_none() && !cube.is_plain() {
            // The end was taken on the pupil's word.
            match self.way.last_turn_before(self.way.at) {
                Some(at) => {
                    (self.cube, self.way.at) = (cube, at);
                    self.open_stage();
                }
                None => self.fall_back(cube),
            }
            self.cards.clear();
        }
        self.take_cube(cube, true);
        self.gaze = watching.map(|watching| Gaze::new(cube, &self.way, to_home.inverse(), watching, now));
        self.turn_page(true);
        std::mem::take(&mut self.effects)
    }

    pub(super) fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Key(key) => self.press(key),
            Event::Tick { speaking: true } => self.heard_at = now,
            Event::Tick { speaking: false } => self.tick(),
            Event::Frame(frame) => self.see(&frame),
            Event::NoMoreFrames => self.stop(),
            _ => {}
        }
        std::mem::take(&mut self.effects)
    }

    fn see(&mut self, frame: &image::RgbImage) {
        // A drill's cube is still being scrambled, and typed turns are the pupil's own word.
        let is_wanted =
            !self.is_closing() && self.typed.is_none() && !matches!(self.cards.front(), Some(Card::SetUp(_)));
        match self.gaze.as_mut().filter(|_| is_wanted).and_then(|gaze| gaze.see(self.now, frame, self.cube)) {
            Some(Seen::Cube(cube)) if cube != self.cube => {
                self.news = Default::default();
                if self.take_cube(cube, false) {
                    self.turn_page(true);
                }
            }
            Some(Seen::Wants(side)) => {
                if self.request.replace(side.request()).is_none() {
                    self.effects.push(Effect::Report(Happening::Lost));
                }
                self.turn_page(true);
            }
            Some(Seen::Found(cube)) => {
                (self.request, self.news) = (None, (message!("coach-found"), Mood::Plain));
                self.take_cube(cube, false);
                self.turn_page(true);
            }
            Some(Seen::NeedsScan) => self.ending = Some(Break::Look),
            Some(Seen::Cube(_)) | None => {}
        }
    }

    fn tick(&mut self) {
        let is_read = self.now >= self.shown_at + CARD_SHOWN && self.now >= self.heard_at + CARD_HEARD;
        match self.cards.front() {
            // Nobody is there to try, so the lesson shows the whole way.
            _ if !self.is_attended && self.gaze.is_none() => self.go_on(),
            Some(Card::SetUp(_)) if self.is_attended => {}
            Some(_) if self.gaze.is_some() && (is_read || !self.is_attended) => self.go_on(),
            _ if self.now < self.changed_at + LEFT_BROKEN || self.request.is_some() => {}
            _ => {
                // Whoever stops short of the moves that they asked for hears the rest.
                if self.tell_if_broken() || self.hint == Hint::Moves && self.changed_at > self.shown_at {
                    self.turn_page(true);
                }
            }
        }
    }

    fn stop(&mut self) {
        self.ending = Some(if self.is_closing() { Break::Finished } else { Break::Stopped });
        self.effects.push(Effect::Hush);
        self.effects.extend((!self.is_closing()).then_some(Effect::Report(Happening::Stopped)));
    }

    /// Says the page. With `is_new`, it has just been put up.
    fn turn_page(&mut self, is_new: bool) {
        let Page { headline, detail, .. } = self.page();
        self.heard_at = self.now;
        self.shown_at = if is_new { self.now } else { self.shown_at };
        let sentences = [self.news.0.clone(), headline, detail].into_iter().filter(|words| !words.is_empty());
        self.effects.extend([Effect::Hush].into_iter().chain(sentences.map(Effect::Say)));
    }

    pub(super) fn scene(&self) -> Scene {
        let Page { headline, detail, picture } = self.page();
        Scene {
            headline: self.news.0.clone().then(headline),
            detail,
            mood: if self.request.is_some() { Mood::Warning } else { self.news.1 },
            body: Body::Turn(picture),
            marks: self.gaze.as_ref().map(Gaze::marks).unwrap_or_default(),
            keys: self.keys(),
            paint: self.paint.clone(),
        }
    }

    pub(super) fn is_closing(&self) -> bool {
        matches!(self.cards.front(), Some(Card::End))
    }

    pub(super) fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    pub(super) fn ending(&self) -> Option<Break> {
        self.ending
    }

    pub(super) fn wants_frames(&self) -> bool {
        self.gaze.is_some()
    }

    /// The cube as it is shown, while that is worth keeping.
    pub(super) fn unfinished(&self) -> Option<Painted> {
        (!self.is_closing() && !self.is_drill).then(|| self.cube.held(self.grip))
    }

    /// The stickers that the cube has once this stage is done, as it is shown, to begin painting it from.
    pub(super) fn goal_stickers(&self) -> Stickers<Option<Colour>> {
        let (solved, goal) = self.goal();
        Stickers::from_fn(|sticker| {
            Some(solved[sticker]).filter(|_| sticker % 9 == 4 || goal.contains(&sticker))
        })
    }

    /// The solved cube as this one is shown, and those of its stickers that the stage's goal speaks of.
    fn goal(&self) -> (Painted, Vec<usize>) {
        let (scheme, stage) =
            (self.cube.held(self.grip).scheme(), self.attempt.stage.min(self.way.stage_names.len() - 1));
        let first = scheme.face(self.way.first).expect("a solvable cube has every colour at a centre");
        (scheme.paint(&Facelets::SOLVED), classic::goal(self.school.method, stage, first))
    }

    /// The turns that are asked for, in the grip that is shown.
    fn moves_due(&self) -> Moves {
        match self.astray.as_ref().and_then(|astray| astray.way_back.as_ref()) {
            // These are no sequence that anyone knows, and a slip among them would lead further off.
            Some(turns) => turns.iter().take(1).map(|&turn| self.grip.rename(turn)).collect(),
            None => self.way.moves(),
        }
    }
}
