//! Every cube that six labelled faces make, and which of them the joints, the order and the scheme prefer.

use std::array;
use std::collections::HashSet;

use super::Options;
use super::arrange::walk;
use super::colouring::{Colouring, standard_grip};
use super::order::Showing;
use super::propose::Faces;
use super::reading::{Placement, laid};
use super::selection::Selection;
use crate::cube::ranking::Ranking;
use crate::cube::{Colour, Face, Grip, Painted, Pieces, Scheme, geometry};
use crate::vision::colour::cheapest;
use crate::vision::detect::{Look, SightingId};

/// The cost of a picture whose faces don't meet as it shows them, and of going against the given order.
/// Guessed.
const BROKEN_LOOK: f32 = 12.0;
const AGAINST_ORDER: f32 = 6.0;

/// What speaks for the solved cube, in nats: it is far commoner than any one that is nearly solved.
/// Guessed.
const SOLVED: f32 = 3.0;

/// With the colours given, a sticker costs nothing or the first of these, and the budget is the second.
/// Derived: any budget between the two costs admits just the exact fits.
const OTHER_COLOUR: f32 = 100.0;
const EXACT_BUDGET: f32 = 1.0;

/// One cube of real pieces.
#[derive(Clone, Debug)]
pub struct Layout {
    pub colouring: Colouring,
    /// In the grip of the colouring's scheme, so that equal cubes are equal here.
    pub painted: Painted,
    pub is_solvable: bool,
    /// How many pictures show neighbours that are none on this cube.
    pub broken_looks: usize,
    /// The regrip after which the faces lie as the given order says.
    pub ordered: Option<Grip>,
    pub cost: f32,
}

/// What is known of the cube besides its colours.
pub struct Clues<'a> {
    pub looks: &'a [Look],
    pub order: Option<[Face; 6]>,
}

impl Clues<'_> {
    /// All layouts of these faces, the most credible first. Where the very same stickers make both, a
    /// solvable cube comes before an impossible one, whatever their schemes.
    pub fn layouts(&self, selection: &Selection, faces: &Faces, colourings: &[Colouring]) -> Vec<Layout> {
        let mut layouts = Vec::new();
        for colouring in colourings {
            let found = cubes(faces, colouring).into_iter();
            layouts.extend(found.map(|(painted, is_solvable)| {
                self.layout(selection, faces, colouring, painted, is_solvable)
            }));
        }
        let rank = |layout: &Layout| (layout.broken_looks, !layout.is_solvable);
        layouts.rank_by(|a, b| rank(a).cmp(&rank(b)).then(a.cost.total_cmp(&b.cost)));
        let mut seen = HashSet::new();
        layouts.retain(|layout| seen.insert(layout.painted));
        layouts
    }

    fn layout(
        &self,
        selection: &Selection,
        faces: &Faces,
        colouring: &Colouring,
        painted: Painted,
        is_solvable: bool,
    ) -> Layout {
        let (_, broken_looks) = self.place(selection, faces, &painted, colouring.mirrored);
        let ordered = self.order.and_then(|order| {
            Showing::of(self.looks, selection, faces)?.grip(order, &painted, colouring.mirrored)
        });
        let against_order = if self.order.is_some() && ordered.is_none() { AGAINST_ORDER } else { 0.0 };
        let fame = if painted.is_plain() { SOLVED } else { 0.0 };
        let cost = colouring.cost - fame + BROKEN_LOOK * broken_looks as f32 + against_order;
        Layout { colouring: *colouring, painted, is_solvable, broken_looks, ordered, cost }
    }

    /// Where each sighting lies on this cube, and how many pictures' joints that breaks.
    pub fn place(
        &self,
        selection: &Selection,
        faces: &Faces,
        painted: &Painted,
        mirrored: bool,
    ) -> (Vec<Placement>, usize) {
        let scheme = painted.scheme();
        let place_of = |group: usize| scheme.face(faces[group][4]).expect("the cube is made of these faces");
        let mut broken = Vec::new();
        let mut placements = Vec::new();
        for (group, member) in selection.members() {
            let SightingId { look, face } = member.id;
            let at = place_of(group);
            let joints = self.looks[look].joints.iter().flat_map(|joint| [(joint, 0), (joint, 1)]);
            let neighbours =
                joints.filter(|(joint, own)| joint.faces[*own] == face).filter_map(|(joint, own)| {
                    let side = joint.sides[own] % 4;
                    let other = selection.group_of(SightingId { look, face: joint.faces[1 - own] })?;
                    Some((if mirrored { (4 - side) % 4 } else { side }, place_of(other)))
                });
            let shown = member.shown(faces[group]);
            let mut turns = (0..4).filter(|&quarters| laid(shown, mirrored, quarters) == painted.face(at));
            let any = turns.clone().next().unwrap_or(0);
            let joined = turns.find(|quarters| {
                neighbours.clone().all(|(side, other)| geometry::neighbour(at, side + quarters) == other)
            });
            if joined.is_none() && !broken.contains(&look) {
                broken.push(look);
            }
            placements.push(Placement { look, face, at, quarters: joined.unwrap_or(any) });
        }
        placements.rank_by_key(|placement| (placement.look, placement.face));
        (placements, broken.len())
    }
}

/// The cubes of real pieces that these faces make, each with whether it can be solved.
fn cubes(faces: &Faces, colouring: &Colouring) -> Vec<(Painted, bool)> {
    let exactly = |colour: Colour| array::from_fn(|k| if k == colour as usize { 0.0 } else { OTHER_COLOUR });
    let mut cubes = Vec::new();
    walk(&faces.map(|face| face.map(exactly)), colouring, EXACT_BUDGET, &mut |arrangement| {
        let homes = arrangement.costs.map(|costs| Face::ALL[cheapest(costs) as usize]);
        if let Some(pieces) = Pieces::read(&homes) {
            cubes.push((homes.map(|home| colouring.scheme.colour(home)), pieces.is_solvable()));
        }
        EXACT_BUDGET
    });
    cubes
}

/// The solvable cubes that the faces make if only some of them are mirror images, as when photos come from
/// both cameras of a phone.
pub fn if_some_are_mirrored(faces: &Faces, options: &Options) -> impl Iterator<Item = Painted> {
    let flipped = |which: u8| array::from_fn(|face| laid(faces[face], which >> face & 1 == 1, 0));
    let of_scheme = move |scheme: Scheme| {
        (1..63)
            .flat_map(move |which| cubes(&flipped(which), &Colouring { scheme, mirrored: false, cost: 0.0 }))
    };
    let may_be = options.mirror.is_none() && !options.is_one_camera;
    let schemes = [Scheme::USUAL, Scheme::JAPANESE].into_iter().chain(options.profile.scheme);
    let cubes = schemes.filter(move |_| may_be).flat_map(of_scheme);
    cubes.filter_map(|(painted, is_solvable)| is_solvable.then_some(painted))
}

impl Layout {
    /// The cube as it is handed on.
    pub fn held(&self) -> Painted {
        self.painted.held(self.ordered.unwrap_or_else(|| standard_grip(self.painted.scheme())))
    }
}

/// The distinct cubes that are as credible as the first layout.
pub fn foremost(layouts: &[Layout]) -> &[Layout] {
    let is_tied =
        |layout: &Layout| layout.is_solvable == layouts[0].is_solvable && layout.cost == layouts[0].cost;
    &layouts[..layouts.iter().take_while(|layout| is_tied(layout)).count()]
}
