//! The second phase's tables: how far a cube of the subgroup is from solved.
//!
//! A search keeps the cube itself and ranks it afresh at each turn. Tables of what turns do to the
//! ranks would not stay in the processor's cache, and each read of them would wait for the one before.

use std::sync::LazyLock;

use crate::solve::search::builder::Crew;
use crate::solve::search::coordinate::{Classed, Classes, Coordinate};
use crate::solve::search::coset::{self, SPLITS};
use crate::solve::search::descents::{self, Short};
use crate::solve::search::effort::Stopped;
use crate::solve::search::lanes::{Lanes, Portable};
use crate::solve::search::packed::Packed;
use crate::solve::search::ready_made::ready_made;
use crate::solve::search::space::{Space, Window};
use crate::solve::search::symmetry::{SYMMETRIES, Symmetries};
use crate::solve::search::turns::Turns;

const ORDERS: usize = 40_320;
const SLICE_ORDERS: usize = 24;

/// The orders of the corners, the top and bottom edges and the middle edges, which together are the cube.
pub struct Subgroup {
    symmetries: &'static Symmetries,
    corners: Orders,
    edges: Orders,
    slice: Coordinate,
    pub corners_with_slice: &'static [Short],
}

/// The orders of eight pieces, by class.
struct Orders {
    classes: Classes,
    /// `classes.of` in half the space, as it must stay in the processor's cache.
    compact: Vec<u16>,
}

impl Orders {
    fn new(read: impl Fn(&Packed) -> usize) -> Orders {
        let classes = Classes::new(ORDERS, Turns::SUBGROUP, SYMMETRIES, read);
        Orders { compact: classes.of.iter().map(|classed| classed.compact()).collect(), classes }
    }

    #[inline(always)]
    fn of(&self, order: usize) -> Classed {
        Classed::from_compact(self.compact[order])
    }
}

impl Subgroup {
    pub fn get() -> &'static Subgroup {
        static SUBGROUP: LazyLock<Subgroup> = LazyLock::new(|| {
            let (corners, edges) = (Orders::new(Packed::corner_order), Orders::new(Packed::edge_order));
            let slice = Coordinate::new(SLICE_ORDERS, Turns::SUBGROUP, Packed::slice_order);
            let corners_with_slice = ready_made!(
                "corners-with-slice",
                descents::at_once(&Space::new(&corners.classes, &slice), descents::shorten)
            );
            Subgroup { symmetries: Symmetries::get(), corners, edges, slice, corners_with_slice }
        });
        &SUBGROUP
    }

    /// A cube's entry in a table of the corners' order with the middle edges'.
    #[inline(always)]
    pub fn corners_entry(&self, cube: &Packed) -> Classed {
        let corners = self.corners.of(cube.corner_order());
        corners.in_column(SLICE_ORDERS, self.slice.seen[cube.slice_order()][corners.symmetry()].into())
    }

    /// A cube's entry in a table of the edges' order with something about the corners.
    #[inline(always)]
    pub fn edges_entry(&self, lanes: impl Lanes, pairing: Pairing, cube: &Packed) -> Classed {
        let edges = self.edges.of(cube.edge_order());
        // Nothing is twisted in the subgroup, so a mirror needs no more care than a rotation.
        let seen = self.symmetries.upright[edges.symmetry()].show_rotated(lanes, cube);
        edges.in_column(pairing.columns(), pairing.column(lanes, &seen))
    }
}

/// What a table knows of the corners, beside the order of the top and bottom edges.
#[derive(Clone, Copy)]
pub enum Pairing {
    /// Which of them are in which layer.
    Split,
    Order,
}

impl Pairing {
    fn columns(self) -> usize {
        match self {
            Pairing::Split => SPLITS,
            Pairing::Order => ORDERS,
        }
    }

    #[inline(always)]
    fn column(self, lanes: impl Lanes, cube: &Packed) -> usize {
        match self {
            Pairing::Split => coset::split(lanes, cube),
            Pairing::Order => cube.corner_order(),
        }
    }

