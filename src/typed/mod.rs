//! Cubes as people type, paste and save them.
//!
//! Reading has three steps: find the 54 stickers in the text (`labels`, `asides`, `tokens`), tell what their
//! symbols mean (`symbols`), and choose the layout in which they make real pieces (`layout`). Any
//! choice beyond the plain string in the order U R F D L B is stated in [`Given::notes`]. A cube may
//! also come as moves (`scramble`, `link`) or as a list of `pieces`.

mod asides;
mod face;
mod given;
mod labels;
mod layout;
mod link;
mod miscount;
mod nets;
mod order;
mod partial;
mod pieces;
mod scramble;
mod symbols;
mod target;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod unknown;
mod vocabulary;

pub use face::{Surplus, read_back, stickers_in, surplus};
pub use given::Given;
pub use link::replay_address;
pub use miscount::no_cube;
pub use order::{Order, parse_faces, parse_order};
pub use scramble::read_scramble;
pub use target::Target;
pub use vocabulary::{colour_named, face_named};

use unicode_width::UnicodeWidthStr;

use crate::cube::{Colour, Face, Facelets, NotationError, Paint, Scheme, Stickers, validate};
use crate::words::{Failure, Joiner, Kind, Message, message, printable};
use given::StandIns;
use labels::Labels;
use unknown::UNKNOWN;

/// The longest text of one cube, and the longest line of a batch, in bytes.
pub const MAX_BYTES: usize = 1 << 20;
/// The most characters in it other than blanks and a spreadsheet's empty cells.
pub const MAX_MARKS: usize = 20_000;

/// Reads one cube. `order` is what the person says about the order of its faces.
pub fn read_cube(text: &str, order: Option<Order>) -> Result<Given, Failure> {
    if text.len() > MAX_BYTES {
        return Err(too_long());
    }
    if order.is_none()
        && let Some(given) = plain_string(text.trim())
    {
        return Ok(given);
    }
    if let Some(given) = own_answer(text) {
        return Ok(given);
    }
    if let Some(read) = scramble::evident(text) {
        return read;
    }
    if text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, ',' | ';')).nth(MAX_MARKS).is_some() {
        let message = message!("typed-too-many-marks", most = MAX_MARKS);
        return Err(Failure::new(Kind::Limit, message));
    }
    let text = asides::cleaned(text);
    if let Some(read) = pieces::read(&text) {
        return read;
    }
    let read = stickers(&text, order);
    if has_real_pieces(&read) {
        return read;
    }
    let marked = text.replace('?', UNKNOWN);
    let with_unknowns =
        || (marked != text && has_unknown_stickers(&marked)).then(|| stickers(&marked, order));
    link::read(&text).or_else(with_unknowns).or_else(|| scramble::likely(&text)).unwrap_or(read)
}

fn has_real_pieces(read: &Result<Given, Failure>) -> bool {
    read.as_ref().is_ok_and(|given| validate::real_pieces(&given.painted.as_faces()).is_some())
}

/// Whether a question mark is among the stickers, and not just in the words around them.
fn has_unknown_stickers(text: &str) -> bool {
    let labels = Labels::find(text).and_then(Result::ok);
    let found = tokens::find(labels.as_ref().map_or(text, |labels| &labels.text), 54);
    found.is_some_and(|found| found.keys.iter().any(|key| key == UNKNOWN))
}

fn stickers(text: &str, order: Option<Order>) -> Result<Given, Failure> {
    if let Some(digits) = asides::after_leading_zero(text) {
        let as_linked = unlabelled(&digits, order.or(Some(Order::LINK)));
        return if has_real_pieces(&as_linked) { as_linked } else { unlabelled(&digits, order) };
    }
    let text = asides::in_link(text).unwrap_or(text);
    match Labels::find(text) {
        // Words such as "top" may be no labels after all, which only a solvable cube can show.
        Some(labels) => labelled(&labels?).or_else(|failure| {
            unlabelled(text, order).ok().filter(|given| given.painted.cube().is_some()).ok_or(failure)
        }),
        None => unlabelled(text, order),
    }
}

/// The failure for a text of more than [`MAX_BYTES`].
pub fn too_long() -> Failure {
    Failure::new(Kind::Limit, message!("typed-too-long", most = MAX_BYTES >> 20))
}

