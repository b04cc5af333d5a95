//! `Tables` on a target without files, where there are never any large tables.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Method;
use super::optimal::bounds::Bounds;
use super::quick::Need;
use super::search::effort::Stopped;
use super::two_phase::PruningTables;
use crate::words::Message;

/// Stands for the large tables, which this target can't keep.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    was_too_slow: Arc<AtomicBool>,
}

/// Never arises on this target, where no table is built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {}

pub(super) struct Held;

pub(super) enum NoTable {}

pub(super) type Checked<'a> = &'a NoTable;

impl Tables {
    /// No large tables.
    pub fn none() -> Tables {
        Tables::default()
    }

    pub(crate) fn advice(&self, _: Method) -> Option<Message> {
        None
    }

    pub(crate) fn warning(&self) -> Option<Message> {
        None
    }

    pub(super) fn two_phase(&self, _: Need, _: &dyn Fn() -> bool) -> Held {
        Held
    }

    pub(super) fn optimal(&self, _: &dyn Fn() -> bool) -> Result<Option<Checked<'_>>, Stopped> {
        Ok(None)
    }

    pub(super) fn was_too_slow(&self) -> bool {
        self.was_too_slow.load(Relaxed)
    }

    pub(super) fn set_too_slow(&self) {
        self.was_too_slow.store(true, Relaxed);
    }
}

impl Held {
    pub fn pruning(&self) -> PruningTables<'_> {
        PruningTables::Small
    }

    pub fn has_alternative(&self, _: &dyn Fn() -> bool) -> bool {
        false
    }
}

impl NoTable {
    pub fn bounds(&self) -> Bounds<'_> {
        match *self {}
    }
}
