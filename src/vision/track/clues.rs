//! What the judge is shown of a sticker: more samples than a climb can afford, on it and round it.
//!
//! Nearly all are evidence and differences, not tones, so they mean the same on any cube in any light.

use std::array;

use super::evidence::{BRIGHTNESS, COVER, Evidence, Spot, Visitor};
use super::lanes::{Kernel, LANES, Lanes};

use super::pose::Pose;
use crate::cube::Colour;

/// Three rings of samples: inside the sticker, on its gaps, and beyond them, with its middle last. Each has the
/// offsets in stickers towards the face's nearest edge, and along that.
const RINGS: [[[f32; LANES]; 2]; 3] = [
    [[0.28, 0.28, -0.28, -0.28, 0.2, -0.2, 0.0, 0.0], [0.28, -0.28, 0.28, -0.28, 0.0, 0.0, 0.2, -0.2]],
    [[0.5, 0.5, -0.5, -0.5, 0.5, -0.5, 0.0, 0.0], [0.5, -0.5, 0.5, -0.5, 0.0, 0.0, 0.5, -0.5]],
    [[0.72, -0.72, 0.0, 0.0, 1.05, 0.0, 0.75, 0.0], [0.0, 0.0, 0.72, -0.72, 0.0, 1.05, 0.75, 0.0]],
];

/// Evidence is scaled to about 1, as the other clues are.
const PER_NAT: f32 = 0.25;

/// The logarithm of a level of 120.
const MIDDLE_BRIGHTNESS: f32 = 4.8;

pub const SHAPE_ROWS: usize = 12;
pub const COLOUR_ROWS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Clues {
    /// Whether there is a sticker here at all, and how well it can be seen.
    pub shape: [[f32; LANES]; SHAPE_ROWS],
    /// How it compares with each colour, which has a lane in every row.
    pub colours: [[f32; LANES]; COLOUR_ROWS],
}

/// Gives the clues in the order of [`Evidence::glimpses`].
pub struct Gathering<'a> {
    pub evidence: &'a Evidence<'a>,
    pub pose: &'a Pose,
}

impl Kernel for Gathering<'_> {
    type Output = Vec<Clues>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Vec<Clues> {
        let mut gathered = (&self, Vec::with_capacity(27));
        self.evidence.visit::<L>(self.pose, &mut gathered);
        gathered.1
    }
}

impl<L: Lanes> Visitor<L> for (&Gathering<'_>, Vec<Clues>) {
    #[inline(always)]
    fn see(&mut self, spot: &Spot<L>) {
        let Gathering { evidence, pose } = self.0;
        let Evidence { patch, palette, .. } = evidence;
        let (outwards, along) = spot.outward_axes();
        let rings = [
            spot.pixels_at([outwards, along], &RINGS[0]),
            spot.pixels_at([outwards, along], &RINGS[1]),
            spot.pixels_at([outwards, along], &RINGS[2]),
        ];
        let (mut mean, mut least, mut most) = (L::all(0.0), L::all(f32::MAX), L::all(f32::MIN));
        let mut tone = [0.0; 3];
        for pixel in rings[0] {
            let values = L::of(*evidence.pixel(pixel));
            (mean, least, most) = (mean + values * L::all(0.125), least.min(values), most.max(values));
            tone.iter_mut().zip(patch.tone(pixel as usize)).for_each(|(sum, part)| *sum += 0.125 * part);
        }
        let (nats, inside) = (spot.nats.values(), mean.values());
        let leader = (1..6).fold(0, |best, colour| if inside[colour] > inside[best] { colour } else { best });
        let only_colours = L::of([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, f32::MIN, f32::MIN]);

        let mut shape = [[0.0; LANES]; SHAPE_ROWS];
        for (ring, rows) in rings.iter().zip(shape.as_chunks_mut::<3>().0) {
            for (sample, &pixel) in ring.iter().enumerate() {
                let values = evidence.pixel(pixel);
                rows[0][sample] = (2.0 * (values[BRIGHTNESS] - inside[BRIGHTNESS])).clamp(-3.0, 3.0);
                rows[1][sample] = PER_NAT * (L::of(*values) + only_colours).greatest();
                rows[2][sample] = PER_NAT * values[leader];
            }
        }
        let edges = spot.cell.iter().filter(|&&offset| offset != 0.0).count();
        let [is_centre, is_edge] = [0, 1].map(|count| f32::from(edges == count));
        let (exposure, twist) = (spot.exposure, pose.twist_size());
        let is_turning = f32::from(spot.is_in_twisted_layer);
        shape[9] =
            [spot.weight, exposure, is_centre, is_edge, outwards[2], along[2], twist, twist * is_turning];
        shape[10] = [
            inside[COVER],
            tone[1],
            tone[2],
            PER_NAT * nats[leader],
            2.0 * spot.contrast,
            PER_NAT * palette.gap_nats[leader],
            palette.per_contrast[leader].signum(),
            tone[0] - palette.means[0][leader],
        ];

        // Light comes from above, and fingers from below and the sides.
        let ([normal_x, normal_y, _], [x, y, z]) = (spot.normal, spot.middle.map(|part| part / 2.0));
        let unevenness = (most - least).values()[BRIGHTNESS];
        let from_white = tone[0] - palette.means[0][Colour::White as usize];
        shape[11] =
            [normal_x.abs(), normal_y, x.abs(), y, z, tone[0] - MIDDLE_BRIGHTNESS, from_white, unevenness];

        let per_nat = L::all(PER_NAT);
        let colours = [
            per_nat * L::all(spot.weight) * spot.nats,
            per_nat * spot.nats,
            per_nat * mean,
            per_nat * least,
            per_nat * most,
            per_nat * (mean - L::all(inside[leader])),
            L::all(2.0) * (L::all(tone[0]) - L::of(palette.means[0])),
            L::all(3.0) * (L::all(tone[1]) - L::of(palette.means[1])),
            L::all(3.0) * (L::all(tone[2]) - L::of(palette.means[2])),
            per_nat * L::of(palette.peaks),
            per_nat * L::of(palette.gap_nats),
            (L::all(spot.contrast) * L::of(palette.per_contrast)).within(-2.0, 2.0),
        ];
        self.1.push(Clues { shape, colours: array::from_fn(|row| colours[row].values()) });
    }
}
