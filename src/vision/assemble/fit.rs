//! One view against candidate cubes, for following a solve.

use std::array;

use super::reading::laid;
use crate::cube::{Face, Grip, Painted, geometry};
use crate::vision::colour::{Costs, LightTable, Profile};
use crate::vision::detect::Look;

/// What every labelling of one picture's faces would cost, whatever the light.
#[derive(Clone, Debug)]
pub struct ViewCosts {
    tables: Vec<LightTable>,
    costs: Vec<Costs>,
    beside: Vec<JoinedFace>,
}

/// A face of the look that is joined to the first.
#[derive(Clone, Copy, Debug)]
struct JoinedFace {
    face: usize,
    /// The side of the first face at which it lies.
    front_side: usize,
    own_side: usize,
}

impl ViewCosts {
    /// `profile` is best the one that scanning this cube gave.
    pub fn new(look: &Look, profile: &Profile) -> ViewCosts {
        let tables: Vec<_> = look.faces.iter().map(|face| LightTable::new(&face.samples, profile)).collect();
        let ends = look.joints.iter().flat_map(|joint| [(joint, 0), (joint, 1)]);
        let beside = ends
            .filter(|(joint, own)| {
                joint.faces[*own] == 0 && (1..tables.len()).contains(&joint.faces[1 - own])
            })
            .map(|(joint, own)| JoinedFace {
                face: joint.faces[1 - own],
                front_side: joint.sides[own] % 4,
                own_side: joint.sides[1 - own] % 4,
            });
        ViewCosts { costs: tables.iter().map(LightTable::costs).collect(), beside: beside.collect(), tables }
    }

    /// For each sticker of the look's face, the cost of each colour: 0 for its best, and at most 6,
    /// since any sticker may be a finger.
    pub fn costs(&self, face: usize) -> &Costs {
        &self.costs[face]
    }

    /// The cost of the view if its first face is the front of `cube.held(grip)`, upright, and the
    /// faces joined to it lie beside it. 0 is as good as any cube could be.
    pub fn fit(&self, cube: &Painted, grip: Grip, mirrored: bool) -> f32 {
        let held = cube.held(grip);
        let seen = if mirrored { held.mirrored() } else { held };
        let front = self.tables.first().map_or(0.0, |table| table.cost(&seen.face(Face::F)));
        // For each side of the front face, the side of its neighbour that meets it.
        let meeting: [usize; 4] = array::from_fn(|side| (side + 2) % 4);
        let beside = self.beside.iter().map(|&JoinedFace { face, front_side, own_side }| {
            let colours = seen.face(geometry::neighbour(Face::F, front_side));
            self.tables[face].cost(&laid(colours, false, own_side + 4 - meeting[front_side]))
        });
        front + beside.sum::<f32>()
    }
}
