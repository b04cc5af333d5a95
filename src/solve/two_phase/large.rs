//! The large two-phase tables: exact signposts into the subgroup, then all corners with eight edges.

use super::Guide;
use super::finish::{PairIndex, Pairs};
use crate::solve::search::builder::Crew;
use crate::solve::search::coset::{Corners, CosetIndex, Spot};
use crate::solve::search::effort::Stopped;
use crate::solve::search::signposts::{self, Reader, Short, Signpost};
use crate::solve::search::turns::Turns;

/// A signpost for every coset, so that the first phase meets next to no dead ends.
#[derive(Clone, Copy)]
pub struct Exact<'a> {
    pub index: &'a CosetIndex,
    pub posts: &'a [Signpost],
    reader: &'static Reader,
}

impl Exact<'_> {
    /// The turns that begin a way into the subgroup of at most `to_go` moves.
    #[inline]
    pub fn turns(self, spot: Spot, to_go: usize) -> Turns {
        self.reader.turns(self.posts[spot.index], spot.symmetry, to_go)
    }
}

pub struct Layout {
    cosets: CosetIndex,
    pairs: PairIndex,
}

impl Layout {
    pub fn full() -> Layout {
        Layout { cosets: CosetIndex::new(Corners::Twist), pairs: PairIndex::large() }
    }

    #[cfg(test)]
    pub fn miniature() -> Layout {
        Layout { cosets: CosetIndex::new(Corners::Nothing), pairs: PairIndex::small() }
    }

    pub fn bytes(&self) -> usize {
        self.post_bytes() + self.pairs.entries() * size_of::<Short>()
    }

    fn post_bytes(&self) -> usize {
        self.cosets.entries() * size_of::<Signpost>()
    }

    pub fn build(&self, table: &mut [u8], crew: Crew) -> Result<(), Stopped> {
        let (posts, pairs) = table.split_at_mut(self.post_bytes());
        signposts::build(&self.cosets.space(), posts.as_chunks_mut().0, |post| post, crew)?;
        self.pairs.build(pairs.as_chunks_mut().0, crew)
    }

    pub fn guide<'a>(&'a self, table: &'a [u8]) -> Guide<'a> {
        let (posts, pairs) = table.split_at(self.post_bytes());
        Guide::Large(
            Exact { index: &self.cosets, posts: posts.as_chunks().0, reader: Reader::get() },
            Pairs { index: &self.pairs, posts: pairs.as_chunks().0 },
        )
    }
}
