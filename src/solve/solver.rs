//! The solver's settings, and the replay that every solution passes before anyone sees it.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::control::{Cancel, Progress, ProgressCallback};
use super::kind::{self, Holding};
use super::quick::{self, Job};
use super::rules::{Metric, Rules};
use super::search::packed::Packed;
use super::stuck::Obstacle;
use super::tables::Tables;
use super::{Method, Solution, classic, proof, two_phase};
use crate::cube::{Cube, Face, Layers, Moves};
use crate::words::{Failure, Kind, Message, message};

/// Why no solution was returned.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// It is proved that every solution is longer than the maximum.
    #[error("this cube can't be solved within a length of {max_length}")]
    NoneThatShort {
        /// The maximum that was set.
        max_length: usize,
    },
    /// The search ran out of time or effort. A solution that short may or may not exist.
    #[error("the search gave up without finding a solution of at most {max_length} moves")]
    NotFound {
        /// The maximum that was set.
        max_length: usize,
        /// The length of the shortest solution that it did find.
        best: Option<usize>,
    },
    /// A teaching method, which doesn't search, takes more moves than the maximum.
    #[error("the {} method solves this cube with a length of {length}, above {max_length}", method.name())]
    MethodTooLong {
        /// The method that was used.
        method: Method,
        /// The length of its solution.
        length: usize,
        /// The maximum that was set.
        max_length: usize,
    },
    /// No turns of the faces that [`Solver::without`] leaves can solve this cube.
    #[error("this cube can't be solved with these faces: {0}")]
    OutOfReach(Obstacle),
    /// [`Solver::without`], [`Solver::metric`] or [`Solver::solutions`] was set for a method that can't heed it.
    #[error("the {} method can't leave out faces, count quarter turns or give several solutions", method.name())]
    OnlyTwoPhase {
        /// The method that was chosen.
        method: Method,
    },
    /// The search was cancelled before it had a solution to give.
    #[error("the search was cancelled before it found a solution")]
    Cancelled,
    /// A solution failed its replay, and was withheld. This is a bug in cubesight.
    #[error("a solution failed its replay, which is a bug in cubesight")]
    Internal,
}

impl SolveError {
    pub(crate) fn failure(self) -> Failure {
        let message = match self {
            SolveError::NoneThatShort { max_length } => message!("solve-none-that-short", max_length),
            SolveError::NotFound { max_length, best } => {
                message!("solve-not-found", max_length, best = best.unwrap_or(0))
            }
            SolveError::MethodTooLong { method, length, max_length } => {
                message!("solve-method-too-long", method = method.name(), length, max_length)
            }
            SolveError::OutOfReach(obstacle) => return Failure::new(Kind::Input, obstacle.message()),
            SolveError::OnlyTwoPhase { method } => {
                return Failure::new(Kind::Input, message!("solve-only-two-phase", method = method.name()));
            }
            SolveError::Cancelled => message!("solve-cancelled"),
            SolveError::Internal => message!("solve-internal"),
        };
        Failure::new(Kind::Limit, message)
    }
}

/// Settings for solving cubes. One solver can serve many threads at once, and is cheap to clone.
///
/// ```
/// use cubesight::{Cube, Moves, Solver};
///
/// let solver = Solver::new();
/// let cube = Cube::random(7);
/// let solution = solver.solve(&cube)?;
/// assert!(solution.length() <= 21 && cube.after(&solution.moves()).is_solved());
///
/// let scramble: Moves = "R U F2".parse()?;
/// let solution = solver.solve(&Cube::SOLVED.after(&scramble))?;
/// assert!(solution.length() == 3 && solution.is_shortest());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Solver {
    method: Method,
    max_length: Option<usize>,
    time: Option<Duration>,
    threads: Option<usize>,
    rules: Rules,
    alternatives: usize,
    first_face: Option<Face>,
    holding: Option<Holding>,
    tables: Tables,
    cancel: Cancel,
    listener: Option<Arc<ProgressCallback>>,
}

impl Solver {
    /// The two-phase method with its default effort.
    ///
    /// That gives the shortest solution for a cube within 10 moves of solved, and otherwise at most
    /// 20 moves, but for a rare hard cube that gets a little more rather than a long wait. The same
    /// cube always gets the same answer from the same tables and version of cubesight.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Chooses the method.
    #[must_use]
    pub fn method(self, method: Method) -> Solver {
        Solver { method, ..self }
    }

