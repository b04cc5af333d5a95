//! The many cubes that one cube can be solved as, which all have their own short ways into the subgroup.
//!
//! There are three axes, and the inverse, whose solution is read backwards. And there are pre-moves:
//! if `P` solves `B·X`, then `P·B` solves `X`, so a solution may end with any turns `B` chosen first.

use super::PruningTables;
use super::large::Large;
use crate::cube::Moves;
use crate::solve::rules::{Metric, Rules};
use crate::solve::search::coordinate::Classed;
use crate::solve::search::descents::{self, Descent};
use crate::solve::search::lanes::Lanes;
use crate::solve::search::memory::gather;
use crate::solve::search::packed::Packed;
use crate::solve::search::symmetry::Symmetries;
use crate::solve::search::turns::{self, Path, ShortPath, TurnIndex, Turns};

const MOST_PREMOVES: usize = 3;

/// With fewer moves than this left for the first phase, nearly every root is out of reach, and making
/// roots costs more than it finds.
const FEWEST_TO_GO: usize = 8;

/// Into how many pre-moves, beside the first phase, this many moves are worth dividing.
pub fn premove_counts(moves: usize) -> impl Iterator<Item = usize> {
    0..=moves.saturating_sub(FEWEST_TO_GO).min(MOST_PREMOVES)
}

/// A view, after some pre-moves.
#[derive(Clone, Copy)]
pub struct Root {
    view: u8,
    /// The first pre-move is the latest in the path.
    premoves: ShortPath,
}

impl Root {
    /// The same root with its first pre-move made the other way, and the half turn to put before this one's cube
    /// to get its.
    #[inline(always)]
    pub fn twin(self) -> Option<(TurnIndex, Root)> {
        let first = Path::from(self.premoves).last()?;
        Some((turns::doubled(first), Root { premoves: self.premoves.ending_the_other_way(), ..self }))
    }
}

/// The cube and its inverse, each with the three axes upright in turn.
pub struct Views {
    cubes: [Packed; 6],
    /// The turns that the rules allow, as they look in each view.
    turns: [Turns; 6],
    pub metric: Metric,
}

impl Views {
    pub fn new(cube: &Packed, rules: Rules) -> Views {
        let allowed = rules.barred.faces().fold(Turns::ALL, |turns, face| turns & !Turns::of_face(face));
        let (cubes, rotations) = ([*cube, cube.inverse()], &Symmetries::get().views);
        Views {
            cubes: std::array::from_fn(|view| rotations[view % 3].show(&cubes[view / 3])),
            turns: std::array::from_fn(|view| allowed.out_of_view((6 - view) % 3)),
            metric: rules.metric,
        }
    }

    /// No view has a shorter way into the subgroup.
    #[inline(always)]
    pub fn nearest(&self, lanes: impl Lanes, pruning: PruningTables) -> usize {
        let PruningTables::Large(Large { exact, .. }) = pruning else { return 0 };
        let (mut entries, mut descents) = ([Classed::default(); 6], [Descent::default(); 6]);
        for (entry, cube) in entries.iter_mut().zip(&self.cubes) {
            *entry = exact.index.of_cube(lanes, cube).into();
        }
        gather(exact.descents, &entries, &mut descents);
        descents.into_iter().fold(u8::MAX, |least, descent| least.min(descents::distance(descent))).into()
    }

    /// Hands over each root whose pre-moves have this length, with its cube, but not its twin.
    #[inline(always)]
    pub fn each_root(&self, lanes: impl Lanes, length: usize, mut take: impl FnMut(Root, &Packed)) {
        let effects = Packed::turns();
        for view in 0..6 {
            // Symmetric patterns, which are the hard cubes, would be searched several times over.
            if (0..view)
                .any(|other| self.cubes[other] == self.cubes[view] && self.turns[other] == self.turns[view])
            {
                continue;
            }
            let plain = Root { view: view as u8, premoves: ShortPath::EMPTY };
            if length == 0 {
                take(plain, &self.cubes[view]);
                continue;
            }
            // All but the first pre-move. If that were one of the subgroup's turns, it could as well end the second phase.
            for later in self.later_premoves(view, ShortPath::EMPTY, length - 1) {
                let cube = self.cube(lanes, Root { premoves: later, ..plain });
                for first in (self.before(view, later) & Turns::ENTERING).iter() {
                    take(
                        Root { premoves: later.then(first), ..plain },
                        &lanes.product(&effects[first], &cube),
                    );
                }
            }
        }
    }

    fn later_premoves(&self, view: usize, so_far: ShortPath, length: usize) -> Vec<ShortPath> {
        if length == 0 {
            return vec![so_far];
        }
        let longer = |turn| {
            let rest = length.checked_sub(self.metric.cost(turn).into())?;
            Some(self.later_premoves(view, so_far.then(turn), rest))
        };
        self.before(view, so_far).iter().filter_map(longer).flatten().collect()
    }

    fn before(&self, view: usize, premoves: ShortPath) -> Turns {
        Path::from(premoves).last().map_or(Turns::ALL, Turns::before) & self.turns[view]
    }

    #[inline(always)]
    pub fn turns(&self, root: Root) -> Turns {
        self.turns[usize::from(root.view)]
    }

    #[inline(always)]
    pub fn cube(&self, lanes: impl Lanes, root: Root) -> Packed {
        let (effects, mut premoves) = (Packed::turns(), Packed::SOLVED);
        for turn in Path::from(root.premoves).latest_first() {
            premoves = lanes.product(&premoves, &effects[turn]);
        }
        lanes.product(&premoves, &self.cubes[usize::from(root.view)])
    }

    /// The solution of the original cube, from the path that solves a root.
    pub fn solution(&self, root: Root, path: Path) -> Moves {
        let rotation = &Symmetries::get().views[usize::from(root.view % 3)];
        let original = |turn| turns::to_move(rotation.original(turn));
        let mut moves = Vec::with_capacity(Path::LONGEST + MOST_PREMOVES);
        moves.extend(path.latest_first().map(original));
        moves.reverse();
        moves.extend(Path::from(root.premoves).latest_first().map(original));
        let moves = Moves::from(moves);
        if root.view >= 3 { moves.inverse() } else { moves }.merged()
    }
}
