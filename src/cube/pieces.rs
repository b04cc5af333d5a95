//! The cube as eight corners and twelve edges.

use std::sync::LazyLock;
use std::{array, fmt};

use super::{Face, Facelets, Layers, Move, Stickers};

/// The stickers of the corner slots URF UFL ULB UBR DFR DLF DBL DRB: U or D first, then clockwise.
pub const CORNER_STICKERS: [[usize; 3]; 8] = [
    [8, 9, 20],
    [6, 18, 38],
    [0, 36, 47],
    [2, 45, 11],
    [29, 26, 15],
    [27, 44, 24],
    [33, 53, 42],
    [35, 17, 51],
];

/// The stickers of the edge slots UR UF UL UB DR DF DL DB FR FL BL BR, in the order of those letters.
pub const EDGE_STICKERS: [[usize; 2]; 12] = [
    [5, 10],
    [7, 19],
    [3, 37],
    [1, 46],
    [32, 16],
    [28, 25],
    [30, 43],
    [34, 52],
    [23, 12],
    [21, 41],
    [50, 39],
    [48, 14],
];

/// A slot, or the piece that belongs in it, by its index in the tables above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Piece {
    Corner(u8),
    Edge(u8),
}

impl Piece {
    pub fn all() -> impl Iterator<Item = Piece> + Clone {
        (0..8).map(Piece::Corner).chain((0..12).map(Piece::Edge))
    }

    /// The slot in which these faces meet, given in any order.
    pub fn at(faces: &[Face]) -> Option<Piece> {
        let meet = |slot: &Piece| slot.faces().all(|face| faces.contains(&face));
        Piece::all().filter(|slot| slot.stickers().len() == faces.len()).find(meet)
    }

    pub fn stickers(self) -> &'static [usize] {
        match self {
            Piece::Corner(i) => &CORNER_STICKERS[usize::from(i)],
            Piece::Edge(i) => &EDGE_STICKERS[usize::from(i)],
        }
    }

    pub fn faces(self) -> impl Iterator<Item = Face> + Clone {
        self.stickers().iter().map(|&sticker| Face::of_sticker(sticker))
    }
}

/// Real pieces in any arrangement, solvable or not. Entry `i` tells what is in slot `i`.
///
/// A piece's first sticker lies on its slot's sticker number `twists[i]` (or `flips[i]`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces {
    pub corners: [u8; 8],
    pub twists: [u8; 8],
    pub edges: [u8; 12],
    pub flips: [u8; 12],
}

impl Pieces {
    pub const SOLVED: Pieces = Pieces {
        corners: [0, 1, 2, 3, 4, 5, 6, 7],
        twists: [0; 8],
        edges: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        flips: [0; 12],
    };

    /// The effect of a face turn.
    pub fn of_turn(turn: Move) -> &'static Pieces {
        static TURNS: LazyLock<[Pieces; 18]> = LazyLock::new(|| {
            Move::FACE_TURNS
                .map(|turn| Pieces::read(&Facelets::SOLVED.0.after(&[turn])).expect("real pieces"))
        });
        &TURNS[turn.index()]
    }

    /// The pieces that these stickers show, if each is a real one and none is there twice.
    pub fn read(stickers: &Stickers<Face>) -> Option<Pieces> {
        let mut pieces = Pieces::SOLVED;
        for (i, slot) in CORNER_STICKERS.iter().enumerate() {
            (pieces.corners[i], pieces.twists[i]) = corner_showing(slot.map(|at| stickers[at]))?;
        }
        for (i, slot) in EDGE_STICKERS.iter().enumerate() {
            (pieces.edges[i], pieces.flips[i]) = edge_showing(slot.map(|at| stickers[at]))?;
        }
        let distinct = |order: &[u8]| order.iter().fold(0u16, |seen, piece| seen | 1 << piece).count_ones();
        (distinct(&pieces.corners) == 8 && distinct(&pieces.edges) == 12).then_some(pieces)
    }

    pub fn facelets(&self) -> Facelets {
        let mut faces = Facelets::SOLVED.0;
        lay_out(&mut faces, &CORNER_STICKERS, &self.corners, &self.twists);
        lay_out(&mut faces, &EDGE_STICKERS, &self.edges, &self.flips);
        Facelets(faces)
    }

    /// This arrangement followed by whatever turns the solved cube into `next`.
    #[must_use]
    pub fn then(&self, next: &Pieces) -> Pieces {
        Pieces {
            corners: next.corners.map(|from| self.corners[usize::from(from)]),
            twists: array::from_fn(|i| (self.twists[usize::from(next.corners[i])] + next.twists[i]) % 3),
            edges: next.edges.map(|from| self.edges[usize::from(from)]),
            flips: array::from_fn(|i| self.flips[usize::from(next.edges[i])] ^ next.flips[i]),
        }
    }

    #[must_use]
    pub fn inverse(&self) -> Pieces {
        let mut inverse = Pieces::SOLVED;
        for (slot, &piece) in self.corners.iter().enumerate() {
            inverse.corners[usize::from(piece)] = slot as u8;
            inverse.twists[usize::from(piece)] = (3 - self.twists[slot]) % 3;
        }
        for (slot, &piece) in self.edges.iter().enumerate() {
            inverse.edges[usize::from(piece)] = slot as u8;
            inverse.flips[usize::from(piece)] = self.flips[slot];
        }
        inverse
    }

    /// The net twist, in clockwise thirds of a turn. Turns keep it at 0.
    pub fn twist(&self) -> u8 {
        self.twists.iter().sum::<u8>() % 3
    }

    /// Whether an odd number of edges is flipped, which no turns bring about.
    pub fn is_flipped(&self) -> bool {
        self.flips.iter().sum::<u8>() % 2 == 1
    }

    /// Whether corners and edges differ in parity, which no turns bring about.
    pub fn is_swapped(&self) -> bool {
        is_odd(&self.corners) != is_odd(&self.edges)
    }

    pub fn is_solvable(&self) -> bool {
        self.twist() == 0 && !self.is_flipped() && !self.is_swapped()
    }

    /// Uniformly random within the orbit that has this net twist, flip and swap.
    pub fn random(rng: &mut fastrand::Rng, twist: u8, flipped: bool, swapped: bool) -> Pieces {
        let mut pieces = Pieces::SOLVED;
        // Drawn as bytes, so that a seed gives the same cube on 32-bit and 64-bit systems.
        for order in [&mut pieces.corners[..], &mut pieces.edges[..]] {
            for i in 1..order.len() {
                order.swap(i, rng.u8(..=i as u8).into());
            }
        }
        pieces.twists[1..].fill_with(|| rng.u8(..3));
        pieces.flips[1..].fill_with(|| rng.u8(..2));
        pieces.twists[0] = (twist + 3 - pieces.twist()) % 3;
        pieces.flips[0] = u8::from(pieces.is_flipped() != flipped);
        if pieces.is_swapped() != swapped {
            pieces.edges.swap(0, 1);
        }
        pieces
    }
}

