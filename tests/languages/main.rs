//! The ten languages: their catalogues, and the program in each.

#![cfg(feature = "scan")]

mod catalogues;
mod choosing;
mod entries;
#[path = "../support/mod.rs"]
mod support;
mod typing;
