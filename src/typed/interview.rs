//! Asking for a cube face by face, in plain lines that a screen reader can follow.

use std::io::{BufRead, Read, Write};

use super::symbols::{colour_named, face_named};
use super::tokens::{self, Split};
use super::{Given, MAX_BYTES, Order, read_cube};
use crate::cube::Face;
use crate::failure::{Failure, Kind, printable};
use crate::mend::diagnose;

/// The faces in an order that takes one easy turn of the cube each, and how to get to them from the last.
const STEPS: [(Face, &str); 6] = [
    (Face::F, "Begin with the face that is towards you."),
    (Face::R, "Keep the top on top, and turn the whole cube so that the right face comes to the front."),
    (Face::B, "Turn the whole cube the same way again."),
    (Face::L, "Turn the whole cube the same way again."),
    (Face::U, "Turn it that way once more, back to the start. Then tip the top towards you."),
    (Face::D, "Tip it back to the start, and on the same way until the bottom faces you."),
];

const WELCOME: &str = "\
Hold the cube any way you like, and remember this as the start.
For each face, type its nine colours, row by row from the top left:
as names, or as the letters W, Y, R, O, G and B.
Type undo to go back a face. You can also paste a whole cube on one line.";

struct Interview<R, W> {
    answers: R,
    questions: W,
    /// Nine words each, by face.
    faces: [Vec<String>; 6],
}

/// Asks for the six faces, and lets the person correct any.
pub fn interview(answers: impl BufRead, questions: impl Write) -> Result<Given, Failure> {
    let mut interview = Interview { answers, questions, faces: Default::default() };
    interview.say(WELCOME);
    let mut step = 0;
    while let Some(&(face, way)) = STEPS.get(step) {
        let is_again = !interview.faces[face as usize].is_empty();
        let way = if is_again { from_start(face) } else { way.to_owned() };
        interview.say(&format!("\nFace {} of 6. {way}", step + 1));
        match interview.ask_face(face)? {
            Answer::Face => step += 1,
            Answer::Undo => step = step.saturating_sub(1),
            Answer::Cube(given) => return Ok(*given),
        }
    }
    interview.review()
}

enum Answer {
    Face,
    Undo,
    Cube(Box<Given>),
}

/// How to bring a face to the front from the starting grip.
fn from_start(face: Face) -> String {
    let way = match face {
        Face::F => "",
        Face::U => ", and tip the top towards you",
        Face::D => ", and tip the bottom towards you",
        _ => &format!(", and turn it, top on top, until the {} face is in front", face.name()),
    };
    format!("Hold the cube as at the start{way}.")
}

impl<R: BufRead, W: Write> Interview<R, W> {
    /// With nowhere to ask, the answers may still come.
    fn say(&mut self, text: &str) {
        let _ = writeln!(self.questions, "{text}");
    }

    /// `None` at the end of the input.
    fn ask(&mut self, prompt: &str) -> Option<String> {
        let _ = write!(self.questions, "{prompt}: ").and_then(|()| self.questions.flush());
        let mut line = Vec::new();
        (&mut self.answers)
            .take(MAX_BYTES as u64)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&read| read > 0)?;
        Some(String::from_utf8_lossy(&line).trim().to_owned())
    }

    fn ask_face(&mut self, face: Face) -> Result<Answer, Failure> {
        loop {
            let answer = self.ask(&format!("The {} face", face.name())).ok_or_else(|| {
                Failure::new(
                    Kind::Input,
                    format!(
                        "The input ended before the {} face. Start again, or give the cube as an argument.",
                        face.name()
                    ),
                )
            })?;
            if answer.eq_ignore_ascii_case("undo") {
                return Ok(Answer::Undo);
            }
            let text = super::asides::cleaned(&answer);
            let [words, letters] =
                [Split::Words, Split::Letters].map(|split| tokens::split_up(&text, &[], split));
            let are_names = words.iter().any(|word| word.text.len() > 2 && colour_named(word.text).is_some());
            let stickers = if are_names || words.len() == 9 { words } else { letters };
            if stickers.len() == 9 {
                self.faces[face as usize] = stickers.iter().map(|token| token.text.to_owned()).collect();
                self.read_back(face);
                return Ok(Answer::Face);
            }
            match read_cube(&answer, None) {
                Ok(given) if stickers.len() >= 48 => return Ok(Answer::Cube(Box::new(given))),
                _ => self.say(&format!(
                    "A face has 9 stickers, and that was {}. Please type it again.",
                    stickers.len()
                )),
            }
        }
    }

    fn read_back(&mut self, face: Face) {
        let typed = &self.faces[face as usize];
        // R and B are colours, unless other face letters show that they are faces.
        let is_only_a_face = |word: &String| face_named(word).is_some() && colour_named(word).is_none();
        let are_faces = self.faces.iter().flatten().any(is_only_a_face);
        let name = |word: &String| {
            colour_named(word)
                .filter(|_| !are_faces)
                .map_or_else(|| printable(word), |colour| colour.name().to_owned())
        };
        let rows: Vec<String> =
            typed.chunks(3).map(|row| row.iter().map(name).collect::<Vec<_>>().join(", ")).collect();
        self.say(&format!("Top row {}. Middle row {}. Bottom row {}.", rows[0], rows[1], rows[2]));
    }

    fn review(&mut self) -> Result<Given, Failure> {
        loop {
            let read = read_cube(
                &self.faces.each_ref().map(|face| face.join(" ")).join("\n"),
                Some(Order::Faces(Face::ALL)),
            );
            self.say(&format!("\nHold the cube as at the start. {}", verdict(&read)));
            let face = loop {
                let answer =
                    self.ask("Press Enter to go on, or name a face to correct it").unwrap_or_default();
                match face_named(&answer) {
                    Some(face) => break face,
                    None if answer.is_empty() => return read,
                    None if answer.eq_ignore_ascii_case("undo") => break Face::D,
                    None => self.say("The faces are front, right, back, left, top and bottom."),
                }
            };
            self.say(&format!("{} You typed:", from_start(face)));
            self.read_back(face);
            if let Answer::Cube(given) = self.ask_face(face)? {
                return Ok(*given);
            }
        }
    }
}

fn verdict(read: &Result<Given, Failure>) -> String {
    let diagnosis = match read {
        Ok(given) => diagnose(&given.painted, &given.paint, &[]),
        Err(failure) => return failure.message.clone(),
    };
    if diagnosis.faults.is_empty() {
        return "This cube can be solved.".to_owned();
    }
    // Heard one after another, a long list would bury the advice.
    let faults = diagnosis.faults.iter().take(3).map(|fault| fault.message.clone());
    let lines: Vec<String> = faults.chain(diagnosis.advice()).collect();
    format!("This cube can't be solved.\n{}", lines.join("\n"))
}
