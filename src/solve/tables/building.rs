//! Building and removing the large tables, safely against other builds and against being killed.
//!
//! A table is written to a draft beside it, which then takes its name in one step. The draft is also
//! the lock that makes builds take turns: the system lifts it when a build dies, and the next build
//! writes over what that one left.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{METHODS, TableState, Tables, file};
use crate::solve::Method;
use crate::solve::search::builder::{Crew, Pass};
use crate::solve::search::effort::{Stopped, all_cores};
use crate::solve::search::memory::Blank;

/// Why a table was not built or removed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// Only the two-phase and optimal methods have large tables.
    #[error("the {} method has no large table", .0.name())]
    NoSuchTable(Method),
    /// These are [`Tables::none`], or the user has no cache folder.
    #[error("there is no folder for tables")]
    NoFolder,
    /// The table at this path is from a newer version, and was left as it is.
    #[error("{} is from a newer cubesight", .0.display())]
    Newer(PathBuf),
    /// The system refused the memory that the build needs.
    #[error("there is not enough memory to build the table")]
    Memory,
    /// A file or folder could not be written, for instance because the disk is full.
    #[error("can't write {}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The build was stopped, and left nothing behind.
    #[error("the build was cancelled")]
    Cancelled,
}

/// What a build is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildStep {
    WaitingForAnotherBuild,
    Distance(u8),
    Descents,
    Writing,
}

/// Hears of each step's progress from 0 to 1, and says whether to go on.
type BuildListener<'a> = &'a (dyn Fn(BuildStep, f32) -> bool + Sync);

impl Tables {
    /// Builds a method's large table on all cores, unless a sound one is there.
    ///
    /// The two-phase table takes 1.05 GB and the optimal one 1.3 GB, on disk and in memory. If another
    /// process is building the same table, this waits for it.
    ///
    /// # Errors
    ///
    /// If the method has no table, or memory or disk won't take it. Any old table is then untouched.
    pub fn build(&self, method: Method) -> Result<(), TableError> {
        self.build_with(method, all_cores(), &|_, _| true).map(drop)
    }

    /// Tells whether there was anything to do.
    pub(crate) fn build_with(
        &self,
        method: Method,
        threads: usize,
        report: BuildListener,
    ) -> Result<bool, TableError> {
        if !METHODS.contains(&method) {
            return Err(TableError::NoSuchTable(method));
        }
        let (folder, path) =
            self.0.folder.as_ref().zip(self.slot(method).path.as_ref()).ok_or(TableError::NoFolder)?;
        // Asked before anything is written, so that a finished table on a read-only disk is no error.
        if self.is_built(method, path)? {
            return Ok(false);
        }
        fs::create_dir_all(folder).map_err(failing(folder))?;
        let draft_path = draft_of(path);
        let draft = loop {
            match lock(&draft_path).map_err(failing(folder))? {
                Some(draft) => break draft,
                None if report(BuildStep::WaitingForAnotherBuild, 0.0) => {
                    std::thread::sleep(Duration::from_millis(100))
                }
                None => return Err(TableError::Cancelled),
            }
        };
        let built = self.is_built(method, path).and_then(|is_built| {
            if !is_built {
                self.fill(method, &draft, folder, threads, report)?;
                fs::rename(&draft_path, path).map_err(failing(path))?;
            }
            Ok(!is_built)
        });
        if !matches!(built, Ok(true)) {
            // At worst it stays until the next build or clearing.
            let _ = fs::remove_file(&draft_path);
        }
        self.slot(method).forget();
        built
    }

    fn is_built(&self, method: Method, path: &Path) -> Result<bool, TableError> {
        self.slot(method).forget();
        match self.open(method) {
            Ok(table) => Ok(table.is_sound(&|| false) == Ok(true)),
            Err(TableState::Newer) => Err(TableError::Newer(path.to_owned())),
            Err(_) => Ok(false),
        }
    }

