//! Solving as a task that a front end runs aside, so that keys and frames never wait for a solver.

use std::time::Duration;

use super::bookmark::Bookmark;
use super::replan::{self, Replanned};
use crate::cube::{Colour, Cube, Grip, Painted, Scheme};
use crate::solve::kind::Holding;
use crate::solve::rules::Rules;
use crate::solve::{Method, Solution, SolveError, Solver};

/// How the person wants their cube solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolverChoice {
    pub method: Method,
    pub max_length: Option<usize>,
    pub time: Option<Duration>,
    pub threads: Option<usize>,
    /// With which a teaching method begins.
    pub first_colour: Option<Colour>,
    /// Whether to spare a person turns of the rear and the bottom, by a new grip and up to two more moves.
    pub is_for_hands: bool,
    pub robot: Robot,
}

/// What a robot asks of the solver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Robot {
    pub rules: Rules,
    /// How many to list, if a list is wanted.
    pub solutions: Option<usize>,
}

impl SolverChoice {
    /// `solver` with these choices, for a cube whose centres stand as in `held`.
    pub fn applied_to(&self, solver: Solver, held: Scheme) -> Solver {
        let solver = self.max_length.into_iter().fold(solver.method(self.method), Solver::max_length);
        let solver = self.time.into_iter().fold(solver, Solver::time);
        let solver = self.threads.into_iter().fold(solver, Solver::threads);
        let Robot { rules, solutions } = self.robot;
        let solver =
            solver.without(rules.barred.faces()).metric(rules.metric).solutions(solutions.unwrap_or(1));
        let solver = if self.is_for_hands { solver.for_hands(Holding::Any) } else { solver };
        self.first_colour.and_then(|colour| held.face(colour)).into_iter().fold(solver, Solver::first_face)
    }

    /// Whether a person would notice the wait.
    pub fn may_take_long(&self) -> bool {
        self.method == Method::Optimal || self.time.is_some_and(|time| time >= Duration::from_secs(1))
    }
}

#[derive(Clone, Debug)]
pub enum Task {
    Solve {
        cube: Cube,
        held: Scheme,
        choice: SolverChoice,
    },
    /// A plan for a cube, in the home grip, that has left the bookmark's. The answer has the same ticket.
    Replan {
        ticket: u32,
        left: Box<Bookmark>,
        cube: Painted,
        only_onward: bool,
        /// The grip of a person who is to be spared turns of the rear and the bottom.
        hands: Option<Grip>,
    },
}

/// What came of a [`Task`].
#[derive(Clone, Debug)]
pub enum Solved {
    Solution(Result<Solution, SolveError>),
    Plan { ticket: u32, replanned: Option<Replanned> },
}

impl Task {
    /// The method, if a person would notice the wait.
    pub fn long_search(&self) -> Option<Method> {
        match self {
            Task::Solve { choice, .. } => choice.may_take_long().then_some(choice.method),
            Task::Replan { .. } => None,
        }
    }

    /// `solver` brings what is the front end's: the tables, and the means to watch and stop a search.
    pub fn run(self, solver: Solver) -> Solved {
        match self {
            Task::Solve { cube, held, choice } => {
                Solved::Solution(choice.applied_to(solver, held).solve(&cube))
            }
            Task::Replan { ticket, left, cube, only_onward: true, .. } => {
                let plan = replan::onward(&left, cube, &solver);
                Solved::Plan { ticket, replanned: plan.map(|plan| Replanned { plan, is_way_back: true }) }
            }
            Task::Replan { ticket, left, cube, only_onward: false, hands } => {
                Solved::Plan { ticket, replanned: replan::replan(&left, cube, hands, &solver) }
            }
        }
    }
}
