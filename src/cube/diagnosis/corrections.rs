//! Small mistakes in reading or typing that would account for an impossible cube.

use super::names::{self, Names};
use crate::cube::mirrored_grid;
use crate::cube::names::colour_on;
use crate::cube::ranking::Ranking;
use crate::cube::validate::Fit;
use crate::cube::{Colour, Face, Painted, Scheme, turned_grid};
use crate::words::{Joiner, Message, message};

/// A guess at what went wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    /// The guess as a question to the cube's owner.
    pub text: Message,
    /// The solvable cube that it leads to.
    pub painted: Painted,
    /// The one or two stickers that it is about; none if it is about whole faces.
    pub stickers: Vec<usize>,
}

/// More guesses than this would be no help.
const MOST: usize = 4;

/// How a face's stickers may have been gone through: perhaps right to left, and with the face turned.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Misreading {
    mirrored: bool,
    quarters: usize,
}

impl Misreading {
    fn all() -> impl Iterator<Item = Misreading> {
        (1..8).map(|i| Misreading { mirrored: i >= 4, quarters: i % 4 })
    }

    fn undone(self, mut painted: Painted, face: Face) -> Painted {
        let grid = painted.face(face);
        let grid = if self.mirrored { mirrored_grid(grid) } else { grid };
        painted.set_face(face, turned_grid(grid, self.quarters));
        painted
    }

    fn cause(self) -> Message {
        match (self.mirrored, self.quarters) {
            (false, 2) => message!("misread-upside-down"),
            (false, _) => message!("misread-sideways"),
            (true, 0) => message!("misread-mirrored"),
            (true, 2) => message!("misread-last-row-first"),
            (true, 3) => message!("misread-by-columns"),
            (true, _) => message!("misread-sideways-mirrored"),
        }
    }

    fn correction(self) -> Message {
        match (self.mirrored, self.quarters) {
            (false, 1) => message!("put-right-clockwise"),
            (false, 2) => message!("put-right-half-round"),
            (false, _) => message!("put-right-counterclockwise"),
            (true, _) => message!("put-right-mirrored"),
        }
    }
}

/// The simplest slips whose correction leaves a solvable cube, the likeliest first.
pub(super) fn find(names: Names, suspects: &[usize]) -> Vec<Correction> {
    let mut corrections = [one_sticker(names), two_stickers(names)].concat();
    corrections.rank_by_key(|correction| unlikelihood(correction, names.painted, suspects));
    corrections.extend(one_face(names.painted));
    if corrections.is_empty() {
        // Mirrored faces and exchanged sides fit together, giving mirror images of one cube.
        corrections = [every_face(names.painted), two_faces(names.painted)].concat();
        corrections.rank_by_key(|correction| Scheme::USUAL.regrip_to(correction.painted.scheme()).is_none());
    }
    if corrections.is_empty() {
        corrections = several_faces(names.painted);
    }
    if corrections.is_empty() {
        corrections.extend(centres(names));
    }
    let mut distinct: Vec<Correction> = Vec::new();
    for correction in corrections {
        if distinct.len() < MOST && distinct.iter().all(|known| known.painted != correction.painted) {
            distinct.push(correction);
        }
    }
    distinct
}

/// Doubtful stickers are the likeliest to be wrong, and then colours that look alike.
fn unlikelihood(correction: &Correction, read: &Painted, suspects: &[usize]) -> (usize, u8) {
    let rank = |sticker| suspects.iter().position(|suspect| suspect == sticker).unwrap_or(54);
    let (was, is) = (read[correction.stickers[0]], correction.painted[correction.stickers[0]]);
    let contrast = match (was.min(is), was.max(is)) {
        (Colour::Red, Colour::Orange) => 0,
        (Colour::White, Colour::Yellow)
        | (Colour::Yellow, Colour::Orange)
        | (Colour::Green, Colour::Blue) => 1,
        _ => 2,
    };
    (correction.stickers.iter().map(rank).sum(), contrast)
}

fn if_solvable(painted: Painted, stickers: &[usize], text: impl FnOnce() -> Message) -> Option<Correction> {
    painted.cube().map(|_| Correction { text: text(), painted, stickers: stickers.to_vec() })
}

