//! A bounded walk through the ways to put six faces on a cube: which lies where, and how turned.

use std::array;
use std::sync::LazyLock;

use super::colouring::Colouring;
use super::reading::laid;
use crate::cube::{CORNER_STICKERS, EDGE_STICKERS, Face, Piece, Stickers, turned_grid};
use crate::vision::colour::{Costs, cheapest};

/// Places are filled in this order, which completes a corner early.
const PLACES: [Face; 6] = [Face::U, Face::F, Face::R, Face::L, Face::B, Face::D];

/// Of the 720 ways to deal out the centres, at most this many of the cheapest are tried. Guessed.
const CENTRE_DEALS: usize = 12;

/// For each step, the slots whose last sticker it brings.
static COMPLETED: LazyLock<[Vec<Piece>; 6]> = LazyLock::new(|| {
    let step_of = |face: Face| PLACES.iter().position(|&place| place == face);
    array::from_fn(|step| {
        Piece::all().filter(|slot| slot.faces().map(step_of).max() == Some(Some(step))).collect()
    })
});

/// Rotations of a face are alike if their costs differ by less than this, in nats. Guessed.
const ALIKE: f32 = 1.0;

/// In that comparison, a colour that costs more than this is simply ruled out. Guessed.
const RULED_OUT: f32 = 3.5;

#[derive(Clone, Debug)]
pub struct Arrangement {
    /// For each place, which of the six given faces lies there.
    pub faces: [usize; 6],
    /// For each place, how that face is turned.
    pub quarters: [usize; 6],
    /// For each sticker, the cost of its belonging to each face of the cube.
    pub costs: Stickers<[f32; 6]>,
    pub centre_cost: f32,
}

impl Arrangement {
    /// For each piece, what it costs in `slot` in each of its `N` orientations.
    pub fn options<const N: usize, const COUNT: usize>(
        &self,
        slots: &[[usize; N]; COUNT],
        slot: usize,
    ) -> [[f32; N]; COUNT] {
        let seen = slots[slot].map(|sticker| &self.costs[sticker]);
        slots.map(|home| array::from_fn(|turn| (0..N).map(|k| seen[(k + turn) % N][home[k] / 9]).sum()))
    }

    fn least(&self, slot: Piece) -> f32 {
        let least = |options: &[f32]| {
            options.iter().fold(f32::MAX, |least, &cost| if cost < least { cost } else { least })
        };
        match slot {
            Piece::Corner(i) => least(self.options(&CORNER_STICKERS, i.into()).as_flattened()),
            Piece::Edge(i) => least(self.options(&EDGE_STICKERS, i.into()).as_flattened()),
        }
    }
}

/// Calls `visit` with every arrangement in which real pieces could cost at most `budget`, were a piece
/// allowed to come twice. `visit` returns the budget from then on. Costs are never negative.
pub fn walk(
    faces: &[Costs; 6],
    colouring: &Colouring,
    budget: f32,
    visit: &mut dyn FnMut(&Arrangement) -> f32,
) {
    let by_home = faces.map(|face| face.map(|costs| colouring.scheme.0.map(|colour| costs[colour as usize])));
    let turns = by_home.map(|face| {
        let distinct = (1..4).find(|&quarters| is_alike(&face, &turned_grid(face, quarters))).unwrap_or(4);
        (0..distinct).map(|quarters| laid(face, colouring.mirrored, quarters)).collect()
    });
    let mut deals = Vec::new();
    deal(&by_home.map(|face| face[4]), &mut Vec::new(), 0.0, budget, &mut deals);
    let costs = Stickers([[0.0; 6]; 54]);
    let arrangement = Arrangement { faces: [0; 6], quarters: [0; 6], costs, centre_cost: 0.0 };
    let mut walker = Walker { turns, arrangement, budget, visit };
    for (cost, faces) in deals {
        walker.arrangement.faces = faces;
        walker.arrangement.centre_cost = cost;
        walker.fill(0, cost);
    }
}

/// Whether turning a face changes nothing that matters, as on a solved cube. That spares up to
/// 4,095 copies of each arrangement. Only alternatives that go against clear stickers are lost.
fn is_alike(a: &Costs, b: &Costs) -> bool {
    let close = |(a, b): (&f32, &f32)| (a.min(RULED_OUT) - b.min(RULED_OUT)).abs() < ALIKE;
    a.iter().zip(b).all(|(a, b)| cheapest(*a) == cheapest(*b) && a.iter().zip(b).all(close))
}

/// Keeps in `deals` the cheapest ways to give each place a face by its centre, cheapest first.
fn deal(
    centres: &[[f32; 6]; 6],
    dealt: &mut Vec<usize>,
    cost: f32,
    budget: f32,
    deals: &mut Vec<(f32, [usize; 6])>,
) {
    if cost > deals.get(CENTRE_DEALS - 1).map_or(budget, |&(dearest, _)| dearest) {
        return;
    }
    if let Ok(faces) = dealt.as_slice().try_into() {
        deals.insert(deals.partition_point(|&(other, _)| other <= cost), (cost, faces));
        return deals.truncate(CENTRE_DEALS);
    }
    for face in 0..6 {
        if !dealt.contains(&face) {
            let cost = cost + centres[face][dealt.len()];
            dealt.push(face);
            deal(centres, dealt, cost, budget, deals);
            dealt.pop();
        }
    }
}

struct Walker<'a> {
    /// For each face, its costs in each distinct rotation.
    turns: [Vec<Costs>; 6],
    arrangement: Arrangement,
    budget: f32,
    visit: &'a mut dyn FnMut(&Arrangement) -> f32,
}

impl Walker<'_> {
    fn fill(&mut self, step: usize, cost: f32) {
        if cost > self.budget {
            return;
        }
        let Some(&place) = PLACES.get(step) else {
            self.budget = (self.visit)(&self.arrangement);
            return;
        };
        let face = self.arrangement.faces[place as usize];
        for quarters in 0..self.turns[face].len() {
            self.arrangement.quarters[place as usize] = quarters;
            self.arrangement.costs.set_face(place, self.turns[face][quarters]);
            let with_slot = |cost: f32, &slot| {
                Some(cost + self.arrangement.least(slot)).filter(|&cost| cost <= self.budget)
            };
            if let Some(cost) = COMPLETED[step].iter().try_fold(cost, with_slot) {
                self.fill(step + 1, cost);
            }
        }
    }
}
