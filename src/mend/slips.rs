//! Small mistakes in reading or typing that would account for an impossible cube.

use super::names::{self, Names, listed};
use crate::cube::validate::Fit;
use crate::cube::{Colour, Face, Painted, Scheme, turned_grid};

/// A guess at what went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The guess as a question to the cube's owner.
    pub text: String,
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
        let grid = if self.mirrored { [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|i| grid[i]) } else { grid };
        painted.set_face(face, turned_grid(grid, self.quarters));
        painted
    }

    fn cause(self) -> &'static str {
        match (self.mirrored, self.quarters) {
            (false, 2) => "upside down",
            (false, _) => "sideways",
            (true, 0) => "as in a mirror, right to left",
            (true, 2) => "from the last row to the first",
            (true, 3) => "column by column",
            (true, _) => "sideways and as in a mirror",
        }
    }

    fn correction(self) -> &'static str {
        match (self.mirrored, self.quarters) {
            (false, 1) => "turned a quarter clockwise",
            (false, 2) => "turned half round",
            (false, _) => "turned a quarter counterclockwise",
            (true, _) => "mirrored back",
        }
    }
}

/// The simplest slips whose correction leaves a solvable cube, the likeliest first.
pub(super) fn find(names: Names, suspects: &[usize]) -> Vec<Slip> {
    let mut slips = [one_sticker(names), two_stickers(names)].concat();
    slips.sort_by_key(|slip| unlikelihood(slip, names.painted, suspects));
    slips.extend(one_face(names.painted));
    if slips.is_empty() {
        // Mirrored faces and exchanged sides fit together, giving mirror images of one cube.
        slips = [every_face(names.painted), two_faces(names.painted)].concat();
        slips.sort_by_key(|slip| Scheme::USUAL.regrip_to(slip.painted.scheme()).is_none());
    }
    if slips.is_empty() {
        slips = several_faces(names.painted);
    }
    if slips.is_empty() {
        slips.extend(centres(names));
    }
    let mut distinct: Vec<Slip> = Vec::new();
    for slip in slips {
        if distinct.len() < MOST && distinct.iter().all(|known| known.painted != slip.painted) {
            distinct.push(slip);
        }
    }
    distinct
}

/// Doubtful stickers are the likeliest to be wrong, and then colours that look alike.
fn unlikelihood(slip: &Slip, read: &Painted, suspects: &[usize]) -> (usize, u8) {
    let rank = |sticker| suspects.iter().position(|suspect| suspect == sticker).unwrap_or(54);
    let (was, is) = (read[slip.stickers[0]], slip.painted[slip.stickers[0]]);
    let contrast = match (was.min(is), was.max(is)) {
        (Colour::Red, Colour::Orange) => 0,
        (Colour::White, Colour::Yellow)
        | (Colour::Yellow, Colour::Orange)
        | (Colour::Green, Colour::Blue) => 1,
        _ => 2,
    };
    (slip.stickers.iter().map(rank).sum(), contrast)
}

fn if_solvable(painted: Painted, stickers: &[usize], text: impl FnOnce() -> String) -> Option<Slip> {
    painted.cube().map(|_| Slip { text: text(), painted, stickers: stickers.to_vec() })
}

fn one_sticker(names: Names) -> Vec<Slip> {
    let changed = |(at, colour): (usize, Colour)| {
        let mut painted = *names.painted;
        painted[at] = colour;
        if_solvable(painted, &[at], || {
            let (place, is, was) = (names::sticker(at), names.paint.name(colour), names.colour(at));
            format!("Is {place} {is} rather than {was}? Then the cube can be solved.")
        })
    };
    (0..54).flat_map(|at| Colour::ALL.map(|colour| (at, colour))).filter_map(changed).collect()
}

fn two_stickers(names: Names) -> Vec<Slip> {
    let exchanged = |(a, b): (usize, usize)| {
        let mut painted = *names.painted;
        painted.0.swap(a, b);
        if_solvable(painted, &[a, b], || {
            let [first, second] =
                [(a, b), (b, a)].map(|(at, other)| (names::sticker(at), names.colour(other)));
            format!(
                "Is {} {}, and {} {}? With those two exchanged, the cube can be solved.",
                first.0, first.1, second.0, second.1
            )
        })
    };
    (0..54).flat_map(|a| (a + 1..54).map(move |b| (a, b))).filter_map(exchanged).collect()
}

fn one_face(painted: &Painted) -> Vec<Slip> {
    let undone = |(way, face): (Misreading, Face)| {
        if_solvable(way.undone(*painted, face), &[], || {
            let (face, cause, correction) = (face.name(), way.cause(), way.correction());
            format!("Was the {face} face read {cause}? With it {correction}, the cube can be solved.")
        })
    };
    Misreading::all().flat_map(|way| Face::ALL.map(|face| (way, face))).filter_map(undone).collect()
}

fn every_face(painted: &Painted) -> Vec<Slip> {
    let undone = |way: Misreading| {
        if_solvable(Face::ALL.into_iter().fold(*painted, |cube, face| way.undone(cube, face)), &[], || {
            let (cause, correction) = (way.cause(), way.correction());
            format!("Was every face read {cause}? With each {correction}, the cube can be solved.")
        })
    };
    Misreading::all().filter_map(undone).collect()
}

fn two_faces(painted: &Painted) -> Vec<Slip> {
    let exchanged = |(a, b): (Face, Face)| {
        let mut cube = *painted;
        cube.set_face(a, painted.face(b));
        cube.set_face(b, painted.face(a));
        if_solvable(cube, &[], || {
            format!(
                "Were the {} and {} faces mixed up? Exchanged, they make a solvable cube.",
                a.name(),
                b.name()
            )
        })
    };
    let pairs = Face::ALL.into_iter().flat_map(|a| Face::ALL.map(|b| (a, b)));
    pairs.filter(|(a, b)| a < b).filter_map(exchanged).collect()
}

/// Faces turned each its own way, as when the top and bottom are read from the wrong side.
fn several_faces(painted: &Painted) -> Vec<Slip> {
    let turns = |code: usize| {
        let ways = Face::ALL.map(|face| (face, code >> (2 * face as usize) & 3));
        ways.into_iter()
            .filter(|way| way.1 != 0)
            .map(|(at, quarters)| (at, Misreading { mirrored: false, quarters }))
    };
    let undone = |code: usize| turns(code).fold(*painted, |cube, (face, way)| way.undone(cube, face));
    let solvable = (1..1 << 12).filter(|&code| undone(code).cube().is_some());
    let fewest = solvable.min_by_key(|&code| turns(code).count());
    let slip = fewest.and_then(|code| {
        if_solvable(undone(code), &[], || {
            let list = listed(
                turns(code).map(|(face, way)| format!("the {} {}", face.name(), way.correction())),
                "and",
            );
            format!("Were some faces read the wrong way up? With {list}, the cube can be solved.")
        })
    });
    slip.into_iter().collect()
}

fn centres(names: Names) -> Option<Slip> {
    let fitting = Fit::of(&names.painted.as_faces()).centres.map(|colour| Colour::ALL[colour as usize]);
    let mut painted = *names.painted;
    Face::ALL.into_iter().for_each(|face| painted[face.centre()] = fitting[face as usize]);
    if_solvable(painted, &[], || {
        let moved =
            Face::ALL.into_iter().filter(|face| painted[face.centre()] != names.painted[face.centre()]);
        let centre =
            |face: Face| format!("{} {}", names.paint.name(fitting[face as usize]), names::side(face));
        format!("Are the centres {}? Then the cube can be solved.", listed(moved.map(centre), "and"))
    })
}
