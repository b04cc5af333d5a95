//! The webcam: always its newest frame, and within seconds the reason when there is none.
//!
//! A stalled camera blocks its thread for ever, so that thread is watched from outside and never joined.

mod capture;
mod choice;
mod error;
mod leftovers;
mod mode;
mod pixels;
mod quality;
mod stream;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;

use std::sync::Arc;
use std::time::{Duration, Instant};

use capture::{Capture, Exchange};
pub use choice::Listed;
use error::CameraError;
pub use mode::CameraMode;
#[cfg(feature = "internals")]
pub use {mode::PixelFormat, pixels::decode};

use super::CameraEvent;
use crate::words::{Failure, Message, message};

pub const IS_BUILT: bool = true;

/// Some cameras take seconds over their first frame. A script must still hear of a dead one within ten.
const FIRST_FRAME: Duration = Duration::from_secs(7);
const NEXT_FRAME: Duration = Duration::from_secs(3);
/// Silence is counted in slices of at most this, so that time in which the whole program was
/// suspended is not held against the camera.
const SLICE: Duration = Duration::from_millis(500);
/// Time for the frame under way to arrive, after which the camera's old mode is put back.
const CLOSING: Duration = Duration::from_secs(1);

/// The same for a camera that has never given a frame, and so may never.
const CLOSING_UNHEARD: Duration = Duration::from_millis(200);

pub struct Camera {
    exchange: Arc<Exchange>,
    silence: Duration,
    counted: Instant,
    /// The failure told since the last frame.
    told: Option<CameraError>,
}

/// The cameras that the system knows of, by index.
pub fn list() -> Vec<Listed> {
    let mut cameras = system::list();
    cameras.sort_by_key(|camera| camera.index);
    cameras
}

/// Tries each camera that `choice` may mean, or else all. Only a frame shows that one works.
pub fn try_each(choice: Option<&str>) -> Vec<Result<Message, Failure>> {
    match choice::candidates(list(), choice) {
        Ok(cameras) => cameras.iter().map(try_one).collect(),
        Err(error) => vec![Err(error.failure())],
    }
}

fn try_one(listed: &Listed) -> Result<Message, Failure> {
    let (mut camera, name) = (Camera::start(Some(&listed.index.to_string())), listed.to_string());
    const SETTLING: Duration = Duration::from_millis(500);
    let mut first_at = None;
    loop {
        match (camera.next(Duration::MAX), camera.mode()) {
            (CameraEvent::Failed(failure), _) => {
                return Err(Failure::new(failure.kind, message!("camera-named-failure", name, failure)));
            }
            // Its exposure takes a moment to settle.
            (CameraEvent::Frame(frame), Some(mode))
                if frame.at >= *first_at.get_or_insert(frame.at) + SETTLING =>
            {
                let advice = quality::Quality::of(&frame.image).ok().and_then(quality::Quality::advice);
                return Ok(message!("camera-sends", name, mode).then(advice));
            }
            _ => {}
        }
    }
}

impl Camera {
    /// Starts the camera with this index or name, or else the first that works.
    pub fn start(choice: Option<&str>) -> Camera {
        let camera = Camera::listening();
        let capture = Capture::new(Arc::clone(&camera.exchange), choice.map(str::to_owned));
        std::thread::spawn(move || capture.run());
        camera
    }

    fn listening() -> Camera {
        Camera { exchange: Arc::default(), silence: Duration::ZERO, counted: Instant::now(), told: None }
    }

    /// Waits up to `timeout` for a frame that has not been given yet.
    pub fn next(&mut self, timeout: Duration) -> CameraEvent {
        let called = Instant::now();
        loop {
            let left = timeout.saturating_sub(called.elapsed());
            match self.listen(left.min(SLICE)) {
                CameraEvent::Nothing if left > SLICE => {}
                event => return event,
            }
        }
    }

    /// The mode in which the last frame came.
    pub fn mode(&self) -> Option<CameraMode> {
        self.exchange.change(|news| news.mode)
    }

