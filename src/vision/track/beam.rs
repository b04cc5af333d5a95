//! A beam search over stories. Each frame, every story may stay or take a step, in any of the frame's poses.
//!
//! A story that is second best today, such as one with a turn out of sight, stays until a later frame shows
//! it true or false.

use std::array;
use std::collections::HashSet;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};
use std::time::Duration;

use xxhash_rust::xxh3::xxh3_64;

use super::clues::Clues;
use super::evidence::Glimpse;
use super::lanes::{Kernel, LANES, Lanes};
use super::pose::Pose;
use super::steps::{Expected, STEPS, Step, home_names};
use super::story::{Story, Turn};
use crate::cube::Painted;

/// A frame's poses are scored side by side. The last stands for "nothing fits".
pub const POSES: usize = 16;
pub const NO_POSE: usize = POSES - 1;

/// Stories this far behind the best are dropped. Tuned on the recordings.
const REACH: f32 = 40.0;

/// What it costs to go out of sight, or to come back. Tuned on the recordings.
const VANISHING: f32 = 3.9;

/// What it costs for a layer to move by a radian with no turn made. Tuned on the recordings.
const TWISTING_NATS: f32 = 1.5;

/// What it costs for the whole cube to roll by a radian, beyond a tremor in each thirtieth of a second. That looks
/// much like a turn of the nearest face, and is rarer. Guessed.
const ROLLING_NATS: f32 = 2.0;
const TREMOR: f32 = 0.05;

/// The nats of a turn's cost that fall away if it is seen half made, in the frame before and in that after.
/// Tuned on the recordings.
const SEEN_TURNING: f32 = 3.0;

/// Only the best stories, one in so many, may take a step, and those that have spent at most this much more
/// than the best. Tuned on the recordings.
const STEPPING_ONE_IN: usize = 6;
const THRIFTY: f32 = 3.0;

/// Of the evidence against a story beyond this many nats, this share is forgiven in each frame. Tuned on
/// the recordings.
const MOST_DISPROOF: f32 = 24.0;
const FORGIVING: f32 = 0.12;

/// What a regrip costs besides while other beams stand for the other grips. Tuned on the recordings.
const POACHING: f32 = 5.0;

/// What a person's word weighs against all other stories. Guessed: it is wrong one time in fifty.
const SAY_SO: f32 = 4.0;

/// No step costs less. Guessed.
const LEAST_COST: f32 = 1.0;

/// One number for each of a frame's poses.
type Row = [f32; POSES];

/// One way to see a frame.
#[derive(Clone)]
pub struct Candidate {
    pub pose: Pose,
    pub glimpses: Vec<Glimpse>,
    /// What the judge was shown of each.
    #[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "only training reads it"))]
    pub clues: Vec<Clues>,
    /// What the pose costs by itself.
    pub oddness: f32,
}

/// One frame, as the beam needs it.
pub struct Moment<'a> {
    pub at: Duration,
    /// Thirtieths of a second since the frame before.
    pub ticks: f32,
    /// What its evidence weighs.
    pub weight: f32,
    /// What any step costs besides, as nothing has been seen to move.
    pub stillness: f32,
    /// Fewer than [`POSES`].
    pub candidates: &'a [Candidate],
    pub expected: &'a Expected,
    /// Whether other beams stand for the other grips.
    pub has_rivals: bool,
}

/// For each sticker that is in sight in any pose, the evidence for each colour.
struct Table(Vec<(usize, [Row; 6])>);

impl Table {
    fn new(moment: &Moment) -> Table {
        let mut rows = [None; 54];
        for (pose, candidate) in moment.candidates.iter().enumerate() {
            for glimpse in &candidate.glimpses {
                let colours: &mut [Row; 6] = rows[glimpse.sticker].get_or_insert_default();
                for (row, nats) in colours.iter_mut().zip(glimpse.nats) {
                    row[pose] = moment.weight * glimpse.weight * nats;
                }
            }
        }
        Table(rows.into_iter().enumerate().filter_map(|(sticker, rows)| Some((sticker, rows?))).collect())
    }

    /// The evidence in each pose for a cube whose stickers have come from `sources`, added to two rows.
    #[inline(always)]
    fn score<L: Lanes>(&self, [one, other]: [&Row; 2], cube: &Painted, sources: &[u8; 54]) -> [L; 2] {
        let (mut low, mut high) = (L::at(one, 0) + L::at(other, 0), L::at(one, LANES) + L::at(other, LANES));
        for (place, rows) in &self.0 {
            let row = &rows[cube.0[usize::from(sources[*place])] as usize];
            (low, high) = (low + L::at(row, 0), high + L::at(row, LANES));
        }
        [low, high]
    }
}

/// A story's way into the next frame.
struct Sequel {
    score: f32,
    spent: f32,
    story: usize,
    step: Option<&'static Step>,
    poses: [[f32; LANES]; 2],
}

