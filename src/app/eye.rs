//! Frames from the camera or a recording, turned into events.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use image::RgbImage;

use crate::devices::Frame;
use crate::devices::camera::{Camera, CameraEvent};
use crate::devices::video::Video;
use crate::failure::{Failure, Kind};
use crate::flow::Event;
use crate::guide::scene::{Body, Scene, Tone};
use crate::vision::Tracker;

pub enum Source {
    /// By index or name, or the first that works.
    Camera(Option<String>),
    Recording(Video),
}

/// The camera is on only while a flow wants frames.
pub struct Eye {
    source: Source,
    camera: Option<Camera>,
    tracker: Tracker,
    newest: Option<Frame>,
    has_seen: bool,
    trouble: Option<Failure>,
    /// The pictures of a scan's takes, if they are wanted.
    pub kept: Option<BTreeMap<usize, Arc<RgbImage>>>,
}

impl Default for Eye {
    fn default() -> Eye {
        Eye::new(Source::Camera(None))
    }
}

impl Eye {
    pub fn new(source: Source) -> Eye {
        Eye {
            source,
            camera: None,
            tracker: Tracker::default(),
            newest: None,
            has_seen: false,
            trouble: None,
            kept: None,
        }
    }

    /// A recording has its own clock, so that it gives the same result however fast it is read.
    pub(super) fn recorded_time(&self) -> Option<Duration> {
        matches!(self.source, Source::Recording(_))
            .then(|| self.newest.as_ref().map_or(Duration::ZERO, |frame| frame.at))
    }

    pub(super) fn has_seen(&self) -> bool {
        self.has_seen
    }

    pub(super) fn close(&mut self) {
        if self.camera.take().is_some() {
            (self.newest, self.trouble) = (None, None);
        }
    }

    /// After a camera's failure it may be called again, to wait for the camera's return.
    pub(super) fn next(&mut self, longest: Duration) -> Result<Option<Event>, Failure> {
        let frame = match &mut self.source {
            Source::Recording(video) => match video.next() {
                Some(frame) => frame?,
                None => return Ok(Some(Event::NoMoreFrames)),
            },
            Source::Camera(choice) => {
                match self.camera.get_or_insert_with(|| Camera::start(choice.as_deref())).next(longest) {
                    CameraEvent::Frame(frame) => frame,
                    CameraEvent::Nothing => return Ok(None),
                    CameraEvent::Trouble(failure) => return Err(self.trouble.insert(failure).clone()),
                }
            }
        };
        let unsearchable =
            |error| Failure::new(Kind::Camera, format!("A frame could not be searched: {error}."));
        let look = self.tracker.look(&frame.image).map_err(unsearchable)?;
        (self.newest, self.has_seen, self.trouble) = (Some(frame), true, None);
        Ok(Some(Event::Saw(look)))
    }

    pub(super) fn picture(&self) -> Option<Arc<RgbImage>> {
        self.newest.as_ref().filter(|_| self.trouble.is_none()).map(|frame| Arc::clone(&frame.image))
    }

    pub(super) fn keep_frames(&mut self, takes: &[usize]) {
        if let Some((picture, kept)) = self.picture().zip(self.kept.as_mut()) {
            kept.retain(|take, _| takes.contains(take));
            kept.extend(takes.last().map(|&take| (take, picture)));
        }
    }

    pub(super) fn note_trouble(&self, scene: &mut Scene) {
        let Some(trouble) = &self.trouble else { return };
        (scene.tone, scene.marks) = (Tone::Warning, Vec::new());
        if let Body::Scan(_) = scene.body {
            scene.headline = "Waiting for the camera.".to_owned();
            scene.detail = format!("{trouble} The faces so far are kept.");
        } else {
            scene.detail = format!("{trouble} The keys still work.");
        }
    }
}
