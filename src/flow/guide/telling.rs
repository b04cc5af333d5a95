//! What the guide says.

use std::ops::Range;
use std::time::Duration;

use super::Guide;
use crate::cube::{Face, Layers, Moves};
use crate::flow::Effect;
use crate::guide::plan::Item;
use crate::guide::scene::Tone;
use crate::guide::words::{self, Style};

impl Guide {
    /// These items, which begin with the next one, in the person's own left and right.
    pub(in crate::flow) fn as_held(&self, items: Range<usize>) -> Vec<Moves> {
        let mut grip = self.place.grip;
        let in_hand = |item: &Item| {
            let moves = item.as_held(grip);
            grip = item.grip_after(grip);
            moves
        };
        self.plan().items()[items].iter().map(in_hand).collect()
    }

    /// Asks for the items from the next one up to `end`, and stores the place.
    pub(in crate::flow) fn ask_up_to(&mut self, end: usize) {
        let sentences = self.put_up(end);
        for (at, (sentence, moves)) in
            (self.place.at..).zip(sentences.into_iter().zip(self.as_held(self.place.at..end)))
        {
            self.introduce(at);
            self.effects.push(Effect::Say(sentence));
            if self.manner.style == Style::Terse {
                continue;
            }
            match moves[..] {
                [turn] if turn.layers() != Layers::Whole => {
                    if let Some(help) = words::direction_help(turn) {
                        self.explain_once(help.clone(), help);
                    }
                }
                // Colours are no help to someone who can't see them.
                _ => self.effects.push(Effect::Say(words::regrip_motion(&moves))),
            }
        }
        self.quiet_since = self.now;
    }

    /// Shows the items up to `end` without a word, and gives a sentence for each.
    pub(in crate::flow) fn put_up(&mut self, end: usize) -> Vec<String> {
        self.asked_to = end;
        let (asked, paint) = (self.as_held(self.place.at..end), &self.place.paint);
        let mut held = self.held().scheme();
        let mut sentences = Vec::new();
        for moves in &asked {
            let after = words::held_after(held, moves);
            sentences.push(match moves[..] {
                [turn] if turn.layers() != Layers::Whole => {
                    words::instruction(turn, held, paint, self.manner.style)
                }
                _ => words::regrip(moves, held, paint, self.manner.style),
            });
            held = after;
        }
        self.headline = match &sentences[..] {
            [only] => only.clone(),
            [first, second] => format!("{first} Then: {second}"),
            _ => asked.iter().flat_map(|moves| moves.to_vec()).collect::<Moves>().to_string(),
        };
        self.effects.push(Effect::Mark(Some(Box::new(self.place.clone()))));
        sentences
    }

    /// Says the goal of item `at`'s stage and the reason for its step, where they begin.
    fn introduce(&mut self, at: usize) {
        let number = self.plan().items()[at].passage;
        let passage = self.plan().passages()[number].clone();
        if passage.stage.is_empty() {
            return;
        }
        let opening = format!("{}. {}", passage.stage, passage.goal);
        if !self.explained.contains(&passage.stage) && self.remark.is_empty() {
            self.remark.clone_from(&passage.goal);
        }
        self.explain_once(passage.stage, opening);
        if self.manner.style == Style::Plain && !passage.reason.is_empty() {
            self.explain_once(format!("{number} {}", passage.reason), passage.reason);
        }
    }

    fn explain_once(&mut self, topic: String, words: String) {
        if self.explained.insert(topic) {
            self.effects.push(Effect::Say(words));
        }
    }

    /// Says something before the next instruction, and shows it there.
    pub(in crate::flow) fn preface(&mut self, words: &str, tone: Tone) {
        self.preface = format!("{} {words}", self.preface).trim().to_owned();
        self.say(words, tone);
    }

    /// Says something that puts the instruction off, and shows it in its place.
    #[cfg(feature = "live")]
    pub(in crate::flow) fn interrupt(&mut self, words: &str, tone: Tone) {
        self.interruption = Some(words.to_owned());
        self.say(words, tone);
    }

    /// Says something beside the instruction, and shows it.
    pub(in crate::flow) fn remark(&mut self, words: &str, tone: Tone) {
        self.remark = format!("{} {words}", self.remark).trim().to_owned();
        self.say(words, tone);
    }

    fn say(&mut self, words: &str, tone: Tone) {
        if tone != Tone::Plain {
            self.tone = tone;
        }
        self.effects.push(Effect::Say(words.to_owned()));
        self.quiet_since = self.now;
    }

    pub(in crate::flow) fn answer(&mut self, words: String) {
        self.move_on();
        self.remark(&words, Tone::Plain);
    }

    pub(super) fn repeat(&mut self) {
        self.effects.push(Effect::Hush);
        if self.is_at_end() {
            self.effects.push(Effect::Say(self.headline.clone()));
        } else {
            // Someone who asks again may have missed what clockwise means here.
            let helps = self.as_held(self.place.at..self.asked_to);
            for help in helps.iter().filter_map(|moves| words::direction_help(*moves.first()?)) {
                self.explained.remove(&help);
            }
            self.ask_up_to(self.asked_to);
        }
    }

    pub(super) fn front_face(&self) -> String {
        let names = self.held().face(Face::F).map(|colour| self.place.paint.name(colour));
        let [top, middle, bottom] = [0, 3, 6].map(|row| names[row..row + 3].join(", "));
        format!(
            "The front face should now be, from the left: top row {top}; middle row {middle}; bottom row {bottom}."
        )
    }

    pub(super) fn help(&self) -> String {
        "Space is next, B back, R repeat, G the grip, F the front face, P play or pause, plus and minus the pace, \
         L for lost, and Q quit."
            .to_owned()
    }

    pub(super) fn closing_words(&self, confirmed: bool, elapsed: Duration) -> String {
        let tally = format!("{} in {}", counted(self.moves_made as u64, "move"), spoken_time(elapsed));
        match (self.plan().solves(), confirmed) {
            (true, _) if self.moves_made == 0 => "The cube is already solved.".to_owned(),
            (true, true) => format!("Solved! {tally}."),
            (true, false) => "That was the last move. The cube should now be solved.".to_owned(),
            (false, true) => format!("Done: {tally}."),
            (false, false) => "That was the last move.".to_owned(),
        }
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn spoken_time(time: Duration) -> String {
    match (time.as_secs() / 60, time.as_secs() % 60) {
        (0, seconds) => counted(seconds, "second"),
        (minutes, 0) => counted(minutes, "minute"),
        (minutes, seconds) => format!("{} and {}", counted(minutes, "minute"), counted(seconds, "second")),
    }
}
