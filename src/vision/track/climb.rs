//! Hill climbing: from a rough pose to the best one near it.

use super::evidence::{Evidence, Labels};
use super::pose::Pose;

/// The first strides: in stickers, in radians, as a share of the size, and in radians of twist. Each round
/// halves them. Tuned on the recordings.
const SHIFT: f32 = 0.24;
const TILT: f32 = 0.16;
const GROWTH: f32 = 0.05;
const TWISTING: f32 = 0.24;

const MOST_STRIDES: usize = 3;

/// Beyond this many radians, a twist is better told as a turn and a twist back. Derived: a little over
/// an eighth of a circle, so that the two tellings overlap.
const MOST_TWIST: f32 = 1.0;

/// What a radian of twist costs in each frame, in nats. Tuned on the recordings.
const TWIST_NATS: f32 = 2.2;

/// What it costs in each frame to differ from the usual size, for each squared share. Tuned on the
/// recordings.
const SIZE_NATS: f32 = 40.0;

/// All that makes one pose better than another.
pub struct Slope<'a> {
    pub evidence: &'a Evidence<'a>,
    pub labels: &'a Labels,
    /// What the frame's evidence weighs.
    pub weight: f32,
    /// The size that the cube has had of late.
    pub size: f32,
    /// The pose before, and how many thirtieths of a second ago that was.
    pub before: Option<(&'a Pose, f32)>,
}

/// What a pose costs by itself.
pub fn oddness(pose: &Pose, usual_size: f32) -> f32 {
    let growth = pose.size / usual_size - 1.0;
    let beyond = if pose.twist_size() > MOST_TWIST { 100.0 } else { 0.0 };
    TWIST_NATS * pose.twist_size() + SIZE_NATS * growth * growth + beyond
}

impl Slope<'_> {
    pub fn height(&self, pose: &Pose) -> f32 {
        let moving = self.before.map_or(0.0, |(before, ticks)| before.cost_of_moving_to(pose, ticks));
        self.weight * self.evidence.fit(pose, self.labels) - moving - oddness(pose, self.size)
    }

    /// Strides along one coordinate after another, with these shares of the first strides. Gives the pose
    /// reached and its height.
    pub fn climb(&self, from: Pose, rounds: &[f32]) -> (Pose, f32) {
        let (mut pose, mut height) = (from, self.height(&from));
        let coordinates = if pose.twist.is_some() { 0..8 } else { 2..8 };
        for &share in rounds {
            for coordinate in coordinates.clone() {
                for way in [share, -share] {
                    let before = height;
                    for _ in 0..MOST_STRIDES {
                        let next = stride(&pose, coordinate, way);
                        let next_height = self.height(&next);
                        if next_height <= height {
                            break;
                        }
                        (pose, height) = (next, next_height);
                    }
                    if height > before {
                        break;
                    }
                }
            }
        }
        (pose.squared_up(), height)
    }
}

fn stride(pose: &Pose, coordinate: usize, share: f32) -> Pose {
    match (coordinate, pose.twist) {
        (0, Some(twist)) => pose.twisted(twist.face, share * TWISTING),
        (1, Some(twist)) => pose.twisted_by_the_rest(twist.face, share * TWISTING),
        (2, _) => pose.shifted([share * SHIFT, 0.0]),
        (3, _) => pose.shifted([0.0, share * SHIFT]),
        (4, _) => pose.tilted([0.0, 0.0, 1.0], share * TILT),
        (5, _) => pose.tilted([1.0, 0.0, 0.0], share * TILT),
        (6, _) => pose.tilted([0.0, 1.0, 0.0], share * TILT),
        _ => Pose { size: pose.size * (1.0 + share * GROWTH), ..*pose },
    }
}
