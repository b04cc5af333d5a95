//! Finding a known cube in a frame: where it is, in which grip, and what it looks like.

use image::RgbImage;

use super::appearance::Appearance;
use super::candidates::{best_of, twists_of};
use super::climb::Slope;
use super::evidence::{Evidence, Glimpse, Labels, support};
use super::patch::Patch;
use super::places::Place;
use super::pose::{NEARER, Pose};
use super::story::Story;
use super::surroundings::Surroundings;
use super::tracks::lessons;
use crate::cube::ranking::Ranking;
use crate::cube::{Grip, Painted};
use crate::vision::detect::homography::distance;

/// How many of the finder's guesses are tried. Tuned on the recordings.
const PLACES: usize = 5;

/// How many pairs of pose and grip are fitted in full, and how many of one grip. Tuned on the recordings.
const GRIPS_TRIED: usize = 40;
const TRIES_OF_A_GRIP: usize = 3;

/// A place is dropped if no pose there has this evidence, whatever the stickers' colours. Tuned on the
/// recordings.
const WORTH_TRYING: f32 = 6.0;

/// The radians by which a face is tried tilted. Tuned on the recordings.
const TRIED_TILT: f32 = 0.4;

/// What it costs to take the frames for mirror images, if nobody has said. Tuned on the recordings.
const MIRROR_RARITY: f32 = 7.3;

/// Evidence is multiplied by this power of the cube's size, or a part of the cube may do as well as the
/// whole. Tuned on the recordings.
const SIZE_POWER: f32 = 0.5;

/// What the finder's own opinion of a place weighs. Tuned on the recordings.
const PROMISE_WEIGHT: f32 = 1.2;

/// As how many frames the first one teaches the colours. Tuned on the recordings.
const FIRST_LESSON: f32 = 2.0;

/// What another colour than the cube's costs on a sticker while a grip is fitted. Tuned on the recordings.
const GRIP_DOUBT: f32 = 4.0;

/// Poses nearer than this, in nats of motion, lead to the same find. Tuned on the recordings.
const SAME_FIND: f32 = 3.0;

/// One way in which the cube may lie in the frame.
pub struct Find {
    pub pose: Pose,
    pub grip: Grip,
    pub mirrored: bool,
    pub appearance: Appearance,
    /// How well it explains the frame, in nats.
    pub support: f32,
    /// The same, as it compares with the other finds.
    pub standing: f32,
    pub rarity: f32,
}

/// One of the 48 ways in which a camera may see the cube.
struct Aspect {
    grip: Grip,
    mirrored: bool,
    seen: Painted,
    rarity: f32,
}

/// A pose that some cube might have.
struct Rough<'a> {
    pose: Pose,
    appearance: &'a Appearance,
    glimpses: Vec<Glimpse>,
    /// The size beside which the glimpses are weighted.
    patch_size: f32,
    /// What it costs to believe the finder, and in this body.
    rarity: f32,
}

/// The ways in which the story's cube may lie in the frame, the best first, all in one place.
pub fn find(
    frame: &RgbImage,
    places: Vec<Place>,
    story: &Story,
    appearances: &[Appearance],
    mirrored: Option<bool>,
) -> Vec<Find> {
    let places = places.into_iter().filter(|place| place.face.grid.is_plausible()).take(PLACES);
    let roughs: Vec<Rough> = places.flat_map(|place| poses_near(frame, &place, appearances)).collect();
    let Some(usual_size) = roughs.first().map(|rough| rough.pose.size) else { return Vec::new() };
    let reward = |pose: &Pose| (pose.size / usual_size).powf(SIZE_POWER);
    let aspect = |grip, is_mirrored| {
        let rarity = if is_mirrored && mirrored.is_none() { MIRROR_RARITY } else { 0.0 };
        Aspect { grip, mirrored: is_mirrored, seen: story.seen_in(grip, is_mirrored).seen, rarity }
    };
    let mirrors = [false, true].into_iter().filter(|&way| mirrored.is_none_or(|known| known == way));
    let aspects: Vec<_> = mirrors.flat_map(|way| Grip::all().map(move |grip| aspect(grip, way))).collect();

    let mut tries = Vec::new();
    for rough in &roughs {
        let factor = reward(&rough.pose) * (rough.patch_size / rough.pose.size).powi(2);
        let promise = |aspect: &Aspect| {
            factor * support(&rough.glimpses, &aspect.seen) - aspect.rarity / 2.0 - rough.rarity
        };
        tries.extend(aspects.iter().map(|aspect| (promise(aspect), rough, aspect)));
    }
    tries.rank_by(|a, b| b.0.total_cmp(&a.0));
    let mut chosen: Vec<(&Rough, &Aspect)> = Vec::new();
    for (_, rough, aspect) in tries {
        let is_known = |(known, its): &(&Rough, &Aspect)| {
            its.seen == aspect.seen
                && std::ptr::eq(known.appearance, rough.appearance)
                && is_near(&known.pose, &rough.pose)
        };
        let has_room = || chosen.iter().filter(|(_, its)| its.seen == aspect.seen).count() < TRIES_OF_A_GRIP;
        if chosen.len() < GRIPS_TRIED && has_room() && !chosen.iter().any(is_known) {
            chosen.push((rough, aspect));
        }
    }
    let mut finds: Vec<Find> =
        chosen.into_iter().map(|(rough, aspect)| fitted(frame, rough, aspect)).collect();
    finds
        .iter_mut()
        .for_each(|find| find.standing += find.support * reward(&find.pose) - find.appearance.surprise);
    finds.rank_by(|a, b| (b.standing - b.rarity).total_cmp(&(a.standing - a.rarity)));
    if let Some(best) = finds.first().map(|find| find.pose) {
        finds.retain(|find| distance(find.pose.centre, best.centre) < 1.5 * best.size);
    }
    finds
}

