//! What a restless person does unasked. Someone without these habits throws no dice for them.

use std::time::Duration;

use cubesight::internals::session::Event;
use cubesight::internals::session::scene::Key;

use super::{Deed, FRAME, Person};

/// Every key of the guide but those that leave it.
const LETTERS: [char; 14] = [' ', ' ', ' ', 'b', 'b', 'r', 's', 'w', 'g', 'f', 'h', 'm', 'p', '+'];

impl Person {
    pub fn press(&mut self, key: Key) {
        self.keys_pressed += 1;
        self.due.push(Event::Key(key));
        self.note(format!("(presses {key:?})"));
    }

    /// Puts the cube down, out of the camera's sight, once what they are doing is done.
    pub fn put_down(&mut self, time: Duration) {
        self.times_put_down += 1;
        self.deeds.push_back(Deed::PutDown(time.div_duration_f32(FRAME) as u32));
        self.note(format!("(puts the cube down for {time:?})"));
    }

    pub(super) fn fidget(&mut self) {
        if self.habits.fidgets > 0.0
            && !self.heard_the_end
            && self.dice.chance(self.habits.fidgets * FRAME.as_secs_f32())
        {
            let letter = self.dice.pick(&LETTERS);
            self.press(Key::Char(letter));
        }
    }

    /// Returns whether they have put the cube down.
    pub(super) fn feels_like_a_break(&mut self) -> bool {
        let does = self.habits.puts_down > 0.0 && self.dice.chance(self.habits.puts_down);
        if does {
            let seconds = self.dice.0.u64(1..12);
            self.put_down(Duration::from_secs(seconds));
        }
        does
    }

    /// Keys can bring the guide to its end too soon. Someone who has played with them then says that they are lost.
    pub(super) fn look_at_the_end(&mut self) {
        if self.habits.fidgets > 0.0 && !self.cube.is_plain() {
            self.heard_the_end = false;
            self.press(Key::Char('l'));
        }
    }
}