fn one_sticker(names: Names) -> Vec<Correction> {
    let changed = |(at, colour): (usize, Colour)| {
        let mut painted = *names.painted;
        painted[at] = colour;
        if_solvable(painted, &[at], || {
            let (place, is, was) = (names::sticker(at), names.paint.name(colour), names.colour(at));
            message!("correction-one-sticker", place, is, was)
        })
    };
    (0..54).flat_map(|at| Colour::ALL.map(|colour| (at, colour))).filter_map(changed).collect()
}

fn two_stickers(names: Names) -> Vec<Correction> {
    let exchanged = |(a, b): (usize, usize)| {
        let mut painted = *names.painted;
        painted.0.swap(a, b);
        if_solvable(painted, &[a, b], || {
            let ([first, second], [was_first, was_second]) =
                ([a, b].map(names::sticker), [a, b].map(|at| names.colour(at)));
            message!("correction-two-stickers", first, second, was_first, was_second)
        })
    };
    (0..54).flat_map(|a| (a + 1..54).map(move |b| (a, b))).filter_map(exchanged).collect()
}

fn one_face(painted: &Painted) -> Vec<Correction> {
    let undone = |(way, face): (Misreading, Face)| {
        if_solvable(way.undone(*painted, face), &[], || {
            let (cause, correction) = (way.cause(), way.correction());
            message!("correction-one-face", face, cause, correction)
        })
    };
    Misreading::all().flat_map(|way| Face::ALL.map(|face| (way, face))).filter_map(undone).collect()
}

fn every_face(painted: &Painted) -> Vec<Correction> {
    let undone = |way: Misreading| {
        if_solvable(Face::ALL.into_iter().fold(*painted, |cube, face| way.undone(cube, face)), &[], || {
            let (cause, correction) = (way.cause(), way.correction());
            message!("correction-every-face", cause, correction)
        })
    };
    Misreading::all().filter_map(undone).collect()
}

fn two_faces(painted: &Painted) -> Vec<Correction> {
    let exchanged = |(a, b): (Face, Face)| {
        let mut cube = *painted;
        cube.set_face(a, painted.face(b));
        cube.set_face(b, painted.face(a));
        if_solvable(cube, &[], || message!("correction-two-faces", one = a, other = b))
    };
    let pairs = Face::ALL.into_iter().flat_map(|a| Face::ALL.map(|b| (a, b)));
    pairs.filter(|(a, b)| a < b).filter_map(exchanged).collect()
}

/// Faces turned each its own way, as when the top and bottom are read from the wrong side.
fn several_faces(painted: &Painted) -> Vec<Correction> {
    let turns = |code: usize| {
        let ways = Face::ALL.map(|face| (face, code >> (2 * face as usize) & 3));
        ways.into_iter()
            .filter(|way| way.1 != 0)
            .map(|(at, quarters)| (at, Misreading { mirrored: false, quarters }))
    };
    let undone = |code: usize| turns(code).fold(*painted, |cube, (face, way)| way.undone(cube, face));
    let solvable = (1..1 << 12).filter(|&code| undone(code).cube().is_some());
    let fewest = solvable.min_by_key(|&code| turns(code).count());
    let correction = fewest.and_then(|code| {
        if_solvable(undone(code), &[], || {
            let list = Joiner::And.join(
                turns(code)
                    .map(|(face, way)| message!("face-put-right", face, correction = way.correction())),
            );
            message!("correction-several-faces", list)
        })
    });
    correction.into_iter().collect()
}

fn centres(names: Names) -> Option<Correction> {
    let fitting = Fit::of(&names.painted.as_faces()).centres.map(|colour| Colour::ALL[colour as usize]);
    let mut painted = *names.painted;
    Face::ALL.into_iter().for_each(|face| painted[face.centre()] = fitting[face as usize]);
    if_solvable(painted, &[], || {
        let moved =
            Face::ALL.into_iter().filter(|face| painted[face.centre()] != names.painted[face.centre()]);
        let centre = |face: Face| colour_on(names.paint.name(fitting[face as usize]), face);
        message!("correction-centres", centres = Joiner::And.join(moved.map(centre)))
    })
}
