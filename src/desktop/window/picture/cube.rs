//! The 3D cube, always from the same side: above and to the right of its front, as its holder sees it.

use std::array;

use unicode_width::UnicodeWidthStr;

use super::motion::Moment;
use super::{arrow, net};
use crate::cube::geometry::{self, Place};
use crate::cube::{Face, Move, Paint};
use crate::desktop::drawing::canvas::{CENTRED, Canvas, FROM_LEFT, FROM_RIGHT, Point};
use crate::desktop::drawing::fonts::{bold, regular};
use crate::desktop::drawing::theme;
use crate::session::instructions;
use crate::session::rig::{self, Vector, arrow_path, dot, rotated, sum, turning_heights, vector};
use crate::words::{ToMessage, message};

/// The eye's angles to the right of and above the front, in radians, and its distance.
const YAW: f32 = 0.56;
const PITCH: f32 = 0.46;
const DISTANCE: f32 = 16.0;
const HALF_STICKER: f32 = 0.435;

#[derive(PartialEq)]
pub struct CubeCard {
    pub moment: Moment,
    /// Whether it is the cube in the person's hands, whose sides and grip are named.
    pub is_held: bool,
}

impl CubeCard {
    pub fn draw(&self, canvas: &mut Canvas, paint: &Paint) {
        let moment = &self.moment;
        canvas.clear(theme::CARD);
        let zoom = canvas.width.min(canvas.height) / if self.is_held { 5.5 } else { 6.0 };
        let view = Projection::new([canvas.width / 2.0 - 12.0, canvas.height * 0.505], zoom);
        if self.is_held {
            for (face, at) in [(Face::F, [-0.3, -2.0, 1.7]), (Face::R, [1.9, -2.0, 0.0])] {
                canvas.text(face.to_message(), view.project(at), CENTRED, regular(18.0), theme::FAINT);
            }
            draw_grip(canvas, moment, paint);
        }
        view.draw(canvas, moment, paint);
        if let Some((turn, _)) = moment.turning {
            draw_label(canvas, turn);
        }
        canvas.round_corners();
    }
}

/// The move in a few words. Its notation stands small, to be picked up in passing.
fn draw_label(canvas: &mut Canvas, turn: Move) {
    let (label, width, mut y) = (instructions::label(turn).to_string(), 0.3 * canvas.width, 34.0);
    // A word with no blank after it can't be broken, unless it is Japanese or Chinese.
    let words = label.split(' ').filter(|word| word.width() == word.chars().count());
    let kind = words.fold(bold(30.0), |kind, word| canvas.fonts.fitted(&word, kind, width - 1.0));
    for line in canvas.fonts.wrap(&label, kind, width, 5) {
        canvas.text(line, [22.0, y], FROM_LEFT, kind, theme::ACCENT);
        y += kind.size + 2.0;
    }
    let notation = message!("screen-in-notation", turn = turn.to_string());
    canvas.text(notation, [22.0, canvas.height - 22.0], FROM_LEFT, regular(17.0), theme::FAINT);
}

pub fn draw_grip(canvas: &mut Canvas, moment: &Moment, paint: &Paint) {
    for (face, words, y) in
        [(Face::U, message!("screen-on-top"), 30.0), (Face::F, message!("screen-facing-you"), 64.0)]
    {
        let x = canvas.width - 30.0;
        net::chip(canvas, [x, y], 26.0, moment.stickers[face.centre()], paint);
        canvas.text(words, [x - 22.0, y], FROM_RIGHT, regular(17.0), theme::MUTED);
    }
}

pub struct Projection {
    centre: Point,
    /// Units to a piece, at the cube's centre.
    zoom: f32,
    right: Vector,
    up: Vector,
    back: Vector,
}

impl Projection {
    pub fn new(centre: Point, zoom: f32) -> Projection {
        let ((yaw_sin, yaw_cos), (sin, cos)) = (YAW.sin_cos(), PITCH.sin_cos());
        let (up, back) = ([-yaw_sin * sin, cos, -yaw_cos * sin], [yaw_sin * cos, sin, yaw_cos * cos]);
        Projection { centre, zoom, right: [yaw_cos, 0.0, -yaw_sin], up, back }
    }

    /// The cube, with the arrow of its move.
    pub fn draw(&self, canvas: &mut Canvas, moment: &Moment, paint: &Paint) {
        for slab in Slab::far_to_near(moment.turning, self) {
            slab.draw(canvas, self, moment, paint);
        }
        if let Some((turn, _)) = moment.turning {
            let path: Vec<Point> = arrow_path(turn).into_iter().map(|at| self.project(at)).collect();
            arrow::draw(canvas, &path, 0.19 * self.zoom, rig::heads(turn));
        }
    }

    pub fn middle_of(&self, sticker: usize) -> Point {
        let place = Place::of(sticker);
        self.project(sum([(1.0, vector(place.cubie)), (0.5, vector(place.normal))]))
    }

