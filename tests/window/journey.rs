//! From the start screen to a solved cube, with a person who reads the lines beside the window.
//!
//! With `CUBESIGHT_SCREENS` naming a folder, every screen is saved there in two sizes.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

use cubesight::internals::cube::{CORNER_STICKERS, Colour, Grip, Painted, Scheme};
use cubesight::internals::desktop::drawing::theme::{ACCENT, GOOD, MARK};
use cubesight::{Cube, Face, Moves};
use image::{ImageFormat, Rgb, RgbImage, imageops};
use testkit::person::hearing::{self, Request};
use testkit::render::{self, Pose, Setting, Shot};

use crate::desk::{Desk, shows, until};
use crate::support::{BINARY, Home, project};

const CAMERA: [u32; 2] = [480, 360];

struct Visitor {
    desk: Desk,
    /// The file that the camera shows.
    lens: PathBuf,
    /// As they hold it.
    cube: Painted,
}

fn film(lens: &Path, picture: &RgbImage) {
    picture.save_with_format(lens.with_extension("next"), ImageFormat::Jpeg).unwrap();
    fs::rename(lens.with_extension("next"), lens).unwrap();
}

fn wall() -> RgbImage {
    RgbImage::from_pixel(CAMERA[0], CAMERA[1], Rgb([150, 140, 130]))
}

impl Visitor {
    fn arrive(home: &Home, cube: Painted, words: &[&str]) -> Option<Visitor> {
        let (lens, mut camera) = (home.path("lens.jpg"), home.command(project("tools/virtual-camera.sh")));
        film(&lens, &wall());
        camera
            .envs([("VCAM_MODE", "shim"), ("VCAM_SIZE", "480x360"), ("VCAM_FPS", "12")])
            .env("VCAM_LIVE", &lens);
        camera.arg(project("samples/corners")).args(["--", BINARY]).args(words).arg("--quiet");
        let desk = Desk::start(&mut camera)?;
        assert!(desk.on_window("windowsize --sync %1 1280 720"));
        Some(Visitor { desk, lens, cube })
    }

    fn look_at(&self, screen: &str) {
        let Some(folder) = env::var_os("CUBESIGHT_SCREENS").map(PathBuf::from) else { return };
        for (width, height) in [(800, 600), (1280, 720)] {
            assert!(self.desk.on_window(&format!("windowsize --sync %1 {width} {height}")));
            thread::sleep(Duration::from_millis(400));
            let picture = imageops::crop_imm(&self.desk.screenshot(), 0, 0, width, height).to_image();
            picture.save(folder.join(format!("{screen}-{width}.png"))).unwrap();
        }
    }

    /// Clicks the middle of whatever is highlighted.
    fn click_highlight(&self) {
        until("a highlight", || shows(&self.desk.screenshot(), ACCENT, 0..720));
        let screenshot = self.desk.screenshot();
        let lit: Vec<_> = screenshot.enumerate_pixels().filter(|(_, _, pixel)| pixel.0 == ACCENT).collect();
        self.desk.click([lit[lit.len() / 2].0, lit[lit.len() / 2].1]);
    }

    /// The camera is across from them, and sees the rear.
    fn hold_out(&self) {
        let shot = Shot { size: CAMERA, ..Shot::of(self.cube.held(Grip::with(Face::U, Face::B).unwrap())) };
        film(&self.lens, &render::draw(&shot, &Setting::default()).image);
    }

    fn show(&mut self, centre: Colour) {
        let face = self.cube.scheme().face(centre).unwrap();
        self.cube = self.cube.held(Grip::all().find(|grip| grip.place_of(face) == Face::B).unwrap());
        self.hold_out();
    }

    fn hold(&mut self, colours: [Colour; 2]) {
        let [top, front] = colours.map(|colour| self.cube.scheme().face(colour).unwrap());
        self.cube = self.cube.held(Grip::with(top, front).unwrap());
    }

    fn scan(&mut self) {
        self.desk.await_words("Solve my cube");
        self.look_at("start");
        self.click_highlight();
        self.desk.await_words("Show me any face");
        for (centre, shown) in Colour::ALL.into_iter().zip(1..) {
            self.show(centre);
            let is_taken = |line: &str| match hearing::understand(line).pop() {
                Some(Request::Show(missing)) => missing.len() == 6 - shown,
                _ => line.contains("Got the whole cube"),
            };
            self.desk.read(|line| is_taken(line).then_some(()));
            if shown == 3 {
                self.look_at("scan");
            }
        }
        film(&self.lens, &wall());
        self.look_at("review");
        self.desk.press("c");
        self.desk.await_words("sticker of the blue face");
        self.look_at("correct");
        self.desk.press("Return");
        self.desk.await_words("Is this your cube");
        self.desk.press("Return");
    }

