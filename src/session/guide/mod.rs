//! Leading a person through a plan: by keys, at a timed pace, or by what a camera observes.

mod keys;
mod pace;
mod telling;
mod watched;

pub use pace::Pace;

use std::ops::Range;
use std::time::Duration;

use super::bookmark::Bookmark;
use super::instructions::{self, Style};
use super::narration::Narrator;
use super::plan::{Action, Item, Plan};
use super::scene::{Body, Mood, Scene, Turn};
use super::{Chime, Effect, Happening};
use crate::cube::{Grip, Layers, Move, Moves, Painted};
use crate::words::{Joiner, Message};
use watched::Dialogue;

/// A cube that nobody has seen solved may not be, so its last screen waits for "I'm lost".
const LINGER_UNCONFIRMED: Duration = Duration::from_secs(15);
const LINGER_CONFIRMED: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    pub style: Style,
    /// A whole macro at a time rather than a move.
    pub by_macro: bool,
    pub pace: Pace,
    /// Whether someone can press keys and see the screen.
    pub attended: bool,
    /// Whether the first move waits until the person has the grip and says so.
    pub asks_if_ready: bool,
    /// Whether the closing screen waits for a key, however long that takes.
    pub stays_at_end: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Stopped,
}

#[derive(Clone, Debug)]
pub struct Guide {
    place: Bookmark,
    manner: Manner,
    /// The items from `place.at` up to this one have been asked for. It is never before `place.at`.
    asked_to: usize,
    /// Whether the person is known to have the grip already, as after a scan.
    is_in_hand: bool,
    headline: Message,
    /// What must be known before the instruction, such as the grip. It stands in front of it.
    preface: Message,
    /// Stands in place of an instruction that has to wait.
    interruption: Option<Message>,
    /// Stands under the headline until the next instruction.
    remark: Message,
    mood: Mood,
    narrator: Narrator,
    dialogue: Dialogue,
    /// How many new plans have been asked for.
    tickets: u32,
    now: Duration,
    began: Duration,
    /// When the voice last spoke, or the person last moved on.
    quiet_since: Duration,
    /// How long the closing screen stays, once it shows.
    linger: Option<Duration>,
    ending: Option<Ending>,
    effects: Vec<Effect>,
}

/// Changes of grip don't count as progress.
fn turns_of(moves: &Moves) -> impl Iterator<Item = Move> {
    moves.iter().copied().filter(|turn| turn.layers() != Layers::Whole)
}

