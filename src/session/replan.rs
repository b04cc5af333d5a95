//! A new plan for a cube that has left the old one.

use crate::cube::{Grip, Moves, Painted};
use crate::session::bookmark::{Bookmark, Replanning};
use crate::session::plan::{Action, Plan};
use crate::solve::kind::{Holding, awkward_turns};
use crate::solve::{Method, Solver};

/// A learner is led back over this many turns at most. Beyond that the way back is a search's
/// work, and no part of their method.
const LEARNERS_WAY_BACK: usize = 4;

/// The way back is easier to understand than a new solution, and worth this many turns of the rear or the bottom.
const WAY_BACKS_WORTH: usize = 2;

#[derive(Clone, Debug)]
pub struct Replanned {
    pub plan: Plan,
    /// Whether it leads back to the old plan, rather than solving afresh.
    pub is_way_back: bool,
}

/// The plan from a cube that is in the middle of `old`'s next move or two, or has gone too far with one.
pub fn onward(old: &Bookmark, cube: Painted, solver: &Solver) -> Option<Plan> {
    let turns = old.plan.items()[old.at..].iter().take(2).map_while(|item| match item.action {
        Action::Turn(turn) => Some(turn),
        Action::Regrip(_) => None,
    });
    let mut ways = (1..=turns.count()).filter_map(|passed| {
        let at = old.at + passed;
        let way = solver.solve_to(&cube.cube()?, &old.plan.cube_at(at).cube()?).ok()?.moves();
        (way.length() <= old.plan.written(old.at..at).length()).then_some((at, way))
    });
    ways.next().map(|(at, way)| old.plan.after_detour(at, cube, way))
}

/// The way back to `old`'s place or, where that is quicker, a new solution. `cube` is in the home
/// grip. `None` if it can't be solved. With `hands`, a new solution is a kind one for that grip.
pub fn replan(old: &Bookmark, cube: Painted, hands: Option<Grip>, solver: &Solver) -> Option<Replanned> {
    let (from, left) = (cube.cube()?, old.plan.cube_at(old.at));
    // A rescan may have been of a cube with other colours.
    let rejoined = if left.scheme() == cube.scheme() { left.cube() } else { None };
    let way_back = rejoined.and_then(|to| solver.solve_to(&from, &to).ok()).map(|way| way.moves());
    let rest = old.plan.turns_from(old.at);
    let detour = |way: Moves| Replanned { plan: old.plan.after_detour(old.at, cube, way), is_way_back: true };
    let Replanning::Solving { method, first } = old.replanning else { return way_back.map(detour) };

    // Proving a solution shortest takes too long to do with the cube in hand.
    let by_method = solver.clone().method(if method.teaches() { method } else { Method::TwoPhase });
    let by_method = hands.map(Holding::Kept).into_iter().fold(by_method, Solver::for_hands);
    let fresh = first.into_iter().fold(by_method, Solver::first_face).solve(&from).ok()?;
    let afresh = || Replanned { plan: Plan::of_solution(cube, &fresh, &old.paint), is_way_back: false };
    let Some(way) = way_back else { return Some(afresh()) };
    let joined = way.iter().chain(rest.iter()).copied().collect::<Moves>().merged();
    let is_kinder =
        |grip| awkward_turns(&fresh.moves(), grip) + WAY_BACKS_WORTH < awkward_turns(&joined, grip);
    Some(match method.teaches() {
        // A new solution may send a learner back to the first stage, which a few moves are not worth.
        true if way.length() > LEARNERS_WAY_BACK || 2 * fresh.length() < joined.length() => afresh(),
        false if fresh.length() < joined.length() || hands.is_some_and(is_kinder) => afresh(),
        true => onward(old, cube, solver)
            .map_or_else(|| detour(way), |plan| Replanned { plan, is_way_back: true }),
        false => Replanned { plan: Plan::of_moves(cube, joined), is_way_back: true },
    })
}
