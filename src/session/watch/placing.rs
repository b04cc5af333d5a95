//! Where a cube stands in a plan, and which of the plan's moves a view would show.

use crate::cube::{Colour, Face, Grip, Move, Painted, turned_grid};
use crate::session::plan::Plan;
use crate::session::view::View;

/// How many items the person may be ahead of, or behind, what was asked.
const WINDOW: usize = 4;

/// The item near `at` before which the plan has this cube, later ones first.
pub fn locate(plan: &Plan, at: usize, cube: &Painted) -> Option<usize> {
    let ahead = at..=(at + WINDOW).min(plan.items().len());
    ahead.chain((at.saturating_sub(WINDOW)..at).rev()).find(|&at| plan.cube_at(at) == cube)
}

/// The item, from `at` on, that a person with this cube has reached or is in the middle of.
pub fn reached(plan: &Plan, at: usize, cube: &Painted) -> Option<usize> {
    let mut ahead = at..(at + WINDOW).min(plan.items().len());
    locate(plan, at, cube)
        .filter(|&found| found >= at)
        .or_else(|| ahead.find(|&at| is_midway(plan, at, cube)))
}

/// Whether `cube` comes of half of a half turn, or of opposite faces taken in the other order.
fn is_midway(plan: &Plan, at: usize, cube: &Painted) -> bool {
    let turns: Vec<Move> =
        plan.items()[at..].iter().take(2).flat_map(|item| item.face_turns().to_vec()).collect();
    let Some(&first) = turns.first() else { return false };
    let parts = |turn: Option<Move>| -> Vec<Vec<Move>> {
        let halves = turn
            .filter(|turn| turn.quarters() == 2)
            .map(|turn| [1, 3].map(|way| Move::turn(turn.face(), way)));
        [Vec::new()]
            .into_iter()
            .chain(turn.into_iter().chain(halves.into_iter().flatten()).map(|part| vec![part]))
            .collect()
    };
    let opposite = turns.get(1).copied().filter(|turn| turn.face() == first.face().opposite());
    let start = plan.cube_at(at);
    parts(Some(first))
        .iter()
        .any(|near| parts(opposite).iter().any(|far| start.after(near).after(far) == *cube))
}

/// Whether doing `item` changes what the camera sees, which is now `view` in this aspect.
pub fn is_in_sight(plan: &Plan, item: usize, view: &View, aspect: usize, grip: Grip) -> bool {
    let [before, after] = [item, item + 1].map(|at| view.shows(plan.cube_at(at), aspect));
    let new_grip = plan.items()[item].grip_after(grip);
    if new_grip == grip {
        return before != after;
    }
    let looks_alike_rolled = |&face: &[Colour; 9]| (1..4).any(|turns| turned_grid(face, turns) == face);
    new_grip.face_at(Face::B) != grip.face_at(Face::B)
        || !before.first_chunk().is_some_and(looks_alike_rolled)
}
