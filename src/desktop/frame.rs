//! What a camera or a video gives.

use std::sync::Arc;
use std::time::Duration;

use image::RgbImage;

use crate::words::Failure;

#[derive(Clone, Debug)]
pub struct Frame {
    pub image: Arc<RgbImage>,
    /// The time since the camera was started, or since the video's first frame.
    pub at: Duration,
}

#[derive(Debug)]
pub enum CameraEvent {
    Frame(Frame),
    Nothing,
    /// Given once for each new failure. The camera is tried again and again, and a frame means that it is back.
    Failed(Failure),
}
