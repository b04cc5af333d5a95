//! What a 1280x720 frame costs on one thread, beside OpenCV's own blur, Canny and contours on it.
//!
//! The frames are real photos from the outside test data where that is there, and otherwise renders.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ProcessTime;
use cubesight::internals::cube::{Cube, Paint, Scheme};
use cubesight::internals::desktop::photos::photo;
use cubesight::internals::session::bookmark::{Bookmark, Replanning};
use cubesight::internals::session::guide::Manner;
use cubesight::internals::session::plan::Plan;
use cubesight::internals::session::scene::Body;
use cubesight::internals::session::{CameraRole, Event, Session, Watching};
use cubesight::internals::vision::detect::{self, FaceTracker};
use image::imageops::FilterType;
use image::{DynamicImage, RgbImage};
use opencv::core::{Mat, Point, Size, Vec3b, Vector};
use opencv::imgproc;
use testkit::film::Film;
use testkit::person::hands::{Hands, Viewpoint};
use testkit::render::{self, Difficulty, Setting, Shot};

const SIZE: [u32; 2] = [1280, 720];

/// Photos that are at least that large and still show their face when cropped to that shape.
const REAL: [&str; 10] = [
    "cubes/jlama-02/1.jpg",
    "cubes/tracker-04/1.jpg",
    "cubes/tracker-05/1.jpg",
    "cubes/tracker-15/1.jpg",
    "cubes/pancake-01/1.jpg",
    "faces/pancake-07.jpg",
    "faces/pancake-17.jpg",
    "none/tracker-16.jpg",
    "none/tracker-18.jpg",
    "none/cubotino-03.jpg",
];

/// Enough for the tracker's occasional whole search to be counted in.
const REPEATS: u32 = 30;

fn frames() -> Vec<(String, RgbImage)> {
    if let Some(folder) = testkit::data::outside("photos") {
        let load = |name: &str| DynamicImage::from(photo::load(&folder.join(name)).unwrap());
        let frame = |name| load(name).resize_to_fill(SIZE[0], SIZE[1], FilterType::CatmullRom).into_rgb8();
        return REAL.map(|name| (name.to_owned(), frame(name))).into();
    }
    let frame = |seed| {
        let shot = Shot { size: SIZE, ..Shot::of(Scheme::USUAL.paint(&Cube::random(seed).facelets())) };
        render::draw(&shot, &Setting::random(seed, Difficulty::Ordinary)).image
    };
    (0..10).map(|seed| (format!("render {seed}"), frame(seed))).collect()
}

fn contours(frame: &RgbImage) -> opencv::Result<usize> {
    let colour = Mat::new_rows_cols_with_bytes::<Vec3b>(SIZE[1] as i32, SIZE[0] as i32, frame)?;
    let (mut grey, mut blurred, mut edges) = (Mat::default(), Mat::default(), Mat::default());
    imgproc::cvt_color_def(&colour, &mut grey, imgproc::COLOR_RGB2GRAY)?;
    imgproc::gaussian_blur_def(&grey, &mut blurred, Size::new(5, 5), 0.0)?;
    imgproc::canny_def(&blurred, &mut edges, 20.0, 50.0)?;
    let mut found = Vector::<Vector<Point>>::new();
    imgproc::find_contours_def(&edges, &mut found, imgproc::RETR_LIST, imgproc::CHAIN_APPROX_SIMPLE)?;
    Ok(found.len())
}

/// Milliseconds of processor time for one call.
fn cost<T>(mut work: impl FnMut() -> T) -> f64 {
    black_box(work());
    let start = ProcessTime::now();
    (0..REPEATS).for_each(|_| drop(black_box(work())));
    start.elapsed().as_secs_f64() * 1000.0 / f64::from(REPEATS)
}

/// The coach and `follow` on a rendered film of a cube in two hands, the search for it included.
fn tracking() {
    let (cube, moves) =
        (Scheme::USUAL.paint(&Cube::random(1).facelets()), "R U' B L2 U R' B2 L' U2 R B' U L R2 U' B");
    let hands = Hands::new(Viewpoint::Facing, 1);
    let mut film =
        Film { size: SIZE, rate: 30, ..Film::new(cube, hands, Setting::random(4, Difficulty::Ordinary)) };
    film.act(&format!(". {moves} ."));
    let frames: Vec<_> = film.frames.into_iter().map(Arc::new).collect();
    let per_frame = |start: ProcessTime| start.elapsed().as_secs_f64() * 1000.0 / frames.len() as f64;
    let start = ProcessTime::now();
    frames.iter().for_each(|frame| _ = black_box(contours(frame).unwrap()));
    let peer = per_frame(start);

    let place =
        Bookmark::new(Plan::of_moves(cube, moves.parse().unwrap()), Replanning::GivenMoves, Paint::default());
    let coach = Session::guiding(place, Manner::default(), CameraRole::Watches, Watching::default());
    let follower = Session::following(cube, Paint::default(), &Watching::default(), false);
    for (name, mut session) in [("coach", coach), ("follow", follower)] {
        let start = ProcessTime::now();
        session.step(Duration::ZERO, Event::Begin);
        for (number, frame) in (0..).zip(&frames) {
            session.step(Duration::from_secs(number) / 30, Event::Frame(Arc::clone(frame)));
        }
        let (cost, Body::Turn(turn)) = (per_frame(start), session.scene().unwrap().body) else {
            unreachable!()
        };
        assert_eq!(turn.done, 16, "{name} did not follow the film");
        let (ratio, speed) = (cost / peer, 1000.0 / 30.0 / cost);
        println!(
            "{name}: {cost:.1} ms a frame, {ratio:.2}x OpenCV's {peer:.1} ms, {speed:.1}x the film's speed"
        );
    }
}

fn main() {
    opencv::core::set_num_threads(1).unwrap();
    tracking();
    println!("{:<26}{:>10}{:>18}{:>18}{:>18}", "ms a frame", "OpenCV", "search", "same face", "photo");
    // For each of the three: our time, and OpenCV's on the same frames.
    let mut totals = [[0.0; 2]; 3];
    for (name, frame) in frames() {
        let peer = cost(|| contours(&frame).unwrap());
        let mut tracker = FaceTracker::default();
        let has_face = !tracker.look(&frame).faces.is_empty();
        let costs = [
            Some(cost(|| FaceTracker::default().look(&frame))),
            has_face.then(|| cost(|| tracker.look(&frame))),
            Some(cost(|| detect::look(&frame))),
        ];
        print!("{name:<26}{peer:>10.1}");
        for (total, cost) in totals.iter_mut().zip(costs) {
            print!(
                "{:>18}",
                cost.map_or("no face".to_owned(), |cost| format!("{cost:.1} ({:.1}x)", cost / peer))
            );
            if let Some(cost) = cost {
                *total = [total[0] + cost, total[1] + peer];
            }
        }
        println!();
    }
    let [search, follow, photo] = totals.map(|[ours, peer]| ours / peer);
    println!("In all: search {search:.1}x OpenCV, same face {follow:.1}x, photo {photo:.1}x");
}
