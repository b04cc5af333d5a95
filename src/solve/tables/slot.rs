//! One stored table as a process knows it: opened once, and checked at most once.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::TableState;
use super::file::MappedTable;
use crate::solve::search::effort::Stopped;

pub struct TableSlot {
    pub path: Option<PathBuf>,
    opened: Mutex<Option<Result<Arc<Opened>, TableState>>>,
}

pub struct Opened {
    pub stored: MappedTable,
    was_in_memory: bool,
    uses: AtomicUsize,
    is_sound: OnceLock<bool>,
    /// Makes threads wait for one check rather than each make their own.
    checking: Mutex<()>,
}

impl Opened {
    /// Whether using the table means no waiting for the disk.
    pub fn is_at_hand(&self) -> bool {
        self.is_sound.get().copied().unwrap_or(self.was_in_memory)
    }

    /// Tells whether a check is due: there have been enough uses, and no other thread is making one.
    pub fn count_use(&self, weight: usize, due: usize) -> bool {
        self.is_sound.get().is_none()
            && self.uses.fetch_add(weight, Relaxed) >= due
            && self.checking.try_lock().is_ok()
    }

    pub fn is_sound(&self, is_cancelled: &dyn Fn() -> bool) -> Result<bool, Stopped> {
        let _turn = lock(&self.checking);
        let is_sound =
            self.is_sound.get().map_or_else(|| self.stored.is_sound(is_cancelled), |&known| Ok(known))?;
        Ok(*self.is_sound.get_or_init(|| is_sound))
    }
}

impl TableSlot {
    pub fn new(path: Option<PathBuf>) -> TableSlot {
        TableSlot { path, opened: Mutex::new(None) }
    }

    /// The table, unless it is known to be unusable.
    pub fn open(&self, version: u64, length: impl FnOnce() -> usize) -> Result<Arc<Opened>, TableState> {
        let path = self.path.as_ref().ok_or(TableState::Absent)?;
        let open = || {
            let stored = MappedTable::open(path, version, length)?;
            Ok(Arc::new(Opened {
                was_in_memory: stored.is_in_memory(),
                stored,
                uses: AtomicUsize::new(0),
                is_sound: OnceLock::new(),
                checking: Mutex::new(()),
            }))
        };
        let opened = lock(&self.opened).get_or_insert_with(open).clone()?;
        if opened.is_sound.get() == Some(&false) { Err(TableState::Damaged) } else { Ok(opened) }
    }

    pub fn was_opened(&self) -> bool {
        lock(&self.opened).is_some()
    }

    /// Has the next use look at the disk again. Searches under way keep the table that they have.
    pub fn forget(&self) {
        *lock(&self.opened) = None;
    }
}

/// What these locks guard is whole at every moment, so a panic elsewhere leaves it usable.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