/// A generator for a seed that a person chose. Used directly, the seeds 1, 2, 3 and so on give cubes
/// that are measurably not uniform.
pub fn seeded(seed: u64) -> fastrand::Rng {
    fastrand::Rng::with_seed(seed).fork()
}

/// Which corner shows these faces, in a slot's order, and how it is twisted.
pub(crate) fn corner_showing(seen: [Face; 3]) -> Option<(u8, u8)> {
    static CORNERS: [Option<(u8, u8)>; 216] = pieces_by_faces(&CORNER_STICKERS);
    CORNERS[seen[0] as usize + 6 * seen[1] as usize + 36 * seen[2] as usize]
}

/// Which edge shows these faces, in a slot's order, and whether it is flipped.
pub(crate) fn edge_showing(seen: [Face; 2]) -> Option<(u8, u8)> {
    static EDGES: [Option<(u8, u8)>; 36] = pieces_by_faces(&EDGE_STICKERS);
    EDGES[seen[0] as usize + 6 * seen[1] as usize]
}

/// Each piece and turn, under the faces that it shows as the digits of a number in base 6.
const fn pieces_by_faces<const N: usize, const SIZE: usize>(
    slots: &[[usize; N]],
) -> [Option<(u8, u8)>; SIZE] {
    let mut table = [None; SIZE];
    let mut case = 0;
    while case < slots.len() * N {
        let (piece, turn) = (case / N, case % N);
        let (mut number, mut k) = (0, 0);
        while k < N {
            number += Face::of_sticker(slots[piece][k]) as usize * 6usize.pow(((k + turn) % N) as u32);
            k += 1;
        }
        table[number] = Some((piece as u8, turn as u8));
        case += 1;
    }
    table
}

fn lay_out<const N: usize>(faces: &mut Stickers<Face>, slots: &[[usize; N]], pieces: &[u8], turns: &[u8]) {
    for ((slot, &piece), &turn) in slots.iter().zip(pieces).zip(turns) {
        for (k, &home) in slots[usize::from(piece)].iter().enumerate() {
            faces[slot[(k + usize::from(turn)) % N]] = Face::of_sticker(home);
        }
    }
}

pub(crate) fn is_odd(order: &[u8]) -> bool {
    let inversions = |i: usize| order[..i].iter().filter(|&&earlier| earlier > order[i]).count();
    (0..order.len()).map(inversions).sum::<usize>() % 2 == 1
}

/// A solvable cube, in the grip in which it is held.
///
/// Stickers are named after the centres, so a cube that looks solved equals [`Cube::SOLVED`]
/// however it is held.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cube(Pieces);

impl Cube {
    /// The solved cube.
    pub const SOLVED: Cube = Cube(Pieces::SOLVED);

    /// A uniformly random cube for each seed.
    pub fn random(seed: u64) -> Cube {
        Cube(Pieces::random(&mut seeded(seed), 0, false, false))
    }

    /// The cube after these moves, held as they leave it.
    #[must_use]
    pub fn after(&self, moves: &[Move]) -> Cube {
        if moves.iter().all(|turn| turn.layers() == Layers::Outer) {
            return Cube(moves.iter().fold(self.0, |pieces, &turn| pieces.then(Pieces::of_turn(turn))));
        }
        let moved = self.facelets().0.after(moves).by_centres().expect("moves keep six distinct centres");
        Cube(Pieces::read(&moved.0).expect("moves keep pieces whole"))
    }

    /// Whether every face is of one colour.
    pub fn is_solved(&self) -> bool {
        *self == Cube::SOLVED
    }

    /// The cube's stickers.
    pub fn facelets(&self) -> Facelets {
        self.0.facelets()
    }

    pub(crate) fn from_pieces(pieces: Pieces) -> Option<Cube> {
        pieces.is_solvable().then_some(Cube(pieces))
    }

    pub(crate) fn pieces(&self) -> &Pieces {
        &self.0
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.facelets().fmt(f)
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}
