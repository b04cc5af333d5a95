//! What the guide makes of a watcher's observations: the next move, a wrong turn, or a request to see more.

use std::time::Duration;

use super::Guide;
use super::opening::Question;
use crate::cube::{Grip, Move, Painted};
use crate::session::bookmark::Bookmark;
use crate::session::plan::Plan;
use crate::session::replan::Replanned;
use crate::session::scene::Mood;
use crate::session::solving::Task;
use crate::session::watch::{Expectation, Observation, Seat, Side, Slip, Watcher};
use crate::session::{Chime, Effect, Happening, instructions};
use crate::words::{Message, message};

/// A cube that is found again may be this many items further along the plan: as far as a recovery looks.
const FOUND_AHEAD: usize = 4;

/// What has been said to a person who is watched.
#[derive(Clone, Debug, Default)]
pub(super) struct Dialogue {
    /// Whether the instruction on show has been said.
    pub(super) has_spoken: bool,
    pub(super) wants_other_side: bool,
    /// Whether another side has been asked for because the move was not seen to be made.
    pub(super) is_nudged: bool,
    /// How often another side has been asked for since the cube was last clear.
    pub(super) doubts: usize,
    /// How many faces of the finished cube had been seen when another was last asked for.
    faces_confirmed: u32,
    /// How often one has been asked for in vain.
    pub(super) faces_missed: usize,
    /// A wrong turn that was named, and the place to return to if the person simply undoes it.
    named: Option<(Move, Bookmark)>,
    /// When the person was told that the cube is out of sight.
    pub(super) missed_at: Option<Duration>,
    /// Whether the move on show is out of the camera's sight, and the next one is to show its result.
    pub(super) next_will_show: bool,
    awaited: Option<Awaited>,
    /// Whether the person has moved on by a key or by the clock since the coach last asked.
    pub(super) has_given_word: bool,
    /// Whether the last move was passed on the person's word, and not seen.
    pub(super) is_unseen: bool,
}

/// Why a new plan has been asked for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Awaited {
    RestOfMove,
    AfterSlip(Grip),
    AfterLoss { grip: Grip, is_watched: bool },
}

/// When the camera will see that a move has been made.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    AtOnce,
    WithTheNext,
    FromAnotherSide,
}

impl Dialogue {
    /// The person has moved on by a key, or by the clock.
    pub(super) fn take_persons_word(&mut self) {
        (self.has_spoken, self.has_given_word, self.next_will_show) = (true, true, false);
        self.named = None;
        self.awaited = None;
        self.doubts = 0;
        self.faces_missed = 0;
    }
}

