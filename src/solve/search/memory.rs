//! Memory for tables that are read at random.

use std::io;
use std::ops::{Deref, DerefMut};

use super::coordinate::Classed;

#[cfg(not(target_family = "wasm"))]
type Pages = memmap2::MmapMut;
#[cfg(target_family = "wasm")]
type Pages = Vec<u8>;

/// Zeroed bytes, on huge pages where the system has them, as nearly every read of a large table
/// would otherwise miss the cache of page addresses too.
pub struct Blank {
    map: Pages,
    length: usize,
}

impl Blank {
    #[cfg(target_family = "wasm")]
    pub fn new(length: usize) -> io::Result<Blank> {
        Ok(Blank { map: vec![0; length], length })
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn new(length: usize) -> io::Result<Blank> {
        const HUGE_PAGE: usize = 2 << 20;
        let map = Pages::map_anon(length.next_multiple_of(HUGE_PAGE))?;
        // Only a hint.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Blank { map, length })
    }
}

impl Deref for Blank {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.map[..self.length]
    }
}

impl DerefMut for Blank {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.map[..self.length]
    }
}

/// Reads many entries in a loop that does nothing else.
///
/// A processor looks only a few hundred instructions ahead, and can't get past even a prefetch until it has found
/// the page, which in a virtual machine is most of the wait. So reads overlap only if no work lies between them.
#[inline(always)]
pub fn gather<T: Copy>(table: &[T], entries: &[Classed], values: &mut [T]) {
    for (value, entry) in values.iter_mut().zip(entries) {
        *value = table[entry.class()];
    }
}

/// Starts fetching an entry, so that the waits for a batch of entries overlap.
#[inline(always)]
pub fn prefetch<T>(table: &[T], index: usize) {
    let address = table.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this instruction, which is a hint and faults at no address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every AArch64 has this instruction, which is a hint and faults at no address.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}
