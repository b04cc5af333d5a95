//! The hand, or a robot's claw, that holds the cube, and fingers that stray over it.

use std::f32::consts::{FRAC_PI_2, PI};

use super::canvas::{Canvas, Shape, linear, noise, scaled};
use super::view::View;
use super::{Dice, Setting, Shot};

/// A finger over face F. Lengths are in sticker widths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finger {
    /// The middle of the fingertip, right and down from the face's middle: `[1.0, 1.0]` is the last sticker.
    pub tip: [f32; 2],
    /// The way from the tip to the hand, in degrees clockwise from the right.
    pub towards: f32,
    pub width: f32,
}

impl Finger {
    /// A finger that comes from the nearest edge and hides one sticker, 0 to 8.
    pub fn over(sticker: usize) -> Finger {
        let tip = [(sticker % 3) as f32 - 1.0, (sticker / 3) as f32 - 1.0];
        Finger { tip, towards: tip[1].atan2(tip[0]).to_degrees(), width: 0.9 }
    }

    /// A thumb that lies well over the face from its left or right, as when the cube is being turned.
    pub fn thumb(dice: &mut Dice, is_left: bool) -> Finger {
        let (side, dip) = (if is_left { -1.0 } else { 1.0 }, dice.between(5.0, 70.0));
        Finger {
            tip: [side * dice.between(0.3, 1.6), dice.between(-0.5, 1.4)],
            towards: if is_left { 180.0 - dip } else { dip },
            width: dice.between(0.85, 1.3),
        }
    }

    /// Fingers on two opposite edges, which reach up to `overlap` sticker widths onto the face.
    pub(super) fn grip(dice: &mut Dice, overlap: f32) -> Vec<Finger> {
        let first_side = dice.pick(&[0.0, 1.0, 2.0, 3.0]) * FRAC_PI_2;
        (0..dice.0.u8(2..5))
            .map(|finger| {
                let side = first_side + if finger == 0 { 0.0 } else { PI };
                let width = dice.between(0.65, 1.05);
                let (out, along) = (1.5 + width / 2.0 - dice.between(0.0, overlap), dice.around(1.3));
                let (sin, cos) = side.sin_cos();
                let tip = [out * cos - along * sin, out * sin + along * cos];
                Finger { tip, towards: side.to_degrees() + dice.around(70.0), width }
            })
            .collect()
    }
}

/// Every finger in front of the cube, in pixels.
pub fn fingers(shot: &Shot, setting: &Setting, view: &View) -> Vec<Shape> {
    let shape = |finger: &Finger, depth: f32| {
        let (sin, cos) = finger.towards.to_radians().sin_cos();
        let tip = view.behind_front(finger.tip, depth);
        let next = view.behind_front([finger.tip[0] + cos * 0.1, finger.tip[1] + sin * 0.1], depth);
        let angle = (next[1] - tip[1]).atan2(next[0] - tip[0]);
        let half = [2.0 * view.sticker, finger.width / 2.0 * view.sticker];
        let at_tip = Shape::new(tip, half, angle, if setting.claw { 0.2 } else { 1.0 });
        Shape { centre: at_tip.point([half[0] - half[1], 0.0]), ..at_tip }
    };
    // Whoever tilts the cube to show a side holds that side by its far edge.
    let at_outline = |finger: &Finger| {
        let reach = |depth| {
            let [x, y] = view.behind_front(finger.tip, depth);
            (x - view.centre[0]).hypot(y - view.centre[1])
        };
        shape(finger, if reach(3.0) > reach(0.0) { 3.0 } else { 0.0 })
    };
    setting.grip.iter().map(at_outline).chain(shot.fingers.iter().map(|finger| shape(finger, 0.0))).collect()
}

/// The hand behind the cube, on the side of the grip's first finger.
pub fn draw_palm(canvas: &mut Canvas, setting: &Setting, view: &View) {
    if let Some(thumb) = setting.grip.first() {
        let angle = thumb.tip[1].atan2(thumb.tip[0]) + FRAC_PI_2;
        let palm = Shape::new(view.centre, [3.5 * view.sticker, 1.9 * view.sticker], angle, 0.9);
        let palm = Shape { centre: palm.point([3.0 * view.sticker, 0.0]), ..palm };
        draw_flesh(canvas, &palm, setting.skin.map(|part| part - part / 5));
    }
}

pub fn draw_fingers(canvas: &mut Canvas, fingers: &[Shape], skin: [u8; 3]) {
    for finger in fingers {
        let shadow = Shape { softness: finger.half[1], ..*finger };
        canvas.shade(&shadow, |_, _, old| scaled(old, 0.5));
        draw_flesh(canvas, finger, skin);
    }
}

fn draw_flesh(canvas: &mut Canvas, shape: &Shape, skin: [u8; 3]) {
    let (colour, radius) = (linear(skin), shape.half[1]);
    canvas.shade(shape, |[along, across], depth, _| {
        let roundness = (depth / radius).clamp(0.0, 1.0).sqrt();
        let folds = noise(along / radius * 1.5, across / radius * 1.2, skin[0].into());
        scaled(colour, 0.4 + 0.45 * roundness + 0.25 * folds + 0.12 * across / radius)
    });
}

/// The share of the sticker about `centre` that lies under a finger.
pub fn cover(fingers: &[Shape], centre: [f32; 2], sticker: f32) -> f32 {
    let step = 0.15 * sticker;
    let points =
        (0..25).map(|i| [centre[0] + (i % 5 - 2) as f32 * step, centre[1] + (i / 5 - 2) as f32 * step]);
    points.filter(|&point| fingers.iter().any(|finger| finger.contains(point))).count() as f32 / 25.0
}
