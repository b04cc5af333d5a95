//! The poses that are worth weighing in a frame: the last ones, part-turned layers, and jumps.

use fastrand::Rng;

use super::beam::{Beam, Candidate, NO_POSE};
use super::climb::{Slope, oddness};
use super::evidence::{Evidence, Labels};
use super::judge::judged;
use super::pose::Pose;
use crate::cube::ranking::Ranking;
use crate::cube::{Face, Painted};

/// What another colour than a story's costs on a sticker while its pose is sought, since the story may be a
/// turn behind. Tuned on the recordings.
const LABEL_DOUBT: f32 = 1.9;

/// How many of the last frame's poses are carried on, and how many twists are tried in full.
/// Tuned on the recordings.
const CARRIED_ON: usize = 3;
const TWISTS: usize = 2;

/// How many random jumps are tried at a glance. Tuned on the recordings.
const JUMPS_TRIED: usize = 16;

/// The cube may have jumped if its last pose has less than this share of its usual evidence. Then so many
/// times as many jumps are climbed, which go so many times as far. Tuned on the recordings.
const JUMPED: f32 = 0.65;
const EFFORT: usize = 3;
const FAR_JUMP: f32 = 1.3;

/// A cube whose last movement cost this many nats may move on likewise. Tuned on the recordings.
const ON_THE_MOVE: f32 = 1.5;

/// How far a jump goes at most, in stickers, in radians of tilt and of roll, and as a share of the size. Tuned on the recordings.
const JUMP_SHIFT: f32 = 1.3;
const JUMP_TILT: f32 = 0.38;
const JUMP_ROLL: f32 = 0.3;
const JUMP_GROWTH: f32 = 0.08;

/// The radians at which a twist is first tried, from which it is tried as a turn made, and below which it
/// is dropped. Tuned on the recordings.
const FIRST_TWIST: f32 = 0.35;
const NEARLY_TURNED: f32 = 0.3;
const LEAST_TWIST: f32 = 0.099;

/// Poses nearer than this, in nats of motion, are the same. Tuned on the recordings.
const SAME_POSE: f32 = 0.5;

/// While a jump climbs, the cube is taken to have had so many times as long to move. Tuned on the recordings.
const JUMP_TICKS: f32 = 23.0;

/// So many times as many seeds are climbed a little as are climbed in full. Tuned on the recordings.
const GLANCED: usize = 2;

const ALL_ROUNDS: [f32; 3] = [1.0, 0.5, 0.25];

pub struct Seeking<'a> {
    pub evidence: &'a Evidence<'a>,
    pub weight: f32,
    pub size: f32,
    pub ticks: f32,
    /// The evidence that the cube has had of late.
    pub usual_support: f32,
}

