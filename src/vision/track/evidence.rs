//! What a frame says of each sticker, if the cube lies in a given pose.
//!
//! Evidence is in nats: how much better a sticker of some colour explains its pixels than the surroundings
//! do. No face is detected, and no colour is named.

use super::appearance::{FREEDOM, NEVER, Palette};
use super::lanes::{Kernel, LANES, Lanes};
use super::patch::{PIXELS, Patch, SIDE, STICKER};
use super::pose::{DISTANCE, HALF, Pose, Rotation, Vector, exposure};
use super::surroundings::Densities;
use crate::cube::{Face, Painted, geometry};
use crate::vision::detect::homography::{CENTRES, Point};

/// The lanes after the six colours hold a pixel's brightness, and the evidence that it covers the cube.
pub const BRIGHTNESS: usize = 6;
pub const COVER: usize = 7;

/// No pixel speaks louder than this for or against a colour. Tuned on the recordings.
const MOST_FOR: f32 = 5.2;
const MOST_AGAINST: f32 = -5.0;

/// What a sticker scores that is under a finger or blurred. Tuned on the recordings.
const COVERED: f32 = -1.3;

/// What one scores beyond the edge of the frame. Guessed.
const OUT_OF_FRAME: f32 = -0.5;

/// How far from a sticker's middle, across and down, its four inner samples lie, and the four on its gaps. The
/// inner ones are a pinwheel, so that no gap can run between them unnoticed. Tuned on the recordings.
const SAMPLES: [[f32; LANES]; 2] =
    [[-0.24, 0.08, 0.24, -0.08, -0.48, 0.48, 0.0, 0.0], [-0.08, -0.24, 0.08, 0.24, 0.0, 0.0, -0.48, 0.48]];

/// No single gap counts as darker or brighter than this. Tuned on the recordings.
const MOST_CONTRAST: f32 = 0.8;

/// The share of the difference between opposite gaps that counts against them. Tuned on the recordings.
const LOPSIDED: f32 = 0.5;

/// The share of the usual contrast from which the gaps speak for a sticker, and up to which they speak
/// louder. Tuned on the recordings.
const TELLING_CONTRAST: f32 = 0.39;
const FULL_CONTRAST: f32 = 1.1;

/// A face that looks smaller than this beside one that is square on is left out. Tuned on the recordings.
const LEAST_EXPOSURE: f32 = 0.06;

/// A sticker counts in full from this exposure on. Tuned on the recordings.
const FULL_EXPOSURE: f32 = 0.83;

/// A sticker fades as another layer comes this far over its middle, in stickers. Guessed.
const HIDING: f32 = 0.25;

/// For each sticker, what each colour costs on it before the frame is seen.
#[derive(Clone)]
pub struct Labels([[f32; LANES]; 54]);

impl Labels {
    pub const ANY: Labels = Labels([[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, NEVER, NEVER]; 54]);

    /// Any other colour than the cube's costs `doubt`.
    pub fn of(cube: &Painted, doubt: f32) -> Labels {
        let mut labels = Labels::ANY;
        for (costs, colour) in labels.0.iter_mut().zip(cube.0) {
            costs[..6].fill(-doubt);
            costs[colour as usize] = 0.0;
        }
        labels
    }
}

/// One sticker in sight.
#[derive(Clone, Debug, PartialEq)]
pub struct Glimpse {
    pub sticker: usize,
    /// 1 for a sticker of the usual size that is seen square on.
    pub weight: f32,
    /// The evidence for each colour, before it is weighted.
    pub nats: [f32; 6],
    /// The patch's pixels inside it.
    pub pixels: [usize; 4],
    /// How much brighter it is than its gaps.
    pub contrast: f32,
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Pixel([f32; LANES]);

/// For each pixel of a patch, the evidence for each colour.
pub struct Evidence<'a> {
    pub patch: &'a Patch,
    pub palette: Palette,
    pixels: Vec<Pixel>,
}

