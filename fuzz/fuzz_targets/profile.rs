//! Any bytes are either a profile that can be written and read again, or an error that is safe to show.

#![no_main]

use cubesight::internals::store::profile::{decode, encode};
use cubesight::internals::store::{FormatError, text};
use cubesight::internals::vision::colour::Profile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match decode(&text::decode(bytes)) {
        Ok(stored) => {
            let again = Profile::from(decode(&encode(&stored)).unwrap());
            let profile = Profile::from(stored);
            assert_eq!((again.paint().names, again.scheme), (profile.paint().names, profile.scheme));
            assert!(!profile.paint().names.concat().contains(char::is_control));
            profile.exchanged_names();
        }
        Err(FormatError::Damaged(cause)) => assert!(!cause.to_string().contains(char::is_control)),
        Err(FormatError::Newer(_)) => {}
    }
});
