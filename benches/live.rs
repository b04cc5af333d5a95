//! Whether a live scan and the coach keep up with a 1280x720 camera, and whether memory stays flat.
//!
//! Each frame goes the whole way on one thread: MJPEG decoding, vision, the flow, and the window's
//! pixels. Frames are our own renders. `cargo bench --bench live -- 2` shortens the ten minutes to two.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ProcessTime;

use cubesight::internals::cube::{Grip, Painted, Scheme};
use cubesight::internals::desktop::camera::{CameraMode, PixelFormat, decode};
use cubesight::internals::desktop::window::picture::Painter;
use cubesight::internals::session::guide::Manner;
use cubesight::internals::session::scan::ScanSettings;
use cubesight::internals::session::{CameraRole, Effect, Event, Session, Wishes};
use testkit::render::{self, Difficulty, Setting, Shot};

use cubesight::{Cube, Face, Move, Moves, Solver};
use image::codecs::jpeg::JpegEncoder;

const SIZE: [u32; 2] = [1280, 720];
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 30);
const FRAMES_TURNING: usize = 12;
const FRAMES_RESTING: usize = 30;

/// The frames of a cube that rests before each move and after the last.
fn film(mut cube: Painted, moves: &[Move]) -> Vec<Arc<[u8]>> {
    let setting = Setting::random(4, Difficulty::Ordinary);
    let shoot = |cube, turning, frame| -> Arc<[u8]> {
        let shot = Shot { size: SIZE, turning, frame, ..Shot::of(cube) };
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, 80)
            .encode_image(&render::draw(&shot, &setting).image)
            .unwrap();
        jpeg.into()
    };
    let mut frames = Vec::new();
    for turn in moves.iter().copied().map(Some).chain([None]) {
        let resting = [0, 1].map(|frame| shoot(cube, None, frame));
        frames.extend(resting.iter().cycle().take(FRAMES_RESTING).cloned());
        let Some(turn) = turn else { break };
        let steps = (1..=FRAMES_TURNING / 2).map(|step| shoot(cube, Some((turn, step as f32 / 7.0)), 0));
        frames.extend(steps.flat_map(|frame| [Arc::clone(&frame), frame]));
        cube = cube.after(&[turn]);
    }
    frames
}

#[derive(Default)]
struct Pipeline {
    painter: Painter,
    now: Duration,
    /// For the scan and the coach: their frames, and the CPU time of decoding, the session and drawing.
    spent: HashMap<&'static str, (u32, [Duration; 3])>,
}

impl Pipeline {
    /// Plays frames until the session has gone on to its next part.
    fn play(&mut self, name: &'static str, session: &mut Session, frames: &[Arc<[u8]>]) {
        let was_guiding = session.guide().is_some();
        let (count, spent) = self.spent.entry(name).or_default();
        let mode = CameraMode { pixel_format: PixelFormat::Mjpeg, width: SIZE[0], height: SIZE[1], rate: 30 };
        for jpeg in frames {
            self.now += FRAME;
            let mut clock = ProcessTime::now();
            let mut lap =
                |part: usize| spent[part] += std::mem::replace(&mut clock, ProcessTime::now()).elapsed();
            let image = Arc::new(decode(jpeg, mode, None).unwrap());
            lap(0);
            for effect in session.step(self.now, Event::Frame(Arc::clone(&image))) {
                if let Effect::Solve(task) = effect {
                    session.step(self.now, Event::Solved(task.run(Solver::new())));
                }
            }
            session.step(self.now, Event::Tick { speaking: false });
            let scene = session.scene().unwrap();
            lap(1);
            self.painter.draw(&scene, Some(&image), self.now, SIZE);
            lap(2);
            *count += 1;
            if session.is_over() || session.guide().is_some() != was_guiding {
                return;
            }
        }
        panic!("the {name} did not finish: {}", session.scene().unwrap().headline);
    }
}

fn resident_megabytes() -> Option<f32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find(|line| line.starts_with("VmRSS"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f32>().ok()? / 1024.0)
}

fn main() {
    let minutes = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(10);
    let cube = Cube::random(1);
    let (painted, solution) = (Scheme::USUAL.paint(&cube.facelets()), Solver::new().solve(&cube).unwrap());
    let across = Grip::with(Face::U, Face::B).unwrap();
    let showing = film(painted, &"y y y x x2".parse::<Moves>().unwrap());
    let turns: Vec<Move> = solution.moves().iter().map(|&turn| across.rename(turn)).collect();
    let solving = film(painted.held(across), &[&turns[..], &"y".parse::<Moves>().unwrap()].concat());

    let (mut pipeline, mut memory) = (Pipeline::default(), Vec::new());
    while pipeline.now < Duration::from_secs(60 * minutes) {
        let settings = ScanSettings { takes_frames: true, ..ScanSettings::default() };
        let wishes =
            Wishes { guide: Some(Manner::default()), camera: CameraRole::Watches, ..Wishes::default() };
        let mut session = Session::scanning(settings, Vec::new(), wishes);
        session.step(pipeline.now, Event::Begin);
        pipeline.play("scan", &mut session, &showing);
        pipeline.play("coach", &mut session, &solving);
        memory.extend(resident_megabytes());
    }

    println!("CPU ms a frame   decode session  window   of one core at 30 frames a second");
    for name in ["scan", "coach"] {
        let (count, spent) = pipeline.spent[name];
        let parts = spent.map(|time| format!("{:8.1}", (time / count).as_secs_f32() * 1e3)).concat();
        let share = (spent.iter().sum::<Duration>() / count).as_secs_f32() / FRAME.as_secs_f32();
        println!("{name:15}{parts}   {share:.2}");
    }
    if let [first, .., last] = memory[..] {
        println!(
            "Resident memory: {first:.1} MB after the first solve, {last:.1} MB after {minutes} minutes of frames"
        );
    }
}
