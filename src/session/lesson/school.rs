//! Who is learning what, and what each can do already.

use crate::cube::{Colour, Painted};
use crate::solve::Method;
use crate::solve::classic::Repertoire;
use crate::store::lessons::{Register, Skill};

/// A case is mastered once it has been done unaided so often on end.
const MASTERED_AFTER: u32 = 3;

#[derive(Clone, Debug)]
pub struct School {
    /// Empty for someone who gave no name.
    pub pupil: String,
    pub method: Method,
    /// Otherwise white, unless the cube is further along on another face.
    pub first_colour: Option<Colour>,
    pub register: Register,
    pub repertoire: Repertoire,
}

impl Default for School {
    fn default() -> School {
        let (pupil, register, repertoire) = Default::default();
        School { pupil, method: Method::Beginner, first_colour: None, register, repertoire }
    }
}

/// One stage that a pupil has got through.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub pupil: String,
    pub method: Method,
    /// Counted from 0.
    pub stage: usize,
    pub sequence: Option<&'static str>,
    pub is_unaided: bool,
    /// As the stage began, and the colour of its first layer.
    pub cube: Painted,
    pub first: Colour,
}

/// "Ann" and "ann" are one pupil.
fn is_same_pupil(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

impl Skill {
    pub fn is_mastered(&self) -> bool {
        self.streak >= MASTERED_AFTER
    }
}

impl Register {
    pub fn note(&mut self, attempt: &Attempt) {
        let (method, stage) = (attempt.method.name(), attempt.stage + 1);
        let is_its = |skill: &Skill| {
            is_same_pupil(&skill.pupil, &attempt.pupil)
                && (&*skill.method, skill.stage, skill.sequence.as_deref())
                    == (method, stage, attempt.sequence)
        };
        let known = self.skills.iter().position(is_its).map(|at| self.skills.remove(at));
        let mut skill = known.unwrap_or_else(|| Skill {
            pupil: attempt.pupil.clone(),
            method: method.to_owned(),
            stage,
            sequence: attempt.sequence.map(str::to_owned),
            unaided: 0,
            helped: 0,
            streak: 0,
            missed: None,
        });
        if attempt.is_unaided {
            (skill.unaided, skill.streak) = (skill.unaided.saturating_add(1), skill.streak.saturating_add(1));
        } else {
            (skill.helped, skill.streak) = (skill.helped.saturating_add(1), 0);
            skill.missed = Some((attempt.cube.letters(), attempt.first.letter()));
        }
        self.skills.push(skill);
    }
}

impl School {
    /// This pupil's, in this method.
    pub fn skills(&self) -> impl Iterator<Item = &Skill> {
        let is_theirs =
            |skill: &&Skill| is_same_pupil(&skill.pupil, &self.pupil) && skill.method == self.method.name();
        self.register.skills.iter().filter(is_theirs)
    }

    /// Whether the pupil has done this stage unaided several times, and last of all too.
    pub(super) fn knows_stage(&self, stage: usize) -> bool {
        let tried: Vec<_> = self.skills().filter(|skill| skill.stage == stage + 1).collect();
        let unaided = tried.iter().fold(0, |sum, skill| skill.streak.saturating_add(sum));
        unaided >= MASTERED_AFTER && tried.last().is_some_and(|last| last.streak > 0)
    }

    pub(super) fn knows_sequence(&self, name: &str) -> bool {
        self.skills().any(|skill| skill.sequence.as_deref() == Some(name) && skill.is_mastered())
    }

    /// The cube and first colour of the case that the pupil has missed most, and has yet to master.
    pub fn weakest(&self) -> Option<(Painted, Colour)> {
        let missed = |skill: &Skill| {
            let (letters, first) = skill.missed.as_ref().filter(|_| !skill.is_mastered())?;
            let cube = Painted::from_letters(letters)
                .filter(|cube| cube.cube().is_some_and(|it| !it.is_solved()))?;
            Some((skill.helped, (cube, Colour::from_letter(*first)?)))
        };
        self.skills().filter_map(missed).max_by_key(|&(helped, _)| helped).map(|(_, case)| case)
    }
}
