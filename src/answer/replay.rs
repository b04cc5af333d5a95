//! A link that plays moves on a cube.

use crate::cube::{Moves, Painted, Scheme};
use crate::solve::Solver;
use crate::typed::replay_address;

/// An address that sets up `start`, held as it is, and plays `moves`. `None` for an impossible cube.
pub fn replay_link(start: &Painted, moves: &Moves) -> Option<String> {
    /// A teaching method's solution, undone, would be a set-up of a hundred turns.
    const LONGEST_SETUP: usize = 30;
    let (cube, turns) = (start.cube()?, moves.as_face_turns());
    let solution = match turns.len() <= LONGEST_SETUP && cube.after(&turns).is_solved() {
        true => turns,
        false => Solver::new().solve(&cube).ok()?.moves(),
    };
    // The site's cube has the usual colours, and so can't be held like one with others.
    let mut setup = Scheme::USUAL.regrip_to(start.scheme()).unwrap_or_default().rotations().clone();
    setup.extend(solution.inverse().iter().copied());
    Some(replay_address(&setup, moves))
}
