//! Measures one sticker's own colour, apart from its border, a logo, a highlight or a fingertip.

use std::ops::Range;

use super::Sample;
use super::haze::{least, most};
use super::homography::{CENTRES, Point};
use super::pyramid::{Pyramid, PyramidLevel};
use super::verifier::Appraisal;

/// Points are read on a square of this many a side, with its corners left out. Guessed.
const POINTS: usize = 11;

/// How far from its middle a sticker is read, in sticker widths. Tuned on the test photos.
const REACH: f32 = 0.36;

/// Within this distance of its middle a sticker is clear of its border, even if the grid is a little off.
/// Tuned on the test photos.
const CORE: f32 = 0.29;

/// Logos seldom reach beyond this distance from the centre sticker's middle. Tuned on the test photos.
const LOGO: f32 = 0.3;

/// The least share of a sticker that must escape a highlight to be taken for its colour. Tuned on the test
/// photos.
const LEAST_CLEAR: f32 = 0.15;

/// From this share under a finger, the side towards the face's middle counts for more. Tuned on the test
/// photos.
const TOUCHED: f32 = 0.15;

/// The verifier sees a fingertip that hides a whole sticker as a sticker, with only this much doubt. Tuned
/// on the test photos.
const SUSPECT: f32 = 0.03;

/// The corners of that square are cut off at this many times [`REACH`]. Guessed.
const ROUNDING: f32 = 1.1;

/// Each point is a mean over about this many times the step between points. Guessed.
const BLUR: f32 = 1.5;

/// On a touched sticker, how fast a point's weight falls towards the cube's edge, and how far. Tuned on the
/// test photos.
const EDGE_FALLOFF: f32 = 2.0;
const LEAST_WEIGHT: f32 = 0.1;

/// A colour of less saturation than this may be white. Tuned on the test photos.
const WHITISH: f32 = 0.25;

/// In skin, blue exceeds green by less than this many levels, and green exceeds blue by less than this many
/// times what red exceeds green by. Tuned on the test photos.
const SKIN_BLUENESS: f32 = 8.0;
const SKIN_YELLOWNESS: f32 = 1.2;

/// Skin's saturation, and by what factor its brightness changes along a finger. Tuned on the test photos.
const SKIN_SATURATION: Range<f32> = 0.15..0.55;
const FINGER_SHADING: Range<f32> = 0.75..1.35;

/// Apart from that shading, a finger's colour changes by less than this share. Tuned on the test photos.
const FINGER_GAP: f32 = 0.1;

/// A finger is followed outwards in steps of this share of a sticker. Guessed.
const FINGER_STEP: f32 = 0.1;

/// Derived: so many steps end well beyond the edge, which is five away.
const FINGER_STEPS: u8 = 9;

/// Noise parts two points of one colour by up to this many levels. Tuned on the test photos.
const NOISE: f32 = 8.0;

/// Beyond that, points of one cluster differ by up to this share of their brightness, and a point that
/// differs by more than the second share is a mark. Tuned on the test photos.
const CLUSTER_GAP: f32 = 0.2;
const MARK_GAP: f32 = 0.12;

/// A centre has a logo if more than one point in this many is a mark. Tuned on the test photos.
const MARKED_ONE_IN: usize = 4;

/// Then a point under the logo weighs this much, and each point by its level and this floor. Tuned on the
/// test photos.
const LOGO_WEIGHT: f32 = 0.12;
const RIM_FLOOR: f32 = 20.0;

/// A point that a highlight spares has this many levels more chroma, and this much saturation. Tuned on the
/// test photos.
const SPARED_CHROMA: f32 = 10.0;
const SPARED_SATURATION: f32 = 0.3;

/// A washed-out point is nowhere darker by this many levels. Its darkest channel is brighter by this many,
/// and by this share of the colour's brightest. Tuned on the test photos.
const WASH_NOISE: f32 = 6.0;
const WASH_LIFT: f32 = 12.0;
const WASH_LIFT_SHARE: f32 = 0.08;

