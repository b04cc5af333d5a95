//! Any bytes are either a profile that can be written and read again, or an error that is safe to show.

#![no_main]

#[path = "../../src/cube/mod.rs"]
mod cube;
#[path = "../../src/failure.rs"]
mod failure;

#[path = "../../src/colour"]
mod colour {
    pub mod format;
    mod matrix;
    mod profile;
    mod tone;

    pub use profile::{Cluster, Profile};
    pub use tone::Tone;
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match colour::format::parse(bytes) {
        Ok(profile) => {
            let again = colour::format::parse(colour::format::write(&profile).as_bytes()).unwrap();
            assert_eq!((again.paint().names, again.scheme), (profile.paint().names, profile.scheme));
            assert!(!profile.paint().names.concat().contains(char::is_control));
            profile.exchanged_names();
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
