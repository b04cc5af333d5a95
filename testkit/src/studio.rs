//! Samples of simulated cubes, without pictures: thousands of scans a minute for measuring error rates.
//!
//! Nothing here uses the colour model. Light is mixed linearly and then put through a camera's
//! matrix, curve and clipping, so the model's assumptions hold no better than they do on photos.

use std::array;

use fastrand::Rng;

use cubesight::internals::cube::{Face, Grip, Painted, turned_grid};

use cubesight::internals::vision::detect::{Joint, Look, Sample, Sighting};

/// For each colour in the order of `Colour::ALL`, shades in which makers offer it, in sRGB.
const SHADES: [&[[u8; 3]]; 6] = [
    &[[240, 240, 240], [236, 232, 220], [230, 235, 245]],
    &[[183, 18, 52], [200, 25, 30], [225, 40, 45], [150, 22, 28], [205, 35, 95]],
    &[[0, 155, 72], [10, 120, 85], [60, 195, 70], [100, 200, 60], [20, 160, 120]],
    &[[250, 213, 10], [235, 230, 40], [210, 235, 70], [240, 195, 30]],
    &[[255, 88, 10], [250, 120, 25], [255, 145, 45], [255, 105, 95], [235, 90, 30]],
    &[[0, 70, 173], [15, 50, 135], [20, 110, 215], [50, 150, 225]],
];

/// One cube's plastic, one room and one camera.
#[derive(Clone, Debug)]
pub struct Studio {
    rng: Rng,
    /// In linear light.
    pub shades: [[f32; 3]; 6],
    room: [f32; 3],
    saturation: f32,
    gamma: f32,
    /// From 0 for a steady camera in even light to 1 for barely legible pictures.
    hardness: f32,
    logo: bool,
}

impl Studio {
    pub fn new(seed: u64, hardness: f32) -> Studio {
        let mut rng = Rng::with_seed(seed);
        let pastel = if rng.f32() < 0.1 { 0.15 * rng.f32() } else { 0.0 };
        let shades = SHADES.map(|offered| {
            let shade = offered[usize::from(rng.u8(..offered.len() as u8))];
            shade.map(|level| {
                ((f32::from(level) / 255.0).powf(2.2) + 0.008 + pastel) * (0.08 * normal(&mut rng)).exp()
            })
        });
        let exposure = -0.3 + (0.3 + 0.6 * hardness) * normal(&mut rng).min(1.2);
        Studio {
            shades,
            room: tinted(&mut rng, exposure, 0.1 + 0.3 * hardness),
            saturation: 1.0 + (0.05 + 0.1 * hardness) * normal(&mut rng),
            gamma: 1.0 / (1.8 + 0.6 * rng.f32()),
            hardness,
            logo: rng.f32() < 0.4,
            rng,
        }
    }