    fn fill(
        &self,
        method: Method,
        draft: &File,
        folder: &Path,
        threads: usize,
        report: BuildListener,
    ) -> Result<(), TableError> {
        let length = self.length(method);
        draft.set_len(0).map_err(failing(folder))?;
        if free_space(draft).is_some_and(|free| free < length as u64) {
            return Err(failing(folder)(io::ErrorKind::StorageFull.into()));
        }
        let report = |step, done| if report(step, done) { Ok(()) } else { Err(Stopped) };
        let report_pass = |pass, done| match pass {
            Pass::Distance(distance) => report(BuildStep::Distance(distance), done),
            Pass::Descents => report(BuildStep::Descents, done),
        };
        let crew = Crew { threads, report: &report_pass };
        let mut entries = Blank::new(length).map_err(|_| TableError::Memory)?;
        let built = match method {
            Method::Optimal => self.0.optimal.1.build(&mut entries, crew),
            _ => self.0.two_phase.1.build(&mut entries, crew),
        };
        built.map_err(|Stopped| TableError::Cancelled)?;
        file::write(draft, file::version(method), &entries, |done| report(BuildStep::Writing, done)).map_err(
            |error| match error.kind() {
                io::ErrorKind::Interrupted => TableError::Cancelled,
                _ => failing(folder)(error),
            },
        )
    }

    /// Removes the large tables, and whatever killed builds have left. Gives the bytes freed.
    ///
    /// # Errors
    ///
    /// If a file is there and can't be removed.
    pub fn clear(&self) -> Result<u64, TableError> {
        let mut freed = 0;
        for slot in METHODS.map(|method| self.slot(method)) {
            let Some(path) = &slot.path else { continue };
            slot.forget();
            freed += remove(path)?;
            let draft = draft_of(path);
            // A build under way keeps its draft.
            if draft.exists()
                && let Some(_held) = lock(&draft).map_err(failing(&draft))?
            {
                freed += remove(&draft)?;
            }
        }
        Ok(freed)
    }
}

fn failing(path: &Path) -> impl Fn(io::Error) -> TableError {
    move |source| TableError::Io { path: path.to_owned(), source }
}

fn draft_of(table: &Path) -> PathBuf {
    table.with_extension("draft")
}

fn remove(path: &Path) -> Result<u64, TableError> {
    let Ok(found) = fs::symlink_metadata(path) else { return Ok(0) };
    fs::remove_file(path).map(|()| found.len()).map_err(failing(path))
}

/// The draft, unless another build has it.
fn lock(path: &Path) -> io::Result<Option<File>> {
    let draft = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    match draft.try_lock() {
        Ok(()) => Ok(is_still_at(&draft, path).then_some(draft)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Between our opening and locking it, a build may have finished and made the draft its table.
fn is_still_at(draft: &File, path: &Path) -> bool {
    #[cfg(unix)]
    let identity = |found: fs::Metadata| std::os::unix::fs::MetadataExt::ino(&found);
    #[cfg(not(unix))]
    let identity = |found: fs::Metadata| (found.len(), found.modified().ok());
    draft.metadata().ok().map(identity) == fs::metadata(path).ok().map(identity)
}

/// So that a full disk is reported before the work rather than after it.
#[cfg(unix)]
#[allow(clippy::useless_conversion, reason = "the fields' widths differ between systems")]
fn free_space(file: &File) -> Option<u64> {
    use std::os::fd::AsRawFd;
    let mut disk = std::mem::MaybeUninit::<libc::statvfs>::uninit();
    // SAFETY: the descriptor is open, and the call fills in `disk` when it returns 0.
    let disk =
        unsafe { (libc::fstatvfs(file.as_raw_fd(), disk.as_mut_ptr()) == 0).then(|| disk.assume_init()) }?;
    // Some network file systems report no size at all.
    (disk.f_blocks > 0).then(|| u64::from(disk.f_bavail).saturating_mul(disk.f_frsize.into()))
}

#[cfg(not(unix))]
fn free_space(_: &File) -> Option<u64> {
    None
}
