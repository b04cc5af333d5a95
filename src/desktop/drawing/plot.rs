//! A profile's clusters as a picture: Lab's colour plane, with lightness beside it.

use image::{Rgb, RgbImage};

use super::canvas::{Canvas, Point};
use super::drawn_on;
use crate::cube::Colour;
use crate::desktop::files::OutputKind;
use crate::vision::colour::Profile;
use crate::vision::colour::quality::{closest_pair, lab, recorded};
use crate::words::message;

pub const KIND: OutputKind =
    OutputKind::Picture(|picture| <[u32; 2]>::from(picture.dimensions()) == SIZE && picture[(0, 0)] == PAPER);

const PAPER: Rgb<u8> = Rgb([238; 3]);

const SIZE: [u32; 2] = [1000, 760];
const INK: [u8; 3] = [40; 3];
const GRID: [u8; 3] = [205; 3];

/// Where grey lies, and the pixels for one unit of Lab.
const ORIGIN: Point = [380.0, 400.0];
const SCALE: f32 = 3.0;
const REACH: f32 = 100.0;

/// The left edge of the lightness panel, and the width of each colour's column in it.
const PANEL: f32 = 760.0;
const COLUMN: f32 = 35.0;

/// Large discs are the clusters, and small ones the stickers that they were learnt from.
pub fn plot(profile: &Profile) -> RgbImage {
    drawn_on(&RgbImage::from_pixel(SIZE[0], SIZE[1], PAPER), |canvas| draw(canvas, profile))
}

fn draw(canvas: &mut Canvas, profile: &Profile) {
    let paint = profile.paint();
    let on_plane = |a: f32, b: f32| [ORIGIN[0] + SCALE * a, ORIGIN[1] - SCALE * b];
    let on_panel =
        |column: f32, lightness: f32| [PANEL + COLUMN * column, on_plane(0.0, 2.0 * lightness - REACH)[1]];
    for step in [-1.0, -0.5, 0.0, 0.5, 1.0f32] {
        let (at, lightness) = (step * REACH, 50.0 + 50.0 * step);
        canvas.line(&[on_plane(at, -REACH), on_plane(at, REACH)], 1.0, GRID);
        canvas.line(&[on_plane(-REACH, at), on_plane(REACH, at)], 1.0, GRID);
        canvas.line(&[on_panel(0.0, lightness), on_panel(6.0, lightness)], 1.0, GRID);
        canvas.label(at, on_plane(at, -REACH - 5.0), 14.0, INK);
        canvas.label(at, on_plane(-REACH - 8.0, at), 14.0, INK);
        canvas.label(lightness, on_panel(-0.6, lightness), 14.0, INK);
    }
    canvas.label(message!("plot-plane"), on_plane(0.0, -REACH - 13.0), 16.0, INK);
    canvas.label(message!("plot-lightness"), on_panel(3.0, -6.5), 16.0, INK);

    let place = |rgb: [u8; 3]| on_plane(lab(rgb).a, lab(rgb).b);
    let (a, b, distance) = closest_pair(profile);
    canvas.line(&[a, b].map(|colour| place(recorded(profile.cluster(colour)))), 2.0, INK);
    let title =
        message!("plot-title", one = paint.name(a), other = paint.name(b), distance = distance.round());
    canvas.label(&title, [SIZE[0] as f32 / 2.0, 40.0], 24.0, INK);
    for (column, cluster) in profile.clusters.iter().enumerate() {
        let centre = recorded(cluster);
        for (rgb, radius) in
            [(centre, 15.0)].into_iter().chain(cluster.stickers.iter().map(|&rgb| (rgb, 4.0)))
        {
            canvas.rimmed_disc(place(rgb), radius, rgb);
            canvas.rimmed_disc(on_panel(column as f32 + 0.5, lab(rgb).l), radius, rgb);
        }
    }
    for colour in Colour::ALL {
        let [x, y] = place(recorded(profile.cluster(colour)));
        canvas.label(paint.name(colour), [x, y - 28.0], 18.0, INK);
    }
}
