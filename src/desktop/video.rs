//! A recording's frames with their own times, decoded by the `ffmpeg` program.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use image::RgbImage;

use super::{Frame, files, programs};
use crate::words::message;
use crate::words::{Failure, Kind};

/// Larger frames are scaled down to this width and height.
const MAX_SIDE: u32 = 1280;
/// Room for 8K. A header that claims more is refused before anything is decoded.
const MAX_SOURCE_PIXELS: &str = "40000000";
/// Containers that hold their pictures themselves. A playlist would have ffmpeg open other files.
const CONTAINERS: &str = "mov,matroska,avi,mpeg,mpegts,ogg,flv,asf,yuv4mpegpipe";

/// The frames in order, at most about 30 for each second. A failure is the last item.
pub struct Video {
    path: PathBuf,
    ffmpeg: Child,
    pictures: BufReader<ChildStdout>,
    times: Receiver<f64>,
    /// Gives ffmpeg's errors once it has ended, and is gone after the last frame.
    log: Option<JoinHandle<Vec<String>>>,
    /// The first frame's time in the recording, and the last one's since then.
    clock: Option<(f64, Duration)>,
}

/// Where ffmpeg is, or how to get it.
pub fn find_ffmpeg() -> Result<PathBuf, Failure> {
    programs::find("ffmpeg").ok_or_else(|| {
        let install = programs::install_command("ffmpeg");
        Failure::new(Kind::Io, message!("video-needs-ffmpeg", install))
    })
}

impl Video {
    pub fn open(path: &Path) -> Result<Video, Failure> {
        File::open(path).map_err(|error| files::unreadable(path, &error))?;
        let mut ffmpeg = command(&find_ffmpeg()?, path)
            .spawn()
            .map_err(|error| Failure::new(Kind::Io, message!("video-ffmpeg-broken", error)))?;
        let pictures = BufReader::new(ffmpeg.stdout.take().expect("it is piped"));
        let stderr = ffmpeg.stderr.take().expect("it is piped");
        let (sender, times) = mpsc::channel();
        let log = Some(thread::spawn(move || read_log(stderr, &sender)));
        Ok(Video { path: path.to_owned(), ffmpeg, pictures, times, log, clock: None })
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

    /// The time of the picture just read. It never runs backwards, whatever the file says.
    fn read_time(&mut self) -> Duration {
        // The time is logged before the picture is written, so this waits only for our own thread.
        let logged = self.times.recv_timeout(Duration::from_secs(2)).ok();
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
        let says =
            |phrases: &[&str]| errors.iter().any(|error| phrases.iter().any(|phrase| error.contains(phrase)));
        let path = &self.path;
        let (kind, message) = if says(&["exceeds specified max pixel count"]) {
            (Kind::Limit, message!("video-too-large", path))
        } else if !path.is_file() && self.clock.is_none() {
            (Kind::Input, message!("video-piped", path))
        } else if says(&["partial file", "ended prematurely", "moov atom not found"]) {
            (Kind::Input, message!("video-cut-off", path))
        } else if says(&["matches no streams"]) || (ended_well && self.clock.is_none()) {
            (Kind::Input, message!("video-no-pictures", path))
        } else if ended_well {
            return None;
        } else {
            let reason = errors.first().map_or("ffmpeg", String::as_str);
            (Kind::Input, message!("video-unreadable", path, reason))
        };
        Some(Failure::new(kind, message))
    }
}

impl Iterator for Video {
    type Item = Result<Frame, Failure>;

