//! What the coach asks for: the next move, another side, and reminders when nothing happens.

use std::time::Duration;

use super::Following;
use crate::flow::coach::placing::{is_in_sight, reached};
use crate::flow::coach::replan::onward;
use crate::flow::coach::{PATIENCE, sides};
use crate::flow::guide::Guide;
use crate::guide::scene::Tone;

const OUT_OF_SIGHT: &str = "I can't see the cube. Hold it up to the camera, with your fingers at its sides.";
const ONE_MORE_SIDE: &str = "To be sure, turn it on the same way to show me another side.";

/// A move that stays half made for this long has been taken for a whole one.
const REST_HALFWAY: Duration = Duration::from_secs(3);
/// The first instruction waits this long for a view, which tells how to word it.
const FIRST_LOOK: Duration = Duration::from_secs(3);

impl Following {
    /// Says the next instruction.
    pub fn ask(&mut self, guide: &mut Guide) {
        guide.skip_needless_regrips();
        if guide.is_at_end() {
            return self.confirm_end(true, guide);
        }
        let (end, is_hidden) = self.next_instruction(guide);
        guide.ask_up_to(end);
        (self.has_spoken, self.wants_other_side) = (true, is_hidden);
        if is_hidden {
            let side = self.side_wanted(guide);
            guide.remark(
                &format!("I can't see that turn. Afterwards, turn the whole cube to show me {side}."),
                Tone::Plain,
            );
        }
    }

    /// Where the next instruction ends, and whether even its end is out of sight. A turn that the
    /// camera can't see is asked for together with the next, which shows its result.
    pub(super) fn next_instruction(&self, guide: &Guide) -> (usize, bool) {
        let (at, natural, best) = (guide.place.at, guide.natural_end(), self.belief.best());
        let Some((view, _)) = self.seen.as_ref().filter(|_| natural == at + 1) else {
            return (natural, false);
        };
        let mut next_two = at..guide.plan().items().len().min(at + 2);
        let seen = next_two.find(|&item| is_in_sight(guide.plan(), item, view, best.pose, best.grip));
        seen.map_or((natural, true), |item| (item + 1, false))
    }

    pub(super) fn confirm_end(&mut self, just_arrived: bool, guide: &mut Guide) {
        let faces_before = std::mem::replace(&mut self.faces_confirmed, self.trust.faces_seen());
        if self.trust.has_seen_enough() {
            guide.move_on();
            guide.close(true);
        } else if just_arrived {
            (self.has_spoken, self.wants_other_side) = (true, true);
            guide.move_on();
            guide.ask_instead(format!("That should be it. {}", sides::request(sides::ANY)));
        } else if self.trust.faces_seen() > faces_before {
            guide.move_on();
            guide.ask_instead(ONE_MORE_SIDE.to_owned());
        }
    }

    /// The side that would settle the present doubt, or else show that the move has been made.
    pub(super) fn side_wanted(&self, guide: &Guide) -> &'static str {
        let best = self.belief.best();
        let other = match self.belief.rival().filter(|_| self.doubts > 0) {
            Some(rival) => rival.cube.held(rival.grip),
            None => guide.plan().cube_at(guide.asked_to).held(best.grip),
        };
        sides::telling(&best.cube.held(best.grip), &other)
    }

    fn is_midway(&self, guide: &Guide) -> bool {
        let (plan, at) = (guide.plan(), guide.place.at);
        self.cube() != *plan.cube_at(at) && reached(plan, at, &self.cube()) == Some(at)
    }

    /// Says how to finish a move that has been left half made.
    pub(super) fn ask_for_the_rest(&mut self, guide: &mut Guide) {
        let Some(plan) = onward(&guide.place, self.cube()) else { return };
        guide.move_on();
        guide.take_up(plan, 0);
        self.adopt_plan(guide);
        guide.preface("Not quite done. Here is the rest.", Tone::Plain);
        self.ask(guide);
    }

    pub fn prompt_if_idle(&mut self, guide: &mut Guide) {
        let (now, quiet) = (guide.now, guide.now.saturating_sub(guide.quiet_since));
        if !self.has_spoken && !guide.is_at_end() && quiet > FIRST_LOOK {
            return self.ask(guide);
        }
        if quiet.min(now.saturating_sub(self.changed_at)) > REST_HALFWAY
            && !self.is_news
            && self.is_midway(guide)
        {
            return self.ask_for_the_rest(guide);
        }
        if quiet < PATIENCE || now < self.changed_at + PATIENCE / 2 {
            return;
        }
        if now > self.last_view_at + PATIENCE {
            // Someone who has put the cube down needs no steady reminder.
            if self.missed_at.is_none_or(|at| at < self.last_view_at || now > at + 5 * PATIENCE) {
                self.missed_at = Some(now);
                guide.answer(OUT_OF_SIGHT.to_owned());
            }
        } else if guide.is_at_end() || self.doubts > 0 {
            guide.answer(sides::request(self.side_wanted(guide)));
        } else {
            self.wants_other_side = true;
            let side = self.side_wanted(guide);
            guide.answer(format!("If you have made the move, turn the whole cube to show me {side}."));
        }
    }
}
