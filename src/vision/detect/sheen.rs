//! Finds the sheen that a screen or a window lays over one row or one column of a face. Light is linear, from
//! 0 to 1.

use std::array;

use super::haze::{least, linear, most};
use super::homography::{CENTRES, Homography, Point};
use super::pyramid::Pyramid;

/// The cells of the three rows, and of the three columns.
const LINES: [[[usize; 3]; 3]; 2] = [[[0, 1, 2], [3, 4, 5], [6, 7, 8]], [[0, 3, 6], [1, 4, 7], [2, 5, 8]]];

/// A sheen shows if it lightens a line's seams by this share of the face's brightest light, or its stickers
/// by the second, since those may just be pale. Tuned on the tuning photos.
const LEAST_ON_SEAMS: f32 = 0.04;
const LEAST_ON_STICKERS: f32 = 0.15;

/// It must also make up this share of those seams' light, as white plastic is seldom lit evenly. Guessed.
const SEAM_SHARE: f32 = 0.55;

/// Two stickers differ in colour if some channel's share of their light differs by this much. Guessed.
const UNLIKE: f32 = 0.08;

/// A sticker is coloured if its darkest channel has less than this share of its brightest's light, and pale
/// yellow if its red and green both have more than this share. Tuned likewise.
const COLOURED: f32 = 0.6;
const YELLOW: f32 = 0.6;

/// No channel of a sheen is more than this many times its weakest. Tuned likewise.
const MOST_TINT: f32 = 1.9;

/// A seam is sought at so many points, so many sticker widths apart. Guessed.
const SEAM_POINTS: i8 = 3;
const SEAM_STEP: f32 = 0.05;

/// The sheen on each sticker. `stickers` are without the veil, which `veil_at` gives for any place.
pub fn find(
    stickers: [[f32; 3]; 9],
    pyramid: &Pyramid,
    face: &Homography,
    veil_at: &dyn Fn(Point) -> [f32; 3],
) -> [Option<[f32; 3]>; 9] {
    let brightest = stickers.into_iter().map(most).fold(0.0, f32::max);
    let level = pyramid.level(2.0 * SEAM_STEP * face.sticker());
    let seams = |line: [usize; 3]| {
        let steps = [-0.5, 0.5]
            .into_iter()
            .flat_map(|seam| (-SEAM_POINTS..=SEAM_POINTS).map(move |i| seam + f32::from(i) * SEAM_STEP));
        let [middle, next] = [CENTRES[line[1]], CENTRES[line[2]]];
        let places = steps.map(|step| [0, 1].map(|k| middle[k] + step * (next[k] - middle[k])));
        let points = places.filter_map(|place| {
            let (seen, veil) = (level.colour(face.at(place))?, veil_at(place));
            Some(array::from_fn(|k| (linear(seen[k]) - veil[k]).max(0.0)))
        });
        points.min_by(|a, b| most(*a).total_cmp(&most(*b))).unwrap_or_default()
    };
    let mut sheens: [Option<[f32; 3]>; 9] = [None; 9];
    for lines in LINES {
        let (on_seams, on_stickers) =
            (lines.map(seams), lines.map(|line| darkest(line.into_iter().map(|cell| stickers[cell]))));
        let beyond_others =
            |floors: [[f32; 3]; 3], at: usize| least(floors[at]) - least(darkest(floors.into_iter()));
        for (at, line) in lines.into_iter().enumerate() {
            let is_coloured = |cell: &&usize| least(stickers[**cell]) < COLOURED * most(stickers[**cell]);
            let is_yellow =
                |&cell: &usize| stickers[cell][0].min(stickers[cell][1]) > YELLOW * most(stickers[cell]);
            let (by_seams, by_stickers) = (beyond_others(on_seams, at), beyond_others(on_stickers, at));
            // White stickers, tinted or not, and many yellow ones are light in every channel without any sheen.
            let mut coloured = line.iter().filter(is_coloured);
            let is_varied = line.iter().any(|&cell| is_unlike(stickers[cell], stickers[line[0]]));
            let is_on_seams = by_seams > (LEAST_ON_SEAMS * brightest).max(SEAM_SHARE * least(on_seams[at]));
            let depth = if by_stickers > LEAST_ON_STICKERS * brightest
                && is_varied
                && !coloured.clone().all(is_yellow)
            {
                by_stickers
            } else if is_on_seams && by_stickers > LEAST_ON_SEAMS * brightest && coloured.next().is_some() {
                by_seams.min(by_stickers)
            } else {
                continue;
            };
            // Less than that may be what the fit has left of the veil.
            if depth < least(veil_at(CENTRES[line[1]])) {
                continue;
            }
            let floor = if is_on_seams {
                darkest(
                    [
                        on_stickers[at],
                        on_seams[at].map(|part| part * least(on_stickers[at]) / least(on_seams[at])),
                    ]
                    .into_iter(),
                )
            } else {
                on_stickers[at]
            };
            // A channel in which nothing here is dark says nothing of the sheen's tint.
            let sheen = floor
                .map(|part| part / least(floor))
                .map(|tint| depth * if tint < MOST_TINT { tint } else { 1.0 });
            for cell in line {
                sheens[cell] = sheens[cell].filter(|&other| least(other) > least(sheen)).or(Some(sheen));
            }
        }
    }
    sheens
}

fn is_unlike(a: [f32; 3], b: [f32; 3]) -> bool {
    (0..3).any(|k| (a[k] / a.iter().sum::<f32>() - b[k] / b.iter().sum::<f32>()).abs() > UNLIKE)
}

fn darkest(colours: impl Iterator<Item = [f32; 3]>) -> [f32; 3] {
    colours.fold([1.0; 3], |floor, colour| array::from_fn(|k| floor[k].min(colour[k])))
}
