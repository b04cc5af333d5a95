//! Cubes typed with a part left out: the centres, or the two finished layers.
//!
//! What is missing has to be assumed, so these forms count only if they give real pieces.

use super::given::Given;
use super::layout::USUAL_ORDERS;
use super::order::{Interpretation, Interpretations, Order, spelled};
use super::symbols::{Alphabet, Meaning};
use super::tokens::Stretch;
use crate::cube::{Face, Facelets, Grip};
use crate::words::message;
use crate::words::{Failure, Message};

/// The ways to go through eight stickers, each with its entry in the catalogue.
const RINGS: [([usize; 8], &str); 3] = [
    ([0, 1, 2, 5, 8, 7, 6, 3], "layout-rings-from-corner"),
    ([1, 2, 5, 8, 7, 6, 3, 0], "layout-rings-from-edge"),
    ([0, 1, 2, 3, 5, 6, 7, 8], "layout-rows-without-centres"),
];

fn orders(order: Option<Order>) -> Vec<[Face; 6]> {
    match order {
        Some(Order::Faces(order)) => vec![order],
        Some(Order::Net) | None => USUAL_ORDERS.to_vec(),
    }
}

fn all_known(found: &Stretch) -> Option<(Alphabet, Vec<Face>)> {
    let (alphabet, typed) = Alphabet::of(found).ok()?;
    Some((alphabet, typed.into_iter().collect::<Option<_>>()?))
}

/// Eight stickers a face.
pub(super) fn without_centres(found: &Stretch, order: Option<Order>) -> Option<Result<Given, Failure>> {
    let (alphabet, typed) = all_known(found)?;
    let has_holes = found.rows().iter().any(|row| row.columns.len() == 2);
    let reading = |order: [Face; 6], (ring, way): ([usize; 8], &'static str)| {
        let mut stickers = Facelets::SOLVED.0;
        for ((face, number), eight) in order.into_iter().zip(Face::ALL).zip(typed.chunks(8)) {
            ring.iter().zip(eight).for_each(|(place, &value)| stickers[face as usize * 9 + place] = value);
            stickers[face.centre()] = if alphabet.meaning == Meaning::Unknown { number } else { face };
        }
        Interpretation { stickers, how: Some(message!(way, order = spelled(&order))) }
    };
    let rings = || RINGS.into_iter().skip(if has_holes { 2 } else { 0 });
    let groups = orders(order).into_iter().map(|order| rings().map(|ring| reading(order, ring)).collect());
    let assumption = match alphabet.meaning {
        Meaning::Colours => Some(message!("typed-usual-centres-assumed")),
        Meaning::Unknown => Some(message!("typed-ordered-centres-assumed")),
        Meaning::Faces => None,
    };
    first_or_only(groups.collect(), &alphabet, found, assumption)
}

/// The top face and the top row of each side.
pub(super) fn last_layer(found: &Stretch, order: Option<Order>) -> Option<Result<Given, Failure>> {
    /// The stickers as seen from above: back, then left, top and right by rows, then front.
    const FROM_ABOVE: [usize; 21] =
        [47, 46, 45, 36, 0, 1, 2, 11, 37, 3, 4, 5, 10, 38, 6, 7, 8, 9, 18, 19, 20];

    let (alphabet, typed) = all_known(found).filter(|(alphabet, _)| alphabet.meaning != Meaning::Unknown)?;
    let reading = |places: &[usize], how: Message| {
        let top = typed[places.iter().position(|&place| place == Face::U.centre())?];
        let grip = Grip::with(top, Face::F).or_else(|| Grip::with(top, Face::U))?;
        let mut stickers = Facelets::SOLVED.0.held(grip);
        places.iter().zip(&typed).for_each(|(&place, &value)| stickers[place] = value);
        Some(Interpretation { stickers, how: Some(how) })
    };
    let listed = |order: [Face; 6]| {
        let sides: Vec<Face> = order.into_iter().filter(|face| face.axis() != 0).collect();
        let places: Vec<usize> =
            (0..9).chain(sides.iter().flat_map(|&side| (side as usize * 9..).take(3))).collect();
        reading(&places, message!("layout-last-layer-rows", order = spelled(&sides)))
    };
    let from_above = Vec::from_iter(reading(&FROM_ABOVE, message!("layout-last-layer-from-above")));
    let mut groups = vec![from_above];
    if !found.rows().iter().map(|row| row.columns.len()).eq([3, 5, 5, 5, 3]) {
        let round_from_front = [Face::U, Face::F, Face::R, Face::B, Face::L, Face::D];
        let orders = orders(order).into_iter().chain(order.is_none().then_some(round_from_front));
        groups.splice(..0, orders.map(|order| Vec::from_iter(listed(order))));
    }
    let assumption = message!("typed-front-centre-assumed");
    first_or_only(groups, &alphabet, found, (alphabet.meaning == Meaning::Colours).then_some(assumption))
}

/// The reading with real pieces from the first group, which has the standard order, or else from the rest.
fn first_or_only(
    mut groups: Vec<Vec<Interpretation>>,
    alphabet: &Alphabet,
    found: &Stretch,
    assumption: Option<Message>,
) -> Option<Result<Given, Failure>> {
    let choose = |usual| Interpretations { usual, ..Interpretations::default() }.with_real_pieces(alphabet);
    let chosen = choose(groups.remove(0)).or_else(|| choose(groups.concat()))?;
    Some(chosen.map(|reading| {
        let mut given = alphabet.given(reading, found);
        given.notes.extend(assumption);
        given
    }))
}
