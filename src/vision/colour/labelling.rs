//! Labelling stickers by their colours alone, without the rules of a cube.

use std::array;
use std::sync::Arc;

use super::{Costs, Model, ObservedFace, Prior, Profile, Shares, Tone};
use crate::cube::Colour::{self, Blue, Green, Orange, Red, White, Yellow};
use crate::vision::detect::{Look, Sample};

/// The colours that a wrong guess at the light confuses.
const NEIGHBOURS: [(Colour, Colour); 6] =
    [(Red, Orange), (Orange, Yellow), (White, Yellow), (Green, Blue), (Yellow, Green), (White, Blue)];

/// Two colours seldom look closer than this on one face, those that light brings together a little closer.
/// Without that knowledge a fit would give the shading within one colour to two clusters. Guessed.
const LEAST_DISTANCE: f32 = 0.2;
/// The cost, in nats, of two labels for stickers that look just the same. Guessed.
const ONE_COLOUR_AS_TWO: f32 = 30.0;

/// What speaks for a face of one colour, in nats: far more cubes are solved than chance would have it.
/// Guessed.
const PLAIN_FACE: f32 = 6.0;

/// The share of [`LEAST_DISTANCE`] that holds for red and orange, and for white and yellow. Guessed.
const CLOSE_PAIR: f32 = 0.7;

/// What brightness counts for in that distance, since shading changes it. Guessed.
const BRIGHTNESS_WEIGHT: f32 = 0.5;

/// The warmth and exposure from which the fits of a single picture start. Guessed.
const START_LIGHTS: [(f32, f32); 3] = [(0.0, 0.0), (0.2, -0.1), (-0.2, 0.1)];

/// A relabelling must gain this many nats, or the search has come to rest. Guessed.
const LEAST_GAIN: f32 = 0.01;

/// How often a single picture may be relabelled. Guessed.
const MOST_RELABELLINGS: usize = 4;

/// Steps of fitting: to the stickers' chances, then to their likeliest colours, and from the start after
/// two colours are merged or one is relabelled. Guessed.
const SOFT_STEPS: usize = 4;
const HARD_STEPS: usize = 3;
const STEPS_FOR_MERGED: usize = 6;
const STEPS_FOR_RELABELLED: usize = 8;

/// A colour for each sticker, and the model that goes with them.
#[derive(Clone, Debug)]
pub struct Labelling {
    pub colours: Vec<[Colour; 9]>,
    pub model: Model,
    pub evidence: f32,
}

/// Two colours whose stickers look too alike on some face to be two.
pub struct Twins {
    pub colours: [Colour; 2],
    /// Above 0, and 1 if they look the same.
    pub likeness: f32,
}

impl Labelling {
    /// Refits `model` to these colours.
    pub fn new(
        mut model: Model,
        observed_faces: &[ObservedFace],
        colours: Vec<[Colour; 9]>,
        steps: usize,
    ) -> Labelling {
        let shares: Vec<Shares> = colours.iter().map(sure).collect();
        (0..steps).for_each(|_| model.refit(observed_faces, &shares));
        Labelling { evidence: model.evidence(observed_faces, &shares), colours, model }
    }

    pub fn twins(&self, observed_faces: &[ObservedFace]) -> Vec<Twins> {
        let pairs = Colour::ALL.into_iter().flat_map(|a| Colour::ALL.map(|b| (a, b))).filter(|(a, b)| a < b);
        let priced = pairs.map(|(a, b)| {
            let faces = observed_faces.iter().zip(&self.colours);
            let likenesses = faces.filter_map(|(view, colours)| likeness(view, colours, [a, b]));
            Twins { colours: [a, b], likeness: likenesses.fold(0.0, f32::max) }
        });
        priced.filter(|twins| twins.likeness > 0.0).collect()
    }

    /// The evidence, with what is known of cubes when their pieces are not.
    fn free_cost(&self, observed_faces: &[ObservedFace]) -> f32 {
        let closeness: f32 = self.twins(observed_faces).iter().map(|twins| twins.likeness).sum();
        let plain = self.colours.iter().filter(|face| face.iter().all(|&colour| colour == face[0])).count();
        self.evidence + ONE_COLOUR_AS_TWO * closeness - PLAIN_FACE * plain as f32
    }

    pub fn costs(&self, observed_faces: &[ObservedFace]) -> Vec<Costs> {
        self.model.costs(observed_faces, &self.colours.iter().map(sure).collect::<Vec<_>>())
    }
}

/// The colours of one face, quickly enough for every frame.
pub fn label_face(samples: &[Sample; 9], profile: &Profile) -> [Colour; 9] {
    let observed_faces = [ObservedFace::new(samples)];
    let priors = Prior::candidates(profile);
    // The profile's own prior, if it has one, and the general one.
    let general = priors.iter().position(|prior| prior.profile == Profile::default()).unwrap_or(0);
    let starts = priors[..=general].iter().map(|prior| Model::new(prior, &observed_faces, 0.0, 0.0));
    best_of(starts, &observed_faces).colours[0]
}

