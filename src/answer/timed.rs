//! An event as JSON, with its time.

use std::time::Duration;

use serde::Serialize;

#[derive(Serialize)]
pub struct Timed<T> {
    #[serde(flatten)]
    event: T,
    /// In seconds.
    at: f64,
}

impl<T> Timed<T> {
    pub fn new(event: T, at: Duration) -> Timed<T> {
        Timed { event, at: at.as_millis() as f64 / 1e3 }
    }
}
