//! A desktop's devices and files, and the one loop that drives a session on them.
//!
//! Whatever goes wrong out there comes back as a `Failure` that names the cause and the remedy.

#[cfg_attr(not(feature = "live"), path = "absent/camera.rs")]
pub mod camera;
#[cfg(feature = "scan")]
pub mod drawing;
mod feed;
pub mod files;
mod frame;
pub mod heif_converter;
pub mod interrupt;
mod jpeg;
mod keeper;
#[cfg(feature = "scan")]
pub mod photos;
pub mod programs;
mod run;

pub mod search;
pub mod speaker;
pub mod terminal;
pub mod video;
#[cfg_attr(not(feature = "live"), path = "absent/window.rs")]
pub mod window;

pub use feed::Feed;
pub use frame::{CameraEvent, Frame};
pub use run::{Aftermath, Equipment, Listener, Showing, run};
