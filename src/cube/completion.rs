//! Working out unknown stickers from the pieces that are left for them.

use super::{Face, Piece, Pieces, Stickers};

/// How some known stickers can be made a whole cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completion {
    /// No real pieces fit them.
    None,
    /// The only real pieces that fit, which can't be solved.
    Broken(Stickers<Face>),
    /// Several sets of real pieces fit, and none can be solved.
    SeveralBroken,
    /// The only solvable cube that fits.
    Solvable(Stickers<Face>),
    SeveralSolvable,
}

/// With more ways than this to place the corners or the edges, too much is unknown to look further.
const MOST_WAYS: usize = 64;

/// The stickers' values are any six colours: the centres tell which belongs where.
pub fn complete(known: &Stickers<Option<Face>>) -> Completion {
    // With one centre or none, a cube that fits does so in several grips.
    if known.centres().iter().flatten().count() < 2 {
        return Completion::SeveralSolvable;
    }
    let mut found = Completion::None;
    for centres in centres_that_fit(known.centres()) {
        let ways = |is_corner: bool| {
            let slots = Piece::all().filter(|slot| matches!(slot, Piece::Corner(_)) == is_corner);
            placings(known, centres, slots.collect())
        };
        let (corners, edges) = (ways(true), ways(false));
        if corners.len().min(edges.len()) > 0 && corners.len().max(edges.len()) > MOST_WAYS {
            return Completion::SeveralSolvable;
        }
        for (corners, edges) in
            corners.iter().flat_map(|corners| edges.iter().map(move |edges| (corners, edges)))
        {
            let faces = Stickers::from_fn(|at| corners[at].or(edges[at]).unwrap_or(Face::of_sticker(at)));
            let is_solvable = Pieces::read(&faces).is_some_and(|pieces| pieces.is_solvable());
            let stickers = faces.map(|face| centres[face as usize]);
            found = match (found, is_solvable) {
                (Completion::Solvable(_), true) => return Completion::SeveralSolvable,
                (_, true) => Completion::Solvable(stickers),
                (Completion::None, false) => Completion::Broken(stickers),
                (Completion::Broken(_), false) => Completion::SeveralBroken,
                (found, false) => found,
            };
        }
    }
    found
}

/// Every way to give the six centres six colours.
fn centres_that_fit(known: [Option<Face>; 6]) -> Vec<[Face; 6]> {
    let mut ways = vec![Face::ALL];
    for (place, known) in known.into_iter().enumerate() {
        let extended = |way: [Face; 6]| {
            (place..6).filter(move |&from| known.is_none_or(|colour| way[from] == colour)).map(move |from| {
                let mut way = way;
                way.swap(place, from);
                way
            })
        };
        ways = ways.into_iter().flat_map(extended).collect();
    }
    ways
}

/// A piece, and which of its stickers lies on its slot's first.
type Placed = (Piece, usize);

/// The ways to fill these slots with their pieces, as the faces that they show. It stops past [`MOST_WAYS`].
fn placings(
    known: &Stickers<Option<Face>>,
    centres: [Face; 6],
    slots: Vec<Piece>,
) -> Vec<Stickers<Option<Face>>> {
    let candidates = |slot: Piece| -> Vec<Placed> {
        let fits = |&placed: &Placed| {
            shown(slot, placed)
                .all(|(at, face)| known[at].is_none_or(|colour| colour == centres[face as usize]))
        };
        let turns = slots.iter().flat_map(|&piece| (0..slot.stickers().len()).map(move |turn| (piece, turn)));
        turns.filter(fits).collect()
    };
    let mut ways = Vec::new();
    place(slots.iter().map(|&slot| (slot, candidates(slot))).collect(), Stickers([None; 54]), &mut ways);
    ways
}

fn shown(slot: Piece, (piece, turn): Placed) -> impl Iterator<Item = (usize, Face)> {
    slot.stickers().iter().copied().zip(piece.faces().cycle().skip(turn))
}

/// Fills the slot with the fewest candidates first, so that a dead end shows early.
fn place(
    mut open: Vec<(Piece, Vec<Placed>)>,
    mut faces: Stickers<Option<Face>>,
    ways: &mut Vec<Stickers<Option<Face>>>,
) {
    let Some(next) = (0..open.len()).min_by_key(|&i| open[i].1.len()) else { return ways.push(faces) };
    let (slot, candidates) = open.swap_remove(next);
    for placed in candidates {
        if ways.len() > MOST_WAYS {
            return;
        }
        shown(slot, placed).for_each(|(at, face)| faces[at] = Some(face));
        let mut left = open.clone();
        left.iter_mut().for_each(|(_, candidates)| candidates.retain(|&(piece, _)| piece != placed.0));
        place(left, faces, ways);
    }
}
