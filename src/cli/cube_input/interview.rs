//! Asking for a cube face by face, in plain lines that a screen reader can follow.

use std::io::{BufRead, Read, Write};

use crate::cube::Face;
use crate::cube::diagnosis::diagnose;
use crate::store::text;
use crate::typed::{self, Given, MAX_BYTES, Order, face_named, read_cube};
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

struct Interview<R, W> {
    answers: R,
    questions: W,
    /// Nine words each, by face.
    faces: [Vec<String>; 6],
}

/// Asks for the six faces, and lets the person correct any.
pub fn interview(answers: impl BufRead, questions: impl Write) -> Result<Given, Failure> {
    let mut interview = Interview { answers, questions, faces: Default::default() };
    interview.say(message!("interview-welcome"));
    let mut step = 0;
    while let Some(&(face, way)) = STEPS.get(step) {
        let is_again = !interview.faces[face as usize].is_empty();
        let way = if is_again { from_start(face) } else { message!(way) };
        interview.say(format_args!("\n{}", message!("interview-face-number", number = step + 1).then(way)));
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

/// How to bring a face to the front from the starting grip.
fn from_start(face: Face) -> Message {
    message!("interview-from-start", face = face.name())
}

impl<R: BufRead, W: Write> Interview<R, W> {
    /// With nowhere to ask, the answers may still come.
    fn say(&mut self, text: impl std::fmt::Display) {
        let _ = writeln!(self.questions, "{text}");
    }

    /// `None` at the end of the input.
    fn ask(&mut self, prompt: Message) -> Option<String> {
        let _ = write!(self.questions, "{prompt}: ").and_then(|()| self.questions.flush());
        let mut line = Vec::new();
        (&mut self.answers)
            .take(MAX_BYTES as u64)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&read| read > 0)?;
        Some(text::decode(&line).trim().to_owned())
    }

    fn ask_face(&mut self, face: Face) -> Result<Reply, Failure> {
        loop {
            let answer = self
                .ask(message!("interview-prompt", face))
                .ok_or_else(|| Failure::new(Kind::Input, message!("interview-ended", face)))?;
            if answer.eq_ignore_ascii_case("undo") {
                return Ok(Reply::Undo);
            }
            let stickers = typed::stickers_in(&answer);
            if stickers.len() == 9 {
                self.faces[face as usize] = stickers;
                self.say(typed::read_back(&self.faces, face));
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
            self.say(format_args!("\n{}", from_start(Face::F).then(verdict(&read))));
            let face = loop {
                let answer = self.ask(message!("interview-review")).unwrap_or_default();
                match face_named(&answer) {
                    Some(face) => break face,
                    None if answer.is_empty() => return read,
                    None if answer.eq_ignore_ascii_case("undo") => break Face::D,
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
        Ok(given) => diagnose(&given.painted, &given.paint, &[]),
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
        assert_eq!(interview(script.as_bytes(), &mut transcript).unwrap().painted, cube);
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
        assert_eq!(interview(cube.letters().as_bytes(), Vec::new()).unwrap().painted, cube);
        assert!(
            interview(face('F').as_bytes(), Vec::new())
                .unwrap_err()
                .message
                .to_string()
                .contains("before the right face")
        );
    }
}
