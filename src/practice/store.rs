//! The file of attempts: one JSON object a line, each with its format's version.
//!
//! Writers take turns through a lock file. A new attempt is appended and synced, so a crash can tear
//! only the line being written. A line that can't be read is reported and left where it is.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Attempt, tidied};
use crate::failure::{Failure, Kind, printable_path};
use crate::files;

const VERSION: u64 = 1;

#[derive(Serialize)]
struct Line<'a> {
    version: u64,
    #[serde(flatten)]
    attempt: &'a Attempt,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

pub struct Store {
    path: PathBuf,
}

/// What the file holds, oldest first.
#[derive(Debug, Default)]
pub struct Contents {
    pub attempts: Vec<Attempt>,
    /// A sentence on the lines that could not be read, if there are any.
    pub warning: Option<String>,
}

impl Store {
    /// The store in the user's data folder.
    pub fn usual() -> Result<Store, Failure> {
        let missing = |error| Failure::new(Kind::Io, format!("Practice times have nowhere to go: {error}."));
        Ok(Store { path: files::data_dir().map_err(missing)?.join("practice.jsonl") })
    }

    pub fn read(&self) -> Result<Contents, Failure> {
        let bytes = self.bytes()?;
        let mut contents = Contents::default();
        let mut damaged = Vec::new();
        for (number, line) in (1..).zip(lines(&bytes)) {
            match self.attempt(line)? {
                Some(attempt) => contents.attempts.push(attempt),
                None if content(line).is_empty() => {}
                None => damaged.push(number),
            }
        }
        contents.warning = damaged.first().map(|first| {
            let others = if damaged.len() > 1 { format!(" and {} more", damaged.len() - 1) } else { String::new() };
            let path = printable_path(&self.path);
            format!("Line {first}{others} of {path} can't be read and won't be counted. Mend or delete what is there.")
        });
        Ok(contents)
    }

    /// Fails now if `add` would, so that nobody solves a cube for nothing.
    pub fn check_writable(&self) -> Result<(), Failure> {
        let _lock = self.lock()?;
        self.read()?;
        self.open_for_adding().map(drop).map_err(|error| self.failure("write", &error))
    }

    /// Returns once the attempt is on the disk.
    pub fn add(&self, attempt: &Attempt) -> Result<(), Failure> {
        let _lock = self.lock()?;
        let bytes = self.bytes()?;
        lines(&bytes).try_for_each(|line| self.attempt(line).map(drop))?;
        // A torn line must not swallow the next one.
        let mut line = if bytes.last().is_none_or(|&last| last == b'\n') { vec![] } else { vec![b'\n'] };
        let mut append = || {
            serde_json::to_writer(&mut line, &Line { version: VERSION, attempt })?;
            line.push(b'\n');
            let mut file = self.open_for_adding()?;
            file.write_all(&line)?;
            file.sync_all()
        };
        append().map_err(|error| self.failure("write", &error))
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
        files::write_atomically(&self.path, &kept.concat()).map_err(|error| self.failure("write", &error))?;
        Ok(attempts.swap_remove(index))
    }

    /// Whether `path` is this very file, under any name.
    pub fn is_at(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|path| fs::canonicalize(&self.path).is_ok_and(|own| own == path))
    }

    fn bytes(&self) -> Result<Vec<u8>, Failure> {
        match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(self.failure("read", &error)),
            Ok(bytes)
                if matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'{', 0, b'"', 0, ..]) =>
            {
                let path = printable_path(&self.path);
                Err(Failure::new(Kind::Input, format!("{path} was saved as UTF-16. Save it as UTF-8 again.")))
            }
            Ok(bytes) => Ok(bytes),
        }
    }

    /// `None` for a line that is blank or damaged.
    fn attempt(&self, line: &[u8]) -> Result<Option<Attempt>, Failure> {
        match serde_json::from_slice(content(line)) {
            Ok(Versioned { version: VERSION }) => {
                let is_whole = |attempt: &Attempt| attempt.gave_up || attempt.time.is_some();
                let tidy =
                    |it: Attempt| Attempt { person: tidied(&it.person), method: tidied(&it.method), ..it };
                Ok(serde_json::from_slice(content(line)).ok().filter(is_whole).map(tidy))
            }
            Ok(Versioned { version }) if version > VERSION => Err(Failure::new(
                Kind::Input,
                format!(
                    "{} holds results in format {version}, and this cubesight knows format {VERSION}. The file \
                     is untouched. Update cubesight.",
                    printable_path(&self.path)
                ),
            )),
            _ => Ok(None),
        }
    }

    fn open_for_adding(&self) -> io::Result<File> {
        File::options().create(true).append(true).open(&self.path)
    }

    /// The lock has a file of its own, since removing an attempt replaces the store's. The system
    /// releases it when the process ends, however that happens.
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
        acquire().map_err(|error| self.failure("write", &error))
    }

    fn failure(&self, verb: &str, error: &io::Error) -> Failure {
        let path = printable_path(&self.path);
        Failure::new(
            Kind::Io,
            format!("Can't {verb} {path}: {error}. Mend that, or set XDG_DATA_HOME to another folder."),
        )
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

/// A line without what editors add: a byte-order mark and white space.
fn content(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::practice::Phase;

    fn store() -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/practice.jsonl");
        (folder, Store { path })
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
        assert!(contents.warning.unwrap().starts_with("Line 4 of "));
    }
}
