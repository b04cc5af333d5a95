//! What a changed cube means: a goal reached, a piece done, or the way left.

use std::collections::VecDeque;

use super::pages::Card;
use super::way::Way;
use super::{Attempt, Break, Hint, Lesson};
use crate::cube::{Move, Painted};
use crate::session::plan::Passage;
use crate::session::scene::Mood;
use crate::session::{Chime, Effect, Happening};
use crate::solve::classic::macros;
use crate::words::message;

/// The cube has left the method's way, and is not to be planned for afresh.
#[derive(Clone, Debug, Default)]
pub(super) struct Astray {
    /// The turns, in the home grip, that rejoin the way at `Way::at`, once they are wanted.
    pub way_back: Option<Vec<Move>>,
    pub is_told: bool,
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

impl Lesson {
    /// Returns whether there is any such news.
    pub(super) fn tell_if_broken(&mut self) -> bool {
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
    pub(super) fn take_cube(&mut self, cube: Painted, is_left: bool) -> bool {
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
        if self.way.stage() > self.attempt.stage && !self.is_closing() {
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
    pub(super) fn find_way_back(&mut self) -> bool {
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
        self.astray = (!turns.is_empty()).then_some(Astray { way_back: Some(turns), is_told: true });
        true
    }

    /// Begins again from whatever stage the cube is at.
    pub(super) fn fall_back(&mut self, cube: Painted) {
        (self.cube, self.astray, self.cards) = (cube, None, VecDeque::new());
        self.way = Way::from(cube, self.grip, Some(self.way.first), &self.school, &self.paint);
        self.open_stage();
        self.news = (message!("learn-again"), Mood::Plain);
    }

    /// Has the picture and the camera go by the way's present step.
    pub(super) fn follow_the_way(&mut self) {
        if self.hint >= Hint::Sequence && self.astray.is_none() {
            self.grip = self.way.grip().unwrap_or(self.grip);
        }
        self.gaze.iter_mut().for_each(|gaze| gaze.expect(&self.way, self.grip));
    }

    pub(super) fn open_stage(&mut self) {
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
}
