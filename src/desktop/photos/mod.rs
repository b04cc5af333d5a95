//! From the paths that a person names to the faces in their pictures, and back to a saved scan.

pub mod evidence;
pub mod inputs;
pub mod photo;
pub mod saving;
