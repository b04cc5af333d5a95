//! One step as words or as a picture.

pub mod bookmark;
pub mod lesson;
pub mod net;
pub mod plan;
pub mod scene;
pub mod words;
