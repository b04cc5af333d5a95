//! Lessons: each stage is explained on the pupil's own cube, and then they try it alone.
//!
//! Any turns that reach a stage's goal are right. The method's own way serves only for hints.

mod chart;
mod gaze;
mod keys;
mod pages;
mod school;
mod way;

use std::collections::VecDeque;
use std::time::Duration;

pub use self::chart::chart;
use self::gaze::{Gaze, Seen};
use self::pages::{Card, Page};
pub use self::school::{Attempt, School};
use self::way::Way;
use super::plan::Passage;
use super::scene::{Body, Mood, Scene};
use super::{Chime, Effect, Event, Happening, Watching};
use crate::cube::{Colour, Facelets, Grip, Move, Moves, Paint, Painted, Stickers};
use crate::solve::Solver;
use crate::solve::classic::{self, macros};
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

/// The cube has left the method's way, and is not to be planned for afresh.
#[derive(Clone, Debug, Default)]
struct Astray {
    /// The turns, in the home grip, that rejoin the way at `Way::at`, once they are wanted.
    way_back: Option<Vec<Move>>,
    is_told: bool,
}

/// What is left of `turns`, if making some of them, the last perhaps by half, takes `from` to `to`.
fn rest_of(turns: &[Move], from: Painted, to: Painted) -> Option<Vec<Move>> {
    (0..turns.len()).find_map(|made| {
        let (cube, next) = (from.after(&turns[..made]), turns[made]);
        let halves =
            [1, -1].map(|by| Move::new(next.face(), next.layers(), by).filter(|_| next.quarters() == 2));
        let due = if cube == to {
            next
        } else {
            halves.into_iter().flatten().find(|&half| cube.after(&[half]) == to)?
        };
        Some([&[due], &turns[made + 1..]].concat())
    })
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

    /// Returns whether there is any such news.
    fn tell_if_broken(&mut self) -> bool {
        let Some(astray) = self.astray.as_mut().filter(|astray| !astray.is_told) else { return false };
        astray.is_told = true;
        self.news = (message!("learn-broken"), Mood::Warning);
        self.cards.clear();
        true
    }

    fn way_from(&self, cube: Painted) -> Way {
        let way = Way::from(cube, self.grip, Some(self.way.first), &self.school, &self.paint);
        // The first stage may be done with any colour.
        let other =
            (self.attempt.stage == 0).then(|| Way::from(cube, self.grip, None, &self.school, &self.paint));
        other.filter(|other| other.stage() > way.stage()).unwrap_or(way)
    }

    /// Takes this as the pupil's cube. `is_left` is whether they have stopped turning it. Returns whether there
    /// is anything to say.
    fn take_cube(&mut self, cube: Painted, is_left: bool) -> bool {
        let (before, was_astray) = (self.way.step().cloned(), self.astray.take());
        let asked_back = was_astray.as_ref().and_then(|astray| astray.way_back.as_ref());
        let still_due = asked_back.and_then(|turns| rest_of(turns, self.cube, cube));
        (self.cube, self.changed_at) = (cube, self.now);
        let (mut has_news, was_at) = (false, self.way.at);
        if self.way.find(&cube) && self.way.stage() < self.attempt.stage {
            self.way.at = was_at;
        }
        if *self.way.plan.cube_at(self.way.at) == cube {
            has_news = was_astray.is_some_and(|astray| astray.is_told)
                || self.way.step() != before.as_ref() && self.hint > Hint::None;
        } else if let Some(turns) = still_due.filter(|_| self.hint == Hint::Moves) {
            self.astray = Some(Astray { way_back: Some(turns), is_told: true });
            return true;
        } else {
            let fresh = self.way_from(cube);
            let is_led = self.hint == Hint::Moves && fresh.stage() <= self.attempt.stage;
            if is_led && self.find_way_back() {
                return self.news.1 == Mood::Warning || is_left;
            } else if fresh.stage() < self.attempt.stage {
                (self.astray, self.hint) = (Some(Astray::default()), Hint::None);
                return is_left && self.tell_if_broken();
            }
            (self.way, self.hint) = (fresh, Hint::None);
        }
        let piece = |step: &Passage| (step.stage_index, step.pieces.first().cloned());
        if self.way.stage() > self.attempt.stage {
            self.close_stage();
            has_news = true;
        } else if self.hint > Hint::None && self.way.step().map(piece) != before.as_ref().map(piece) {
            (self.hint, self.news) = (Hint::None, (message!("learn-piece-done"), Mood::Good));
        } else if let Some(step) =
            self.way.step().filter(|&step| self.hint == Hint::Moves && Some(step) != before.as_ref())
        {
            self.news = (step.reason.clone(), Mood::Plain);
        }
        self.follow_the_way();
        has_news
    }

    /// Finds the turns that lead back to the present step. Returns whether there are any.
    fn find_way_back(&mut self) -> bool {
        let Some((turns, at)) = self.way.way_back(&self.cube) else { return false };
        let is_half_made = |due: &Move| due.quarters() == 2 && at == self.way.at + 1 && turns.len() == 1;
        if !self.way.moves().first().is_some_and(is_half_made) {
            self.news = (message!("learn-slip"), Mood::Warning);
        }
        if at < self.way.items().end {
            self.way.go_to(at);
        }
        if self.way.stage() < self.attempt.stage {
            self.open_stage();
            self.cards.clear();
        }
        (self.hint, self.attempt.is_unaided) = (Hint::Moves, false);
        self.astray = Some(Astray { way_back: Some(turns), is_told: true });
        true
    }

    /// Begins again from whatever stage the cube is at.
    fn fall_back(&mut self, cube: Painted) {
        (self.cube, self.astray) = (cube, None);
        self.way = Way::from(cube, self.grip, Some(self.way.first), &self.school, &self.paint);
        self.open_stage();
        self.news = (message!("learn-again"), Mood::Plain);
    }

    /// Has the picture and the camera go by the way's present step.
    fn follow_the_way(&mut self) {
        if self.hint >= Hint::Sequence && self.astray.is_none() {
            self.grip = self.way.grip().unwrap_or(self.grip);
        }
        self.gaze.iter_mut().for_each(|gaze| gaze.expect(&self.way, self.grip));
    }

    fn open_stage(&mut self) {
        let (stage, method) = (self.way.stage(), self.school.method);
        let mut names: Vec<_> = self.way.steps_left().filter_map(|step| step.macro_name).collect();
        names.dedup();
        let sequence = if let [only] = names[..] { Some(only) } else { None };
        self.attempt = Attempt {
            stage,
            sequence,
            is_unaided: true,
            cube: self.cube,
            first: self.way.first,
            ..self.attempt.clone()
        };
        (self.hint, self.grip) = (Hint::None, self.way.grip().unwrap_or(self.grip));
        let Some(&name) = self.way.stage_names.get(stage) else { return self.finish() };
        self.effects.push(Effect::Report(Happening::Stage { stage: stage + 1, name }));
        if self.is_drill {
            return;
        }
        let is_new = !self.school.knows_stage(stage);
        self.cards.extend([Card::Goal, Card::Case].into_iter().filter(|_| is_new));
        let parts = |name| macros::named(method, name).and_then(|it| it.built_from).into_iter().chain([name]);
        for name in names.into_iter().flat_map(parts) {
            if !self.taught.contains(&name)
                && !self.school.knows_sequence(name)
                && (is_new || sequence.is_some())
            {
                self.taught.push(name);
                self.cards.extend(macros::named(method, name).map(Card::Sequence));
            }
        }
    }

    fn close_stage(&mut self) {
        let Attempt { stage, is_unaided, .. } = self.attempt;
        self.attempt.first = self.way.first;
        if self.is_attended {
            self.school.register.note(&self.attempt);
            self.effects.push(Effect::Note(Box::new(self.attempt.clone())));
        }
        self.effects.push(Effect::Report(Happening::Reached { stage: stage + 1, unaided: is_unaided }));
        (self.news, self.cards, self.history) =
            ((message!("learn-stage-done", is_unaided), Mood::Good), VecDeque::new(), Vec::new());
        if self.is_drill {
            return self.finish();
        }
        self.open_stage();
        if !self.is_closing() {
            self.effects.push(Effect::Chime(Chime::Taken));
        }
    }

    fn finish(&mut self) {
        self.cards = [Card::End].into();
        self.effects.extend([Effect::Chime(Chime::Solved), Effect::Report(Happening::Finished)]);
        self.ending = (!self.is_attended).then_some(Break::Finished);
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

    pub(super) fn school(&self) -> &School {
        &self.school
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
