//! Any text is either moves within the limit, which read back as printed, or an error that is safe to show.

#![no_main]

use cubesight::Moves;
use cubesight::internals::cube::notation::{MAX_MOVES, parse_with};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let sequence: Moves = "R U'".parse().unwrap();
    let macros = ["X", "Xr", "Z'", "S1", "flip-top"].map(|name| (name, sequence.clone()));
    match parse_with(&text, if bytes.len().is_multiple_of(4) { &macros } else { &[] }) {
        Ok(moves) => {
            assert!(moves.len() <= MAX_MOVES);
            let start: Moves = moves.iter().copied().take(50).collect();
            assert_eq!(start.to_string().parse(), Ok(start));
        }
        Err(error) => {
            assert!(text.is_char_boundary(error.offset()));
            assert!(!error.to_string().contains(char::is_control));
        }
    }
});