    /// Stops at the first solution of at most this many moves, and fails if none is found.
    ///
    /// 21 gives the quickest answers. [`Method::Optimal`] still finds the shortest, but tries no
    /// length above this.
    #[must_use]
    pub fn max_length(self, moves: usize) -> Solver {
        Solver { max_length: Some(moves), ..self }
    }

    /// Spends this long on each cube looking for a shorter solution.
    ///
    /// The search ends sooner if it meets [`Solver::max_length`] or has nothing left to try. It
    /// always goes on until it has the default's answer, and may wait once for tables to be made or read.
    #[must_use]
    pub fn time(self, time: Duration) -> Solver {
        Solver { time: Some(time), ..self }
    }

    /// The threads that one search by [`Method::Optimal`] may use, in place of all cores.
    ///
    /// The other methods work on the calling thread.
    #[must_use]
    pub fn threads(self, threads: usize) -> Solver {
        Solver { threads: Some(threads), ..self }
    }

    /// Has the two-phase method never turn these faces, as for a rig that has no motor there.
    ///
    /// Any five faces solve every cube, usually in at most 22 moves. Fewer solve only the cubes that they
    /// could have scrambled, and any other is [`SolveError::OutOfReach`].
    ///
    /// ```
    /// use cubesight::{Cube, Face, Metric, Solver};
    ///
    /// let rig = Solver::new().without([Face::B]).metric(Metric::Quarter).solutions(3);
    /// let solution = rig.solve(&Cube::random(7))?;
    /// assert!(solution.moves().iter().all(|turn| turn.face() != Face::B));
    /// assert!(solution.quarter_turns() <= 30 && solution.alternatives().len() == 2);
    /// # Ok::<(), cubesight::SolveError>(())
    /// ```
    #[must_use]
    pub fn without(self, faces: impl IntoIterator<Item = Face>) -> Solver {
        Solver { rules: Rules { barred: faces.into_iter().collect(), ..self.rules }, ..self }
    }

    /// Chooses what the two-phase method shortens, and what [`Solver::max_length`] counts.
    ///
    /// With [`Metric::Quarter`] a solution usually has at most 26 quarter turns.
    #[must_use]
    pub fn metric(self, metric: Metric) -> Solver {
        Solver { rules: Rules { metric, ..self.rules }, ..self }
    }

    /// Has the two-phase method find up to this many different solutions, and at least one.
    ///
    /// The shortest is the [`Solution`], and the others are its [`Solution::alternatives`]. Two that differ
    /// only in the order of opposite faces' turns count as one.
    #[must_use]
    pub fn solutions(self, count: usize) -> Solver {
        Solver { alternatives: count.saturating_sub(1), ..self }
    }

    /// Makes a teaching method begin with this face.
    #[must_use]
    pub fn first_face(self, face: Face) -> Solver {
        Solver { first_face: Some(face), ..self }
    }

    /// Makes the two-phase method spare a person turns of the rear and the bottom.
    #[must_use]
    pub(crate) fn for_hands(self, holding: Holding) -> Solver {
        Solver { holding: Some(holding), ..self }
    }

    /// Looks for the large tables here, in place of the user's cache.
    #[must_use]
    pub fn tables(self, tables: Tables) -> Solver {
        Solver { tables, ..self }
    }

    /// Lets this switch stop the searches, which then return the best that they have.
    #[must_use]
    pub fn cancelled_by(self, cancel: Cancel) -> Solver {
        Solver { cancel, ..self }
    }

