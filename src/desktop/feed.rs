//! Frames and time: from recordings, one after the other, and from the camera.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use image::RgbImage;

use super::CameraEvent;
use super::camera::Camera;
use super::video::Video;
use crate::session::Event;
use crate::session::scene::{Body, Key, Mood, Scene};
use crate::words::{Failure, message};

/// The camera is on only while frames are wanted.
pub struct Feed {
    recordings: VecDeque<PathBuf>,
    playing: Option<Video>,
    /// Whether the camera follows the recordings.
    ends_with_camera: bool,
    /// By index or name, or the first that works.
    choice: Option<String>,
    camera: Option<(Camera, Instant)>,
    newest: Option<Arc<RgbImage>>,
    has_seen: bool,
    has_had_frames: bool,
    failure: Option<Failure>,
    /// The time at which the present source began, by our clock and by the real one.
    began: (Duration, Instant),
    /// How far the present recording has got.
    played: Duration,
}

impl Feed {
    pub fn new(recordings: Vec<PathBuf>, ends_with_camera: bool, choice: Option<String>) -> Feed {
        Feed {
            recordings: recordings.into(),
            playing: None,
            ends_with_camera,
            choice,
            camera: None,
            newest: None,
            has_seen: false,
            has_had_frames: false,
            failure: None,
            began: (Duration::ZERO, Instant::now()),
            played: Duration::ZERO,
        }
    }

    pub(super) fn choice(&self) -> Option<&str> {
        self.choice.as_deref()
    }

    /// Which camera to start next time.
    pub(super) fn choose(&mut self, choice: Option<String>) {
        self.choice = choice;
    }

    /// Whether there is nothing but recordings, which are read faster than anyone could speak to them.
    pub(super) fn is_only_recordings(&self) -> bool {
        !self.ends_with_camera
    }

    pub(super) fn is_replaying(&self) -> bool {
        self.playing.is_some() || !self.recordings.is_empty() || !self.ends_with_camera
    }

    /// A recording has its own clock, so that it gives the same result however fast it is read.
    pub(super) fn now(&self) -> Duration {
        self.began.0 + if self.is_replaying() { self.played } else { self.began.1.elapsed() }
    }

    pub(super) fn camera_time(&self) -> Option<Duration> {
        self.camera.as_ref().map(|(_, started)| started.elapsed())
    }

    /// Whether the camera has ever given a frame.
    pub(super) fn has_seen(&self) -> bool {
        self.has_seen
    }

    /// Whether the camera or any recording has.
    pub(super) fn has_had_frames(&self) -> bool {
        self.has_had_frames
    }

    /// From now on, frames are the camera's.
    pub(super) fn drop_recordings(&mut self) {
        self.end_recording();
        self.recordings.clear();
        self.ends_with_camera = true;
    }

    fn end_recording(&mut self) {
        self.began = (self.now(), Instant::now());
        self.played = Duration::ZERO;
        if self.playing.take().is_some() {
            self.newest = None;
        }
    }

    /// Has an open camera make its picture `gain` times brighter in linear light, as far as it can.
    pub fn expose(&mut self, gain: f32) {
        self.camera.iter_mut().for_each(|(camera, _)| camera.expose(gain));
    }

    pub(super) fn close_camera(&mut self) {
        if self.camera.take().is_some() {
            self.newest = None;
            self.failure = None;
        }
    }

    /// After a failure it may be called again, for the next recording or the camera's return.
    pub(super) fn next(&mut self, longest: Duration) -> Result<Option<Event>, Failure> {
        if self.playing.is_none() {
            let opened = self.recordings.pop_front().map(|path| Video::open(&path)).transpose()?;
            self.playing = opened.map(Video::holding_slides);
        }
        let frame = match self.playing.as_mut().map(Video::next) {
            Some(Some(frame)) => frame?,
            Some(None) => {
                self.end_recording();
                return Ok(Some(Event::Cut));
            }
            None if !self.ends_with_camera => return Ok(Some(Event::NoMoreFrames)),
            None => {
                let start = || (Camera::start(self.choice.as_deref()), Instant::now());
                match self.camera.get_or_insert_with(start).0.next(longest) {
                    CameraEvent::Frame(frame) => frame,
                    CameraEvent::Nothing => return Ok(None),
                    CameraEvent::Failed(failure) => return Err(self.failure.insert(failure).clone()),
                }
            }
        };
        self.has_seen |= self.playing.is_none();
        self.has_had_frames = true;
        self.played = frame.at;
        self.failure = None;
        Ok(Some(Event::Frame(Arc::clone(self.newest.insert(frame.image)))))
    }

    pub(super) fn picture(&self) -> Option<Arc<RgbImage>> {
        if self.failure.is_none() { self.newest.clone() } else { None }
    }

    /// Adds to a scene what is wrong with the camera, or which one it is.
    pub(super) fn note_failure(&self, scene: &mut Scene) {
        if let Body::Sheet(_) | Body::Menu(_) = scene.body {
            return;
        }
        let Some(failure) = &self.failure else {
            let note = self.camera.as_ref().and_then(|(camera, _)| camera.note());
            scene.detail = std::mem::take(&mut scene.detail).then(note);
            return;
        };
        scene.mood = Mood::Warning;
        scene.marks.clear();
        scene.detail = failure.message.clone().then(match scene.body {
            Body::Scan(_) => {
                scene.headline = message!("camera-waiting");
                let can_paint = scene.keys.iter().any(|hint| hint.press == Some(Key::Char('p')));
                let kept = self.has_seen.then(|| message!("camera-faces-kept"));
                kept.unwrap_or_default().then(can_paint.then(|| message!("paint-instead")))
            }
            // The cure must stay in sight.
            Body::Cure(_) => std::mem::take(&mut scene.detail),
            _ => message!("camera-keys-work"),
        });
    }
}
