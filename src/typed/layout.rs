//! Which typed sticker is which: the layouts that people use, and the choice among them.

use std::str::FromStr;

use super::symbols::{Alphabet, Meaning};
use super::tokens::Row;
use super::{nets, quoted};
use crate::cube::validate::{Fit, real_pieces};
use crate::cube::{Face, Stickers};
use crate::failure::{Failure, Kind};
use crate::mend::listed;
use Face::{B, D, F, L, R, U};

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
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let by_letter =
        || words().flat_map(str::chars).map(|c| Face::from_letter(c.to_ascii_uppercase())).collect();
    let faces: Option<Vec<Face>> =
        words().map(super::symbols::face_named).collect::<Option<_>>().or_else(by_letter);
    let order = faces.and_then(|faces| <[Face; 6]>::try_from(faces).ok());
    order.filter(|order| Face::ALL.iter().all(|face| order.contains(face))).ok_or_else(|| {
        let message = format!(
            "{} is no order of faces. Give each of U, R, F, D, L and B once, as in ULFRBD.",
            quoted(text)
        );
        Failure::new(Kind::Input, message)
    })
}

/// The orders that well-known programs take, the standard one first.
pub(super) const USUAL_ORDERS: [[Face; 6]; 4] =
    [Face::ALL, [U, L, F, R, B, D], [U, R, F, L, B, D], [U, D, L, R, B, F]];

/// Trying all 720 would be wrong: with left and right exchanged, faces seen in a mirror make a
/// solvable cube that is not the person's.
const RARER_ORDERS: [[Face; 6]; 8] = [
    [U, F, R, B, L, D],
    [U, L, F, R, D, B],
    [U, D, F, B, L, R],
    [U, D, L, R, F, B],
    [F, R, B, L, U, D],
    [F, B, U, D, L, R],
    [F, B, L, R, U, D],
    [R, L, U, D, F, B],
];

/// One way to take the typed stickers.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub stickers: Stickers<Face>,
    /// Words to follow "Read as". `None` for what needs no saying.
    pub how: Option<String>,
}

/// The ways to take a text, by how much speaks for them beforehand.
#[derive(Default)]
pub(super) struct Readings {
    /// The first of these that has real pieces wins outright.
    pub expected: Vec<Reading>,
    pub usual: Vec<Reading>,
    pub rarer: Vec<Reading>,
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

/// The ways to take 54 stickers that stand in these rows.
pub(super) fn readings(
    typed: &Stickers<Face>,
    rows: &[Row],
    order: Option<Order>,
    alphabet: &Alphabet,
) -> Readings {
    let lengths: Vec<usize> = rows.iter().map(|row| row.columns.len()).collect();
    let drawing = nets::Drawing::of(typed, rows);
    let is_net = drawing.as_ref().is_some_and(nets::Drawing::is_uneven);
    let by_columns = (lengths == [6; 9]).then(|| Stickers::from_fn(|i| typed[i % 9 * 6 + i / 9]));
    let net_rows =
        Reading { stickers: nets::from_rows(typed), how: Some("the rows of the net run together".into()) };

    let in_turn = |order: [Face; 6]| Reading {
        stickers: in_order(typed, order),
        how: (order != Face::ALL).then(|| format!("faces in the order {}", spelled(&order))),
    };
    let arranged = |order: [Face; 6]| {
        let side_by_side = drawing.as_ref().map(|drawing| (drawing.faces, "side by side"));
        let ways = side_by_side.into_iter().chain(by_columns.map(|faces| (faces, "in columns")));
        ways.map(move |(faces, way)| Reading {
            stickers: in_order(&faces, order),
            how: Some(format!("faces {way} in the order {}", spelled(&order))),
        })
    };

    match order {
        Some(Order::Net) => {
            return Readings { expected: vec![Reading { how: None, ..net_rows }], ..Readings::default() };
        }
        Some(Order::Faces(order)) => {
            let mut expected: Vec<Reading> = arranged(order).collect();
            expected.insert(if is_net { expected.len() } else { 0 }, Reading { how: None, ..in_turn(order) });
            return Readings { expected, ..Readings::default() };
        }
        None => {}
    }

    let mut readings = match &drawing {
        Some(drawing) if is_net => drawing.readings(),
        _ if lengths == [9, 12, 12, 12, 9] => {
            Readings { expected: vec![net_rows.clone()], ..Readings::default() }
        }
        _ => Readings { expected: vec![in_turn(Face::ALL)], ..Readings::default() },
    };
    // Centres that are six faces' letters or the usual colours spell an order themselves.
    let centres = Some(typed.centres())
        .filter(|_| alphabet.meaning != Meaning::Unknown && typed.by_centres().is_some());
    let plain = if is_net { &mut readings.rarer } else { &mut readings.usual };
    plain.extend(USUAL_ORDERS.map(in_turn).into_iter().chain([net_rows]));
    readings.rarer.extend(RARER_ORDERS.into_iter().chain(centres).map(in_turn));
    readings.rarer.extend(drawing.iter().filter(|_| !is_net).flat_map(nets::Drawing::as_drawn));
    readings.rarer.extend(USUAL_ORDERS.into_iter().chain(RARER_ORDERS).flat_map(arranged));
    readings
}

impl Readings {
    /// With no more than this missing, pieces are one slip from being real.
    const NEARLY_ALL: u32 = 18;
    /// A turned face leaves at least 12 real pieces and mostly 15; a wrong layout leaves about 9.
    const MOST: u32 = 14;

