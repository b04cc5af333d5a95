//! Solutions for a beginner's hands: with few turns of the rear and the bottom, the two that confuse.
//!
//! Short solutions are plentiful a move or two above the usual length, so this looks at many, each in every grip.

use super::quick::{Job, Need};
use super::search::effort::Effort;
use super::two_phase::{self, Goal};
use crate::cube::{Face, Grip, Move, Moves};

/// What a solution may cost more than the usual one.
const EXTRA_MOVES: usize = 2;

/// In nodes: about a twentieth of a second. Tuned on the random cubes 0 to 59.
const EFFORT: u64 = 1_000_000;

/// How the person may be asked to hold the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    /// The solution begins with a change of grip, if one is better.
    Any,
    /// They have this grip, and keep it. The solution is named in the cube's own.
    Kept(Grip),
}

/// How many of these face turns are of the rear or the bottom, for a person with this grip.
pub fn awkward_turns(moves: &[Move], grip: Grip) -> usize {
    turns_of(hidden_faces(grip), &turns_by_face(moves))
}

fn hidden_faces(grip: Grip) -> [Face; 2] {
    [Face::B, Face::D].map(|place| grip.face_at(place))
}

fn turns_by_face(moves: &[Move]) -> [usize; 6] {
    let mut counts = [0; 6];
    moves.iter().for_each(|turn| counts[turn.face() as usize] += 1);
    counts
}

fn turns_of(faces: [Face; 2], by_face: &[usize; 6]) -> usize {
    faces.iter().map(|&face| by_face[face as usize]).sum()
}

/// Compared in the order of its fields, and the less the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Trouble {
    awkward_turns: usize,
    length: usize,
    /// Grips count up from the one in hand, by how many rotations they take.
    grip: Grip,
}

/// The kindest solution that is found beside the `usual` one.
pub(super) fn kindest(job: &Job, usual: Moves, holding: Holding) -> Moves {
    let may_take = |&grip: &Grip| holding == Holding::Any || holding == Holding::Kept(grip);
    let grips: Vec<_> = Grip::all().filter(may_take).map(|grip| (grip, hidden_faces(grip))).collect();
    let trouble_of = |moves: &Moves| {
        let (by_face, length) = (turns_by_face(moves), moves.len());
        let in_grip = |&(grip, hidden)| Trouble { awkward_turns: turns_of(hidden, &by_face), length, grip };
        grips.iter().map(in_grip).min().expect("there is a grip")
    };
    let longest = job.max_length.unwrap_or(usize::MAX).min(usual.len() + EXTRA_MOVES);
    let (mut least, mut best) = (trouble_of(&usual), usual);
    if least.awkward_turns > 0 {
        let is_cancelled = || job.cancel.is_cancelled();
        let held = job.tables.two_phase(Need::Slight, &is_cancelled);
        let mut offer = |moves: Moves| {
            let trouble = trouble_of(&moves);
            if trouble < least {
                (least, best) = (trouble, moves);
            }
            usize::MAX
        };
        let goal = Goal { rules: job.rules, longest, enough: 0 };
        let effort = &mut Effort::new(EFFORT, &is_cancelled);
        // Whatever was found before the search was stopped still stands.
        let _ = two_phase::search(held.pruning(), &job.cube, goal, effort, &mut offer);
    }
    match holding {
        Holding::Any => {
            let renamed = best.iter().map(|&turn| least.grip.rename(turn));
            least.grip.rotations().iter().copied().chain(renamed).collect()
        }
        Holding::Kept(_) => best,
    }
}
