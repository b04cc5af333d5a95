//! A plan and how far a person has come in it: what is stored, so that they can go on later.

use super::plan::{Passage, Plan};
use crate::cube::{Colour, Face, Grip, Paint, Painted};
use crate::solve::{Method, Solution, classic};
use crate::store::FormatError;
use crate::store::bookmark::{StoredBookmark, StoredPassage};
use crate::words::{Message, message};

/// How a new plan is made when the person has left the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replanning {
    /// Back to the moves that were given.
    GivenMoves,
    /// By this method, which began with the face `first` of the home grip.
    Solving { method: Method, first: Option<Face> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub plan: Plan,
    pub replanning: Replanning,
    pub paint: Paint,
    /// The number of the plan's items that are done.
    pub at: usize,
    pub grip: Grip,
}

impl Bookmark {
    /// Whether every move has been done.
    pub fn is_at_end(&self) -> bool {
        self.at == self.plan.items().len()
    }

    pub fn new(plan: Plan, replanning: Replanning, paint: Paint) -> Bookmark {
        Bookmark { plan, replanning, paint, at: 0, grip: Grip::AS_IS }
    }

    pub fn of_solution(start: Painted, solution: &Solution, paint: Paint) -> Bookmark {
        let replanning =
            Replanning::Solving { method: solution.method(), first: classic::first_face(solution) };
        Bookmark::new(Plan::of_solution(start, solution, &paint), replanning, paint)
    }

    pub fn decode(text: &str) -> Result<Bookmark, FormatError> {
        let unfit = || FormatError::Damaged(message!("damage-parts-unfit"));
        Bookmark::restore(StoredBookmark::decode(text)?).ok_or_else(unfit)
    }

    fn restore(stored: StoredBookmark) -> Option<Bookmark> {
        let start = Painted::from_letters(&stored.colours).filter(|start| start.cube().is_some())?;
        let replanning = match stored.method {
            None => Replanning::GivenMoves,
            Some(name) => Replanning::Solving {
                method: Method::ALL.into_iter().find(|method| method.name() == name)?,
                first: stored.first_face.and_then(Face::from_letter),
            },
        };
        let passage = |stored: StoredPassage| {
            let colours = |letters: &String| letters.chars().filter_map(Colour::from_letter).collect();
            Some(Passage {
                moves: stored.moves.parse().ok()?,
                stage: Message::Text(stored.stage),
                goal: Message::Text(stored.goal),
                reason: Message::Text(stored.reason),
                pieces: stored.pieces.iter().map(colours).collect(),
                ..Passage::default()
            })
        };
        let plan = Plan::new(start, stored.passages.into_iter().map(passage).collect::<Option<_>>()?);
        let grip = Grip::with(Face::from_letter(stored.grip[0])?, Face::from_letter(stored.grip[1])?)?;
        let (paint, at) = ((&stored.paint).into(), stored.done);
        (at <= plan.items().len()).then_some(Bookmark { plan, replanning, paint, at, grip })
    }

    pub fn encode(&self) -> Vec<u8> {
        let (method, first) = match self.replanning {
            Replanning::GivenMoves => (None, None),
            Replanning::Solving { method, first } => (Some(method.name().to_owned()), first),
        };
        let passage = |passage: &Passage| StoredPassage {
            moves: passage.moves.to_string(),
            stage: passage.stage.to_string(),
            goal: passage.goal.to_string(),
            reason: passage.explanation().to_string(),
            pieces: passage.pieces.iter().map(|piece| piece.iter().map(|it| it.letter()).collect()).collect(),
        };
        let stored = StoredBookmark {
            colours: self.plan.cube_at(0).letters(),
            paint: (&self.paint).into(),
            method,
            first_face: first.map(Face::letter),
            passages: self.plan.passages().iter().map(passage).collect(),
            done: self.at,
            grip: [Face::U, Face::F].map(|place| self.grip.face_at(place).letter()),
        };
        stored.encode()
    }
}
