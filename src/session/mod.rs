//! The way from a scrambled cube to a solved one, without input or output.
//!
//! A [`Session`] learns of the world only through [`Event`]s, and acts only through [`Effect`]s and
//! its [`Scene`]. So a desktop, a page and a simulated person all drive it alike.

pub mod bookmark;
mod calibrating;
pub mod captions;
mod coach;
mod continuity;
mod curing;
pub mod cursor;
pub mod draft;
mod event;
mod exposure;
mod eye;
pub mod follow;
pub mod guide;
mod hints;
pub mod instructions;
mod journey;
pub mod lesson;
pub mod narration;
mod painting;
pub mod plan;
pub mod practice;
mod pursuit;
mod replan;
pub mod rig;
#[cfg(test)]
pub mod sample_scenes;
pub mod scan;
pub mod scene;
pub mod solving;
pub mod start;
mod steady;
pub mod timer;
mod view;
mod watch;

pub use coach::{CameraRole, Watching};
pub use event::{Chime, Effect, Event, Facing, Happening, Milestone};
pub use journey::{Session, WayIn, Wishes};
