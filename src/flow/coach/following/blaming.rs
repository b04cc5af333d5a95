//! Naming a wrong turn, and going on from it.

use super::Following;
use crate::cube::Move;
use crate::flow::coach::belief::Guess;
use crate::flow::coach::replan::replan;
use crate::flow::guide::Guide;
use crate::flow::{Effect, Happening, Sound};
use crate::guide::bookmark::Bookmark;
use crate::guide::scene::Tone;
use crate::guide::words;

impl Following {
    pub(super) fn name_slip(&mut self, guess: Guess, guide: &mut Guide) {
        let leads_here = |at: usize, turn: Move| guide.plan().cube_at(at).after(&[turn]) == guess.cube;
        let told = guess.slip.map(|slip| (slip.expected, slip.did));
        let alone = Move::FACE_TURNS.into_iter().find(|&turn| leads_here(guide.place.at, turn));
        let due = self.turns.get(self.turns_before[guide.place.at]).copied();
        // Two turns of one face, such as a way back that went too far, are told as the one that they make.
        let slip = alone.map(|did| (due, did)).or(told);
        // Turns out of sight may have gone right before it.
        let slipped_at =
            (guide.place.at..=guide.asked_to).find(|&at| slip.is_some_and(|(_, did)| leads_here(at, did)));
        (guide.place.at..slipped_at.unwrap_or_default()).for_each(|_| guide.pass());
        let Some(replanned) = replan(&guide.place, guess.cube) else { return };
        guide.move_on();
        guide.effects.push(Effect::Sound(Sound::Wrong));
        let old = guide.place.clone();
        let written_in = old.plan.items().get(old.at).map_or(old.grip, |item| item.grip);
        let mut words = match slip {
            Some((expected, did)) => {
                let written = |turn: Move| written_in.rename(turn).to_string();
                let (expected, written_did) = (expected.map(written).unwrap_or_default(), written(did));
                guide.effects.push(Effect::Report(Happening::Wrong { expected, did: written_did }));
                guide.moves_made += 1;
                let is_last = slipped_at.is_some();
                let deed = words::deed(guess.grip.rename(did));
                self.named = is_last.then_some((did, old));
                if is_last {
                    format!("That was the {deed}.")
                } else {
                    format!("An earlier turn was the {deed}.")
                }
            }
            None => "An earlier turn was not what I took it for.".to_owned(),
        };
        words += if replanned.is_way_back { " Here is the way back." } else { " Here is a new solution." };
        guide.take_up(replanned.plan, 0);
        guide.place.grip = guess.grip;
        self.adopt_plan(guide);
        guide.preface(&words, Tone::Warning);
        self.ask(guide);
    }

    pub(super) fn return_to(&mut self, place: Bookmark, guide: &mut Guide) {
        self.is_news = false;
        if guide.plan().cube_at(guide.place.at + 1) == &self.cube() {
            return self.move_to(guide.place.at + 1, guide);
        }
        guide.move_on();
        guide.take_up(place.plan, place.at);
        guide.place.grip = self.belief.best().grip;
        guide.moves_made += 1;
        self.adopt_plan(guide);
        guide.preface("Good, that is undone.", Tone::Plain);
        self.ask(guide);
    }
}