    /// The reading with real pieces or, if there is none, the one that comes nearest.
    pub fn choose(self, alphabet: &Alphabet) -> Result<Reading, Failure> {
        let pieces = |reading: &Reading| Fit::of(&reading.stickers).pieces;
        let is_real = |reading: &&Reading| real_pieces(&reading.stickers).is_some();
        if let Some(expected) = self.expected.iter().find(is_real) {
            return Ok(expected.clone());
        }
        let first = self.all().next().expect("there is always a reading");
        // On a nearly solved cube, a slip can look like real pieces in some other layout.
        if !self.expected.is_empty()
            && alphabet.expects(first.stickers.centres())
            && pieces(first) >= Self::NEARLY_ALL
        {
            return Ok(first.clone());
        }
        self.with_real_pieces(alphabet).unwrap_or_else(|| {
            let enough = Self::MOST.max(pieces(first) + 3);
            let nearer =
                self.all().map(|reading| (pieces(reading), reading)).filter(|&(count, _)| count >= enough);
            Ok(nearer
                .min_by_key(|&(count, _)| std::cmp::Reverse(count))
                .map_or(first, |(_, reading)| reading)
                .clone())
        })
    }

    fn all(&self) -> impl Iterator<Item = &Reading> {
        self.expected.iter().chain(&self.usual).chain(&self.rarer)
    }

    /// The one reading with real pieces, or a failure that names them if there are several.
    pub fn with_real_pieces(&self, alphabet: &Alphabet) -> Option<Result<Reading, Failure>> {
        let is_real = |reading: &&Reading| real_pieces(&reading.stickers).is_some();
        let has_expected_centres = |reading: &&Reading| alphabet.expects(reading.stickers.centres());
        let mut real: Vec<&Reading> = self.usual.iter().filter(is_real).collect();
        // A rare layout that jumbles the centres is no rival to a usual one that has them right.
        let is_settled = real.iter().any(has_expected_centres);
        real.extend(
            self.rarer.iter().filter(is_real).filter(|rare| !is_settled || has_expected_centres(rare)),
        );
        real.sort_by_key(|reading| !has_expected_centres(reading));

        let mut distinct: Vec<&Reading> = Vec::new();
        for reading in real {
            if distinct.iter().all(|known| known.stickers.by_centres() != reading.stickers.by_centres()) {
                distinct.push(reading);
            }
        }
        if distinct.len() < 2 {
            return distinct.pop().cloned().map(Ok);
        }
        let ways =
            distinct.iter().map(|reading| reading.how.as_deref().unwrap_or("faces in the order URFDLB"));
        let message = format!(
            "These stickers make different cubes, read as {}. Say which with --order: the faces' letters, as in \
             --order ULFRBD, or --order net.",
            listed(ways, "or as")
        );
        Some(Err(Failure::new(Kind::Input, message)))
    }
}
