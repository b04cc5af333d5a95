//! Asking for a cube face by face, in plain lines that a screen reader can follow.

use std::io::{BufRead, Read, Write};

use crate::cli::output::Output;
use crate::cube::Face;
use crate::cube::diagnosis::diagnose;
use crate::store::text;
use crate::typed::{self, Given, MAX_BYTES, Order, Surplus, face_named, read_cube};
use crate::words::{Failure, Joiner, Kind, Message, message};

/// The faces in an order that takes one easy turn of the cube each, and how to get to them from the last.
const STEPS: [(Face, &str); 6] = [
    (Face::F, "interview-front"),
    (Face::R, "interview-right"),
    (Face::B, "interview-same-way"),
    (Face::L, "interview-same-way"),
    (Face::U, "interview-top"),
    (Face::D, "interview-bottom"),
];

/// The same questions by ear.
pub trait Interviewer {
    fn speak(&mut self, words: &Message);
    fn hush(&mut self) -> Result<(), Failure>;
}

impl Interviewer for Output {
    fn speak(&mut self, words: &Message) {
        Output::speak(self, words);
    }

    fn hush(&mut self) -> Result<(), Failure> {
        Output::hush(self)
    }
}

struct Interview<'a, R, W> {
    voice: &'a mut dyn Interviewer,
    answers: R,
    questions: W,
    /// Nine words each, by face.
    faces: [Vec<String>; 6],
}

/// Asks for the six faces, and lets the person correct any.
pub fn interview(
    answers: impl BufRead,
    questions: impl Write,
    voice: &mut dyn Interviewer,
) -> Result<Given, Failure> {
    let mut interview = Interview { voice, answers, questions, faces: Default::default() };
    interview.say(message!("interview-welcome"));
    let mut step = 0;
    while let Some(&(face, way)) = STEPS.get(step) {
        let is_again = !interview.faces[face as usize].is_empty();
        let way = if is_again { from_start(face) } else { message!(way) };
        interview.say_apart(message!("interview-face-number", number = step + 1).then(way));
        match interview.ask_face(face)? {
            Reply::Face => step += 1,
            Reply::Undo => step = step.saturating_sub(1),
            Reply::Cube(given) => return Ok(*given),
        }
    }
    interview.review()
}

enum Reply {
    Face,
    Undo,
    Cube(Box<Given>),
}

fn is_undo(answer: &str) -> bool {
    ["undo", &message!("word-undo").to_string()].contains(&&*answer.to_lowercase())
}

/// How to bring a face to the front from the starting grip.
fn from_start(face: Face) -> Message {
    message!("interview-from-start", face = face.name())
}

impl<R: BufRead, W: Write> Interview<'_, R, W> {
    /// With nowhere to ask, the answers may still come.
    fn say(&mut self, text: Message) {
        let _ = writeln!(self.questions, "{text}");
        self.voice.speak(&text);
    }

    fn say_apart(&mut self, text: Message) {
        let _ = writeln!(self.questions);
        self.say(text);
    }

    /// `None` at the end of the input.
    fn ask(&mut self, prompt: Message) -> Option<String> {
        let _ = write!(self.questions, "{prompt}: ").and_then(|()| self.questions.flush());
        self.voice.speak(&prompt);
        let mut line = Vec::new();
        (&mut self.answers)
            .take(MAX_BYTES as u64)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&read| read > 0)?;
        self.voice.hush().ok()?;
        Some(text::decode(&line).trim().to_owned())
    }

    fn ask_face(&mut self, face: Face) -> Result<Reply, Failure> {
        loop {
            let answer = self
                .ask(message!("interview-prompt", face))
                .ok_or_else(|| Failure::new(Kind::Input, message!("interview-ended", face)))?;
            if is_undo(&answer) {
                return Ok(Reply::Undo);
            }
            let stickers = typed::stickers_in(&answer);
            if stickers.len() == 9 {
                let before = std::mem::replace(&mut self.faces[face as usize], stickers);
                let surplus = typed::surplus(&self.faces, face);
                // Someone who insists may be about to retype the other faces.
                if let Some(Surplus { message, is_here: true }) = &surplus
                    && before != self.faces[face as usize]
                {
                    self.say(message.clone().then(message!("interview-other-words")));
                    continue;
                }
                self.say(typed::read_back(&self.faces, face).then(surplus.map(|it| it.message)));
                return Ok(Reply::Face);
            }
            match read_cube(&answer, None) {
                Ok(given) if stickers.len() >= 48 => return Ok(Reply::Cube(Box::new(given))),
                _ => self.say(message!("interview-miscount", count = stickers.len())),
            }
        }
    }

    fn review(&mut self) -> Result<Given, Failure> {
        loop {
            let read = read_cube(
                &self.faces.each_ref().map(|face| face.join(" ")).join("\n"),
                Some(Order::Faces(Face::ALL)),
            );
            self.say_apart(from_start(Face::F).then(verdict(&read)));
            let face = loop {
                let answer = self.ask(message!("interview-review")).unwrap_or_default();
                match face_named(&answer) {
                    Some(face) => break face,
                    None if answer.is_empty() => return read,
                    None if is_undo(&answer) => break Face::D,
                    None => self.say(message!("interview-faces")),
                }
            };
            self.say(from_start(face).then(message!("interview-you-typed")));
            self.say(typed::read_back(&self.faces, face));
            if let Reply::Cube(given) = self.ask_face(face)? {
                return Ok(*given);
            }
        }
    }
}

