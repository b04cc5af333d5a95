//! From a picture to grids to nine samples each. Nothing here names a colour.

mod sighting;

pub use sighting::{Joint, Look, Miss, Sample, Sighting};
