//! The method's own way on from a pupil's cube. It gives the hints, and tells which stage the cube is at.

use std::ops::Range;

use super::School;
use crate::cube::{Colour, Grip, Move, Moves, Paint, Painted};
use crate::session::plan::{Action, Passage, Plan};
use crate::solve::{Solution, Solver, classic};

/// A pupil is led back to any point of a step over so many turns, or to its start over the greater number, whose
/// search costs more. Beyond that the earlier stage is done again.
const LONGEST_WAYS_BACK: [usize; 2] = [9, 13];

#[derive(Clone, Debug)]
pub(super) struct Way {
    pub plan: Plan,
    /// The next turn's item, or past the last.
    pub at: usize,
    pub first: Colour,
    pub stage_names: Vec<&'static str>,
}

impl Way {
    /// `cube` is solvable and in the home grip. With no `first`, the face that is furthest along is taken.
    pub fn from(cube: Painted, grip: Grip, first: Option<Colour>, school: &School, paint: &Paint) -> Way {
        let held = cube.held(grip);
        let face = first.and_then(|colour| held.scheme().face(colour));
        let solution: Solution = (held.cube())
            .and_then(|cube| classic::solve_knowing(school.method, &cube, face, &school.repertoire))
            .expect("a lesson has a solvable cube and a method that teaches");
        let mut passages = vec![Passage { moves: grip.rotations().clone(), ..Passage::default() }];
        passages.extend_from_slice(Plan::of_solution(held, &solution, paint).passages());
        let first = first.or(classic::first_face(&solution).map(|face| held.scheme().colour(face)));
        let stage_names = solution.stages().iter().map(|stage| stage.name).collect();
        let mut way = Way {
            plan: Plan::new(cube, passages),
            at: 0,
            first: first.unwrap_or(Colour::White),
            stage_names,
        };
        way.go_to(0);
        way
    }

    pub fn go_to(&mut self, at: usize) {
        let regrips =
            self.plan.items()[at..].iter().take_while(|item| matches!(item.action, Action::Regrip(_)));
        self.at = at + regrips.count();
    }

    /// Goes to the next place, or else the last, at which the plan has this cube. Returns whether there is one.
    pub fn find(&mut self, cube: &Painted) -> bool {
        let mut places = (self.at..=self.plan.items().len()).chain((0..self.at).rev());
        places.find(|&at| self.plan.cube_at(at) == cube).map(|at| self.go_to(at)).is_some()
    }

    /// `None` once the cube is solved.
    pub fn step(&self) -> Option<&Passage> {
        self.plan.passage_at(self.at)
    }

    /// Counted from 0. For a solved cube it is the number of stages.
    pub fn stage(&self) -> usize {
        self.step().map_or(self.stage_names.len(), |step| step.stage_index)
    }

    /// The steps of this stage that are still to come.
    pub fn steps_left(&self) -> impl Iterator<Item = &Passage> {
        let from = self.plan.items().get(self.at).map_or(self.plan.passages().len(), |item| item.passage);
        self.plan.passages()[from..].iter().take_while(|step| step.stage_index == self.stage())
    }

    /// The items of the present step, from its first turn.
    pub fn items(&self) -> Range<usize> {
        self.items_around(self.at)
    }

    fn items_around(&self, at: usize) -> Range<usize> {
        let items = self.plan.items();
        let Some(now) = items.get(at) else { return at..at };
        let first =
            items.iter().position(|it| it.passage == now.passage && matches!(it.action, Action::Turn(_)));
        first.unwrap_or(at)..at + items[at..].iter().take_while(|it| it.passage == now.passage).count()
    }

    pub fn last_turn_before(&self, at: usize) -> Option<usize> {
        self.plan.items()[..at].iter().rposition(|item| matches!(item.action, Action::Turn(_)))
    }

    /// The one in which the next turn is named.
    pub fn grip(&self) -> Option<Grip> {
        self.plan.items().get(self.at).map(|item| item.grip)
    }

    /// What is left of the present step.
    pub fn moves(&self) -> Moves {
        self.plan.written(self.at..self.items().end)
    }

    /// For a cube that has left the plan: the fewest turns, in the home grip, that rejoin it, and where. The step
    /// before counts too, since the pupil may have said in good faith that it was made.
    pub fn way_back(&self, cube: &Painted) -> Option<(Vec<Move>, usize)> {
        let (from, Range { start, end }) = (cube.cube()?, self.items());
        let earlier = self.last_turn_before(start).map_or(start, |at| self.items_around(at).start);
        let to = |at: usize, longest| {
            let solution =
                Solver::new().max_length(longest).solve_to(&from, &self.plan.cube_at(at).cube()?).ok()?;
            Some((solution.moves().to_vec(), at))
        };
        let [near, far] = LONGEST_WAYS_BACK;
        let nearest =
            (earlier..=end).rev().filter_map(|at| to(at, near)).min_by_key(|(turns, _)| turns.len());
        nearest.or_else(|| to(earlier, far)).or_else(|| (start != earlier).then(|| to(start, far))?)
    }
}
