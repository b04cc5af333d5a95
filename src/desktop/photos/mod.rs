//! From the paths that a person names to the faces in their pictures, and back to a saved scan.

mod error;
pub mod evidence;
mod heif;
pub mod inputs;
pub mod photo;
pub mod saving;

pub(super) use error::is_early_end;
