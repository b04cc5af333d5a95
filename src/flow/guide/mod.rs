//! Leading a person through a plan, by keys or at a timed pace. The coach adds eyes to this.

mod pace;
mod telling;

pub use pace::Pace;

use std::collections::HashSet;
use std::time::Duration;

use super::{Effect, Event, Flow, Happening, Sound};
use crate::cube::{Holding, Layers, Painted};
use crate::guide::bookmark::Bookmark;
use crate::guide::plan::{Action, Plan};
use crate::guide::scene::{Body, Key, Scene, Tone, Turn};
use crate::guide::words::{self, Style};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Stopped,
}

#[derive(Clone, Debug)]
pub struct Guide {
    pub(super) place: Bookmark,
    pub manner: Manner,
    /// The items from `place.at` up to this one have been asked for.
    pub(super) asked_to: usize,
    /// Whether the person is known to have the grip already, as after a scan.
    pub is_in_hand: bool,
    headline: String,
    /// What must be known before the instruction, such as the grip. It stands in front of it.
    preface: String,
    /// Stands in place of an instruction that has to wait.
    interruption: Option<String>,
    /// Stands under the headline until the next instruction.
    remark: String,
    tone: Tone,
    /// Stages, reasons and explanations that have been said, and need not be again.
    explained: HashSet<String>,
    pub(super) now: Duration,
    pub(super) began: Duration,
    /// When the voice last spoke, or the person last moved on.
    pub(super) quiet_since: Duration,
    pub(super) moves_made: usize,
    /// How long the closing screen stays, once it shows.
    pub(super) linger: Option<Duration>,
    ending: Option<Ending>,
    pub(super) effects: Vec<Effect>,
}

