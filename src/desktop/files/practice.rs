//! The file of practice times.
//!
//! Writers take turns through a lock file, and replace the whole file in one step, so neither a crash
//! nor a full disk can tear it. A line that can't be read is reported and left where it is.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{atomic, own_file};
use crate::folders::Folder;
use crate::session::practice::log::{Amendment, Log};
use crate::session::practice::text::outcome;
use crate::store::text;
use crate::words::{Failure, Kind, ToMessage, message};

/// The time now, since 1970.
pub fn date() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub struct PracticeFile {
    path: PathBuf,
}

impl PracticeFile {
    /// The one in the user's data folder.
    pub fn usual() -> Result<PracticeFile, Failure> {
        Ok(PracticeFile { path: own_file(Folder::Data, "practice.jsonl")? })
    }

    pub fn read(&self) -> Result<Log, Failure> {
        Log::read(&self.bytes()?, text::decode, &self.path.to_message())
    }

    /// Fails now if a change would, so that nobody solves a cube for nothing.
    pub fn check_writable(&self) -> Result<(), Failure> {
        self.change(|_| Some(())).map(drop)
    }

    /// Returns once the change is on the disk. If that gives `None`, nothing is written.
    pub fn change<T>(&self, change: impl FnOnce(&mut Log) -> Option<T>) -> Result<Option<T>, Failure> {
        let _lock = self.lock()?;
        let mut log = self.read()?;
        change(&mut log).map(|outcome| self.write(&log.bytes()).map(|()| outcome)).transpose()
    }

    /// The failure to keep a result gives that result, so that it can be noted down.
    pub fn amend(&self, amendment: &Amendment) -> Result<(), Failure> {
        let amend = |log: &mut Log| {
            log.amend(amendment);
            Some(())
        };
        self.change(amend).map(drop).map_err(|Failure { kind, message }| match amendment {
            Amendment::Remove(_) => Failure::new(kind, message),
            kept => {
                Failure::new(kind, message!("practice-not-kept", outcome = outcome(kept.attempt()), message))
            }
        })
    }

    /// Whether `path` is this very file, under any name.
    pub fn is_at(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|path| fs::canonicalize(&self.path).is_ok_and(|own| own == path))
    }

    fn bytes(&self) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        match File::open(&self.path).and_then(|file| text::splittable(file).read_to_end(&mut bytes)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Failure::new(Kind::Io, message!("practice-unreadable", path = self.path, error)))
            }
            _ => Ok(bytes),
        }
    }

    fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        let is_protected = fs::metadata(&self.path).is_ok_and(|found| found.permissions().readonly());
        let written = if is_protected {
            Err(io::ErrorKind::PermissionDenied.into())
        } else {
            atomic::write(&self.path, bytes)
        };
        written.map_err(|error| self.unwritable(&error))
    }

    /// The lock has a file of its own, since each change replaces the other. The system releases it
    /// when the process ends, however that happens.
    fn lock(&self) -> Result<File, Failure> {
        let acquire = || {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let file = File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(self.path.with_extension("lock"))?;
            file.lock().map(|()| file)
        };
        acquire().map_err(|error| self.unwritable(&error))
    }

    fn unwritable(&self, error: &io::Error) -> Failure {
        Failure::new(Kind::Io, message!("practice-unwritable", path = self.path, error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::practice::{Attempt, Phase};

    impl PracticeFile {
        fn add(&self, attempt: &Attempt) -> Result<(), Failure> {
            self.amend(&Amendment::Add(attempt.clone()))
        }
    }

    fn store() -> (tempfile::TempDir, PracticeFile) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/practice.jsonl");
        (folder, PracticeFile { path })
    }

    fn solve(time: &str) -> Attempt {
        Attempt::example("Zoë", "kertesz", Phase::After, time)
    }

    #[test]
    fn a_crash_at_any_byte_of_a_write_costs_no_other_result() {
        let (_folder, store) = store();
        store.add(&solve("1")).unwrap();
        let safe = store.bytes().unwrap().len();
        store.add(&solve("2")).unwrap();
        let whole = store.bytes().unwrap();
        for cut in safe..whole.len() - 1 {
            fs::write(&store.path, &whole[..cut]).unwrap();
            store.add(&solve("3")).unwrap();
            let contents = store.read().unwrap();
            assert_eq!(
                (contents.warning.is_some(), contents.into_attempts()),
                (cut > safe, vec![solve("1"), solve("3")])
            );
        }
    }

    #[test]
    fn removing_while_others_add_loses_nothing_else() {
        let (_folder, store) = store();
        std::thread::scope(|scope| {
            scope.spawn(|| (1..=40).for_each(|time| store.add(&solve(&time.to_string())).unwrap()));
            for _ in 0..40 {
                store.add(&solve("-")).unwrap();
                assert_eq!(
                    store.change(|log| log.remove_last(&|attempt| attempt.gave_up)).unwrap(),
                    Some(solve("-"))
                );
            }
        });
        let expected: Vec<Attempt> = (1..=40).map(|time| solve(&time.to_string())).collect();
        assert_eq!(store.read().unwrap().into_attempts(), expected);
    }

    #[test]
    fn an_editor_s_marks_and_white_space_change_nothing_and_damaged_lines_are_kept() {
        let (_folder, store) = store();
        ["1", "2"].iter().for_each(|time| store.add(&solve(time)).unwrap());
        let text = String::from_utf8(store.bytes().unwrap()).unwrap();
        fs::write(
            &store.path,
            format!("\u{feff}{}oops", text.replace('\n', " \r\n\r\n").replace("Zoë", " Zoë ")),
        )
        .unwrap();
        assert_eq!(store.change(|log| log.remove_last(&|_| true)).unwrap(), Some(solve("2")));
        let contents = store.read().unwrap();
        assert!(contents.warning.as_ref().unwrap().to_string().starts_with("Line 4 of "));
        assert_eq!(contents.into_attempts(), [solve("1")]);
    }
}
