//! The second network: it looks at one guess, straightened and with its surroundings, and says what
//! is there and where the stickers really lie.

use std::array;
use std::sync::LazyLock;

use super::built_in;
use super::homography::{CENTRES, Homography, Point, distance};
use super::network::{Network, Tensor, probability};
use super::pyramid::Pyramid;
use crate::cube::turned_grid;

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::parse(&built_in::verifier()).expect("the built-in verifier is whole"));

/// The patch's side in pixels. Fixed by the training.
const SIDE: usize = 48;

/// A sticker's width in the patch. It leaves room all round to see whether the grid goes on. Fixed by the
/// training.
const STICKER: f32 = 10.0;

/// Where each part of the network's answer begins.
const OFFSETS: usize = 0;
const KINDS: usize = 18;
const FITS: usize = 25;
const BROKEN: usize = 26;
const COVERED: usize = 27;

/// The kinds are "no cube" and then cubes of 2 up to this many layers, or more.
pub const MOST_LAYERS: usize = 7;

/// The probability from which something is taken for a cube of another size. Tuned on the test photos.
const OTHER_SIZE: f32 = 0.75;

#[derive(Clone, Debug)]
pub struct Appraisal {
    /// The corrected grid.
    pub grid: Homography,
    /// The stickers' middles in pixels. They stray from the grid under a wide-angle lens or on a loose layer.
    pub centres: [Point; 9],
    /// How far the correction moved any sticker, in sticker widths.
    pub moved: f32,
    /// The probabilities of no cube, and of a face near here with 2, 3 and more stickers along an edge.
    pub kinds: [f32; MOST_LAYERS],
    /// The probability that the guess already lay squarely on a 3x3 face.
    pub fits: f32,
    /// The share of this frame's doubt that earlier frames take away.
    pub backing: f32,
    /// The probability that a turning layer crosses the face.
    pub broken: f32,
    /// The share of each sticker under a finger.
    pub covered: [f32; 9],
}

impl Appraisal {
    /// The probability that a 3x3 face lies near the guess.
    pub fn near(&self) -> f32 {
        self.kinds[2]
    }

    /// The probability that this is a 3x3 face, whole or not.
    pub fn certainty(&self) -> f32 {
        let own = self.near().min(self.fits);
        // Backing counts only as far as this frame agrees, so a face that has gone is not held on to.
        own + self.backing * (1.0 - own) * (2.0 * own).min(1.0)
    }

    /// The likeliest number of layers and the probability that it is not three, if it is another cube.
    pub fn other_size(&self) -> Option<(u8, f32)> {
        let kind = (0..MOST_LAYERS).max_by(|&a, &b| self.kinds[a].total_cmp(&self.kinds[b]))?;
        let chance = 1.0 - self.kinds[0] - self.near();
        (kind != 0 && chance > OTHER_SIZE).then_some((kind as u8 + 1, chance))
    }

    /// The same face, counted from its corner number `quarters`.
    pub fn turned(&self, quarters: usize) -> Appraisal {
        let back = 4 - quarters % 4;
        let (centres, covered) = (turned_grid(self.centres, back), turned_grid(self.covered, back));
        Appraisal { grid: self.grid.turned(quarters), centres, covered, ..*self }
    }
}

/// What the network sees of a grid.
pub fn patch(pyramid: &Pyramid, grid: &Homography) -> Tensor {
    pyramid.patch(
        &grid.after(&Homography::affine([0.0; 2], [1.0 / STICKER, 0.0], [0.0, 1.0 / STICKER])),
        [SIDE; 2],
    )
}

/// `None` if the correction leads to no grid that a face could have.
pub fn appraise(pyramid: &Pyramid, guess: &Homography) -> Option<Appraisal> {
    let answer = NETWORK.run(patch(pyramid, guess)).values;
    let places: [Point; 9] = array::from_fn(|i| [0, 1].map(|k| CENTRES[i][k] + answer[OFFSETS + 2 * i + k]));
    let centres = places.map(|place| guess.at(place));
    let grid = Homography::fit(&CENTRES, &centres).filter(Homography::is_plausible)?;
    let correction = guess.inverse().after(&grid);
    let logits = &answer[KINDS..][..MOST_LAYERS];
    Some(Appraisal {
        grid,
        centres,
        moved: CENTRES.iter().map(|&centre| distance(correction.at(centre), centre)).fold(0.0, f32::max),
        kinds: array::from_fn(|kind| {
            1.0 / logits.iter().map(|other| (other - logits[kind]).exp()).sum::<f32>()
        }),
        fits: probability(answer[FITS]),
        backing: 0.0,
        broken: probability(answer[BROKEN]),
        covered: array::from_fn(|i| probability(answer[COVERED + i])),
    })
}

/// The mean of the appraisals on a guess turned all four ways, which is steadier than any one.
pub fn appraise_every_way_up(pyramid: &Pyramid, guess: &Homography) -> Option<Appraisal> {
    let opinion = |quarters| Some(appraise(pyramid, &guess.turned(quarters))?.turned(4 - quarters));
    let opinions = [opinion(0)?, opinion(1)?, opinion(2)?, opinion(3)?];
    let mean = |part: &dyn Fn(&Appraisal) -> f32| opinions.iter().map(part).sum::<f32>() / 4.0;
    let centres = array::from_fn(|i| [0, 1].map(|k| mean(&|opinion| opinion.centres[i][k])));
    Some(Appraisal {
        grid: Homography::fit(&CENTRES, &centres).filter(Homography::is_plausible)?,
        centres,
        moved: mean(&|opinion| opinion.moved),
        kinds: array::from_fn(|kind| mean(&|opinion| opinion.kinds[kind])),
        fits: mean(&|opinion| opinion.fits),
        backing: 0.0,
        broken: mean(&|opinion| opinion.broken),
        covered: array::from_fn(|i| mean(&|opinion| opinion.covered[i])),
    })
}
