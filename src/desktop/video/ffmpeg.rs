//! Decoding a recording with the `ffmpeg` program.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use image::RgbImage;
use image::imageops::{self, FilterType};

use super::hdr::ToneMap;
use super::log::{self, Errors, FrameNote};
use super::{MAX_SIDE, MAX_SOURCE_PIXELS, SHORTEST_GAP};
use crate::desktop::{Frame, programs};
use crate::words::{Failure, Kind, message};

/// Formats that hold their pictures themselves. A playlist would have ffmpeg open other files.
const CONTAINERS: &str = "mov,matroska,avi,mpeg,mpegts,ogg,flv,asf,yuv4mpegpipe,ivf,h264,hevc";

#[derive(Clone, Copy)]
pub enum Wrapping {
    Container,
    /// One after the other, which ffmpeg would take for a single photo.
    Jpegs,
}

pub struct Decoding {
    path: PathBuf,
    ffmpeg: Child,
    pictures: BufReader<ChildStdout>,
    notes: Receiver<FrameNote>,
    /// Gives ffmpeg's errors once it has ended, and is gone after the last frame.
    log: Option<JoinHandle<Errors>>,
    /// The first frame's time in the recording, and the last one's since then.
    clock: Option<(f64, Duration)>,
    tone_map: Option<ToneMap>,
}

/// Where ffmpeg is, or how to get it.
pub fn find_ffmpeg() -> Result<PathBuf, Failure> {
    programs::find("ffmpeg").ok_or_else(|| {
        let install = programs::install_command("ffmpeg");
        Failure::new(Kind::Io, message!("video-needs-ffmpeg", install))
    })
}

impl Decoding {
    pub fn start(path: &Path, wrapping: Wrapping) -> Result<Decoding, Failure> {
        let mut ffmpeg = command(&find_ffmpeg()?, path, wrapping)
            .spawn()
            .map_err(|error| Failure::new(Kind::Io, message!("video-ffmpeg-broken", error)))?;
        let pictures = BufReader::new(ffmpeg.stdout.take().expect("it is piped"));
        let stderr = ffmpeg.stderr.take().expect("it is piped");
        let (sender, notes) = mpsc::channel();
        let log = Some(thread::spawn(move || log::read(stderr, &sender)));
        Ok(Decoding { path: path.to_owned(), ffmpeg, pictures, notes, log, clock: None, tone_map: None })
    }

    fn read_frame(&mut self) -> Option<Frame> {
        let mut picture = self.read_picture()?;
        // The note is logged before the picture is written, so this waits only for our own thread.
        let note = self.notes.recv_timeout(Duration::from_secs(2)).ok();
        if let Some(transfer) = note.as_ref().and_then(|note| note.transfer) {
            self.tone_map.get_or_insert_with(|| ToneMap::new(transfer)).apply(&mut picture);
        }
        if let Some(size) = note.as_ref().and_then(|note| note.size) {
            picture = unstretched(picture, size);
        }
        Some(Frame { image: Arc::new(picture), at: self.advance_clock(note.map(|note| note.time)) })
    }

    /// Reads one binary PPM picture, as ffmpeg writes it.
    fn read_picture(&mut self) -> Option<RgbImage> {
        let mut header = String::new();
        for _ in 0..3 {
            self.pictures.by_ref().take(32).read_line(&mut header).ok()?;
        }
        let (width, height) = header.strip_prefix("P6\n")?.strip_suffix("\n255\n")?.split_once(' ')?;
        let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
        let mut picture = RgbImage::new(side(width)?, side(height)?);
        self.pictures.read_exact(&mut picture).ok()?;
        Some(picture)
    }

    /// It never runs backwards, whatever the file says.
    fn advance_clock(&mut self, logged: Option<f64>) -> Duration {
        let (start, at) = match self.clock {
            None => (logged.unwrap_or(0.0), Duration::ZERO),
            Some((start, last)) => {
                let at = logged.and_then(|time| Duration::try_from_secs_f64(time - start).ok());
                (start, at.filter(|&at| at > last).unwrap_or(last + Duration::from_secs(1) / 30))
            }
        };
        self.clock = Some((start, at));
        at
    }

