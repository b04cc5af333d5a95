//! Moving through the plan by keys and by the clock.

use super::{Ending, Guide, Pace};
use crate::session::instructions;
use crate::session::plan::Action;
use crate::session::scene::{Key, Mood};
use crate::words::{Message, ToMessage, message};

impl Guide {
    pub(in crate::session) fn press(&mut self, key: Key) {
        let is_timed = self.manner.pace.wait().is_some();
        match key {
            Key::Char('n') if self.is_asking_if_it_matches() => self.answer(message!("guide-else-scan")),
            Key::Char('y') if self.question.is_some() => self.next(),
            key if key.is_next() => self.next(),
            Key::Char('b') | Key::Left | Key::Backspace => self.back(),
            Key::Char('q') | Key::Escape | Key::Quit => self.stop(),
            Key::Char('r') => self.repeat(),
            Key::Char('w') => self.tell_where_we_are(),
            Key::Char('g') => self.reply(instructions::grip(self.held().scheme(), &self.place.paint)),
            Key::Char('f') => self.reply(self.front_face()),
            Key::Char('h' | '?') => self.reply(message!("guide-help")),
            Key::Char('p') => self.change_pace(self.manner.pace.toggled()),
            Key::Char('+' | '=') | Key::Up if self.is_slow() && !is_timed => self.set_slow(false),
            Key::Char('+' | '=') | Key::Up => self.change_pace(self.manner.pace.faster()),
            Key::Char('s' | '-' | '_') | Key::Down if is_timed => self.change_pace(self.manner.pace.slower()),
            Key::Char('s' | '-' | '_') | Key::Down => self.set_slow(true),
            Key::Char('m') if self.teaches() && !self.is_closing() => {
                self.manner.by_macro = !self.manner.by_macro;
                self.reply(match self.manner.by_macro {
                    true => message!("guide-by-macro"),
                    false => message!("guide-by-move"),
                });
                if self.item_on_show().is_some() {
                    self.go_on();
                }
            }
            _ => {}
        }
    }

    /// `is_unseen` is whether a camera watches, and has no cube in sight.
    pub(in crate::session) fn tick(&mut self, speaking: bool, is_unseen: bool) {
        if speaking || self.awaits_plan() {
            self.quiet_since = self.now;
            return;
        }
        let quiet = self.now.saturating_sub(self.quiet_since);
        let asked = (self.natural_end() - self.shown_at()).max(1) as u32;
        // Someone who is there has put the cube down, or is showing another side.
        let is_held_up = self.question.is_some() || self.manner.attended && (is_unseen || self.is_put_off());
        match (self.linger, self.manner.pace.wait()) {
            (Some(linger), _) if quiet >= linger && !self.manner.stays_at_end => {
                self.ending = Some(Ending::Finished);
            }
            (None, Some(wait)) if quiet >= wait.saturating_mul(asked) && !is_held_up => self.next(),
            _ => {}
        }
    }

    fn next(&mut self) {
        if self.is_closing() {
            self.ending = Some(Ending::Finished);
            return;
        }
        if self.awaits_plan() && self.is_put_off() {
            // The move that was on show is of no use for this cube.
            return self.answer(message!("guide-one-moment"));
        }
        self.move_on();
        self.dialogue.take_persons_word();
        if std::mem::take(&mut self.is_checking) {
            return self.start_here(false);
        }
        if self.question.take().is_none() {
            (self.place.at..self.natural_end()).for_each(|_| self.pass());
            self.dialogue.is_unseen = true;
        }
        self.go_on();
    }

    fn back(&mut self) {
        self.move_on();
        if self.take_back_the_slip() {
            return;
        }
        (0..self.assumed).for_each(|_| self.pass());
        let (from, held, was_checking) =
            (self.place.at, self.held().scheme(), std::mem::take(&mut self.is_checking));
        while self.place.at > self.first_step() {
            self.unpass();
            let (items, at) = (self.plan().items(), self.place.at);
            let inside_macro = self.goes_by_macro() && at > 0 && items[at - 1].passage == items[at].passage;
            if !inside_macro && items[at].action != Action::Regrip(self.place.grip) {
                break;
            }
        }
        self.skip_needless_regrips();
        let paint = &self.place.paint;
        let words = match &self.plan().items()[self.place.at.min(from)..from] {
            [] if self.place.progress.passed.is_empty() => message!("guide-first-step"),
            [] => message!("guide-new-plan-starts"),
            [item] if matches!(item.action, Action::Turn(_)) => {
                let undo = item.as_held(self.place.grip).inverse();
                let undo = instructions::instruction(&undo, held, paint, self.manner.style);
                message!("guide-back-one-move", undo)
            }
            _ => message!("guide-back-one-step").then(instructions::grip(self.held().scheme(), paint)),
        };
        // The turn that undoes a move is named for the grip, which may not have been given yet.
        if was_checking || self.question.is_some() {
            self.in_hand = None;
            self.question.take_if(|_| self.place.at < from);
            self.give_the_grip();
        }
        self.preface(words, Mood::Plain);
        self.dialogue.take_persons_word();
        // A camera that has seen the move made would only see it again, before there was time to undo it.
        self.dialogue.has_given_word = self.dialogue.is_unseen;
        self.go_on();
    }

    /// Answers a key. That cuts the voice short, so a question that still stands is put again.
    fn reply(&mut self, words: Message) {
        self.answer(words);
        if self.question.is_some() {
            self.say_again();
        }
    }

    fn change_pace(&mut self, pace: Pace) {
        self.manner.pace = pace;
        self.reply(pace.to_message());
        self.mark_unless_closing();
    }

    /// With no clock to slow down, each turn is told in full and the coach waits longer.
    fn set_slow(&mut self, is_slow: bool) {
        (self.place.progress.is_slow, self.narrator.is_slow) = (is_slow, is_slow);
        self.answer(if is_slow { message!("guide-slower") } else { message!("guide-usual-pace") });
        self.mark_unless_closing();
        self.say_again();
    }

    /// A finished guide has been forgotten, and stays so.
    fn mark_unless_closing(&mut self) {
        if !self.is_closing() {
            self.mark();
        }
    }
}
