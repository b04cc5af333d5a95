//! What a cube or a scan has come to, and the JSON that every front end gives for it.

mod evidence;
mod json;
mod notes;
mod replay;
mod report;
mod scan;
mod status;
mod timed;

pub use evidence::{Evidence, Exhibit, FRAME_PREFIX, Jpeg, SavedCube};
pub use replay::replay_link;
pub use report::Report;
pub use scan::{Conclusion, Open, ScanAnswer};
pub use status::Status;
pub use timed::Timed;
