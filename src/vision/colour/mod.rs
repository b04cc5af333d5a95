//! From samples to a cost for each of the six colours, and the profiles that say what to expect.
//!
//! A [`Model`] explains every sample as one of six clusters under its own picture's light. It starts
//! from a [`Profile`] and is refitted to the cube at hand. All costs are in nats: negative natural
//! logarithms of likelihoods, so that a difference of 7 means odds of about a thousand to one.

mod built_in;
mod labelling;
mod light;
mod lookup;
pub(super) mod matrix;
mod model;
pub mod naming;
mod noise;
mod prior;
mod profile;
pub mod quality;
mod tone;

pub use built_in::ready_made;
pub use labelling::{Labelling, chances, cheapest, label_face, label_freely, label_look};
pub use lookup::LightTable;
pub use model::{Model, ObservedFace};
pub use noise::{Costs, Observed, Shares};
pub use prior::{CLUSTER_NUMBERS, Prior};
pub use profile::{Cluster, Profile};
pub use tone::Tone;
