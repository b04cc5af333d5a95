//! Bytes to text, however an editor or a shell has saved them. Every reader of text comes here.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

/// With each accent joined to its letter. The page has the browser do that, which spares it the tables.
pub fn composed(text: String) -> String {
    #[cfg(not(target_family = "wasm"))]
    let text = unicode_normalization::UnicodeNormalization::nfc(&*text).collect();
    text
}

/// A stream that can be split at the byte for a line end, as UTF-16 can't. [`decode`] reads the lines.
pub fn splittable(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_windows_saves_keeps_its_accents_and_primes() {
        let utf16: Vec<u8> = "\u{feff}R’ grün".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [&utf16[..], b"R\x92 gr\xfcn", "\u{feff}R’ grün".as_bytes()] {
            assert_eq!(decode(bytes), "R’ grün");
        }
        assert_eq!(decode(b"R U R\x92 U\x92"), "R U R’ U’");
    }
}
