//! The one question that tells candidate cubes apart.

use super::Found;
use crate::cube::{Colour, Face, Holding, Paint, Painted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub text: String,
    /// At least two.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub text: String,
    /// Indices of the candidates that this answer leaves.
    pub leaves: Vec<usize>,
}

/// Asks for the colours along one edge of the cube. `None` if the candidates are all alike.
///
/// Every candidate has the same faces and differs in how they are turned, so the answer is three
/// stickers of the top face and, if it takes more to tell, the three of the front face that touch them.
pub fn question(candidates: &[Found], paint: &Paint) -> Option<Question> {
    let scheme = candidates.first()?.painted.scheme();
    let grips =
        Holding::all().map(|holding| [Face::U, Face::F].map(|place| scheme.colour(holding.face_at(place))));
    let asks = grips.flat_map(|grip| ASKS.iter().map(move |ask| (grip, ask)));
    let questions = asks.filter_map(|(grip, ask)| {
        let mut answers: Vec<Answer> = Vec::new();
        for (i, candidate) in candidates.iter().enumerate() {
            let text = ask.answer(&held(&candidate.painted, grip)?, paint);
            match answers.iter_mut().find(|answer| answer.text == text) {
                Some(answer) => answer.leaves.push(i),
                None => answers.push(Answer { text, leaves: vec![i] }),
            }
        }
        let [top, front] = grip.map(|colour| paint.name(colour));
        let text = format!(
            "Hold the cube with the {top} centre on top and the {front} centre facing you. {}",
            ask.text
        );
        let most_left = answers.iter().map(|answer| answer.leaves.len()).max()?;
        (answers.len() > 1).then_some(((most_left, ask.rows.concat().len()), Question { text, answers }))
    });
    questions.min_by_key(|(effort, _)| *effort).map(|(_, question)| question)
}

struct Ask {
    text: &'static str,
    /// The stickers asked for, each row from left to right.
    rows: &'static [&'static [usize]],
}

const ASKS: [Ask; 4] = [
    Ask { text: "What colour is the top left sticker of the face towards you?", rows: &[&[18]] },
    Ask {
        text: "What colours are in the top row of the face towards you, from left to right?",
        rows: &[&[18, 19, 20]],
    },
    Ask {
        text: "From left to right, what colours are in the top face's nearest row, and then in the top row of the face towards you?",
        rows: &[&[6, 7, 8], &[18, 19, 20]],
    },
    Ask {
        text: "Going from left to right, what colours are in the top rows of the left face, the face towards you, the right face and the rear face, each seen from outside?",
        rows: &[&[36, 37, 38], &[18, 19, 20], &[9, 10, 11], &[45, 46, 47]],
    },
];

impl Ask {
    fn answer(&self, cube: &Painted, paint: &Paint) -> String {
        let row = |row: &&[usize]| {
            row.iter().map(|&sticker| paint.name(cube[sticker])).collect::<Vec<_>>().join(", ")
        };
        self.rows.iter().map(row).collect::<Vec<_>>().join("; then ")
    }
}

fn held(cube: &Painted, [top, front]: [Colour; 2]) -> Option<Painted> {
    let scheme = cube.scheme();
    Some(cube.held(Holding::with(scheme.face(top)?, scheme.face(front)?)?))
}
