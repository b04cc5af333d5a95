//! The solver's settings, and the replay that every solution passes before anyone sees it.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::control::{Cancel, Progress, ProgressCallback};
use super::kind::{self, Holding};
use super::quick::{self, Job, Outcome};
use super::search::packed::Packed;
use super::tables::Tables;
use super::{Method, Solution, classic, proof};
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
    /// Only if [`Solver::max_length`] is not met, or the search is cancelled before its first solution.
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
        let difference =
            Cube::from_pieces(target.pieces().inverse().then(cube.pieces())).ok_or(SolveError::Internal)?;
        let solution = if self.method.teaches() {
            self.teach(&difference)?
        } else {
            let known =
                known.map(|moves| face_turns(moves).merged()).filter(|moves| cube.after(moves) == *target);
            self.search(&difference, known.as_ref())?
        };
        let replayed = solution.stages.iter().flat_map(|stage| stage.moves.iter().copied()).collect();
        if cube.after(&face_turns(&replayed)) == *target { Ok(solution) } else { Err(SolveError::Internal) }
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
        let job = Job {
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
        let (Outcome { best, at_least }, max_length) = (search(&job), self.max_length.unwrap_or(usize::MAX));
        match best {
            Some(moves) if moves.len() <= max_length => {
                let moves = match self.holding.filter(|_| self.method == Method::TwoPhase) {
                    Some(holding) => kind::kindest(&job, moves, holding),
                    None => moves,
                };
                let is_shortest = moves.length() <= at_least;
                Ok(Solution::searched(self.method, moves, is_shortest))
            }
            _ if at_least > max_length => Err(SolveError::NoneThatShort { max_length }),
            _ if self.cancel.is_cancelled() => Err(SolveError::Cancelled),
            _ => Err(SolveError::NotFound { max_length, best: best.map(|moves| moves.len()) }),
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
            .field("first_face", &self.first_face)
            .field("tables", &self.tables)
            .finish_non_exhaustive()
    }
}
