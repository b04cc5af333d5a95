//! One step as words or as a picture.

pub mod lesson;
pub mod net;
pub mod scene;
pub mod words;
