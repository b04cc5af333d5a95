//! What the guide says, and where on the screen it stands.

use std::time::Duration;

use super::Guide;
use crate::cube::{Face, Moves, Scheme};
use crate::session::scene::Mood;
use crate::session::{Effect, instructions};
use crate::words::{Joiner, Message, ToMessage, message};

impl Guide {
    /// Asks for the items from the next one up to `end`, and stores the place.
    pub(super) fn ask_up_to(&mut self, end: usize) {
        self.put_up(end);
        for (at, (moves, held)) in (self.place.at..).zip(self.asked()) {
            let (plan, paint) = (&self.place.plan, &self.place.paint);
            let passage = &plan.passages()[plan.items()[at].passage];
            if !self.narrator.has_introduced(&passage.stage) && self.remark.is_empty() {
                self.remark = passage.goal.clone();
            }
            self.effects
                .extend(self.narrator.tell(plan, at, &moves, held, paint).into_iter().map(Effect::Say));
        }
        self.quiet_since = self.now;
    }

    /// Shows the items up to `end` without a word, and stores the place.
    pub(super) fn put_up(&mut self, end: usize) {
        self.asked_to = end.max(self.place.at);
        let words = |(moves, held): &(Moves, Scheme)| {
            instructions::instruction(moves, *held, &self.place.paint, self.manner.style)
        };
        self.headline = match &self.asked()[..] {
            [only] => words(only),
            [first, second] => message!("guide-two-moves", first = words(first), second = words(second)),
            all => all.iter().flat_map(|(moves, _)| moves.to_vec()).collect::<Moves>().to_message(),
        };
        self.effects.push(Effect::Mark(Some(Box::new(self.place.clone()))));
    }

    /// Each item that is asked for, with the centres as they stand before it.
    fn asked(&self) -> Vec<(Moves, Scheme)> {
        let with_centres = |held: &mut Scheme, moves: Moves| {
            let before = std::mem::replace(held, instructions::held_after(*held, &moves));
            Some((moves, before))
        };
        self.as_held(self.place.at..self.asked_to)
            .into_iter()
            .scan(self.held().scheme(), with_centres)
            .collect()
    }

    /// Cuts the voice short and clears the last remark, as something new is about to be said.
    pub(super) fn move_on(&mut self) {
        self.effects.push(Effect::Hush);
        self.preface = Message::NOTHING;
        self.remark = Message::NOTHING;
        self.interruption = None;
        self.mood = Mood::Plain;
        self.quiet_since = self.now;
    }

    /// Says something before the next instruction, and shows it there.
    pub(super) fn preface(&mut self, words: Message, mood: Mood) {
        self.preface = std::mem::take(&mut self.preface).then(&words);
        self.say(words, mood);
    }

    /// Says something that puts the instruction off, and shows it in its place.
    pub(super) fn interrupt(&mut self, words: Message, mood: Mood) {
        self.interruption = Some(words.clone());
        self.say(words, mood);
    }

    /// Says something beside the instruction, and shows it.
    pub(super) fn remark(&mut self, words: Message, mood: Mood) {
        self.remark = std::mem::take(&mut self.remark).then(&words);
        self.say(words, mood);
    }

    /// Asks for something that is no move.
    pub(super) fn ask_instead(&mut self, request: Message) {
        self.move_on();
        self.effects.push(Effect::Say(request.clone()));
        self.headline = request;
        self.asked_to = self.place.at;
    }

    fn say(&mut self, words: Message, mood: Mood) {
        if mood != Mood::Plain {
            self.mood = mood;
        }
        self.effects.push(Effect::Say(words));
        self.quiet_since = self.now;
    }

    pub(in crate::session) fn answer(&mut self, words: Message) {
        self.move_on();
        self.remark(words, Mood::Plain);
    }

    pub(super) fn repeat(&mut self) {
        self.effects.push(Effect::Hush);
        if self.is_at_end() {
            self.effects.push(Effect::Say(self.headline.clone()));
        } else {
            // Someone who asks again may have missed what the direction means here.
            for turn in self.asked().iter().filter_map(|(moves, _)| instructions::lone_turn(moves)) {
                self.narrator.forget_motion(turn);
            }
            self.ask_up_to(self.asked_to.max(self.natural_end()));
        }
    }

    pub(super) fn front_face(&self) -> Message {
        let colours = self.held().face(Face::F);
        let row =
            |start: usize| self.place.paint.list(Joiner::Commas, colours[start..start + 3].iter().copied());
        message!("guide-front-face", top = row(0), middle = row(3), bottom = row(6))
    }

    pub(super) fn closing_words(&self, confirmed: bool, elapsed: Duration) -> Message {
        let (moves, time) = (message!("moves", count = self.place.progress.moves_made), spoken_time(elapsed));
        match (self.plan().solves(), confirmed) {
            (true, _) if self.place.progress.moves_made == 0 => message!("already-solved"),
            (true, true) => message!("guide-solved", moves, time),
            (true, false) => message!("guide-should-be-solved"),
            (false, true) => message!("guide-done", moves, time),
            (false, false) => message!("guide-last-move"),
        }
    }
}

fn spoken_time(time: Duration) -> Message {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    Joiner::And.join([
        (minutes > 0).then(|| message!("minutes", minutes)),
        (seconds > 0 || minutes == 0).then(|| message!("seconds", seconds)),
    ])
}
