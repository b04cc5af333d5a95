//! Whether 54 stickers make a solvable cube, and every reason why not.

use std::sync::LazyLock;
use std::{array, fmt};

use super::pieces::{corner_showing, edge_showing, is_odd};
use super::{CORNER_STICKERS, Cube, EDGE_STICKERS, Face, Facelets, Grip, Piece, Pieces, Stickers};

/// One reason why no turns can solve a cube.
///
/// A place is given by the faces that meet there, and a colour by its letter in the facelets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// A colour is on more or fewer than nine stickers.
    #[non_exhaustive]
    Count {
        /// The colour.
        colour: Face,
        /// The number of its stickers.
        count: usize,
    },
    /// Several centres have one colour.
    #[non_exhaustive]
    TwinCentres {
        /// The faces with those centres.
        faces: Vec<Face>,
        /// The colour that they share.
        colour: Face,
    },
    /// The pieces fit each other, but belong to another arrangement of the centres.
    #[non_exhaustive]
    MisplacedCentres {
        /// The faces whose centres are out of place.
        faces: Vec<Face>,
    },
    /// The cube has no piece with these colours in this order.
    #[non_exhaustive]
    NoSuchPiece {
        /// Where the piece is.
        place: Vec<Face>,
        /// What it shows on each of those faces.
        colours: Vec<Face>,
    },
    /// One piece is in several places.
    #[non_exhaustive]
    DoubledPiece {
        /// Where it is.
        places: Vec<Vec<Face>>,
        /// What it shows in the first of those places.
        colours: Vec<Face>,
    },
    /// A corner is twisted. Turns pass a twist from corner to corner, so none can be named.
    #[non_exhaustive]
    Twist {
        /// The direction of the twist, looking at the corner's tip.
        clockwise: bool,
    },
    /// An edge is flipped. As with a twist, it may be any.
    Flip,
    /// Two pieces are exchanged. As with a twist, they may be any.
    Parity,
}

impl Fault {
    /// The stickers at fault, as indices into the facelet string. None for a fault of the whole cube.
    pub fn stickers(&self) -> Vec<usize> {
        let at = |place: &Vec<Face>| Piece::at(place).map_or(&[][..], Piece::stickers);
        match self {
            Fault::TwinCentres { faces, .. } | Fault::MisplacedCentres { faces } => {
                faces.iter().map(|face| face.centre()).collect()
            }
            Fault::NoSuchPiece { place, .. } => at(place).to_vec(),
            Fault::DoubledPiece { places, .. } => places.iter().flat_map(at).copied().collect(),
            Fault::Count { .. } | Fault::Twist { .. } | Fault::Flip | Fault::Parity => Vec::new(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |faces: &Vec<Face>| faces.iter().map(|face| face.letter()).collect::<String>();
        let list = |faces: &[Face]| faces.iter().map(Face::to_string).collect::<Vec<_>>().join(" and ");
        match self {
            Fault::Count { colour, count } => write!(f, "{colour} is on {count} stickers instead of 9"),
            Fault::TwinCentres { faces, colour } => write!(f, "the centres of {} show {colour}", list(faces)),
            Fault::MisplacedCentres { faces } => write!(f, "the centres of {} are misplaced", list(faces)),
            Fault::NoSuchPiece { place, colours } => {
                write!(f, "the piece at {} shows {}, which no piece does", word(place), word(colours))
            }
            Fault::DoubledPiece { places, colours } => {
                let places: Vec<String> = places.iter().map(word).collect();
                write!(f, "the piece {} is at {}", word(colours), places.join(" and at "))
            }
            Fault::Twist { clockwise: true } => f.write_str("a corner is twisted clockwise"),
            Fault::Twist { clockwise: false } => f.write_str("a corner is twisted counterclockwise"),
            Fault::Flip => f.write_str("an edge is flipped"),
            Fault::Parity => f.write_str("two pieces are exchanged"),
        }
    }
}

/// The stickers make no solvable cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this cube can't be solved: {}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("; "))]
pub struct Impossible(Vec<Fault>);

impl Impossible {
    /// Every fault, and at least one. Twist is judged once all corners are real, flip once all
    /// edges are, and parity once the centres are right too.
    pub fn faults(&self) -> &[Fault] {
        &self.0
    }
}

impl TryFrom<Facelets> for Cube {
    type Error = Impossible;

    /// Any letter may stand on any centre: a sticker belongs to the face whose centre it matches.
    fn try_from(facelets: Facelets) -> Result<Cube, Impossible> {
        let cube = real_pieces(&facelets.0).and_then(Cube::from_pieces);
        cube.ok_or_else(|| Impossible(faults(&facelets.0)))
    }
}

/// The pieces, if the six centres differ and every piece of that cube is there once.
pub fn real_pieces(stickers: &Stickers<Face>) -> Option<Pieces> {
    Pieces::read(&named(stickers, homes(stickers.centres())?))
}

/// For each colour, the face on whose centre it stands. `None` unless each stands on one.
fn homes(centres: [Face; 6]) -> Option<[Face; 6]> {
    let mut homes = [Face::U; 6];
    for face in Face::ALL {
        homes[centres[face as usize] as usize] = face;
    }
    Face::ALL.iter().all(|&face| homes[centres[face as usize] as usize] == face).then_some(homes)
}

fn named(stickers: &Stickers<Face>, homes: [Face; 6]) -> Stickers<Face> {
    stickers.map(|colour| homes[colour as usize])
}

/// Six distinct centres for some stickers, and how well the pieces agree with them.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub centres: [Face; 6],
    /// How many of the 20 pieces of a cube with these centres are there.
    pub pieces: u32,
}

impl Fit {
    /// Pieces that agree this well are no accident: noise finds about 8 with the centres that it has.
    const CONVINCING: u32 = 18;