    pub fn entries(self) -> usize {
        Subgroup::get().edges.classes.count() * self.columns()
    }

    fn space(self) -> Space<'static> {
        let columns = Coordinate::new(self.columns(), Turns::SUBGROUP, |cube| self.column(Portable, cube));
        Space::new(&Subgroup::get().edges.classes, &columns)
    }

    pub fn build(self, table: &mut [Short], crew: Crew) -> Result<(), Stopped> {
        descents::build(&self.space(), table, descents::shorten, crew)
    }
}

/// Descents for edges paired with corners.
#[derive(Clone, Copy)]
pub struct Pairs<'a> {
    pub pairing: Pairing,
    pub descents: &'a [Short],
}

impl Pairs<'_> {
    pub fn small() -> Pairs<'static> {
        static SMALL: LazyLock<&[Short]> = LazyLock::new(|| {
            ready_made!("edges-with-split", descents::at_once(&Pairing::Split.space(), descents::shorten))
        });
        Pairs { pairing: Pairing::Split, descents: *SMALL }
    }
}

/// Distances in quarter turns. Most of the subgroup's turns count twice, so the other tables would say little.
pub struct QuarterDistances {
    pub corners_with_slice: Vec<u8>,
    pub edges_with_split: Vec<u8>,
}

impl QuarterDistances {
    pub fn get() -> &'static QuarterDistances {
        static ALL: LazyLock<QuarterDistances> = LazyLock::new(|| {
            let group = Subgroup::get();
            QuarterDistances {
                corners_with_slice: in_quarter_turns(&Space::new(&group.corners.classes, &group.slice)),
                edges_with_split: in_quarter_turns(&Pairing::Split.space()),
            }
        });
        &ALL
    }
}

/// Lowers each entry to its neighbours' plus the turn between them, until none changes.
fn in_quarter_turns(space: &Space) -> Vec<u8> {
    let mut distances = vec![u8::MAX; space.entries() + size_of::<Window>()];
    distances[0] = 0;
    let (mut turned, mut has_changed) = (vec![0; space.columns], true);
    while std::mem::take(&mut has_changed) {
        for (row, turn) in (0..space.rows()).flat_map(|row| space.turns().iter().map(move |turn| (row, turn)))
        {
            let link = space.link(row, turn);
            link.gather(distances[link.row * space.columns..].first_chunk().expect("padded"), &mut turned);
            let cost = 1 + u8::from(Turns::HALF.contains(turn));
            for (own, turned) in distances[row * space.columns..].iter_mut().zip(&turned) {
                has_changed |= turned.saturating_add(cost) < *own;
                *own = turned.saturating_add(cost).min(*own);
            }
        }
    }
    distances.truncate(space.entries());
    distances
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn distances_in_quarter_turns_agree_with_a_plain_search() {
        let (group, tables) = (Subgroup::get(), QuarterDistances::get());
        let by_corners = |cube: &Packed| {
            let entry = tables.corners_with_slice[group.corners_entry(cube).class()];
            ((cube.corner_order(), cube.slice_order()), entry)
        };
        let by_edges = |cube: &Packed| {
            let entry = tables.edges_with_split[group.edges_entry(Portable, Pairing::Split, cube).class()];
            ((cube.edge_order(), coset::split(Portable, cube)), entry)
        };
        for read in [&by_corners as &dyn Fn(&Packed) -> _, &by_edges] {
            let (mut met, mut layers) = (HashMap::new(), vec![Vec::new(); 11]);
            layers[0].push(Packed::SOLVED);
            for distance in 0..9 {
                for cube in std::mem::take(&mut layers[distance]) {
                    let (value, entry) = read(&cube);
                    if met.insert(value, ()).is_none() {
                        assert_eq!(usize::from(entry), distance);
                        for turn in Turns::SUBGROUP.iter() {
                            let cost = 1 + usize::from(Turns::HALF.contains(turn));
                            layers[distance + cost].push(cube.then(&Packed::turns()[turn]));
                        }
                    }
                }
            }
            assert!(met.len() > 5000);
        }
    }
}
