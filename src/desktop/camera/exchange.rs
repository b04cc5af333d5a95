//! What the capture thread and the owner of a camera tell each other.

use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::Duration;

use super::choice::Listed;
use super::mode::CameraMode;
use crate::desktop::Frame;
use crate::words::Failure;

#[derive(Default)]
pub struct Exchange {
    news: Mutex<News>,
    changed: Condvar,
}

#[derive(Default)]
pub struct News {
    /// The newest frame, until it is taken. There is no queue, so none is ever stale.
    pub frame: Option<Frame>,
    /// What keeps frames from coming, until it is taken.
    pub failure: Option<Failure>,
    /// Where the last frame came from.
    pub source: Option<Source>,
    /// How many times brighter the picture is wanted, until that is taken in hand.
    pub gain: Option<f32>,
    pub stop: bool,
    pub stopped: bool,
}

#[derive(Clone)]
pub struct Source {
    pub camera: Listed,
    pub mode: CameraMode,
    /// Whether it was we who chose it from several.
    pub is_our_choice: bool,
    /// Whether it shows things, and has never shown a colour.
    pub is_colourless: bool,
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