    /// The cube's own centres, unless two are alike or the pieces clearly belong to others.
    pub fn of(stickers: &Stickers<Face>) -> Fit {
        let given = stickers.centres();
        let fit = |centres| homes(centres).map(|homes| Fit { centres, pieces: present(stickers, homes) });
        let own = fit(given);
        if let Some(own) = own.filter(|own| own.pieces == 20) {
            return own;
        }
        // Of the grips, that which keeps most centres, and then most stickers beside their centre.
        let kept = |centres: &[Face; 6]| {
            let at_home = |sticker: &usize| stickers[*sticker] == centres[sticker / 9];
            (Face::ALL.map(Face::centre).into_iter().filter(at_home).count(), (0..54).filter(at_home).count())
        };
        let scored = SCHEMES.iter().filter_map(|grips| Some((fit(grips[0])?.pieces, grips)));
        let scored: Vec<_> = scored.collect();
        let most = scored.iter().map(|&(pieces, _)| pieces).max().unwrap_or(0);
        let best = scored.iter().filter(|&&(pieces, _)| pieces == most).flat_map(|&(_, grips)| grips);
        match own {
            Some(own) if most < Fit::CONVINCING || most == own.pieces => own,
            _ => Fit { centres: best.copied().max_by_key(kept).unwrap_or(Face::ALL), pieces: most },
        }
    }

