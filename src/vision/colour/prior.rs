//! What the six clusters are expected to be before any sticker is seen, and how they vary together.

use std::array;
use std::sync::{Arc, LazyLock};

use super::matrix::{Matrix, add_outer, dot, invert, mix};
use super::{Profile, Tone, ready_made};
use crate::cube::Colour::{self, Blue, Green, Orange, Red, White, Yellow};

/// Three numbers for each cluster.
pub const CLUSTER_NUMBERS: usize = 18;

/// What it costs, in nats, to choose one make's prior or the user's own over the general one. Guessed.
const MAKE_RARITY: f32 = 1.5;
const OWN_RARITY: f32 = -2.0;

/// How much cameras differ in saturation and in contrast, as standard deviations of a factor. Tuned on the
/// test photos.
const CAMERA_SATURATION: f32 = 0.22;
const CAMERA_CONTRAST: f32 = 0.2;

/// How much darker a camera makes a colour for each unit of saturation that it adds. Tuned on the test
/// photos.
const DARKENING: f32 = 0.3;

/// How far makers' shades lie from a profile's in brightness, saturation and hue. Red and orange also drift
/// together, which keeps them in order where both are far from the expected. Tuned on the test photos.
const MAKER_WIDTHS: [(&[Colour], [f32; 3]); 7] = [
    (&[White], [0.12, 0.05, 0.05]),
    (&[Yellow], [0.10, 0.2, 0.09]),
    (&[Red], [0.13, 0.12, 0.09]),
    (&[Orange], [0.09, 0.12, 0.14]),
    (&[Green], [0.2, 0.17, 0.22]),
    (&[Blue], [0.22, 0.17, 0.13]),
    (&[Red, Orange], [0.08, 0.14, 0.09]),
];

/// A normal distribution over the six clusters' tones.
#[derive(Debug)]
pub struct Prior {
    pub profile: Profile,
    pub(super) mean: [f32; CLUSTER_NUMBERS],
    pub(super) precision: Matrix<CLUSTER_NUMBERS, CLUSTER_NUMBERS>,
    /// The cost of the mean itself: a wide or a rare prior pays more.
    base: f32,
}

impl Prior {
    /// The priors to weigh against each other: the profile's, then the built-in ones. So a profile
    /// counts for as long as it explains the cube, and no longer.
    pub fn candidates(profile: &Profile) -> Vec<Arc<Prior>> {
        static BUILT_IN: LazyLock<Vec<Arc<Prior>>> = LazyLock::new(|| {
            let makes = ready_made().map(|(_, profile)| Prior::new(profile, MAKE_RARITY));
            [Prior::new(Profile::default(), 0.0)].into_iter().chain(makes).collect()
        });
        let own = (*profile != BUILT_IN[0].profile).then(|| Prior::new(profile.clone(), OWN_RARITY));
        own.into_iter().chain(BUILT_IN.iter().cloned()).collect()
    }

    /// `rarity` is the cost of choosing this prior rather than another.
    pub fn new(profile: Profile, rarity: f32) -> Arc<Prior> {
        let (precision, log_determinant) = invert(Prior::covariance(&profile));
        let mean = array::from_fn(|i| Tone::of(profile.clusters[i / 3].rgb).0[i % 3]);
        Arc::new(Prior { profile, mean, precision, base: rarity + 0.5 * log_determinant })
    }

    /// How the tones of a profile's clusters vary together from cube to cube and camera to camera.
    pub fn covariance(profile: &Profile) -> Matrix<CLUSTER_NUMBERS, CLUSTER_NUMBERS> {
        let tones = profile.clusters.each_ref().map(|cluster| Tone::of(cluster.rgb));
        let mut covariance = [[0.0; CLUSTER_NUMBERS]; CLUSTER_NUMBERS];
        let mut vary = |slack: f32, change: &dyn Fn(Colour, Tone) -> [f32; 3]| {
            let changes = Colour::ALL.map(|colour| {
                let tone = tones[colour as usize];
                mix(&change(colour, tone), &tone.axes())
            });
            let direction: [f32; CLUSTER_NUMBERS] = array::from_fn(|i| changes[i / 3][i % 3]);
            add_outer(&mut covariance, slack * slack, &direction, &direction);
        };
        for (colours, widths) in MAKER_WIDTHS {
            for axis in 0..3 {
                let step = array::from_fn(|k| if k == axis { widths[k] } else { 0.0 });
                vary(profile.slack, &|colour, _| if colours.contains(&colour) { step } else { [0.0; 3] });
            }
        }
        // A camera's saturation and contrast act on all colours at once, and change with the room.
        let camera = profile.slack.sqrt().min(1.0);
        let brightest = tones.iter().map(|tone| tone.brightness()).fold(f32::MIN, f32::max);
        vary(camera * CAMERA_SATURATION, &|_, tone| [-DARKENING * tone.saturation(), tone.saturation(), 0.0]);
        vary(camera * CAMERA_CONTRAST, &|_, tone| [tone.brightness() - brightest, 0.0, 0.0]);

        covariance
    }

    pub(super) fn tones(&self) -> [Tone; 6] {
        array::from_fn(|colour| Tone(array::from_fn(|k| self.mean[3 * colour + k])))
    }

    /// The cost of these clusters, and the direction in which it grows.
    pub(super) fn cost(&self, clusters: &[Tone; 6]) -> (f32, [f32; CLUSTER_NUMBERS]) {
        let away: [f32; CLUSTER_NUMBERS] = array::from_fn(|i| clusters[i / 3].0[i % 3] - self.mean[i]);
        let gradient = mix(&away, &self.precision);
        (self.base + 0.5 * dot(&away, &gradient), gradient)
    }
}
