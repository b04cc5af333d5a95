//! What a scan asks for next, and when it has asked enough.

use super::learning::Learning;
use super::{Scan, advice};
use crate::cube::diagnosis::{self, Diagnosis};
use crate::session::{Effect, instructions};
use crate::vision::assemble::{FoundCube, Question, Verdict};
use crate::words::{Joiner, Message, message};

impl Scan {
    /// The one thing to ask for now, and the reason.
    pub(super) fn asking(&self) -> (Message, Message) {
        let paint = self.paint();
        match &self.reading.verdict {
            Verdict::Missing { centres } => advice::for_missing(centres, &paint),
            Verdict::Doubtful { faces, why } => {
                advice::for_doubt(self.reading.faces[faces[0]].colours[4], why, &paint)
            }
            Verdict::Ambiguous(_) if self.reading.is_mirror_open() => {
                let question =
                    self.open_question().map(|question| question.text.clone().then(question.keys()));
                (message!("scan-mirror-unknown"), question.unwrap_or_default())
            }
            Verdict::Ambiguous(candidates) => advice::for_candidates(candidates, &paint),
            Verdict::TwoCubes(_) => (message!("scan-two-cubes"), Message::NOTHING),
            Verdict::Ok(_) => (message!("scan-whole-cube"), self.review()),
            Verdict::Impossible(_) if self.is_reviewing() => (message!("scan-whole-cube"), self.review()),
            Verdict::Impossible(found) => {
                let grip = instructions::grip(
                    found.painted.scheme().held(self.repair_grip.unwrap_or_default()),
                    &paint,
                );
                (
                    message!("scan-impossible"),
                    grip.then(Joiner::Sentences.join(&self.diagnosis(found).faults)),
                )
            }
        }
    }

    fn review(&self) -> Message {
        let paint = self.paint();
        let overruled = self
            .reading
            .overruled
            .iter()
            .map(|it| it.in_words(&paint).then(message!("reading-check-sticker")));
        if self.is_reviewing() {
            Joiner::Sentences.join(overruled).then(message!("review-check"))
        } else {
            Message::NOTHING
        }
    }

    /// For the grip in which the person has found out.
    pub(super) fn diagnosis(&self, found: &FoundCube) -> Diagnosis {
        let (painted, suspects) = found.held(self.repair_grip.unwrap_or_default());
        diagnosis::diagnose(&painted, &self.paint(), &suspects)
    }

    /// Ends the scan if it has the cube, and otherwise says what is needed next.
    pub(super) fn respond(&mut self, lead: Message) {
        let is_told = matches!(self.reading.verdict, Verdict::Impossible(_)) && !self.settings.reviews;
        self.repair_grip = is_told.then(|| self.repair_grip.or(self.grip()).unwrap_or_default());
        self.request = self.asking();
        let is_done = match &self.reading.verdict {
            _ if self.is_reviewing() => false,
            Verdict::Ok(_) => self.cursor.is_none(),
            Verdict::Impossible(_) => !self.settings.attended,
            // No view can tell a cube from its mirror image.
            _ => self.reading.is_mirror_open() && !self.settings.attended,
        };
        self.effects.push(Effect::Hush);
        self.say(lead.then(&self.request.0));
        self.rotation = self.directions.way_on(&self.reading, self.takes.newest_centre(&self.reading));
        match self.rotation {
            Some(rotation) if !is_done => self.say(advice::for_rotation(rotation, self.facing())),
            _ if !self.request.1.is_empty() => self.say(self.request.1.clone()),
            _ => {}
        }
        match is_done {
            true if self.settings.reads_to_the_end => self.takes.hold_as_whole(),
            true => self.close(),
            false => {}
        }
    }

    /// Ends the scan, once the person has had the chance to teach it the cube's colours.
    pub(super) fn close(&mut self) {
        let can_answer = if self.frames_have_ended { self.settings.asks } else { self.settings.attended };
        if self.settings.learns && can_answer && matches!(self.reading.verdict, Verdict::Ok(_)) {
            self.learning.get_or_insert_with(|| Learning::new(&self.reading, self.takes.has_corrections()));
        }
        match self.learning.as_ref().and_then(|learning| learning.question(&self.reading)) {
            Some(question) if self.frames_have_ended && can_answer => {
                self.effects.push(Effect::Ask(question))
            }
            Some(_) if self.frames_have_ended => self.over = true,
            Some(question) => {
                self.request = (question.text.clone(), question.keys());
                self.say(self.request.0.clone().then(&self.request.1));
            }
            None => self.over = true,
        }
    }

    /// With no more to see, only the person can still tell the candidates apart.
    pub(super) fn ask_or_end(&mut self) {
        self.frames_have_ended = true;
        if self.settings.asks && self.reading.offer_mirror_images() {
            self.narrow();
        }
        match &self.question {
            Some(question) if self.settings.asks => {
                let text =
                    message!("ask-which-cube", cubes = self.reading.cubes().len()).then(&question.text);
                self.effects.push(Effect::Ask(Question { text, ..question.clone() }));
            }
            _ => self.close(),
        }
    }

    /// The question that a key can answer.
    pub(super) fn open_question(&self) -> Option<&Question> {
        if self.settings.attended { self.question.as_ref() } else { None }
    }
}
