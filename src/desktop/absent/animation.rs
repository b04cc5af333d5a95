//! The animations of a build that decodes no pictures.

use std::path::Path;

use image::ImageFormat;

use crate::desktop::Frame;
use crate::words::Failure;

pub fn is_animated(_: &Path, _: ImageFormat) -> bool {
    false
}

pub fn frames(_: &Path, _: ImageFormat) -> std::iter::Empty<Result<Frame, Failure>> {
    std::iter::empty()
}