#[derive(Clone)]
pub struct Beam {
    /// The best first. There is always one.
    pub stories: Vec<Story>,
    /// The last frame's. Where there was none, the best pose of late stands in.
    pub poses: [Pose; POSES],
    pub mirrored: bool,
    width: usize,
}

impl Beam {
    pub fn new(stories: Vec<Story>, pose: Pose, mirrored: bool, width: usize) -> Beam {
        Beam { stories, poses: [pose; POSES], mirrored, width }
    }

    pub fn best(&self) -> &Story {
        &self.stories[0]
    }

    pub fn pose(&self) -> &Pose {
        &self.poses[self.best().pose]
    }

    /// Puts a story of this cube first, in the grip and pose of the best one.
    pub fn prefer(&mut self, cube: Painted) {
        let best = self.best();
        let grip = best.grip(self.mirrored);
        let preferred =
            Story { pose: best.pose, ..Story { cube, ..best.clone() }.seen_in(grip, self.mirrored) };
        self.stories.retain(|story| story.seen != preferred.seen);
        self.stories.iter_mut().for_each(|story| story.score -= SAY_SO);
        self.stories.insert(0, preferred);
        self.stories.truncate(self.width);
    }

    /// Returns the nats that the best story has gained.
    pub fn advance(&mut self, moment: &Moment) -> f32 {
        let mut sequels = Sequels { beam: self, moment }.run_fastest();
        let by_score = |a: &Sequel, b: &Sequel| b.score.total_cmp(&a.score);
        // Many sequels lead to the same cube.
        if sequels.len() > 3 * self.width {
            sequels.select_nth_unstable_by(3 * self.width, by_score);
            sequels.truncate(3 * self.width);
        }
        sequels.sort_by(by_score);
        let (gain, mut known) = (sequels[0].score, HashSet::with_capacity(2 * self.width));
        let story = |sequel: &Sequel| {
            let before = &self.stories[sequel.story];
            let mut seen = before.seen;
            let mut key = [0; 54];
            for (place, &source) in sequel.step.map_or(&IN_PLACE, |step| &step.sources).iter().enumerate() {
                seen.0[place] = before.seen.0[usize::from(source)];
                key[place] = seen.0[place] as u8;
            }
            if !known.insert(xxh3_64(&key)) {
                return None;
            }
            let poses = sequel.poses.as_flattened();
            let pose =
                (0..POSES).fold(NO_POSE, |best, pose| if poses[pose] > poses[best] { pose } else { best });
            let (score, spent) = (sequel.score - gain, sequel.spent - sequels[0].spent);
            // A thumb that looks like a sticker tells the same lie in every frame, so no lead grows without end.
            let excess = (-(score + spent) - MOST_DISPROOF).max(0.0);
            let mut story = Story { seen, pose, score: score + FORGIVING * excess, spent, ..before.clone() };
            for &turn in sequel.step.iter().flat_map(|step| step.face_turns.iter()) {
                let turn = home_names(before, self.mirrored)(turn);
                story.cube = story.cube.after(&[turn]);
                story.trail = story.trail.then(Turn { turn, at: moment.at });
            }
            Some(story)
        };
        let last_pose = *self.pose();
        self.stories = sequels.iter().filter_map(story).take(self.width).collect();
        self.stories.sort_by(|a, b| b.score.total_cmp(&a.score));
        self.poses = array::from_fn(|pose| moment.candidates.get(pose).map_or(last_pose, |it| it.pose));
        gain
    }
}

const IN_PLACE: [u8; 54] = {
    let (mut places, mut place) = ([0; 54], 0);
    while place < 54 {
        places[place] = place as u8;
        place += 1;
    }
    places
};

/// Every way on that may be worth keeping.
struct Sequels<'a> {
    beam: &'a Beam,
    moment: &'a Moment<'a>,
}

impl Sequels<'_> {
    /// The nats for getting from each of the last frame's poses to each of this one's.
    fn moving(&self) -> [Row; POSES] {
        array::from_fn(|from| {
            array::from_fn(|to| match self.moment.candidates.get(to) {
                Some(to) if from == NO_POSE => -to.oddness - VANISHING,
                Some(to) => {
                    let (from, ticks) = (&self.beam.poses[from], self.moment.ticks);
                    let rolling = ROLLING_NATS * (from.roll_to(&to.pose) - TREMOR * ticks).max(0.0);
                    -to.oddness - from.cost_of_moving_to(&to.pose, ticks) - rolling
                }
                None if to != NO_POSE => f32::NEG_INFINITY,
                None if from == NO_POSE => 0.0,
                None => -VANISHING,
            })
        })
    }

    fn row(&self, nats: impl Fn(&Pose) -> f32) -> Row {
        array::from_fn(|to| self.moment.candidates.get(to).map_or(0.0, |candidate| nats(&candidate.pose)))
    }
}

