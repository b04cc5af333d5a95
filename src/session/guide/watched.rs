//! What the guide makes of a watcher's observations: the next move, a wrong turn, or a request to see more.

use std::time::Duration;

use super::Guide;
use crate::cube::{Grip, Move, Painted};
use crate::session::bookmark::Bookmark;
use crate::session::plan::Plan;
use crate::session::replan::Replanned;
use crate::session::scene::Mood;
use crate::session::solving::Task;
use crate::session::watch::{Expectation, Observation, PATIENCE, Side, Slip, Watcher};
use crate::session::{Chime, Effect, Happening, instructions};
use crate::words::{Message, message};

/// A move that stays half made for this long has been taken for a whole one.
const REST_HALFWAY: Duration = Duration::from_secs(3);
/// The first instruction waits this long for a view, which tells how to word it.
const FIRST_LOOK: Duration = Duration::from_secs(3);

/// A cube may be out of sight for this long without a word.
const OUT_OF_SIGHT: Duration = Duration::from_secs(3);

/// What has been said to a person who is watched.
#[derive(Clone, Debug, Default)]
pub(super) struct Dialogue {
    /// Whether the instruction on show has been said.
    has_spoken: bool,
    wants_other_side: bool,
    /// Whether another side has been asked for because the move was not seen to be made.
    is_nudged: bool,
    /// How often another side has been asked for since the cube was last clear.
    doubts: usize,
    /// How many faces of the finished cube had been seen when another was last asked for.
    faces_confirmed: u32,
    /// How often one has been asked for in vain.
    faces_missed: usize,
    /// A wrong turn that was named, and the place to return to if the person simply undoes it.
    named: Option<(Move, Bookmark)>,
    /// When the person was told that the cube is out of sight.
    missed_at: Option<Duration>,
    awaited: Option<Awaited>,
    /// Whether the last move was passed on the person's word, and not seen.
    pub(super) is_unseen: bool,
}

/// Why a new plan has been asked for.
#[derive(Clone, Copy, Debug)]
enum Awaited {
    RestOfMove,
    AfterSlip(Grip),
    AfterLoss { grip: Grip, is_watched: bool },
}

