//! Whether 54 stickers make a solvable cube, and every reason why not.

use super::{Cube, Facelets, Pieces};

/// One reason why no turns can solve a cube.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// Two centres are alike.
    Centres,
    /// A piece does not exist, or is there twice.
    Piece,
    /// A corner is twisted.
    Twist,
    /// An edge is flipped.
    Flip,
    /// Two pieces are exchanged.
    Parity,
}

/// The stickers make no solvable cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this cube can't be solved: {0:?}")]
pub struct Impossible(Vec<Fault>);

impl TryFrom<Facelets> for Cube {
    type Error = Impossible;

    fn try_from(facelets: Facelets) -> Result<Cube, Impossible> {
        let named = facelets.0.by_centres().ok_or(Impossible(vec![Fault::Centres]))?;
        let pieces = Pieces::read(&named.0).ok_or(Impossible(vec![Fault::Piece]))?;
        let faults = [
            (pieces.twist() != 0, Fault::Twist),
            (pieces.is_flipped(), Fault::Flip),
            (pieces.is_swapped(), Fault::Parity),
        ];
        Cube::from_pieces(pieces).ok_or_else(|| {
            Impossible(faults.into_iter().filter_map(|(found, fault)| found.then_some(fault)).collect())
        })
    }
}
