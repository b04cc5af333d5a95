//! The capture thread: it opens a camera, reads it without pause, and opens it again after failure.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::choice::{self, Listed};
use super::error::CameraError;
use super::mode::{self, CameraMode};
use super::stream::Stream;
use super::{list, system};
use crate::desktop::Frame;

const RETRY: Duration = Duration::from_millis(500);
/// A few broken frames are usual while a camera starts. This long a run of them is not.
const BROKEN_RUN: Duration = Duration::from_secs(2);

/// What the capture thread and its reader tell each other.
#[derive(Default)]
pub struct Exchange {
    news: Mutex<News>,
    changed: Condvar,
}

#[derive(Default)]
pub struct News {
    /// The newest frame, until it is taken. There is no queue, so none is ever stale.
    pub frame: Option<Frame>,
    /// Why the last attempt at the camera ended, until it is taken.
    pub error: Option<CameraError>,
    /// Whether frames have arrived since the last good one, all of them broken.
    pub broken: bool,
    /// The mode of the last good frame.
    pub mode: Option<CameraMode>,
    pub stop: bool,
    pub stopped: bool,
}

impl Exchange {
    pub fn change<T>(&self, change: impl FnOnce(&mut News) -> T) -> T {
        let outcome = change(&mut self.news.lock().unwrap());
        self.changed.notify_all();
        outcome
    }

    /// The news as soon as they are `awaited`, or after `timeout`.
    pub fn wait(&self, timeout: Duration, awaited: impl Fn(&News) -> bool) -> MutexGuard<'_, News> {
        self.changed.wait_timeout_while(self.news.lock().unwrap(), timeout, |news| !awaited(news)).unwrap().0
    }
}

pub struct Capture {
    exchange: Arc<Exchange>,
    asked: Option<String>,
    started: Instant,
    /// The camera that has given pictures.
    used: Option<Listed>,
}

impl Capture {
    pub fn new(exchange: Arc<Exchange>, asked: Option<String>) -> Capture {
        Capture { exchange, asked, started: Instant::now(), used: None }
    }

    pub fn run(mut self) {
        // The camera libraries panic when a device fails while it is being closed.
        let crashed = |_| Err(CameraError::Crashes);
        while let Err(error) =
            panic::catch_unwind(AssertUnwindSafe(|| self.attempt())).unwrap_or_else(crashed)
        {
            self.exchange.change(|news| news.error = Some(error));
            if self.exchange.wait(RETRY, |news| news.stop).stop {
                break;
            }
        }
        self.exchange.change(|news| news.stopped = true);
    }

    /// Reads the first camera that works until told to stop. If none does, the first one's error
    /// counts, unless that is an infrared camera or the like.
    fn attempt(&mut self) -> Result<(), CameraError> {
        let cameras = match &self.used {
            Some(used) => choice::again(list(), used)?,
            None => choice::candidates(list(), self.asked.as_deref())?,
        };
        let mut first = CameraError::NoUsableMode;
        for camera in cameras {
            match self.read_camera(&camera) {
                Err(error) if self.used.is_some() => return Err(error),
                Err(error) if first == CameraError::NoUsableMode => first = error,
                Err(_) => {}
                Ok(()) => return Ok(()),
            }
        }
        Err(first)
    }

    fn read_camera(&mut self, camera: &Listed) -> Result<(), CameraError> {
        let mut first = None;
        for mode in mode::shortlist(system::modes(camera.index)?) {
            match self.read_mode(camera, mode) {
                Err(error) if error.may_be_the_modes() => first = first.or(Some(error)),
                other => return other,
            }
        }
        Err(first.unwrap_or(CameraError::NoUsableMode))
    }

    fn read_mode(&mut self, camera: &Listed, mode: CameraMode) -> Result<(), CameraError> {
        let mut stream = Stream::open(camera.index, mode)?;
        let mut broken_since = None;
        loop {
            let frame = stream
                .picture()?
                .map(|picture| Frame { image: Arc::new(picture), at: self.started.elapsed() });
            if frame.is_some() {
                broken_since = None;
                self.used.get_or_insert_with(|| camera.clone());
            } else if broken_since.get_or_insert_with(Instant::now).elapsed() > BROKEN_RUN {
                return Err(CameraError::Broken);
            }
            let stop = self.exchange.change(|news| {
                news.broken = frame.is_none();
                if frame.is_some() {
                    news.frame = frame;
                    news.error = None;
                    news.mode = Some(mode);
                }
                news.stop
            });
            if stop {
                return Ok(());
            }
        }
    }
}
