//! The lines of a stream that have anything on them, as they arrive.

use std::io::{self, Read};

use super::unreadable;
use crate::store::text;
use crate::typed::MAX_BYTES;
use crate::words::{Failure, Kind, Message, message};

/// A line past the limit is one failure, and is not kept.
pub struct Lines {
    source: Box<dyn Read + Send>,
    name: Message,
    buffer: Vec<u8>,
    /// Where in the buffer the next line begins, and how much of it is known to hold no line end.
    start: usize,
    searched: usize,
    skipping: bool,
    ended: bool,
}

impl Lines {
    pub fn new(source: impl Read + Send + 'static, name: Message) -> Lines {
        let source = Box::new(text::splittable(source));
        Lines { source, name, buffer: Vec::new(), start: 0, searched: 0, skipping: false, ended: false }
    }

    /// The next line, if it has been read from the source already.
    pub fn next_if_ready(&mut self) -> Option<Result<String, Failure>> {
        loop {
            let rest = &self.buffer[self.start..];
            let end = rest[self.searched..].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.map_or(rest.len(), |end| self.searched + end);
            let is_whole = end.is_some() || self.ended && length > 0;
            if !is_whole && !self.skipping && length <= MAX_BYTES {
                self.searched = length;
                return None;
            }
            let line = match self.skipping {
                true => None,
                false if length > MAX_BYTES => Some(Err(Failure::new(
                    Kind::Limit,
                    message!("batch-line-too-long", most = MAX_BYTES >> 20),
                ))),
                false => Some(text::decode(&rest[..length]).into_owned())
                    .filter(|it| !it.trim().is_empty())
                    .map(Ok),
            };
            self.start += length + usize::from(end.is_some());
            self.searched = 0;
            self.skipping = !is_whole;
            if line.is_some() || !is_whole {
                return line;
            }
        }
    }

    fn fill(&mut self) -> io::Result<()> {
        let mut chunk = [0; 1 << 15];
        self.buffer.drain(..std::mem::take(&mut self.start));
        match self.source.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            read => {
                self.ended = !matches!(read, Ok(1..));
                self.buffer.extend_from_slice(&chunk[..read?]);
            }
        }
        Ok(())
    }
}

impl Iterator for Lines {
    type Item = Result<String, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.next_if_ready() {
                None if !self.ended => {}
                line => return line,
            }
            if let Err(error) = self.fill() {
                return Some(Err(unreadable(&self.name, &error)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives a byte at a time, as a slow pipe may.
    struct Trickle(io::Cursor<Vec<u8>>);

    impl Read for Trickle {
        fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
            self.0.by_ref().take(1).read(into)
        }
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let text = "\u{feff}R’ U\r\n\r\ngrün\rF\n  \nlast";
        let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let windows = b"R\x92 U\r\ngr\xfcn\r\nF\r\nlast".to_vec();
        for bytes in [text.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes), windows] {
            let lines = Lines::new(Trickle(io::Cursor::new(bytes)), Message::NOTHING);
            assert_eq!(lines.map(Result::unwrap).collect::<Vec<_>>(), ["R’ U", "grün", "F", "last"]);
        }
    }

    #[test]
    fn an_overlong_line_fails_once_and_is_not_kept() {
        let source = io::repeat(b'U').take(5 * MAX_BYTES as u64).chain(&b"\nnext"[..]);
        let mut lines = Lines::new(source, Message::NOTHING);
        assert_eq!(lines.next().unwrap().unwrap_err().kind, Kind::Limit);
        assert_eq!(lines.next().unwrap().unwrap(), "next");
        assert!(lines.buffer.capacity() < 3 * MAX_BYTES);
    }

    #[test]
    fn an_endless_text_is_refused() {
        let refused = super::super::read_text(io::repeat(b'U'), &Message::NOTHING);
        assert_eq!(refused.unwrap_err().kind, Kind::Limit);
    }
}
