//! The file of practice times.
//!
//! Writers take turns through a lock file, and replace the whole file in one step, so neither a crash
//! nor a full disk can tear it. A line that can't be read is reported and left where it is.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{atomic, own_file};
use crate::folders::Folder;
use crate::session::practice::Attempt;
use crate::store::practice::{StoredAttempt, VERSION};
use crate::store::{FormatError, text};
use crate::words::{Failure, Kind, Message, message};

pub struct PracticeFile {
    path: PathBuf,
}

/// What the file holds, oldest first.
#[derive(Debug, Default)]
pub struct Contents {
    pub attempts: Vec<Attempt>,
    /// A sentence on the lines that could not be read, if there are any.
    pub warning: Option<Message>,
}

impl PracticeFile {
    /// The one in the user's data folder.
    pub fn usual() -> Result<PracticeFile, Failure> {
        Ok(PracticeFile { path: own_file(Folder::Data, "practice.jsonl")? })
    }

    pub fn read(&self) -> Result<Contents, Failure> {
        let bytes = self.bytes()?;
        let mut contents = Contents::default();
        let mut damaged = Vec::new();
        for (number, line) in (1_usize..).zip(lines(&bytes)) {
            match self.attempt(line)? {
                Some(attempt) => contents.attempts.push(attempt),
                None if line.trim_ascii().is_empty() => {}
                None => damaged.push(number),
            }
        }
        contents.warning = damaged.first().map(|first| {
            message!("practice-damaged-lines", first, more = damaged.len() - 1, path = self.path)
        });
        Ok(contents)
    }

    /// Fails now if `add` would, so that nobody solves a cube for nothing.
    pub fn check_writable(&self) -> Result<(), Failure> {
        let _lock = self.lock()?;
        self.read()?;
        self.write(&self.bytes()?)
    }

    /// Returns once the attempt is on the disk.
    pub fn add(&self, attempt: &Attempt) -> Result<(), Failure> {
        let _lock = self.lock()?;
        let mut bytes = self.bytes()?;
        lines(&bytes).try_for_each(|line| self.attempt(line).map(drop))?;
        // A line without its end must not swallow the next one.
        bytes.extend(bytes.last().is_some_and(|&last| last != b'\n').then_some(b'\n'));
        bytes.extend(StoredAttempt::from(attempt.clone()).encode());
        self.write(&bytes)
    }

    /// Takes out the latest attempt that is `unwanted`, and returns it.
    pub fn remove_last(&self, unwanted: impl Fn(&Attempt) -> bool) -> Result<Option<Attempt>, Failure> {
        let _lock = self.lock()?;
        let bytes = self.bytes()?;
        let mut kept: Vec<&[u8]> = lines(&bytes).collect();
        let mut attempts = kept.iter().map(|line| self.attempt(line)).collect::<Result<Vec<_>, _>>()?;
        let Some(index) = attempts.iter().rposition(|attempt| attempt.as_ref().is_some_and(&unwanted)) else {
            return Ok(None);
        };
        kept.remove(index);
        self.write(&kept.concat())?;
        Ok(attempts.swap_remove(index))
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

    /// `None` for a line that is blank or damaged.
    fn attempt(&self, line: &[u8]) -> Result<Option<Attempt>, Failure> {
        match StoredAttempt::decode(&text::decode(line)) {
            Ok(stored) => Ok(Some(stored.into())),
            Err(FormatError::Damaged(_)) => Ok(None),
            Err(FormatError::Newer(version)) => Err(Failure::new(
                Kind::Input,
                message!("practice-newer", path = self.path, version, newest = VERSION),
            )),
        }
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

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::practice::Phase;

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
                (contents.attempts, contents.warning.is_some()),
                (vec![solve("1"), solve("3")], cut > safe)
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
                assert_eq!(store.remove_last(|attempt| attempt.gave_up).unwrap(), Some(solve("-")));
            }
        });
        let expected: Vec<Attempt> = (1..=40).map(|time| solve(&time.to_string())).collect();
        assert_eq!(store.read().unwrap().attempts, expected);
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
        assert_eq!(store.remove_last(|_| true).unwrap(), Some(solve("2")));
        let contents = store.read().unwrap();
        assert_eq!(contents.attempts, [solve("1")]);
        assert!(contents.warning.unwrap().to_string().starts_with("Line 4 of "));
    }
}
