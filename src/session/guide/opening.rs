//! Before the first move: the grip, whether the person is ready, and whether a resumed cube is as it was left.

use super::Guide;
use crate::cube::Face;
use crate::session::bookmark::Replanning;
use crate::session::instructions;
use crate::session::plan::Action;
use crate::session::scene::Mood;
use crate::session::watch::Seat;
use crate::words::{Joiner, Message, ToMessage, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    /// With whether a camera can tell, for someone with no hand free.
    Ready(Seat, bool),
    /// Whether the cube is as it was left, with whether a camera could look if it isn't.
    Matches { can_look: bool },
}

impl Question {
    /// What the key for the next move says.
    pub(super) fn answer(self) -> Message {
        match self {
            Question::Ready(..) => message!("job-ready"),
            Question::Matches { .. } => message!("job-matches"),
        }
    }
}

impl ToMessage for Question {
    fn to_message(&self) -> Message {
        match *self {
            Question::Ready(_, false) => message!("guide-ready"),
            Question::Ready(_, true) => message!("guide-ready").then(message!("guide-or-hold-it")),
            Question::Matches { can_look: true } => {
                message!("guide-matches").then(message!("guide-else-look"))
            }
            Question::Matches { can_look: false } => {
                message!("guide-matches").then(message!("guide-else-scan"))
            }
        }
    }
}

impl Guide {
    /// States the plan and the grip. If turns are watched, the first view has the first move said.
    pub(in crate::session) fn begin(&mut self, is_watched: bool) {
        self.open(self.readiness(is_watched));
        self.start_here(is_watched);
    }

    /// Begins from a stored place, by asking whether the cube still looks so, if anyone can answer.
    pub(in crate::session) fn begin_by_asking(&mut self, can_look: bool) {
        self.open(self.manner.attended.then_some(Question::Matches { can_look }));
        self.start_here(false);
    }

    /// Begins from a stored place, by having the cube shown to the camera.
    pub(in crate::session) fn begin_by_looking(&mut self) {
        self.open(self.readiness(true));
        self.is_checking = true;
        self.interrupt(message!("coach-checking").then(message!("coach-hold-up")), Mood::Plain);
    }

    pub(in crate::session) fn is_asking_if_ready(&self) -> bool {
        matches!(self.question, Some(Question::Ready(..))) && !self.is_checking && !self.awaits_plan()
    }

    pub(in crate::session) fn is_asking_if_it_matches(&self) -> bool {
        matches!(self.question, Some(Question::Matches { .. }))
    }

    pub(super) fn readiness(&self, is_watched: bool) -> Option<Question> {
        let seat = if self.in_hand.is_some() { Seat::Known } else { Seat::Sought };
        self.manner.asks_if_ready.then_some(Question::Ready(seat, is_watched && seat == Seat::Known))
    }

    fn open(&mut self, question: Option<Question>) {
        (self.has_begun, self.question) = (true, question);
        self.report_plan();
        if self.place.at < self.first_step() {
            self.pass();
        }
    }

    /// A solution may begin with another grip. That is no step, but the grip that the opening gives.
    pub(super) fn first_step(&self) -> usize {
        let is_solution = matches!(self.place.replanning, Replanning::Solving { .. });
        let first = self.plan().items().first().map(|item| item.action);
        usize::from(is_solution && matches!(first, Some(Action::Regrip(_))))
    }

    pub(super) fn start_here(&mut self, is_watched: bool) {
        self.assumed = 0;
        self.skip_needless_regrips();
        if !self.is_at_end() {
            self.give_the_grip();
        }
        match is_watched && self.question.is_none() && !self.is_at_end() {
            true => self.put_up(self.natural_end()),
            false => self.go_on(),
        }
    }

    /// Someone who goes by touch needs a known grip even for a change of grip.
    pub(super) fn give_the_grip(&mut self) {
        let (wanted, paint) = (self.held().scheme(), &self.place.paint);
        let mut words = match self.in_hand.map(|grip| grip.inverse().then(self.place.grip)) {
            None => vec![instructions::grip(wanted, paint)],
            Some(change) if change.rotations().is_empty() => vec![instructions::same_grip(wanted, paint)],
            Some(change) => {
                let (rotations, held) = (change.rotations(), wanted.held(change.inverse()));
                let regrip = instructions::instruction(rotations, held, paint, instructions::Style::Plain);
                vec![regrip, instructions::regrip_motion(rotations)]
            }
        };
        if self.is_asking_if_it_matches() {
            // A turn of the rear leaves the front face as it was.
            let row = paint.list(Joiner::Commas, self.held().face(Face::U)[..3].iter().copied());
            words.extend([self.front_face(), message!("guide-far-row", row)]);
        }
        words.into_iter().for_each(|words| self.preface(words, Mood::Plain));
    }
}
