//! The program in a window on an X server of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use cubesight::internals::desktop::drawing::theme::Shade;
use image::RgbImage;

use crate::programs::has_programs;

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
pub struct Desk {
    program: Started,
    lines: Receiver<String>,
    display: String,
    _server: Started,
}

impl Desk {
    pub fn start(program: &mut Command) -> Option<Desk> {
        has_programs(&["Xvfb", "xdotool", "ffmpeg", "gcc"]).then_some(())?;
        let options = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"];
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

    pub fn xdotool(&self, words: &str) -> bool {
        Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(words.split(' '))
            .output()
            .unwrap()
            .status
            .success()
    }

    pub fn on_window(&self, action: &str) -> bool {
        self.xdotool(&format!("search --onlyvisible --name ^cubesight$ {action}"))
    }

    pub fn press(&self, key: &str) {
        assert!(self.xdotool(&format!("key {key}")));
    }

    pub fn click(&self, [x, y]: [u32; 2]) {
        assert!(self.xdotool(&format!("mousemove {x} {y} click 1")));
    }

    /// Skips lines until `pick` takes one.
    pub fn read<T>(&self, pick: impl Fn(&str) -> Option<T>) -> T {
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

    pub fn await_words(&self, words: &str) {
        self.read(|line| line.contains(words).then_some(()));
    }

    pub fn screenshot(&self) -> RgbImage {
        let grab = format!(
            "-v error -f x11grab -draw_mouse 0 -probesize 32 -i {} -frames:v 1 -f rawvideo -pix_fmt rgb24 -",
            self.display
        );
        RgbImage::from_raw(1280, 800, Command::new("ffmpeg").args(grab.split(' ')).output().unwrap().stdout)
            .expect("a screenshot")
    }

    pub fn exit_code(mut self) -> Option<i32> {
        until("the program's end", || self.program.0.try_wait().unwrap().is_some());
        self.program.0.wait().unwrap().code()
    }
}

pub fn until(what: &str, mut has_come: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !has_come() {
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(150));
    }
}

/// Whether there is more than a speck of this shade in these rows.
pub fn shows(screenshot: &RgbImage, shade: Shade, rows: std::ops::Range<u32>) -> bool {
    screenshot.enumerate_pixels().filter(|(_, y, pixel)| rows.contains(y) && pixel.0 == shade).count() > 300
}