fn is_near(one: &Pose, other: &Pose) -> bool {
    one.cost_of_moving_to(other, 1.0) < SAME_FIND && one.twisting_to(other) < 0.2
}

/// Fits the pose and the colours by turns.
fn fitted(frame: &RgbImage, rough: &Rough, aspect: &Aspect) -> Find {
    let (mut pose, size, labels) = (rough.pose, rough.pose.size, Labels::of(&aspect.seen, GRIP_DOUBT));
    let patch = Patch::around(frame, pose.centre, size);
    let surroundings = Surroundings::of(&patch, &pose).densities(&patch);
    let (mut appearance, mut glimpses) = (rough.appearance.clone(), Vec::new());
    for _ in 0..2 {
        appearance.learn(&lessons(glimpses.iter(), &aspect.seen, &appearance, &patch, FIRST_LESSON));
        let evidence = Evidence::new(&patch, &surroundings, &appearance.palette);
        pose = Slope { evidence: &evidence, labels: &labels, weight: 1.0, size, before: None }
            .climb(pose, &[1.0, 0.5])
            .0;
        glimpses = evidence.glimpses(&pose);
    }
    let support = support(&glimpses, &aspect.seen) * (size / pose.size).powi(2);
    let Aspect { grip, mirrored, rarity, .. } = *aspect;
    Find { pose, grip, mirrored, appearance, support, standing: -rough.rarity, rarity }
}

/// Poses near a face. The finder may have taken a row of its neighbour for one of its own.
fn poses_near<'a>(
    frame: &RgbImage,
    Place { face, middle }: &Place,
    appearances: &'a [Appearance],
) -> Vec<Rough<'a>> {
    let [one_way, other_way, square_on] = Pose::showing(&face.grid);
    let axes = [[1.0, 0.0, 0.0], [-1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, -1.0, 0.0]];
    let tilted =
        axes.into_iter().flat_map(|axis| [1.0, 2.0].map(|times| square_on.tilted(axis, times * TRIED_TILT)));
    let shifts = [[0.0, 0.0], [NEARER, 0.0], [-NEARER, 0.0], [0.0, NEARER], [0.0, -NEARER]];
    let seeds = tilted
        .chain([one_way, other_way, square_on])
        .flat_map(|pose| shifts.map(|shift| pose.shifted(shift)));
    // The cube's other faces must not be learnt as its surroundings.
    let (size, cover) = match *middle {
        Some(middle) => {
            let is_nearer = distance(one_way.centre, middle) < distance(other_way.centre, middle);
            (one_way.size, if is_nearer { one_way } else { other_way })
        }
        None => (square_on.size, Pose { size: 1.3 * square_on.size, ..square_on }),
    };
    let patch = Patch::around(frame, cover.centre, size);
    let surroundings = Surroundings::of(&patch, &cover).densities(&patch);

    let mut roughs = Vec::new();
    for appearance in appearances {
        let evidence = Evidence::new(&patch, &surroundings, &appearance.palette);
        let slope = Slope { evidence: &evidence, labels: &Labels::ANY, weight: 1.0, size, before: None };
        if best_of(&slope, seeds.clone(), 1).iter().all(|pose| slope.height(pose) < WORTH_TRYING) {
            continue;
        }
        let mut climbed: Vec<_> = seeds.clone().map(|seed| slope.climb(seed, &[1.0, 0.5])).collect();
        climbed.rank_by(|a, b| b.1.total_cmp(&a.1));
        let twisted = best_of(&slope, climbed.iter().take(4).flat_map(|&(pose, _)| twists_of(pose, pose)), 4);
        let rarity = appearance.rarity() - PROMISE_WEIGHT * face.promise.ln();
        let poses = climbed.into_iter().map(|(pose, _)| pose).chain(twisted);
        roughs.extend(poses.map(|pose| Rough {
            pose,
            appearance,
            glimpses: evidence.glimpses(&pose),
            patch_size: size,
            rarity,
        }));
    }
    roughs
}
