//! What is said to a watched person when nothing has happened for a while.

use std::time::Duration;

use super::Guide;
use super::opening::Question;
use super::watched::Awaited;
use crate::session::Effect;
use crate::session::scene::Mood;
use crate::session::watch::{PATIENCE, Watcher};
use crate::words::{Message, message};

/// A move that stays half made for this long has been taken for a whole one.
const REST_HALFWAY: Duration = Duration::from_secs(3);
/// The first instruction waits this long for a view, which tells how to word it.
const FIRST_LOOK: Duration = Duration::from_secs(3);
/// A cube may be out of sight for this long without a word.
const OUT_OF_SIGHT: Duration = Duration::from_secs(3);
/// Someone who has put the cube down needs no steadier reminder than this.
const WHILE_PUT_DOWN: Duration = Duration::from_secs(25);
/// The time for a turn that the camera can't see, from when the voice falls silent. Guessed.
const UNSEEN_TURN: Duration = Duration::from_secs(3);

/// Someone who holds the cube in view and still for this long is ready. Guessed.
const READY_IN_GRIP: Duration = Duration::from_secs(2);
const READY_IN_ANY_GRIP: Duration = Duration::from_secs(10);

impl Guide {
    /// So long, or twice that for someone who has asked to go slower.
    fn allowing(&self, time: Duration) -> Duration {
        if self.is_slow() { 2 * time } else { time }
    }

    fn quiet(&self) -> Duration {
        self.now.saturating_sub(self.quiet_since)
    }

    /// Asks for a view of a cube that is being looked for.
    pub(in crate::session) fn ask_for_view(&mut self, request: Message) {
        self.effects.push(Effect::Hush);
        self.remark = if self.is_checking { message!("coach-checking") } else { message!("coach-lost") };
        self.interrupt(request, Mood::Plain);
    }

    /// Makes this request again if it has gone unanswered for so long. `seen_at` is when a face was last in view.
    pub(in crate::session) fn remind(
        &mut self,
        request: Message,
        patience: Duration,
        seen_at: Duration,
        speaking: bool,
    ) {
        if speaking {
            self.quiet_since = self.now;
        } else if self.now > seen_at + OUT_OF_SIGHT {
            if self.is_time_to_miss(seen_at) {
                self.ask_for_view(message!("coach-out-of-sight"));
            }
        } else if self.quiet() > self.allowing(patience) {
            self.ask_for_view(request);
        }
    }

    /// Whether to say now that the cube, last seen then, is out of sight.
    fn is_time_to_miss(&mut self, seen_at: Duration) -> bool {
        let is_news = self.dialogue.missed_at.is_none_or(|at| at < seen_at || self.now > at + WHILE_PUT_DOWN);
        let is_time = is_news && self.quiet() >= OUT_OF_SIGHT;
        if is_time {
            self.dialogue.missed_at = Some(self.now);
        }
        is_time
    }

    pub(in crate::session) fn prompt_if_idle(&mut self, watcher: &Watcher) {
        let (quiet, seen_at) = (self.quiet(), watcher.last_view_at());
        let unchanged = self.now.saturating_sub(watcher.changed_at());
        if !self.dialogue.has_spoken && self.item_on_show().is_some() && quiet > FIRST_LOOK {
            return self.ask(watcher);
        }
        if quiet.min(unchanged) > self.allowing(REST_HALFWAY) && watcher.rests_midway(&self.place) {
            return self.ask_for_plan(watcher.cube(), Awaited::RestOfMove);
        }
        let out_of_sight = message!("coach-out-of-sight");
        if self.now > seen_at + OUT_OF_SIGHT {
            if self.is_time_to_miss(seen_at) {
                self.answer(out_of_sight);
            }
            return;
        }
        if self.remark == out_of_sight {
            // Whoever picks the cube up again has forgotten the move.
            (self.remark, self.quiet_since, self.dialogue.has_spoken) = (Message::NOTHING, self.now, false);
            return;
        }
        if matches!(self.question, Some(Question::Ready(_, true))) && self.is_asking_if_ready() {
            let has_grip = watcher.grip() == self.place.grip;
            let wait = self.allowing(if has_grip { READY_IN_GRIP } else { READY_IN_ANY_GRIP });
            if watcher.sight().is_some() && quiet > wait && unchanged > READY_IN_GRIP {
                return self.set_off(watcher);
            }
        }
        let is_due = self.item_on_show().is_some() && watcher.sight().is_some();
        if self.dialogue.next_will_show && is_due && quiet > self.allowing(UNSEEN_TURN) {
            return self.ask_for_the_next();
        }
        // A cube that seems to keep turning with nothing coming of it must not leave both sides waiting.
        let patience = self.allowing(PATIENCE);
        let is_busy = unchanged < patience / 2 && quiet < 2 * patience;
        if !is_busy && quiet >= patience {
            self.nudge(watcher);
        }
    }

    /// Goes on to the move that will show whether the last was made.
    fn ask_for_the_next(&mut self) {
        self.move_on();
        (self.assumed, self.dialogue.next_will_show) = (1, false);
        self.preface(message!("coach-when-done"), Mood::Plain);
        self.ask_up_to(self.place.at + 2);
    }

    fn nudge(&mut self, watcher: &Watcher) {
        let side = watcher.side_wanted(&self.expectation());
        if self.is_at_end() || self.dialogue.doubts > 0 {
            self.dialogue.faces_missed += usize::from(self.is_at_end());
            self.move_on();
            self.interrupt(side.request(), Mood::Plain);
        } else if self.question.is_some() {
            // They may take as long as they like to get ready.
        } else if self.dialogue.is_nudged && watcher.has_seen_enough() {
            // They may well have made it, and an earlier turn was misread. Either way it is still due.
            self.move_on();
            self.preface(message!("coach-still-due"), Mood::Plain);
            self.ask(watcher);
        } else {
            self.dialogue.wants_other_side = true;
            self.dialogue.is_nudged = true;
            self.preface = Message::NOTHING;
            self.answer(message!("coach-if-made", side));
        }
    }
}
