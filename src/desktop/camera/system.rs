//! What an operating system does for us. Everything above this is the same on all of them.

use image::RgbImage;

use super::choice::Listed;
use super::error::CameraError;
use super::mode::CameraMode;

pub trait System: Send + Sync {
    /// An error says why there is none.
    fn cameras(&self) -> Result<Vec<Listed>, CameraError>;

    /// Does what may take any time and is no fault of the camera, such as asking for permission.
    fn prepare(&self, _: &Listed) -> Result<(), CameraError> {
        Ok(())
    }

    fn modes(&self, camera: &Listed) -> Result<Vec<CameraMode>, CameraError>;

    fn open(&self, camera: &Listed, mode: CameraMode) -> Result<Box<dyn Stream>, CameraError>;

    fn controls(&self, _: &Listed) -> Option<Box<dyn Controls>> {
        None
    }
}

/// An open camera. It must stay on the thread that opened it.
pub trait Stream {
    /// Waits a while for a frame, and on some systems for ever.
    fn next(&mut self) -> Result<Option<Arrival>, CameraError>;
}

pub enum Arrival {
    Picture(RgbImage, CameraMode),
    Broken,
}

pub trait Controls: Send {
    /// Nothing if the camera lacks it.
    fn read(&self, control: Control) -> Option<Setting>;

    /// Returns whether the camera took the value.
    fn write(&self, control: Control, value: i32) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Who chooses the exposure: we do at [`Control::MANUAL`].
    Metering,
    /// In tenths of a millisecond.
    Time,
    /// In units that each camera makes up.
    Gain,
    /// How much the camera's own metering favours a subject in front of a bright background.
    Backlight,
}

impl Control {
    pub const MANUAL: i32 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub value: i32,
    pub least: i32,
    pub most: i32,
}