    /// Takes the grips that are asked for, until these words come. Returns the line that has them.
    fn take_grip_until(&mut self, words: &str) -> String {
        loop {
            let line = self.desk.read(|line| Some(line.to_owned()));
            for request in hearing::understand(&line) {
                match request {
                    Request::HoldByColour(colours) => self.hold(colours),
                    Request::AnotherSide { .. } => {
                        self.cube = self.cube.held(Grip::with(Face::U, Face::R).unwrap());
                        self.hold_out();
                    }
                    _ => {}
                }
            }
            if line.contains(words) {
                return line;
            }
        }
    }

    /// Makes so many moves below the camera's view, or fewer if they solve the cube. Returns whether they did.
    fn follow(&mut self, most: usize) -> bool {
        self.take_grip_until("Ready?");
        film(&self.lens, &wall());
        self.look_at("ready");
        // The coach lets go of a cube that it can no longer see.
        thread::sleep(Duration::from_secs(1));
        self.desk.press("space");
        for made in 0..=most {
            let is_due = |request: &Request| matches!(request, Request::Turn(_) | Request::Finish);
            let Request::Turn(turn) =
                self.desk.read(|line| hearing::understand(line).into_iter().find(is_due))
            else {
                return true;
            };
            if made == most {
                self.look_at("move");
            } else {
                self.cube = self.cube.after(&[turn]);
                // The first button is the one for the next move.
                if made % 2 == 0 { self.desk.click([60, 660]) } else { self.desk.press("space") }
            }
        }
        false
    }

    fn finish(mut self) {
        assert!(self.follow(30) && self.cube.is_plain(), "{}", self.cube.letters());
        self.desk.await_words("another cube");
        until("the closing words in green", || shows(&self.desk.screenshot(), GOOD, 0..120));
        self.look_at("end");
        self.desk.press("a");
        self.desk.await_words("Show me any face");
        self.desk.press("q");
        assert_eq!(self.desk.exit_code(), Some(0));
    }
}

fn scrambled(seed: u64) -> Painted {
    Scheme::USUAL.paint(&Cube::random(seed).facelets())
}

fn twisted(mut cube: Painted, corner: usize) -> Painted {
    let [a, b, c] = CORNER_STICKERS[corner];
    (cube[a], cube[b], cube[c]) = (cube[c], cube[a], cube[b]);
    cube
}

#[test]
fn a_cube_with_a_twisted_corner_is_read_cured_and_solved() {
    let home = Home::new();
    let Some(mut visitor) = Visitor::arrive(&home, twisted(scrambled(1), 6), &["start"]) else { return };
    visitor.scan();
    let cure = visitor.take_grip_until("a third of a turn");
    until("the corner to be marked", || shows(&visitor.desk.screenshot(), MARK, 180..640));
    visitor.look_at("cure");
    assert!(cure.contains("top front right"), "{cure}");
    let on_top =
        |cube: &Painted| cure.contains(&format!("has {} on top", cube[CORNER_STICKERS[0][0]].name()));
    let once = twisted(visitor.cube, 0);
    visitor.cube =
        [once, twisted(once, 0)].into_iter().find(on_top).expect("the cure says what is to be on top");
    visitor.show(visitor.cube[9 * Face::U as usize + 4]);
    visitor.finish();
}

#[test]
fn a_solve_that_was_quit_is_carried_on_after_a_look_at_the_cube() {
    let home = Home::new();
    let Some(mut visitor) = Visitor::arrive(&home, scrambled(2), &["start"]) else { return };
    visitor.scan();
    assert!(!visitor.follow(5));
    visitor.desk.press("q");
    visitor.desk.await_words("To carry on");
    assert_eq!(visitor.desk.exit_code(), Some(0));

    let visitor = Visitor::arrive(&home, visitor.cube, &["start"]).unwrap();
    visitor.desk.await_words("Carry on. 5 of");
    visitor.look_at("start-again");
    visitor.desk.press("c");
    visitor.desk.await_words("camera");
    visitor.look_at("checking");
    visitor.hold_out();
    visitor.finish();
}