impl Seeking<'_> {
    fn slope<'a>(&'a self, labels: &'a Labels, before: &'a Pose, ticks: f32) -> Slope<'a> {
        Slope {
            evidence: self.evidence,
            labels,
            weight: self.weight,
            size: self.size,
            before: Some((before, ticks)),
        }
    }

    fn climb(&self, cube: &Painted, before: &Pose, from: Pose) -> Pose {
        self.slope(&Labels::of(cube, LABEL_DOUBT), before, self.ticks).climb(from, &ALL_ROUNDS).0
    }

    /// The poses for the leading beam.
    pub fn search(&self, beam: &Beam, before_last: &Pose, random: &mut Rng) -> Vec<Candidate> {
        let (best, last) = (beam.best(), beam.pose());
        let mut poses = Vec::new();
        let mut carried_on = Vec::new();
        for story in &beam.stories {
            if carried_on.len() < CARRIED_ON && !carried_on.contains(&story.pose) {
                carried_on.push(story.pose);
                let before = &beam.poses[story.pose];
                poses.push(self.climb(&story.seen, before, *before));
            }
        }
        if before_last.cost_of_moving_to(last, 1.0) > ON_THE_MOVE {
            poses.push(self.climb(
                &best.seen,
                &last.moved_on_from(before_last),
                last.moved_on_from(before_last),
            ));
        }
        let aligned = Pose { twist: None, ..poses[0] };
        if let Some(twist) = poses[0].twist {
            poses.push(self.climb(&best.seen, last, aligned));
            if twist.angle.abs() > NEARLY_TURNED {
                let turned = best.seen.after(&[twist.turn()]);
                poses.push(self.climb(&turned, last, Pose { twist: Some(twist.after_turn()), ..aligned }));
                poses.push(self.climb(&turned, last, aligned));
            }
        }

        let labels = Labels::of(&best.seen, LABEL_DOUBT);
        let slope = self.slope(&labels, last, self.ticks * JUMP_TICKS);
        // Most frames are easy, which leaves time for those in which the cube has jumped.
        let has_jumped = self.evidence.fit(&poses[0], &labels) < JUMPED * self.usual_support;
        let (effort, reach) = if has_jumped { (EFFORT, FAR_JUMP) } else { (1, 1.0) };
        poses.extend(best_of(&slope, twists_of(aligned, *last), TWISTS + effort / 2));
        let jumps: Vec<Pose> =
            (0..effort * effort * JUMPS_TRIED).map(|_| jump(&aligned, self.size, reach, random)).collect();
        if has_jumped {
            poses.extend(best_of(&slope, jumps.iter().copied(), effort));
        }
        let slope = self.slope(&Labels::ANY, last, self.ticks * JUMP_TICKS);
        poses.extend(best_of(&slope, jumps.into_iter(), effort));

        self.distinct(poses)
    }

    /// The poses for any other: its own, and those that have been found for the leading one.
    pub fn borrow(&self, beam: &Beam, found: &[Pose]) -> Vec<Candidate> {
        let own = self.climb(&beam.best().seen, beam.pose(), *beam.pose());
        self.distinct([&[own], found].concat())
    }

    fn distinct(&self, poses: Vec<Pose>) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = Vec::new();
        for mut pose in poses {
            pose.twist.take_if(|twist| twist.angle.abs() < LEAST_TWIST);
            let is_same = |other: &Candidate| {
                other.pose.cost_of_moving_to(&pose, 1.0) < SAME_POSE
                    && other.pose.twisting_to(&pose) < LEAST_TWIST
            };
            if candidates.len() < NO_POSE && !candidates.iter().any(is_same) {
                let (glimpses, clues) = judged(self.evidence, &pose);
                candidates.push(Candidate { pose, glimpses, clues, oddness: oddness(&pose, self.size) });
            }
        }
        candidates
    }
}

/// Climbs a little from the most promising seeds, and on from the best of those.
pub fn best_of(slope: &Slope, seeds: impl Iterator<Item = Pose>, count: usize) -> Vec<Pose> {
    let highest = |mut poses: Vec<(Pose, f32)>, count: usize| {
        poses.rank_by(|a, b| b.1.total_cmp(&a.1));
        poses.into_iter().take(count).map(|(pose, _)| pose)
    };
    let glanced = highest(seeds.map(|pose| (pose, slope.height(&pose))).collect(), GLANCED * count);
    let begun = highest(glanced.map(|pose| slope.climb(pose, &ALL_ROUNDS[..1])).collect(), count);
    begun.map(|pose| slope.climb(pose, &ALL_ROUNDS[1..]).0).collect()
}

/// Each layer a little way round: turned on one pose, or left behind by the rest of the other.
pub fn twists_of(turning: Pose, staying: Pose) -> impl Iterator<Item = Pose> {
    let [turning, staying] = [turning, staying].map(|pose| Pose { twist: None, ..pose });
    let twists =
        Face::ALL.into_iter().flat_map(|face| [FIRST_TWIST, -FIRST_TWIST].map(|angle| (face, angle)));
    twists.flat_map(move |(face, angle)| {
        [turning.twisted(face, angle), staying.twisted_by_the_rest(face, angle)]
    })
}

fn jump(pose: &Pose, size: f32, reach: f32, random: &mut Rng) -> Pose {
    let mut within = |most: f32| reach * most * (random.f32() - random.f32());
    Pose { size: size * (1.0 + within(JUMP_GROWTH)), ..*pose }
        .shifted([within(JUMP_SHIFT), within(JUMP_SHIFT)])
        .tilted([1.0, 0.0, 0.0], within(JUMP_TILT))
        .tilted([0.0, 1.0, 0.0], within(JUMP_TILT))
        .tilted([0.0, 0.0, 1.0], within(JUMP_ROLL))
}
