//! The keys of a scan, and the answers to its questions.

use super::Scan;
use super::rechecking::Rechecking;
use super::turning::Turning;
use crate::session::cursor;
use crate::session::scene::{Key, KeyHint};
use crate::session::steady::Steady;
use crate::vision::assemble::Verdict;
use crate::words::{Message, message};

impl Scan {
    pub(super) fn press(&mut self, key: Key) {
        self.quiet_since = self.now;
        match key {
            Key::Char('q') => self.over = true,
            Key::Char(digit @ '1'..='9') if self.learning.is_some() => {
                self.learn(Some(digit as usize - '1' as usize))
            }
            Key::Char('r') if self.learning.is_some() => self.close(),
            _ if self.learning.is_some() => self.learn(None),
            _ if self.cursor.is_some() => self.correct(key),
            Key::Escape => self.over = true,
            key if key.is_next() && self.is_reviewing() => self.close(),
            Key::Enter if self.cube().is_some() => self.over = true,
            Key::Char('c') => self.begin_correcting(None),
            Key::Sticker(sticker) => self.begin_correcting(Some(sticker)),
            Key::Char('r') => self.respond(Message::NOTHING),
            Key::Backspace | Key::Char('u') => {
                let Some(last) = self.reading.faces.last().cloned() else { return };
                self.takes.forget(&last);
                self.reread(message!("scan-forgot", centre = self.paint().name(last.colours[4])));
            }
            Key::Char('s') => {
                self.turning = Turning::default();
                self.ruled_out.clear();
                self.takes.clear();
                self.rechecking = Rechecking::default();
                self.eye.steady = Steady::default();
                self.reread(message!("scan-starting-over"));
            }
            Key::Char(digit @ '1'..='9') if self.open_question().is_some() => {
                self.answer(digit as usize - '1' as usize);
                self.respond(Message::NOTHING);
            }
            _ => {}
        }
    }

    pub(super) fn answer(&mut self, choice: usize) {
        let Some(answer) = self.question.as_ref().and_then(|question| question.answers.get(choice)) else {
            return;
        };
        let Verdict::Ambiguous(candidates) = &self.reading.verdict else { return };
        let others = candidates.iter().enumerate().filter(|(index, _)| !answer.leaves.contains(index));
        self.ruled_out.extend(others.map(|(_, found)| found.painted));
        self.narrow();
    }

    pub(super) fn learn(&mut self, choice: Option<usize>) {
        self.learning.iter_mut().for_each(|learning| learning.answer(choice, &mut self.reading));
        self.close();
    }

    pub(super) fn keys(&self) -> Vec<KeyHint> {
        let question =
            self.learning.as_ref().map_or(self.open_question().cloned(), |it| it.question(&self.reading));
        let answers = question.iter().flat_map(|question| &question.answers).zip('1'..='9');
        let mut keys: Vec<_> =
            answers.map(|(answer, digit)| KeyHint::of(Key::Char(digit), answer.text.clone())).collect();
        if self.learning.is_some() {
            keys.push(KeyHint::of(Key::Enter, message!("job-skip-question")));
        } else if self.cursor.is_some() {
            return [&cursor::hints()[..], &[KeyHint::of(Key::Enter, message!("job-done"))]].concat();
        } else {
            let go_on = if self.is_reviewing() {
                KeyHint::of(Key::Enter, message!("job-go-on"))
            } else {
                KeyHint::finish()
            };
            keys.extend(self.cube().map(|_| go_on));
            let mending = [
                KeyHint::of(Key::Char('c'), message!("job-correct")),
                KeyHint::of(Key::Char('u'), message!("job-undo-face")),
                KeyHint::of(Key::Char('s'), message!("job-start-over")),
            ];
            keys.extend(mending.into_iter().filter(|_| !self.reading.faces.is_empty()));
            keys.extend(self.offers_painting().then(|| KeyHint::of(Key::Char('p'), message!("job-paint"))));
        }
        keys.extend([KeyHint::repeat(), KeyHint::quit()]);
        keys
    }
}