/// The colours of every face in one picture, judged from that picture alone. Only the faces of one cube
/// share their shades and their light.
pub fn label_look(look: &Look, profile: &Profile) -> Vec<[Colour; 9]> {
    let (look, mut colours) = (look.without_sheens(), vec![None; look.faces.len()]);
    while let Some(first) = colours.iter().position(Option::is_none) {
        let cube: Vec<usize> = (first..colours.len())
            .filter(|&face| colours[face].is_none() && look.are_joined(first, face))
            .collect();
        let observed_faces = cube.iter().map(|&face| ObservedFace::new(&look.faces[face].samples)).collect();
        for (face, labels) in cube.into_iter().zip(label_cube(observed_faces, profile)) {
            colours[face] = Some(labels);
        }
    }
    colours.into_iter().flatten().collect()
}

fn label_cube(observed_faces: Vec<ObservedFace>, profile: &Profile) -> Vec<[Colour; 9]> {
    let priors = Prior::candidates(profile);
    let starts = priors.iter().flat_map(|prior| {
        START_LIGHTS.map(|(warmth, exposure)| Model::new(prior, &observed_faces, warmth, exposure))
    });
    let mut best = best_of(starts, &observed_faces);
    for _ in 0..MOST_RELABELLINGS {
        let by_the_others = best.costs(&observed_faces).iter().map(|costs| costs.map(cheapest)).collect();
        let tried = relabellings(&best.colours)
            .into_iter()
            .chain([by_the_others])
            .flat_map(|colours| priors.iter().map(move |prior| (prior, colours.clone())));
        let refitted = tried.map(|(prior, colours)| {
            Labelling::new(
                Model::new(prior, &observed_faces, 0.0, 0.0),
                &observed_faces,
                colours,
                STEPS_FOR_RELABELLED,
            )
        });
        match cheapest_of(refitted, &observed_faces) {
            Some(better)
                if better.free_cost(&observed_faces) < best.free_cost(&observed_faces) - LEAST_GAIN =>
            {
                best = better
            }
            _ => break,
        }
    }
    best.colours
}

/// The likeliest colours of many views, each sticker free to be any.
pub fn label_freely(observed_faces: &[ObservedFace], priors: &[Arc<Prior>]) -> Labelling {
    best_of(priors.iter().map(|prior| Model::new(prior, observed_faces, 0.0, 0.0)), observed_faces)
}

fn best_of(starts: impl Iterator<Item = Model>, observed_faces: &[ObservedFace]) -> Labelling {
    let settled = starts.flat_map(|start| {
        let mut model = start.clone();
        for _ in 0..SOFT_STEPS {
            let shares: Vec<Shares> =
                model.plain_costs(observed_faces).iter().map(|costs| costs.map(chances)).collect();
            model.refit(observed_faces, &shares);
        }
        let colours = model.plain_costs(observed_faces).iter().map(|costs| costs.map(cheapest)).collect();
        let labelling = Labelling::new(model, observed_faces, colours, HARD_STEPS);
        let merged = |(from, to)| {
            Labelling::new(
                start.clone(),
                observed_faces,
                relabelled(&labelling.colours, from, to),
                STEPS_FOR_MERGED,
            )
        };
        let mut labellings: Vec<_> = labelling
            .twins(observed_faces)
            .into_iter()
            .flat_map(|Twins { colours: [a, b], .. }| [(a, b), (b, a)])
            .map(merged)
            .collect();
        labellings.push(labelling);
        labellings
    });
    cheapest_of(settled, observed_faces).expect("there is always a prior")
}

/// 1 if the stickers of two colours look the same, and 0 or less if they look different enough.
fn likeness(view: &ObservedFace, colours: &[Colour; 9], pair: [Colour; 2]) -> Option<f32> {
    let mean = |colour: Colour| {
        let tones: Vec<Tone> =
            (0..9).filter(|&i| colours[i] == colour).map(|i| view.stickers[i].tone).collect();
        let along = |k: usize| tones.iter().map(|tone| tone.0[k]).sum::<f32>() / tones.len() as f32;
        (!tones.is_empty()).then(|| Tone(array::from_fn(along)))
    };
    let [brightness, red, yellow] = mean(pair[0])?.minus(mean(pair[1])?);
    let least = if matches!(pair, [Red, Orange] | [White, Yellow]) {
        CLOSE_PAIR * LEAST_DISTANCE
    } else {
        LEAST_DISTANCE
    };
    Some(1.0 - (BRIGHTNESS_WEIGHT * brightness).hypot(red.hypot(yellow)) / least)
}

fn cheapest_of(
    labellings: impl Iterator<Item = Labelling>,
    observed_faces: &[ObservedFace],
) -> Option<Labelling> {
    labellings.min_by(|a, b| a.free_cost(observed_faces).total_cmp(&b.free_cost(observed_faces)))
}

fn relabelled(colours: &[[Colour; 9]], from: Colour, to: Colour) -> Vec<[Colour; 9]> {
    colours.iter().map(|face| face.map(|colour| if colour == from { to } else { colour })).collect()
}

/// These colours as they are, and with all stickers of one colour given a neighbouring one.
fn relabellings(colours: &[[Colour; 9]]) -> Vec<Vec<[Colour; 9]>> {
    let present = |colour| colours.as_flattened().contains(&colour);
    let pairs = NEIGHBOURS.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).filter(|&(from, _)| present(from));
    pairs.map(|(from, to)| relabelled(colours, from, to)).chain([colours.to_vec()]).collect()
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
    use crate::vision::detect::Sighting;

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
            assert_eq!(label_look(&Look { faces, ..Look::default() }, &Profile::default()), [[colour; 9]]);
            assert_eq!(label_face(&samples, &Profile::default()), [colour; 9]);
        }
    }
}
