//! The cube as a solid: one to three slabs that turn about one axis, hit by a ray for each pixel.

use std::array;

use super::canvas::{Canvas, Rgb, hash, linear, mix, scaled};
use super::make::Spot;
use super::view::{Rotation, Vector, View, dot};
use super::{Setting, Shot, TrueFace};
use cubesight::internals::cube::{Colour, Face, Layers, geometry};

/// Half the cube's width.
const HALF: f32 = 1.5;

/// Layers that turn together.
struct Slab {
    low: Vector,
    high: Vector,
    to_camera: Rotation,
    from_camera: Rotation,
    /// The camera, in the slab's axes.
    eye: Vector,
}

struct Hit {
    depth: f32,
    /// How far the ray runs inside the slab, which softens the outline.
    thickness: f32,
    axis: usize,
    point: Vector,
    /// The ray's part along `axis`.
    slope: f32,
}

impl Slab {
    fn hit(&self, ray: Vector) -> Option<Hit> {
        let ray = self.from_camera.apply(ray);
        let (mut depth, mut exit, mut axis) = (0.0, f32::MAX, 0);
        for (k, slope) in ray.into_iter().enumerate() {
            let (a, b) = ((self.low[k] - self.eye[k]) / slope, (self.high[k] - self.eye[k]) / slope);
            let (near, far) = if a < b { (a, b) } else { (b, a) };
            if near > depth {
                (depth, axis) = (near, k);
            }
            exit = exit.min(far);
        }
        (depth < exit).then(|| Hit {
            depth,
            thickness: exit - depth,
            axis,
            point: array::from_fn(|k| self.eye[k] + depth * ray[k]),
            slope: ray[axis],
        })
    }
}

pub struct Solid<'a> {
    shot: &'a Shot,
    setting: &'a Setting,
    view: &'a View,
    axis: usize,
    degrees: f32,
    slabs: Vec<Slab>,
    shades: [Rgb; 6],
}

fn vector(v: geometry::Vec3) -> Vector {
    v.map(f32::from)
}

fn face_towards(axis: usize, positive: bool) -> Face {
    [[Face::L, Face::R], [Face::D, Face::U], [Face::B, Face::F]][axis][usize::from(positive)]
}

