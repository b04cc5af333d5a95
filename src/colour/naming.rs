//! Naming stickers by their colours alone, without the rules of a cube.

use std::array;
use std::sync::Arc;

use super::{Costs, Model, Prior, Profile, Scene, Shares, View};
use crate::cube::Colour::{self, Blue, Green, Orange, Red, White, Yellow};
use crate::vision::{Look, Sample};

/// The colours that a wrong guess at the light confuses.
const NEIGHBOURS: [(Colour, Colour); 6] =
    [(Red, Orange), (Orange, Yellow), (White, Yellow), (Green, Blue), (Yellow, Green), (White, Blue)];

/// Stickers named, and the model that goes with the names.
#[derive(Clone, Debug)]
pub struct Naming {
    pub colours: Vec<[Colour; 9]>,
    pub model: Model,
    pub evidence: f32,
}

impl Naming {
    /// Refits `model` to these colours.
    pub fn new(mut model: Model, scene: &Scene, colours: Vec<[Colour; 9]>, steps: usize) -> Naming {
        let shares: Vec<Shares> = colours.iter().map(sure).collect();
        (0..steps).for_each(|_| model.refit(scene, &shares));
        Naming { evidence: model.evidence(scene, &shares), colours, model }
    }

    pub fn costs(&self, scene: &Scene) -> Vec<Costs> {
        self.model.costs(scene, &self.colours.iter().map(sure).collect::<Vec<_>>())
    }
}

/// The colours of one face, quickly enough for every frame.
pub fn name_face(samples: &[Sample; 9], profile: &Profile) -> [Colour; 9] {
    let scene = [View::new(samples)];
    let priors = Prior::candidates(profile);
    // The profile's own prior, if it has one, and the general one.
    let general = priors.iter().position(|prior| prior.profile == Profile::default()).unwrap_or(0);
    let starts = priors[..=general].iter().map(|prior| Model::new(prior, &scene, 0.0, 0.0));
    best_of(starts, &scene).colours[0]
}

/// The colours of every face in one picture, judged from that picture alone.
pub fn name_look(look: &Look, profile: &Profile) -> Vec<[Colour; 9]> {
    let scene: Vec<View> = look.faces.iter().map(|face| View::new(&face.samples)).collect();
    let priors = Prior::candidates(profile);
    let lights = [(0.0, 0.0), (0.2, -0.1), (-0.2, 0.1)];
    let starts = priors
        .iter()
        .flat_map(|prior| lights.map(|(warmth, exposure)| Model::new(prior, &scene, warmth, exposure)));
    let mut best = best_of(starts, &scene);
    for _ in 0..4 {
        let by_the_others = best.costs(&scene).iter().map(|costs| costs.map(cheapest)).collect();
        let tried = renamings(&best.colours)
            .into_iter()
            .chain([by_the_others])
            .flat_map(|colours| priors.iter().map(move |prior| (prior, colours.clone())));
        let refitted = tried
            .map(|(prior, colours)| Naming::new(Model::new(prior, &scene, 0.0, 0.0), &scene, colours, 8));
        match refitted.min_by(|a, b| a.evidence.total_cmp(&b.evidence)) {
            Some(better) if better.evidence < best.evidence - 0.01 => best = better,
            _ => break,
        }
    }
    best.colours
}

/// The likeliest colours of many views, each sticker free to be any.
pub fn name_freely(scene: &Scene, priors: &[Arc<Prior>]) -> Naming {
    best_of(priors.iter().map(|prior| Model::new(prior, scene, 0.0, 0.0)), scene)
}

fn best_of(starts: impl Iterator<Item = Model>, scene: &Scene) -> Naming {
    let settled = starts.map(|mut model| {
        for _ in 0..4 {
            let shares: Vec<Shares> =
                model.plain_costs(scene).iter().map(|costs| costs.map(chances)).collect();
            model.refit(scene, &shares);
        }
        let colours = model.plain_costs(scene).iter().map(|costs| costs.map(cheapest)).collect();
        Naming::new(model, scene, colours, 3)
    });
    settled.min_by(|a, b| a.evidence.total_cmp(&b.evidence)).expect("there is always a prior")
}

/// These colours as they are, and with all stickers of one colour given a neighbouring one.
fn renamings(colours: &[[Colour; 9]]) -> Vec<Vec<[Colour; 9]>> {
    let present = |colour| colours.as_flattened().contains(&colour);
    let pairs = NEIGHBOURS.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).filter(|&(from, _)| present(from));
    let renamed =
        |(from, to)| colours.iter().map(|face| face.map(|c| if c == from { to } else { c })).collect();
    pairs.map(renamed).chain([colours.to_vec()]).collect()
}

/// The chance of each colour.
pub fn chances(costs: [f32; 6]) -> [f32; 6] {
    let least = costs[cheapest(costs) as usize];
    let odds = costs.map(|cost| (least - cost).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

pub fn cheapest(costs: [f32; 6]) -> Colour {
    Colour::ALL
        .into_iter()
        .fold(White, |best, next| if costs[next as usize] < costs[best as usize] { next } else { best })
}

/// Each sticker wholly of its colour.
pub fn sure(colours: &[Colour; 9]) -> Shares {
    colours.map(|colour| array::from_fn(|k| f32::from(k == colour as usize)))
}
