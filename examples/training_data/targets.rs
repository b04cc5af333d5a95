//! Cuts one example from a render, and works out its targets: the right answers.

use std::array;
use std::f32::consts::{FRAC_PI_4, PI};

use cubesight::internals::cube::turned_grid;
use cubesight::internals::vision::detect::homography::{CENTRES, CORNERS, Homography, Point, distance};
use cubesight::internals::vision::detect::{finder, verifier};
use testkit::render::Dice;

use crate::renders::{Render, RenderedFace};

const EITHER: f32 = f32::NAN;

const FINDER_SIDE: usize = 56;

/// 1 when `value` is on the `yes` side of both limits, 0 beyond `no`, and either in between.
fn decided(value: f32, yes: f32, no: f32) -> f32 {
    match (value - yes) / (no - yes) {
        ..=0.0 => 1.0,
        1.0.. => 0.0,
        _ => EITHER,
    }
}

fn similarity(centre: Point, scale: f32, angle: f32) -> Homography {
    let (sin, cos) = angle.sin_cos();
    Homography::affine(centre, [scale * cos, scale * sin], [-scale * sin, scale * cos])
}

/// One of a square's eight symmetries.
fn any_way_up(dice: &mut Dice) -> Homography {
    Homography::affine([0.0; 2], [dice.pick(&[1.0, -1.0]), 0.0], [0.0, 1.0]).turned(dice.0.usize(..4))
}

fn anywhere(render: &Render, dice: &mut Dice) -> Point {
    render.pyramid.size().map(|side| side * dice.between(0.1, 0.9))
}

/// For each cell of the answer: whether a face is centred there, and that face's grid.
pub fn for_finder(render: &Render, dice: &mut Dice) -> Vec<f32> {
    let zoom = if dice.chance(0.85) { dice.scale(0.7, 1.5) } else { dice.scale(0.22, 1.5) };
    let step =
        render.faces.first().map_or(render.sticker, |face| face.grid.sticker()) / finder::STICKER * zoom;
    let centre = match render.faces.first() {
        Some(face) if dice.chance(0.8) => face.grid.centre().map(|along| along + dice.around(14.0 * step)),
        _ => anywhere(render, dice),
    };
    let stretch = if dice.chance(0.2) { dice.scale(0.82, 1.22) } else { 1.0 };
    let place =
        Homography::affine(centre, [step * stretch, 0.0], [0.0, step / stretch]).after(&any_way_up(dice));
    let mut numbers = render.pyramid.patch(&place, [FINDER_SIDE; 2]).values;

    let in_patch = |face: &RenderedFace| {
        let grid = place.inverse().after(&face.grid);
        let unmirror = Homography::affine([0.0; 2], [grid.squareness().signum(), 0.0], [0.0, 1.0]);
        (face.legible, grid.after(&unmirror))
    };
    let faces: Vec<_> = render
        .faces
        .iter()
        .filter(|face| render.layers > 1 && face.truth.tilt < 80.0)
        .map(in_patch)
        .collect();
    let cells = FINDER_SIDE / finder::STRIDE;
    for cell in 0..cells * cells {
        let middle = finder::cell_middle([cell % cells, cell / cells], [FINDER_SIDE; 2]);
        let mut answers = [EITHER; 8];
        answers[0] = 0.0;
        let away = |grid: &Homography| distance(grid.centre(), middle) / finder::STRIDE as f32;
        if let Some((legible, grid)) = faces.iter().min_by(|a, b| away(&a.1).total_cmp(&away(&b.1))) {
            let off_size = (grid.sticker() / finder::STICKER).ln().abs();
            if away(grid) < 1.15 && off_size < 0.7 {
                answers[0] = EITHER;
                if off_size < 0.45 && *legible {
                    answers[0] = if away(grid) < 0.72 { 1.0 } else { EITHER };
                    answers[1..].copy_from_slice(&finder::encode(middle, grid));
                }
            }
        }
        numbers.extend(answers);
    }
    numbers
}

/// The stickers' offsets, the kind, whether the guess fits, whether the face is broken, and what is covered.
pub fn for_verifier(render: &Render, guess: &Homography, dice: &mut Dice) -> Vec<f32> {
    let guess = guess.after(&any_way_up(dice));
    let mut numbers = verifier::patch(&render.pyramid, &guess).values;
    let (mut offsets, mut kind, mut fits, mut broken, mut covered) =
        ([EITHER; 18], 0.0, 0.0, EITHER, [EITHER; 9]);

    let matches = render.faces.iter().map(|face| Match::best(face, &guess));
    if render.layers > 1
        && let Some(best) = matches.min_by(|a, b| a.typical.total_cmp(&b.typical))
    {
        let own_kind = f32::from(render.layers.min(verifier::MOST_LAYERS as u8) - 1);
        let legible = best.face.legible;
        kind = decided(best.typical, if legible { 1.1 } else { 0.0 }, 1.5) * own_kind;
        if legible && best.typical < 1.25 {
            offsets.copy_from_slice(best.offsets.as_flattened());
        }
        if render.layers == 3 {
            let worst = best.offsets.iter().map(|&offset| distance(offset, [0.0; 2])).fold(0.0, f32::max);
            fits = decided(worst, if legible { 0.3 } else { 0.0 }, 0.55);
            if legible && worst < 0.5 {
                broken = decided(best.face.truth.broken, 13.0, 6.5);
                covered = best.covered;
            }
        }
        let part_of_face = |RenderedFace { grid, legible, .. }: &RenderedFace| {
            *legible
                && grid.contains(guess.centre())
                && (0.3..1.0).contains(&(guess.sticker() / grid.sticker()))
        };
        if render.layers > 3 && render.faces.iter().any(part_of_face) {
            kind = own_kind;
        }
    }
    numbers.extend(offsets.into_iter().chain([kind, fits, broken]).chain(covered));
    numbers
}

