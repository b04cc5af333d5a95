//! The way into a lesson, and out of it whenever its cube must be read again.

use super::{Known, Leg, Session};
use crate::session::lesson::{Break, Lesson};
use crate::session::{CameraRole, Effect, Event, Watching};
use crate::words::{Message, message};

impl Session {
    fn eyes(&self) -> Option<Watching> {
        (self.wishes.camera == CameraRole::Watches).then(|| self.watching.clone())
    }

    fn is_attended(&self) -> bool {
        self.wishes.guide.is_some_and(|manner| manner.attended)
    }

    /// `known` is solvable.
    pub(super) fn learn_on(&mut self, known: Known) {
        let Some(mut lesson) = self.paused.take() else {
            return self.begin_lesson(Lesson::new(
                known.cube,
                self.paint.clone(),
                self.school.clone(),
                self.is_attended(),
            ));
        };
        self.take_from_lesson(lesson.resume(self.now, known.cube, self.eyes()));
        self.leg = Leg::Learning(lesson);
    }

    pub(super) fn drill(&mut self) {
        self.wishes.learns = true;
        match Lesson::drill(self.paint.clone(), self.school.clone(), self.is_attended()) {
            Some(lesson) => self.begin_lesson(lesson),
            None => self.leg = Leg::Over,
        }
    }

    fn begin_lesson(&mut self, mut lesson: Lesson) {
        self.take_from_lesson(lesson.begin(self.now, self.eyes()));
        self.leg = Leg::Learning(Box::new(lesson));
    }

    /// Passes on a lesson's effects, and keeps its notes for the next lesson.
    fn take_from_lesson(&mut self, effects: Vec<Effect>) {
        for effect in &effects {
            if let Effect::Note(attempt) = effect {
                self.school.register.note(attempt);
            }
        }
        self.effects.extend(effects);
    }

    pub(super) fn pass_to_lesson(&mut self, event: Event) {
        let Leg::Learning(lesson) = &mut self.leg else { return };
        let effects = lesson.step(self.now, event);
        let ending = lesson.ending();
        self.take_from_lesson(effects);
        match ending {
            Some(Break::Look | Break::Paint) => {
                let Leg::Learning(lesson) = std::mem::replace(&mut self.leg, Leg::Over) else { return };
                let goal = lesson.goal_stickers();
                self.paused = Some(lesson);
                if ending == Some(Break::Look) && self.wishes.camera != CameraRole::Absent {
                    self.enter_saying(message!("coach-scan-again"), Session::scan);
                } else {
                    self.paint(goal);
                }
            }
            Some(_) if self.has_start_screen && !self.has_quit => {
                self.keep_draft();
                self.return_to_start(Message::NOTHING);
            }
            _ => {}
        }
    }
}
