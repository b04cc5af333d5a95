//! Finding the cube again after the coach has lost track, from as few views as will do.
//!
//! A cube that was known a moment ago is a few turns from what it was, and two neighbouring faces
//! nearly always tell which. Only if none of those cubes fits is a whole scan needed.

use std::collections::HashSet;

use super::sides::{self, Side};
use super::trust::{FACES_AFTER_A_FLAW, has_neighbours};
use crate::cube::ranking::Ranking;
use crate::cube::{Face, Grip, Move, Painted};
use crate::session::view::View;
use crate::vision::detect::Look;

/// Under 100,000 cubes, which one view sifts in a few frames' time.
const TURNS_AWAY: usize = 4;
const COST_PER_TURN: f32 = 3.0;
const MARGIN_NEEDED: f32 = 2.5;
/// Views that fit no cube in full before the search is given up. One may be a hand over the face.
const MISFITS_ALLOWED: usize = 1;
const VIEWS_OF_A_SCAN: usize = 6;

#[derive(Clone, Debug)]
pub struct Recovery {
    /// Each with its cost, cheapest first.
    cubes: Vec<(Painted, f32)>,
    views: Vec<View>,
    /// Kept for the scan, if it comes to that.
    pub looks: Vec<Look>,
    misfits: usize,
    pub side_wanted: Side,
}

pub enum Finding {
    /// With the grip that a person across from the camera would have.
    Found(Painted, Grip),
    NeedsAnotherSide,
    NeedsScan,
}

impl Recovery {
    /// `likely` are the cube as it was last seen, and as the moves asked for since would leave it.
    pub fn around(likely: [Painted; 2]) -> Recovery {
        let mut known = HashSet::new();
        let mut cubes: Vec<_> =
            likely.into_iter().filter(|&cube| known.insert(cube)).map(|cube| (cube, 0.0)).collect();
        let mut layer = 0..cubes.len();
        for turns in 1..=TURNS_AWAY {
            for from in layer.clone() {
                for turn in Move::FACE_TURNS {
                    let cube = cubes[from].0.after(&[turn]);
                    if known.insert(cube) {
                        cubes.push((cube, turns as f32 * COST_PER_TURN));
                    }
                }
            }
            layer = layer.end..cubes.len();
        }
        Recovery { cubes, views: Vec::new(), looks: Vec::new(), misfits: 0, side_wanted: Side::Any }
    }

    /// `look` is as the camera had it, and `view` made from it.
    pub fn see(&mut self, look: &Look, view: View) -> Finding {
        self.looks.push(look.clone());
        let weigh = |&(cube, cost): &(Painted, f32)| {
            Some((cube, cost + view.best_aspect(&cube, view.tolerance())?.1))
        };
        let mut left: Vec<_> = self.cubes.iter().filter_map(weigh).collect();
        left.rank_by(|a, b| a.1.total_cmp(&b.1));
        let Some(&(best, cost)) = left.first() else {
            self.misfits += 1;
            return if self.misfits > MISFITS_ALLOWED {
                Finding::NeedsScan
            } else {
                Finding::NeedsAnotherSide
            };
        };
        let stands_out = left.get(1).is_none_or(|&(_, rival)| rival - cost >= MARGIN_NEEDED);
        self.cubes = left;
        self.views.push(view);
        let aspect_of = |view: &View| view.best_aspect(&best, f32::INFINITY).map_or(0, |(aspect, _)| aspect);
        let (flawless, flawed): (Vec<_>, Vec<_>) =
            self.views.iter().partition(|view| view.is_flawless(&best, aspect_of(view)));
        if self.misfits + flawed.len() > MISFITS_ALLOWED {
            return Finding::NeedsScan;
        }
        let faces = flawless.iter().fold(0, |faces, view| faces | view.faces_shown(aspect_of(view)));
        let last = &self.views[self.views.len() - 1];
        let in_hand = |&(cube, _): &(Painted, f32)| {
            Some(cube.held(last.grips(last.best_aspect(&cube, f32::INFINITY)?.0).next()?))
        };
        self.side_wanted = match self.cubes.iter().take(2).filter_map(in_hand).collect::<Vec<_>>()[..] {
            [one, other] if !stands_out => sides::telling(&one, &other, Face::B),
            _ if best.is_plain() && has_neighbours(faces) => Side::Onward,
            _ => Side::Any,
        };
        // Later turns will show up any other cube that is wrong, but a solved one ends the guide.
        let has_seen_enough =
            if best.is_plain() { faces.count_ones() >= FACES_AFTER_A_FLAW } else { has_neighbours(faces) };
        match last.grips(aspect_of(last)).next() {
            Some(grip) if stands_out && has_seen_enough => Finding::Found(best, grip),
            _ if self.looks.len() >= VIEWS_OF_A_SCAN => Finding::NeedsScan,
            _ => Finding::NeedsAnotherSide,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Scheme};
    use crate::vision::colour::Profile;
    use crate::vision::detect::{Sample, Sighting};

    /// After how many of its sides a cube is found.
    fn sides_needed(cube: Cube) -> Option<usize> {
        let (cube, profile) = (Scheme::USUAL.paint(&cube.facelets()), Profile::default());
        let mut recovery = Recovery::around([cube; 2]);
        let is_found = |side: Face| {
            let sample = |colour| Sample {
                rgb: profile.clusters[colour as usize].rgb,
                spread: 0.0,
                glare: 0.0,
                hidden: 0.0,
            };
            let corners = [[0.0, 0.0], [99.0, 0.0], [99.0, 99.0], [0.0, 99.0]];
            let face = Sighting { corners, samples: cube.face(side).map(sample), confidence: 1.0 };
            let look = Look { faces: vec![face], ..Look::default() };
            matches!(recovery.see(&look, View::new(&look, &profile)), Finding::Found(found, _) if found == cube)
        };
        [Face::B, Face::L, Face::F, Face::R].into_iter().position(is_found).map(|last| last + 1)
    }

    #[test]
    fn two_sides_find_a_cube_again_but_a_solved_one_needs_four() {
        assert_eq!([Cube::random(1), Cube::SOLVED].map(sides_needed), [Some(2), Some(4)]);
    }
}
