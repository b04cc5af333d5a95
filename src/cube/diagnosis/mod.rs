//! Why a cube is impossible, in words for its owner, and how to put it right.
//!
//! Wrong counts, centres or pieces are most likely a [`Correction`] in reading or typing. Real pieces that
//! are twisted, flipped or exchanged mean that the cube itself needs a cure. Neither is ever applied
//! to the cube that is reported.

mod corrections;
mod cures;
mod names;
#[cfg(test)]
mod tests;

pub use corrections::Correction;

use crate::cube::names::place;
use crate::cube::ranking::Ranking;
use crate::cube::{Colour, Face, Fault, Paint, Painted, validate};
use crate::words::{Failure, Joiner, Kind, Message, message};
use cures::Cure;
use names::Names;

/// What is wrong with a cube. Empty for a solvable one.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// Every fault. Those of a broken cube include their cure.
    pub faults: Vec<Failure>,
    /// The stickers to look at, in ascending order.
    pub marked: Vec<usize>,
    /// Small changes that would each make the cube solvable, the likeliest first.
    pub corrections: Vec<Correction>,
    /// The solvable cube that the cures leave, if all pieces are real.
    pub mended: Option<Painted>,
    /// The one that they leave if centre caps are moved instead of exchanging two pieces.
    pub recapped: Option<Painted>,
}

impl Diagnosis {
    /// What to do about the faults, a sentence or two per entry.
    pub fn advice(&self) -> Vec<Message> {
        let closing = match (&self.mended, self.corrections.is_empty()) {
            _ if self.faults.is_empty() => return Vec::new(),
            (Some(_), _) => {
                message!("diagnosis-broken")
            }
            (None, true) => {
                message!("diagnosis-no-correction")
            }
            (None, false) => message!("diagnosis-moved-stickers"),
        };
        self.corrections.iter().map(|correction| correction.text.clone()).chain([closing]).collect()
    }
}

/// `suspects` are the stickers that were read with least certainty, the worst first.
pub fn diagnose(painted: &Painted, paint: &Paint, suspects: &[usize]) -> Diagnosis {
    if painted.cube().is_some() {
        return Diagnosis::default();
    }
    let stickers = painted.as_faces();
    let faults = validate::faults(&stickers);
    let mut diagnosis = match validate::real_pieces(&stickers) {
        Some(_) => of_broken_cube(painted, paint, &faults),
        None => of_misread_cube(Names { painted, paint }, &faults, suspects),
    };
    diagnosis.marked.rank_by(Ord::cmp);
    diagnosis.marked.dedup();
    diagnosis
}

/// The first thing to do by hand to a broken cube.
#[derive(Clone, Debug)]
pub struct Repair {
    pub fault: Failure,
    pub instruction: Message,
    /// Another way, which leaves another cube than any of `outcomes`.
    pub alternative: Option<Message>,
    /// The stickers of the pieces to be moved.
    pub marked: Vec<usize>,
    pub after: Painted,
    /// All that may come of trying, such as a twist the wrong way or of another corner.
    pub outcomes: Vec<Painted>,
}

/// `None` for a solvable cube, and for one whose pieces are not real.
pub fn first_repair(painted: &Painted, paint: &Paint) -> Option<Repair> {
    let (stickers, names) = (painted.as_faces(), Names { painted, paint });
    validate::real_pieces(&stickers)?;
    let faults = validate::faults(&stickers);
    let cure = *Cure::choose(painted, &faults).first()?;
    Some(Repair {
        fault: describe(&faults[0], names),
        instruction: cure.text(names),
        alternative: cure.by_caps(painted).map(|caps| instead(caps, names)),
        marked: cure.stickers(),
        after: cure.applied(painted),
        outcomes: cure.outcomes(painted),
    })
}

fn instead(caps: Cure, names: Names) -> Message {
    message!("cure-caps-instead", caps = caps.results(names))
}

fn of_broken_cube(painted: &Painted, paint: &Paint, faults: &[Fault]) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    let mut painted = *painted;
    for (fault, cure) in faults.iter().zip(Cure::choose(&painted, faults)) {
        let names = Names { painted: &painted, paint };
        let Failure { kind, message } = describe(fault, names);
        let caps = cure.by_caps(&painted);
        let cures = cure.text(names).then(caps.map(|caps| instead(caps, names)));
        diagnosis.faults.push(Failure::new(kind, message.then(cures)));
        // Parity is the last fault, so no later cure changes this cube.
        diagnosis.recapped = caps.map(|caps| caps.applied(&painted));
        diagnosis.marked.extend(cure.stickers());
        painted = cure.applied(&painted);
    }
    Diagnosis { mended: Some(painted), ..diagnosis }
}

fn of_misread_cube(names: Names, faults: &[Fault], suspects: &[usize]) -> Diagnosis {
    let corrections = corrections::find(names, suspects);
    let mut marked: Vec<usize> =
        corrections.iter().flat_map(|correction| correction.stickers.iter().copied()).collect();
    if marked.is_empty() {
        marked.extend(faults.iter().flat_map(Fault::stickers));
    }
    Diagnosis {
        faults: faults.iter().map(|fault| describe(fault, names)).collect(),
        marked,
        corrections,
        ..Diagnosis::default()
    }
}

fn describe(fault: &Fault, names: Names) -> Failure {
    let colour = |colour: &Face| names.paint.name(Colour::ALL[*colour as usize]);

    let (kind, message) = match fault {
        Fault::Count { colour: which, count } => {
            (Kind::Count, message!("fault-count", count, colour = colour(which)))
        }
        Fault::TwinCentres { faces, colour: which } => (
            Kind::Centres,
            message!(
                "fault-twin-centres",
                count = faces.len(),
                faces = Joiner::And.join(faces),
                colour = colour(which)
            ),
        ),
        Fault::MisplacedCentres { faces } => match faces[..] {
            // Any of the three pairs would account for it.
            [a, b] if a == b.opposite() => (Kind::Centres, message!("fault-opposite-centres")),
            _ => (Kind::Centres, message!("fault-misplaced-centres", faces = Joiner::And.join(faces))),
        },
        Fault::NoSuchPiece { place, colours } => (Kind::Piece, names.no_such_piece(place, colours)),
        Fault::DoubledPiece { places, .. } => {
            let (piece, count) = (names.colours_at(&places[0]), places.len());
            let places = Joiner::And.join(places.iter().map(|faces| place(faces)));
            (Kind::Piece, message!("fault-doubled-piece", piece, count, places))
        }
        Fault::Twist { .. } => (Kind::Twist, message!("fault-twist")),
        Fault::Flip => (Kind::Flip, message!("fault-flip")),
        Fault::Parity => (Kind::Parity, message!("fault-parity")),
    };
    Failure::new(kind, message)
}