impl Dialogue {
    /// The person has moved on by a key, or by the clock.
    pub(super) fn take_persons_word(&mut self) {
        self.has_spoken = true;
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
            asked_to: self.asked_to,

            doubts: self.dialogue.doubts + 2 * self.dialogue.faces_missed,
            undo: self.dialogue.named.as_ref().map(|(did, left)| (did.inverse(), left.plan.cube_at(left.at))),
        }
    }

    pub(in crate::session) fn awaits_plan(&self) -> bool {
        self.dialogue.awaited.is_some()
    }

    pub(in crate::session) fn act_on(&mut self, observation: Observation, watcher: &Watcher) {
        let had_doubts = std::mem::take(&mut self.dialogue.doubts);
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
                self.interrupt(message!("coach-lost").then(message!("coach-stop-turning")), Mood::Warning);
                self.remark(Side::Any.request(), Mood::Warning);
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
            self.dialogue.named = None;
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
        let (end, is_hidden) = self.next_instruction(watcher);
        let still_asked = at.checked_sub(was_at).and_then(|passed| was_asked.get(passed..));
        let is_said = has_spoken
            && still_asked.is_some_and(|asked| asked.starts_with(&self.as_held(at..end.max(was_asked_to))));
        if is_said && !had_doubts && (!is_hidden || self.dialogue.wants_other_side) {
            self.dialogue.wants_other_side &= is_hidden || !regripped;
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
    fn ask(&mut self, watcher: &Watcher) {
        self.skip_needless_regrips();
        if self.is_at_end() {
            return self.confirm_end(true, watcher);
        }
        let (end, is_hidden) = self.next_instruction(watcher);
        self.ask_up_to(end);
        self.dialogue.has_spoken = true;
        self.dialogue.is_nudged = false;
        self.dialogue.wants_other_side = is_hidden;
        if is_hidden {
            let side = watcher.side_wanted(&self.expectation());
            self.remark(message!("coach-hidden-turn", side), Mood::Plain);
        }
    }

    /// Where the next instruction ends, and whether even its end is out of sight. A turn that the
    /// camera can't see is asked for together with the next, which shows its result.
    fn next_instruction(&self, watcher: &Watcher) -> (usize, bool) {
        let (at, natural) = (self.place.at, self.natural_end());
        if natural != at + 1 {
            return (natural, false);
        }
        let mut next_two = at..self.plan().items().len().min(at + 2);
        let seen = next_two.find(|&item| !watcher.would_miss(self.plan(), item));
        seen.map_or((natural, true), |item| (item + 1, false))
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
                match did.map(|did| instructions::deed(watcher.grip().rename(did))) {
                    Some(deed) if is_last => message!("coach-slip", deed),
                    Some(deed) => message!("coach-earlier-slip", deed),
                    None => message!("coach-skipped"),
                }
            }
            None => message!("coach-unknown-slip"),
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

    fn ask_for_plan(&mut self, cube: Painted, why: Awaited) {
        self.tickets += 1;
        self.dialogue.awaited = Some(why);
        let (left, only_onward) = (Box::new(self.place.clone()), matches!(why, Awaited::RestOfMove));
        self.effects.push(Effect::Solve(Task::Replan { ticket: self.tickets, left, cube, only_onward }));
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
        self.preface = self.interruption.take().unwrap_or_default();
        match (awaited, replanned) {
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
        self.asked_to = at;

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
        self.is_in_hand = is_in_hand;
        self.dialogue = Dialogue::default();
        match cube == *self.plan().cube_at(self.place.at) {
            true => self.start_again(grip, is_watched),
            false => self.ask_for_plan(cube, Awaited::AfterLoss { grip, is_watched }),
        }
    }

    fn start_again(&mut self, grip: Grip, is_watched: bool) {
        self.place.grip = grip;
        self.linger = None;
        self.preface(message!("coach-found"), Mood::Plain);
        self.start_here(is_watched);
    }

    /// Says the present instruction again, after something else has come between.
    pub(in crate::session) fn carry_on(&mut self) {
        self.dialogue.awaited = None;
        if !self.is_closing() {
            self.go_on();
        }
    }

    /// Makes this request again if it has gone unanswered for so long.
    pub(in crate::session) fn remind(&mut self, request: Message, patience: Duration, speaking: bool) {
        if speaking {
            self.quiet_since = self.now;
        } else if self.now > self.quiet_since + patience {
            self.answer(request);
        }
    }

    pub(in crate::session) fn prompt_if_idle(&mut self, watcher: &Watcher) {
        let (now, quiet) = (self.now, self.now.saturating_sub(self.quiet_since));
        let (unchanged, last_view_at) = (now.saturating_sub(watcher.changed_at()), watcher.last_view_at());
        if !self.dialogue.has_spoken && !self.is_at_end() && quiet > FIRST_LOOK {
            return self.ask(watcher);
        }
        if quiet.min(unchanged) > REST_HALFWAY && watcher.rests_midway(&self.place) {
            return self.ask_for_plan(watcher.cube(), Awaited::RestOfMove);
        }
        let is_away = now > last_view_at + OUT_OF_SIGHT;
        // A cube that seems to keep turning with nothing coming of it must not leave both sides waiting.
        let is_busy = unchanged < PATIENCE / 2 && quiet < 2 * PATIENCE;
        if is_busy || quiet < if is_away { OUT_OF_SIGHT } else { PATIENCE } {
            return;
        }
        let side = watcher.side_wanted(&self.expectation());
        if is_away {
            // Someone who has put the cube down needs no steady reminder.
            if self.dialogue.missed_at.is_none_or(|at| at < last_view_at || now > at + 5 * PATIENCE) {
                self.dialogue.missed_at = Some(now);
                self.answer(message!("coach-out-of-sight"));
            }
        } else if self.is_at_end() || self.dialogue.doubts > 0 {
            self.dialogue.faces_missed += usize::from(self.is_at_end());
            self.move_on();
            self.interrupt(side.request(), Mood::Plain);
        } else if self.dialogue.is_nudged && watcher.has_seen_enough() {
            // They may well have made it, and an earlier turn was misread. Either way it is still due.
            self.move_on();
            self.preface(message!("coach-still-due"), Mood::Plain);
            self.ask(watcher);
        } else {
            self.dialogue.wants_other_side = true;
            self.dialogue.is_nudged = true;
            self.answer(message!("coach-if-made", side));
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
