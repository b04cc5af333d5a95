//! Noticing an MJPEG frame that only seems whole.
//!
//! nokhwa gives a driver's whole buffer, and not the part that was filled. A frame that was cut off
//! therefore runs on into what an earlier one left there, end marker and all.

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_64;

/// A driver has a few buffers. Where each frame comes in a new one, nothing is left over.
const MAX_BUFFERS: usize = 32;

/// For each buffer, by its address, the ends of earlier frames that no later one has overwritten.
#[derive(Default)]
pub struct Leftovers(HashMap<usize, Vec<End>>);

struct End {
    offset: usize,
    /// Hashes of the last sixteenth of the frame, and of all of it.
    tail: u64,
    whole: u64,
}

impl Leftovers {
    /// Whether `frame`, which starts its buffer, ends in its own bytes.
    pub fn admit(&mut self, frame: &[u8]) -> bool {
        if self.0.len() > MAX_BUFFERS {
            self.0.clear();
        }
        let offset = frame.len();
        let new = End { offset, tail: xxh3_64(&frame[offset - offset / 16..]), whole: xxh3_64(frame) };
        let ends = self.0.entry(frame.as_ptr().addr()).or_default();
        if ends.iter().any(|old| old.offset == offset && old.tail == new.tail && old.whole != new.whole) {
            return false;
        }
        ends.retain(|old| old.offset > offset);
        ends.push(new);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_that_ends_in_an_earlier_ones_bytes_is_refused() {
        let (mut buffer, mut leftovers) = ([0; 200], Leftovers::default());
        let mut arrives = |byte: u8, filled: usize, seeming: usize| {
            buffer[..filled].fill(byte);
            leftovers.admit(&buffer[..seeming])
        };
        assert!(arrives(1, 200, 200) && arrives(2, 100, 100));
        assert!(arrives(2, 100, 100), "a still picture");
        assert!(arrives(3, 100, 100), "another picture of the same length");
        assert!(!arrives(4, 50, 100) && !arrives(4, 50, 100), "the end of the frame before");
        assert!(!arrives(5, 150, 200), "the end of the first frame");
        assert!(arrives(6, 160, 160));
    }
}