    pub fn project(&self, at: Vector) -> Point {
        let zoom = self.zoom * DISTANCE / (DISTANCE - dot(at, self.back));
        [self.centre[0] + zoom * dot(at, self.right), self.centre[1] - zoom * dot(at, self.up)]
    }

    /// 1 for a surface that is seen square on, and below 0 for one that faces away.
    fn facing(&self, at: Vector, normal: Vector) -> f32 {
        dot(sum([(1.0, self.back), (-1.0 / DISTANCE, at)]), normal)
    }
}

/// Neighbouring layers that move as one. It is convex, so its visible stickers never overlap.
struct Slab {
    /// Heights count along this face's normal.
    face: Face,
    /// Those of its first and last layer, from -1 to 1.
    heights: [i8; 2],
    angle: f32,
    is_dimmed: bool,
}

impl Slab {
    fn far_to_near(turning: Option<(Move, f32)>, view: &Projection) -> Vec<Slab> {
        let Some((turn, share)) = turning else {
            return vec![Slab { face: Face::U, heights: [-1, 1], angle: 0.0, is_dimmed: false }];
        };
        let angle = share * rig::angle(turn);
        let [low, high] = turning_heights(turn);
        let still = |heights| Slab { face: turn.face(), heights, angle: 0.0, is_dimmed: true };
        let mut slabs = vec![
            still([-1, low - 1]),
            Slab { angle, is_dimmed: false, ..still([low, high]) },
            still([high + 1, 1]),
        ];
        slabs.retain(|slab| slab.heights[0] <= slab.heights[1]);
        if dot(vector(geometry::axes(turn.face()).normal), view.back) < 0.0 {
            slabs.reverse();
        }
        slabs
    }

    fn draw(&self, canvas: &mut Canvas, view: &Projection, moment: &Moment, paint: &Paint) {
        let frame = geometry::axes(self.face);
        let turned = |v: geometry::Vec3| rotated(vector(v), vector(frame.normal), self.angle);
        let [axis, right, down] = [frame.normal, frame.right, frame.down].map(turned);
        let ends = [f32::from(self.heights[0]) - 0.5, f32::from(self.heights[1]) + 0.5];
        let corner = |i: usize| {
            sum([(ends[i & 1], axis), ([-1.5, 1.5][i >> 1 & 1], right), ([-1.5, 1.5][i >> 2], down)])
        };
        canvas.polygon(&hull(array::from_fn(|i| view.project(corner(i)))), 0.1 * view.zoom, theme::PLASTIC);

        for sticker in 0..54 {
            let (place, own) = (Place::of(sticker), geometry::axes(Face::of_sticker(sticker)));
            if !(self.heights[0]..=self.heights[1]).contains(&geometry::dot(place.cubie, frame.normal)) {
                continue;
            }
            let [cubie, normal, right, down] = [place.cubie, own.normal, own.right, own.down].map(turned);
            let middle = sum([(1.0, cubie), (0.5, normal)]);
            let facing = view.facing(middle, normal);
            if facing < 0.02 {
                continue;
            }
            let square = |half: f32| {
                [[-half, -half], [half, -half], [half, half], [-half, half]]
                    .map(|[u, v]| view.project(sum([(1.0, middle), (u, right), (v, down)])))
            };
            // Shading stays slight, or orange would pass for red.
            let darkness = 0.16 * (1.0 - facing / 0.7).max(0.0) + if self.is_dimmed { 0.27 } else { 0.0 };
            let colour = moment.stickers[sticker];
            let shade = theme::mix(
                colour.map_or(theme::FAINT, |colour| paint.shade(colour)),
                theme::PLASTIC,
                darkness,
            );
            let radius = 0.11 * view.zoom;
            if moment.highlighted[sticker] {
                canvas.polygon(&square(0.49), radius, theme::MARK);
                canvas.polygon(&square(0.39), 0.7 * radius, theme::PLASTIC);
                canvas.polygon(&square(0.355), 0.55 * radius, shade);
            } else {
                canvas.polygon(&square(HALF_STICKER), radius, shade);
            }
            // An upright letter would stick out of a sticker that is seen edge on.
            let ink = theme::mix(shade, theme::ink(shade), (8.0 * (facing - 0.2)).clamp(0.0, 0.8));
            if let Some(colour) = colour.filter(|_| facing > 0.2) {
                canvas.text(
                    colour.letter().to_string(),
                    view.project(middle),
                    CENTRED,
                    bold(0.27 * view.zoom),
                    ink,
                );
            }
        }
    }
}

/// The outline of a box, by Andrew's monotone chain.
fn hull(mut points: [Point; 8]) -> Vec<Point> {
    points.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    let mut outline = Vec::new();
    for _ in 0..2 {
        let mut half: Vec<Point> = Vec::new();
        for point in points {
            while let [.., a, b] = half[..]
                && (b[0] - a[0]) * (point[1] - a[1]) <= (b[1] - a[1]) * (point[0] - a[0])
            {
                half.pop();
            }
            half.push(point);
        }
        outline.extend(&half[..half.len() - 1]);
        points.reverse();
    }
    outline
}
