//! Random-state scrambles: every solvable cube is as likely as any other.

use crate::cube::{Cube, Facelets, Moves, Paint, Painted, Pieces, Scheme};
use crate::session::instructions;
use crate::solve::{Solver, Tables};
use crate::words::{Message, message};

pub fn random_cube(rng: &mut fastrand::Rng) -> Cube {
    Cube::from_pieces(Pieces::random(rng, 0, false, false)).expect("the solvable orbit")
}

/// The moves that make this cube of a solved one.
pub fn leading_to(cube: &Cube) -> Moves {
    // The large tables would find other moves, and a seed should give the same on every computer.
    let solver = Solver::new().tables(Tables::none()).max_length(21);
    solver
        .solve(cube)
        .expect("every cube has such a solution, and nothing stops the search")
        .moves()
        .inverse()
}

/// What these moves make of a solved cube that is held white on top and green in front.
pub fn made_by(scramble: &Moves) -> Painted {
    Scheme::USUAL.paint(&Facelets::SOLVED).after(scramble)
}

/// Tells a person of that grip.
pub fn how_to(paint: &Paint) -> Message {
    let [top, front] = instructions::top_and_front(Scheme::USUAL, paint);
    message!("timer-how-to-scramble", top, front)
}
