//! The stretch of a plan round the person's place: the cubes on it, and the quarter turns between them.
//!
//! A half turn may be made by quarters either way, and opposite faces in either order.

use std::ops::RangeInclusive;

use crate::cube::{Move, Painted};
use crate::session::plan::Plan;
use crate::vision::track::Expected;

/// How many items the person may be ahead of, or behind, what was asked.
const AHEAD: usize = 10;
const BEHIND: usize = 3;

/// A cube's place on the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    /// The items before this one are done.
    pub at: usize,
    /// Whether nothing more is.
    pub is_whole: bool,
}

/// A wrong turn, in the plan's home grip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The item in whose place it was made.
    pub at: usize,
    pub expected: Option<Move>,
    /// `None` if the item was left out.
    pub did: Option<Move>,
    /// Whether nothing has been turned since.
    pub is_last: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Route {
    /// Those ahead of the person first, the nearest first.
    stops: Vec<(Painted, Stop)>,
    pub expected: Expected,
}

/// How far a turn may have got, each with the quarter turns that would carry it on.
fn stages(turn: Option<Move>) -> Vec<(Option<Move>, Vec<Move>)> {
    let Some(turn) = turn else { return vec![(None, Vec::new())] };
    let [one_way, other_way] = [1, 3].map(|quarters| Move::turn(turn.face(), quarters));
    let mut stages = vec![(None, if turn.quarters() == 2 { vec![one_way, other_way] } else { vec![turn] })];
    if turn.quarters() == 2 {
        stages.extend([one_way, other_way].map(|way| (Some(way), vec![way])));
    }
    stages.push((Some(turn), Vec::new()));
    stages
}

impl Route {
    pub fn new(plan: &Plan, at: usize, asked_to: usize) -> Route {
        let ahead = at..=(asked_to + AHEAD).min(plan.items().len());
        let whole = |at: usize| (*plan.cube_at(at), Stop { at, is_whole: true });
        let mut route = Route { stops: ahead.clone().map(whole).collect(), expected: Expected::default() };
        for at in ahead {
            let turns: Vec<Move> =
                plan.items()[at..].iter().take(2).flat_map(|item| item.face_turns().to_vec()).collect();
            let Some(&first) = turns.first() else { continue };
            let opposite = turns.get(1).copied().filter(|turn| turn.face() == first.face().opposite());
            for (near, near_due) in stages(Some(first)) {
                for (far, far_due) in stages(opposite) {
                    let cube = plan.cube_at(at).after(near.as_slice()).after(far.as_slice());
                    route.expected.0.extend(near_due.iter().chain(&far_due).map(|&turn| (cube, turn)));
                    // What follows the whole of this item is the next one's.
                    if near != Some(first) || plan.items()[at].face_turns().len() > 1 {
                        route.stops.push((cube, Stop { at, is_whole: false }));
                    }
                }
            }
        }
        route.stops.extend((at.saturating_sub(BEHIND)..at).rev().map(whole));
        route
    }

    /// The quarter turns that make up `turn`, each with the cube on which it is due.
    pub fn quarters_of(cube: Painted, turn: Move) -> impl Iterator<Item = (Painted, Move)> {
        let due = move |(made, due): (Option<Move>, Vec<Move>)| {
            due.into_iter().map(move |turn| (cube.after(made.as_slice()), turn))
        };
        stages(Some(turn)).into_iter().flat_map(due)
    }

    pub fn stop_of(&self, cube: &Painted) -> Option<Stop> {
        self.stops.iter().find(|(known, _)| known == cube).map(|&(_, stop)| stop)
    }
}

/// The one wrong turn, in place of one of these items, after which the plan's own turns lead to `cube`.
pub fn slip(plan: &Plan, items: RangeInclusive<usize>, cube: &Painted) -> Option<Slip> {
    let (first, last) = items.into_inner();
    let turns_of = |item: usize| plan.items().get(item).map(|item| item.face_turns()).unwrap_or_default();
    let explains = |at: usize, did: Option<Move>, later: usize| {
        let after_slip = plan.cube_at(at).after(did.as_slice());
        (at + 1..=at + later).fold(after_slip, |cube, item| cube.after(&turns_of(item))) == *cube
    };
    let slip = |at: usize, did: Option<Move>, later: usize| Slip {
        at,
        expected: turns_of(at).first().copied(),
        did,
        is_last: later == usize::from(did.is_none()),
    };
    let skipped = (first..=last).find(|&at| !turns_of(at).is_empty() && explains(at, None, 1));
    skipped.map(|at| slip(at, None, 1)).or_else(|| {
        let places = (first..=last).chain((first.saturating_sub(BEHIND)..first).rev());
        let tries = (0..=BEHIND + 1).flat_map(|later| places.clone().map(move |at| (at, later)));
        let mut tries = tries.flat_map(|(at, later)| {
            Move::FACE_TURNS.map(Some).into_iter().chain([None]).map(move |did| (at, did, later))
        });
        tries.find(|&(at, did, later)| explains(at, did, later)).map(|(at, did, later)| slip(at, did, later))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Moves, Scheme};

    fn plan_and(made: &str) -> (Plan, Painted) {
        let start = Scheme::USUAL.paint(&Cube::random(3).facelets());
        (Plan::of_moves(start, "F R2 L U B".parse().unwrap()), start.after(&made.parse::<Moves>().unwrap()))
    }

    #[test]
    fn quarters_and_opposite_faces_out_of_order_are_on_the_route() {
        for (made, stop) in [
            ("F R2 L U", Some((4, true))),
            ("F R'", Some((1, false))),
            ("F L R", Some((1, false))),
            ("F L R R", Some((3, true))),
            ("F U", None),
        ] {
            let (plan, cube) = plan_and(made);
            let found = Route::new(&plan, 0, 1).stop_of(&cube);
            assert_eq!(found.map(|stop| (stop.at, stop.is_whole)), stop, "{made}");
        }
    }

    #[test]
    fn a_slip_is_found_behind_later_turns_and_told_from_a_skipped_move() {
        for (made, at, did, is_last) in
            [("F'", 0, "F'", true), ("F2 R2 L", 0, "F2", false), ("R2", 0, "", true), ("F D", 1, "D", true)]
        {
            let (plan, cube) = plan_and(made);
            let slip = slip(&plan, 0..=1, &cube).unwrap();
            let named = slip.did.map(|turn| turn.to_string()).unwrap_or_default();
            assert_eq!((slip.at, named.as_str(), slip.is_last), (at, did, is_last), "{made}");
        }
    }
}
