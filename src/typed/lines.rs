//! Bytes to text, in the encodings in which editors and shells save it.

use std::io::{self, Read};

use super::{MAX_BYTES, ONE_PER_LINE};
use crate::failure::{Failure, Kind};

/// UTF-8, UTF-16 or UTF-32, by the bytes in a unit.
#[derive(Clone, Copy, Debug)]
struct Encoding {
    width: usize,
    big_endian: bool,
}

impl Encoding {
    /// Goes by the byte order mark or, without one, by the zeros around a first ASCII character.
    fn of(start: &[u8]) -> Encoding {
        let (width, big_endian) = match start {
            [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => (4, false),
            [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => (4, true),
            [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] => (2, false),
            [0xfe, 0xff, ..] | [0, 1..=255, 0, ..] => (2, true),
            _ => (1, false),
        };
        Encoding { width, big_endian }
    }

    fn units(self, bytes: &[u8]) -> impl Iterator<Item = u32> {
        let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
        bytes.chunks_exact(self.width).map(move |unit| {
            if self.big_endian { unit.iter().fold(0, append) } else { unit.iter().rev().fold(0, append) }
        })
    }

    /// Where the first line end begins.
    fn line_end(self, bytes: &[u8]) -> Option<usize> {
        match self.width {
            1 => bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r')),
            _ => self.units(bytes).position(|unit| matches!(unit, 0x0a | 0x0d)).map(|i| i * self.width),
        }
    }

    fn decode(self, bytes: &[u8]) -> String {
        let mut text: String = match self.width {
            1 => str::from_utf8(bytes).map_or_else(|_| mixed_with_windows_1252(bytes), str::to_owned),
            2 => String::from_utf16_lossy(&self.units(bytes).map(|unit| unit as u16).collect::<Vec<_>>()),
            _ => self
                .units(bytes)
                .map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
        };
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        text
    }
}

/// What is not UTF-8 most likely comes from an old Windows editor. Of the signs that it adds to
/// Latin-1, only quotes and dashes matter here.
fn mixed_with_windows_1252(bytes: &[u8]) -> String {
    let sign = |&byte: &u8| match byte {
        0x91..=0x94 => ['‘', '’', '“', '”'][usize::from(byte - 0x91)],
        0x96 | 0x97 => '-',
        0x80..=0x9f => char::REPLACEMENT_CHARACTER,
        _ => byte.into(),
    };
    bytes
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(sign)))
        .collect()
}

pub(super) fn too_long() -> Failure {
    let message =
        format!("The text is longer than {} MiB, far more than a cube. {ONE_PER_LINE}", MAX_BYTES >> 20);
    Failure::new(Kind::Limit, message)
}

fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::new(Kind::Io, format!("Can't read {name}: {error}. Give the cube another way."))
}

/// All of a source's text. Reading stops at the limit, so an endless source is refused at once.
pub fn read_text(source: impl Read, name: &str) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| unreadable(name, &error))?;
    const PICTURES: [&[u8]; 3] = [b"\xff\xd8\xff", b"\x89PNG", b"RIFF"];
    if PICTURES.iter().any(|mark| bytes.starts_with(mark)) {
        let message = format!("There is a picture in {name}, not text. Read photos with `cubesight scan`.");
        return Err(Failure::new(Kind::Input, message));
    }
    if bytes.len() > MAX_BYTES {
        return Err(too_long());
    }
    Ok(Encoding::of(&bytes).decode(&bytes))
}

/// The lines of a stream that have anything on them. A line past the limit is one failure, and
/// is not kept.
pub struct Lines<R> {
    source: R,
    name: String,
    encoding: Option<Encoding>,
    buffer: Vec<u8>,
    /// Where in the buffer the next line begins, and how much of it is known to hold no line end.
    start: usize,
    searched: usize,
    skipping: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, name: String) -> Lines<R> {
        Lines {
            source,
            name,
            encoding: None,
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            skipping: false,
            ended: false,
        }
    }

    /// The next line, if it has been read from the source already.
    pub fn next_if_ready(&mut self) -> Option<Result<String, Failure>> {
        if self.encoding.is_none() && (self.ended || self.buffer.len() >= 4 || self.buffer.ends_with(b"\n")) {
            self.encoding = Some(Encoding::of(&self.buffer));
        }
        let encoding = self.encoding?;
        loop {
            let rest = &self.buffer[self.start..];
            let end = encoding.line_end(&rest[self.searched..]).map(|end| self.searched + end);
            let length = end.unwrap_or(rest.len() - rest.len() % encoding.width);
            let is_whole = end.is_some() || self.ended && length > 0;
            if !is_whole && !self.skipping && length <= MAX_BYTES {
                self.searched = length;
                return None;
            }
            let line = match self.skipping {
                true => None,
                false if length > MAX_BYTES => Some(Err(Lines::<R>::overlong())),
                false => {
                    Some(encoding.decode(&rest[..length])).filter(|line| !line.trim().is_empty()).map(Ok)
                }
            };
            self.start += length + end.map_or(0, |_| encoding.width);
            (self.searched, self.skipping) = (0, !is_whole);
            if line.is_some() || !is_whole {
                return line;
            }
        }
    }

    fn overlong() -> Failure {
        let message =
            format!("The line is longer than {} MiB. Put each cube on a line of its own.", MAX_BYTES >> 20);
        Failure::new(Kind::Limit, message)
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

impl<R: Read> Iterator for Lines<R> {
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

    /// Gives one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
            (&mut self.0).take(1).read(into)
        }
    }

    fn encodings(text: &str) -> [Vec<u8>; 5] {
        [
            text.into(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
            text.chars().flat_map(|c| u32::from(c).to_be_bytes()).collect(),
        ]
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        // U+0A0D has both line end bytes in it.
        let text = "one\r\n\r\n \ntwo 🟥\u{a0d}\rthree";
        for bytes in [text.to_owned(), format!("\u{feff}{text}")].iter().flat_map(|text| encodings(text)) {
            assert_eq!(read_text(&bytes[..], "").unwrap(), text);
            let sources: [Box<dyn Read>; 2] = [Box::new(&bytes[..]), Box::new(Trickle(&bytes))];
            for source in sources {
                let lines: Vec<String> = Lines::new(source, String::new()).map(Result::unwrap).collect();
                assert_eq!(lines, ["one", "two 🟥\u{a0d}", "three"]);
            }
        }
    }

    #[test]
    fn old_windows_text_keeps_its_accents_and_primes() {
        assert_eq!(read_text(&b"Ren\xe9e R\x92"[..], "").unwrap(), "Renée R’");
    }

    #[test]
    fn an_endless_text_is_refused() {
        assert_eq!(read_text(io::repeat(b'U'), "").unwrap_err().kind, Kind::Limit);
    }

    #[test]
    fn an_overlong_line_fails_once_and_is_not_kept() {
        let source = b"first\n".chain(io::repeat(b'U').take(20 * MAX_BYTES as u64)).chain(&b"\nlast"[..]);
        let mut lines = Lines::new(source, String::new());
        let read: Vec<_> = lines.by_ref().map(|line| line.map_err(|failure| failure.kind)).collect();
        assert_eq!(read, [Ok("first".to_owned()), Err(Kind::Limit), Ok("last".to_owned())]);
        assert!(lines.buffer.capacity() < 4 * MAX_BYTES);
    }
}