    /// Has [`Method::Optimal`] call this at each new length and about once a second, from any of its
    /// threads, but from one at a time.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(&Progress) + Send + Sync + 'static) -> Solver {
        Solver { listener: Some(Arc::new(listener)), ..self }
    }

    /// Solves the cube.
    ///
    /// # Errors
    ///
    /// If [`Solver::max_length`] is not met, the search is cancelled before its first solution, the faces
    /// left by [`Solver::without`] can't solve the cube, or the method can't heed a setting.
    pub fn solve(&self, cube: &Cube) -> Result<Solution, SolveError> {
        self.solve_from(cube, &Cube::SOLVED, None)
    }

    /// Finds moves that turn `cube` into `target`, such as a pattern.
    ///
    /// A teaching method may turn the whole cube, and so end with the target held another way.
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`].
    pub fn solve_to(&self, cube: &Cube, target: &Cube) -> Result<Solution, SolveError> {
        self.solve_from(cube, target, None)
    }

    /// Solves the cube in no more moves than a known solution has, such as its scramble's inverse.
    ///
    /// The known moves are ignored if they don't solve the cube, and by the teaching methods.
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`].
    pub fn improve(&self, cube: &Cube, known: &Moves) -> Result<Solution, SolveError> {
        self.solve_from(cube, &Cube::SOLVED, Some(known))
    }

    pub(crate) fn solve_from(
        &self,
        cube: &Cube,
        target: &Cube,
        known: Option<&Moves>,
    ) -> Result<Solution, SolveError> {
        self.check()?;
        let difference =
            Cube::from_pieces(target.pieces().inverse().then(cube.pieces())).ok_or(SolveError::Internal)?;
        let solution = if self.method.teaches() {
            self.teach(&difference)?
        } else {
            let solves = |moves: &Moves| self.rules.allow(moves) && cube.after(moves) == *target;
            self.search(&difference, known.map(|moves| face_turns(moves).merged()).filter(solves).as_ref())?
        };
        let solves = |moves: &Moves| self.rules.allow(moves) && cube.after(&face_turns(moves)) == *target;
        let is_sound = solves(&solution.moves()) && solution.alternatives.iter().all(solves);
        if is_sound { Ok(solution) } else { Err(SolveError::Internal) }
    }

    /// Whether the settings go together, which a front end can ask before it has a cube.
    pub(crate) fn check(&self) -> Result<(), SolveError> {
        let fits = self.method == Method::TwoPhase || !self.is_for_a_robot();
        if fits { Ok(()) } else { Err(SolveError::OnlyTwoPhase { method: self.method }) }
    }

    fn is_for_a_robot(&self) -> bool {
        self.rules != Rules::default() || self.alternatives > 0
    }

    fn teach(&self, cube: &Cube) -> Result<Solution, SolveError> {
        let solution = classic::solve(self.method, cube, self.first_face).ok_or(SolveError::Internal)?;
        match self.max_length {
            Some(max_length) if solution.length() > max_length => {
                Err(SolveError::MethodTooLong { method: self.method, length: solution.length(), max_length })
            }
            _ => Ok(solution),
        }
    }

    fn search(&self, cube: &Cube, known: Option<&Moves>) -> Result<Solution, SolveError> {
        if let Some(obstacle) = Obstacle::of(cube, self.rules.barred) {
            return Err(SolveError::OutOfReach(obstacle));
        }
        let job = Job {
            rules: self.rules,
            solutions: self.alternatives + 1,
            cube: Packed::new(cube.pieces()),
            known,
            max_length: self.max_length,
            time: self.time,
            threads: self.threads,
            tables: &self.tables,
            cancel: &self.cancel,
            listener: self.listener.as_deref(),
        };
        let search = if self.method == Method::Optimal { proof::solve } else { quick::solve };
        let (outcome, metric) = (search(&job), self.rules.metric);
        let (at_least, best) = (outcome.at_least, outcome.best().map(|best| metric.length(best)));
        let max_length = self.max_length.unwrap_or(usize::MAX);
        let mut solutions = outcome.solutions.into_iter().filter(|moves| metric.length(moves) <= max_length);
        match solutions.next() {
            Some(moves) => {
                let moves = match self
                    .holding
                    .filter(|_| self.method == Method::TwoPhase && !self.is_for_a_robot())
                {
                    Some(holding) => kind::kindest(&job, moves, holding),
                    None => moves,
                };
                let is_shortest = metric.length(&moves) <= at_least;
                let alternatives = solutions.collect();
                Ok(Solution { alternatives, ..Solution::searched(self.method, moves, is_shortest) })
            }
            None if at_least > max_length => Err(SolveError::NoneThatShort { max_length }),
            None if self.cancel.is_cancelled() => Err(SolveError::Cancelled),
            None => {
                let longest = two_phase::longest_possible(metric);
                Err(SolveError::NotFound { max_length: self.max_length.unwrap_or(longest), best })
            }
        }
    }

    /// A sentence on how to make this solver faster, if it is without its large tables.
    pub(crate) fn table_advice(&self) -> Option<Message> {
        self.tables.advice(self.method)
    }

    /// A sentence on the large tables, if the solver has met them and can't use them.
    pub(crate) fn table_warning(&self) -> Option<Message> {
        self.tables.warning()
    }
}

fn face_turns(moves: &Moves) -> Moves {
    if moves.iter().all(|turn| turn.layers() == Layers::Outer) {
        moves.clone()
    } else {
        moves.as_face_turns()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("method", &self.method)
            .field("max_length", &self.max_length)
            .field("time", &self.time)
            .field("threads", &self.threads)
            .field("rules", &self.rules)
            .field("solutions", &(self.alternatives + 1))
            .field("first_face", &self.first_face)
            .field("tables", &self.tables)
            .finish_non_exhaustive()
    }
}