impl<'a> Evidence<'a> {
    pub fn new(patch: &'a Patch, surroundings: &[Densities], palette: &Palette) -> Evidence<'a> {
        Weighing { patch, surroundings, palette }.run_fastest()
    }

    /// How well a cube in this pose explains the frame, with each sticker of its likeliest colour.
    pub fn fit(&self, pose: &Pose, labels: &Labels) -> f32 {
        Fitting { evidence: self, pose, labels }.run_fastest()
    }

    pub fn glimpses(&self, pose: &Pose) -> Vec<Glimpse> {
        Glimpsing { evidence: self, pose }.run_fastest()
    }

    #[inline(always)]
    pub fn pixel(&self, index: u32) -> &[f32; LANES] {
        &self.pixels[index as usize].0
    }

    #[inline(always)]
    pub fn visit<L: Lanes>(&self, pose: &Pose, visitor: &mut impl Visitor<L>) {
        let Some(twist) = pose.twist else {
            return self.visit_slab(
                pose,
                &Slab { rotation: pose.rotation, part: None, screen: None },
                visitor,
            );
        };
        let axis = pose.rotation.normal(twist.face);
        let layer = pose.rotation.turned(axis, -twist.angle);
        let is_layer_nearer = DISTANCE * axis[2] > 0.5;
        let geometry::Axes { normal, right, down } = geometry::axes(twist.face);
        for (is_layer, rotation, other) in [(false, pose.rotation, layer), (true, layer, pose.rotation)] {
            let screen = (is_layer != is_layer_nearer).then_some([axis, other.of(right), other.of(down)]);
            self.visit_slab(pose, &Slab { rotation, part: Some((normal, is_layer)), screen }, visitor);
        }
    }

    #[inline(always)]
    fn visit_slab<L: Lanes>(&self, pose: &Pose, slab: &Slab, visitor: &mut impl Visitor<L>) {
        let (centre, size) = self.patch.window.place(pose);

        let area = (size / STICKER) * (size / STICKER);
        for face in Face::ALL {
            let axes = geometry::axes(face);
            let normal = slab.rotation.of(axes.normal);
            let exposure = exposure(normal);
            if exposure < LEAST_EXPOSURE {
                continue;
            }
            let strength = ((exposure - LEAST_EXPOSURE) / (FULL_EXPOSURE - LEAST_EXPOSURE)).min(1.0);
            let (right, down) = (slab.rotation.of(axes.right), slab.rotation.of(axes.down));
            // Blur wipes out the gaps that lie close together on a slanting face.
            let (wide, high) = (1.0 - right[2] * right[2], 1.0 - down[2] * down[2]);
            let (wide, high) = (wide / (wide + high), high / (wide + high));
            let samples = offsets::<L>([right, down], &SAMPLES);
            let cells = slab.cells_of(&axes);
            for (cell, [column, row]) in CENTRES.into_iter().enumerate() {
                if cells >> cell & 1 == 0 {
                    continue;
                }
                let part = |k: usize| HALF * normal[k] + column * right[k] + row * down[k];
                let middle = [part(0), part(1), part(2)];
                let at = project(samples, middle, (centre, size));
                let pixel = |sample: usize| self.pixel(at[sample]);
                let inside = (L::of(*pixel(0)) + L::of(*pixel(1)) + L::of(*pixel(2)) + L::of(*pixel(3)))
                    * L::all(0.25);
                let brightness = inside.values()[BRIGHTNESS];
                let gap = |sample: usize| {
                    (brightness - pixel(sample)[BRIGHTNESS]).clamp(-MOST_CONTRAST, MOST_CONTRAST)
                };
                let (sideways, upright) = (both_sides(gap(4), gap(5)), both_sides(gap(6), gap(7)));
                // Each is capped by itself, or a grid that fits only one way would do.
                let share = L::all(wide)
                    * (L::all(sideways) * L::of(self.palette.per_contrast)).within(0.0, FULL_CONTRAST)
                    + L::all(high)
                        * (L::all(upright) * L::of(self.palette.per_contrast)).within(0.0, FULL_CONTRAST);
                let contrast = wide * sideways + high * upright;
                let uncovered = inside + L::of(self.palette.gap_nats) * (share - L::all(TELLING_CONTRAST));
                let weight = strength * area * slab.showing(middle);
                visitor.see(&Spot {
                    sticker: face as usize * 9 + cell,
                    weight,
                    nats: either(uncovered, L::all(inside.values()[COVER])),
                    pixels: at,
                    contrast,
                    exposure,
                    cell: [column, row],
                    is_in_twisted_layer: slab.part.is_some_and(|(_, is_layer)| is_layer),
                    middle,
                    normal,
                    axes: [right, down],
                    place: (centre, size),
                });
            }
        }
    }
}

/// The pixels of eight points beside `middle`, for a cube of this centre and size. Their third number is the
/// depth from the camera.
#[inline(always)]
fn project<L: Lanes>([x, y, depth]: [L; 3], middle: Vector, (centre, size): (Point, f32)) -> [u32; LANES] {
    let scale = L::all(size * DISTANCE) / (depth - L::all(middle[2]));
    let last = SIDE as f32 - 0.5;
    let columns = (L::all(centre[0]) + (x + L::all(middle[0])) * scale).within(0.0, last);
    let rows = (L::all(centre[1]) - (y + L::all(middle[1])) * scale).within(0.0, last);
    (rows.whole() * L::all(SIDE as f32) + columns.whole()).indices()
}

/// The offsets of eight points on a face with these axes, as [`project`] takes them.
#[inline(always)]
fn offsets<L: Lanes>([right, down]: [Vector; 2], [across, along]: &[[f32; LANES]; 2]) -> [L; 3] {
    let (across, along) = (L::of(*across), L::of(*along));
    [
        across * L::all(right[0]) + along * L::all(down[0]),
        across * L::all(right[1]) + along * L::all(down[1]),
        L::all(DISTANCE) - across * L::all(right[2]) - along * L::all(down[2]),
    ]
}

/// The mean of two opposite gaps' contrasts, less some of their difference: a finger has an edge on one side.
#[inline(always)]
fn both_sides(one: f32, other: f32) -> f32 {
    let sum = one + other;
    (sum.abs() - LOPSIDED * (one - other).abs()).max(0.0).copysign(sum) / 2.0
}

/// A smooth maximum, which stands in for the logarithm of the sum of two chances.
#[inline(always)]
fn either<L: Lanes>(one: L, other: L) -> L {
    let lead = one - other;
    other + (lead + (lead * lead + L::all(1.0)).sqrt()) * L::all(0.5)
}

/// Layers that lie in line.
struct Slab {
    rotation: Rotation,
    /// The twisted layer's normal, and whether the slab is that layer or the other two.
    part: Option<(geometry::Vec3, bool)>,
    /// The axes of the other slab, if that is nearer the camera.
    screen: Option<[Vector; 3]>,
}

impl Slab {
    /// A bit for each sticker of a face that belongs to the slab.
    #[inline(always)]
    fn cells_of(&self, face: &geometry::Axes) -> u16 {
        let Some((axis, is_layer)) = self.part else { return 0o777 };
        let layer = match [
            geometry::dot(face.normal, axis),
            geometry::dot(face.right, axis),
            geometry::dot(face.down, axis),
        ] {
            [1, _, _] => 0o777,
            [_, 1, _] => 0o444,
            [_, -1, _] => 0o111,
            [_, _, 1] => 0o700,
            [_, _, -1] => 0o007,
            _ => 0,
        };
        if is_layer { layer } else { 0o777 - layer }
    }