    /// One face, with these colours row by row, under a light of its own.
    pub fn sighting(&mut self, colours: [cubesight::internals::cube::Colour; 9]) -> Sighting {
        let (rng, hardness) = (&mut self.rng, self.hardness);
        let exposure = (0.1 + 0.4 * hardness) * normal(rng);
        let own = tinted(rng, exposure, 0.02 + 0.15 * hardness);
        let slope = [normal(rng), normal(rng)].map(|slope| slope * (0.03 + 0.15 * hardness));
        let haze = 0.03 * hardness * normal(rng).abs();
        let shadow = (rng.f32() < 0.3 * hardness)
            .then(|| (0.4 + 0.4 * rng.f32(), [normal(rng), normal(rng), normal(rng)]));
        let samples = array::from_fn(|i| {
            let (x, y) = ((i % 3) as f32 - 1.0, (i / 3) as f32 - 1.0);
            let mut sample = Sample { spread: 3.0 + 5.0 * hardness, ..Sample::default() };
            let mut surface = self.shades[colours[i] as usize];
            let mut light = (x * slope[0] + y * slope[1] + (0.02 + 0.1 * hardness) * normal(rng)).exp();
            light *= shadow.filter(|(_, [a, b, c])| a * x + b * y + c > 0.0).map_or(1.0, |(depth, _)| depth);
            // Vision notices most glare and most fingers, but not all.
            let mut sheen = haze;
            if rng.f32() < 0.05 * hardness {
                let strength = rng.f32();
                sheen += 0.3 * strength * strength;
                sample.glare = if rng.f32() < 0.7 { strength } else { 0.0 };
            }
            if rng.f32() < 0.01 * hardness {
                surface =
                    [0.55, 0.3, 0.21].map(|level| level * (0.3 + 0.7 * sample.glare.max(rng.clone().f32())));
                sample.hidden = if rng.f32() < 0.6 { 0.8 } else { 0.0 };
            }
            if self.logo && i == 4 && colours[i] == cubesight::internals::cube::Colour::White {
                let ink = rng.f32().powi(3);
                surface = array::from_fn(|k| surface[k] * (1.0 - ink) + ink * [0.03, 0.1, 0.45][k]);
                sample.spread += 40.0 * ink;
            }
            let linear: [f32; 3] = array::from_fn(|k| (surface[k] * light + sheen) * self.room[k] * own[k]);
            let grey = 0.3 * linear[0] + 0.55 * linear[1] + 0.15 * linear[2];
            sample.rgb = linear.map(|level| {
                let vivid = level * self.saturation
                    + grey * (1.0 - self.saturation) * 0.4
                    + level * (1.0 - self.saturation) * 0.6;
                let recorded = 255.0 * (vivid.max(0.0) + 0.001).powf(self.gamma) - 8.0;
                (recorded + (1.0 + 4.0 * hardness) * normal(rng)).clamp(0.0, 255.0)
            });
            sample
        });
        Sighting { corners: [[0.0, 0.0], [90.0, 0.0], [90.0, 90.0], [0.0, 90.0]], samples, confidence: 0.9 }
    }

    /// One face of `cube`, turned clockwise by `quarters`.
    pub fn face(&mut self, cube: &Painted, face: Face, quarters: usize) -> Look {
        let faces = vec![self.sighting(turned_grid(cube.face(face), quarters))];
        Look { size: [90, 90], faces, ..Look::default() }
    }

    /// All six faces, in any order and any way up.
    pub fn scan(&mut self, cube: &Painted) -> Vec<Look> {
        let mut faces = Face::ALL;
        (1..6).for_each(|i| faces.swap(i, self.rng.u8(..=i as u8).into()));
        let quarters = faces.map(|_| usize::from(self.rng.u8(..4)));
        faces.into_iter().zip(quarters).map(|(face, quarters)| self.face(cube, face, quarters)).collect()
    }

    /// The front, top and right faces of `cube.held(grip)`; the front upright, the others any way up.
    pub fn corner(&mut self, cube: &Painted, grip: Grip) -> Look {
        let held = cube.held(grip);
        let quarters = [0, self.rng.u8(..4), self.rng.u8(..4)].map(usize::from);
        let shown = [Face::F, Face::U, Face::R].into_iter().zip(quarters);
        let faces =
            shown.map(|(face, quarters)| self.sighting(turned_grid(held.face(face), quarters))).collect();
        let joints = [([0, 1], [0, 2]), ([0, 2], [1, 3]), ([1, 2], [1, 0])].map(
            |(faces, sides): ([usize; 2], [usize; 2])| Joint {
                faces,
                sides: [0, 1].map(|k| (sides[k] + quarters[faces[k]]) % 4),
            },
        );
        Look { size: [90, 90], faces, joints: joints.to_vec(), ..Look::default() }
    }

    /// Two views of opposite corners.
    pub fn corners(&mut self, cube: &Painted) -> Vec<Look> {
        let opposite = Grip::with(Face::D, Face::L).expect("these faces are neighbours");
        vec![self.corner(cube, Grip::AS_IS), self.corner(cube, opposite)]
    }
}

/// Gains in linear light, with a random tint of this strength.
fn tinted(rng: &mut Rng, exposure: f32, strength: f32) -> [f32; 3] {
    let (warmth, green) = (strength * normal(rng), 0.3 * strength * normal(rng));
    [warmth - green, green, -warmth - green].map(|tint| (exposure + tint).exp())
}

fn normal(rng: &mut Rng) -> f32 {
    (-2.0 * (1.0 - rng.f32()).ln()).sqrt() * (std::f32::consts::TAU * rng.f32()).cos()
}