#[test]
fn a_lesson_is_recorded_and_the_start_screen_offers_its_drill() {
    let home = Home::new();
    let cube = Scheme::USUAL.paint(&Cube::SOLVED.facelets()).after(&"z2 U R U' R'".parse::<Moves>().unwrap());
    let scramble = ["learn", "--scramble", "z2 U R U' R'"];
    let Some(visitor) = Visitor::arrive(&home, cube, &scramble) else { return };
    let pages = [
        ("centres", "its centre"),
        ("edges", "an edge"),
        ("corners", "a corner"),
        ("goal", "That is the goal"),
        ("case", "It is marked"),
        ("sequence", "Just watch"),
        ("try", "Ask for hints"),
        ("piece", "It is marked"),
        ("means", "Use righty"),
        ("moves", "Right up, top left"),
    ];
    for (name, words) in pages {
        visitor.desk.await_words(words);
        if name == "piece" {
            until("the piece to be marked", || shows(&visitor.desk.screenshot(), MARK, 180..640));
        }
        visitor.look_at(&format!("learn-{name}"));
        visitor.desk.press("space");
    }
    visitor.desk.await_words("you have solved it");
    visitor.desk.press("space");
    assert_eq!(visitor.desk.exit_code(), Some(0));
    assert!(home.run(&["learn", "--progress"]).stdout.contains("righty: 0 unaided, 1 with help"));

    let visitor = Visitor::arrive(&home, cube, &["start"]).unwrap();
    visitor.desk.await_words("Drill");
    visitor.look_at("start-drill");
    visitor.desk.press("d");
    visitor.desk.await_words("Scramble a solved cube");
    visitor.look_at("drill");
}

#[test]
fn a_cube_is_painted_with_the_mouse_when_there_is_no_camera() {
    let home = Home::new();
    let Some(desk) =
        Desk::start(home.command(BINARY).args(["start", "--quiet", "--camera", "no such camera"]))
    else {
        return;
    };
    assert!(desk.on_window("windowsize --sync %1 1280 720"));
    let mut visitor = Visitor { desk, lens: home.path("lens.jpg"), cube: scrambled(3) };
    visitor.desk.await_words("Solve my cube");
    visitor.desk.press("Return");
    visitor.desk.await_words("press P");
    visitor.look_at("no-camera");
    visitor.desk.press("p");
    for face in [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D] {
        for (cell, colour) in visitor.cube.face(face).into_iter().enumerate().filter(|&(cell, _)| cell != 4) {
            visitor.desk.await_words("What colour is");
            if (face, cell) == (Face::B, 5) {
                visitor.look_at("paint");
            }
            visitor.desk.click([1100, 220 + 72 * colour as u32]);
        }
    }
    visitor.desk.await_words("The cube is whole");
    visitor.desk.press("Return");
    assert!(visitor.follow(30) && visitor.cube.is_plain());
}

#[test]
fn the_timer_starts_when_the_space_bar_is_let_go_and_its_camera_checks_the_scramble() {
    let home = Home::new();
    let Some(mut visitor) = Visitor::arrive(&home, scrambled(0), &["start"]) else { return };
    let desk = &visitor.desk;
    desk.await_words("Time my solves");
    desk.press("t");
    desk.await_words("Hold Space");
    visitor.look_at("timer");
    desk.press("space");
    desk.await_words("Let go only when");
    assert!(desk.xdotool("keydown space"));
    until("a green clock", || shows(&desk.screenshot(), GOOD, 200..320));
    assert!(desk.xdotool("keyup space"));
    desk.await_words("Go!");
    visitor.look_at("timer-running");
    desk.press("space");
    let scramble: Moves = desk.read(|line| line.parse().ok().filter(|moves: &Moves| moves.len() > 12));
    thread::sleep(Duration::from_millis(500));
    desk.press("2");
    desk.await_words("with a penalty of 2 seconds");
    desk.press("c");
    desk.await_words("Show me two sides");
    visitor.look_at("timer-result");
    visitor.cube = Scheme::USUAL.paint(&Cube::SOLVED.after(&scramble).facelets());
    let shot = Shot { size: CAMERA, pose: Pose::corner(), ..Shot::of(visitor.cube) };
    film(&visitor.lens, &render::draw(&shot, &Setting::default()).image);
    visitor.desk.await_words("The scramble is right");
    visitor.look_at("timer-checked");
    visitor.desk.press("Escape");
    visitor.desk.await_words("Time my solves");
    assert_eq!(home.run(&["practice", "export", "--json"]).json()["attempts"][0]["penalty"], 2.0);
}