impl Guide {
    pub(in crate::session) fn expectation(&self) -> Expectation<'_> {
        Expectation {
            place: &self.place,
            asked_to: self
                .asked_to
                .max(self.place.at + 2 * usize::from(self.dialogue.next_will_show))
                .min(self.plan().items().len()),
            seat: if let Some(Question::Ready(seat, _)) = self.question { seat } else { Seat::AsSeen },
            doubts: self.dialogue.doubts + 2 * self.dialogue.faces_missed,
            undo: self.dialogue.named.as_ref().map(|(did, left)| (did.inverse(), left.plan.cube_at(left.at))),
        }
    }

    pub(in crate::session) fn awaits_plan(&self) -> bool {
        self.dialogue.awaited.is_some()
    }

    /// Whether the person has moved on by a key or by the clock since this was last called.
    pub(in crate::session) fn take_given_word(&mut self) -> bool {
        std::mem::take(&mut self.dialogue.has_given_word)
    }

    /// The person is ready, in whatever grip the camera sees.
    pub(in crate::session) fn set_off(&mut self, watcher: &Watcher) {
        self.move_on();
        (self.question, self.dialogue.doubts) = (None, 0);
        if self.step_to(self.place.at, watcher.grip()) {
            self.preface(message!("coach-new-grip"), Mood::Plain);
        }
        self.ask(watcher);
    }

    pub(in crate::session) fn act_on(&mut self, observation: Observation, watcher: &Watcher) {
        let had_doubts = std::mem::take(&mut self.dialogue.doubts);
        match observation {
            _ if self.question.is_none() => {}
            // They are finding the grip.
            Observation::Advanced(at) if at == self.place.at => {
                if had_doubts > 0 {
                    self.move_on();
                    self.repeat();
                }
                return;
            }
            Observation::Unsure { .. } | Observation::Lost => {}
            // Whoever makes a turn is ready.
            _ => {
                self.question = None;
                self.move_on();
                self.put_up(self.natural_end());
            }
        }
        match observation {
            Observation::Advanced(at) => self.move_to(at, had_doubts > 0, watcher),
            Observation::Midway(at) => {
                // The middle of a move is no time for more words, unless the old ones no longer hold.
                if self.step_to(at, watcher.grip()) || had_doubts > 0 {
                    self.ask_for_plan(watcher.cube(), Awaited::RestOfMove);
                }
            }
            Observation::Undone => self.return_to_named(watcher),
            Observation::Slipped(slip) => self.name_slip(slip, watcher),
            Observation::Misled => {
                self.move_on();
                self.interrupt(message!("coach-misled"), Mood::Warning);
                self.ask_for_plan(watcher.cube(), Awaited::AfterSlip(watcher.grip()));
            }
            Observation::Unsure { is_off_plan } => {
                self.dialogue.doubts = had_doubts + 1;
                self.ask_to_see(is_off_plan, watcher);
            }
            Observation::Lost => {
                self.move_on();
                self.effects.push(Effect::Report(Happening::Lost));
                self.remark(message!("coach-lost").then(message!("coach-stop-turning")), Mood::Warning);
                self.interrupt(Side::Any.request(), Mood::Warning);
            }
        }
    }

    /// Brings the guide to item `at` and this grip. Returns whether the grip is a new one.
    fn step_to(&mut self, at: usize, grip: Grip) -> bool {
        let was_at = self.place.at;
        while self.place.at < at {
            self.pass();
        }
        while self.place.at > at {
            self.unpass();
        }
        let regripped = std::mem::replace(&mut self.place.grip, grip) != grip;
        self.skip_needless_regrips();
        if self.place.at != was_at {
            (self.dialogue.named, self.dialogue.next_will_show) = (None, false);
        }
        regripped
    }

    /// Goes to item `at`, and says what is new.
    fn move_to(&mut self, at: usize, had_doubts: bool, watcher: &Watcher) {
        let (was_at, was_asked_to) = (self.place.at, self.asked_to);
        let was_asked = self.as_held(was_at..was_asked_to);
        let was_unseen = self.dialogue.is_unseen;
        self.dialogue.is_unseen &= at == was_at;
        let regripped = self.step_to(at, watcher.grip());
        let (at, has_spoken) = (self.place.at, self.dialogue.has_spoken);
        if self.is_at_end() {
            return self.confirm_end(at != was_at || !has_spoken, watcher);
        }
        let (end, showing) = (self.end_from(at), self.showing(watcher));
        let is_hidden = showing == Showing::FromAnotherSide;
        let still_asked = at.checked_sub(was_at).and_then(|passed| was_asked.get(passed..));
        let is_said = has_spoken
            && still_asked.is_some_and(|asked| asked.starts_with(&self.as_held(at..end.max(was_asked_to))));
        if is_said && !had_doubts && (!is_hidden || self.dialogue.wants_other_side) {
            self.dialogue.wants_other_side &= is_hidden || !regripped;
            self.dialogue.next_will_show = showing == Showing::WithTheNext && self.assumed == 0;
            if at != was_at {
                self.put_up(was_asked_to);
            }
            return;
        }
        if has_spoken || regripped || at != was_at {
            self.move_on();
        }
        if at < was_at {
            let words = match () {
                _ if was_unseen => message!("coach-skipped"),
                _ if watcher.has_turned_from(self.plan().cube_at(was_at)) => message!("coach-taken-back"),
                _ => message!("coach-go-back"),
            };
            self.preface(words, Mood::Plain);
        } else if at == was_at && regripped {
            self.preface(message!("coach-new-grip"), Mood::Plain);
        }
        self.ask(watcher);
    }

    /// Says the next instruction.
    pub(super) fn ask(&mut self, watcher: &Watcher) {
        self.assumed = 0;
        self.skip_needless_regrips();
        if self.is_at_end() {
            return self.confirm_end(true, watcher);
        }
        let showing = if self.question.is_some() { Showing::AtOnce } else { self.showing(watcher) };
        self.ask_up_to(self.natural_end());
        self.dialogue.has_spoken = true;
        self.dialogue.is_nudged = false;
        self.dialogue.next_will_show = showing == Showing::WithTheNext;
        self.dialogue.wants_other_side = showing == Showing::FromAnotherSide;
        if self.dialogue.wants_other_side {
            let side = watcher.side_wanted(&self.expectation());
            self.remark(message!("coach-hidden-turn", side), Mood::Plain);
        }
    }

    /// For the first move that is not done.
    fn showing(&self, watcher: &Watcher) -> Showing {
        let at = self.place.at;
        let is_seen = |item| item < self.plan().items().len() && !watcher.would_miss(self.plan(), item);
        match () {
            _ if self.end_from(at) != at + 1 || is_seen(at) => Showing::AtOnce,
            _ if is_seen(at + 1) => Showing::WithTheNext,
            _ => Showing::FromAnotherSide,
        }
    }

    fn confirm_end(&mut self, just_arrived: bool, watcher: &Watcher) {
        let faces_before = std::mem::replace(&mut self.dialogue.faces_confirmed, watcher.faces_seen());
        if watcher.is_sure_of_the_end() {
            self.move_on();
            self.close(true);
        } else if just_arrived {
            self.dialogue.has_spoken = true;
            self.dialogue.wants_other_side = true;
            self.ask_instead(message!("coach-should-be-it").then(Side::Any.request()));
        } else if watcher.faces_seen() > faces_before.max(1) {
            self.ask_instead(Side::Onward.request());
        }
    }

    fn ask_to_see(&mut self, is_off_plan: bool, watcher: &Watcher) {
        self.dialogue.wants_other_side = true;
        self.move_on();
        let request = watcher.side_wanted(&self.expectation()).request();
        if is_off_plan {
            self.effects.push(Effect::Chime(Chime::Wrong));
            self.interrupt(message!("coach-some-wrong-turn").then(request), Mood::Warning);
        } else {
            self.interrupt(message!("coach-unsure").then(request), Mood::Plain);
        }
    }

    fn name_slip(&mut self, slip: Option<Slip>, watcher: &Watcher) {
        // Turns out of sight may have gone right before it.
        let slipped_at = slip.filter(|slip| slip.is_last).map(|slip| slip.at);
        (self.place.at..slipped_at.unwrap_or_default()).for_each(|_| self.pass());
        (self.assumed, self.dialogue.next_will_show) = (0, false);
        self.move_on();
        self.effects.push(Effect::Chime(Chime::Wrong));
        let words = match slip {
            Some(Slip { at, expected, did, is_last }) => {
                let written_in = self.plan().items().get(at).map_or(self.place.grip, |item| item.grip);
                let written = |turn: Option<Move>| {
                    turn.map(|turn| written_in.rename(turn).to_string()).unwrap_or_default()
                };
                let made = did.or_else(|| self.plan().items().get(at + 1)?.face_turns().first().copied());
                self.effects.push(Effect::Report(Happening::Wrong {
                    expected: written(expected),
                    did: written(made),
                }));
                self.place.progress.moves_made += 1;
                self.dialogue.named = made.filter(|_| is_last).map(|made| (made, self.place.clone()));
                match did.map(|did| instructions::turned(watcher.grip().rename(did))) {
                    Some(turned) if is_last => message!("coach-slip").then(turned),
                    Some(turned) => message!("coach-earlier-slip").then(turned),
                    None => message!("coach-skipped"),
                }
            }
            None => {
                self.dialogue.named = None;
                message!("coach-unknown-slip")
            }
        };
        self.interrupt(words, Mood::Warning);
        self.ask_for_plan(watcher.cube(), Awaited::AfterSlip(watcher.grip()));
    }

    fn return_to_named(&mut self, watcher: &Watcher) {
        let Some((_, left)) = self.dialogue.named.take() else { return };
        if *self.plan().cube_at(self.place.at + 1) == watcher.cube() {
            return self.move_to(self.plan().items().len().min(self.place.at + 1), false, watcher);
        }
        self.move_on();
        self.take_up(left.plan, left.at);
        self.place.grip = watcher.grip();
        self.place.progress.moves_made += 1;
        self.preface(message!("coach-undone"), Mood::Plain);
        self.ask(watcher);
    }

    /// Asks for the turn that undoes a slip which has just been named. Returns whether there was one.
    pub(super) fn take_back_the_slip(&mut self) -> bool {
        let Some((made, left)) = &self.dialogue.named else { return false };
        let cube = left.plan.cube_at(left.at).after(&[*made]);
        let plan = left.plan.after_detour(left.at, cube, vec![made.inverse()].into());
        if let Some(Awaited::AfterSlip(grip)) = self.dialogue.awaited.take() {
            self.place.grip = grip;
        }
        self.take_up(plan, 0);
        self.preface(message!("coach-back-to-before"), Mood::Plain);
        self.go_on();
        true
    }

    pub(super) fn ask_for_plan(&mut self, cube: Painted, why: Awaited) {
        self.tickets += 1;
        self.dialogue.awaited = Some(why);
        let grip = match why {
            Awaited::AfterSlip(grip) | Awaited::AfterLoss { grip, .. } => grip,
            Awaited::RestOfMove => self.place.grip,
        };
        self.effects.push(Effect::Solve(Task::Replan {
            ticket: self.tickets,
            left: Box::new(self.place.clone()),
            cube,
            only_onward: matches!(why, Awaited::RestOfMove),
            hands: self.manner.attended.then_some(grip),
        }));
    }

    /// Goes on with the plan that was asked for last. Any other comes too late.
    pub(in crate::session) fn receive_plan(
        &mut self,
        ticket: u32,
        replanned: Option<Replanned>,
        watcher: &Watcher,
    ) {
        let Some(awaited) = self.dialogue.awaited.take_if(|_| ticket == self.tickets) else { return };
        self.quiet_since = self.now;
        let was_put_off = self.is_put_off();
        (self.preface, self.remark) = (self.interruption.take().unwrap_or_default(), Message::NOTHING);
        match (awaited, replanned) {
            (Awaited::RestOfMove, None) if was_put_off => {
                self.move_on();
                self.ask(watcher);
            }
            (Awaited::RestOfMove, None) => {}
            (_, None) => {
                self.preface(message!("coach-other-cube"), Mood::Warning);
                self.carry_on();
            }
            (Awaited::RestOfMove, Some(Replanned { plan, .. })) => {
                self.move_on();
                self.take_up(plan, 0);
                self.preface(message!("coach-rest-of-move"), Mood::Plain);
                self.ask(watcher);
            }
            (Awaited::AfterSlip(grip), Some(Replanned { plan, is_way_back })) => {
                self.take_up(plan, 0);
                self.place.grip = grip;
                let words =
                    if is_way_back { message!("coach-way-back") } else { message!("coach-new-solution") };
                self.preface(words, Mood::Warning);
                self.ask(watcher);
            }
            (Awaited::AfterLoss { grip, is_watched }, Some(Replanned { plan, .. })) => {
                self.take_up(plan, 0);
                self.start_again(grip, is_watched);
            }
        }
    }

    /// Goes on with another plan, from its item `at`.
    fn take_up(&mut self, plan: Plan, at: usize) {
        self.place.plan = plan;
        self.place.at = at;
        (self.asked_to, self.assumed, self.dialogue.next_will_show) = (at, 0, false);
        self.report_plan();
    }

    /// Takes up the guide again with the cube, in the home grip, as it was found.
    pub(in crate::session) fn go_on_from(
        &mut self,
        cube: Painted,
        grip: Grip,
        is_in_hand: bool,
        is_watched: bool,
    ) {
        self.move_on();
        (self.in_hand, self.dialogue, self.linger) = (is_in_hand.then_some(grip), Dialogue::default(), None);
        let is_resumed = std::mem::take(&mut self.is_checking) || self.is_asking_if_it_matches();
        if self.is_asking_if_it_matches() {
            self.question = self.readiness(is_watched);
        }
        // Before the first move there is time to take the grip that the plan was made for.
        let grip = if self.question.is_some() { self.place.grip } else { grip };
        let mut ahead = self.place.at..=self.plan().items().len().min(self.place.at + FOUND_AHEAD);
        let found_at = ahead.find(|&at| *self.plan().cube_at(at) == cube);
        let words = match found_at == Some(self.place.at) {
            _ if !is_resumed => message!("coach-found"),
            true => message!("coach-as-left"),
            false => message!("coach-turned-since"),
        };
        if let Some(at) = found_at {
            self.step_to(at, grip);
            self.preface(words, Mood::Plain);
            self.start_again(grip, is_watched);
        } else {
            self.interrupt(words, Mood::Plain);
            self.ask_for_plan(cube, Awaited::AfterLoss { grip, is_watched });
        }
    }

    fn start_again(&mut self, grip: Grip, is_watched: bool) {
        self.place.grip = grip;
        self.start_here(is_watched);
    }

    /// Gives up looking for the cube, and goes on as if it were where the plan has it.
    pub(in crate::session) fn give_up_looking(&mut self) {
        self.move_on();
        self.remark(message!("coach-back-to-guide"), Mood::Plain);
        (self.dialogue, self.in_hand) = (Dialogue { has_spoken: true, ..Dialogue::default() }, None);
        if std::mem::take(&mut self.is_checking) || self.question.is_some() {
            self.give_the_grip();
        }
        self.carry_on();
    }

    /// Says the present instruction again, after something else has come between.
    fn carry_on(&mut self) {
        self.dialogue.awaited = None;
        if !self.is_closing() {
            self.go_on();
        }
    }

    /// The recording is over, so no other side will come.
    pub(in crate::session) fn conclude(&mut self, watcher: &Watcher) {
        if self.is_at_end() && !self.is_closing() && watcher.sees_the_end_of(self.plan()) {
            self.close(watcher.is_clear());
        }
        self.stop();
    }
}
