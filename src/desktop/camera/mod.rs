//! The webcam: always its newest frame, and within seconds the reason when there is none.

mod capture;
mod choice;
mod error;
mod exchange;
mod exposure;
mod mode;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod native;
mod pixels;
#[cfg(any(test, not(target_os = "linux")))]
mod probe;
mod quality;
mod reader;
mod sight;
mod system;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use capture::{Capture, Patience};
pub use choice::Listed;
use exchange::{Exchange, Source};
use native::Native;
use system::System;
#[cfg(feature = "internals")]
pub use {
    mode::{CameraMode, PixelFormat},
    pixels::decode,
};

use super::CameraEvent;
use crate::words::{Failure, Message, message};

pub const IS_BUILT: bool = true;

/// How long a camera's exposure takes to settle.
const SETTLING: Duration = Duration::from_millis(500);
/// How long a camera that we chose is named.
const INTRODUCTION: Duration = Duration::from_secs(4);
/// The wait for a camera to close that has never given a frame, and so may never.
const CLOSING_UNHEARD: Duration = Duration::from_millis(300);

pub struct Camera {
    exchange: Arc<Exchange>,
    first_frame: Option<Instant>,
    /// The failure told since the last frame.
    told: Option<Failure>,
}

/// The cameras that the system knows of, by index.
pub fn list() -> Vec<Listed> {
    Native.cameras().unwrap_or_default()
}

/// The place among these of the camera that `choice` means.
pub fn find(cameras: &[Listed], choice: &str) -> Option<usize> {
    let meant = choice::candidates(cameras.to_vec(), Some(choice)).ok()?;
    cameras.iter().position(|camera| meant.contains(camera))
}

/// Tries each camera that `choice` may mean, or else all. Only a frame shows that one works.
pub fn try_each(choice: Option<&str>) -> Vec<Result<Message, Failure>> {
    match Native.cameras().and_then(|cameras| choice::candidates(cameras, choice)) {
        Ok(cameras) => cameras.iter().map(try_one).collect(),
        Err(error) => vec![Err(error.failure())],
    }
}

fn try_one(listed: &Listed) -> Result<Message, Failure> {
    let mut camera = Camera::start(Some(&listed.index.to_string()));
    let mut first_at = None;
    loop {
        match (camera.next(SETTLING), camera.source()) {
            (CameraEvent::Failed(failure), _) => return Err(listed.named_in(failure)),
            (CameraEvent::Frame(frame), Some(source))
                if frame.at >= *first_at.get_or_insert(frame.at) + SETTLING =>
            {
                let advice = if source.is_colourless {
                    Some(message!("camera-colourless"))
                } else {
                    quality::Quality::of(&frame.image).ok().and_then(quality::Quality::advice)
                };
                return Ok(
                    message!("camera-sends", name = listed.to_string(), mode = source.mode).then(advice)
                );
            }
            _ => {}
        }
    }
}

impl Camera {
    /// Starts the camera with this index or name, or else the first that shows colours.
    pub fn start(choice: Option<&str>) -> Camera {
        Camera::start_on(Arc::new(Native), choice, Patience::USUAL)
    }

    fn start_on(system: Arc<dyn System>, choice: Option<&str>, patience: Patience) -> Camera {
        let camera = Camera::listening();
        let capture = Capture::new(system, Arc::clone(&camera.exchange), choice.map(str::to_owned), patience);
        std::thread::spawn(move || capture.run());
        camera
    }

    fn listening() -> Camera {
        Camera { exchange: Arc::default(), first_frame: None, told: None }
    }

    /// Waits up to `timeout` for a frame that has not been given yet.
    pub fn next(&mut self, timeout: Duration) -> CameraEvent {
        let is_new = |failure: &Failure| self.told.as_ref() != Some(failure);
        let mut news = self
            .exchange
            .wait(timeout, |news| news.frame.is_some() || news.failure.as_ref().is_some_and(is_new));
        if let Some(frame) = news.frame.take() {
            self.first_frame.get_or_insert_with(Instant::now);
            self.told = None;
            return CameraEvent::Frame(frame);
        }
        match news.failure.take().filter(is_new) {
            Some(failure) => CameraEvent::Failed(self.told.insert(failure).clone()),
            None => CameraEvent::Nothing,
        }
    }

    /// Has the picture made `gain` times brighter, in linear light, than it is now, as far as the
    /// camera allows. This returns at once. The change shows within a few frames, may be corrected
    /// during the next forty, and lasts until the camera is closed.
    pub fn expose(&mut self, gain: f32) {
        self.exchange.change(|news| news.gain = Some(gain));
    }

    /// What its user should know about a camera that works.
    pub fn note(&self) -> Option<Message> {
        let source = self.source()?;
        let is_introduced = self.first_frame?.elapsed() > INTRODUCTION;
        let name = source.camera.to_string();
        if source.is_colourless && is_introduced {
            Some(message!("camera-in-use", name).then(message!("camera-colourless")))
        } else {
            (source.is_our_choice && !is_introduced).then(|| message!("camera-in-use", name))
        }
    }

    fn source(&self) -> Option<Source> {
        self.exchange.change(|news| news.source.clone())
    }
}

impl Drop for Camera {
    /// Waits for the camera to have its old settings back.
    fn drop(&mut self) {
        let longest = if self.source().is_some() { 3 * reader::CLOSING } else { CLOSING_UNHEARD };
        self.exchange.change(|news| news.stop = true);
        drop(self.exchange.wait(longest, |news| news.stopped));
    }
}
