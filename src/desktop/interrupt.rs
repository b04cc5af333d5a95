//! Ctrl-C as a request that a command can honour, keeping what it has.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

static WATCHED: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);

type Duties = Vec<(u64, Box<dyn Fn() + Send>)>;
static DUTIES: Mutex<Duties> = Mutex::new(Vec::new());

/// The shell's code for a process ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// From now on, Ctrl-C or a termination signal sets a flag. A second one ends the process.
pub fn watch() {
    WATCHED.store(true, Ordering::Relaxed);
    handle_signals();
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

/// Something to do if a signal ends the process, as no destructor runs then. Dropping this cancels it.
pub struct LastDuty(u64);

impl LastDuty {
    pub fn new(duty: impl Fn() + Send + 'static) -> LastDuty {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        duties().push((number, Box::new(duty)));
        handle_signals();
        LastDuty(number)
    }
}

impl Drop for LastDuty {
    fn drop(&mut self) {
        duties().retain(|(number, _)| *number != self.0);
    }
}

fn duties() -> MutexGuard<'static, Duties> {
    DUTIES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn handle_signals() {
    static HANDLER: Once = Once::new();
    let on_signal = || {
        if REQUESTED.swap(true, Ordering::Relaxed) || !WATCHED.load(Ordering::Relaxed) {
            // The lock is kept, so that nothing new is started meanwhile.
            let duties = duties();
            duties.iter().rev().for_each(|(_, duty)| duty());
            std::process::exit(INTERRUPTED);
        }
    };
    // Without the handler Ctrl-C ends the process, which is no reason to stop now.
    HANDLER.call_once(|| sparing_nohup(|| _ = ctrlc::set_handler(on_signal)));
}

/// Under `nohup` a hang-up is ignored, and must stay so when handlers are installed.
#[cfg(unix)]
fn sparing_nohup(install: impl FnOnce()) {
    // SAFETY: ignoring a signal installs no code, and `signal` takes no pointers of ours.
    let ignore_hang_ups = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore_hang_ups() == libc::SIG_IGN;
    install();
    if was_ignored {
        ignore_hang_ups();
    }
}

#[cfg(not(unix))]
fn sparing_nohup(install: impl FnOnce()) {
    install();
}
