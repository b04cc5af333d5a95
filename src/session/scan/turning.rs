//! How the cube was turned between two faces, which settles a lightly scrambled cube.
//!
//! A face that turns away narrows, and the edge that stays near the camera is the one that the next
//! face comes round. Only a turn that was seen on both sides of that edge counts, as a guess at how
//! people usually turn a cube could name a wrong one.

use std::collections::VecDeque;
use std::time::Duration;

use crate::session::steady::{centre, is_same_face, sides};
use crate::session::view::{View, as_real};
use crate::vision::assemble::FoundCube;
use crate::vision::colour::Profile;
use crate::vision::detect::homography::distance;
use crate::vision::detect::{Joint, Look, Sighting};

/// Too short to roll the cube unseen on the way. Guessed.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// A face this much narrower than tall has turned by 30 degrees. Derived: its cosine.
const NARROWED: f32 = 0.87;
/// Perspective makes the near edge at least this much longer than the far one. Guessed.
const NEARER: f32 = 1.025;
/// How many of the latest turns from face to face count. Guessed.
const CROSSINGS_KEPT: usize = 24;
/// In nats: more than one misread sticker can make up. Guessed.
const RULES_OUT: f32 = 8.0;

/// A turn rules nothing out unless some candidate fits it within this many nats. Guessed.
const FITS: f32 = RULES_OUT / 2.0;

/// Two sides face each other if the cosine between their directions is below this: within about 30 degrees
/// of opposite. Guessed.
const OPPOSITE: f32 = -0.85;

#[derive(Clone, Debug, Default)]
pub struct Turning {
    last: Option<(Duration, Sighting)>,
    /// Each as a look of two joined faces.
    crossings: VecDeque<Look>,
}

/// The side of a narrowed face that is nearest the camera.
fn near_side(face: &Sighting) -> Option<usize> {
    let lengths = sides(face);
    (0..4).find(|&side| {
        let [near, next, far, last] = [0, 1, 2, 3].map(|k| lengths[(side + k) % 4]);
        next + last < NARROWED * (near + far) && near > NEARER * far
    })
}

/// The unit vector from a face's centre to the middle of one side.
fn outward(face: &Sighting, side: usize) -> [f32; 2] {
    let (from, to) = (face.corners[side], face.corners[(side + 1) % 4]);
    let (middle, centre) = ([0, 1].map(|axis| (from[axis] + to[axis]) / 2.0), centre(face));
    [0, 1].map(|axis| (middle[axis] - centre[axis]) / distance(middle, centre))
}

/// The sides at which a face that left and one that came must have met.
fn meeting(left: &Sighting, came: &Sighting) -> Option<[usize; 2]> {
    let sides = [near_side(left)?, near_side(came)?];
    let (a, b) = (outward(left, sides[0]), outward(came, sides[1]));
    (a[0] * b[0] + a[1] * b[1] < OPPOSITE && !is_same_face(left, came)).then_some(sides)
}

impl Turning {
    /// Returns whether this frame ended a turn from one face to the next.
    pub fn see(&mut self, now: Duration, look: &Look) -> bool {
        let Some(came) = look.faces.first() else { return false };
        let last = self.last.replace((now, came.clone())).filter(|&(at, _)| now <= at + LONGEST_GAP);
        let Some((left, sides)) = last.and_then(|(_, left)| meeting(&left, came).map(|sides| (left, sides)))
        else {
            return false;
        };
        if self.crossings.len() == CROSSINGS_KEPT {
            self.crossings.pop_front();
        }
        let (faces, joints) = (vec![left, came.clone()], vec![Joint { faces: [0, 1], sides }]);
        self.crossings.push_back(Look { faces, joints, ..look.clone() });
        true
    }

    /// The next frame does not follow the last.
    pub fn cut(&mut self) {
        self.last = None;
    }

    /// The candidates that agree with every turn. All of them, if none does.
    pub fn sift(&self, candidates: Vec<FoundCube>, profile: &Profile) -> Vec<FoundCube> {
        let mut agrees = vec![true; candidates.len()];
        for crossing in &self.crossings {
            let views = [false, true].map(|mirrored| View::new(&as_real(crossing, mirrored), profile));
            let misfit = |found: &FoundCube| {
                views[usize::from(found.mirrored)].best_aspect(&found.painted, f32::INFINITY)
            };
            let misfits: Vec<f32> =
                candidates.iter().map(|found| misfit(found).map_or(0.0, |fit| fit.1)).collect();
            let least = misfits.iter().copied().fold(f32::INFINITY, f32::min);
            if least <= FITS {
                agrees
                    .iter_mut()
                    .zip(misfits)
                    .for_each(|(agrees, misfit)| *agrees &= misfit < least + RULES_OUT);
            }
        }
        let any = agrees.contains(&true);
        candidates
            .into_iter()
            .zip(agrees)
            .filter(|&(_, agrees)| agrees || !any)
            .map(|(found, _)| found)
            .collect()
    }
}
