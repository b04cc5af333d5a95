//! The profiles that come with the program.

use std::sync::LazyLock;

use super::Profile;
use crate::store;

const READY_MADE: [(&str, &str); 5] = [
    ("classic", include_str!("../../../calibration/classic.toml")),
    ("fluorescent", include_str!("../../../calibration/fluorescent.toml")),
    ("pastel", include_str!("../../../calibration/pastel.toml")),
    ("stickerless", include_str!("../../../calibration/stickerless.toml")),
    ("vivid", include_str!("../../../calibration/vivid.toml")),
];

fn read(file: &str) -> Profile {
    store::profile::decode(file).expect("a built-in profile is sound").into()
}

/// One profile for each common make of cube, by name.
pub fn ready_made() -> impl Iterator<Item = (&'static str, Profile)> {
    READY_MADE.into_iter().map(|(name, file)| (name, read(file)))
}

impl Default for Profile {
    /// The built-in model, which expects any usual cube.
    fn default() -> Profile {
        static BUILT_IN: LazyLock<Profile> =
            LazyLock::new(|| read(include_str!("../../../models/colour.toml")));
        BUILT_IN.clone()
    }
}