    /// The stickers, each named after the face on which these centres have its colour.
    pub fn name(&self, stickers: &Stickers<Face>) -> Facelets {
        Facelets(named(stickers, homes(self.centres).expect("a fit has six distinct centres")))
    }
}

/// The 30 ways to colour a cube, each in its 24 grips. Which pieces exist does not depend on the grip.
static SCHEMES: LazyLock<Vec<Vec<[Face; 6]>>> = LazyLock::new(|| {
    let all = (0..6usize.pow(5)).map(|n| array::from_fn(|i| Face::ALL[n / 6usize.pow(5 - i as u32) % 6]));
    // One grip of each: the first colour on top, and the least of the side colours on the right.
    let is_first_grip = |centres: &[Face; 6]| [2, 4, 5].iter().all(|&side| centres[1] < centres[side]);
    let grips = |centres: [Face; 6]| {
        Grip::all().map(|grip| Face::ALL.map(|place| centres[grip.face_at(place) as usize])).collect()
    };
    all.filter(|&centres| homes(centres).is_some()).filter(is_first_grip).map(grips).collect()
});

/// How many different real pieces the stickers show.
fn present(stickers: &Stickers<Face>, homes: [Face; 6]) -> u32 {
    let face = |sticker| homes[stickers[sticker] as usize];
    let corners = CORNER_STICKERS.iter().filter_map(|slot| corner_showing(slot.map(face)));
    let edges = EDGE_STICKERS.iter().filter_map(|slot| edge_showing(slot.map(face)));
    let bits = corners.map(|(corner, _)| 1u32 << corner).chain(edges.map(|(edge, _)| 256 << edge));
    bits.fold(0, |seen, bit| seen | bit).count_ones()
}

/// Every fault of these stickers; none if they make a solvable cube.
pub fn faults(stickers: &Stickers<Face>) -> Vec<Fault> {
    let count = |colour| stickers.0.iter().filter(|&&seen| seen == colour).count();
    let counts = Face::ALL.into_iter().map(|colour| (colour, count(colour))).filter(|&(_, count)| count != 9);
    let mut faults: Vec<Fault> = counts.map(|(colour, count)| Fault::Count { colour, count }).collect();

    let fit = Fit::of(stickers);
    faults.extend(centre_faults(stickers.centres(), fit.centres));

    let faces = fit.name(stickers).0;
    let corners = survey(&CORNER_STICKERS, |slot| corner_showing(slot.map(|at| faces[at])), stickers);
    let edges = survey(&EDGE_STICKERS, |slot| edge_showing(slot.map(|at| faces[at])), stickers);
    faults.extend([&corners, &edges].into_iter().filter_map(|found| found.as_ref().err()).flatten().cloned());

    if let Some(corners) = corners.as_ref().ok().filter(|corners| corners.turn != 0) {
        faults.push(Fault::Twist { clockwise: corners.turn == 1 });
    }
    if edges.as_ref().is_ok_and(|edges| edges.turn != 0) {
        faults.push(Fault::Flip);
    }
    if let (Ok(corners), Ok(edges)) = (corners, edges)
        && fit.centres == stickers.centres()
        && corners.is_odd != edges.is_odd
    {
        faults.push(Fault::Parity);
    }
    faults
}

fn centre_faults(given: [Face; 6], fitting: [Face; 6]) -> Vec<Fault> {
    let faces_where = |test: &dyn Fn(usize) -> bool| -> Vec<Face> {
        Face::ALL.into_iter().filter(|&face| test(face as usize)).collect()
    };
    if given == fitting {
        return Vec::new();
    }
    if homes(given).is_some() {
        return vec![Fault::MisplacedCentres { faces: faces_where(&|i| given[i] != fitting[i]) }];
    }
    let twins = Face::ALL.into_iter().map(|colour| (faces_where(&|i| given[i] == colour), colour));
    let twins = twins.filter(|(faces, _)| faces.len() > 1);
    twins.map(|(faces, colour)| Fault::TwinCentres { faces, colour }).collect()
}

/// What turns preserve of a complete set of corners, or of edges.
struct Invariants {
    /// The net twist or flip.
    turn: usize,
    is_odd: bool,
}

fn survey<const N: usize>(
    slots: &[[usize; N]],
    identify: impl Fn(&[usize; N]) -> Option<(u8, u8)>,
    stickers: &Stickers<Face>,
) -> Result<Invariants, Vec<Fault>> {
    let found: Vec<Option<(u8, u8)>> = slots.iter().map(identify).collect();
    let place = |slot: usize| slots[slot].map(Face::of_sticker).to_vec();
    let colours = |slot: usize| slots[slot].map(|at| stickers[at]).to_vec();

    let mut faults = Vec::new();
    for (slot, &seen) in found.iter().enumerate() {
        let Some((piece, _)) = seen else {
            faults.push(Fault::NoSuchPiece { place: place(slot), colours: colours(slot) });
            continue;
        };
        let holds_it = |&other: &usize| found[other].is_some_and(|(there, _)| there == piece);
        let copies: Vec<usize> = (0..slots.len()).filter(holds_it).collect();
        if copies.len() > 1 && copies[0] == slot {
            let places = copies.into_iter().map(place).collect();
            faults.push(Fault::DoubledPiece { places, colours: colours(slot) });
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let (order, turns): (Vec<u8>, Vec<u8>) = found.into_iter().flatten().unzip();
    Ok(Invariants { turn: usize::from(turns.iter().sum::<u8>()) % N, is_odd: is_odd(&order) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use Face::*;

    fn faults_after(change: impl FnOnce(&mut Stickers<Face>)) -> Vec<Fault> {
        let mut stickers = Facelets::SOLVED.0;
        change(&mut stickers);
        Cube::try_from(Facelets(stickers)).unwrap_err().faults().to_vec()
    }

    #[test]
    fn the_schemes_are_all_720_arrangements() {
        let all: std::collections::HashSet<_> = SCHEMES.iter().flatten().collect();
        assert_eq!((SCHEMES.len(), all.len()), (30, 720));
    }

    #[test]
    fn each_orbit_has_exactly_its_faults() {
        let mut rng = fastrand::Rng::with_seed(1);
        for orbit in (0..12).cycle().take(600) {
            let (twist, flipped, swapped) = (orbit % 3, orbit / 3 % 2 == 1, orbit >= 6);
            let facelets = Pieces::random(&mut rng, twist, flipped, swapped).facelets();
            let expected = [
                (twist != 0).then_some(Fault::Twist { clockwise: twist == 1 }),
                flipped.then_some(Fault::Flip),
                swapped.then_some(Fault::Parity),
            ];
            assert_eq!(faults(&facelets.0), expected.into_iter().flatten().collect::<Vec<_>>(), "{facelets}");
            assert_eq!(Cube::try_from(facelets).is_ok(), orbit == 0, "{facelets}");
        }
    }

    #[test]
    fn a_clockwise_twist_carries_the_top_sticker_to_the_right_face() {
        let faults = faults_after(|cube| (cube[9], cube[20], cube[8]) = (U, R, F));
        assert_eq!(faults, [Fault::Twist { clockwise: true }]);
    }

    #[test]
    fn one_wrong_sticker_is_found_by_count_and_by_place() {
        let faults = faults_after(|cube| cube[7] = B);
        let piece = Fault::NoSuchPiece { place: vec![U, F], colours: vec![B, F] };
        assert_eq!(piece.stickers(), [7, 19]);
        let counts = [Fault::Count { colour: U, count: 8 }, Fault::Count { colour: B, count: 10 }];
        assert_eq!(faults, [&counts[..], &[piece]].concat());
    }

    #[test]
    fn a_doubled_piece_is_named_with_both_places() {
        let doubled = Fault::DoubledPiece { places: vec![vec![U, F], vec![D, F]], colours: vec![D, F] };
        assert_eq!(doubled.to_string(), "the piece DF is at UF and at DF");
        assert_eq!(faults_after(|cube| cube[7] = D).last(), Some(&doubled));
    }

    #[test]
    fn a_corner_in_mirror_order_is_no_piece() {
        let faults = faults_after(|cube| cube.0.swap(9, 20));
        assert_eq!(faults, [Fault::NoSuchPiece { place: vec![U, R, F], colours: vec![U, F, R] }]);
    }

    #[test]
    fn wrong_centres_are_blamed_rather_than_the_pieces() {
        let exchanged = faults_after(|cube| cube.0.swap(R.centre(), F.centre()));
        assert_eq!(exchanged, [Fault::MisplacedCentres { faces: vec![R, F] }]);
        let twins = faults_after(|cube| cube[R.centre()] = L);
        assert_eq!(twins[2..], [Fault::TwinCentres { faces: vec![R, L], colour: L }]);
    }

    #[test]
    fn a_bad_edge_does_not_hide_a_twisted_corner() {
        let faults = faults_after(|cube| (cube[7], cube[9], cube[20], cube[8]) = (B, U, R, F));
        assert_eq!(faults.last(), Some(&Fault::Twist { clockwise: true }));
    }

    #[test]
    fn any_letters_may_stand_on_the_centres() {
        let cube = Cube::random(5);
        let renamed = cube.facelets().0.map(|face| [F, B, U, L, R, D][face as usize]);
        assert_eq!(Cube::try_from(Facelets(renamed)), Ok(cube));
    }

    #[test]
    fn a_refusal_always_has_a_reason_and_an_acceptance_none() {
        let mut rng = fastrand::Rng::with_seed(2);
        for seed in 0..3000 {
            let mut stickers = Cube::random(seed).facelets().0;
            for _ in 0..seed % 30 {
                stickers.0.swap(rng.usize(..54), rng.usize(..54));
            }
            let accepted = Cube::try_from(Facelets(stickers)).is_ok();
            assert_eq!(faults(&stickers).is_empty(), accepted, "seed {seed}");
        }
    }
}
