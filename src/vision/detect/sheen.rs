//! The sheen that a screen or a window lays over one row or one column of a face. Light is linear, from 0 to 1.
//!
//! On black seams a sheen is plain, and is taken out of every sample. On the stickers alone it can't be told
//! from pale colours, so taking it out there is only a second opinion.

use std::array;

use super::haze::{least, less, linear, most};
use super::homography::{CENTRES, Homography, Point};
use super::pyramid::Pyramid;
use super::{Look, Sample};

type Rgb = [f32; 3];

/// The cells of the three rows, and of the three columns.
const LINES: [[[usize; 3]; 3]; 2] = [[[0, 1, 2], [3, 4, 5], [6, 7, 8]], [[0, 3, 6], [1, 4, 7], [2, 5, 8]]];

/// A sheen shows if it lightens a line's seams by this share of the face's brightest light, or its stickers
/// by the second. The first is tuned on the tuning photos, the second guessed.
const LEAST_ON_SEAMS: f32 = 0.04;
const LEAST_ON_STICKERS: f32 = 0.12;

/// The other lines' seams must have less than this share of the lit ones' light, and less than the second
/// share of the face's brightest. Guessed.
const BLACK_SEAM: f32 = 0.4;
const BLACKEST: f32 = 0.06;

/// A sticker is coloured if its darkest channel has less than this share of its brightest's light, and
/// yellowish if its red and green both have more. Tuned on the tuning photos.
const COLOURED: f32 = 0.6;

/// Two stickers differ in colour if some channel's share of their light differs by this much. Guessed.
const UNLIKE: f32 = 0.08;

/// No channel of a sheen is more than this many times its weakest. Tuned on the tuning photos.
const MOST_TINT: f32 = 1.9;

/// The glare that a sticker is given once a sheen is taken out, as that is only roughly known. Guessed.
const AS_GLARE: f32 = 0.3;

/// A seam is sought at so many points either way, so many sticker widths apart. Guessed.
const SEAM_POINTS: i8 = 3;
const SEAM_STEP: f32 = 0.05;

/// Takes out the sheens that the seams show. `samples` are already without the veil that `veil_at` gives.
pub fn off_seams(
    samples: [Sample; 9],
    pyramid: &Pyramid,
    face: &Homography,
    veil_at: &dyn Fn(Point) -> Rgb,
) -> [Sample; 9] {
    let level = pyramid.level(2.0 * SEAM_STEP * face.sticker());
    let darkest_seam = |line: [usize; 3]| {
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
    let seams = LINES.map(|lines| lines.map(darkest_seam));
    without(samples, |line: &Line| {
        let (seams, own) = (seams[line.way], seams[line.way][line.at]);
        let black = (BLACK_SEAM * most(own)).min(BLACKEST * line.brightest);
        let depth = least(own).min(line.lift);
        let is_coloured = line.stickers.iter().any(|&rgb| least(rgb) < COLOURED * most(rgb));
        // Less than the veil may be what the fit has left of it.
        let is_evident = is_coloured
            && depth > (LEAST_ON_SEAMS * line.brightest).max(least(veil_at(CENTRES[line.cells[1]])));
        (is_evident && (0..3).all(|other| other == line.at || most(seams[other]) < black))
            .then(|| darkest([line.floor, own.map(|part| part * least(line.floor) / least(own))]))
    })
}

impl Look {
    /// The same with the sheens taken out that its stickers alone suggest.
    pub fn without_sheens(&self) -> Look {
        let mut look = self.clone();
        look.faces.iter_mut().for_each(|face| face.samples = without(face.samples, suggested));
        look
    }
}

/// White stickers, tinted or not, and many yellow ones are light in every channel without any sheen.
fn suggested(line: &Line) -> Option<Rgb> {
    let is_telling = |&rgb: &Rgb| rgb[0].min(rgb[1]) < COLOURED * most(rgb);
    let share = |rgb: Rgb, k: usize| rgb[k] / rgb.iter().sum::<f32>();
    let is_unlike_first =
        |&rgb: &Rgb| (0..3).any(|k| (share(rgb, k) - share(line.stickers[0], k)).abs() > UNLIKE);
    let is_likely = line.lift > LEAST_ON_STICKERS * line.brightest && line.stickers.iter().any(is_telling);
    (is_likely && line.stickers.iter().any(is_unlike_first)).then_some(line.floor)
}

/// A row or a column, as indices into [`LINES`], and its light.
struct Line {
    way: usize,
    at: usize,
    cells: [usize; 3],
    stickers: [Rgb; 3],
    /// The least of each channel.
    floor: Rgb,
    /// How far the least of those lies above the whole face's.
    lift: f32,
    /// Of the whole face.
    brightest: f32,
}

/// `find` gives the most that each channel of a line's sheen can be, if it has one.
fn without(samples: [Sample; 9], find: impl Fn(&Line) -> Option<Rgb>) -> [Sample; 9] {
    let light = samples.map(|sample| sample.rgb.map(linear));
    let (brightest, deepest) = (light.into_iter().map(most).fold(0.0, f32::max), least(darkest(light)));
    let mut sheens = [Rgb::default(); 9];
    for (way, at) in (0..6).map(|line| (line / 3, line % 3)) {
        let cells = LINES[way][at];
        let stickers = cells.map(|cell| light[cell]);
        let floor = darkest(stickers);
        let line = Line { way, at, cells, stickers, floor, lift: least(floor) - deepest, brightest };
        let Some(bound) = find(&line) else { continue };
        // A channel in which nothing here is dark says nothing of the sheen's tint.
        let sheen = bound
            .map(|part| part / least(bound))
            .map(|tint| line.lift * if tint < MOST_TINT { tint } else { 1.0 });
        cells.into_iter().for_each(|cell| sheens[cell] = array::from_fn(|k| sheens[cell][k].max(sheen[k])));
    }
    array::from_fn(|cell| match samples[cell] {
        sample if sheens[cell] == [0.0; 3] => sample,
        sample => Sample { rgb: less(sample.rgb, sheens[cell]), glare: sample.glare.max(AS_GLARE), ..sample },
    })
}

fn darkest<const N: usize>(colours: [Rgb; N]) -> Rgb {
    colours.into_iter().fold([1.0; 3], |floor, colour| array::from_fn(|k| floor[k].min(colour[k])))
}
