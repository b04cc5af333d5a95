//! Small random pictures, with the truth about them.

use std::borrow::Cow;
use std::f32::consts::TAU;

use cubesight::internals::cube::{Colour, Face, Facelets, Grip, Layers, Move, Painted, Scheme};
use cubesight::internals::vision::detect::homography::{CENTRES, CORNERS, Homography};
use cubesight::internals::vision::detect::pyramid::Pyramid;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use testkit::render::{self, Backdrop, Dice, Difficulty, Finger, Pattern, Pose, Setting, Shot, TrueFace};

/// Faces tilted by more than this many degrees need not be found.
const STEEPEST: f32 = 70.0;

pub struct RenderedFace {
    pub truth: TrueFace,
    pub grid: Homography,
    /// Whether it must be found: it is not too steep, and the middles of six stickers are in the picture.
    pub legible: bool,
}

pub struct Render {
    pub pyramid: Pyramid<'static>,
    pub layers: u8,
    /// The squarest first; none in an empty room.
    pub faces: Vec<RenderedFace>,
    /// Blocks of tiles, keys or ruled paper.
    pub decoys: Vec<Homography>,
    /// The width of a ninth of a face, or of what might pass for one.
    pub sticker: f32,
}

impl Render {
    /// `is_empty` leaves the cube out.
    pub fn random(dice: &mut Dice, is_empty: bool) -> Render {
        let difficulty = if dice.chance(0.6) { Difficulty::Hard } else { Difficulty::Ordinary };
        let mut setting = Setting::random(dice.0.u64(..), difficulty);
        let (mut shot, face_width) = random_shot(dice);
        if is_empty {
            use Pattern::*;
            let pattern = dice
                .pick(&[Texture, Clutter, Clutter, Machine, Machine, Print, Tiles, Keyboard, Paper, Paper]);
            setting.backdrop = Backdrop::new(pattern, dice.0.u64(..));
            shot.size = [dice.0.u32(90..150), dice.0.u32(90..150)];
            shot.pose.width *= dice.scale(0.4, 1.0);
        }
        if dice.chance(if is_empty { 0.5 } else { 0.3 }) {
            setting.backdrop = Backdrop::new(dice.pick(&Pattern::CURVED), dice.0.u64(..));
        }
        if dice.chance(0.1) {
            let odd = [(); 3].map(|()| dice.0.u8(..));
            setting.make.shades[dice.0.usize(..6)] = dice.pick(&[[25; 3], [110, 40, 150], odd]);
        }
        setting.make.fade(dice.sometimes(0.1, 0.7));
        setting.sensor.exposure *= 1.0 + dice.sometimes(0.08, 2.0);
        if dice.chance(0.08) {
            setting = setting.with_sheen(dice);
        }
        if dice.chance(0.22) {
            setting = setting.backlit(dice);
        }
        if !setting.claw && dice.chance(0.3) {
            // Cameras show pale skin pinker and brighter than it is.
            setting.skin = [255, dice.0.u8(190..235), dice.0.u8(175..225)];
        }
        // In a wide view the lens bends a small cube less than in a picture cropped to it.
        setting.sensor.barrel *= if shot.pose.width > 0.55 { 2.0 } else { 1.0 };
        let (image, faces) = if is_empty {
            (render::draw_room(&shot, &setting), Vec::new())
        } else {
            let picture = render::draw(&shot, &setting);
            (picture.image, picture.faces)
        };
        let decoys = setting.backdrop.decoys(shot.size);
        let pyramid = Pyramid::from(Cow::Owned(mistreated(image, dice)));
        let in_view = |point: [f32; 2]| (0..2).all(|k| (0.0..pyramid.size()[k]).contains(&point[k]));
        let with_grid = |truth: TrueFace| {
            let legible =
                truth.tilt < STEEPEST && truth.centres.iter().filter(|&&centre| in_view(centre)).count() >= 6;
            Some(RenderedFace { grid: Homography::fit(&CENTRES, &truth.centres)?, truth, legible })
        };
        Render {
            layers: shot.layers,
            faces: faces.into_iter().filter_map(with_grid).collect(),
            decoys: decoys
                .iter()
                .filter_map(|corners| Homography::fit(&CORNERS, corners))
                .filter(|grid| in_view(grid.centre()))
                .collect(),
            sticker: face_width / 3.0,
            pyramid,
        }
    }
}

