//! Which typed sticker is which: the layouts that people use, and the choice among them.

use super::nets;
use super::order::{Interpretation, Interpretations, Order, in_order, spelled};
use super::symbols::{Alphabet, Meaning};
use super::tokens::Row;
use crate::cube::ranking::Ranking;
use crate::cube::validate::{Fit, real_pieces};
use crate::cube::{Face, Stickers};
use crate::words::message;
use crate::words::{Failure, Kind};
use Face::{B, D, F, L, R, U};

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

/// The ways to take 54 stickers that stand in these rows.
pub(super) fn readings(
    typed: &Stickers<Face>,
    rows: &[Row],
    order: Option<Order>,
    alphabet: &Alphabet,
) -> Interpretations {
    let lengths: Vec<usize> = rows.iter().map(|row| row.columns.len()).collect();
    let drawing = nets::Drawing::of(typed, rows);
    let is_net = drawing.as_ref().is_some_and(nets::Drawing::is_uneven);
    let by_columns = (lengths == [6; 9]).then(|| Stickers::from_fn(|i| typed[i % 9 * 6 + i / 9]));
    let net_rows =
        Interpretation { stickers: nets::from_rows(typed), how: Some(message!("layout-net-rows")) };

    let in_turn = |order: [Face; 6]| Interpretation {
        stickers: in_order(typed, order),
        how: (order != Face::ALL).then(|| message!("layout-in-order", order = spelled(&order))),
    };
    let arranged = |order: [Face; 6]| {
        let side_by_side = drawing.as_ref().map(|drawing| (drawing.faces, "layout-side-by-side"));
        let ways = side_by_side.into_iter().chain(by_columns.map(|faces| (faces, "layout-in-columns")));
        ways.map(move |(faces, way)| Interpretation {
            stickers: in_order(&faces, order),
            how: Some(message!(way, order = spelled(&order))),
        })
    };

    match order {
        Some(Order::Net) => {
            return Interpretations {
                expected: vec![Interpretation { how: None, ..net_rows }],
                ..Interpretations::default()
            };
        }
        Some(Order::Faces(order)) => {
            let mut expected: Vec<Interpretation> = arranged(order).collect();
            expected.insert(
                if is_net { expected.len() } else { 0 },
                Interpretation { how: None, ..in_turn(order) },
            );
            return Interpretations { expected, ..Interpretations::default() };
        }
        None => {}
    }

    let mut readings = match &drawing {
        Some(drawing) if is_net => drawing.readings(),
        _ if lengths == [9, 12, 12, 12, 9] => {
            Interpretations { expected: vec![net_rows.clone()], ..Interpretations::default() }
        }
        _ => Interpretations { expected: vec![in_turn(Face::ALL)], ..Interpretations::default() },
    };
    // Centres that are six faces' letters or the usual colours spell an order themselves.
    let spell_an_order = alphabet.meaning != Meaning::Unknown && typed.by_centres().is_some();
    let centres = spell_an_order.then(|| typed.centres());
    let plain = if is_net { &mut readings.rarer } else { &mut readings.usual };
    plain.extend(USUAL_ORDERS.map(in_turn).into_iter().chain([net_rows]));
    readings.rarer.extend(RARER_ORDERS.into_iter().chain(centres).map(in_turn));
    if !is_net {
        readings.rarer.extend(drawing.iter().flat_map(nets::Drawing::as_drawn));
    }
    readings.rarer.extend(USUAL_ORDERS.into_iter().chain(RARER_ORDERS).flat_map(arranged));
    readings
}

impl Interpretations {
    /// With no more than this missing, pieces are one slip from being real.
    const NEARLY_ALL: u32 = 18;
    /// A turned face leaves at least 12 real pieces and mostly 15; a wrong layout leaves about 9.
    const MOST: u32 = 14;

    /// The reading with real pieces or, if there is none, the one that comes nearest.
    pub fn choose(self, alphabet: &Alphabet) -> Result<Interpretation, Failure> {
        let pieces = |reading: &Interpretation| Fit::of(&reading.stickers).pieces;
        let is_real = |reading: &&Interpretation| real_pieces(&reading.stickers).is_some();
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

    fn all(&self) -> impl Iterator<Item = &Interpretation> {
        self.expected.iter().chain(&self.usual).chain(&self.rarer)
    }

    /// The one reading with real pieces, or a failure that names them if there are several.
    pub fn with_real_pieces(&self, alphabet: &Alphabet) -> Option<Result<Interpretation, Failure>> {
        let is_real = |reading: &&Interpretation| real_pieces(&reading.stickers).is_some();
        let has_expected_centres = |reading: &&Interpretation| alphabet.expects(reading.stickers.centres());
        let mut real: Vec<&Interpretation> = self.usual.iter().filter(is_real).collect();
        // A rare layout that jumbles the centres does not compete with a usual one that has them right.
        let is_settled = real.iter().any(has_expected_centres);
        real.extend(
            self.rarer.iter().filter(is_real).filter(|rare| !is_settled || has_expected_centres(rare)),
        );
        real.rank_by_key(|reading| !has_expected_centres(reading));

        let mut distinct: Vec<&Interpretation> = Vec::new();
        for reading in real {
            if distinct.iter().all(|known| known.stickers.by_centres() != reading.stickers.by_centres()) {
                distinct.push(reading);
            }
        }
        if distinct.len() < 2 {
            return distinct.pop().cloned().map(Ok);
        }
        let standard = || message!("layout-in-order", order = spelled(&Face::ALL));
        let ways = distinct.iter().map(|reading| reading.how.clone().unwrap_or_else(standard));
        let ways = ways.reduce(|one, other| message!("layout-or-as", one, other));
        let message = message!("typed-several-layouts", ways);
        Some(Err(Failure::new(Kind::Input, message)))
    }
}