    fn listen(&mut self, timeout: Duration) -> CameraEvent {
        let mut news = self.exchange.wait(timeout, |news| news.frame.is_some() || news.error.is_some());
        let now = Instant::now();
        self.silence += (now - std::mem::replace(&mut self.counted, now)).min(2 * SLICE);
        if let Some(frame) = news.frame.take() {
            self.silence = Duration::ZERO;
            self.told = None;
            return CameraEvent::Frame(frame);
        }
        // After failure the camera is opened anew, and has as long as at first.
        let patience = if news.mode.is_none() || self.told.is_some() { FIRST_FRAME } else { NEXT_FRAME };
        let error = match news.error.take() {
            Some(error) => error,
            None if self.silence < patience => return CameraEvent::Nothing,
            None if news.broken => CameraError::Broken,
            None => CameraError::Stalled,
        };
        self.silence = Duration::ZERO;
        if self.told.as_ref() == Some(&error) {
            return CameraEvent::Nothing;
        }
        CameraEvent::Failed(self.told.insert(error).failure())
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.exchange.change(|news| news.stop = true);
        if self.told != Some(CameraError::Stalled) {
            drop(
                self.exchange
                    .wait(if self.mode().is_some() { CLOSING } else { CLOSING_UNHEARD }, |news| news.stopped),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::capture::News;
    use super::*;
    use crate::desktop::Frame;

    /// A camera with no thread behind it: the test brings the news.
    fn camera() -> Camera {
        let camera = Camera::listening();
        camera.exchange.change(|news| news.stopped = true);
        camera
    }

    fn frame_at(seconds: u64) -> impl Fn(&mut News) {
        move |news| {
            news.frame = Some(Frame { image: Arc::default(), at: Duration::from_secs(seconds) });
            news.mode = Some(CameraMode { pixel_format: PixelFormat::Yuyv, width: 2, height: 2, rate: 30 });
        }
    }

    fn heard(camera: &mut Camera) -> String {
        match camera.next(Duration::ZERO) {
            CameraEvent::Frame(frame) => format!("frame {}", frame.at.as_secs()),
            CameraEvent::Nothing => "nothing".into(),
            CameraEvent::Failed(failure) => failure.to_string(),
        }
    }

    #[test]
    fn only_the_newest_frame_is_given_and_only_once() {
        let mut camera = camera();
        camera.exchange.change(frame_at(1));
        camera.exchange.change(frame_at(2));
        assert_eq!([heard(&mut camera), heard(&mut camera)], ["frame 2", "nothing"]);
    }

    #[test]
    fn a_failure_is_told_once_and_again_after_the_camera_was_back() {
        let mut camera = camera();
        let unplug = |news: &mut News| news.error = Some(CameraError::Unplugged);
        let steps: [&dyn Fn(&mut News); 4] = [&unplug, &unplug, &frame_at(1), &unplug];
        let story = steps.map(|step| {
            camera.exchange.change(step);
            heard(&mut camera)
        });
        let unplugged = CameraError::Unplugged.failure().to_string();
        assert_eq!(story, [&unplugged, "nothing", "frame 1", &unplugged]);
    }

    #[test]
    fn a_silence_that_is_a_stall_later_is_allowed_at_the_start() {
        let mut camera = camera();
        camera.silence = NEXT_FRAME;
        assert_eq!(heard(&mut camera), "nothing");
        camera.exchange.change(frame_at(1));
        assert_eq!(heard(&mut camera), "frame 1");
        camera.silence = NEXT_FRAME;
        assert!(heard(&mut camera).contains("stalled"));
    }

    #[test]
    fn time_spent_suspended_is_no_stall() {
        let mut camera = camera();
        camera.exchange.change(frame_at(1));
        heard(&mut camera);
        camera.counted -= 2 * FIRST_FRAME;
        assert_eq!(heard(&mut camera), "nothing");
    }
}
