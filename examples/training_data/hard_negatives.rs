//! Mines hard negatives: the places where the built-in networks see a cube that isn't there.
//!
//! A search settles on whatever looks most like a face, so random places would be far too easy to
//! teach the verifier with.

use std::collections::VecDeque;
use std::iter::successors;

use cubesight::internals::vision::detect::homography::{Homography, distance};
use cubesight::internals::vision::detect::{finder, verifier};
use testkit::render::Dice;

use crate::renders::Render;

/// Renders whose hard negatives are in use at one time.
const KEPT: usize = 1500;

/// The fewest renders worth learning from, rather than learning by heart.
const ENOUGH: usize = 20;

#[derive(Default)]
pub struct HardNegatives(VecDeque<(Render, Vec<Homography>)>);

impl HardNegatives {
    /// Searches one new render.
    pub fn mine(&mut self, dice: &mut Dice) {
        let is_empty = dice.chance(0.7);
        let render = Render::random(dice, is_empty);
        let stickers = successors(Some(dice.between(6.0, 9.0)), |sticker| Some(sticker * 1.5)).take(4);
        let mut guesses: Vec<_> =
            stickers.flat_map(|sticker| finder::FINDER.sweep(&render.pyramid, sticker)).collect();
        guesses.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        let is_real = |grid: &Homography| {
            render.layers > 1
                && render
                    .faces
                    .iter()
                    .any(|face| distance(face.grid.centre(), grid.centre()) < 0.5 * grid.sticker())
        };
        let tempting = |guess: &Homography| {
            verifier::appraise(&render.pyramid, guess).filter(|appraisal| appraisal.kinds[0] < 0.93)
        };
        let settled =
            |guess: Homography| successors(tempting(&guess), |appraisal| tempting(&appraisal.grid)).nth(2);
        let false_guesses = guesses.iter().map(|guess| guess.grid).filter(|grid| !is_real(grid)).take(12);
        let negatives: Vec<Homography> = false_guesses
            .filter_map(settled)
            .map(|appraisal| appraisal.grid)
            .filter(|grid| !is_real(grid))
            .collect();
        if !negatives.is_empty() {
            self.0.truncate(KEPT - 1);
            self.0.push_front((render, negatives));
        }
    }

    pub fn pick(&self, dice: &mut Dice) -> Option<(&Render, &Homography)> {
        (self.0.len() >= ENOUGH).then(|| {
            let (render, negatives) = &self.0[dice.0.usize(..self.0.len())];
            (render, &negatives[dice.0.usize(..negatives.len())])
        })
    }
}
