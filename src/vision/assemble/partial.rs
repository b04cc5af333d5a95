//! The reading when the faces make no cube: too few of them, or six that don't belong together.

use std::array;
use std::sync::Arc;

use super::Options;
use super::assign::Assignment;
use super::group::Gathering;
use super::layout::if_some_are_mirrored;
use super::reading::{Doubt, Reading, SeenFace, Verdict};
use super::selection::{Group, Selection};
use super::verdict::doubtful;
use crate::cube::Colour;
use crate::vision::colour::{Prior, chances, cheapest, label_freely};

/// A centre that looks this much more like another face's colour is of that colour. Guessed.
const DOUBLE: f32 = 5.0;

/// How much a group's merit adds to its claim on a centre's colour. Guessed.
const MERIT_WEIGHT: f32 = 0.1;

/// Derived: merit counts down to this, so that a claim keeps half its weight.
const LEAST_MERIT: f32 = -5.0;

/// `tried` are the six groups that came closest, if there were six.
pub fn read(
    gathering: &Gathering,
    tried: Option<Vec<Group>>,
    options: &Options,
    priors: &[Arc<Prior>],
) -> Reading {
    let groups = match (tried, &gathering.coarser) {
        (Some(_), Some(coarser)) if coarser.len() < 6 => coarser.clone(),
        (tried, _) => tried.unwrap_or_else(|| gathering.likeliest().to_vec()),
    };
    let selection = Selection::new(gathering, groups);
    let labelling = label_freely(&selection.observed_faces, priors);
    let costs = selection.merge(&labelling.costs(&selection.observed_faces));
    let groups = &selection.groups;

    // No two centres are alike. Where two plainly are, the better picture counts as that face.
    let preference = |face: usize| {
        groups.get(face).map_or(0.0, |group| 1.0 + MERIT_WEIGHT * gathering.merit(group).max(LEAST_MERIT))
    };
    let centres = Assignment::new(array::from_fn::<_, 6, _>(|face| {
        costs[face][4].map(|cost| [preference(face) * cost.min(DOUBLE + 1.0)])
    }));
    let mut faces = Vec::new();
    let mut kept = Vec::new();
    for (face, group) in groups.iter().enumerate() {
        let mut colours = costs[face].map(cheapest);
        colours[4] = Colour::ALL[usize::from(centres.best[face].0)];
        if costs[face][4][colours[4] as usize] < DOUBLE {
            let doubt = array::from_fn(|i| 1.0 - chances(costs[face][i])[colours[i] as usize]);
            faces.push(SeenFace {
                sightings: group.iter().map(|member| member.id).collect(),
                colours,
                doubt,
            });
            kept.push(group.clone());
        }
    }
    let centres: Vec<Colour> = Colour::ALL
        .into_iter()
        .filter(|&colour| faces.iter().all(|face| face.colours[4] != colour))
        .collect();
    let verdict = match centres.is_empty() {
        true => doubtful(
            |face| faces[face].doubt.iter().sum::<f32>() + 1.0 / groups[face].len() as f32,
            if if_some_are_mirrored(&array::from_fn(|face| faces[face].colours), options).next().is_some() {
                Doubt::SomeMirrored
            } else {
                Doubt::Mismatch
            },
        ),
        false => Verdict::Missing { centres },
    };
    // So few stickers are no ground for dropping the user's profile.
    let strays = gathering.outside(&kept).map(|member| member.id).collect();
    Reading {
        verdict,
        faces,
        strays,
        misfits: Vec::new(),
        bystanders: Vec::new(),
        overruled: Vec::new(),
        guess: None,
        profile: options.profile.clone(),
        suits_profile: true,
        guessed: Vec::new(),
    }
}
