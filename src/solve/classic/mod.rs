//! The four published methods that a person can learn.

use super::{Method, Solution};
use crate::cube::{Cube, Face};

/// `None` for a method that is a search.
pub fn solve(_method: Method, _cube: &Cube, _first_face: Option<Face>) -> Option<Solution> {
    None
}