/// The string that programs write, read without a search because a batch may have millions.
fn plain_string(text: &str) -> Option<Given> {
    let letters: &[u8; 54] = text.as_bytes().try_into().ok()?;
    let written_in = |alphabet: &[u8; 6]| {
        let mut faces = Facelets::SOLVED.0;
        for (face, letter) in faces.0.iter_mut().zip(letters) {
            *face = Face::ALL[alphabet.iter().position(|known| known.eq_ignore_ascii_case(letter))?];
        }
        validate::real_pieces(&faces).map(|_| Scheme::USUAL.paint(&Facelets(faces)))
    };
    // Unusual centres call for a note, which the search supplies.
    match written_in(b"URFDLB").filter(|painted| painted.scheme() == Scheme::USUAL) {
        Some(painted) => {
            Some(Given { stand_ins: Some(StandIns::FaceLetters), ..Given::new(painted, Paint::default()) })
        }
        None => written_in(b"WRGYOB")
            .filter(|painted| Scheme::USUAL.regrip_to(painted.scheme()).is_some())
            .map(|painted| Given::new(painted, Paint::default())),
    }
}

/// A JSON answer of this program, whose `centres` give the letters their colours.
fn own_answer(text: &str) -> Option<Given> {
    let answer: serde_json::Value =
        serde_json::from_str(Some(text).filter(|text| text.contains("\"centres\""))?).ok()?;
    let facelets: Facelets = answer["facelets"].as_str()?.parse().ok()?;
    let centres: Vec<Colour> =
        answer["centres"].as_str()?.chars().map(Colour::from_letter).collect::<Option<_>>()?;
    let painted = Scheme(centres.try_into().ok()?).paint(&facelets);
    (painted.by_centres() == Some(facelets)).then(|| Given::new(painted, Paint::default()))
}

fn labelled(labels: &Labels) -> Result<Given, Failure> {
    let order = Some(Order::Faces(labels.order));
    let found = [54, 48]
        .into_iter()
        .find_map(|count| tokens::find(&labels.text, count).filter(|found| labels.fit(found)));
    match found {
        Some(found) if found.tokens.len() == 54 => whole_cube(&found, order, false),
        Some(found) => {
            partial::without_centres(&found, order).unwrap_or_else(|| Err(miscount::of_faces(labels)))
        }
        None => Err(miscount::of_faces(labels)),
    }
}

fn unlabelled(text: &str, order: Option<Order>) -> Result<Given, Failure> {
    if let Some(found) = tokens::find(text, 54) {
        return whole_cube(&found, order, true);
    }
    let rings = || partial::without_centres(&tokens::find(text, 48)?, order);
    let last_layer = || partial::last_layer(&tokens::find(text, 21)?, order);
    rings().or_else(last_layer).unwrap_or_else(|| Err(miscount::of_text(text)))
}

/// `is_drawn` says whether the stickers' lines and columns may mean something.
fn whole_cube(found: &tokens::Stretch, order: Option<Order>, is_drawn: bool) -> Result<Given, Failure> {
    let (alphabet, symbols) = symbols::Alphabet::of(found)?;
    let rows = if is_drawn { found.rows() } else { Vec::new() };
    let symbols = Stickers::from_fn(|i| symbols[i]);
    if let Some(symbols) = symbols.whole() {
        let reading = layout::readings(&symbols, &rows, order, &alphabet).choose(&alphabet)?;
        return Ok(alphabet.given(reading, found));
    }
    let mut given = alphabet.given(unknown::filled_in(&symbols, &rows, order, &alphabet)?, found);
    let count = symbols.0.iter().filter(|symbol| symbol.is_none()).count();
    given.notes.push(message!("typed-unknowns-filled-in", count));
    Ok(given)
}

impl From<NotationError> for Failure {
    /// One sentence on the fault and one on the remedy, then the line with a caret under the place.
    fn from(error: NotationError) -> Failure {
        let mut message = error.message();
        if let Some((before, onwards)) = error.excerpt() {
            let caret = format!("  {}^", " ".repeat(printable(before).width()));
            message = Joiner::Lines.join([
                message,
                Message::Text(format!("  {before}{onwards}")),
                Message::Text(caret),
            ]);
        }
        Failure::new(if error.is_limit() { Kind::Limit } else { Kind::Input }, message)
    }
}
