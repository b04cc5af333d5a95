//! What every method returns: stages of steps, each with its reason and grip.

use std::fmt;

use super::{Metric, Phrase};
use crate::cube::{Grip, Moves, Piece};
use crate::words::{Message, message};

/// A way of solving the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// About 20 moves, found at once.
    #[default]
    TwoPhase,
    /// The fewest moves possible, proved. A random cube takes minutes.
    Optimal,
    /// Four phases through nested groups.
    Thistlethwaite,
    /// Adam Kertesz's layer method of 1980.
    Kertesz,
    /// Layer by layer, placing pieces before orienting them.
    EightStep,
    /// Three sequences with set-up turns.
    ThreeSequence,
    /// Layer by layer with seven short sequences, as in a cube's leaflet.
    Beginner,
    /// Cross, four pairs, OLL and PLL, as speedcubers solve it.
    Cfop,
}

impl Method {
    pub(crate) const ALL: [Method; 8] = [
        Method::TwoPhase,
        Method::Optimal,
        Method::Beginner,
        Method::Cfop,
        Method::Thistlethwaite,
        Method::Kertesz,
        Method::EightStep,
        Method::ThreeSequence,
    ];

    /// The method's name on the command line.
    pub const fn name(self) -> &'static str {
        [
            "two-phase",
            "optimal",
            "thistlethwaite",
            "kertesz",
            "eight-step",
            "three-sequence",
            "beginner",
            "cfop",
        ][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Method> {
        Method::ALL.into_iter().find(|method| method.name() == name)
    }

    /// Whether the method is one that a person can learn, rather than a search for few moves.
    pub(crate) const fn teaches(self) -> bool {
        !matches!(self, Method::TwoPhase | Method::Optimal)
    }
}

/// A few moves with one purpose.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// Everything that the person does, a change of grip first if there is one. Macros stay whole.
    pub moves: Moves,
    /// The grip for the step's turns, relative to the one in which the solution starts.
    pub grip: Grip,
    /// What the step is for. Empty for a searched solution.
    pub reason: Phrase,
    /// The pieces that it is about, each named by its home slot in the starting grip.
    pub pieces: Vec<Piece>,
    pub macro_name: Option<&'static str>,
    /// Whether finished parts of the cube stay broken when the step ends, until a later step.
    pub looks_worse: bool,
}

/// A part of a solution that reaches one goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub(crate) name: &'static str,
    pub(crate) goal: Phrase,
    pub(crate) steps: Vec<Step>,
    pub(crate) moves: Moves,
}

impl Stage {
    pub(crate) fn new(name: &'static str, goal: Phrase, steps: Vec<Step>) -> Stage {
        let moves = steps.iter().flat_map(|step| step.moves.iter().copied()).collect::<Moves>().merged();
        Stage { name, goal, steps, moves }
    }

    /// A few words on the stage, such as "top edges".
    pub fn name(&self) -> &str {
        self.name
    }

    /// The name in the reader's language.
    pub(crate) fn title(&self) -> Message {
        Stage::title_of(self.name)
    }

    pub(crate) fn title_of(name: &str) -> Message {
        message!("stage-name", stage = name.replace(' ', "-"))
    }

    /// The stage's moves, with neighbouring turns merged. None if its goal was met already.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }
}

/// Moves that solve a cube, starting from the grip in which it was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) method: Method,
    pub(crate) stages: Vec<Stage>,
    pub(crate) shortest: bool,
    pub(crate) alternatives: Vec<Moves>,
}

impl Solution {
    /// A solution of one stage and one step, as a search finds it.
    pub(crate) fn searched(method: Method, moves: Moves, shortest: bool) -> Solution {
        let stage = Stage::new("solution", Phrase::default(), vec![Step { moves, ..Step::default() }]);
        Solution { method, stages: vec![stage], shortest, alternatives: Vec::new() }
    }

    /// The method that was used.
    pub fn method(&self) -> Method {
        self.method
    }

    /// All of the method's stages, empty ones too.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The moves of all stages, joined.
    pub fn moves(&self) -> Moves {
        self.stages.iter().flat_map(|stage| stage.moves.iter().copied()).collect()
    }

    /// The number of moves in the half-turn metric.
    pub fn length(&self) -> usize {
        self.stages.iter().map(|stage| stage.moves.length()).sum()
    }

    /// The number of moves if a half turn counts as two.
    pub fn quarter_turns(&self) -> usize {
        self.stages.iter().map(|stage| Metric::Quarter.length(&stage.moves)).sum()
    }

    /// The further solutions that [`Solver::solutions`](super::Solver::solutions) asks for, the shortest first.
    pub fn alternatives(&self) -> &[Moves] {
        &self.alternatives
    }

    /// Whether it is proved that no shorter solution exists, in the solver's metric and with the faces that
    /// it may turn.
    pub fn is_shortest(&self) -> bool {
        self.shortest
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().fmt(f)
    }
}
