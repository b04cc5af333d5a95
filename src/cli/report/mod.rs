//! The answer about one cube, for people and as JSON.

mod json;
mod text;

use super::cube_input::Given;
use super::output::{Output, Status};
use super::solver_args::SolverArgs;
use super::speech::SpeechArgs;
use crate::cube::validate::Fit;
use crate::cube::{Cube, Facelets, Moves, Paint, Painted, Scheme};
use crate::failure::Failure;
use crate::guide::words;
use crate::mend::{self, Diagnosis};
use crate::solve::{Method, Solution, SolveError, Solver};
use crate::typed::Target;

/// A cube, what is wrong with it if anything, and perhaps its solution.
#[derive(Clone, Debug)]
pub struct Report {
    /// Whether the pictures were mirror images.
    pub mirrored: bool,
    /// Sentences on how the cube was read.
    pub notes: Vec<String>,
    /// Faults beyond the cube's own. They count towards the status.
    pub faults: Vec<Failure>,
    /// More fields for the JSON object.
    pub extra: serde_json::Map<String, serde_json::Value>,
    /// Only ever for the cube as it was given.
    pub solution: Option<Solution>,
    painted: Painted,
    paint: Paint,
    cube: Option<Cube>,
    diagnosis: Diagnosis,
    /// For people alone: which colours were assumed.
    legend: Option<String>,
    /// Moves that are known to solve the cube.
    known: Option<Moves>,
    /// What the solution leads to, if not to the solved cube.
    target: Option<Cube>,
    /// For the cube that the cures leave.
    mended_solution: Option<Solution>,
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
                .map_or_else(|| mend::diagnose(painted, paint, suspects), |_| Diagnosis::default()),
            legend: None,
            known: None,
            target: None,
            mended_solution: None,
        }
    }

    pub fn of(given: Given) -> Report {
        Report {
            legend: given.legend(),
            known: given.scramble.as_ref().map(Moves::inverse),
            notes: given.notes,
            ..Report::check(&given.painted, &given.paint)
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

    /// Solves the cube, or the mended cube. Fails only for bad settings: a search in vain is a fault.
    pub fn solve(&mut self, args: &SolverArgs, output: &mut Output) -> Result<(), Failure> {
        let solver = args.solver(self.held_for_solving(), &self.paint)?;
        self.solve_by(solver, args.method, |solver, search| args.watch(solver, output, search));
        Ok(())
    }

    /// Like [`Report::solve`], for one of many cubes: with a solver that they share, and unwatched.
    pub fn solve_quietly(&mut self, args: &SolverArgs, solver: &Solver) -> Result<(), Failure> {
        let solver = match args.first_face(self.held_for_solving(), &self.paint)? {
            Some(face) => solver.clone().first_face(face),
            None => solver.clone(),
        };
        self.solve_by(solver, args.method, |solver, search| search(&solver));
        Ok(())
    }

    fn held_for_solving(&self) -> Scheme {
        match (self.cube, self.diagnosis.mended) {
            (Some(_), _) => self.painted.scheme(),
            (None, mended) => mended.map_or(Scheme::USUAL, |mended| mended.scheme()),
        }
    }

    fn solve_by(&mut self, solver: Solver, method: Method, run: impl FnOnce(Solver, &Search) -> Searched) {
        let target = self.target.unwrap_or(Cube::SOLVED);
        if let Some(cube) = self.cube {
            let known = self.known.take();
            match run(solver, &move |solver| solver.solve_from(&cube, &target, known.as_ref())) {
                Ok(solution) => self.solution = Some(solution),
                Err(error) => self.faults.push(error.into()),
            }
        } else if let Some(mended) = self.diagnosis.mended.and_then(|mended| mended.cube()) {
            // The diagnosis must not wait for a long search on a cube that nobody holds yet.
            let solver = if method.teaches() { solver } else { Solver::new() };
            self.mended_solution = solver.solve_to(&mended, &target).ok();
        }
    }

    pub fn status(&self) -> Status {
        self.all_faults().map(|fault| Status::from(fault.kind)).max().unwrap_or(Status::Ok)
    }

    fn all_faults(&self) -> impl Iterator<Item = &Failure> {
        self.diagnosis.faults.iter().chain(&self.faults)
    }

    /// The stickers named after the centres or, if two centres are alike, after those that fit best.
    fn facelets(&self) -> Facelets {
        let stickers = self.painted.as_faces();
        self.painted.by_centres().unwrap_or_else(|| Fit::of(&stickers).name(&stickers))
    }

    pub fn print(&self, output: &mut Output) -> Result<Status, Failure> {
        if output.is_json() {
            output.json(&json::Answer::of(self))?;
        } else {
            output.line(text::page(self, output.is_coloured()))?;
        }
        output.flush()?;
        Ok(self.status())
    }

    /// Appends the answer as one line of a batch.
    pub fn write_line(&self, as_json: bool, lines: &mut Vec<u8>) -> Status {
        if as_json {
            // Neither a vector nor these types can fail.
            let _ = serde_json::to_writer(&mut *lines, &json::Answer::of(self));
        } else {
            lines.extend_from_slice(text::line(self).as_bytes());
        }
        lines.push(b'\n');
        self.status()
    }

    /// Prints the answer and then speaks it, if that was asked for.
    ///
    /// JSON waits for the speech instead, so that a missing voice is a fault in the one object.
    pub fn print_and_speak(&mut self, speech: &SpeechArgs, output: &mut Output) -> Result<Status, Failure> {
        if !speech.is_wanted() {
            return self.print(output);
        }
        let sentences = self.sentences(speech.style());
        if output.is_json() {
            self.faults.extend(speech.narrate(sentences).err());
            return self.print(output);
        }
        let status = self.print(output)?;
        Ok(match speech.narrate(sentences) {
            Ok(()) => status,
            Err(failure) => {
                output.note(&failure);
                status.max(failure.kind.into())
            }
        })
    }

    /// The answer by ear. The moves for a mended cube are left out, as mending takes a while.
    pub fn sentences(&self, style: words::Style) -> Vec<String> {
        let held = self.painted.scheme();
        let Some(solution) = &self.solution else {
            let grip = self.diagnosis.mended.map(|_| words::grip(held, &self.paint));
            let faults = self.all_faults().map(|fault| fault.message.clone());
            return grip.into_iter().chain(faults).chain(self.diagnosis.advice()).collect();
        };
        let mut sentences = words::narration(solution, held, &self.paint, style);
        if let Some(last) = sentences.last_mut().filter(|_| self.target.is_some()) {
            *last = "The cube should now show the pattern.".to_owned();
        }
        sentences
    }
}

type Searched = Result<Solution, SolveError>;
type Search = dyn Fn(&Solver) -> Searched + Sync;
