//! The order of the typed faces, and the ways to take the stickers that follow from one.

use std::str::FromStr;

use super::text::quoted;
use super::vocabulary::face_named;
use crate::cube::Face::{B, D, F, L, R, U};
use crate::cube::{Face, Stickers};
use crate::solve::rules::Barred;
use crate::words::message;
use crate::words::{Failure, Kind, Message};

/// How the stickers are said to be ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Face by face, each upright as in the net.
    Faces([Face; 6]),
    /// Row by row across the whole net.
    Net,
}

impl Order {
    pub(super) const LINK: Order = Order::Faces([U, L, F, R, B, D]);
}

impl FromStr for Order {
    type Err = Failure;

    fn from_str(text: &str) -> Result<Order, Failure> {
        if text.eq_ignore_ascii_case("net") { Ok(Order::Net) } else { parse_order(text).map(Order::Faces) }
    }
}

/// Six face letters or names in any case, with or without separators.
pub fn parse_order(text: &str) -> Result<[Face; 6], Failure> {
    let order = faces_named(text).and_then(|faces| <[Face; 6]>::try_from(faces).ok());
    order.filter(|order| Face::ALL.iter().all(|face| order.contains(face))).ok_or_else(|| {
        let message = message!("typed-no-order", text = quoted(text));
        Failure::new(Kind::Input, message)
    })
}

/// Some faces, such as `B`, `D,B` or `back`.
pub fn parse_faces(text: &str) -> Result<Barred, Failure> {
    let faces = faces_named(text).filter(|faces| !faces.is_empty());
    faces.map(Barred::from_iter).ok_or_else(|| Failure::new(Kind::Input, message!("typed-no-faces")))
}

fn faces_named(text: &str) -> Option<Vec<Face>> {
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let by_letter =
        || words().flat_map(str::chars).map(|c| Face::from_letter(c.to_ascii_uppercase())).collect();
    words().map(face_named).collect::<Option<_>>().or_else(by_letter)
}

/// One way to take the typed stickers.
#[derive(Clone, Debug)]
pub(super) struct Interpretation {
    pub stickers: Stickers<Face>,
    /// Words to follow "Read as". `None` for what needs no saying.
    pub how: Option<Message>,
}

/// The ways to take a text, by how much speaks for them beforehand.
#[derive(Default)]
pub(super) struct Interpretations {
    /// The first of these that has real pieces wins outright.
    pub expected: Vec<Interpretation>,
    pub usual: Vec<Interpretation>,
    pub rarer: Vec<Interpretation>,
}

pub(super) fn spelled(order: &[Face]) -> String {
    order.iter().map(|face| face.letter()).collect()
}

/// Takes each nine stickers as the next face of `order`.
pub(super) fn in_order(typed: &Stickers<Face>, order: [Face; 6]) -> Stickers<Face> {
    let mut stickers = *typed;
    Face::ALL.into_iter().zip(order).for_each(|(from, to)| stickers.set_face(to, typed.face(from)));
    stickers
}
