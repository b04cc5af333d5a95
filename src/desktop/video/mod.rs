//! A recording's frames with their own times.

#[cfg_attr(not(feature = "scan"), path = "../absent/animation.rs")]
mod animation;
mod ffmpeg;
mod hdr;
mod log;
mod slides;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

pub use ffmpeg::find_ffmpeg;
use ffmpeg::{Decoding, Wrapping};
use image::ImageFormat;

use super::files::content::Content;
use super::{Frame, files, jpeg};
use crate::words::Failure;

/// Larger frames are scaled down to this width and height.
const MAX_SIDE: u32 = 1280;
/// Room for 8K. A header that claims more is refused before anything is decoded.
const MAX_SOURCE_PIXELS: u64 = 40_000_000;
/// A frame that comes sooner after the last is left out.
const SHORTEST_GAP: Duration = Duration::from_millis(28);
/// Enough for the first few frames of an MJPEG stream.
const STREAM_HEAD_BYTES: u64 = 16_000_000;

/// The frames in order, at most about 30 for each second. A failure is the last item.
pub struct Video(Box<dyn Iterator<Item = Result<Frame, Failure>> + Send>);

impl Video {
    pub fn open(path: &Path) -> Result<Video, Failure> {
        File::open(path).map_err(|error| files::unreadable(path, &error))?;
        // A pipe can be read only once, so it is not looked into.
        let content = path.is_file().then(|| Content::of_file(path).ok()).flatten();
        let wrapping = match content {
            Some(Content::Picture(format)) if animation::is_animated(path, format) => {
                return Ok(Video(Box::new(animation::frames(path, format))));
            }
            Some(Content::Picture(ImageFormat::Jpeg) | Content::Video) if is_jpeg_stream(path) => {
                Wrapping::Jpegs
            }
            _ => Wrapping::Container,
        };
        Ok(Video(Box::new(Decoding::start(path, wrapping)?)))
    }

    /// With each slide of a slide show repeated, as a camera would have seen it.
    pub fn holding_slides(self) -> Video {
        Video(Box::new(slides::Repeating::new(self)))
    }
}

impl Iterator for Video {
    type Item = Result<Frame, Failure>;

    fn next(&mut self) -> Option<Result<Frame, Failure>> {
        self.0.next()
    }
}

/// Whether a file that starts as a picture of this format goes on as a video.
pub fn is_moving(path: &Path, format: ImageFormat) -> bool {
    if format == ImageFormat::Jpeg { is_jpeg_stream(path) } else { animation::is_animated(path, format) }
}

fn is_jpeg_stream(path: &Path) -> bool {
    let mut head = Vec::new();
    File::open(path).and_then(|file| file.take(STREAM_HEAD_BYTES).read_to_end(&mut head)).is_ok()
        // A container of JPEGs has their times, and is read as that.
        && (head.starts_with(b"\xff\xd8") || head.trim_ascii_start().starts_with(b"--"))
        && jpeg::is_stream(&head)
}