    /// How much of the sticker with this middle the other slab leaves in sight, from 0 to 1.
    #[inline(always)]
    fn showing(&self, middle: Vector) -> f32 {
        let Some([axis, right, down]) = self.screen else { return 1.0 };
        let dot = |a: Vector, b: Vector| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        let ray = [-middle[0], -middle[1], DISTANCE - middle[2]];
        let to_cut = (0.5 - dot(middle, axis)) / dot(ray, axis);
        let out = |way: Vector| (dot(middle, way) + to_cut * dot(ray, way)).abs();
        (1.0 + (out(right).max(out(down)) - HALF) / HIDING).clamp(0.0, 1.0)
    }
}

/// A sticker as it is visited. The first five fields are a [`Glimpse`]'s.
pub struct Spot<L> {
    pub sticker: usize,
    pub weight: f32,
    pub nats: L,
    pub pixels: [u32; LANES],
    pub contrast: f32,
    pub exposure: f32,
    /// Its column and row, from -1 to 1.
    pub cell: Point,
    pub is_in_twisted_layer: bool,
    /// These are on the camera's axes.
    pub middle: Vector,
    pub normal: Vector,
    axes: [Vector; 2],
    place: (Point, f32),
}

impl<L: Lanes> Spot<L> {
    /// Its face's axes, turned so that they point to the nearest edges.
    #[inline(always)]
    pub fn outward_axes(&self) -> (Vector, Vector) {
        let outward = |k: usize| self.axes[k].map(|part| if self.cell[k] < 0.0 { -part } else { part });
        if self.cell[0] == 0.0 { (outward(1), outward(0)) } else { (outward(0), outward(1)) }
    }

