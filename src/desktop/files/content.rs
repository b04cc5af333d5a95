//! What a file holds, told from its first bytes and never from its name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use image::ImageFormat;

use crate::store::scan::SavedScan;
use crate::store::text;

/// Enough for every signature below.
pub const HEAD_BYTES: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    /// A picture that we decode.
    Picture(ImageFormat),
    /// HEIC or AVIF, which a converter decodes for us.
    Heic,
    /// A picture in a format, named here, that we don't decode.
    OtherPicture(&'static str),
    Video,
    Json,
    Unknown,
}

impl Content {
    pub fn of_file(path: &Path) -> io::Result<Content> {
        let mut head = Vec::new();
        File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
        Ok(Content::of(&head))
    }

    pub fn of(head: &[u8]) -> Content {
        let has =
            |offset: usize, signature: &[u8]| head.get(offset..).is_some_and(|at| at.starts_with(signature));
        // A transport stream has no header, only a mark on each of its packets.
        let packets = |first: usize, size: usize| (0..3).all(|packet| has(first + packet * size, b"\x47"));
        // Every picture has a zero near its start. A text that begins with "BM" or "P1" has none.
        let picture =
            image::guess_format(head).ok().filter(|format| head.contains(&0) || *format == ImageFormat::Jpeg);
        let is_json = || {
            let text = text::decode(head);
            // A comment or a chat's fence may come first.
            SavedScan::claims(&text) || text.lines().any(|line| line.trim_start().starts_with('{'))
        };
        match picture {
            _ if head.is_empty() => Content::Empty,
            _ if has(4, b"ftyp") => Content::of_brand(head.get(8..12).unwrap_or_default()),
            Some(ImageFormat::Tiff) if has(8, b"CR\x02") => Content::OtherPicture("CR2"),
            Some(format) if DECODED.contains(&format) => Content::Picture(format),
            _ if has(0, b"\xff\x0a") || has(4, b"JXL ") => Content::OtherPicture("JPEG XL"),
            _ if has(0, b"RIFF") && has(8, b"AVI ") => Content::Video,
            _ if VIDEO_SIGNATURES.iter().any(|signature| has(0, signature)) => Content::Video,
            _ if has(0, b"\0") && [b"moov", b"mdat", b"wide"].iter().any(|atom| has(4, *atom)) => {
                Content::Video
            }
            _ if head.contains(&0) && (packets(0, 188) || packets(4, 192)) => Content::Video,
            _ if is_bare_video(head) => Content::Video,
            _ if is_json() => Content::Json,
            _ => Content::Unknown,
        }
    }

    /// MP4, QuickTime, HEIC and AVIF share one container, and differ in its brand.
    fn of_brand(brand: &[u8]) -> Content {
        match brand {
            [b'h', b'e', b'i' | b'v', _] | b"mif1" | b"msf1" | b"avif" | b"avis" => Content::Heic,
            b"crx " => Content::OtherPicture("CR3"),
            _ => Content::Video,
        }
    }
}

/// A stream as a camera's encoder or its web server sends it, in no container.
fn is_bare_video(head: &[u8]) -> bool {
    match head.strip_prefix(b"\0\0\0\x01").or(head.strip_prefix(b"\0\0\x01")) {
        // The first unit of H.264 or of HEVC: parameters, a delimiter or side information.
        Some(&[unit, ..]) => matches!(unit & 0x9f, 6 | 7 | 9) || matches!(unit, 0x40 | 0x46 | 0x4e),
        _ => {
            head.trim_ascii_start().starts_with(b"--") && head.windows(5).any(|it| it == b"\r\n\xff\xd8\xff")
        }
    }
}

pub const DECODED: [ImageFormat; 6] = [
    ImageFormat::Jpeg,
    ImageFormat::Png,
    ImageFormat::WebP,
    ImageFormat::Bmp,
    ImageFormat::Gif,
    ImageFormat::Tiff,
];

/// Matroska and WebM, Ogg, Flash, Windows Media, MPEG programme streams, Y4M and IVF.
const VIDEO_SIGNATURES: [&[u8]; 7] =
    [b"\x1a\x45\xdf\xa3", b"OggS", b"FLV\x01", b"\x30\x26\xb2\x75", b"\0\0\x01\xba", b"YUV4MPEG2", b"DKIF\0"];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_brand_tells_a_phones_photo_from_its_video() {
        assert_eq!(Content::of(b"\0\0\0\x18ftypheic\0\0\0\0"), Content::Heic);
        assert_eq!(Content::of(b"\0\0\0\x18ftypmif1\0\0\0\0"), Content::Heic);
        assert_eq!(Content::of(b"\0\0\0\x1cftypavif\0\0\0\0"), Content::Heic);
        assert_eq!(Content::of(b"\0\0\0\x14ftypqt  \0\0\0\0"), Content::Video);
    }

    #[test]
    fn a_text_is_no_picture_or_video_whatever_it_starts_with() {
        for text in ["BMX bikes and other notes", "The wide cube", &"G".repeat(500), "#EXTM3U\n"] {
            assert_eq!(Content::of(text.as_bytes()), Content::Unknown, "{text}");
        }
    }

    #[test]
    fn json_may_start_with_a_byte_order_mark_and_blank_lines() {
        assert_eq!(Content::of("\u{feff}\r\n {\"version\": 1}".as_bytes()), Content::Json);
    }
}
