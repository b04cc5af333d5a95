//! The window of a build that has none.

use std::sync::Arc;

use image::RgbImage;

use crate::session::scene::{Key, Scene};

pub enum WindowLink {}

impl WindowLink {
    pub fn show(&self, _: Scene, _: Option<Arc<RgbImage>>) {
        match *self {}
    }
}

pub fn run<T: Send>(_: impl Fn(Key), work: impl FnOnce(Option<WindowLink>) -> T + Send) -> T {
    work(None)
}
