//! What the guide shows: the cube, the words and the keys.

use super::{Guide, turns_of};
use crate::session::plan::Passage;
use crate::session::scene::{Body, Key, KeyHint, Scene, Turn};
use crate::words::{Joiner, message};

impl Guide {
    /// `can_look` is whether there is a camera to find the cube again.
    pub(in crate::session) fn scene(&self, can_look: bool) -> Scene {
        let (plan, cube) = (self.plan(), self.held());
        let passage = plan.passage_at(self.shown_at());

        let rest = self.as_held(self.place.at..plan.items().len());
        let (assumed, ahead) = rest.split_at(self.assumed);
        let mut moves = self.place.progress.passed.clone();
        moves.extend(assumed.iter().flat_map(turns_of));
        let done = moves.len();
        moves.extend(ahead.iter().flat_map(|moves| moves.iter()));
        let shown = self.item_on_show().map_or(&[][..], |_| &ahead[..self.asked_to - self.shown_at()]);
        let turn = Turn {
            cube,
            shown: shown.iter().flat_map(|moves| moves.to_vec()).collect(),
            highlighted: passage.map(|passage| passage.stickers_on(&cube)).unwrap_or_default(),
            greyed: Vec::new(),
            moves,
            done,
            stage: passage.map(|passage| passage.stage.clone()).unwrap_or_default(),
            is_planned: true,
            is_slow: self.is_slow(),
        };
        let reason = passage.filter(|_| !shown.is_empty() && plan.is_reason_due(self.asked_to - 1));
        let help = self.item_on_show().map(|_| self.aid.clone().then(reason.map(Passage::explanation)));
        let instruction = || Joiner::Lines.join([&self.preface, &self.headline]);
        Scene {
            headline: self.interruption.clone().unwrap_or_else(instruction),
            detail: self.remark.clone().then(help),
            mood: self.mood,
            body: Body::Turn(turn),
            marks: Vec::new(),
            keys: self.keys(can_look),
            paint: self.place.paint.clone(),
        }
    }

    /// The most needed come first, as a small screen drops the last.
    fn keys(&self, can_look: bool) -> Vec<KeyHint> {
        let letter = |letter, job| KeyHint::of(Key::Char(letter), job);
        let back = KeyHint::of(Key::Left, message!("job-back"));
        let lost = can_look.then(|| letter('l', message!("job-lost")));
        if self.is_closing() {
            return [KeyHint::finish(), back, KeyHint::repeat()].into_iter().chain(lost).collect();
        }
        let next = match self.question {
            _ if self.is_checking => message!("job-skip-check"),
            Some(question) => question.answer(),
            None => message!("job-next"),
        };
        let is_timed = self.manner.pace.wait().is_some();
        let mut keys = vec![
            letter(' ', next),
            back,
            KeyHint::repeat(),
            letter('s', message!("job-slower")),
            letter('w', message!("job-where")),
        ];
        keys.extend(lost);
        keys.push(KeyHint::quit());
        keys.extend((is_timed || self.is_slow()).then(|| letter('+', message!("job-faster"))));
        keys.extend([
            letter('p', if is_timed { message!("job-pause") } else { message!("job-play") }),
            letter('g', message!("job-grip")),
            letter('f', message!("job-front-face")),
        ]);
        keys.extend(self.teaches().then(|| letter('m', message!("job-move-or-macro"))));
        keys
    }
}
