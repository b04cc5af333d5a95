//! What the guide says, and where on the screen it stands.

use std::ops::Range;
use std::time::Duration;

use super::Guide;
use crate::cube::{Face, Moves, Scheme};
use crate::session::narration::{self, Narrator};
use crate::session::scene::Mood;
use crate::session::{Effect, instructions};
use crate::words::{Joiner, Message, ToMessage, message};

impl Guide {
    /// Asks for the items from the one on show up to `end`, unless a question comes first, and stores the place.
    pub(super) fn ask_up_to(&mut self, end: usize) {
        if let Some(question) = self.question {
            self.put_request(question.to_message());
        } else {
            self.put_up(end);
            let passage = self.plan().passage_at(self.shown_at());
            if let Some(passage) = passage.filter(|passage| !self.narrator.has_introduced(&passage.stage))
                && self.remark.is_empty()
            {
                self.remark = passage.goal.clone();
            }
            let (said, aid, narrator) = self.telling(self.shown_at()..self.asked_to);
            self.effects.extend(said.into_iter().map(Effect::Say));
            (self.aid, self.narrator) = (aid, narrator);
        }
        self.quiet_since = self.now;
        if self.manner.takes_time() && self.asked_to < self.plan().items().len() {
            let (next, ..) = self.telling(self.asked_to..self.end_from(self.asked_to));
            self.effects.push(Effect::Prepare(next));
        }
    }

    /// What would be said for these items, what of that explains a lone one, and the narrator afterwards.
    fn telling(&self, items: Range<usize>) -> (Vec<Message>, Message, Narrator) {
        let (mut said, mut aid, mut narrator) = (Vec::new(), Message::NOTHING, self.narrator.clone());
        for (at, (moves, held)) in items.clone().zip(self.with_centres(items.clone())) {
            let telling = narrator.tell(self.plan(), at, &moves, held, &self.place.paint);
            if items.len() == 1 {
                aid = Joiner::Sentences.join(&telling.aid);
            }
            said.extend(telling.sentences());
        }
        let (turns, all) = self.numbered(items);
        said.extend(narrator.count(turns, all));
        (said, aid, narrator)
    }

    /// Shows the items up to `end` without a word, and stores the place.
    pub(super) fn put_up(&mut self, end: usize) {
        self.asked_to = end.max(self.shown_at());
        let headline = match &self.asked()[..] {
            [(moves, held)] => instructions::instruction(moves, *held, &self.place.paint, self.manner.style),
            all => all.iter().flat_map(|(moves, _)| moves.to_vec()).collect::<Moves>().to_message(),
        };
        if std::mem::replace(&mut self.headline, headline) != self.headline {
            self.aid = Message::NOTHING;
        }
        self.mark();
    }

    fn asked(&self) -> Vec<(Moves, Scheme)> {
        self.with_centres(self.shown_at()..self.asked_to)
    }

    /// Each of these items, none of which is done, with the centres as they stand before it.
    fn with_centres(&self, items: Range<usize>) -> Vec<(Moves, Scheme)> {
        let with_centres = |held: &mut Scheme, moves: Moves| {
            let before = std::mem::replace(held, instructions::held_after(*held, &moves));
            Some((moves, before))
        };
        let all = self.as_held(self.place.at..items.end).into_iter();
        all.scan(self.held().scheme(), with_centres).skip(items.start - self.place.at).collect()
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
        self.put_request(request);
    }

    fn put_request(&mut self, request: Message) {
        self.effects.push(Effect::Say(request.clone()));
        self.headline = request;
        (self.asked_to, self.assumed) = (self.place.at, 0);
        self.mark();
    }

    fn say(&mut self, words: Message, mood: Mood) {
        if words.is_empty() {
            return;
        }
        if mood != Mood::Plain {
            self.mood = mood;
        }
        self.effects.push(Effect::Say(words));
        self.quiet_since = self.now;
    }

    /// Says something in place of the last remark. Whatever was asked for still stands.
    pub(in crate::session) fn answer(&mut self, words: Message) {
        self.effects.push(Effect::Hush);
        self.remark = Message::NOTHING;
        self.remark(words, Mood::Plain);
    }

    /// Says again what the person is to do now.
    pub(super) fn say_again(&mut self) {
        if let Some(request) = self.interruption.clone() {
            self.say(request, Mood::Plain);
        } else if self.is_at_end() {
            self.say(self.headline.clone(), Mood::Plain);
        } else {
            // Someone who asks again may have missed what the direction means here.
            for turn in self.asked().iter().filter_map(|(moves, _)| instructions::lone_turn(moves)) {
                self.narrator.forget_motion(turn);
            }
            self.ask_up_to(self.asked_to.max(self.natural_end()));
        }
    }

    pub(super) fn repeat(&mut self) {
        self.effects.push(Effect::Hush);
        if self.question.is_some() && !self.is_put_off() {
            // By now the cube may have been turned, so only its colours still hold.
            (self.preface, self.in_hand) = (Message::NOTHING, None);
            self.give_the_grip();
        }
        self.say_again();
    }

    /// The progress, the grip, and what is to be done.
    pub(super) fn tell_where_we_are(&mut self) {
        let end = if self.item_on_show().is_some() { self.asked_to } else { self.shown_at() };
        let (turns, all) = self.numbered(self.shown_at()..end);
        let count = (all > 0).then(|| narration::count(turns, all));
        let stage = self.plan().passage_at(self.shown_at()).map(|passage| &passage.stage);
        let stage = stage.filter(|stage| !stage.is_empty()).map(|stage| message!("stage-opening", stage));
        // While another side is wanted, the grip would be a second request.
        let has_grip = !self.is_put_off() && !self.is_at_end();
        let grip = has_grip.then(|| instructions::grip(self.held().scheme(), &self.place.paint));
        self.answer(count.to_message().then(stage).then(grip));
        self.say_again();
    }

    pub(super) fn front_face(&self) -> Message {
        let colours = self.held().face(Face::F);
        let row =
            |start: usize| self.place.paint.list(Joiner::Commas, colours[start..start + 3].iter().copied());
        message!("guide-front-face", top = row(0), middle = row(3), bottom = row(6))
    }

    pub(super) fn closing_words(&self, confirmed: bool, elapsed: Duration) -> Message {
        let (moves, time) = (message!("moves", count = self.place.progress.moves_made), spoken_time(elapsed));
        let tally = self.manner.takes_time().then(|| message!("guide-tally", moves, time));
        match (self.plan().solves(), confirmed) {
            (true, _) if self.place.progress.moves_made == 0 => message!("already-solved"),
            (true, true) => message!("guide-solved", moves, time),
            (true, false) => message!("guide-should-be-solved").then(tally),
            (false, true) => message!("guide-done", moves, time),
            (false, false) => message!("guide-last-move").then(tally),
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
