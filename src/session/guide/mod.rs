//! Leading a person through a plan: by keys, at a timed pace, or by what a camera observes.

mod keys;
mod opening;
mod pace;
mod prompts;
mod screen;
mod telling;
mod watched;

pub use pace::Pace;

use std::ops::Range;
use std::time::Duration;

use super::bookmark::{Bookmark, Setup};
use super::instructions::Style;
use super::narration::Narrator;
use super::plan::{Action, Item, Plan};
use super::scene::Mood;
use super::{Chime, Effect, Happening};
use crate::cube::{Grip, Layers, Move, Moves, Painted};
use crate::words::Message;
use opening::Question;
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

impl Manner {
    /// The same, with what it leaves open taken from an earlier session.
    pub fn with(self, setup: &Setup) -> Manner {
        Manner {
            style: if setup.terse { Style::Terse } else { self.style },
            by_macro: self.by_macro || setup.by_macro,
            pace: self.pace.wait().or(setup.pace).map_or(self.pace, Pace::every),
            ..self
        }
    }
    /// Whether anyone could follow. Otherwise the guide runs through at once, for a script.
    pub fn takes_time(self) -> bool {
        self.attended || self.pace.wait() != Some(Duration::ZERO)
    }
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
    /// How many of those the screen has gone past, as made out of the camera's sight. They are not yet done.
    assumed: usize,
    /// The grip that the person is known to have before the first move, as after a scan.
    in_hand: Option<Grip>,
    /// What the first move waits for.
    question: Option<Question>,
    /// Whether the camera is to show that the cube is as it was left.
    is_checking: bool,
    headline: Message,
    /// What must be known before the instruction, such as the grip. It stands in front of it.
    preface: Message,
    /// Stands in place of an instruction that has to wait.
    interruption: Option<Message>,
    /// Stands under the headline until the next instruction.
    remark: Message,
    /// What was said after the instruction, to explain it.
    aid: Message,
    mood: Mood,
    narrator: Narrator,
    dialogue: Dialogue,
    /// How many new plans have been asked for.
    tickets: u32,
    now: Duration,
    has_begun: bool,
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
        let mut narrator = Narrator::new(manner.style);
        narrator.is_slow = place.progress.is_slow;
        Guide {
            asked_to: place.at,
            assumed: 0,
            in_hand: is_in_hand.then_some(place.grip),
            question: None,
            is_checking: false,
            place,
            manner,
            headline: Message::NOTHING,
            preface: Message::NOTHING,
            interruption: None,
            remark: Message::NOTHING,
            aid: Message::NOTHING,
            mood: Mood::Plain,
            narrator,
            dialogue: Dialogue::default(),
            tickets: 0,
            now: Duration::ZERO,
            has_begun: false,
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

    /// Whether the person has asked to go slower, with no clock to slow down.
    pub fn is_slow(&self) -> bool {
        self.place.progress.is_slow
    }

    pub(super) fn place(&self) -> &Bookmark {
        &self.place
    }

    pub fn is_closing(&self) -> bool {
        self.linger.is_some()
    }

    /// Whether something else stands in place of the instruction.
    pub(super) fn is_put_off(&self) -> bool {
        self.interruption.is_some()
    }

    /// The item that is on show, if its instruction holds.
    pub(super) fn item_on_show(&self) -> Option<&Item> {
        self.plan()
            .items()
            .get(self.shown_at())
            .filter(|_| !self.is_put_off() && self.asked_to > self.shown_at())
    }

    pub(super) fn set_time(&mut self, now: Duration) {
        if self.has_begun && self.question.is_none() && !self.is_checking && !self.is_closing() {
            self.place.progress.elapsed += now.saturating_sub(self.now);
        }
        self.now = now;
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn plan(&self) -> &Plan {
        &self.place.plan
    }

    fn is_at_end(&self) -> bool {
        self.place.is_at_end()
    }

    /// The first item that is on show.
    fn shown_at(&self) -> usize {
        self.place.at + self.assumed
    }

    /// The cube as the person should be holding it.
    fn held(&self) -> Painted {
        self.plan().cube_at(self.shown_at()).held(self.place.grip)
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

    /// Where the instruction ends that begins with item `from`.
    fn end_from(&self, from: usize) -> usize {
        let rest = &self.plan().items()[from..];
        let same_macro = || rest.iter().take_while(|item| item.passage == rest[0].passage).count();
        from + if self.goes_by_macro() { same_macro() } else { rest.len().min(1) }
    }

    /// Where the instruction on show ends.
    fn natural_end(&self) -> usize {
        self.end_from(self.shown_at())
    }

    /// These items' turns, counted from the first of the whole solve, and how many that has.
    fn numbered(&self, items: Range<usize>) -> (Range<usize>, usize) {
        let all = self.place.progress.passed.len() + self.plan().turns_left(self.place.at);
        (all - self.plan().turns_left(items.start)..all - self.plan().turns_left(items.end), all)
    }

    /// Has the place stored.
    fn mark(&mut self) {
        // A copy at each move would make a script's time grow with the square of its moves.
        if self.manner.takes_time() {
            self.effects.push(Effect::Mark(Some(Box::new(self.place.clone()))));
        }
    }

    fn goes_by_macro(&self) -> bool {
        self.manner.by_macro && self.teaches()
    }

    fn teaches(&self) -> bool {
        self.plan().passages().iter().any(|passage| !passage.stage.is_empty())
    }

    fn report_plan(&mut self) {
        let (start, moves) = self.place.rest();
        self.effects.push(Effect::Report(Happening::Plan {
            facelets: start.by_centres().map(|facelets| facelets.to_string()).unwrap_or_default(),
            centres: start.scheme().to_string(),
            solution: moves.to_string(),
        }));
    }

    /// Counts the next item as done.
    fn pass(&mut self) {
        let item = &self.place.plan.items()[self.place.at];
        let done = item.written.iter().map(|turn| Effect::Report(Happening::Done { turn: turn.to_string() }));
        self.effects.extend(done);
        self.place.progress.moves_made += item.written.length();
        self.place.progress.passed.extend(turns_of(&item.as_held(self.place.grip)));
        self.place.grip = item.grip_after(self.place.grip);
        self.place.at += 1;
        self.asked_to = self.asked_to.max(self.place.at);
        self.assumed = self.assumed.saturating_sub(1);
        if let Action::Turn(_) = item.action {
            self.preface = Message::NOTHING;
        }
    }

    /// Counts the last item as not done.
    fn unpass(&mut self) {
        self.place.at -= 1;
        self.assumed = 0;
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
        self.assumed = 0;
        self.skip_needless_regrips();
        if self.is_at_end() { self.close(false) } else { self.ask_up_to(self.natural_end()) }
    }

    /// Says the closing words. `confirmed` is whether the camera has seen the cube in its last state.
    fn close(&mut self, confirmed: bool) {
        let elapsed = self.place.progress.elapsed;
        (self.question, self.aid) = (None, Message::NOTHING);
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
            if self.has_begun {
                self.mark();
            }
            self.effects.push(Effect::Report(Happening::Stopped));
            self.ending = Some(Ending::Stopped);
        }
    }
}
