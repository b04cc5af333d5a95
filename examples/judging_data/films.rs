//! Short films whose turns are known: stretches of the recordings, and renders.

use std::ops::Range;
use std::process::Command;
use std::time::Duration;

use cubesight::internals::cube::{Grip, Painted, Scheme};
use cubesight::{Cube, Face, Layers, Move};
use image::{RgbImage, imageops};
use testkit::person::hands::{self, Hands, Viewpoint};
use testkit::recordings::{self, Recording};
use testkit::render::{self, Dice, Difficulty, Setting};

/// A stretch has at least so many turns. Many short ones show the tracker before it knows the colours.
const TURNS: usize = 16;
const RENDERED_MOVES: usize = 12;
const REAL_SIZE: [u32; 2] = [180, 136];

/// How many seconds before and after its logged time a real turn may be under way.
const REAL_TURN: Range<f64> = -0.6..0.3;

pub struct LoggedTurn {
    /// In the grip of the start.
    pub turn: Move,
    pub during: Range<f64>,
}

pub struct LoggedFilm {
    pub start: Painted,
    pub turns: Vec<LoggedTurn>,
    pub frames: Vec<RgbImage>,
    /// Frames a second.
    pub rate: f64,
    pub is_mirrored: bool,
}

/// Every recording that is not held out, in stretches.
pub fn real(seed: u64) -> impl Iterator<Item = LoggedFilm> {
    let recordings = recordings::all().expect("the recordings are needed");
    let mut dice = Dice::new(seed);
    recordings.into_iter().filter(|recording| !recording.is_held_out()).flat_map(move |recording| {
        let (mut first, mut dice) = (0, Dice::new(dice.0.u64(..)));
        std::iter::from_fn(move || {
            let begins =
                |from| (from..recording.turns.len()).find(|&turn| recording.time_before(turn).is_some());
            let start = begins(first)?;
            first = begins(start + dice.0.usize(TURNS..2 * TURNS)).unwrap_or(recording.turns.len());
            Some(stretch(&recording, start..first, &mut dice))
        })
    })
}

/// With the colours of another camera, and perhaps mirrored.
fn stretch(recording: &Recording, turns: Range<usize>, dice: &mut Dice) -> LoggedFilm {
    let from = recording.time_before(turns.start).expect("a stretch begins at a rest");
    let (to, [width, height]) = (recording.turns[turns.end - 1].0 + REAL_TURN.end, REAL_SIZE);
    let rate = dice.pick(&[30.0, 30.0, 15.0]);
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.args(["-nostdin", "-v", "error", "-ss", &from.to_string(), "-to", &to.to_string(), "-i"]);
    ffmpeg.arg(&recording.film).args(["-vf", &format!("fps={rate},scale={width}:{height}")]);
    let bytes =
        ffmpeg.args(["-f", "rawvideo", "-pix_fmt", "rgb24", "-"]).output().expect("ffmpeg is needed").stdout;

    let (gamma, gain, is_mirrored) = (dice.scale(0.85, 1.18), dice.scale(0.8, 1.15), dice.chance(0.5));
    let curves = [(); 3].map(|()| {
        let gain = gain * dice.scale(0.93, 1.07);
        Vec::from_iter(
            (0..=255).map(|level: u8| (255.0 * gain * (f32::from(level) / 255.0).powf(gamma)) as u8),
        )
    });
    let frame = |bytes: &[u8]| {
        let levels = bytes.iter().zip(curves.iter().cycle()).map(|(&level, curve)| curve[usize::from(level)]);
        let frame = RgbImage::from_raw(width, height, levels.collect()).expect("it has that size");
        if is_mirrored { imageops::flip_horizontal(&frame) } else { frame }
    };
    let logged = |&(at, turn): &(f64, Move)| LoggedTurn {
        turn,
        during: at - from + REAL_TURN.start..at - from + REAL_TURN.end,
    };
    LoggedFilm {
        start: recording.cube_before(turns.start),
        turns: recording.turns[turns].iter().map(logged).collect(),
        frames: bytes.chunks_exact((3 * width * height) as usize).map(frame).collect(),
        rate,
        is_mirrored,
    }
}

/// Any make of cube in any room, from any side.
pub fn rendered(seed: u64) -> impl Iterator<Item = LoggedFilm> {
    let mut dice = Dice::new(seed);
    std::iter::repeat_with(move || render(&mut dice))
}

fn render(dice: &mut Dice) -> LoggedFilm {
    let difficulty = dice.pick(&[Difficulty::Ordinary, Difficulty::Ordinary, Difficulty::Hard]);
    let setting = Setting::random(dice.0.u64(..), difficulty);
    let viewpoint =
        dice.pick(&[Viewpoint::Facing, Viewpoint::Facing, Viewpoint::Below, Viewpoint::OverTheShoulder]);
    let (hands, shown) = (Hands::new(viewpoint, dice.0.u64(..)), hands::showing(dice));
    let quarter = |dice: &mut Dice, layers| {
        Move::new(dice.pick(&Face::ALL), layers, dice.pick(&[1, 3])).expect("every face has these layers")
    };
    let light = Cube::SOLVED.after(&[(); 3].map(|()| quarter(dice, Layers::Outer)));
    let cube = if dice.chance(0.25) { light } else { Cube::random(dice.0.u64(..)) };
    let start = Scheme::USUAL.paint(&cube.facelets());
    let mut film =
        LoggedFilm { start, turns: Vec::new(), frames: Vec::new(), rate: 15.0, is_mirrored: false };
    let size = dice.pick(&[[180, 136], [240, 180], [320, 240]]);
    let (mut cube, mut grip, mut held_out) = (start, Grip::AS_IS, 0.0_f32);
    for _ in 0..RENDERED_MOVES {
        let is_regrip = dice.chance(0.2);
        let turn = quarter(dice, if is_regrip { Layers::Whole } else { Layers::Outer });
        let (resting, turning) = (dice.0.u32(2..9), dice.0.u32(if is_regrip { 5..10 } else { 2..7 }));
        for frame in 0..resting + turning {
            held_out = (held_out + if is_regrip { 0.16 } else { -0.16 }).clamp(0.0, 1.0);
            let done =
                (frame >= resting).then(|| (turn, (frame - resting + 1) as f32 / (turning + 1) as f32));
            let now = Duration::from_secs_f64(film.frames.len() as f64 / film.rate);
            let mut shot = hands::held_out(hands.shot(now, &cube, done), shown, held_out);
            shot.size = size;
            film.frames.push(render::draw(&shot, &setting).image);
        }
        let end = film.frames.len() as f64 / film.rate;
        if !is_regrip {
            let during = end - (f64::from(turning) + 0.5) / film.rate..end - 0.5 / film.rate;
            film.turns.push(LoggedTurn { turn: grip.inverse().rename(turn), during });
        }
        cube = cube.after(&[turn]);
        grip = start.scheme().regrip_to(cube.scheme()).expect("it is the same cube");
    }
    film
}
