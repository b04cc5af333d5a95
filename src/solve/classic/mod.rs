//! The methods that a person can learn.
//!
//! The human methods are each a [`course::Course`]: stages whose rules use the method's own
//! [`Macro`]s and set-up turns and nothing else. The only thing searched is the choices that the
//! rules leave open. Thistlethwaite's method is a search by nature and has its own tables.

mod beginner;
mod cfop;
mod cfop_cases;
mod course;
mod daisy;
mod eight_step;
mod hands;
mod kertesz;
#[cfg(test)]
mod last_layer_tests;
pub mod macros;
mod merge;
mod repertoire;
mod set_ups;
pub mod thistlethwaite;
mod three_sequence;
mod view;

pub use macros::Macro;
pub use repertoire::Repertoire;

use super::{Method, Solution};
use crate::cube::{Cube, Face};
use course::Course;

fn course(method: Method) -> Option<&'static Course> {
    match method {
        Method::Beginner => Some(&beginner::COURSE),
        Method::Cfop => Some(&cfop::COURSE),
        Method::EightStep => Some(&eight_step::COURSE),
        Method::Kertesz => Some(&kertesz::COURSE),
        Method::ThreeSequence => Some(&three_sequence::COURSE),
        Method::Thistlethwaite | Method::TwoPhase | Method::Optimal => None,
    }
}

/// Solves the cube in the method's stages. `None` for a method that doesn't teach.
///
/// `first_face` is the first layer of a layer method, the face whose pieces three-sequence takes
/// first, and the top face for Thistlethwaite. Stages whose goals are met already come out empty.
pub fn solve(method: Method, cube: &Cube, first_face: Option<Face>) -> Option<Solution> {
    solve_knowing(method, cube, first_face, &Repertoire::default())
}

/// The same with a pupil's own sequences.
pub fn solve_knowing(
    method: Method,
    cube: &Cube,
    first_face: Option<Face>,
    repertoire: &Repertoire,
) -> Option<Solution> {
    let stages = match method {
        Method::Thistlethwaite => thistlethwaite::stages(cube, first_face),
        _ => course(method)?.solve(cube, first_face, repertoire),
    };
    Some(Solution { method, stages, shortest: false, alternatives: Vec::new() })
}

/// The `first_face`, named in the solution's starting grip, with which a new solution carries on
/// from any point of this one. `None` if any will do.
pub fn first_face(solution: &Solution) -> Option<Face> {
    let (stage, step) =
        solution.stages.iter().enumerate().find_map(|(i, stage)| Some((i, stage.steps.first()?)))?;
    let place = match solution.method {
        Method::Thistlethwaite => Face::U,
        method => course(method)?.stage_rules[stage].first_face_at?,
    };
    Some(step.grip.face_at(place))
}

/// The stickers of the solved cube that a picture of this stage's goal shows, besides the centres.
pub fn goal(method: Method, stage: usize, first: Face) -> Vec<usize> {
    course(method).map_or_else(|| thistlethwaite::goal_stickers(stage), |course| course.goal(stage, first))
}

/// A stage's steps, for the tests.
#[cfg(feature = "internals")]
pub fn steps(stage: &super::Stage) -> &[super::Step] {
    &stage.steps
}
