//! The cheapest labellings of six faces that make a cube of real pieces, solvable or not.

use std::array;
use std::collections::HashMap;

use super::arrange::{Arrangement, walk};
use super::assign::{Assignment, Filling};
use super::colouring::Colouring;
use super::reading::laid;
use crate::cube::{CORNER_STICKERS, Colour, EDGE_STICKERS, Face, Pieces};
use crate::vision::colour::Costs;

/// The colours of six faces, each as it was seen.
pub type Faces = [[Colour; 9]; 6];

/// Labellings that cost this much more than the best one are no alternatives to it. Guessed, above the
/// widest margin that a verdict needs.
pub const WINDOW: f32 = 16.0;

/// A labelling that goes this far against the stickers' own colours is never believed. Guessed.
const HOPELESS: f32 = 32.0;

/// Steps of search allowed, an arrangement counting for [`ARRANGEMENT_EFFORT`]. Legible faces need a
/// hundredth of it, and illegible ones would otherwise take minutes. Guessed.
const EFFORT: u32 = 600_000;
const ARRANGEMENT_EFFORT: u32 = 100;

/// Plain faces give one labelling in thousands of arrangements. Alternatives are sought in this many of
/// them. Guessed.
const REPEATS: u32 = 32;

/// The best labelling bounds the search, so it is sought with small budgets first. Guessed.
const BUDGETS: [f32; 3] = [6.0, 14.0, HOPELESS];

/// Taken from a bound on costs, so that labellings which tie with the dearest are not sought.
const ROUNDING: f32 = 1e-3;

pub struct Proposals {
    /// Cheapest first.
    pub labellings: Vec<(f32, Faces)>,
    /// Every labelling that is not listed costs at least this much more than the first.
    pub horizon: f32,
}

/// Up to `count` labellings. `costs` are counted from each sticker's best colour.
pub fn propose(costs: &[Costs; 6], colourings: &[Colouring], count: usize) -> Proposals {
    let mut search =
        Proposer { count, limit: 0.0, effort: EFFORT, found: Vec::new(), repeats: HashMap::new() };
    for limit in BUDGETS {
        if search.found.is_empty() {
            search.limit = limit;
            search.run(costs, colourings, 1);
        }
    }
    if count > 1
        && let Some(&(least, _)) = search.found.first()
    {
        search.limit = least + WINDOW;
        search.run(costs, colourings, count);
    }
    let least = search.found.first().map_or(0.0, |best| best.0);
    let horizon = if search.effort == 0 { 0.0 } else { search.bound() - least };
    Proposals { labellings: search.found, horizon }
}

struct Proposer {
    count: usize,
    limit: f32,
    effort: u32,
    found: Vec<(f32, Faces)>,
    repeats: HashMap<Faces, u32>,
}

impl Proposer {
    fn run(&mut self, costs: &[Costs; 6], colourings: &[Colouring], count: usize) {
        self.count = count;
        self.repeats.clear();
        for colouring in colourings {
            walk(costs, colouring, self.bound() - colouring.cost, &mut |arrangement| {
                self.visit(arrangement, colouring);
                self.bound() - colouring.cost
            });
        }
    }

    /// Only cheaper labellings are still of interest.
    fn bound(&self) -> f32 {
        let dearest = self.found.get(self.count - 1).map_or(self.limit, |dearest| dearest.0 - ROUNDING);
        if self.effort == 0 { -1.0 } else { dearest }
    }

    fn visit(&mut self, arrangement: &Arrangement, colouring: &Colouring) {
        self.effort = self.effort.saturating_sub(ARRANGEMENT_EFFORT);
        let corners = Assignment::new(array::from_fn(|slot| arrangement.options(&CORNER_STICKERS, slot)));
        let least = colouring.cost + arrangement.centre_cost + corners.least;
        if least > self.bound() {
            return;
        }
        let edges = Assignment::new(array::from_fn(|slot| arrangement.options(&EDGE_STICKERS, slot)));
        let least = least + edges.least;
        if least > self.bound() {
            return;
        }
        let best = labelling(arrangement, colouring, &corners.best, &edges.best);
        self.keep(least, best);
        let repeats = self.repeats.entry(best).or_default();
        *repeats += 1;
        if *repeats > REPEATS || self.count == 1 {
            return;
        }
        let within = self.bound() - least;
        let edges = edges.cheapest(self.count, within, &mut self.effort);
        for (for_corners, corners) in corners.cheapest(self.count, within, &mut self.effort) {
            for (for_edges, edges) in &edges {
                let cost = least + for_corners + for_edges;
                if cost > self.bound() {
                    break;
                }
                self.keep(cost, labelling(arrangement, colouring, &corners, edges));
            }
        }
    }

    fn keep(&mut self, cost: f32, faces: Faces) {
        match self.found.iter().position(|known| known.1 == faces) {
            Some(known) if self.found[known].0 <= cost => return,
            Some(known) => drop(self.found.remove(known)),
            None => {}
        }
        self.found.insert(self.found.partition_point(|known| known.0 <= cost), (cost, faces));
        self.found.truncate(self.count);
    }
}

/// The colours that these pieces give the faces.
fn labelling(
    arrangement: &Arrangement,
    colouring: &Colouring,
    corners: &Filling<8>,
    edges: &Filling<12>,
) -> Faces {
    let pieces = Pieces {
        corners: corners.map(|(piece, _)| piece),
        twists: corners.map(|(_, turn)| turn),
        edges: edges.map(|(piece, _)| piece),
        flips: edges.map(|(_, turn)| turn),
    };
    let painted = colouring.scheme.paint(&pieces.facelets());
    let mut faces = [[Colour::White; 9]; 6];
    for place in Face::ALL {
        let sources = laid(array::from_fn(|i| i), colouring.mirrored, arrangement.quarters[place as usize]);
        for (source, colour) in sources.into_iter().zip(painted.face(place)) {
            faces[arrangement.faces[place as usize]][source] = colour;
        }
    }
    faces
}
