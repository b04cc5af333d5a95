//! The answer about one cube.

use super::{Status, replay_link};
use crate::cube::diagnosis::{self, Diagnosis};
use crate::cube::validate::Fit;
use crate::cube::{Cube, Facelets, Moves, Paint, Painted};
use crate::session::instructions::{self, Style};
use crate::session::narration;
use crate::session::plan::Plan;
use crate::session::solving::{Robot, SolverChoice};
use crate::solve::{Metric, Solution, SolveError, Solver};
use crate::typed::{Given, Target};
use crate::words::{Failure, Message, message};

/// A cube, what is wrong with it if anything, and perhaps its solution.
#[derive(Clone, Debug)]
pub struct Report {
    /// Whether the pictures were mirror images.
    pub mirrored: bool,
    /// Sentences on how the cube was read.
    pub notes: Vec<Message>,
    /// Faults beyond the cube's own. They count towards the status.
    pub faults: Vec<Failure>,
    /// More fields for the JSON object.
    pub extra: serde_json::Map<String, serde_json::Value>,
    /// Only ever for the cube as it was given.
    pub solution: Option<Solution>,
    pub painted: Painted,
    pub paint: Paint,
    pub cube: Option<Cube>,
    pub diagnosis: Diagnosis,
    /// For people alone: which colours were assumed.
    pub legend: Option<Message>,
    /// Moves that are known to solve the cube.
    known: Option<Moves>,
    /// What the solution leads to, if not to the solved cube.
    pub target: Option<Cube>,
    /// For the cube that the cures leave.
    pub mended_solution: Option<Solution>,
    /// An address that replays whichever solution there is.
    pub link: Option<String>,
    /// What the solutions were chosen for.
    pub robot: Robot,
}

impl Report {
    pub fn check(painted: &Painted, paint: &Paint) -> Report {
        Report::with_suspects(painted, paint, &[])
    }

    /// `suspects` are the stickers that were read with least certainty, the worst first.
    pub fn with_suspects(painted: &Painted, paint: &Paint, suspects: &[usize]) -> Report {
        let cube = painted.cube();
        Report {
            mirrored: false,
            notes: Vec::new(),
            faults: Vec::new(),
            extra: serde_json::Map::new(),
            solution: None,
            painted: *painted,
            paint: paint.clone(),
            cube,
            diagnosis: cube
                .map_or_else(|| diagnosis::diagnose(painted, paint, suspects), |_| Diagnosis::default()),
            legend: None,
            known: None,
            target: None,
            mended_solution: None,
            link: None,
            robot: Robot::default(),
        }
    }

    pub fn of(given: Given) -> Report {
        let checked = Report::check(&given.painted, &given.as_typed());
        Report {
            legend: given.legend(),
            known: given.scramble.as_ref().map(Moves::inverse),
            notes: given.notes,
            paint: given.paint,
            ..checked
        }
    }

    /// Makes the solution lead to a pattern.
    pub fn aim_at(&mut self, target: &Target) -> Result<(), Failure> {
        let solvable = self.cube.map(|_| self.painted).or(self.diagnosis.mended);
        if let Some(painted) = solvable {
            self.target = Some(target.on(painted.scheme())?);
            self.notes.extend(target.notes().iter().cloned());
        }
        Ok(())
    }

    pub fn paint(&self) -> &Paint {
        &self.paint
    }

    /// Solves the cube, or the mended cube. A search in vain is a fault.
    pub fn solve_quietly(&mut self, choice: &SolverChoice) {
        match self.search(choice) {
            Some(search) => self.adopt(search(Solver::new())),
            None => self.solve_mended(choice),
        }
    }

    /// `None` for a cube that can't be solved.
    pub fn search(
        &mut self,
        &choice: &SolverChoice,
    ) -> Option<impl FnOnce(Solver) -> Result<Solution, SolveError> + use<>> {
        self.robot = choice.robot;
        let (cube, held, known) = (self.cube?, self.painted.scheme(), self.known.take());
        let target = self.target.unwrap_or(Cube::SOLVED);
        Some(move |solver| choice.applied_to(solver, held).solve_from(&cube, &target, known.as_ref()))
    }

    pub fn adopt(&mut self, solution: Result<Solution, SolveError>) {
        match solution {
            Ok(solution) => self.solution = Some(solution),
            Err(error @ (SolveError::NoneThatShort { .. } | SolveError::NotFound { .. }))
                if self.robot.rules.metric == Metric::Quarter =>
            {
                let Failure { kind, message } = error.failure();
                self.faults.push(Failure::new(kind, message!("solve-counts-quarters").then(message)));
            }
            Err(error) => self.faults.push(error.failure()),
        }
    }

    /// Solves the cube that the cures leave, if there is one.
    pub fn solve_mended(&mut self, choice: &SolverChoice) {
        self.robot = choice.robot;
        let Some((mended, cube)) = self.diagnosis.mended.and_then(|mended| Some((mended, mended.cube()?)))
        else {
            return;
        };
        // The diagnosis must not wait for a long search on a cube that nobody holds yet.
        let choice = if choice.method.teaches() {
            *choice
        } else {
            SolverChoice { robot: choice.robot, ..SolverChoice::default() }
        };
        let solver = choice.applied_to(Solver::new(), mended.scheme());
        self.mended_solution = solver.solve_to(&cube, &self.target.unwrap_or(Cube::SOLVED)).ok();
    }

    pub fn add_link(&mut self) {
        let start = self.diagnosis.mended.unwrap_or(self.painted);
        let solution = self.solution.as_ref().or(self.mended_solution.as_ref());
        self.link = solution.and_then(|solution| replay_link(&start, &solution.moves()));
    }

    pub fn status(&self) -> Status {
        self.all_faults().map(|fault| Status::from(fault.kind)).max().unwrap_or(Status::Ok)
    }

    pub fn all_faults(&self) -> impl Iterator<Item = &Failure> {
        self.diagnosis.faults.iter().chain(&self.faults)
    }

    pub fn verdict(&self) -> Message {
        match self.cube {
            None => message!("report-impossible"),
            Some(_) if self.painted.is_plain() => message!("report-solved"),
            Some(_) => message!("report-solvable"),
        }
    }

    /// The stickers named after the centres or, if two centres are alike, after those that fit best.
    pub fn facelets(&self) -> Facelets {
        let stickers = self.painted.as_faces();
        self.painted.by_centres().unwrap_or_else(|| Fit::of(&stickers).name(&stickers))
    }

    /// The answer by ear. The moves for a mended cube are left out, as mending takes a while.
    pub fn sentences(&self, style: Style) -> Vec<Message> {
        let Some(solution) = &self.solution else {
            let grip = self.diagnosis.mended.map(|_| instructions::grip(self.painted.scheme(), &self.paint));
            let faults = self.all_faults().map(|fault| fault.message.clone());
            let verdict = self.faults.is_empty().then(|| self.verdict());
            return verdict.into_iter().chain(grip).chain(faults).chain(self.diagnosis.advice()).collect();
        };
        narration::read_out(&Plan::of_solution(self.painted, solution, &self.paint), &self.paint, style)
    }
}
