//! What is said, as values, and the one place that turns them into sentences.
//!
//! Every other module says a [`Message`], which names an entry of the catalogue in `locales/`.

#[cfg(feature = "core")]
pub mod catalogue;
mod failure;
#[cfg(feature = "core")]
pub mod inflection;
mod language;
mod message;
mod printable;

pub use failure::{Failure, Kind};
pub use language::{LANGUAGES, Language};
pub(crate) use message::message;
pub use message::{Joiner, Message, ToMessage};
pub use printable::printable;
