//! What the web page's tests and benchmark need from native code.
//!
//! - `journey`: raw RGB frames, 320x240 at 15 a second, of a simulated person who scans a cube and solves it.
//! - `turns MOVES`: the same at 1280x720 and 30 a second, of two hands that solve a cube with these moves.
//! - `search TIMES`: the milliseconds that searching the 1280x720 RGBA frame on standard input takes.

use std::error::Error;
use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use cubesight::internals::cube::{Cube, Moves, Painted, Scheme};
use cubesight::internals::session::guide::Manner;
use cubesight::internals::session::scan::ScanSettings;
use cubesight::internals::session::scene::Body;
use cubesight::internals::session::{CameraRole, Session, WayIn, Wishes};
use testkit::film::Film;
use testkit::person::hands::{Hands, Viewpoint};
use testkit::person::{Habits, Person};
use testkit::render::{Backdrop, Pattern, Setting};

/// Short enough for a quick film, and long enough that six faces settle the cube.
const SOLUTION: &str = "R U' F L2 D B' R' U";
const LARGE: [u32; 2] = [1280, 720];

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["journey"] => journey(),
        ["turns", moves] => turns(moves),
        ["search", times] => search(times.parse()?),
        _ => Err("usage: page_aids journey | turns MOVES | search TIMES".into()),
    }
}

fn solved_by(moves: &str) -> Result<Painted, Box<dyn Error>> {
    Ok(Scheme::USUAL.paint(&Cube::SOLVED.after(&moves.parse::<Moves>()?.inverse()).facelets()))
}

fn room() -> Setting {
    Setting { backdrop: Backdrop::new(Pattern::Texture, 3), ..Setting::default() }
}

fn journey() -> Result<(), Box<dyn Error>> {
    let mut person = Person::new(solved_by(SOLUTION)?, room(), Habits { sees: true, ..Habits::default() }, 1);
    let guide = Some(Manner { attended: true, asks_if_ready: true, stays_at_end: true, ..Manner::default() });
    let wishes = Wishes { guide, camera: CameraRole::Watches, ..Wishes::default() };
    let mut session =
        Session::entering(WayIn::Camera, ScanSettings::for_a_person(Default::default()), wishes);
    let mut end = Duration::from_secs(120);
    while person.now < end {
        let is_first = person.now.is_zero();
        person.attend(&mut session, is_first, Duration::from_millis(1), |_| false);
        // They move the instant that they are told to, which a page that is behind the film could not follow.
        let repeats = match session.scene().map(|scene| scene.body) {
            _ if is_first => 30,
            // A page says its piece at once, and so goes on from here after half the time.
            Some(Body::Sheet(_)) => usize::from(person.now.subsec_millis() < 650),
            _ => 2,
        };
        io::stdout().write_all(&person.last_frame.as_ref().ok_or("no frame was wanted")?.repeat(repeats))?;
        if person.heard_the_end {
            end = end.min(person.now + Duration::from_secs(3));
        }
    }
    if person.cube.is_plain() { Ok(()) } else { Err(person.transcript.join("\n").into()) }
}

fn turns(moves: &str) -> Result<(), Box<dyn Error>> {
    let mut film = Film {
        size: LARGE,
        rate: 30,
        ..Film::new(solved_by(moves)?, Hands::new(Viewpoint::Facing, 1), room())
    };
    film.act(&format!(". . . {moves} . . ."));
    Ok(film.frames.iter().try_for_each(|frame| io::stdout().write_all(frame))?)
}

fn search(times: u32) -> Result<(), Box<dyn Error>> {
    let mut pixels = Vec::new();
    io::stdin().read_to_end(&mut pixels)?;
    cubesight::page::search(LARGE[0], LARGE[1], &pixels, times);
    let start = Instant::now();
    std::hint::black_box(cubesight::page::search(LARGE[0], LARGE[1], &pixels, times));
    println!("{}", start.elapsed().as_secs_f64() * 1e3 / f64::from(times));
    Ok(())
}
