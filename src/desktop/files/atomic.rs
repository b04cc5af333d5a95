//! Writing a file so that a crash leaves the old content or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

const DRAFT_PREFIX: &str = ".cubesight-";
const DRAFT_LETTERS: usize = 6;
/// A writer locks its draft well within this time of making it.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);

/// Replaces the file in one step, making its folder if need be.
pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    // Renaming over a link or a device such as /dev/stdout would destroy it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return fs::write(&path, content);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    clear_abandoned_drafts(folder);
    let create = |draft: &Path| File::create_new(draft);
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).rand_bytes(DRAFT_LETTERS).make_in(folder, create)?;
    // Where there are no locks, no draft is taken for abandoned either.
    let _ = draft.as_file().lock();
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    draft.as_file_mut().write_all(content)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failed| failed.error)
}

/// Removes what killed writers have left. The system releases a lock however its process ends.
fn clear_abandoned_drafts(folder: &Path) {
    let is_draft = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(DRAFT_PREFIX));
        letters.is_some_and(|it| {
            it.len() == DRAFT_LETTERS && it.bytes().all(|byte| byte.is_ascii_alphanumeric())
        })
    };
    let is_past_locking = |found: fs::Metadata| {
        let age = found.modified().ok().and_then(|modified| modified.elapsed().ok());
        found.is_file() && (found.len() > 0 || age.is_some_and(|age| age > TIME_TO_LOCK))
    };
    for draft in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_draft) {
        if draft.metadata().is_ok_and(is_past_locking)
            && File::open(draft.path()).is_ok_and(|it| it.try_lock().is_ok())
        {
            let _ = fs::remove_file(draft.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_clears_abandoned_drafts_and_spares_one_in_use_and_other_files() {
        let folder = tempfile::tempdir().unwrap();
        let names = [".cubesight-dead00", ".cubesight-alive0", ".cubesight-notes.txt"];
        let [dead, alive, notes] = names.map(|name| folder.path().join(name));
        [&dead, &alive, &notes].into_iter().for_each(|path| fs::write(path, "half").unwrap());
        let in_use = File::open(&alive).unwrap();
        in_use.lock().unwrap();
        write(&folder.path().join("out"), b"whole").unwrap();
        assert_eq!([dead, alive, notes].map(|path| path.exists()), [false, true, true]);
    }
}
