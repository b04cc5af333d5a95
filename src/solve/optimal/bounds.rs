//! Lower bounds on a cube's distance from solved, by its distance from a subgroup around one axis.

use std::sync::{Mutex, OnceLock};

use crate::solve::search::builder::{self, Ages, Crew};
use crate::solve::search::coordinate::Classed;
use crate::solve::search::coset::{self, Corners, Coset, CosetIndex, Spot};
use crate::solve::search::descents;
use crate::solve::search::effort::Stopped;
use crate::solve::search::lanes::Lanes;
use crate::solve::search::memory::prefetch;
use crate::solve::search::packed::Packed;
use crate::solve::search::small::Small;
use crate::solve::search::turns::Turns;
use crate::solve::two_phase::large::Exact;

/// A table of two bits an entry: the builder's own ages, where it stopped.
///
/// Nearly all cubes lie at three or four distances, and nearly all of a search is spent there. The
/// few nodes that get closer are left to the small tables.
pub struct OptimalLayout {
    index: CosetIndex,
    /// The entries tell apart: further than this, this, one less, and anything closer.
    deepest: u8,
}

impl OptimalLayout {
    pub fn full() -> OptimalLayout {
        OptimalLayout { index: CosetIndex::new(Corners::TwistAndSplit), deepest: 10 }
    }

    #[cfg(test)]
    pub fn miniature() -> OptimalLayout {
        OptimalLayout { index: CosetIndex::new(Corners::Nothing), deepest: 8 }
    }

    pub fn bytes(&self) -> usize {
        self.index.entries() / 64 * size_of::<Ages>()
    }

    pub fn build(&self, table: &mut [u8], crew: Crew) -> Result<(), Stopped> {
        builder::ages(&self.index.space(), self.deepest, bytemuck::cast_slice_mut(table), crew)
    }

    pub fn bounds<'a>(&'a self, table: &'a [u8]) -> Bounds<'a> {
        Bounds::Ages(self, bytemuck::cast_slice(table))
    }
}

/// The table for those who have built no large one. It takes about a second, and is then kept.
pub fn medium(crew: Crew) -> Result<Bounds<'static>, Stopped> {
    static MEDIUM: OnceLock<(OptimalLayout, Vec<Ages>)> = OnceLock::new();
    // Threads wait for one build. If that is stopped, the next of them starts afresh.
    static BUILDING: Mutex<()> = Mutex::new(());
    let _turn = BUILDING.lock();
    let (layout, ages) = match MEDIUM.get() {
        Some(made) => made,
        None => {
            let layout = OptimalLayout { index: CosetIndex::new(Corners::Twist), deepest: 9 };
            let mut ages = vec![[0; 2]; layout.index.entries() / 64];
            layout.build(bytemuck::cast_slice_mut(&mut ages), crew)?;
            MEDIUM.get_or_init(|| (layout, ages))
        }
    };
    Ok(Bounds::Ages(layout, ages))
}

#[derive(Clone, Copy)]
pub enum Bounds<'a> {
    Small(&'static Small),
    Exact(Exact<'a>),
    Ages(&'a OptimalLayout, &'a [Ages]),
}

impl<'a> Bounds<'a> {
    pub fn small() -> Bounds<'a> {
        Bounds::Small(Small::get())
    }

    /// The bounds to ask about nodes with this many moves to go.
    pub fn at(self, to_go: usize) -> Bounds<'a> {
        match self {
            Bounds::Ages(layout, _) if to_go + 2 < layout.deepest.into() => Bounds::small(),
            _ => self,
        }
    }

    /// No bound is greater.
    pub fn furthest(self) -> usize {
        match self {
            Bounds::Small(_) => Small::FURTHEST,
            Bounds::Exact(_) => 12,
            Bounds::Ages(layout, _) => usize::from(layout.deepest) + 1,
        }
    }

    /// The turns within the subgroup around an axis, which are no help in reaching it as a last move.
    pub fn subgroup_turns(self, axis: usize) -> Turns {
        let parts_corners =
            matches!(self, Bounds::Ages(layout, _) if layout.index.corners == Corners::TwistAndSplit);
        Turns::of_axis(axis) | Turns::HALF.when(!parts_corners)
    }

    /// Answers the questions, one pass at a time, so that the reads of each pass overlap.
    #[inline(always)]
    pub fn answer(self, questions: &mut [Question], to_go: usize) {
        match self {
            Bounds::Small(small) => {
                for Question { coset, bound, onward, .. } in questions {
                    (*bound, *onward) = (small.distance(*coset), small.turns(*coset, to_go));
                }
            }
            Bounds::Exact(exact) => {
                locate(exact.index, questions);
                questions.iter().for_each(|question| prefetch(exact.descents, question.spot.index));
                for Question { spot, bound, onward, .. } in questions {
                    (*bound, *onward) =
                        (descents::distance(exact.descents[spot.index]), exact.turns(*spot, to_go));
                }
            }
            Bounds::Ages(layout, ages) => {
                locate(&layout.index, questions);
                questions.iter().for_each(|question| prefetch(ages, question.spot.index / 64));
                for Question { spot, bound, onward, .. } in questions {
                    let age = builder::age(ages, spot.index);
                    (*bound, *onward) = ((layout.deepest + 1 - age) * u8::from(age < 3), Turns::ALL);
                }
            }
        }
    }
}

#[inline(always)]
fn locate(index: &CosetIndex, questions: &mut [Question]) {
    for question in questions.iter_mut() {
        question.corners = index.corners_of(question.coset, question.split.into());
    }
    for question in questions {
        question.spot = index.spot(question.corners, question.coset);
    }
}

/// One view of one cube, on its way to an answer.
#[derive(Clone, Copy, Default)]
pub struct Question {
    coset: Coset,
    split: u8,
    corners: Classed,
    spot: Spot,
    pub bound: u8,
    /// The turns that may begin a way into the subgroup of at most the moves to go.
    pub onward: Turns,
}

impl Question {
    #[inline(always)]
    pub fn ask(&mut self, lanes: impl Lanes, cube: &Packed) {
        (self.coset, self.split) = (Coset::read(lanes, cube), coset::unsigned_split(lanes, cube) as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, stored tables would give false proofs: raise the version of their file.
    #[test]
    fn the_full_layout_is_that_of_version_1() {
        let layout = OptimalLayout::full();
        let found = (layout.bytes(), layout.deepest, layout.index.fingerprint());
        assert_eq!(found, (1295585280, 10, 4691258223818210038));
    }
}
