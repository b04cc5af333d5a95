//! Moving through the plan by keys and by the clock.

use super::{Ending, Guide, Pace};
use crate::session::instructions;
use crate::session::plan::Action;
use crate::session::scene::{Key, KeyHint, Mood};
use crate::words::{ToMessage, message};

impl Guide {
    pub(in crate::session) fn press(&mut self, key: Key) {
        match key {
            key if key.is_next() => self.next(),
            Key::Char('b') | Key::Left | Key::Backspace => self.back(),
            Key::Char('q') | Key::Escape | Key::Quit => self.stop(),
            Key::Char('r') => self.repeat(),
            Key::Char('g') => self.answer(instructions::grip(self.held().scheme(), &self.place.paint)),
            Key::Char('f') => self.answer(self.front_face()),
            Key::Char('h' | '?') => self.answer(message!("guide-help")),
            Key::Char('p') => self.change_pace(self.manner.pace.toggled()),
            Key::Char('+' | '=') | Key::Up => self.change_pace(self.manner.pace.faster()),
            Key::Char('-' | '_') | Key::Down => self.change_pace(self.manner.pace.slower()),
            Key::Char('m') if self.teaches() && !self.is_closing() => {
                self.manner.by_macro = !self.manner.by_macro;
                self.answer(match self.manner.by_macro {
                    true => message!("guide-by-macro"),
                    false => message!("guide-by-move"),
                });
                self.go_on();
            }
            _ => {}
        }
    }

    pub(in crate::session) fn tick(&mut self, speaking: bool) {
        if speaking || self.awaits_plan() {
            self.quiet_since = self.now;
            return;
        }
        let quiet = self.now.saturating_sub(self.quiet_since);
        let asked = (self.natural_end() - self.place.at).max(1) as u32;
        match (self.linger, self.manner.pace.wait()) {
            (Some(linger), _) if quiet >= linger && !self.manner.stays_at_end => {
                self.ending = Some(Ending::Finished);
            }
            (None, Some(wait)) if quiet >= wait * asked => self.next(),
            _ => {}
        }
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
        self.dialogue.take_persons_word();
        self.dialogue.is_unseen = true;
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
        let paint = &self.place.paint;
        let words = match &self.plan().items()[self.place.at.min(from)..from] {
            [] => message!("guide-first-step"),
            [item] if matches!(item.action, Action::Turn(_)) => {
                let undo = item.as_held(self.place.grip).inverse();
                let undo = instructions::instruction(&undo, held, paint, self.manner.style);
                message!("guide-back-one-move", undo)
            }
            _ => message!("guide-back-one-step").then(instructions::grip(self.held().scheme(), paint)),
        };
        self.preface(words, Mood::Plain);
        self.dialogue.take_persons_word();
        self.go_on();
    }

    fn change_pace(&mut self, pace: Pace) {
        self.manner.pace = pace;
        self.answer(pace.to_message());
    }

    pub(super) fn keys(&self) -> Vec<KeyHint> {
        let back = KeyHint::new("←", message!("job-back"));
        if self.is_closing() {
            return vec![KeyHint::finish(), back];
        }
        let pause =
            if self.manner.pace.wait().is_some() { message!("job-pause") } else { message!("job-play") };
        let mut keys = vec![
            KeyHint::new(message!("key-space"), message!("job-next")),
            back,
            KeyHint::repeat(),
            KeyHint::new("G", message!("job-grip")),
            KeyHint::new("F", message!("job-front-face")),
            KeyHint::new("P", pause),
            KeyHint::new("+ -", message!("job-pace")),
        ];
        keys.extend(self.teaches().then(|| KeyHint::new("M", message!("job-move-or-macro"))));
        keys.push(KeyHint::quit());
        keys
    }
}
