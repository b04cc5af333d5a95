//! Whether a live scan and the coach keep up with a 1280x720 camera, and whether memory stays flat.
//!
//! Each frame goes the whole way on one thread: MJPEG decoding, vision, the flow, and the window's
//! pixels. Frames are our own renders. `cargo bench --bench live -- 2` shortens the ten minutes to two.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ProcessTime;
use cubesight::internals::assemble::Options;
use cubesight::internals::cube::{Holding, Paint, Painted, Scheme};
use cubesight::internals::devices::camera::{Encoding, Mode, decode};
use cubesight::internals::flow::coach::{Coach, Eyes};
use cubesight::internals::flow::guide::{Guide, Manner};
use cubesight::internals::flow::scan::{Purpose, Scan};
use cubesight::internals::flow::{Event, Flow};
use cubesight::internals::guide::bookmark::Bookmark;
use cubesight::internals::render::{self, Difficulty, Setting, Shot};
use cubesight::internals::screen::picture::Painter;
use cubesight::internals::vision::Tracker;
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
    tracker: Tracker,
    painter: Painter,
    now: Duration,
    /// For each flow: its frames, and the CPU time of decoding, vision, the flow and drawing.
    spent: HashMap<&'static str, (u32, [Duration; 4])>,
}

impl Pipeline {
    fn play(&mut self, name: &'static str, flow: &mut impl Flow, frames: &[Arc<[u8]>]) {
        flow.step(self.now, Event::Begin);
        let (count, spent) = self.spent.entry(name).or_default();
        let mode = Mode { encoding: Encoding::Mjpeg, width: SIZE[0], height: SIZE[1], rate: 30 };
        for jpeg in frames {
            self.now += FRAME;
            let mut clock = ProcessTime::now();
            let mut lap =
                |part: usize| spent[part] += std::mem::replace(&mut clock, ProcessTime::now()).elapsed();
            let image = Arc::new(decode(jpeg, mode, None).unwrap());
            lap(0);
            let look = self.tracker.look(&image).unwrap();
            lap(1);
            flow.step(self.now, Event::Saw(look));
            flow.step(self.now, Event::Tick { speaking: false });
            let scene = flow.scene();
            lap(2);
            self.painter.draw(&scene, Some(&image), self.now, SIZE);
            lap(3);
            *count += 1;
            if flow.is_over() {
                return;
            }
        }
        panic!("the {name} did not finish: {}", flow.scene().headline);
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
    let across = Holding::with(Face::U, Face::B).unwrap();
    let showing = film(painted, &"y y y x x2".parse::<Moves>().unwrap());
    let turns: Vec<Move> = solution.moves().iter().map(|&turn| across.rename(turn)).collect();
    let solving = film(painted.held(across), &[&turns[..], &"y".parse::<Moves>().unwrap()].concat());

    let (mut pipeline, mut memory) = (Pipeline::default(), Vec::new());
    while pipeline.now < Duration::from_secs(60 * minutes) {
        let mut scan = Scan::new(Purpose::Solving, Options::default(), false, Vec::new());
        pipeline.play("scan", &mut scan, &showing);
        let guide =
            Guide::new(Bookmark::of_solution(painted, &solution, Paint::default()), Manner::default());
        let eyes = Eyes { watch: true, profile: scan.reading().profile.clone(), mirrored: Some(false) };
        pipeline.play("coach", &mut Coach::new(guide, eyes), &solving);
        memory.extend(resident_megabytes());
    }

    println!("CPU ms a frame   decode  vision    flow  window   of one core at 30 frames a second");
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
