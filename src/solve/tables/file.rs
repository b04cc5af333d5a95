//! A table on disk: a header of 64 bytes, and then the entries just as they lie in memory.
//!
//! | Bytes | Content | In every version |
//! | --- | --- | --- |
//! | 0..16 | `cubesight table\n` | yes |
//! | 16..24 | The table's version, little-endian | yes |
//! | 24..32 | The length of the entries, in the byte order of the entries | |
//! | 32..40 | The XXH3 of the entries, little-endian | |
//! | 56..64 | The XXH3 of the header so far, little-endian | yes |

use std::cmp::Ordering;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use memmap2::Mmap;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use super::TableState;
use crate::solve::Method;
use crate::solve::search::effort::Stopped;

const MAGIC: &[u8; 16] = b"cubesight table\n";

/// To be raised with any change to what one of the table's entries means or where it lies.
pub fn version(method: Method) -> u64 {
    if method == Method::Optimal { 1 } else { 2 }
}

/// A whole cache line, so that the entries stay aligned.
pub const HEADER: usize = 64;

/// Large writes let Linux keep the file on huge pages, and between them a build can be stopped.
const CHUNK: usize = 16 << 20;

pub fn header(version: u64, entries: &[u8]) -> [u8; HEADER] {
    let mut header = [0; HEADER];
    header[..16].copy_from_slice(MAGIC);
    header[16..24].copy_from_slice(&version.to_le_bytes());
    header[24..32].copy_from_slice(&(entries.len() as u64).to_ne_bytes());
    header[32..40].copy_from_slice(&xxh3_64(entries).to_le_bytes());
    let own = xxh3_64(&header[..56]);
    header[56..].copy_from_slice(&own.to_le_bytes());
    header
}

pub fn write(
    mut file: &File,
    version: u64,
    entries: &[u8],
    report: impl Fn(f32) -> Result<(), Stopped>,
) -> io::Result<()> {
    let (first, rest) = entries.split_at(entries.len().min(CHUNK - HEADER));
    let first = [&header(version, entries), first].concat();
    for (i, chunk) in std::iter::once(&first[..]).chain(rest.chunks(CHUNK)).enumerate() {
        report((i * CHUNK) as f32 / entries.len() as f32).map_err(|Stopped| io::ErrorKind::Interrupted)?;
        file.write_all(chunk)?;
    }
    file.sync_all()
}

/// A table whose header and length are right. Its entries have not been read.
pub struct MappedTable {
    map: Mmap,
    checksum: u64,
}

impl MappedTable {
    /// `length` gives the bytes that the entries must have, and is only asked if there is a file.
    pub fn open(
        path: &Path,
        version: u64,
        length: impl FnOnce() -> usize,
    ) -> Result<MappedTable, TableState> {
        // Opening a pipe would wait for ever.
        let size = match fs::metadata(path) {
            Ok(found) if found.is_file() => found.len(),
            Ok(_) => return Err(TableState::Damaged),
            Err(_) => return Err(TableState::Absent),
        };
        let mut file = File::open(path).map_err(|_| TableState::Unreadable)?;
        let mut header = [0; HEADER];
        file.read_exact(&mut header).map_err(|_| TableState::Damaged)?;
        let field = |at: usize| std::array::from_fn(|i| header[at + i]);
        if !header.starts_with(MAGIC) || u64::from_le_bytes(field(56)) != xxh3_64(&header[..56]) {
            return Err(TableState::Damaged);
        }
        match u64::from_le_bytes(field(16)).cmp(&version) {
            Ordering::Equal => {}
            Ordering::Less => return Err(TableState::Outdated),
            Ordering::Greater => return Err(TableState::Newer),
        }
        let length = length();
        if u64::from_ne_bytes(field(24)) != length as u64 || size != (HEADER + length) as u64 {
            return Err(TableState::Damaged);
        }
        // SAFETY: a mapped file must not change, and we never change a table: a build renames a new
        // file over it, and clearing unlinks it, neither of which touches what is mapped.
        let map = unsafe { Mmap::map(&file) }.map_err(|_| TableState::Unreadable)?;
        if map.len() != HEADER + length {
            return Err(TableState::Damaged);
        }
        // Only a hint.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(MappedTable { map, checksum: u64::from_le_bytes(field(32)) })
    }

    pub fn entries(&self) -> &[u8] {
        &self.map[HEADER..]
    }

    /// Whether the system has the file in memory, judging by a sample.
    #[cfg(unix)]
    pub fn is_in_memory(&self) -> bool {
        self.map.chunks(CHUNK).all(|chunk| {
            let mut page = 0u8;
            // SAFETY: the address is mapped and starts a page, and one page needs one byte for its answer.
            let failed =
                unsafe { libc::mincore(chunk.as_ptr().cast_mut().cast(), 1, (&raw mut page).cast()) };
            failed == 0 && page & 1 == 1
        })
    }

    #[cfg(not(unix))]
    pub fn is_in_memory(&self) -> bool {
        false
    }

    /// Reads every entry, and tells whether all are as they were written.
    pub fn is_sound(&self, is_cancelled: &dyn Fn() -> bool) -> Result<bool, Stopped> {
        let mut hasher = Xxh3Default::new();
        for (i, chunk) in self.map.chunks(CHUNK).enumerate() {
            if is_cancelled() {
                return Err(Stopped);
            }
            hasher.update(if i == 0 { &chunk[HEADER..] } else { chunk });
            gather_on_huge_pages(chunk);
        }
        Ok(hasher.digest() == self.checksum)
    }
}

/// Mends a cached file that was read in piecemeal. On small pages a read at random takes twice as long.
#[cfg(target_os = "linux")]
fn gather_on_huge_pages(chunk: &[u8]) {
    const MADV_COLLAPSE: libc::c_int = 25;
    // SAFETY: the range is mapped, and this advice never changes what it holds. Older kernels refuse it.
    unsafe { libc::madvise(chunk.as_ptr().cast_mut().cast(), chunk.len(), MADV_COLLAPSE) };
}

#[cfg(not(target_os = "linux"))]
fn gather_on_huge_pages(_: &[u8]) {}
