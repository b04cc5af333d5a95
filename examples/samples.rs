//! Remakes the synthetic photos in `samples/`, with their true answers.
//!
//! Usage: `cargo run --example samples -- samples`

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use cubesight::internals::cube::{CORNER_STICKERS, Cube, Face, Grip, Painted, Scheme};
use image::codecs::jpeg::JpegEncoder;
use testkit::render::{self, Backdrop, Body, Dice, Difficulty, Pattern, Pose, Setting, Shot};

const SIZE: [u32; 2] = [480, 360];

/// A grip, as the faces brought to the top and the front.
type TopAndFront = (Face, Face);

/// Each face once, in no tidy order and not all upright.
const SIX_FACES: [TopAndFront; 6] = {
    use Face::*;
    [(U, F), (F, D), (B, R), (R, U), (U, B), (D, L)]
};

const OPPOSITE_CORNERS: [TopAndFront; 2] = [(Face::U, Face::F), (Face::D, Face::L)];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: samples FOLDER")?);
    let scrambled = |seed| Scheme::USUAL.paint(&Cube::random(seed).facelets());
    let mut twisted = scrambled(3);
    let [a, b, c] = CORNER_STICKERS[0];
    (twisted[a], twisted[b], twisted[c]) = (twisted[c], twisted[a], twisted[b]);

    let black = Body::Stickered([22; 3]);
    write_set(&folder.join("scrambled"), scrambled(1), &SIX_FACES, Pose::default(), &setting(1, black))?;
    write_set(&folder.join("corners"), scrambled(2), &OPPOSITE_CORNERS, Pose::corner(), &setting(2, black))?;
    write_set(&folder.join("twisted"), twisted, &SIX_FACES, Pose::default(), &setting(3, Body::Stickerless))
}

fn setting(seed: u64, body: Body) -> Setting {
    let mut setting = Setting::random(seed, Difficulty::Easy);
    setting.make.body = body;
    setting.backdrop = Backdrop::new(Pattern::Texture, 3);
    setting.sensor.blur = 0.012;
    setting
}

fn write_set(
    folder: &Path,
    cube: Painted,
    grips: &[TopAndFront],
    pose: Pose,
    setting: &Setting,
) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let dice = &mut Dice::new(1);
    for (number, &(top, front)) in (1..).zip(grips) {
        let grip = Grip::with(top, front).ok_or("the faces of a grip must be neighbours")?;
        let pose = Pose {
            yaw: pose.yaw + dice.around(7.0),
            pitch: pose.pitch + dice.around(5.0),
            roll: dice.around(12.0),
            centre: [0.5 + dice.around(0.1), 0.5 + dice.around(0.03)],
            ..pose
        };
        let shot = Shot {
            pose,
            size: SIZE,
            frame: number,
            exposure: dice.scale(0.8, 1.1),
            ..Shot::of(cube.held(grip))
        };
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, 80).encode_image(&render::draw(&shot, setting).image)?;
        fs::write(folder.join(format!("{number}.jpg")), bytes)?;
    }
    Ok(fs::write(folder.join("answer.txt"), cube.letters() + "\n")?)
}