fn verdict(read: &Result<Given, Failure>) -> Message {
    let diagnosis = match read {
        Ok(given) => diagnose(&given.painted, &given.as_typed(), &[]),
        Err(failure) => return failure.message.clone(),
    };
    if diagnosis.faults.is_empty() {
        return message!("report-solvable");
    }
    // Heard one after another, a long list would bury the advice.
    let faults = diagnosis.faults.iter().take(3).map(|fault| fault.message.clone());
    Joiner::Lines.join([message!("report-impossible")].into_iter().chain(faults).chain(diagnosis.advice()))
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Interviewer for String {
        fn speak(&mut self, words: &Message) {
            *self += &format!("{words}\n");
        }

        fn hush(&mut self) -> Result<(), Failure> {
            Ok(())
        }
    }

    fn heard_for(answers: &[&str]) -> String {
        let mut heard = String::new();
        interview(answers.join("\n").as_bytes(), Vec::new(), &mut heard).unwrap_err();
        heard
    }

    #[test]
    fn a_face_in_other_words_is_asked_for_again_at_once() {
        let heard = heard_for(&["w w r r g g y y o", "U U F F D D L L L", "white red b b b b b b b"]);
        assert!(heard.contains("\"U\" on the right face"), "{heard}");
        assert_eq!(heard.matches("The right face\n").count(), 2, "{heard}");
        assert!(heard.contains("Top row white, red, blue.") && heard.contains("Face 3 of 6"), "{heard}");
    }

    #[test]
    fn a_slip_in_an_earlier_face_is_named_and_does_not_hold_up_a_good_one() {
        let heard = heard_for(&["w w r r g gren y y o", "b b b b b b b b b"]);
        assert!(heard.contains("\"gren\" on the front face") && heard.contains("Face 3 of 6"), "{heard}");
    }

    #[test]
    fn an_interview_takes_corrections() {
        let cube = crate::cube::Scheme::USUAL.paint(&crate::cube::Cube::random(4).facelets());
        let face = |letter| cube.face(Face::from_letter(letter).unwrap()).map(|it| it.name()).join(" ");
        let wrong = "wwwwwwwww".to_owned();
        let answers = [
            face('F'),
            "red red".into(),
            wrong.clone(),
            "undo".into(),
            face('R'),
            wrong,
            face('L'),
            face('U'),
            face('D'),
        ];
        let script = format!("{}\nsideways\nback\n{}\n\n", answers.join("\n"), face('B'));
        let mut transcript = Vec::new();
        assert_eq!(interview(script.as_bytes(), &mut transcript, &mut String::new()).unwrap().painted, cube);
        let transcript = String::from_utf8(transcript).unwrap();
        for words in [
            "that was 2",
            "Top row white, white, white.",
            "can't be solved",
            "The faces are",
            "can be solved",
        ] {
            assert!(transcript.contains(words), "{words}: {transcript}");
        }
        assert_eq!(
            interview(cube.letters().as_bytes(), Vec::new(), &mut String::new()).unwrap().painted,
            cube
        );
        assert!(
            interview(face('F').as_bytes(), Vec::new(), &mut String::new())
                .unwrap_err()
                .message
                .to_string()
                .contains("before the right face")
        );
    }
}
