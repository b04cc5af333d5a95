//! Every public path of a release, with its signature and its traits. A program written against a
//! release must go on compiling, so lines are added here and never changed.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Deref;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use cubesight::{
    Cancel, Cube, Face, Facelets, FaceletsError, Fault, Impossible, Layers, Method, Move, Moves,
    NotationError, Progress, Solution, SolveError, Solver, Stage, TableError, Tables,
};

use cubesight::{Metric, Obstacle};

macro_rules! implements {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implements!(Cancel, Cube, Face, Facelets, FaceletsError, Fault, Impossible, Layers, Method, Move, Moves,
    NotationError, Progress, Solution, SolveError, Solver, Stage, TableError, Tables
    => Debug + Send + Sync + Unpin + 'static);
implements!(Cube, Face, Facelets, FaceletsError, Fault, Impossible, Layers, Method, Move, Moves,
    NotationError, Progress, Solution, SolveError, Stage => Clone + Eq + UnwindSafe + RefUnwindSafe);
implements!(Cancel, Solver, Tables => Clone + Default);
implements!(Cancel, Tables => UnwindSafe + RefUnwindSafe);
implements!(Cube, Face, Facelets, Layers, Method, Move => Copy + Hash);
implements!(Face, Layers, Move => Ord);
implements!(Method => Default);
implements!(Metric, Obstacle => Debug + Send + Sync + Copy + Eq);
implements!(Metric => Default + Hash);
implements!(Obstacle => Display);
implements!(Cube, Face, Facelets, Fault, Move, Moves, Solution => Display);
implements!(FaceletsError, Impossible, NotationError, SolveError, TableError => Error);
implements!(Moves => Default + Hash + Deref<Target = [Move]> + From<Vec<Move>> + FromIterator<Move>
    + Extend<Move> + FromStr<Err = NotationError>);
implements!(Facelets => From<[Face; 54]> + FromStr<Err = FaceletsError>);
implements!(Cube => TryFrom<Facelets, Error = Impossible>);

type Solved = Result<Solution, SolveError>;

const _: [Face; 6] = Face::ALL;
const _: Cube = Cube::SOLVED;
const _: Facelets = Facelets::SOLVED;

const _: (Face, char) = (Face::U.opposite(), Face::U.letter());
const _: &str = Method::TwoPhase.name();
const _: fn(Move) -> (Face, Layers, u8, Move, usize) = {
    const fn in_a_constant(turn: Move) -> (Face, Layers, u8, Move, usize) {
        (turn.face(), turn.layers(), turn.quarters(), turn.inverse(), turn.length())
    }
    in_a_constant
};

const _: fn(Face, Layers, i32) -> Option<Move> = Move::new;
const _: fn(&Moves) -> Moves = Moves::inverse;
const _: fn(&Moves) -> Moves = Moves::merged;
const _: fn(&Moves) -> usize = Moves::length;
const _: fn(u64) -> Cube = Cube::random;
const _: fn(&Cube, &[Move]) -> Cube = Cube::after;
const _: fn(&Cube) -> bool = Cube::is_solved;
const _: fn(&Cube) -> Facelets = Cube::facelets;
const _: fn(&Facelets) -> &[Face; 54] = Facelets::as_array;
const _: fn(&Fault) -> Vec<usize> = Fault::stickers;
const _: fn(&Impossible) -> &[Fault] = Impossible::faults;
const _: fn(&NotationError) -> usize = NotationError::offset;
const _: fn(&NotationError) -> Option<char> = NotationError::character;
const _: fn(&NotationError) -> bool = NotationError::is_limit;

const _: fn() -> Cancel = Cancel::new;
const _: fn(&Cancel) = Cancel::cancel;
const _: fn(&Cancel) -> bool = Cancel::is_cancelled;
const _: fn(Progress) -> (usize, Moves, Duration) = |it| (it.at_least, it.best, it.elapsed);
const _: fn(&Stage) -> &str = Stage::name;
const _: fn(&Stage) -> &Moves = Stage::moves;
const _: fn(&Solution) -> Method = Solution::method;
const _: fn(&Solution) -> &[Stage] = Solution::stages;
const _: fn(&Solution) -> Moves = Solution::moves;
const _: fn(&Solution) -> usize = Solution::length;
const _: fn(&Solution) -> bool = Solution::is_shortest;
const _: fn(&Solution) -> usize = Solution::quarter_turns;
const _: fn(&Solution) -> &[Moves] = Solution::alternatives;

const _: fn() -> Solver = Solver::new;
const _: fn(Solver, Method) -> Solver = Solver::method;
const _: fn(Solver, usize) -> Solver = Solver::max_length;
const _: fn(Solver, Duration) -> Solver = Solver::time;
const _: fn(Solver, usize) -> Solver = Solver::threads;
const _: fn(Solver, Face) -> Solver = Solver::first_face;
const _: fn(Solver, [Face; 2]) -> Solver = Solver::without;
const _: fn(Solver, Metric) -> Solver = Solver::metric;
const _: fn(Solver, usize) -> Solver = Solver::solutions;
const _: [Metric; 2] = [Metric::Half, Metric::Quarter];
const _: fn(Obstacle) -> SolveError = SolveError::OutOfReach;
const _: SolveError = SolveError::OnlyTwoPhase { method: Method::Optimal };
const _: fn(Solver, Tables) -> Solver = Solver::tables;
const _: fn(Solver, Cancel) -> Solver = Solver::cancelled_by;
const _: fn(Solver, fn(&Progress)) -> Solver = Solver::on_progress;
const _: fn(&Solver, &Cube) -> Solved = Solver::solve;
const _: fn(&Solver, &Cube, &Cube) -> Solved = Solver::solve_to;
const _: fn(&Solver, &Cube, &Moves) -> Solved = Solver::improve;

const _: fn() -> Tables = Tables::in_user_cache;
const _: fn() -> Tables = Tables::none;
const _: fn(PathBuf) -> Tables = Tables::in_folder;
const _: fn(&'static str) -> Tables = Tables::in_folder;
const _: fn(&Tables, Method) -> Result<(), TableError> = Tables::build;
const _: fn(&Tables) -> Result<u64, TableError> = Tables::clear;

const _: [Layers; 4] = [Layers::Outer, Layers::Wide, Layers::Slice, Layers::Whole];
const _: [FaceletsError; 2] = [FaceletsError::Length(0), FaceletsError::Letter('?')];

/// A program may match on all faces, so none may be added.
const _: fn(Face) = |(Face::U | Face::R | Face::F | Face::D | Face::L | Face::B)| {};

fn is<T>(_: T) {}

const _: fn(Fault) = |fault| match fault {
    Fault::Count { colour, count, .. } => is::<(Face, usize)>((colour, count)),
    Fault::TwinCentres { faces, colour, .. } => is::<(Vec<Face>, Face)>((faces, colour)),
    Fault::MisplacedCentres { faces, .. } => is::<Vec<Face>>(faces),
    Fault::NoSuchPiece { place, colours, .. } => is::<[Vec<Face>; 2]>([place, colours]),
    Fault::DoubledPiece { places, colours, .. } => is::<(Vec<Vec<Face>>, Vec<Face>)>((places, colours)),
    Fault::Twist { clockwise, .. } => is::<bool>(clockwise),
    Fault::Flip | Fault::Parity => {}
    _ => {}
};

#[test]
fn methods_and_stages_keep_their_english_names() {
    let named = [
        (Method::TwoPhase, "two-phase", "solution"),
        (Method::Optimal, "optimal", "solution"),
        (Method::Thistlethwaite, "thistlethwaite", "edges oriented"),
        (Method::Kertesz, "kertesz", "top edges"),
        (Method::EightStep, "eight-step", "top edges placed"),
        (Method::ThreeSequence, "three-sequence", "parity"),
        (Method::Beginner, "beginner", "cross"),
        (Method::Cfop, "cfop", "cross"),
    ];
    for (method, name, first_stage) in named {
        let solution = Solver::new().tables(Tables::none()).method(method).solve(&Cube::SOLVED).unwrap();
        assert_eq!((method.name(), solution.stages()[0].name()), (name, first_stage));
    }
}

#[test]
fn errors_can_be_made_as_before_and_keep_their_english() {
    let (method, path) = (Method::Kertesz, PathBuf::from("a"));
    let told: [(&dyn Error, &str); 13] = [
        (&SolveError::NoneThatShort { max_length: 3 }, "can't be solved within a length of 3"),
        (&SolveError::NotFound { max_length: 3, best: Some(4) }, "at most 3 moves"),
        (&SolveError::MethodTooLong { method, length: 4, max_length: 3 }, "the kertesz method"),
        (&SolveError::Cancelled, "was cancelled"),
        (&SolveError::Internal, "failed its replay"),
        (&TableError::NoSuchTable(method), "has no large table"),
        (&TableError::NoFolder, "no folder"),
        (&TableError::Newer(path.clone()), "a is from a newer"),
        (&TableError::Memory, "not enough memory"),
        (&TableError::Io { path, source: std::io::ErrorKind::Other.into() }, "can't write a"),
        (&TableError::Cancelled, "was cancelled"),
        (&"R Q".parse::<Moves>().unwrap_err(), "the \"Q\" at character 3 is not a move"),
        (&"U".parse::<Facelets>().unwrap_err(), "has 54 letters, but this one has 1"),
    ];
    for (error, words) in told {
        assert!(error.to_string().contains(words), "{error}");
    }
}