/// A true face, in the order of stickers that suits a guess best.
struct Match<'a> {
    face: &'a RenderedFace,
    offsets: [Point; 9],
    covered: [f32; 9],
    /// The root mean square of the offsets.
    typical: f32,
}

impl<'a> Match<'a> {
    fn best(face: &'a RenderedFace, guess: &Homography) -> Match<'a> {
        let to_guess = guess.inverse();
        let places = face.truth.centres.map(|centre| to_guess.at(centre));
        let orders = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [2, 1, 0, 5, 4, 3, 8, 7, 6]];
        let matched = |order: [usize; 9]| {
            let offsets: [Point; 9] = array::from_fn(|i| [0, 1].map(|k| places[order[i]][k] - CENTRES[i][k]));
            let typical = (offsets.as_flattened().iter().map(|part| part * part).sum::<f32>() / 9.0).sqrt();
            Match { face, offsets, covered: order.map(|i| face.truth.covered[i]), typical }
        };
        let all = (0..8).map(|i| matched(turned_grid(orders[i / 4], i)));
        all.min_by(|a, b| a.typical.total_cmp(&b.typical)).expect("there are eight orders")
    }
}

/// A guess such as the search makes: mostly near a face, and often wrong in a tempting way.
pub fn guess(render: &Render, dice: &mut Dice) -> Homography {
    let visible: Vec<&Homography> =
        render.faces.iter().filter(|face| face.legible).map(|face| &face.grid).collect();
    if visible.is_empty() || dice.chance(0.06) {
        if !render.decoys.is_empty() && dice.chance(0.8) {
            return shaken(&dice.pick(&render.decoys), dice.sometimes(0.5, 0.5), dice);
        }
        let angle = if dice.chance(0.5) { dice.around(0.1) } else { dice.around(PI) };
        let grid = similarity(anywhere(render, dice), render.sticker * dice.scale(0.35, 1.7), angle);
        return shaken(&grid, dice.between(0.0, 1.5), dice);
    }
    let face = dice.pick(&visible);
    if render.layers != 3 && dice.chance(0.5) {
        // Three by three of another cube's own stickers.
        let layers = f32::from(render.layers.max(2));
        let start = [(); 2].map(|()| (dice.between(0.0, layers - 2.0).floor() + 1.5) * 3.0 / layers - 1.5);
        return shaken(&face.after(&similarity(start, 3.0 / layers, 0.0)), dice.between(0.0, 0.5), dice);
    }
    match dice.0.u8(..100) {
        0..3 => {
            // The whole cube, which from a corner looks like the face of a larger one.
            let middle = [0, 1]
                .map(|k| visible.iter().map(|grid| grid.centre()[k]).sum::<f32>() / visible.len() as f32);
            shaken(&similarity(middle, render.sticker * dice.between(1.0, 1.5), dice.around(PI)), 1.0, dice)
        }
        3..44 => shaken(face, dice.between(0.0, 0.4), dice),
        44..78 => shaken(face, dice.between(0.4, 1.2), dice),
        78..88 => {
            let stray = similarity(
                [dice.around(0.9), dice.around(0.9)],
                dice.scale(0.65, 1.5),
                dice.around(FRAC_PI_4),
            );
            shaken(&face.after(&stray), 0.6, dice)
        }
        88..96 => {
            let rows = [dice.pick(&[1.0, 1.0, 1.0, 2.0, 3.0]), dice.pick(&[0.0, 0.0, 0.0, 1.0])];
            shaken(
                &face.turned(dice.0.usize(..4)).after(&similarity(rows, 1.0, 0.0)),
                dice.between(0.0, 0.5),
                dice,
            )
        }
        _ => {
            // Two rows stretched over three, or the face squeezed into two.
            let (scale, shift) = dice.pick(&[(2.0 / 3.0, 0.5), (1.5, 0.75), (4.0 / 3.0, 0.5)]);
            shaken(
                &face.turned(dice.0.usize(..4)).after(&Homography::affine(
                    [shift, 0.0],
                    [scale, 0.0],
                    [0.0, 1.0],
                )),
                0.3,
                dice,
            )
        }
    }
}

/// At a `strength` of 1 the stickers move by about half their width.
pub fn shaken(grid: &Homography, strength: f32, dice: &mut Dice) -> Homography {
    let mut throw = |reach: f32| dice.around(reach * strength);
    let whole = similarity([throw(0.45), throw(0.45)], throw(0.2).exp(), throw(0.22));
    let corners = CORNERS.map(|corner| whole.at(corner).map(|along| along + throw(0.3)));
    Homography::fit(&CORNERS, &corners).map_or(*grid, |shake| grid.after(&shake))
}