impl Guide {
    pub fn new(place: Bookmark, manner: Manner) -> Guide {
        Guide {
            asked_to: place.at,
            place,
            manner,
            is_in_hand: false,
            headline: String::new(),
            preface: String::new(),
            interruption: None,
            remark: String::new(),
            tone: Tone::Plain,
            explained: HashSet::new(),
            now: Duration::ZERO,
            began: Duration::ZERO,
            quiet_since: Duration::ZERO,
            moves_made: 0,
            linger: None,
            ending: None,
            effects: Vec::new(),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The last instruction or, after the end, the closing words.
    pub fn headline(&self) -> &str {
        &self.headline
    }

    pub(super) fn plan(&self) -> &Plan {
        &self.place.plan
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.place.at == self.plan().items().len()
    }

    pub(super) fn is_closing(&self) -> bool {
        self.linger.is_some()
    }

    /// The cube as the person should be holding it.
    pub(super) fn held(&self) -> Painted {
        self.plan().cube_at(self.place.at).held(self.place.grip)
    }

    /// Where an instruction that begins now ends, unless the coach knows better.
    pub(super) fn natural_end(&self) -> usize {
        let rest = &self.plan().items()[self.place.at..];
        let same_macro = rest.iter().take_while(|item| item.passage == rest[0].passage).count();
        self.place.at + if self.goes_by_macro() { same_macro } else { rest.len().min(1) }
    }

    fn goes_by_macro(&self) -> bool {
        self.manner.by_macro && self.teaches()
    }

    /// States the plan and the grip.
    pub(super) fn open(&mut self) {
        self.began = self.now;
        self.report_plan();
        self.state_grip();
    }

    pub(super) fn state_grip(&mut self) {
        self.skip_needless_regrips();
        if !self.is_at_end() {
            // Someone who goes by touch needs a known grip even for a change of grip.
            let words = if self.is_in_hand { words::same_grip } else { words::grip };
            self.preface(&words(self.held().scheme(), &self.place.paint), Tone::Plain);
        }
    }

    fn report_plan(&mut self) {
        let (plan, at) = (self.plan(), self.place.at);
        let start = plan.cube_at(at).held(plan.items().get(at).map_or(Holding::AS_IS, |item| item.grip));
        self.effects.push(Effect::Report(Happening::Plan {
            facelets: start.by_centres().map(|facelets| facelets.to_string()).unwrap_or_default(),
            centres: start.scheme().to_string(),
            solution: plan.written(at..plan.items().len()).to_string(),
        }));
    }

    /// Goes on with another plan, from its item `at`.
    #[cfg(feature = "live")]
    pub(super) fn take_up(&mut self, plan: Plan, at: usize) {
        (self.place.plan, self.place.at, self.asked_to) = (plan, at, at);
        self.report_plan();
    }

    /// Asks for something that is no move.
    #[cfg(feature = "live")]
    pub(super) fn ask_instead(&mut self, request: String) {
        self.effects.push(Effect::Say(request.clone()));
        (self.headline, self.asked_to) = (request, self.place.at);
    }

    /// Counts the next item as done.
    pub(super) fn pass(&mut self) {
        let item = &self.place.plan.items()[self.place.at];
        let done = item.written.iter().map(|turn| Effect::Report(Happening::Done { turn: turn.to_string() }));
        self.effects.extend(done);
        self.moves_made += item.written.length();
        self.place.grip = item.grip_after(self.place.grip);
        self.place.at += 1;
        if let Action::Turn(_) = item.action {
            self.preface.clear();
        }
    }

    /// Counts the last item as not done.
    pub(super) fn unpass(&mut self) {
        self.place.at -= 1;
        let item = &self.place.plan.items()[self.place.at];
        let undone =
            item.written.iter().rev().map(|turn| Effect::Report(Happening::Back { turn: turn.to_string() }));
        self.effects.extend(undone);
        self.moves_made = self.moves_made.saturating_sub(item.written.length());
        self.place.grip = match item.action {
            Action::Regrip(_) => item.grip,
            Action::Turn(_) => item.grip_after(Holding::AS_IS).inverse().then(self.place.grip),
        };
        self.linger = None;
    }

    pub(super) fn skip_needless_regrips(&mut self) {
        while self.plan().items().get(self.place.at).map(|item| item.action)
            == Some(Action::Regrip(self.place.grip))
        {
            self.pass();
        }
    }

    /// Cuts the voice short and clears the last remark, as something new is about to be said.
    pub(super) fn move_on(&mut self) {
        self.effects.push(Effect::Hush);
        self.preface.clear();
        self.remark.clear();
        self.interruption = None;
        self.tone = Tone::Plain;
        self.quiet_since = self.now;
    }

    /// Asks for the next instruction, or closes if there is none.
    pub(super) fn go_on(&mut self) {
        self.skip_needless_regrips();
        if self.is_at_end() { self.close(false) } else { self.ask_up_to(self.natural_end()) }
    }

    fn next(&mut self) {
        if self.is_closing() {
            self.ending = Some(Ending::Finished);
            return;
        }
        self.move_on();
        for _ in self.place.at..self.natural_end() {
            self.pass();
        }
        self.go_on();
    }

    fn back(&mut self) {
        self.move_on();
        let (from, held) = (self.place.at, self.held().scheme());
        while self.place.at > 0 {
            self.unpass();
            let (items, at) = (self.plan().items(), self.place.at);
            let inside_macro = self.goes_by_macro() && at > 0 && items[at - 1].passage == items[at].passage;
            if !inside_macro && items[at].action != Action::Regrip(self.place.grip) {
                break;
            }
        }
        self.skip_needless_regrips();
        let words = match &self.plan().items()[self.place.at.min(from)..from] {
            [] => "This is the first step.".to_owned(),
            [item] if matches!(item.action, Action::Turn(_)) => {
                let undo = item.as_held(self.place.grip)[0].inverse();
                let undo = words::instruction(undo, held, &self.place.paint, self.manner.style);
                format!("Back one move. If you have made it, undo it: {undo} Now again.")
            }
            _ => format!("Back one step. {}", words::grip(self.held().scheme(), &self.place.paint)),
        };
        self.preface(&words, Tone::Plain);
        self.go_on();
    }

    /// Says the closing words. `confirmed` is whether the camera has seen the cube in its last state.
    pub(super) fn close(&mut self, confirmed: bool) {
        let (solved, elapsed) = (self.plan().solves(), self.now.saturating_sub(self.began));
        self.headline = self.closing_words(confirmed, elapsed);
        (self.tone, self.asked_to) = (Tone::Good, self.place.at);
        let happening = match solved {
            true => Happening::Solved {
                moves: self.moves_made,
                seconds: elapsed.as_millis() as f64 / 1e3,
                confirmed,
            },
            false => Happening::Finished,
        };
        self.effects.extend([Effect::Sound(Sound::Solved), Effect::Say(self.headline.clone())]);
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

    fn press(&mut self, key: Key) {
        match key {
            Key::Char(' ' | 'n') | Key::Right | Key::Enter => self.next(),
            Key::Char('b') | Key::Left | Key::Backspace => self.back(),
            Key::Char('q') | Key::Escape | Key::Quit => self.stop(),
            Key::Char('r') => self.repeat(),
            Key::Char('g') => self.answer(words::grip(self.held().scheme(), &self.place.paint)),
            Key::Char('f') => self.answer(self.front_face()),
            Key::Char('h' | '?') => self.answer(self.help()),
            Key::Char('p') => self.change_pace(self.manner.pace.toggled()),
            Key::Char('+' | '=') | Key::Up => self.change_pace(self.manner.pace.faster()),
            Key::Char('-' | '_') | Key::Down => self.change_pace(self.manner.pace.slower()),
            Key::Char('m') if self.teaches() && !self.is_closing() => {
                self.manner.by_macro = !self.manner.by_macro;
                self.answer(format!(
                    "One {} at a time.",
                    if self.manner.by_macro { "macro" } else { "move" }
                ));
                self.go_on();
            }
            Key::Char(_) => {}
        }
    }

    fn change_pace(&mut self, pace: Pace) {
        self.manner.pace = pace;
        self.answer(pace.to_string());
    }

    fn tick(&mut self, speaking: bool) {
        if speaking {
            self.quiet_since = self.now;
            return;
        }
        let quiet = self.now.saturating_sub(self.quiet_since);
        let asked = (self.natural_end() - self.place.at).max(1) as u32;
        match (self.linger, self.manner.pace.wait()) {
            (Some(linger), _) if quiet >= linger => self.ending = Some(Ending::Finished),
            (None, Some(wait)) if quiet >= wait * asked => self.next(),
            _ => {}
        }
    }

    fn teaches(&self) -> bool {
        self.plan().passages().iter().any(|passage| !passage.stage.is_empty())
    }

    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        if self.is_closing() {
            return vec![("Enter", "finish"), ("←", "back")];
        }
        let pause = if self.manner.pace.wait().is_some() { "pause" } else { "play" };
        let mut keys =
            vec![("Space", "next"), ("←", "back"), ("R", "repeat"), ("G", "grip"), ("F", "front face")];
        keys.extend([("P", pause), ("+ -", "pace")]);
        keys.extend(self.teaches().then_some(("M", "move or macro")));
        keys.push(("Q", "quit"));
        keys
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

impl Flow for Guide {
    fn step(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Begin => {
                self.open();
                self.go_on();
            }
            Event::Tick { speaking } => self.tick(speaking),
            Event::Key(key) => self.press(key),
            #[cfg(feature = "live")]
            Event::Saw(_) | Event::NoMoreFrames => {}
        }
        self.take_effects()
    }

    fn scene(&self) -> Scene {
        let (plan, at, cube) = (self.plan(), self.place.at, self.held());
        let passage = plan.passage_at(at);
        let is_turn = |turn: &&crate::cube::Move| turn.layers() != Layers::Whole;
        let ahead = self.as_held(at..plan.items().len());
        let mut moves: Vec<_> = plan.written(0..at).iter().filter(is_turn).copied().collect();
        let done = moves.len();
        moves.extend(ahead.iter().flat_map(|moves| moves.iter()));
        let turn = Turn {
            cube,
            shown: ahead[..self.asked_to.saturating_sub(at)]
                .iter()
                .flat_map(|moves| moves.to_vec())
                .collect(),
            highlighted: passage.map(|passage| passage.stickers_on(&cube)).unwrap_or_default(),
            moves,
            done,
            stage: passage.map(|passage| passage.stage.clone()).unwrap_or_default(),
        };
        let reason = passage.map_or("", |passage| &passage.reason);
        let motion = match turn.shown[..] {
            [only] if self.remark.is_empty() && self.interruption.is_none() => words::motion(only),
            _ => String::new(),
        };
        let instruction = || format!("{}\n{}", self.preface, self.headline).trim().to_owned();
        Scene {
            headline: self.interruption.clone().unwrap_or_else(instruction),
            detail: format!("{}{motion} {reason}", self.remark).trim().to_owned(),
            tone: self.tone,
            body: Body::Turn(turn),
            marks: Vec::new(),
            keys: self.keys(),
            paint: self.place.paint.clone(),
        }
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }
}
