//! Animated WebP, GIF and PNG. We decode them ourselves, since most versions of ffmpeg can't read the first.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use image::codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::error::{LimitError, LimitErrorKind};
use image::{
    AnimationDecoder, DynamicImage, Frames, ImageDecoder, ImageError, ImageFormat, ImageResult, Limits,
};

use super::{MAX_SIDE, MAX_SOURCE_PIXELS, SHORTEST_GAP};
use crate::desktop::Frame;
use crate::desktop::photos::{is_early_end, photo::opaque};
use crate::words::{Failure, Kind, message};

/// As in browsers, a delay of next to nothing means a tenth of a second.
const NO_DELAY: Duration = Duration::from_millis(10);
const USUAL_DELAY: Duration = Duration::from_millis(100);

/// Whether it has a second frame. One that is too large for a video may still do as a photo.
pub fn is_animated(path: &Path, format: ImageFormat) -> bool {
    decode(path, format)
        .is_ok_and(|frames| frames.is_some_and(|it| it.take(2).map_while(Result::ok).count() == 2))
}

pub fn frames(path: &Path, format: ImageFormat) -> mpsc::IntoIter<Result<Frame, Failure>> {
    let ((sender, frames), path) = (mpsc::sync_channel(1), path.to_owned());
    // The decoder can't move between threads, as a video must.
    std::thread::spawn(move || {
        if let Err(error) = play(&path, format, |frame| sender.send(Ok(frame)).is_ok()) {
            let _ = sender.send(Err(failure(&path, &error)));
        }
    });
    frames.into_iter()
}

/// Goes on while `show` returns true.
fn play(path: &Path, format: ImageFormat, show: impl Fn(Frame) -> bool) -> ImageResult<()> {
    let (mut at, mut due) = (Duration::ZERO, Duration::ZERO);
    for frame in decode(path, format)?.into_iter().flatten() {
        let frame = frame?;
        let delay = Some(Duration::from(frame.delay())).filter(|&delay| delay > NO_DELAY);
        let end = at + delay.unwrap_or(USUAL_DELAY);
        // A picture that stays up is never left out, however soon it came.
        if at >= due || end - at >= SHORTEST_GAP {
            let mut picture = DynamicImage::from(frame.into_buffer());
            if picture.width().max(picture.height()) > MAX_SIDE {
                picture = picture.thumbnail(MAX_SIDE, MAX_SIDE);
            }
            if !show(Frame { image: Arc::new(opaque(picture)), at }) {
                break;
            }
            due = at + SHORTEST_GAP;
        }
        at = end;
    }
    Ok(())
}

/// Nothing for a file whose header says that it is still.
fn decode(path: &Path, format: ImageFormat) -> ImageResult<Option<Frames<'static>>> {
    let file = BufReader::new(File::open(path)?);
    Ok(match format {
        ImageFormat::Gif => Some(limited(GifDecoder::new(file)?)?.into_frames()),
        ImageFormat::WebP => {
            let decoder = limited(WebPDecoder::new(file)?)?;
            decoder.has_animation().then(|| decoder.into_frames())
        }
        ImageFormat::Png => {
            let decoder = limited(PngDecoder::with_limits(file, Limits::default())?)?;
            if decoder.is_apng()? { Some(decoder.apng()?.into_frames()) } else { None }
        }
        _ => None,
    })
}

fn limited<D: ImageDecoder>(mut decoder: D) -> ImageResult<D> {
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_SOURCE_PIXELS {
        return Err(ImageError::Limits(LimitError::from_kind(LimitErrorKind::DimensionError)));
    }
    decoder.set_limits(Limits::default())?;
    Ok(decoder)
}

fn failure(path: &Path, error: &ImageError) -> Failure {
    match error {
        ImageError::Limits(_) => Failure::new(Kind::Limit, message!("video-too-large", path)),
        _ if is_early_end(error) => Failure::new(Kind::Input, message!("video-cut-off", path)),
        _ => Failure::new(Kind::Input, message!("video-unreadable", path, reason = error.to_string())),
    }
}