type Rgb = [f32; 3];

#[derive(Clone, Copy)]
struct Probe {
    rgb: Rgb,
    weight: f32,
    /// The distance from the sticker's middle.
    radius: f32,
    in_core: bool,
}

pub fn measure(pyramid: &Pyramid, face: &Appraisal, sticker: usize) -> Sample {
    let (is_centre, is_touched) = (sticker == 4, face.covered[sticker] > TOUCHED);
    let (middle, step) = (CENTRES[sticker], 2.0 * REACH / (POINTS - 1) as f32);
    let level = pyramid.level(step * face.grid.sticker() * BLUR);
    let (on_grid, seen) = (face.grid.at(middle), face.centres[sticker]);
    let offsets = (0..POINTS * POINTS).map(|i| [i % POINTS, i / POINTS].map(|k| k as f32 * step - REACH));
    let offsets: Vec<Point> = offsets.filter(|[x, y]| x * x + y * y < (ROUNDING * REACH).powi(2)).collect();
    let read = |&[x, y]: &Point| {
        let pixel = face.grid.at([middle[0] + x, middle[1] + y]);
        let rgb = level.colour([0, 1].map(|k| pixel[k] + seen[k] - on_grid[k]))?;
        let radius = (x * x + y * y).sqrt();
        // Fingers come from the cube's edge.
        let weight = if is_touched {
            (1.0 - EDGE_FALLOFF * (x * middle[0] + y * middle[1])).max(LEAST_WEIGHT)
        } else {
            1.0 - radius
        };
        Some(Probe { rgb, weight, radius, in_core: x.abs().max(y.abs()) < CORE })
    };
    let spots: Vec<Probe> = offsets.iter().filter_map(read).collect();
    let outside = 1.0 - spots.len() as f32 / offsets.len() as f32;
    let Some(commonest) = commonest(&spots) else { return Sample { hidden: 1.0, ..Sample::default() } };

    let commonest = if is_centre { round_logo(&spots, commonest).unwrap_or(commonest) } else { commonest };

    let core: Vec<Probe> = spots.iter().copied().filter(|spot| spot.in_core).collect();
    // On white, skin or a logo would pass for the colour under a highlight.
    let may_be_white = (is_centre || is_touched) && saturation(commonest) < WHITISH;
    let rgb = if may_be_white { commonest } else { under_highlight(&core, commonest).unwrap_or(commonest) };
    let is_fingertip =
        face.covered[sticker] > SUSPECT && is_skin(rgb) && runs_off_face(&level, face, middle, rgb);
    let mut gaps: Vec<f32> = spots.iter().map(|spot| gap(spot.rgb, rgb)).collect();
    gaps.sort_by(f32::total_cmp);
    Sample {
        rgb,
        spread: gaps[gaps.len() / 2],
        glare: core.iter().filter(|spot| is_washed(spot.rgb, rgb)).count() as f32 / core.len().max(1) as f32,
        // What is left of a sticker that is a little cut off tells its colour as well as the whole.
        hidden: if is_fingertip { 1.0 } else { face.covered[sticker].max(outside * outside) },
    }
}

/// Whether a colour lies between red and orange in hue, and is duller than stickers of those colours.
fn is_skin(rgb @ [red, green, blue]: Rgb) -> bool {
    red > green
        && green > blue - SKIN_BLUENESS
        && green - blue < SKIN_YELLOWNESS * (red - green)
        && SKIN_SATURATION.contains(&saturation(rgb))
}