impl<'a> Solid<'a> {
    pub fn new(shot: &'a Shot, setting: &'a Setting, view: &'a View) -> Solid<'a> {
        let cut = HALF - 2.0 * HALF / f32::from(shot.layers);
        let (normal, [from, to], degrees) = match shot.turning {
            Some((turn, done)) => {
                let span = match turn.layers() {
                    Layers::Outer => [cut, HALF],
                    Layers::Wide => [-cut, HALF],
                    Layers::Slice => [-cut, cut],
                    _ => [-HALF, HALF],
                };
                let quarters = [1.0, 2.0, -1.0][usize::from(turn.quarters()) - 1];
                (geometry::axes(turn.face()).normal, span, -90.0 * quarters * done)
            }
            None => (geometry::axes(setting.make.loose_face).normal, [cut, HALF], setting.make.slack),
        };
        let axis = normal.iter().position(|&part| part != 0).expect("a face looks along an axis");
        let (from, to, degrees) = if normal[axis] > 0 { (from, to, degrees) } else { (-to, -from, -degrees) };
        let slab = |(start, end, degrees): (f32, f32, f32)| {
            let (mut low, mut high) = ([-HALF; 3], [HALF; 3]);
            (low[axis], high[axis]) = (start, end);
            let to_camera = Rotation::about(axis, degrees).then(&view.rotation);
            let from_camera = to_camera.inverse();
            Slab { low, high, to_camera, from_camera, eye: from_camera.apply([0.0, 0.0, view.eye]) }
        };
        let spans = if degrees == 0.0 {
            vec![(-HALF, HALF, 0.0)]
        } else {
            vec![(-HALF, from, 0.0), (from, to, degrees), (to, HALF, 0.0)]
        };
        let slabs = spans.into_iter().filter(|(start, end, _)| start < end).map(slab).collect();
        Solid { shot, setting, view, axis, degrees, slabs, shades: setting.make.shades.map(linear) }
    }

    /// The faces that the camera sees, the squarest first.
    pub fn faces(&self) -> Vec<TrueFace> {
        let mut faces: Vec<_> = Face::ALL.into_iter().map(|face| self.face(face)).collect();
        faces.retain(|face| face.tilt < 89.0);
        faces.sort_by(|a, b| a.tilt.total_cmp(&b.tilt));
        faces
    }

    fn face(&self, face: Face) -> TrueFace {
        let frame = geometry::axes(face);
        let (normal, right, down) = (vector(frame.normal), vector(frame.right), vector(frame.down));
        let crossed = frame.normal[self.axis] == 0 && self.slabs.len() > 1;
        let broken = if crossed { ((self.degrees + 45.0).rem_euclid(90.0) - 45.0).abs() } else { 0.0 };
        let place = |[x, y]: [f32; 2]| {
            let point: Vector = array::from_fn(|k| HALF * normal[k] + x * right[k] + y * down[k]);
            let slab = self.slabs.iter().find(|slab| point[self.axis] <= slab.high[self.axis]);
            // A layer that is well on its way has left the face; one that is only loose belongs to it.
            let slab = slab.filter(|_| !crossed || self.degrees.abs() < 10.0);
            slab.map_or(&self.view.rotation, |slab| &slab.to_camera).apply(point)
        };
        let middle = place([0.0; 2]);
        let to_eye = [-middle[0], -middle[1], self.view.eye - middle[2]];
        let pixel = |at| self.view.pixel(place(at));
        TrueFace {
            face,
            corners: [[-HALF, -HALF], [HALF, -HALF], [HALF, HALF], [-HALF, HALF]].map(pixel),
            centres: array::from_fn(|i| pixel([(i % 3) as f32 - 1.0, (i / 3) as f32 - 1.0])),
            covered: [0.0; 9],
            tilt: (dot(middle, to_eye) / HALF / dot(to_eye, to_eye).sqrt()).min(1.0).acos().to_degrees(),
            broken,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let view = self.view;
        let centre = view.pixel([0.0; 3]);
        let mut reach = [0.0_f32; 2];
        for (slab, corner) in self.slabs.iter().flat_map(|slab| (0..8).map(move |corner| (slab, corner))) {
            let point = array::from_fn(|k| if corner >> k & 1 == 0 { slab.low[k] } else { slab.high[k] });
            let pixel = view.pixel(slab.to_camera.apply(point));
            reach = array::from_fn(|k| reach[k].max((pixel[k] - centre[k]).abs() * 1.2));
        }
        canvas.within(centre, reach, |at, pixel| {
            let ray = view.ray(at);
            let hits = self.slabs.iter().filter_map(|slab| Some((slab, slab.hit(ray)?)));
            if let Some((slab, hit)) = hits.min_by(|a, b| a.1.depth.total_cmp(&b.1.depth)) {
                let opacity = (hit.thickness * view.sticker * 0.7).min(1.0) * self.rounding(hit.point);
                *pixel = mix(*pixel, self.colour(slab, &hit, at), opacity);
            }
        });
    }

    /// Zero at the tips that the cube's rounded corners leave out.
    fn rounding(&self, point: Vector) -> f32 {
        let inset = point.iter().map(|part| HALF - part.abs()).sum::<f32>();
        ((inset - self.setting.make.tip) * self.view.sticker + 1.0).clamp(0.0, 1.0)
    }

    fn colour(&self, slab: &Slab, hit: &Hit, at: [f32; 2]) -> Rgb {
        let (make, light) = (&self.setting.make, &self.setting.light);
        let face = face_towards(hit.axis, hit.slope < 0.0);
        let frame = geometry::axes(face);
        let brightness = light.on(slab.to_camera.apply(vector(frame.normal)));
        if hit.point[hit.axis].abs() < HALF - 0.01 {
            return scaled(make.inside(), brightness);
        }
        let layers = usize::from(self.shot.layers);
        let per_unit = layers as f32 / (2.0 * HALF);
        let position = [frame.right, frame.down].map(|way| (dot(hit.point, vector(way)) + HALF) * per_unit);
        let cell = position.map(|along| (along as usize).min(layers - 1));
        let sticker = (face as usize * layers + cell[1]) * layers + cell[0];
        let role = self.role(face, sticker);
        let spot = Spot {
            sticker: sticker as i32,
            cell,
            layers,
            offset: array::from_fn(|k| position[k] - cell[k] as f32 - 0.5),
            softness: per_unit / self.view.sticker / hit.slope.abs().max(0.3),
            shade: self.shades[role as usize],
            beyond: self.shades[(hash(sticker as i32, 1, make.seed) * 6.0) as usize],
            is_white: role == Colour::White,
        };
        let (colour, gloss) = make.colour(&spot);
        let glare = gloss * light.glare_at(at, self.view, face, spot.sticker);
        array::from_fn(|k| colour[k] * brightness + glare * light.glare_tint[k])
    }

    fn role(&self, face: Face, sticker: usize) -> Colour {
        if self.shot.layers == 3 {
            return self.shot.cube[sticker];
        }
        self.shot.cube[face as usize * 9 + (hash(sticker as i32, 0, self.setting.make.seed) * 9.0) as usize]
    }
}
