//! A first fit of the colours that uses only how many stickers of each there are.

use std::sync::Arc;

use super::propose::Faces;
use super::selection::Selection;
use crate::cube::ranking::Ranking;
use crate::vision::colour::{Costs, Model, Prior, Shares, chances, cheapest};

/// Every prior gets the first rounds of fitting, and the best few starts the further ones. Guessed.
const FIRST_ROUNDS: usize = 4;
const STARTS_KEPT: usize = 3;
const FURTHER_ROUNDS: usize = 5;

/// Rounds of Sinkhorn's scaling. Guessed.
const SCALING_ROUNDS: usize = 8;

/// Where the fit settled from one prior.
pub struct Start {
    pub model: Model,
    pub costs: [Costs; 6],
    /// Each sticker's likeliest colour. They need not make a cube.
    pub faces: Faces,
    pub evidence: f32,
}

impl Start {
    /// The most promising starts, the best first.
    pub fn best(selection: &Selection, priors: &[Arc<Prior>]) -> Vec<Start> {
        let begin = |prior| {
            Start::settle(
                Model::new(prior, &selection.observed_faces, 0.0, 0.0),
                None,
                selection,
                FIRST_ROUNDS,
            )
        };
        let mut starts: Vec<Start> = priors.iter().map(begin).collect();
        starts.rank_by(|a, b| a.evidence.total_cmp(&b.evidence));
        let go_on = |start: Start| Start::settle(start.model, Some(start.costs), selection, FURTHER_ROUNDS);
        let mut starts: Vec<Start> = starts.into_iter().take(STARTS_KEPT).map(go_on).collect();
        starts.rank_by(|a, b| a.evidence.total_cmp(&b.evidence));
        starts
    }

    fn settle(mut model: Model, costs: Option<[Costs; 6]>, selection: &Selection, rounds: usize) -> Start {
        let observed_faces = &selection.observed_faces;
        let mut shares = vec![Shares::default(); observed_faces.len()];
        let mut costs = costs.unwrap_or_else(|| selection.merge(&model.costs(observed_faces, &shares)));
        for _ in 0..rounds {
            shares = selection.spread(&balanced(&costs));
            model.refit(observed_faces, &shares);
            costs = selection.merge(&model.costs(observed_faces, &shares));
        }
        let faces = balanced(&costs).map(|face| face.map(|shares| cheapest(shares.map(|share| -share))));
        Start { costs, faces, evidence: model.evidence(observed_faces, &shares), model }
    }
}

/// Each sticker's chances, given that every colour has one centre, four edges and four corners.
/// That is Sinkhorn's scaling.
fn balanced(costs: &[Costs; 6]) -> [Shares; 6] {
    let mut shares = costs.map(|face| face.map(chances));
    for kind in [&[4][..], &[1, 3, 5, 7], &[0, 2, 6, 8]] {
        let stickers = || (0..6).flat_map(|face| kind.iter().map(move |&i| (face, i)));
        for _ in 0..SCALING_ROUNDS {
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
