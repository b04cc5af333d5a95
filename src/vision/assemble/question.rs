//! The one question that tells candidate cubes apart.

use super::FoundCube;
use crate::cube::{Colour, Face, Grip, Paint, Painted};
use crate::words::{Joiner, Message, message};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: Message,
    /// At least two.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub text: Message,
    /// Indices of the candidates that this answer leaves.
    pub leaves: Vec<usize>,
}

impl Question {
    /// Which number gives which answer.
    pub fn keys(&self) -> Message {
        let numbered = self.answers.iter().zip(1_usize..);
        let keys = numbered.map(|(answer, key)| message!("scan-key-for-answer", key, answer = answer.text));
        message!("scan-press", keys = Joiner::Commas.join(keys))
    }
    /// A question that is about no candidates.
    pub fn with_choices(text: Message, choices: impl IntoIterator<Item = Message>) -> Question {
        Question {
            text,
            answers: choices.into_iter().map(|text| Answer { text, leaves: Vec::new() }).collect(),
        }
    }
}

/// Asks for the colours along one edge of the cube. `None` if the candidates are all alike.
///
/// Every candidate has the same faces and differs in how they are turned or mirrored, so the answer is three
/// stickers of the top face and, if it takes more to tell, the three of the front face that touch them.
pub fn question(candidates: &[FoundCube], paint: &Paint) -> Option<Question> {
    let scheme = candidates.first()?.painted.scheme();
    let pairs_of_centres =
        Grip::all().map(|grip| [Face::U, Face::F].map(|place| scheme.colour(grip.face_at(place))));
    let asks = pairs_of_centres.flat_map(|centres| ASKS.iter().map(move |ask| (centres, ask)));
    let questions = asks.filter_map(|(centres, ask)| {
        let mut answers: Vec<Answer> = Vec::new();
        for (i, candidate) in candidates.iter().enumerate() {
            let text = ask.answer(&held(&candidate.painted, centres)?, paint);
            match answers.iter_mut().find(|answer| answer.text == text) {
                Some(answer) => answer.leaves.push(i),
                None => answers.push(Answer { text, leaves: vec![i] }),
            }
        }
        let [top, front] = centres.map(|colour| paint.name(colour));
        let text = message!("hold-cube", top, front).then(message!(ask.text));
        let most_left = answers.iter().map(|answer| answer.leaves.len()).max()?;
        (answers.len() > 1).then_some(((most_left, ask.rows.concat().len()), Question { text, answers }))
    });
    questions.min_by_key(|(effort, _)| *effort).map(|(_, question)| question)
}

struct Ask {
    /// The question's entry in the catalogue.
    text: &'static str,
    /// The stickers asked for, each row from left to right.
    rows: &'static [&'static [usize]],
}

const ASKS: [Ask; 4] = [
    Ask { text: "ask-sticker", rows: &[&[18]] },
    Ask { text: "ask-row", rows: &[&[18, 19, 20]] },
    Ask { text: "ask-two-rows", rows: &[&[6, 7, 8], &[18, 19, 20]] },
    Ask { text: "ask-ring", rows: &[&[36, 37, 38], &[18, 19, 20], &[9, 10, 11], &[45, 46, 47]] },
];

impl Ask {
    fn answer(&self, cube: &Painted, paint: &Paint) -> Message {
        let row = |row: &&[usize]| paint.list(Joiner::Commas, row.iter().map(|&sticker| cube[sticker]));
        self.rows.iter().map(row).reduce(|rows, next| message!("answer-rows", rows, next)).unwrap_or_default()
    }
}

fn held(cube: &Painted, [top, front]: [Colour; 2]) -> Option<Painted> {
    let scheme = cube.scheme();
    Some(cube.held(Grip::with(scheme.face(top)?, scheme.face(front)?)?))
}