    fn next(&mut self) -> Option<Result<Frame, Failure>> {
        self.log.as_ref()?;
        match self.read_picture() {
            Some(picture) => Some(Ok(Frame { image: Arc::new(picture), at: self.read_time() })),
            None => self.verdict().map(Err),
        }
    }
}

impl Drop for Video {
    fn drop(&mut self) {
        let _ = self.ffmpeg.kill();
        let _ = self.ffmpeg.wait();
    }
}

fn command(ffmpeg: &Path, video: &Path) -> Command {
    // With this prefix no name is an option, a URL or another of ffmpeg's protocols.
    let mut input = OsString::from("file:");
    input.push(video);
    let filters = [
        "select='isnan(prev_selected_t)+gte(abs(t-prev_selected_t),0.028)'",
        &format!(
            "scale='min({MAX_SIDE},iw)':'min({MAX_SIDE},ih)':force_original_aspect_ratio=decrease:flags=area"
        ),
        // Logs each frame's time. Numbering the frames afresh then keeps any version of ffmpeg from
        // dropping or repeating some to reach an even rate.
        "showinfo=checksum=0,settb=1/30,setpts=N",
    ];
    let mut command = Command::new(ffmpeg);
    command
        .args(["-nostdin", "-hide_banner", "-nostats", "-loglevel", "repeat+level+info"])
        .args(["-protocol_whitelist", "file", "-format_whitelist", CONTAINERS])
        .args(["-max_pixels", MAX_SOURCE_PIXELS, "-reinit_filter", "0", "-i"])
        .arg(input)
        .args(["-map", "0:V:0", "-vf", &filters.join(","), "-r", "30"])
        .args(["-pix_fmt", "rgb24", "-c:v", "ppm", "-threads", "1", "-f", "image2pipe", "pipe:1"])
        .env("AV_LOG_FORCE_NOCOLOR", "1")
        .env_remove("FFREPORT")
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Sends each frame's time as it comes, and returns the first errors and the last.
fn read_log(log: ChildStderr, times: &Sender<f64>) -> Vec<String> {
    let mut errors = Vec::new();
    for line in BufReader::new(log).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        if let Some(time) = frame_time(&line) {
            let _ = times.send(time);
        } else if let Some((_, error)) = line.split_once("[error] ").or(line.split_once("[fatal] ")) {
            if errors.len() == 40 {
                errors.remove(20);
            }
            errors.push(error.trim().to_owned());
        }
    }
    errors
}

/// Not a number for a frame that has no time.
fn frame_time(line: &str) -> Option<f64> {
    let (_, rest) = line.strip_prefix("[Parsed_showinfo")?.split_once(" pts_time:")?;
    Some(rest.split_whitespace().next()?.parse().unwrap_or(f64::NAN))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Has ffmpeg record its test picture as `name`, with `options` for the output.
    fn record(name: &str, source: &str, options: &[&str]) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        let mut ffmpeg = Command::new(find_ffmpeg().unwrap());
        ffmpeg.args(["-nostdin", "-v", "error", "-f", "lavfi", "-i", source]).args(options).arg(&path);
        assert!(ffmpeg.status().unwrap().success());
        (folder, path)
    }

    fn frames(path: &Path) -> Vec<Frame> {
        Video::open(path).unwrap().collect::<Result<_, _>>().unwrap()
    }

    #[test]
    fn frames_keep_their_own_uneven_times_and_none_is_repeated() {
        let options = ["-vf", "select='eq(n,0)+eq(n,1)+eq(n,7)+eq(n,19)'"];
        let (_folder, path) = record("-i concat:a|b %d.mkv", "testsrc=s=64x48:r=10:d=2", &options);
        let times: Vec<_> =
            frames(&path).iter().map(|frame| (frame.at.as_secs_f32() * 1000.0).round()).collect();
        assert_eq!(times, [0.0, 100.0, 700.0, 1900.0]);
    }

    #[test]
    fn a_large_fast_recording_is_scaled_and_thinned() {
        let (_folder, path) = record("fast.avi", "color=red:s=2560x64:r=120:d=0.5", &[]);
        let frames = frames(&path);
        assert_eq!((frames.len(), frames[0].image.dimensions()), (15, (1280, 32)));
        assert!(matches!(frames[0].image.get_pixel(9, 9).0, [240..=255, 0..15, 0..15]));
    }

    #[test]
    fn a_cut_off_recording_gives_its_frames_and_then_says_so() {
        let (_folder, path) = record("cut.mkv", "testsrc=s=64x48:r=10:d=4", &["-c:v", "mjpeg"]);
        let bytes = std::fs::read(&path).unwrap();
        std::fs::write(&path, &bytes[..bytes.len() / 2]).unwrap();
        let mut items: Vec<_> = Video::open(&path).unwrap().collect();
        assert!(items.pop().unwrap().unwrap_err().message.to_string().contains("is cut off"));
        assert!(items.len() > 10 && items.iter().all(Result::is_ok));
    }

    #[test]
    fn sound_alone_is_no_video() {
        let (_folder, path) = record("song.m4a", "sine=d=0.1", &[]);
        assert!(
            Video::open(&path)
                .unwrap()
                .next()
                .unwrap()
                .unwrap_err()
                .message
                .to_string()
                .contains("has no pictures")
        );
    }

    #[test]
    fn a_playlist_is_not_followed_to_another_file() {
        let (folder, _) = record("other.avi", "testsrc=s=64x48:d=0.1", &[]);
        let playlist = folder.path().join("list.mp4");
        std::fs::write(&playlist, "ffconcat version 1.0\nfile other.avi\n").unwrap();
        assert!(Video::open(&playlist).unwrap().next().unwrap().is_err());
    }
}
