//! The large two-phase tables: exact signposts into the subgroup, then all corners with eight edges.

use super::Guide;
use super::finish::{PairIndex, Pairs};
use crate::solve::search::builder::{self, Crew};
use crate::solve::search::coset::{Corners, CosetIndex};
use crate::solve::search::effort::Stopped;
use crate::solve::search::signposts::{self, Signpost};

/// A signpost for every coset, so that the first phase meets next to no dead ends.
#[derive(Clone, Copy)]
pub struct Exact<'a> {
    pub index: &'a CosetIndex,
    pub posts: &'a [Signpost],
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
        self.post_bytes() + self.pairs.entries()
    }

    fn post_bytes(&self) -> usize {
        self.cosets.entries() * size_of::<Signpost>()
    }

    pub fn build(&self, table: &mut [u8], crew: Crew) -> Result<(), Stopped> {
        let (posts, pairs) = table.split_at_mut(self.post_bytes());
        let (space, mut distances) = (self.cosets.space(), vec![0; self.cosets.entries()]);
        builder::distances(&space, &mut distances, crew)?;
        signposts::build(&space, &distances, posts.as_chunks_mut().0, crew)?;
        drop(distances);
        self.pairs.build(pairs, crew)
    }

    pub fn guide<'a>(&'a self, table: &'a [u8]) -> Guide<'a> {
        let (posts, distances) = table.split_at(self.post_bytes());
        Guide::Large(
            Exact { index: &self.cosets, posts: posts.as_chunks().0 },
            Pairs { index: &self.pairs, distances },
        )
    }
}