    /// The pixels at these offsets from its middle, along these axes.
    #[inline(always)]
    pub fn pixels_at(&self, axes: [Vector; 2], samples: &[[f32; LANES]; 2]) -> [u32; LANES] {
        project(offsets::<L>(axes, samples), self.middle, self.place)
    }
}

/// Stands for a closure, which would not be inlined into the vector code.
pub trait Visitor<L> {
    fn see(&mut self, spot: &Spot<L>);
}

pub struct Weighing<'a, 'b> {
    pub patch: &'a Patch,
    pub surroundings: &'b [Densities],
    pub palette: &'b Palette,
}

impl<'a> Kernel for Weighing<'a, '_> {
    type Output = Evidence<'a>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Evidence<'a> {
        let Weighing { patch, surroundings, palette } = self;
        let Palette { means, factors, peaks, .. } = palette;
        let [xx, yy, zz] = [L::of(factors[0]), L::of(factors[1]), L::of(factors[2])];
        let [xy, xz, yz] = [L::of(factors[3]), L::of(factors[4]), L::of(factors[5])];
        let power = L::all((FREEDOM + 3.0) / 2.0);
        let mut pixels = Vec::with_capacity(PIXELS);
        for (at, &[around, as_cover]) in surroundings.iter().enumerate() {
            let tone = patch.tone(at);
            let x = L::all(tone[0]) - L::of(means[0]);
            let y = L::all(tone[1]) - L::of(means[1]);
            let z = L::all(tone[2]) - L::of(means[2]);
            let distance = x * (xx * x + xy * y + xz * z) + y * (yy * y + yz * z) + zz * z * z;
            let nats = L::of(*peaks) - power * (L::all(1.0) + distance).ln() - L::all(around);
            // All are lowered alike, as a plain cap would make red and orange equal wherever both fit.
            let nats = nats - L::all(nats.greatest() - MOST_FOR).max(L::all(0.0));
            let is_seen = patch.is_in_frame(at);
            pixels.push(Pixel(if is_seen {
                nats.max(L::all(MOST_AGAINST)).values()
            } else {
                [MOST_AGAINST; LANES]
            }));
            pixels[at].0[BRIGHTNESS] = tone[0];
            pixels[at].0[COVER] = if is_seen { COVERED + as_cover } else { OUT_OF_FRAME };
        }
        Evidence { patch, palette: palette.clone(), pixels }
    }
}

pub struct Fitting<'a> {
    pub evidence: &'a Evidence<'a>,
    pub pose: &'a Pose,
    pub labels: &'a Labels,
}

impl Kernel for Fitting<'_> {
    type Output = f32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> f32 {
        let mut sum = (self.labels, 0.0);
        self.evidence.visit::<L>(self.pose, &mut sum);
        sum.1
    }
}

impl<L: Lanes> Visitor<L> for (&Labels, f32) {
    #[inline(always)]
    fn see(&mut self, &Spot { sticker, weight, nats, .. }: &Spot<L>) {
        self.1 += weight * (nats + L::of(self.0.0[sticker])).greatest();
    }
}

pub struct Glimpsing<'a> {
    pub evidence: &'a Evidence<'a>,
    pub pose: &'a Pose,
}

impl Kernel for Glimpsing<'_> {
    type Output = Vec<Glimpse>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Vec<Glimpse> {
        let mut glimpses = Vec::with_capacity(36);
        self.evidence.visit::<L>(self.pose, &mut glimpses);
        glimpses
    }
}

impl<L: Lanes> Visitor<L> for Vec<Glimpse> {
    #[inline(always)]
    fn see(&mut self, &Spot { sticker, weight, nats, pixels, contrast, .. }: &Spot<L>) {
        let ([nats @ .., _, _], [a, b, c, d, ..]) = (nats.values(), pixels);
        self.push(Glimpse {
            sticker,
            weight,
            nats,
            pixels: [a as usize, b as usize, c as usize, d as usize],
            contrast,
        });
    }
}

impl Glimpse {
    /// The evidence for the colour that `cube` has here.
    pub fn nats_for(&self, cube: &Painted) -> f32 {
        self.nats[cube[self.sticker] as usize]
    }

    pub fn most_nats(&self) -> f32 {
        self.nats.into_iter().fold(f32::MIN, f32::max)
    }
}

/// How well this cube explains the stickers in sight.
pub fn support(glimpses: &[Glimpse], cube: &Painted) -> f32 {
    glimpses.iter().map(|glimpse| glimpse.weight * glimpse.nats_for(cube)).sum()
}
