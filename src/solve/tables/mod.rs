//! The large optional tables: where they are kept, and how far they are trusted.
//!
//! The two-phase tables are used unread, since checking them would take longer than thousands of
//! solves and a wrong entry can only hide solutions. The optimal table's entries are proofs, so
//! every byte is checked before the first is used.

mod building;
mod file;
mod slot;
mod status;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

pub use building::BuildStep;
pub use building::TableError;
use slot::{Opened, TableSlot};
pub use status::{TableStatus, size_in_words};

use super::Method;
use super::optimal::bounds::{self, Bounds};
use super::quick::Need;
use super::search::effort::Stopped;
use super::two_phase::{PruningTables, large};
use crate::folders::Folder;

/// The methods that have large tables.
pub const METHODS: [Method; 2] = [Method::TwoPhase, Method::Optimal];

/// After this many solves with the small tables, fetching the large one from disk is likely to pay.
const SOLVES_BEFORE_FETCHING: usize = 64;

/// After this many with the large one, checking it costs little beside what has been done with it.
const SOLVES_BEFORE_CHECKING: usize = 2000;

/// Whether a stored table can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableState {
    Absent,
    Ready,
    Outdated,
    Newer,
    Damaged,
    Unreadable,
}

/// Where a [`Solver`](super::Solver) finds the large tables that make it faster.
///
/// They are optional: solving never builds them or writes to disk, and passes over any that are
/// missing or damaged. Clones share what has been loaded.
#[derive(Clone)]
pub struct Tables(Arc<Shelf>);

struct Shelf {
    folder: Option<PathBuf>,
    two_phase: (TableSlot, LazyLock<large::TwoPhaseLayout>),
    optimal: (TableSlot, LazyLock<bounds::OptimalLayout>),
    was_too_slow: AtomicBool,
}

impl Tables {
    /// The default: the user's cache, where `cubesight tables build` puts them.
    pub fn in_user_cache() -> Tables {
        static CACHE: LazyLock<Tables> =
            LazyLock::new(|| Folder::Cache.path().map_or_else(Tables::none, Tables::in_folder));
        CACHE.clone()
    }

    /// A folder of your choice, which need not exist yet.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Tables {
        Tables::new(Some(folder.into()), large::TwoPhaseLayout::full, bounds::OptimalLayout::full)
    }

    /// No large tables, and no look at the disk.
    pub fn none() -> Tables {
        Tables::new(None, large::TwoPhaseLayout::full, bounds::OptimalLayout::full)
    }

    fn new(
        folder: Option<PathBuf>,
        two_phase: fn() -> large::TwoPhaseLayout,
        optimal: fn() -> bounds::OptimalLayout,
    ) -> Tables {
        let slot = |method: Method| {
            TableSlot::new(folder.as_ref().map(|at| at.join(method.name()).with_extension("table")))
        };
        Tables(Arc::new(Shelf {
            two_phase: (slot(Method::TwoPhase), LazyLock::new(two_phase)),
            optimal: (slot(Method::Optimal), LazyLock::new(optimal)),
            was_too_slow: AtomicBool::new(false),
            folder,
        }))
    }

    fn slot(&self, method: Method) -> &TableSlot {
        if method == Method::Optimal { &self.0.optimal.0 } else { &self.0.two_phase.0 }
    }

    /// The size of a table's entries.
    fn length(&self, method: Method) -> usize {
        if method == Method::Optimal { self.0.optimal.1.bytes() } else { self.0.two_phase.1.bytes() }
    }

    fn open(&self, method: Method) -> Result<Arc<Opened>, TableState> {
        self.slot(method).open(file::version(method), || self.length(method))
    }

    /// The best tables for one two-phase solve.
    pub(super) fn two_phase(&self, need: Need, is_cancelled: &dyn Fn() -> bool) -> Held<'_> {
        let Ok(table) = self.open(Method::TwoPhase) else { return Held { tables: self, large: None } };
        let (due, weight) = match (table.is_at_hand(), need) {
            (true, _) => (SOLVES_BEFORE_CHECKING, 1),
            (false, Need::Slight) => (SOLVES_BEFORE_FETCHING, 1),
            (false, _) => (SOLVES_BEFORE_FETCHING, SOLVES_BEFORE_FETCHING),
        };
        // Checking reads the file in order, which is also the quickest way to fetch it.
        if table.count_use(weight, due) && table.is_sound(is_cancelled) != Ok(true) {
            return Held { tables: self, large: None };
        }
        Held { tables: self, large: (need == Need::Great || table.is_at_hand()).then_some(table) }
    }

    /// Whether a proof has been stopped while its table was being checked or made.
    pub(super) fn was_too_slow(&self) -> bool {
        self.0.was_too_slow.load(Relaxed)
    }

    pub(super) fn set_too_slow(&self) {
        self.0.was_too_slow.store(true, Relaxed);
    }

    /// The large optimal table, if there is one and every byte of it is sound.
    pub(super) fn optimal(&self, is_cancelled: &dyn Fn() -> bool) -> Result<Option<Checked<'_>>, Stopped> {
        let Ok(table) = self.open(Method::Optimal) else { return Ok(None) };
        Ok(table.is_sound(is_cancelled)?.then(|| Checked { layout: &self.0.optimal.1, table }))
    }
}

/// The two-phase tables for the length of one solve.
pub(super) struct Held<'a> {
    tables: &'a Tables,
    large: Option<Arc<Opened>>,
}

impl Held<'_> {
    pub fn pruning(&self) -> PruningTables<'_> {
        let large = self.large.as_ref().map(|table| self.tables.0.two_phase.1.large(table.stored.entries()));
        large.map_or(PruningTables::Small, PruningTables::Large)
    }

    /// Whether [`Need::Great`] would now get other tables: the large one, or if that proves damaged, the small.
    pub fn has_alternative(&self, is_cancelled: &dyn Fn() -> bool) -> bool {
        match &self.large {
            Some(table) => table.is_sound(is_cancelled) == Ok(false),
            None => self.tables.open(Method::TwoPhase).is_ok(),
        }
    }
}

pub(super) struct Checked<'a> {
    layout: &'a bounds::OptimalLayout,
    table: Arc<Opened>,
}

impl Checked<'_> {
    pub fn bounds(&self) -> Bounds<'_> {
        self.layout.bounds(self.table.stored.entries())
    }
}

impl Default for Tables {
    fn default() -> Tables {
        // Unit tests must not depend on what their user has built.
        if cfg!(test) { Tables::none() } else { Tables::in_user_cache() }
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Tables").field(&self.0.folder).finish()
    }
}
