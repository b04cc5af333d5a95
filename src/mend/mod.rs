//! Why a cube is impossible, in words for its owner, and how to put it right.
//!
//! Wrong counts, centres or pieces are most likely a [`Slip`] in reading or typing. Real pieces that
//! are twisted, flipped or exchanged mean that the cube itself needs a cure. Neither is ever applied
//! to the cube that is reported.

mod cures;
mod names;
mod slips;
#[cfg(test)]
mod tests;

pub use names::listed;
pub use slips::Slip;

use crate::cube::{Colour, Face, Fault, Paint, Painted, validate};
use crate::failure::{Failure, Kind};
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
    pub slips: Vec<Slip>,
    /// The solvable cube that the cures leave, if all pieces are real.
    pub mended: Option<Painted>,
}

impl Diagnosis {
    /// What to do about the faults, a sentence or two per entry.
    pub fn advice(&self) -> Vec<String> {
        let closing = match (&self.mended, self.slips.is_empty()) {
            _ if self.faults.is_empty() => return Vec::new(),
            (Some(_), _) => {
                "All pieces are real, so the cube has probably been dropped or taken apart. Check that it \
                 was read right before you mend it."
            }
            (None, true) => {
                "No small correction makes it solvable. Compare each face with your cube, and check which \
                 way up it was read."
            }
            (None, false) => "If your cube really is as read, stickers or centre caps have been moved.",
        };
        self.slips.iter().map(|slip| slip.text.clone()).chain([closing.to_owned()]).collect()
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
    diagnosis.marked.sort_unstable();
    diagnosis.marked.dedup();
    diagnosis
}

fn of_broken_cube(painted: &Painted, paint: &Paint, faults: &[Fault]) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    let mut painted = *painted;
    for (fault, cure) in faults.iter().zip(Cure::choose(&painted, faults)) {
        let names = Names { painted: &painted, paint };
        let Failure { kind, message } = describe(fault, names);
        diagnosis.faults.push(Failure::new(kind, format!("{message} {}", cure.text(names))));
        diagnosis.marked.extend(cure.stickers());
        painted = cure.applied(&painted);
    }
    Diagnosis { mended: Some(painted), ..diagnosis }
}

fn of_misread_cube(names: Names, faults: &[Fault], suspects: &[usize]) -> Diagnosis {
    let slips = slips::find(names, suspects);
    let mut marked: Vec<usize> = slips.iter().flat_map(|slip| slip.stickers.iter().copied()).collect();
    if marked.is_empty() {
        marked.extend(faults.iter().flat_map(Fault::stickers));
    }
    Diagnosis {
        faults: faults.iter().map(|fault| describe(fault, names)).collect(),
        marked,
        slips,
        mended: None,
    }
}

fn describe(fault: &Fault, names: Names) -> Failure {
    let colour = |colour: &Face| names.paint.name(Colour::ALL[*colour as usize]);
    let faces = |faces: &[Face]| listed(faces.iter().map(|face| face.name()), "and");
    let (kind, message) = match fault {
        Fault::Count { colour: which, count: 1 } => {
            (Kind::Count, format!("There is 1 {} sticker instead of 9.", colour(which)))
        }
        Fault::Count { colour: which, count } => {
            (Kind::Count, format!("There are {count} {} stickers instead of 9.", colour(which)))
        }
        Fault::TwinCentres { faces: at, colour: which } => {
            let all = if at.len() == 2 { "both" } else { "all" };
            (Kind::Centres, format!("The {} centres are {all} {}.", faces(at), colour(which)))
        }
        Fault::MisplacedCentres { faces: at } => match at[..] {
            // Any of the three pairs would account for it.
            [a, b] if a == b.opposite() => (
                Kind::Centres,
                "The corners don't fit the centres: two opposite centres are exchanged.".into(),
            ),
            _ => (Kind::Centres, format!("The {} centres don't fit the pieces around them.", faces(at))),
        },
        Fault::NoSuchPiece { place, colours } => {
            (Kind::Piece, format!("The {}, can't exist: {}.", names.piece_at(place), names.flaw(colours)))
        }
        Fault::DoubledPiece { places, .. } => {
            let times = if places.len() == 2 { "twice".into() } else { format!("{} times", places.len()) };
            let at = listed(places.iter().map(|place| names::place(place)), "and");
            (Kind::Piece, format!("The {} is there {times}: {at}.", names.colours_at(&places[0])))
        }
        Fault::Twist { .. } => (Kind::Twist, "One corner is twisted, which no turns can undo.".into()),
        Fault::Flip => (Kind::Flip, "One edge is flipped, which no turns can undo.".into()),
        Fault::Parity => (Kind::Parity, "Two pieces are exchanged, which no turns can undo.".into()),
    };
    Failure::new(kind, message)
}
