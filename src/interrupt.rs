//! Ctrl-C as a request that a command can honour, keeping what it has.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

static WATCHED: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);

/// The shell's code for a process ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// From now on, Ctrl-C or a termination signal sets a flag. A second one ends the process.
pub fn watch() {
    static HANDLER: Once = Once::new();
    WATCHED.store(true, Ordering::Relaxed);
    HANDLER.call_once(|| {
        // Without the handler Ctrl-C ends the process, which is no reason to stop now.
        let _ = ctrlc::set_handler(|| {
            if REQUESTED.swap(true, Ordering::Relaxed) || !WATCHED.load(Ordering::Relaxed) {
                std::process::exit(INTERRUPTED);
            }
        });
    });
}

pub fn is_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

/// Marks the request as dealt with.
pub fn clear() {
    REQUESTED.store(false, Ordering::Relaxed);
}

/// From now on, Ctrl-C ends the process again.
pub fn release() {
    WATCHED.store(false, Ordering::Relaxed);
    clear();
}
