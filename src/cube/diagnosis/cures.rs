//! What to do by hand to a cube whose pieces are real but twisted, flipped or exchanged.

use std::cmp::Reverse;

use super::names::Names;
use crate::cube::names::colour_on;
use crate::cube::{Face, Fault, Layers, Move, Painted, Piece, Stickers};
use crate::words::{Joiner, Message, message};

/// One repair. Each takes away one fault and leaves the others as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cure {
    /// Turns a piece where it is, carrying each sticker this many places clockwise.
    Turn(Piece, usize),
    /// Exchanges two pieces, so that the first's first sticker lands on this sticker of the second slot.
    Exchange(Piece, Piece, usize),
    /// Moves four centre caps as this slice turn would.
    Caps(Move),
}

/// Like neighbours from which a cube shows an order that a cure should keep. A scrambled cube has
/// about 12, one finished layer about 28 and the solved cube 72.
const ORDERLY: usize = 26;

impl Cure {
    /// A cure for each fault, to be applied in order: for the piece that looks wrong if the cube
    /// is orderly enough to tell, and otherwise for the piece that is easiest to reach.
    pub fn choose(painted: &Painted, faults: &[Fault]) -> Vec<Cure> {
        let mut mended = *painted;
        let mut tidiest = Vec::new();
        for fault in faults {
            let best =
                Cure::all_for(fault).into_iter().min_by_key(|cure| Reverse(order(&cure.applied(&mended))));
            mended = best.map_or(mended, |cure| cure.applied(&mended));
            tidiest.extend(best);
        }
        if order(&mended) >= ORDERLY {
            return tidiest;
        }
        faults.iter().filter_map(|fault| Cure::all_for(fault).first().copied()).collect()
    }

    /// Every cure for a fault, the easiest first.
    pub(super) fn all_for(fault: &Fault) -> Vec<Cure> {
        let corners = || (0..8).map(Piece::Corner);
        // The top front edge leads.
        let edges = || [1, 0].into_iter().chain(2..12).map(Piece::Edge);
        match fault {
            Fault::Twist { clockwise } => {
                corners().map(|at| Cure::Turn(at, 1 + usize::from(*clockwise))).collect()
            }
            Fault::Flip => edges().map(|at| Cure::Turn(at, 1)).collect(),
            Fault::Parity => {
                let caps = Move::all().filter(|turn| turn.layers() == Layers::Slice && turn.quarters() != 2);
                let mut cures = exchanges(&edges().collect::<Vec<_>>());
                cures.extend(exchanges(&corners().collect::<Vec<_>>()));
                cures.extend(caps.map(Cure::Caps));
                cures
            }
            _ => Vec::new(),
        }
    }

    /// For an exchange, the cure that spares taking the cube apart and leaves it in best order.
    pub fn by_caps(self, painted: &Painted) -> Option<Cure> {
        let all = matches!(self, Cure::Exchange(..)).then(|| Cure::all_for(&Fault::Parity))?;
        let caps = all.into_iter().filter(|cure| matches!(cure, Cure::Caps(_)));
        caps.min_by_key(|cure| Reverse(order(&cure.applied(painted))))
    }

    pub fn applied(self, painted: &Painted) -> Painted {
        let mut mended = *painted;
        match self {
            Cure::Turn(slot, places) => {
                let at = slot.stickers();
                (0..at.len()).for_each(|k| mended[at[(k + places) % at.len()]] = painted[at[k]]);
            }
            Cure::Exchange(first, second, places) => {
                let (a, b) = (first.stickers(), second.stickers());
                (0..a.len()).for_each(|k| mended.0.swap(a[k], b[(k + places) % b.len()]));
            }
            Cure::Caps(turn) => {
                let turned = painted.after(&[turn]);
                self.stickers().into_iter().for_each(|centre| mended[centre] = turned[centre]);
            }
        }
        mended
    }

    /// The cubes that an attempt at this may leave, the right one among them.
    pub fn outcomes(self, painted: &Painted) -> Vec<Painted> {
        let turned = |slot: Piece, cube: Painted| {
            (0..slot.stickers().len()).map(move |places| Cure::Turn(slot, places).applied(&cube))
        };
        match self {
            Cure::Turn(slot, _) => Piece::all()
                .filter(|other| other.stickers().len() == slot.stickers().len())
                .flat_map(|other| turned(other, *painted).skip(1))
                .collect(),
            Cure::Exchange(first, second, _) => {
                turned(first, self.applied(painted)).flat_map(|cube| turned(second, cube)).collect()
            }
            Cure::Caps(turn) => [turn, turn.inverse()].map(|turn| Cure::Caps(turn).applied(painted)).to_vec(),
        }
    }

    pub fn stickers(self) -> Vec<usize> {
        match self {
            Cure::Turn(slot, _) => slot.stickers().to_vec(),
            Cure::Exchange(first, second, _) => [first.stickers(), second.stickers()].concat(),
            Cure::Caps(turn) => Face::ALL
                .into_iter()
                .filter(|face| face.axis() != turn.face().axis())
                .map(Face::centre)
                .collect(),
        }
    }

    /// The instruction, which says where a sticker ends up so that no direction can be mistaken.
    pub fn text(self, before: Names) -> Message {
        let lands = |at: usize| self.lands(at, before);
        match self {
            Cure::Turn(slot @ Piece::Corner(_), places) => message!(
                "cure-twist",
                piece = before.piece(slot),
                clockwise = places == 1,
                result = lands(slot.stickers()[0])
            ),
            Cure::Turn(slot, _) => {
                message!("cure-flip", piece = before.piece(slot), result = lands(slot.stickers()[0]))
            }
            Cure::Exchange(first, second, _) => message!(
                "cure-exchange",
                first = before.piece(first),
                second = before.piece(second),
                first_result = lands(second.stickers()[0]),
                second_result = lands(first.stickers()[0])
            ),
            Cure::Caps(_) => message!("cure-caps", caps = self.results(before)),
        }
    }

    /// What each of the stickers that it moves shows afterwards.
    pub fn results(self, before: Names) -> Message {
        Joiner::And.join(self.stickers().into_iter().map(|at| self.lands(at, before)))
    }

    fn lands(self, at: usize, before: Names) -> Message {
        colour_on(before.paint.name(self.applied(before.painted)[at]), Face::of_sticker(at))
    }
}

fn exchanges(slots: &[Piece]) -> Vec<Cure> {
    let pairs = (0..slots.len()).flat_map(|i| slots[i + 1..].iter().map(move |&second| (slots[i], second)));
    pairs.flat_map(|(a, b)| (0..a.stickers().len()).map(move |places| Cure::Exchange(a, b, places))).collect()
}

/// How many pairs of neighbouring stickers on a face are alike.
fn order<T: Copy + PartialEq>(stickers: &Stickers<T>) -> usize {
    let across = (0..54).filter(|&at| at % 3 < 2 && stickers[at] == stickers[at + 1]);
    let down = (0..54).filter(|&at| at % 9 < 6 && stickers[at] == stickers[at + 3]);
    across.count() + down.count()
}
