//! Sightings chosen as the faces of one cube, and the way between a face and its sightings.

use std::array;

use super::group::Gathering;
use super::propose::Faces;
use crate::cube::ranking::Ranking;
use crate::cube::{Colour, turned_grid};
use crate::vision::colour::{Costs, ObservedFace, cheapest};
use crate::vision::detect::SightingId;

/// Of a face's sightings, this many of the best are fitted. More would add time and little else. Guessed.
const FITTED: usize = 4;

/// Repeats share most of their errors, so each weighs their number to this power: four count as one and a
/// half. Guessed.
const REPEAT_POWER: f32 = -0.7;

/// One sighting of a face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member {
    pub id: SightingId,
    /// Its index in the [`Gathering`].
    pub index: usize,
    /// Turned clockwise by this much, it lies as the group's first member does.
    pub quarters: usize,
}

impl Member {
    /// The group's nine values as this sighting shows them.
    pub fn shown<T: Copy>(&self, grid: [T; 9]) -> [T; 9] {
        turned_grid(grid, 4 - self.quarters)
    }
}

/// The sightings of one face, in order.
pub type Group = Vec<Member>;

/// Six groups when a cube is studied, and otherwise fewer.
#[derive(Clone, Debug)]
pub struct Selection {
    pub groups: Vec<Group>,
    /// The views that are fitted.
    pub observed_faces: Vec<ObservedFace>,
    /// For each of those, its group and its member.
    fitted: Vec<(usize, Member)>,
}

impl Selection {
    pub fn new(gathering: &Gathering, mut groups: Vec<Group>) -> Selection {
        for group in &mut groups {
            group.rank_by_key(|member| member.index);
            let first = group[0].quarters;
            group.iter_mut().for_each(|member| member.quarters = (member.quarters + 4 - first) % 4);
        }
        groups.rank_by_key(|group| group[0].index);
        let (mut observed_faces, mut fitted) = (Vec::new(), Vec::new());
        for (at, group) in groups.iter().enumerate() {
            let mut best = group.clone();
            best.rank_by(|a, b| gathering.quality(b.index).total_cmp(&gathering.quality(a.index)));
            best.truncate(FITTED);
            let weight = (best.len() as f32).powf(REPEAT_POWER);
            let pins = gathering.pins(group);
            for member in best {
                observed_faces.push(ObservedFace { weight, ..gathering.pinned_view(&member, pins) });
                fitted.push((at, member));
            }
        }
        Selection { groups, observed_faces, fitted }
    }

    /// Every member, with the index of its group.
    pub fn members(&self) -> impl Iterator<Item = (usize, &Member)> {
        self.groups.iter().enumerate().flat_map(|(at, group)| group.iter().map(move |member| (at, member)))
    }

    pub fn group_of(&self, id: SightingId) -> Option<usize> {
        self.members().find(|(_, member)| member.id == id).map(|(group, _)| group)
    }

    /// The place of a sighting among the views that are fitted.
    pub fn fitted_index(&self, id: SightingId) -> Option<usize> {
        self.fitted.iter().position(|(_, member)| member.id == id)
    }

    /// Values for each face, as the views of the sightings show them.
    pub fn spread<T: Copy>(&self, faces: &[[T; 9]]) -> Vec<[T; 9]> {
        self.fitted.iter().map(|(group, member)| member.shown(faces[*group])).collect()
    }

    /// The views' costs, added up for each face and counted from each sticker's best colour.
    pub fn merge(&self, costs: &[Costs]) -> [Costs; 6] {
        let mut merged = [Costs::default(); 6];
        for ((view, costs), (group, member)) in self.observed_faces.iter().zip(costs).zip(&self.fitted) {
            let sums = merged[*group].as_flattened_mut().iter_mut();
            for (sum, cost) in sums.zip(turned_grid(*costs, member.quarters).as_flattened()) {
                *sum += view.weight * cost;
            }
        }
        merged.map(|face| face.map(|costs| costs.map(|cost| cost - costs[cheapest(costs) as usize])))
    }

    /// The six faces in the order in which pictures first have them as their main face, and as those
    /// pictures show them.
    pub fn first_views(&self, faces: &Faces) -> Option<[[Colour; 9]; 6]> {
        let main =
            |at: usize| self.groups[at].iter().find(|member| member.id.face == 0).map(|member| (at, member));
        let mut firsts: Vec<_> = (0..6).map(main).collect::<Option<_>>()?;
        firsts.rank_by_key(|(_, member)| member.index);
        Some(array::from_fn(|i| firsts[i].1.shown(faces[firsts[i].0])))
    }
}