impl Guide {
    pub(super) fn new(place: Bookmark, manner: Manner, is_in_hand: bool) -> Guide {
        Guide {
            asked_to: place.at,
            place,
            manner,
            is_in_hand,
            headline: Message::NOTHING,
            preface: Message::NOTHING,
            interruption: None,
            remark: Message::NOTHING,
            mood: Mood::Plain,
            narrator: Narrator::new(manner.style),
            dialogue: Dialogue::default(),
            tickets: 0,
            now: Duration::ZERO,
            began: Duration::ZERO,
            quiet_since: Duration::ZERO,
            linger: None,
            ending: None,
            effects: Vec::new(),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The last instruction or, after the end, the closing words.
    pub fn headline(&self) -> &Message {
        &self.headline
    }

    pub fn manner(&self) -> Manner {
        self.manner
    }

    pub(super) fn place(&self) -> &Bookmark {
        &self.place
    }

    pub fn is_closing(&self) -> bool {
        self.linger.is_some()
    }

    /// Whether the instruction on show holds, and has not been put off.
    pub(super) fn is_asking_for_a_move(&self) -> bool {
        self.interruption.is_none() && self.asked_to > self.place.at
    }

    pub(super) fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// States the plan and the grip. If turns are watched, the first view has the first move said.
    pub(super) fn begin(&mut self, is_watched: bool) {
        self.began = self.now;
        self.report_plan();
        self.start_here(is_watched);
    }

    fn start_here(&mut self, is_watched: bool) {
        self.skip_needless_regrips();
        if !self.is_at_end() {
            // Someone who goes by touch needs a known grip even for a change of grip.
            let words = if self.is_in_hand { instructions::same_grip } else { instructions::grip };
            self.preface(words(self.held().scheme(), &self.place.paint), Mood::Plain);
        }
        if is_watched && !self.is_at_end() { self.put_up(self.natural_end()) } else { self.go_on() }
    }

    fn plan(&self) -> &Plan {
        &self.place.plan
    }

    fn is_at_end(&self) -> bool {
        self.place.is_at_end()
    }

    /// The cube as the person should be holding it.
    fn held(&self) -> Painted {
        self.plan().cube_at(self.place.at).held(self.place.grip)
    }

    /// These items, which begin with the next one, in the person's own left and right.
    fn as_held(&self, items: Range<usize>) -> Vec<Moves> {
        let mut grip = self.place.grip;
        let in_hand = |item: &Item| {
            let moves = item.as_held(grip);
            grip = item.grip_after(grip);
            moves
        };
        self.plan().items()[items].iter().map(in_hand).collect()
    }

    /// Where an instruction that begins now ends, unless a camera knows better.
    fn natural_end(&self) -> usize {
        let rest = &self.plan().items()[self.place.at..];
        let same_macro = || rest.iter().take_while(|item| item.passage == rest[0].passage).count();
        self.place.at + if self.goes_by_macro() { same_macro() } else { rest.len().min(1) }
    }

    fn goes_by_macro(&self) -> bool {
        self.manner.by_macro && self.teaches()
    }

    fn teaches(&self) -> bool {
        self.plan().passages().iter().any(|passage| !passage.stage.is_empty())
    }

    fn report_plan(&mut self) {
        let (plan, at) = (self.plan(), self.place.at);
        let start = plan.cube_at(at).held(plan.items().get(at).map_or(Grip::AS_IS, |item| item.grip));
        self.effects.push(Effect::Report(Happening::Plan {
            facelets: start.by_centres().map(|facelets| facelets.to_string()).unwrap_or_default(),
            centres: start.scheme().to_string(),
            solution: plan.written(at..plan.items().len()).to_string(),
        }));
    }

    /// Counts the next item as done.
    fn pass(&mut self) {
        let item = &self.place.plan.items()[self.place.at];
        let done = item.written.iter().map(|turn| Effect::Report(Happening::Done { turn: turn.to_string() }));
        self.effects.extend(done);
        self.place.progress.moves_made += item.written.length();
        self.place.progress.passed.extend(turns_of(&item.written));
        self.place.grip = item.grip_after(self.place.grip);
        self.place.at += 1;
        self.asked_to = self.asked_to.max(self.place.at);
        if let Action::Turn(_) = item.action {
            self.preface = Message::NOTHING;
        }
    }

    /// Counts the last item as not done.
    fn unpass(&mut self) {
        self.place.at -= 1;
        let item = &self.place.plan.items()[self.place.at];
        let undone =
            item.written.iter().rev().map(|turn| Effect::Report(Happening::Back { turn: turn.to_string() }));
        self.effects.extend(undone);
        self.place.progress.moves_made = self.place.progress.moves_made.saturating_sub(item.written.length());
        self.place
            .progress
            .passed
            .truncate(self.place.progress.passed.len().saturating_sub(turns_of(&item.written).count()));
        self.place.grip = match item.action {
            Action::Regrip(_) => item.grip,
            Action::Turn(_) => item.grip_after(Grip::AS_IS).inverse().then(self.place.grip),
        };
        self.linger = None;
    }

    fn skip_needless_regrips(&mut self) {
        while self.plan().items().get(self.place.at).map(|item| item.action)
            == Some(Action::Regrip(self.place.grip))
        {
            self.pass();
        }
    }

    /// Asks for the next instruction, or closes if there is none.
    fn go_on(&mut self) {
        self.skip_needless_regrips();
        if self.is_at_end() { self.close(false) } else { self.ask_up_to(self.natural_end()) }
    }

    /// Says the closing words. `confirmed` is whether the camera has seen the cube in its last state.
    fn close(&mut self, confirmed: bool) {
        let elapsed = self.now.saturating_sub(self.began);
        self.headline = self.closing_words(confirmed, elapsed);
        self.mood = Mood::Good;
        self.asked_to = self.place.at;
        let seconds = elapsed.as_millis() as f64 / 1e3;
        let happening = match self.plan().solves() {
            true => Happening::Solved { moves: self.place.progress.moves_made, seconds, confirmed },
            false => Happening::Finished,
        };
        self.effects.extend([Effect::Chime(Chime::Solved), Effect::Say(self.headline.clone())]);
        self.effects.extend([Effect::Report(happening), Effect::Mark(None)]);
        self.linger = Some(if confirmed { LINGER_CONFIRMED } else { LINGER_UNCONFIRMED });
        self.quiet_since = self.now;
        if !self.manner.attended {
            self.ending = Some(Ending::Finished);
        }
    }

    pub(super) fn stop(&mut self) {
        self.effects.push(Effect::Hush);
        if self.is_closing() {
            self.ending = Some(Ending::Finished);
        } else {
            self.effects.push(Effect::Report(Happening::Stopped));
            self.ending = Some(Ending::Stopped);
        }
    }

    pub(super) fn scene(&self) -> Scene {
        let (plan, at, cube) = (self.plan(), self.place.at, self.held());
        let passage = plan.passage_at(at);

        let ahead = self.as_held(at..plan.items().len());
        let mut moves = self.place.progress.passed.clone();
        let shown = if self.is_asking_for_a_move() { &ahead[..self.asked_to - at] } else { &[] };
        let done = moves.len();
        moves.extend(ahead.iter().flat_map(|moves| moves.iter()));
        let turn = Turn {
            cube,
            shown: shown.iter().flat_map(|moves| moves.to_vec()).collect(),
            highlighted: passage.map(|passage| passage.stickers_on(&cube)).unwrap_or_default(),
            moves,
            done,
            stage: passage.map(|passage| passage.stage.clone()).unwrap_or_default(),
        };
        let motion = match turn.shown[..] {
            [only] if self.remark.is_empty() && self.interruption.is_none() => instructions::motion(only),
            _ => Message::NOTHING,
        };
        let instruction = || Joiner::Lines.join([&self.preface, &self.headline]);
        Scene {
            headline: self.interruption.clone().unwrap_or_else(instruction),
            detail: self.remark.clone().then(motion).then(passage.map(|passage| passage.explanation())),
            mood: self.mood,
            body: Body::Turn(turn),
            marks: Vec::new(),
            keys: self.keys(),
            paint: self.place.paint.clone(),
        }
    }
}
