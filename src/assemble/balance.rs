//! A first fit of the colours that uses only how many stickers of each there are.

use std::sync::Arc;

use super::propose::Faces;
use super::selection::Selection;
use crate::colour::{Costs, Model, Prior, Shares, chances, cheapest};

/// Where the fit settled from one prior.
pub struct Start {
    pub model: Model,
    pub costs: [Costs; 6],
    /// Each sticker's likeliest colour. They need not make a cube.
    pub faces: Faces,
    pub evidence: f32,
}

impl Start {
    pub fn new(selection: &Selection, prior: &Arc<Prior>) -> Start {
        let scene = &selection.scene;
        let mut model = Model::new(prior, scene, 0.0, 0.0);
        let mut shares = vec![Shares::default(); scene.len()];
        let mut faces = [Shares::default(); 6];
        for _ in 0..10 {
            faces = balanced(&selection.merge(&model.costs(scene, &shares)));
            shares = selection.spread(&faces);
            model.refit(scene, &shares);
        }
        Start {
            costs: selection.merge(&model.costs(scene, &shares)),
            faces: faces.map(|face| face.map(|shares| cheapest(shares.map(|share| -share)))),
            evidence: model.evidence(scene, &shares),
            model,
        }
    }
}

/// Each sticker's chances, given that every colour has one centre, four edges and four corners.
/// That is Sinkhorn's scaling.
pub fn balanced(costs: &[Costs; 6]) -> [Shares; 6] {
    let mut shares = costs.map(|face| face.map(chances));
    for kind in [&[4][..], &[1, 3, 5, 7], &[0, 2, 6, 8]] {
        let stickers = || (0..6).flat_map(|face| kind.iter().map(move |&i| (face, i)));
        for _ in 0..8 {
            let mut totals = [1e-6; 6];
            stickers().for_each(|(face, i)| (0..6).for_each(|k| totals[k] += shares[face][i][k]));
            for (face, i) in stickers() {
                let sticker = &mut shares[face][i];
                sticker.iter_mut().zip(totals).for_each(|(share, total)| *share /= total);
                let sum: f32 = sticker.iter().sum();
                sticker.iter_mut().for_each(|share| *share /= sum);
            }
        }
    }
    shares
}
