//! Small tables that the build script has made, by running this same code, since making them is most of a short run.
//!
//! The build script itself has none, nor has the page, whose download they would treble. Both make them at first use.

/// The entries in the build script's file of this name, or else those that `make` gives.
macro_rules! ready_made {
    ($name:literal, $make:expr) => {{
        #[cfg(has_ready_made_tables)]
        let entries = {
            let _ = || $make;
            include_bytes!(concat!(env!("OUT_DIR"), "/", $name)).as_chunks().0
        };
        #[cfg(not(has_ready_made_tables))]
        let entries = &*Vec::leak($make);
        entries
    }};
}
pub(crate) use ready_made;
