//! The real window on an X server of its own, with the virtual camera and real key presses.

#![cfg(all(feature = "live", target_os = "linux"))]

mod programs;
mod support;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use cubesight::internals::cube::{Grip, Painted};
use cubesight::internals::desktop::drawing::theme::{ACCENT, BACKGROUND, GOOD, Shade};
use image::RgbImage;
use programs::has_programs;
use support::{BINARY, Home, Run, project};
use testkit::person::hearing::{self, Request};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// A process that ends with the test.
struct Started(Child);

impl Drop for Started {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // SAFETY: this only sends a signal, to our own child, which has not been reaped.
            unsafe { libc::kill(self.0.id() as i32, libc::SIGTERM) };
            let _ = self.0.wait();
        }
    }
}

/// The program in its window, with the lines that it prints beside that.
struct Desk {
    program: Started,
    lines: Receiver<String>,
    display: String,
    _server: Started,
}

impl Desk {
    fn start(program: &mut Command) -> Option<Desk> {
        has_programs(&["Xvfb", "xdotool", "ffmpeg", "gcc"]).then_some(())?;
        let options = ["-displayfd", "1", "-screen", "0", "1000x800x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Started(
            Command::new("Xvfb").args(options).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
        );
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().expect("Xvfb starts");
        let display = format!(":{}", number.unwrap());

        let mut program = Started(
            program.env("DISPLAY", &display).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap(),
        );
        let (stderr, (sender, lines)) = (program.0.stderr.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            BufReader::new(stderr).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let desk = Desk { program, lines, display, _server: server };
        // There is no window manager to do this.
        until("a window", || desk.on_window("windowmove %1 0 0 windowfocus --sync %1"));
        Some(desk)
    }

    fn xdotool(&self, words: &str) -> bool {
        Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(words.split(' '))
            .output()
            .unwrap()
            .status
            .success()
    }

    fn on_window(&self, action: &str) -> bool {
        self.xdotool(&format!("search --onlyvisible --name ^cubesight$ {action}"))
    }

    fn press(&self, key: &str) {
        assert!(self.xdotool(&format!("key {key}")));
    }

    /// Skips lines until `pick` takes one.
    fn read<T>(&self, pick: impl Fn(&str) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let line = self
                .lines
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                .expect("another line");
            println!("{line}");
            assert!(!line.contains("panicked"));
            if let Some(picked) = pick(&line) {
                return picked;
            }
        }
    }

    fn await_words(&self, words: &str) {
        self.read(|line| line.contains(words).then_some(()));
    }

    fn screenshot(&self) -> RgbImage {
        let grab = format!(
            "-v error -f x11grab -draw_mouse 0 -probesize 32 -i {} -frames:v 1 -f rawvideo -pix_fmt rgb24 -",
            self.display
        );
        RgbImage::from_raw(1000, 800, Command::new("ffmpeg").args(grab.split(' ')).output().unwrap().stdout)
            .expect("a screenshot")
    }

    fn exit_code(mut self) -> Option<i32> {
        until("the program's end", || self.program.0.try_wait().unwrap().is_some());
        self.program.0.wait().unwrap().code()
    }
}

fn until(what: &str, mut has_come: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !has_come() {
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(150));
    }
}

/// Whether there is more than a speck of this shade in these rows.
fn shows(screenshot: &RgbImage, shade: Shade, rows: std::ops::Range<u32>) -> bool {
    screenshot.enumerate_pixels().filter(|(_, y, pixel)| rows.contains(y) && pixel.0 == shade).count() > 300
}

fn guiding(home: &Home) -> Option<Desk> {
    let desk = Desk::start(home.command(BINARY).args(["guide", "--quiet", "--moves", "R U' F2"]))?;
    desk.await_words("Ready?");
    desk.press("space");
    Some(desk)
}