/// Whether a colour goes on unbroken from a sticker's middle to well beyond the face, as no sticker's does.
fn runs_off_face(level: &PyramidLevel, face: &Appraisal, middle: Point, rgb: Rgb) -> bool {
    let is_alike = |other: Rgb| {
        let shading = most(rgb) / (most(other) + 1.0);
        FINGER_SHADING.contains(&shading)
            && gap(other.map(|part| part * shading), rgb) < FINGER_GAP * most(rgb)
    };
    let mut outwards = CENTRES.into_iter().filter(|way| way[0] * middle[0] + way[1] * middle[1] > 0.0);
    outwards.any(|way| {
        let along =
            |step: u8| face.grid.at([0, 1].map(|k| middle[k] + way[k] * FINGER_STEP * f32::from(step)));
        (1..=FINGER_STEPS).all(|step| level.colour(along(step)).is_some_and(is_alike))
    })
}

/// The mean of the densest cluster of colours.
fn commonest(spots: &[Probe]) -> Option<Rgb> {
    let brightness = spots.iter().map(|spot| most(spot.rgb)).sum::<f32>() / spots.len() as f32;
    let reach = NOISE + CLUSTER_GAP * brightness;
    let pull =
        |spot: &Probe, rgb: Rgb| spot.weight * (1.0 - squared_gap(spot.rgb, rgb) / (reach * reach)).max(0.0);
    let densities = spots
        .iter()
        .step_by(2)
        .map(|seed| (seed.rgb, spots.iter().map(|spot| pull(spot, seed.rgb)).sum::<f32>()));
    let (seed, _) = densities.max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some((0..2).fold(seed, |rgb, _| {
        let total: f32 = spots.iter().map(|spot| pull(spot, rgb)).sum();
        [0, 1, 2].map(|k| spots.iter().map(|spot| spot.rgb[k] * pull(spot, rgb)).sum::<f32>() / total)
    }))
}

/// The colour round the rim of a centre sticker, if its middle is too varied to be bare.
fn round_logo(spots: &[Probe], commonest: Rgb) -> Option<Rgb> {
    let middle = || spots.iter().filter(|spot| spot.radius < LOGO);
    let marked =
        middle().filter(|spot| gap(spot.rgb, commonest) > NOISE + MARK_GAP * most(commonest)).count();
    // The rim may touch the dark border, so brighter spots count for more.
    let reweighted = |spot: &Probe| Probe {
        weight: if spot.radius < LOGO { LOGO_WEIGHT } else { 1.0 } * (most(spot.rgb) + RIM_FLOOR),
        ..*spot
    };
    (MARKED_ONE_IN * marked > middle().count())
        .then(|| self::commonest(&spots.iter().map(reweighted).collect::<Vec<_>>()))?
}

/// The colour of the part that a highlight spares, if `commonest` is that colour washed out.
fn under_highlight(core: &[Probe], commonest: Rgb) -> Option<Rgb> {
    let is_clear = |spot: &&Probe| {
        is_washed(commonest, spot.rgb)
            && chroma(spot.rgb) > chroma(commonest) + SPARED_CHROMA
            && saturation(spot.rgb) > SPARED_SATURATION
    };
    let clear: Vec<Probe> = core.iter().filter(is_clear).copied().collect();
    if clear.len() as f32 >= LEAST_CLEAR * core.len() as f32 { self::commonest(&clear) } else { None }
}

/// Whether `washed` is `own` with white light added.
fn is_washed(washed: Rgb, own: Rgb) -> bool {
    (0..3).all(|k| washed[k] > own[k] - WASH_NOISE)
        && least(washed) > least(own) + WASH_LIFT + WASH_LIFT_SHARE * most(own)
}

fn chroma(rgb: Rgb) -> f32 {
    most(rgb) - least(rgb)
}

fn saturation(rgb: Rgb) -> f32 {
    chroma(rgb) / (most(rgb) + 1.0)
}

fn squared_gap(a: Rgb, b: Rgb) -> f32 {
    (a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2) + (a[2] - b[2]).powi(2)
}

fn gap(a: Rgb, b: Rgb) -> f32 {
    squared_gap(a, b).sqrt()
}
