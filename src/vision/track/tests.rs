//! The vector code against the portable code.

use image::{Rgb, RgbImage};

use super::appearance::{Appearance, Body};
use super::clues::Gathering;
use super::evidence::{Fitting, Glimpsing, Labels, Weighing};
use super::judge::Judging;
use super::lanes::{Kernel, Portable};
use super::patch::{PIXELS, Patch, ToTones};
use super::pose::{Pose, Rotation};
use super::surroundings::{ALL_BINS, Bins, LogDensities, Surroundings};
use crate::cube::{Cube, Face, Paint, Scheme};
use crate::vision::colour::Profile;

/// Runs a kernel both ways, and gives what they agree on.
fn both_ways<K: Kernel<Output: PartialEq>>(kernel: impl Fn() -> K) -> K::Output {
    let portable = kernel().run::<Portable>();
    assert!(kernel().run_fastest() == portable, "{} differs", std::any::type_name::<K>());
    portable
}

#[test]
fn the_vector_code_gives_the_same_bits_as_the_portable_code() {
    let mut random = fastrand::Rng::with_seed(1);
    let levels = [(); 3].map(|()| Vec::from_iter((0..PIXELS).map(|_| 255.0 * random.f32())));
    both_ways(|| ToTones(levels.clone()));
    let shares = [(); 2].map(|()| Vec::from_iter((0..ALL_BINS).map(|_| random.f32() / ALL_BINS as f32)));
    both_ways(|| LogDensities([&shares[0], &shares[1]]));

    let shades = Paint::default().shades;
    let noisy = |x: u32, y: u32| {
        Rgb(shades[(x / 13 + y / 11 * 5) as usize % 6].map(|level| level.saturating_sub(random.u8(..40))))
    };
    let frame = RgbImage::from_fn(90, 70, noisy);
    let start = Pose { rotation: Rotation::NONE, centre: [45.0, 35.0], size: 11.0, twist: None };
    let patch = Patch::around(&frame, start.centre, start.size);
    both_ways(|| Bins(&patch));
    let surroundings = Surroundings::of(&patch, &start).densities(&patch);
    let palette = Appearance::new(&Profile::default(), Body::Dark).palette;
    let weighing = || Weighing { patch: &patch, surroundings: &surroundings, palette: &palette };
    let (evidence, portable) = (&weighing().run_fastest(), &weighing().run::<Portable>());
    let labels = &Labels::of(&Scheme::USUAL.paint(&Cube::random(1).facelets()), 2.0);
    for face in Face::ALL.into_iter().cycle().take(60) {
        let mut any = || 2.0 * random.f32() - 1.0;
        let tilted =
            start.shifted([3.0 * any(), any()]).tilted([1.0, 0.0, 0.0], any()).tilted([0.0, 1.0, 0.0], any());
        let pose = &tilted.twisted(face, any());
        let glimpses = both_ways(|| Glimpsing { evidence, pose });
        assert!(glimpses.len() >= 9 && glimpses == portable.glimpses(pose));
        both_ways(|| Fitting { evidence, pose, labels });
        let clues = both_ways(|| Gathering { evidence, pose });
        assert_eq!(clues.len(), glimpses.len());
        clues.iter().for_each(|clues| _ = both_ways(|| Judging(clues)));
    }
}