#[test]
fn a_cube_is_scanned_and_then_solved_by_keys() {
    let home = Home::new();
    let mut camera = home.command(project("tools/virtual-camera.sh"));
    camera.envs([("VCAM_MODE", "shim"), ("VCAM_SIZE", "480x360"), ("VCAM_FPS", "15"), ("VCAM_HOLD", "20")]);
    // The camera goes on showing the scrambled cube, so the guide must not watch.
    camera.arg(project("samples/scrambled")).args(["--", BINARY, "scan", "--quiet", "--no-watch"]);
    let Some(desk) = Desk::start(&mut camera) else { return };

    let answer = std::fs::read_to_string(project("samples/scrambled/answer.txt")).unwrap();
    let mut cube = Painted::from_letters(answer.trim()).unwrap();
    desk.await_words("Still missing");
    until("the first face's mark under the net's title", || shows(&desk.screenshot(), GOOD, 90..500));

    let request = |line: &str| hearing::understand(line).pop();
    let is_guiding = |request: &Request| matches!(request, Request::Turn(_) | Request::HoldByColour(_));
    let first = desk.read(|line| request(line).filter(is_guiding));
    let Request::HoldByColour(colours) = first else { panic!("the grip is not stated first") };
    desk.await_words("Ready?");
    desk.press("space");
    let mut asked = desk.read(request);
    let [top, front] = colours.map(|colour| cube.scheme().face(colour).unwrap());
    cube = cube.held(Grip::with(top, front).unwrap());
    until("the move's arrow", || shows(&desk.screenshot(), ACCENT, 160..380));
    assert!(!shows(&desk.screenshot(), GOOD, 0..90));

    while let Request::Turn(turn) = asked {
        cube = cube.after(&[turn]);
        desk.press("space");
        asked = desk.read(request);
    }
    assert!(asked == Request::Finish && cube.is_plain(), "{asked:?} with {}", cube.letters());
    until("the closing words in green", || shows(&desk.screenshot(), GOOD, 0..90));
    desk.press("Return");
    assert_eq!(desk.exit_code(), Some(0));
}

#[test]
fn the_picture_moves_and_follows_the_window_and_the_keys() {
    let home = Home::new();
    let Some(desk) = guiding(&home) else { return };
    until("the move's arrow", || shows(&desk.screenshot(), ACCENT, 160..380));
    let first = desk.screenshot();
    until("the cube to turn", || desk.screenshot() != first);

    assert!(!shows(&first, BACKGROUND, 760..800) && desk.on_window("windowsize %1 600 800"));
    until("the picture to fill a tall window", || shows(&desk.screenshot(), BACKGROUND, 760..800));

    for (key, words) in [
        ("Right", "top layer to your right"),
        ("Left", "Back one move"),
        ("shift+f", "The front face should"),
    ] {
        desk.press(key);
        desk.await_words(words);
    }
    desk.press("ctrl+c");
    desk.await_words("guide --resume");
}

#[test]
fn closing_the_window_stops_the_guide_and_keeps_its_place() {
    let home = Home::new();
    let Some(desk) = guiding(&home) else { return };
    desk.press("space");
    desk.await_words("top layer to your right");
    assert!(desk.on_window("windowclose %1"));
    desk.await_words("guide --resume");
    assert_eq!(desk.exit_code(), Some(0));
    let rest = home.run(&["guide", "--resume"]).stderr;
    assert!(rest.contains("top layer to your right") && !rest.contains("right layer"), "{rest}");
}

#[test]
fn a_display_that_does_not_work_leaves_the_job_to_the_terminal() {
    let home = Home::new();
    for (variable, value) in [("DISPLAY", "nonsense".into()), ("WAYLAND_DISPLAY", home.path("absent"))] {
        let run = Run::of(home.command(BINARY).env(variable, value).args(["guide", "--moves", "R"]), b"");
        assert!(run.code == 0 && run.stderr.contains("Turn the right layer upwards."), "{run:?}");
    }
}