    /// What was wrong with the video, now that its pictures have ended.
    fn verdict(&mut self) -> Option<Failure> {
        if self.pictures.fill_buf().is_ok_and(|unread| !unread.is_empty()) {
            let _ = self.ffmpeg.kill();
        }
        let ended_well = self.ffmpeg.wait().is_ok_and(|status| status.success());
        let errors = self.log.take()?.join().unwrap_or_default();
        let path = &self.path;
        let (kind, message) = if errors.say("exceeds specified max pixel count") {
            (Kind::Limit, message!("video-too-large", path))
        } else if let Some(codec) = errors.missing_codec() {
            (Kind::Io, message!("video-codec-missing", path, codec = codec.to_uppercase()))
        } else if !path.is_file() && self.clock.is_none() {
            (Kind::Input, message!("video-piped", path))
        } else if errors.is_cut_off {
            (Kind::Input, message!("video-cut-off", path))
        } else if errors.say("matches no streams") || (ended_well && self.clock.is_none()) {
            (Kind::Input, message!("video-no-pictures", path))
        } else if ended_well {
            return None;
        } else {
            let reason = errors.first().unwrap_or("ffmpeg");
            (Kind::Input, message!("video-unreadable", path, reason))
        };
        Some(Failure::new(kind, message))
    }
}

impl Iterator for Decoding {
    type Item = Result<Frame, Failure>;

    fn next(&mut self) -> Option<Result<Frame, Failure>> {
        self.log.as_ref()?;
        self.read_frame().map(Ok).or_else(|| self.verdict().map(Err))
    }
}

impl Drop for Decoding {
    fn drop(&mut self) {
        let _ = self.ffmpeg.kill();
        let _ = self.ffmpeg.wait();
    }
}

/// When a stream changes its size, ffmpeg stretches each frame to the size of the first. This gives a
/// picture its own shape back, on black.
fn unstretched(picture: RgbImage, (own_width, own_height): (u32, u32)) -> RgbImage {
    let (width, height) = picture.dimensions();
    let widening = (width as f32 / height as f32) / (own_width as f32 / own_height as f32);
    if !widening.is_normal() || (widening - 1.0).abs() < 0.02 {
        return picture;
    }
    let [narrow, low] = [width as f32 / widening.max(1.0), height as f32 * widening.min(1.0)]
        .map(|side| (side as u32).max(1));
    let (mut canvas, shaped) =
        (RgbImage::new(width, height), imageops::resize(&picture, narrow, low, FilterType::Triangle));
    imageops::replace(&mut canvas, &shaped, i64::from(width - narrow) / 2, i64::from(height - low) / 2);
    canvas
}

fn command(ffmpeg: &Path, video: &Path, wrapping: Wrapping) -> Command {
    // With this prefix no name is an option, a URL or another of ffmpeg's protocols.
    let mut input = OsString::from("file:");
    input.push(video);
    let filters = [
        format!("select='isnan(prev_selected_t)+gte(abs(t-prev_selected_t),{})'", SHORTEST_GAP.as_secs_f32()),
        format!(
            "scale='min({MAX_SIDE},iw)':'min({MAX_SIDE},ih)':force_original_aspect_ratio=decrease:flags=area"
        ),
        "showinfo=checksum=0".to_owned(),
    ];
    let format: &[&str] = match wrapping {
        Wrapping::Container => &["-format_whitelist", CONTAINERS],
        // They have no times. A slow rate suits web cameras, and a face in a faster one is only seen longer.
        Wrapping::Jpegs => &["-f", "mjpeg", "-framerate", "10"],
    };
    let mut command = Command::new(ffmpeg);
    command
        .args(["-nostdin", "-hide_banner", "-nostats", "-loglevel", "repeat+level+info"])
        .args(["-protocol_whitelist", "file", "-max_pixels", &MAX_SOURCE_PIXELS.to_string()])
        .args(format)
        .arg("-i")
        .arg(input)
        .args(["-map", "0:V:0", "-vf", &filters.join(",")])
        // One picture for each line of the log: none is dropped or repeated to reach an even rate.
        .args([rate_option(ffmpeg), "passthrough", "-enc_time_base", "1/1000"])
        .args(["-pix_fmt", "rgb24", "-c:v", "ppm", "-threads", "1", "-f", "image2pipe", "pipe:1"])
        .env("AV_LOG_FORCE_NOCOLOR", "1")
        .env_remove("FFREPORT")
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// ffmpeg 4 knows only the old name, and 9 only the new.
fn rate_option(ffmpeg: &Path) -> &'static str {
    static KNOWS_NEW_NAME: OnceLock<bool> = OnceLock::new();
    let ask = || {
        let mut trial = Command::new(ffmpeg);
        trial.args(["-fps_mode", "passthrough", "-version"]).env_remove("FFREPORT");
        trial.output().is_ok_and(|answer| answer.status.success())
    };
    if *KNOWS_NEW_NAME.get_or_init(ask) { "-fps_mode" } else { "-vsync" }
}
