//! How a cube in two hands looks to a camera: never still, and with fingers over the nearest face.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use cubesight::internals::cube::{Grip, Painted};
use cubesight::{Face, Layers, Move};

use crate::render::{Dice, Finger, Pose, Shot};

/// Where the camera is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Viewpoint {
    /// A laptop across from the person, above their hands.
    #[default]
    Facing,
    /// A phone on the table.
    Below,
    OverTheShoulder,
    /// On their right.
    Beside,
}

impl Viewpoint {
    /// The person's side of the cube that is towards the camera.
    pub fn nearest(self) -> Face {
        match self {
            Viewpoint::Facing | Viewpoint::Below => Face::B,
            Viewpoint::OverTheShoulder => Face::F,
            Viewpoint::Beside => Face::R,
        }
    }

    /// From the person's grip to the one that has that side in front.
    pub fn regrip(self) -> Grip {
        Grip::with(Face::U, self.nearest()).unwrap()
    }
}

/// A slow drift and a quick tremor, between -1 and 1.
#[derive(Clone, Copy, Debug)]
struct Sway([(f32, f32); 3]);

impl Sway {
    fn new(dice: &mut Dice) -> Sway {
        Sway([0.12, 0.45, 1.7].map(|hertz| (hertz * dice.scale(0.7, 1.4), dice.between(0.0, TAU))))
    }

    fn at(&self, now: Duration) -> f32 {
        let wave = |(hertz, phase): (f32, f32)| (TAU * hertz * now.as_secs_f32() + phase).sin();
        0.6 * wave(self.0[0]) + 0.3 * wave(self.0[1]) + 0.1 * wave(self.0[2])
    }
}

#[derive(Clone, Debug)]
pub struct Hands {
    pub viewpoint: Viewpoint,
    pose: Pose,
    sways: [Sway; 6],
    fingers: Vec<(Finger, Sway, Sway)>,
}

impl Hands {
    pub fn new(viewpoint: Viewpoint, seed: u64) -> Hands {
        let dice = &mut Dice::new(seed ^ 0x4841_4e44);
        let pitch = match viewpoint {
            Viewpoint::Facing | Viewpoint::Beside => dice.between(15.0, 42.0),
            Viewpoint::Below => -dice.between(10.0, 30.0),
            Viewpoint::OverTheShoulder => dice.between(25.0, 50.0),
        };
        let pose = Pose {
            yaw: dice.around(12.0),
            pitch,
            roll: dice.around(8.0),
            centre: [0.5 + dice.around(0.12), 0.5 + dice.around(0.06)],
            width: dice.between(0.26, 0.42),
            distance: dice.between(4.0, 8.0),
        };
        // Two to four, from both sides over the lower rows, as in films of real solves.
        let finger = |number: u8, dice: &mut Dice| {
            let side = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
            let tip = [side * dice.between(0.5, 1.2), if number < 2 { 1.0 } else { 0.1 } + dice.around(0.2)];
            let towards = 90.0 - side * dice.between(60.0, 90.0);
            (Finger { tip, towards, width: dice.between(0.75, 1.0) }, Sway::new(dice), Sway::new(dice))
        };
        let fingers = (0..dice.0.u8(2..5)).map(|number| finger(number, dice)).collect();
        Hands { viewpoint, pose, sways: [(); 6].map(|()| Sway::new(dice)), fingers }
    }

    /// `cube` and `turning` are as the person has them.
    pub fn shot(&self, now: Duration, cube: &Painted, turning: Option<(Move, f32)>) -> Shot {
        let regrip = self.viewpoint.regrip();
        let turning = turning.map(|(turn, done)| (regrip.rename(turn), done));
        let [yaw, pitch, roll, right, down, nearer] = self.sways.map(|sway| sway.at(now));
        let mut pose = Pose {
            yaw: self.pose.yaw + 12.0 * yaw,
            pitch: self.pose.pitch + 9.0 * pitch,
            roll: self.pose.roll + 7.0 * roll,
            centre: [self.pose.centre[0] + 0.05 * right, self.pose.centre[1] + 0.05 * down],
            width: self.pose.width * (1.0 + 0.05 * nearer),
            ..self.pose
        };
        // The other hand gives way, so the whole cube goes a little the other way.
        if let Some((turn, done)) = turning.filter(|(turn, _)| turn.layers() != Layers::Whole) {
            let give = 14.0 * (PI * done).sin() * if turn.quarters() == 3 { -1.0 } else { 1.0 };
            match turn.face() {
                Face::R => pose.pitch += give,
                Face::L => pose.pitch -= give,
                Face::U => pose.yaw -= give,
                Face::D => pose.yaw += give,
                Face::F => pose.roll -= give,
                Face::B => pose.roll += give,
            }
        }
        let finger = |(finger, across, along): &(Finger, Sway, Sway)| Finger {
            tip: [finger.tip[0] + 0.4 * across.at(now), finger.tip[1] + 0.25 * along.at(now)],
            ..*finger
        };
        let (fingers, frame) = (self.fingers.iter().map(finger).collect(), now.as_millis() as u64);
        Shot { pose, turning, fingers, frame, ..Shot::of(cube.held(regrip)) }
    }
}

/// A pose in which a face is held out to the camera.
pub fn showing(dice: &mut Dice) -> Pose {
    Pose {
        yaw: dice.around(12.0),
        pitch: dice.around(12.0),
        roll: dice.around(10.0),
        centre: [0.5 + dice.around(0.1), 0.5 + dice.around(0.06)],
        width: dice.between(0.35, 0.5),
        ..Pose::default()
    }
}

/// A shot on its way, by this share, to a pose in which a face is held out with the fingers clear of it.
pub fn held_out(shot: Shot, pose: Pose, share: f32) -> Shot {
    let (from, between) = (shot.pose, |from: f32, to: f32| from + share * (to - from));
    let pose = Pose {
        yaw: between(from.yaw, pose.yaw),
        pitch: between(from.pitch, pose.pitch),
        roll: between(from.roll, pose.roll),
        centre: [0, 1].map(|k| between(from.centre[k], pose.centre[k])),
        width: between(from.width, pose.width),
        distance: between(from.distance, pose.distance),
    };
    let withdrawn = |finger: &Finger| Finger {
        tip: [between(finger.tip[0], 2.0_f32.copysign(finger.tip[0])), finger.tip[1]],
        ..*finger
    };
    Shot { pose, fingers: shot.fingers.iter().map(withdrawn).collect(), ..shot }
}
