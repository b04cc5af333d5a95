//! The rule that a cube must explain everything that was seen: each sticker of each sighting, whether or
//! not it was used to find the cube. All costs are in nats.

use super::group::Gathering;
use super::selection::Member;
use super::study::Study;
use crate::cube::Colour;
use crate::vision::colour::{Costs, Labelling, LightTable, Profile, cheapest};
use crate::vision::detect::SightingId;

/// A sticker may look this much more like another colour than like its own, and nothing be amiss. Guessed.
pub const TOLERATED: f32 = 2.0;

/// From this much on, overruling a sticker is worth a mention. Guessed.
const MENTIONED: f32 = 3.5;

/// Beyond what is tolerated, the stickers of a picture's main face may go this far against the cube. Those
/// of a face seen at a slant are less sure. The first is tuned on renders and the tuning photos, the second guessed.
const MOST_STRAIN: f32 = 4.0;
const MOST_STRAIN_AT_A_SLANT: f32 = 9.0;

/// Steps of fitting for the light on a sighting that was not fitted with the cube. Guessed.
const STEPS: usize = 4;

/// The cells of a face's top, right, bottom and left rows.
pub const ROWS: [[usize; 3]; 4] = [[0, 1, 2], [2, 5, 8], [6, 7, 8], [0, 3, 6]];

/// A sticker that looks like another colour than the cube has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overruled {
    pub sighting: SightingId,
    /// Row by row, as that sighting shows them.
    pub cell: usize,
    pub looks: Colour,
    /// What the cube has there, and at the centre of that face.
    pub taken_as: Colour,
    pub centre: Colour,
}

/// How one sighting agrees with the face of the cube that it is most like.
#[derive(Clone, Debug)]
pub struct Agreement {
    pub member: Member,
    pub face: usize,
    pub overruled: Vec<Overruled>,
    /// Whether the cube can't be what this sighting shows.
    pub is_misfit: bool,
}

impl Agreement {
    /// The sides of the face, as its first sighting lies, whose row holds every overruled sticker. That is
    /// what a turned layer leaves.
    pub fn changed_sides(&self) -> impl Iterator<Item = usize> {
        let cells = self.member.shown(std::array::from_fn(|cell| cell));
        (0..4).filter(move |&side| self.overruled.iter().all(|it| ROWS[side].contains(&cells[it.cell])))
    }
}

/// Every sighting against the study's best cube, but for mere guesses that were not needed.
pub fn audit(study: &Study, gathering: &Gathering, profile: &Profile) -> Vec<Agreement> {
    let (selection, best) = (&study.selection, &study.candidates[0]);
    let fitted = best.labelling.costs(&selection.observed_faces);
    let costs_of = |face: usize, member: &Member| -> Costs {
        if let Some(at) = selection.fitted_index(member.id) {
            return fitted[at];
        }
        let mut views = selection.observed_faces.clone();
        views.push(gathering.pinned_view(member, gathering.pins(&selection.groups[face])));
        let colours = [&best.labelling.colours[..], &[member.shown(best.faces[face])]].concat();
        let model = best.labelling.model.with_view(&views[views.len() - 1]);
        Labelling::new(model, &views, colours, STEPS).costs(&views)[views.len() - 1]
    };
    let agreement = |(face, member): (usize, Member)| {
        let (costs, colours) = (costs_of(face, &member), member.shown(best.faces[face]));
        let regret =
            |cell: usize| costs[cell][colours[cell] as usize] - costs[cell][cheapest(costs[cell]) as usize];
        // Centres are left out, since a logo can be of any colour.
        let cells = || (0..9).filter(|&cell| cell != 4);
        let overruled = |cell: usize| Overruled {
            sighting: member.id,
            cell,
            looks: cheapest(costs[cell]),
            taken_as: colours[cell],
            centre: colours[4],
        };
        let overruled: Vec<_> = cells().filter(|&cell| regret(cell) > MENTIONED).map(overruled).collect();
        let strain: f32 = cells().map(|cell| (regret(cell) - TOLERATED).max(0.0)).sum();
        let most = if gathering.is_slanted(member.index) { MOST_STRAIN_AT_A_SLANT } else { MOST_STRAIN };
        let is_misfit = strain > most && !overruled.is_empty() && !gathering.is_obscured(member.index);
        Agreement { member, face, is_misfit, overruled }
    };
    let strays = gathering.outside(&selection.groups).filter(|stray| gathering.is_legible(stray.index));
    let placed = strays
        .map(|stray| nearest_face(&best.faces, gathering, stray, profile))
        .map(|(_, face, member)| (face, member));
    selection.members().map(|(face, &member)| (face, member)).chain(placed).map(agreement).collect()
}

/// The face that a sighting is most like, with the cost of its being that face, and how it then lies.
pub fn nearest_face(
    faces: &[[Colour; 9]; 6],
    gathering: &Gathering,
    member: Member,
    profile: &Profile,
) -> (f32, usize, Member) {
    let table = LightTable::new(&gathering.sighting(member.index).samples, profile);
    let ways = (0..24).map(|way| (way / 4, Member { quarters: way % 4, ..member }));
    let priced = ways.map(|(face, member)| (table.cost(&member.shown(faces[face])), face, member));
    priced.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are 24 ways")
}
