//! Naming stickers by their colours alone, without the rules of a cube.

use std::array;
use std::sync::Arc;

use super::{Costs, Model, Prior, Profile, Scene, Shares, Tone, View};
use crate::cube::Colour::{self, Blue, Green, Orange, Red, White, Yellow};
use crate::vision::{Look, Sample};

/// The colours that a wrong guess at the light confuses.
const NEIGHBOURS: [(Colour, Colour); 6] =
    [(Red, Orange), (Orange, Yellow), (White, Yellow), (Green, Blue), (Yellow, Green), (White, Blue)];

/// Two colours seldom look closer than this on one face, those that light brings together a little
/// closer. Without that knowledge a fit would give the shading within one colour to two clusters.
const LEAST_DISTANCE: f32 = 0.2;
const ONE_COLOUR_AS_TWO: f32 = 30.0;

/// What speaks for a face of one colour, in nats: far more cubes are solved than chance would have it.
const PLAIN_FACE: f32 = 6.0;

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

    /// The pairs of colours that look too alike on some face to be two, each with how alike, up to 1.
    pub fn twins(&self, scene: &Scene) -> Vec<(Colour, Colour, f32)> {
        let pairs = Colour::ALL.into_iter().flat_map(|a| Colour::ALL.map(|b| (a, b))).filter(|(a, b)| a < b);
        let priced = pairs.map(|(a, b)| {
            let faces = scene.iter().zip(&self.colours);
            (a, b, faces.filter_map(|(view, colours)| likeness(view, colours, [a, b])).fold(0.0, f32::max))
        });
        priced.filter(|&(_, _, likeness)| likeness > 0.0).collect()
    }

    /// The evidence, with what is known of cubes when their pieces are not.
    fn free_cost(&self, scene: &Scene) -> f32 {
        let closeness: f32 = self.twins(scene).iter().map(|&(_, _, likeness)| likeness).sum();
        let plain = self.colours.iter().filter(|face| face.iter().all(|&colour| colour == face[0])).count();
        self.evidence + ONE_COLOUR_AS_TWO * closeness - PLAIN_FACE * plain as f32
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
        match cheapest_of(refitted, &scene) {
            Some(better) if better.free_cost(&scene) < best.free_cost(&scene) - 0.01 => best = better,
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
    let settled = starts.flat_map(|start| {
        let mut model = start.clone();
        for _ in 0..4 {
            let shares: Vec<Shares> =
                model.plain_costs(scene).iter().map(|costs| costs.map(chances)).collect();
            model.refit(scene, &shares);
        }
        let colours = model.plain_costs(scene).iter().map(|costs| costs.map(cheapest)).collect();
        let naming = Naming::new(model, scene, colours, 3);
        let merged = |(from, to)| Naming::new(start.clone(), scene, renamed(&naming.colours, from, to), 6);
        let mut namings: Vec<_> =
            naming.twins(scene).into_iter().flat_map(|(a, b, _)| [(a, b), (b, a)]).map(merged).collect();
        namings.push(naming);
        namings
    });
    cheapest_of(settled, scene).expect("there is always a prior")
}

/// 1 if the stickers of two colours look the same, and 0 or less if they look different enough.
fn likeness(view: &View, colours: &[Colour; 9], pair: [Colour; 2]) -> Option<f32> {
    let mean = |colour: Colour| {
        let tones: Vec<Tone> =
            (0..9).filter(|&i| colours[i] == colour).map(|i| view.stickers[i].tone).collect();
        let along = |k: usize| tones.iter().map(|tone| tone.0[k]).sum::<f32>() / tones.len() as f32;
        (!tones.is_empty()).then(|| Tone(array::from_fn(along)))
    };
    let [brightness, red, yellow] = mean(pair[0])?.minus(mean(pair[1])?);
    let least =
        if matches!(pair, [Red, Orange] | [White, Yellow]) { 0.7 * LEAST_DISTANCE } else { LEAST_DISTANCE };
    Some(1.0 - (0.5 * brightness).hypot(red.hypot(yellow)) / least)
}

fn cheapest_of(namings: impl Iterator<Item = Naming>, scene: &Scene) -> Option<Naming> {
    namings.min_by(|a, b| a.free_cost(scene).total_cmp(&b.free_cost(scene)))
}

fn renamed(colours: &[[Colour; 9]], from: Colour, to: Colour) -> Vec<[Colour; 9]> {
    colours.iter().map(|face| face.map(|colour| if colour == from { to } else { colour })).collect()
}

/// These colours as they are, and with all stickers of one colour given a neighbouring one.
fn renamings(colours: &[[Colour; 9]]) -> Vec<Vec<[Colour; 9]>> {
    let present = |colour| colours.as_flattened().contains(&colour);
    let pairs = NEIGHBOURS.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).filter(|&(from, _)| present(from));
    pairs.map(|(from, to)| renamed(colours, from, to)).chain([colours.to_vec()]).collect()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::Sighting;

    #[test]
    fn two_slightly_different_shades_on_a_solved_face_are_one_colour() {
        let cases = [
            ([[10.0, 20.0, 95.0], [15.0, 28.0, 100.0]], Blue),
            ([[245.0, 235.0, 40.0], [247.0, 228.0, 52.0]], Yellow),
            ([[170.0, 20.0, 40.0], [160.0, 28.0, 42.0]], Red),
        ];
        for (shades, colour) in cases {
            let samples =
                [0, 1, 0, 1, 1, 1, 0, 1, 0].map(|at| Sample { rgb: shades[at], ..Sample::default() });
            let faces = vec![Sighting { corners: Default::default(), samples, confidence: 1.0 }];
            assert_eq!(name_look(&Look { faces, ..Look::default() }, &Profile::default()), [[colour; 9]]);
            assert_eq!(name_face(&samples, &Profile::default()), [colour; 9]);
        }
    }
}
