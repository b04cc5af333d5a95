//! Collects the places where the built-in networks see a cube that isn't there. A search settles on
//! whatever looks most like a face, so random places would be far too easy to teach the verifier with.

use std::collections::VecDeque;
use std::iter::successors;

use cubesight::internals::vision::detect::homography::{Homography, distance};
use cubesight::internals::vision::detect::{finder, verifier};
use testkit::render::Dice;

use crate::scene::Scene;

/// Scenes whose lures are in use at one time.
const KEPT: usize = 1500;

/// The fewest scenes worth learning from, rather than learning by heart.
const ENOUGH: usize = 20;

#[derive(Default)]
pub struct Lures(VecDeque<(Scene, Vec<Homography>)>);

impl Lures {
    /// Searches one new scene.
    pub fn gather(&mut self, dice: &mut Dice) {
        let is_empty = dice.chance(0.7);
        let scene = Scene::random(dice, is_empty);
        let stickers = successors(Some(dice.between(6.0, 9.0)), |sticker| Some(sticker * 1.5)).take(4);
        let mut guesses: Vec<_> =
            stickers.flat_map(|sticker| finder::sweep(&scene.pyramid, sticker)).collect();
        guesses.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        let is_real = |grid: &Homography| {
            scene.layers > 1
                && scene
                    .faces
                    .iter()
                    .any(|face| distance(face.grid.centre(), grid.centre()) < 0.5 * grid.sticker())
        };
        let tempting = |guess: &Homography| {
            verifier::appraise(&scene.pyramid, guess).filter(|verdict| verdict.kinds[0] < 0.93)
        };
        let settled =
            |guess: Homography| successors(tempting(&guess), |verdict| tempting(&verdict.grid)).nth(2);
        let false_guesses = guesses.iter().map(|guess| guess.grid).filter(|grid| !is_real(grid)).take(12);
        let lures: Vec<Homography> = false_guesses
            .filter_map(settled)
            .map(|verdict| verdict.grid)
            .filter(|grid| !is_real(grid))
            .collect();
        if !lures.is_empty() {
            self.0.truncate(KEPT - 1);
            self.0.push_front((scene, lures));
        }
    }

    pub fn pick(&self, dice: &mut Dice) -> Option<(&Scene, &Homography)> {
        (self.0.len() >= ENOUGH).then(|| {
            let (scene, lures) = &self.0[dice.0.usize(..self.0.len())];
            (scene, &lures[dice.0.usize(..lures.len())])
        })
    }
}
