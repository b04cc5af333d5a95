//! The outside world: camera, videos, photos and the voice.
//!
//! Whatever goes wrong out there comes back as a `Failure` that names the cause and the remedy.

#[cfg(feature = "live")]
pub mod camera;
#[cfg(feature = "scan")]
mod content;
#[cfg(feature = "scan")]
pub mod inputs;
#[cfg(feature = "scan")]
mod jpeg;
#[cfg(feature = "scan")]
pub mod photo;
pub mod programs;
pub mod settings;
pub mod speaker;
#[cfg(feature = "live")]
pub mod video;

/// One picture from a camera or a video.
#[cfg(feature = "live")]
#[derive(Clone, Debug)]
pub struct Frame {
    pub image: std::sync::Arc<image::RgbImage>,
    /// The time since the camera was started, or since the video's first frame.
    pub at: std::time::Duration,
}