impl Kernel for Sequels<'_> {
    type Output = Vec<Sequel>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Vec<Sequel> {
        let (Sequels { beam, moment }, moving) = (&self, self.moving());
        let table = Table::new(moment);
        let twisting = beam.poses.map(|from| self.row(|to| -TWISTING_NATS * from.twisting_to(to)));
        let just_made: Vec<Row> = STEPS.iter().map(|step| self.row(|to| -under_way(to, step))).collect();

        let mut sequels = Vec::with_capacity(8 * beam.width);
        let (mut best, mut worst) = (f32::MIN, f32::MAX);
        for (index, story) in beam.stories.iter().enumerate() {
            let [low, high] =
                table.score::<L>([&moving[story.pose], &twisting[story.pose]], &story.seen, &IN_PLACE);
            let score = story.score + low.max(high).greatest();
            (best, worst) = (best.max(score), worst.min(score));
            sequels.push(Sequel {
                score,
                spent: story.spent,
                story: index,
                step: None,
                poses: [low.values(), high.values()],
            });
        }
        let least = if sequels.len() == beam.width { worst.max(best - REACH) } else { best - REACH };
        for (index, story) in beam.stories.iter().enumerate() {
            if index * STEPPING_ONE_IN >= beam.width && story.spent > THRIFTY {
                continue;
            }
            let costs = moment.expected.costs(story, beam.mirrored, moment.at);
            for (step, just_made) in STEPS.iter().zip(&just_made) {
                let poaching = if moment.has_rivals && step.face_turns.is_empty() { POACHING } else { 0.0 };
                let turns: f32 = step.face_turns.iter().map(|turn| costs[turn.index()]).sum();
                let pose = &beam.poses[story.pose];
                let roll =
                    step.regrip_about.map_or(0.0, |face| FRAC_PI_2 * pose.rotation.normal(face)[2].powi(2));
                let cost =
                    (turns + step.extra_cost + ROLLING_NATS * roll - under_way(pose, step)).max(LEAST_COST);
                let [low, high] =
                    table.score::<L>([&moving[story.pose], just_made], &story.seen, &step.sources);
                let score = story.score - cost - moment.stillness - poaching + low.max(high).greatest();
                if score >= least {
                    sequels.push(Sequel {
                        score,
                        spent: story.spent + cost,
                        story: index,
                        step: Some(step),
                        poses: [low.values(), high.values()],
                    });
                }
            }
        }
        sequels.retain(|sequel| sequel.score >= least);
        sequels
    }
}

/// The nats by which a pose's twist speaks for a step to come. Negative if it speaks for one just made.
#[inline(always)]
fn under_way(pose: &Pose, step: &Step) -> f32 {
    let [turn] = step.face_turns[..] else { return 0.0 };
    let way = if turn.quarters() == 1 { 1.0 } else { -1.0 };
    SEEN_TURNING * (way * pose.twist_of(turn.face()) / FRAC_PI_4).clamp(-1.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Moves, Scheme};
    use crate::vision::track::lanes::Portable;
    use crate::vision::track::pose::Rotation;

    #[test]
    fn plain_stickers_bring_out_the_turn_and_both_kinds_of_lanes_agree() {
        let cube = Scheme::USUAL.paint(&Cube::random(2).facelets());
        let turned = cube.after(&"R'".parse::<Moves>().unwrap());
        let pose = Pose { rotation: Rotation::NONE, centre: [0.0; 2], size: 10.0, twist: None };
        let glimpse = |sticker: usize| {
            let nats = array::from_fn(|colour| if colour == turned[sticker] as usize { 4.0 } else { -1.0 });
            Glimpse { sticker, weight: 1.0, nats, pixels: [0; 4], contrast: 0.0 }
        };
        let glimpses = (0..27).map(glimpse).collect();
        let candidates = &[Candidate { pose, glimpses, clues: Vec::new(), oddness: 0.0 }];
        let expected = &Expected::default();
        let moment = &Moment {
            at: Duration::ZERO,
            ticks: 1.0,
            weight: 0.5,
            stillness: 0.0,
            candidates,
            expected,
            has_rivals: false,
        };
        let mut beam = Beam::new(vec![Story::beginning_with(cube)], pose, false, 50);
        for _ in 0..4 {
            let scores = |sequels: Vec<Sequel>| Vec::from_iter(sequels.iter().map(|sequel| sequel.score));
            let kernel = || Sequels { beam: &beam, moment };
            assert_eq!(scores(kernel().run_fastest()), scores(kernel().run::<Portable>()));
            beam.advance(moment);
        }
        assert_eq!((beam.best().cube, beam.best().trail.length()), (turned, 1));
    }
}
