//! The camera of a build that has none.

use std::time::Duration;

use super::CameraEvent;
use crate::words::{Failure, Kind, Message, message};

pub const IS_BUILT: bool = false;

pub struct Camera;

impl Camera {
    pub fn start(_: Option<&str>) -> Camera {
        Camera
    }

    pub fn next(&mut self, _: Duration) -> CameraEvent {
        CameraEvent::Failed(absence())
    }

    pub fn expose(&mut self, _: f32) {}

    pub fn note(&self) -> Option<Message> {
        None
    }
}

#[derive(serde::Serialize)]
pub struct Listed {
    pub index: u32,
    pub name: String,
}

pub fn list() -> Vec<Listed> {
    Vec::new()
}

pub fn find(_: &[Listed], _: &str) -> Option<usize> {
    None
}

pub fn try_each(_: Option<&str>) -> Vec<Result<Message, Failure>> {
    vec![Err(absence())]
}

fn absence() -> Failure {
    Failure::new(Kind::Camera, message!("camera-not-built"))
}
