//! Cubes to read, and rendered pictures of them.

use cubesight::internals::cube::{
    Colour, Face, Facelets, Grip, Layers, Move, Painted, Pieces, Scheme, turned_grid,
};
use cubesight::internals::vision::detect::{self, Look};
use testkit::render::{self, Dice, Difficulty, Pose, Setting, Shot};

/// Nothing was tuned on the seeds from here on.
pub const FRESH: u64 = 500_000;

pub fn solved() -> Painted {
    Scheme::USUAL.paint(&Facelets::SOLVED)
}

/// A uniformly random cube of one of the twelve orbits. Orbit 0 is the solvable one.
pub fn in_orbit(seed: u64, orbit: u8) -> Painted {
    let pieces = Pieces::random(&mut Dice::new(!seed).0, orbit % 3, orbit / 3 % 2 == 1, orbit / 6 == 1);
    Scheme::USUAL.paint(&pieces.facelets())
}

pub fn random_turn(dice: &mut Dice) -> Move {
    Move::new(dice.pick(&Face::ALL), Layers::Outer, dice.0.i32(1..4)).unwrap()
}

/// A quarter are impossible, one in twenty is solved, one in twenty is up to eight turns from solved,
/// and the rest are scrambled.
pub fn any_cube(seed: u64) -> Painted {
    let mut dice = Dice::new(seed ^ 0xC0BE);
    match seed % 20 {
        0 => solved(),
        10 => solved().after(&(0..dice.0.u8(1..9)).map(|_| random_turn(&mut dice)).collect::<Vec<_>>()),
        rest if rest % 4 == 3 => in_orbit(seed, dice.0.u8(1..12)),
        _ => in_orbit(seed, 0),
    }
}

/// One picture, with the small changes of place and light that come of a hand and an automatic camera.
fn look(cube: Painted, pose: Pose, setting: &Setting, dice: &mut Dice) -> Look {
    let shot = Shot {
        pose: Pose {
            roll: dice.between(0.0, 360.0),
            centre: [0.5, 0.5].map(|middle| middle + dice.between(-0.06, 0.06)),
            ..pose
        },
        exposure: dice.between(-0.4, 0.4).exp(),
        white_balance: [(); 3].map(|()| dice.between(-0.12, 0.12).exp()),
        frame: dice.0.u64(..),
        ..Shot::of(cube)
    };
    detect::look_harder(&render::draw(&shot, setting).image)
}

pub fn is_same_face(a: [Colour; 9], b: [Colour; 9]) -> bool {
    (0..4).any(|quarters| turned_grid(a, quarters) == b)
}

/// These faces in this order, each any way up and tilted a little.
pub fn faces(cube: &Painted, order: &[Face], setting: &Setting, dice: &mut Dice) -> Vec<Look> {
    let face = |&face: &Face| {
        let grip = Grip::all().find(|grip| grip.place_of(face) == Face::F).unwrap();
        let (yaw, pitch, width) =
            (dice.between(-18.0, 18.0), dice.between(-18.0, 18.0), dice.between(0.35, 0.55));
        look(cube.held(grip), Pose { yaw, pitch, width, ..Pose::default() }, setting, dice)
    };
    order.iter().map(face).collect()
}

pub fn scan(cube: &Painted, seed: u64, difficulty: Difficulty) -> Vec<Look> {
    let (mut dice, mut order) = (Dice::new(seed ^ 0x5CA9), Face::ALL);
    (1..6).for_each(|i| order.swap(i, dice.0.u8(..=i as u8).into()));
    faces(cube, &order, &Setting::random(seed, difficulty), &mut dice)
}

/// Two views of opposite corners.
pub fn corners(cube: &Painted, seed: u64, setting: &Setting) -> Vec<Look> {
    let mut dice = Dice::new(seed ^ 0xC09E);
    let view = |grip: Grip| {
        let corner = Pose::corner();
        let (yaw, pitch) = (corner.yaw + dice.between(-7.0, 7.0), corner.pitch + dice.between(-7.0, 7.0));
        look(
            cube.held(grip),
            Pose { yaw, pitch, width: dice.between(0.38, 0.48), ..corner },
            setting,
            &mut dice,
        )
    };
    [Grip::AS_IS, Grip::with(Face::D, Face::L).unwrap()].map(view).to_vec()
}
