//! The many cubes that one cube can be solved as, which all have their own short ways into the subgroup.
//!
//! There are three axes, and the inverse, whose solution is read backwards. And there are pre-moves:
//! if `P` solves `B·X`, then `P·B` solves `X`, so a solution may end with any turns `B` chosen first.

use crate::cube::Moves;
use crate::solve::search::packed::Packed;
use crate::solve::search::symmetry::Symmetries;
use crate::solve::search::turns::{self, Path, TurnIndex, Turns};

const MOST_PREMOVES: usize = 3;

/// With fewer moves than this left for the first phase, nearly every root is out of reach, and making
/// roots costs more than it finds.
const FEWEST_TO_GO: usize = 8;

/// Into how many pre-moves, beside the first phase, this many moves are worth dividing.
pub fn premove_counts(moves: usize) -> impl Iterator<Item = usize> {
    0..=moves.saturating_sub(FEWEST_TO_GO).min(MOST_PREMOVES)
}

#[derive(Clone, Copy)]
struct Root {
    cube: Packed,
    /// The first pre-move is the latest in the path.
    premoves: Path,
    axis: u8,
    inverted: bool,
}

/// Roots are known by number. An odd one is the twin of the one before: the same, but with its
/// first pre-move made the other way.
pub struct Roots {
    all: Vec<Root>,
    /// Where those with each number of pre-moves begin, and where the last of them end.
    starts: Vec<usize>,
}

impl Roots {
    pub fn new(cube: &Packed) -> Roots {
        let mut all: Vec<Root> = Vec::with_capacity(32);
        for (inverted, cube) in [(false, *cube), (true, cube.inverse())] {
            for (axis, view) in (0..).zip(&Symmetries::get().views) {
                let cube = view.show(&cube);
                // Symmetric patterns, which are the hard cubes, would be searched several times over.
                if all.iter().all(|root| root.cube != cube) {
                    all.push(Root { cube, premoves: Path::EMPTY, axis, inverted });
                }
            }
        }
        Roots { starts: vec![0, all.len()], all }
    }

    pub fn with_premoves(&mut self, count: usize) -> impl Iterator<Item = (u16, &Packed)> {
        while self.starts.len() < count + 2 {
            for plain in 0..self.starts[1] {
                self.add(self.all[plain], self.starts.len() - 1);
            }
            self.starts.push(self.all.len());
        }
        (self.starts[count]..self.starts[count + 1]).map(|i| (2 * i as u16, &self.all[i].cube))
    }

    fn add(&mut self, root: Root, premoves: usize) {
        if premoves == 0 {
            return self.all.push(root);
        }
        // A first pre-move that is one of the subgroup's turns could as well end the second phase.
        let useful = if premoves == 1 { Turns::ENTERING } else { Turns::ALL };
        for turn in (root.premoves.last().map_or(Turns::ALL, Turns::before) & useful).iter() {
            let cube = Packed::turns()[turn].then(&root.cube);
            self.add(Root { cube, premoves: root.premoves.then(turn), ..root }, premoves - 1);
        }
    }

    /// The cube of a root that is no twin.
    pub fn cube(&self, root: u16) -> &Packed {
        &self.all[usize::from(root / 2)].cube
    }

    /// The half turn to put before a root's cube to get its twin's, and the twin.
    pub fn twin(&self, root: u16) -> Option<(TurnIndex, u16)> {
        self.all[usize::from(root / 2)].premoves.last().map(|first| (turns::doubled(first), root + 1))
    }

    /// The solution of the original cube, from the path that solves a root.
    pub fn solution(&self, root: u16, path: Path) -> Moves {
        let Root { premoves, axis, inverted, .. } = self.all[usize::from(root / 2)];
        let premoves = if root % 2 == 1 { premoves.ending_the_other_way() } else { premoves };
        let mut seen = Vec::with_capacity(Path::LONGEST);
        seen.extend(path.latest_first());
        seen.reverse();
        seen.extend(premoves.latest_first());
        let view = &Symmetries::get().views[usize::from(axis)];
        let moves: Moves = seen.into_iter().map(|turn| turns::to_move(view.original(turn))).collect();
        if inverted { moves.inverse() } else { moves }.merged()
    }
}