/// A shot, and the width of a face in it.
fn random_shot(dice: &mut Dice) -> (Shot, f32) {
    let mut shot = Shot::of(random_cube(dice));
    shot.frame = dice.0.u64(..);
    shot.layers = if dice.chance(0.8) { 3 } else { dice.pick(&[1, 2, 2, 2, 4, 4, 4, 4, 5, 5, 6, 7, 9]) };

    let face_width = if dice.chance(0.1) { dice.between(22.0, 36.0) } else { dice.between(36.0, 66.0) };
    let is_tight = dice.chance(0.17);
    let room = if is_tight { dice.between(0.88, 1.4) } else { dice.between(1.7, 2.8) };
    shot.size = [room, room * dice.between(1.0, if is_tight { 1.15 } else { 1.25 })]
        .map(|side| (side * face_width) as u32);
    let stray = (room - 0.8) / room / 2.0 * if dice.chance(0.3) { 1.0 } else { 0.4 };
    let steepest = if is_tight || dice.chance(0.6) { 18.0 } else { 48.0 };
    let (tilt, towards) = (dice.between(0.0, steepest), dice.between(0.0, TAU));
    shot.pose = Pose {
        yaw: tilt * towards.cos(),
        pitch: tilt * towards.sin(),
        roll: if dice.chance(if is_tight { 0.9 } else { 0.5 }) {
            dice.around(7.0)
        } else {
            dice.around(180.0)
        },
        centre: [0.5 + dice.around(stray), 0.5 + dice.around(stray)],
        width: 1.0 / room,
        distance: dice.scale(1.7, 9.0),
    };
    if !is_tight && dice.chance(0.27) {
        // The view of a corner, or of an edge.
        let pitch = if dice.chance(0.75) { 33.0 + dice.around(13.0) } else { dice.around(15.0) };
        shot.pose.yaw = 45.0 + dice.around(17.0);
        shot.pose.pitch = pitch;
        while dice.chance(0.3) {
            shot.fingers.push(finger_on_a_side(dice));
        }
    }
    if !is_tight && dice.chance(0.1) {
        // Partly out of view.
        let (axis, inside) = (dice.0.usize(..2), dice.between(0.03, 0.35) * face_width);
        let share = inside / shot.size[axis] as f32;
        shot.pose.centre[axis] = dice.pick(&[share, 1.0 - share]);
    } else if !is_tight && dice.chance(0.14) {
        // Held for turning, and seen from the holder's side.
        (shot.pose.yaw, shot.pose.pitch) = (dice.around(22.0), dice.between(0.0, 55.0));
        shot.fingers = [true, false].map(|is_left| Finger::thumb(dice, is_left)).to_vec();
    }
    if shot.layers == 3 && dice.chance(0.15) {
        shot.turning = Some((random_turn(dice), dice.between(0.08, 0.92)));
    }
    while dice.chance(0.15) {
        let finger = Finger::over(dice.pick(&[0, 1, 2, 3, 5, 6, 7, 8]));
        let tip = finger.tip.map(|along| along * dice.between(0.8, 1.5) + dice.around(0.3));
        shot.fingers.push(Finger {
            tip,
            towards: finger.towards + dice.around(45.0),
            width: dice.between(0.6, 1.1),
        });
    }
    (shot, face_width)
}

/// A finger beyond the front face's edge, where a tilted cube shows its other faces.
fn finger_on_a_side(dice: &mut Dice) -> Finger {
    let (towards, reach) = (dice.around(180.0), dice.between(1.5, 3.2));
    let (sin, cos) = towards.to_radians().sin_cos();
    Finger {
        tip: [reach * cos, reach * sin],
        towards: towards + dice.around(80.0),
        width: dice.between(0.6, 1.1),
    }
}

fn random_turn(dice: &mut Dice) -> Move {
    let layers = if dice.chance(0.85) { Layers::Outer } else { Layers::Slice };
    Move::new(dice.pick(&Face::ALL), layers, dice.pick(&[1, -1])).expect("a quarter turn moves something")
}

/// Solved and lightly scrambled cubes are common, and the hardest when they have no stickers.
fn random_cube(dice: &mut Dice) -> Painted {
    let solved = Scheme::USUAL.paint(&Facelets::SOLVED).held(dice.pick(&Grip::all().collect::<Vec<_>>()));
    match dice.0.u8(..100) {
        0..13 => solved,
        13..33 => solved.after(&(0..dice.0.u8(1..5)).map(|_| random_turn(dice)).collect::<Vec<_>>()),
        33..45 => {
            let few = [(); 3].map(|()| dice.pick(&Colour::ALL));
            Painted::from_fn(|_| dice.pick(&few))
        }
        _ => Painted::from_fn(|_| dice.pick(&Colour::ALL)),
    }
}

/// What happens to pictures after the camera: other tone curves, dimming, overlays and compression.
fn mistreated(mut image: RgbImage, dice: &mut Dice) -> RgbImage {
    if dice.chance(0.5) {
        let is_bright = image.iter().step_by(7).any(|&level| level > 150);
        let (gamma, gain) = (
            dice.scale(0.7, if is_bright { 1.9 } else { 1.1 }),
            if is_bright && dice.chance(0.3) { dice.scale(0.2, 1.0) } else { 1.0 },
        );
        let curve: Vec<u8> =
            (0..=255_u8).map(|v| ((f32::from(v) / 255.0).powf(gamma) * gain * 255.0 + 0.5) as u8).collect();
        image.iter_mut().for_each(|value| *value = curve[usize::from(*value)]);
    }
    if dice.chance(0.06) {
        let ink = Rgb([(); 3].map(|()| dice.pick(&[0, 255])));
        for _ in 0..dice.0.u8(2..12) {
            let (left, top, side) =
                (dice.0.u32(..image.width()), dice.0.u32(..image.height()), dice.0.u32(3..40));
            for (x, y) in (0..=side).flat_map(|i| [(i, 0), (i, side), (0, i), (side, i)]) {
                if let Some(pixel) = image.get_pixel_mut_checked(left + x, top + y) {
                    *pixel = ink;
                }
            }
        }
    }
    if dice.chance(0.2) {
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, dice.0.u8(25..80))
            .encode_image(&image)
            .expect("memory takes any picture");
        image = image::load_from_memory(&bytes).expect("the encoder writes a JPEG").into_rgb8();
    }
    image
}
