//! Switching the terminal's modes, and back again however the program ends.

use std::io::{self, IsTerminal};
use std::panic;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags};
use crossterm::execute;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

// Global, as the terminal is, so that the panic hook can reach it.
static HAS_SCREEN: AtomicBool = AtomicBool::new(false);
static HAS_RELEASES: AtomicBool = AtomicBool::new(false);

/// Whether a person is at the terminal and their keys can reach us.
pub fn is_attended() -> bool {
    // A script's child has the terminal of the script, but its keys are not meant for us.
    (io::stdin().is_terminal() || io::stderr().is_terminal()) && system::may_read_keys()
}

/// Makes single key presses readable. Returns whether that worked.
pub fn take_keys() -> bool {
    if terminal::enable_raw_mode().is_err() {
        return false;
    }
    system::keep_newlines();
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        system::restore_at_exit();
        // Before the message is printed, or it would vanish with the alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
    });
    true
}

pub fn take_screen() {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return;
    }
    HAS_SCREEN.store(true, Ordering::SeqCst);
    let _ = execute!(io::stderr(), EnterAlternateScreen, Hide, DisableLineWrap);
}

/// Has a terminal that knows the kitty protocol tell when a key comes up. Returns whether it will.
///
/// It waits for the terminal's answer, so only the thread that reads keys may call it.
pub fn take_releases() -> bool {
    let is_able = terminal::supports_keyboard_enhancement().unwrap_or(false) && has_screen();
    if is_able {
        HAS_RELEASES.store(true, Ordering::SeqCst);
        let _ = execute!(io::stderr(), PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all()));
    }
    is_able
}

pub fn has_screen() -> bool {
    HAS_SCREEN.load(Ordering::SeqCst)
}

/// Undoes whatever was taken.
pub fn restore() {
    if HAS_RELEASES.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stderr(), PopKeyboardEnhancementFlags);
    }
    if HAS_SCREEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stderr(), EnableLineWrap, Show, LeaveAlternateScreen);
    }
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io::{self, IsTerminal};
    use std::mem::MaybeUninit;
    use std::os::fd::{AsFd, AsRawFd, OwnedFd};

    /// Where crossterm reads keys.
    fn keyboard() -> io::Result<OwnedFd> {
        match io::stdin() {
            stdin if stdin.is_terminal() => stdin.as_fd().try_clone_to_owned(),
            _ => File::open("/dev/tty").map(OwnedFd::from),
        }
    }

    /// A background job that tried would be stopped.
    pub fn may_read_keys() -> bool {
        let Ok(keyboard) = keyboard() else { return false };
        // SAFETY: both calls only return a number, and the descriptor is open.
        let (foreground, own) = unsafe { (libc::tcgetpgrp(keyboard.as_raw_fd()), libc::getpgrp()) };
        // A terminal other than the controlling one has no foreground.
        foreground <= 0 || foreground == own
    }

    /// `exit` runs no destructors, and Xlib calls it when the display goes away.
    pub fn restore_at_exit() {
        extern "C" fn restore() {
            super::restore();
        }
        // SAFETY: the function takes nothing, lives as long as the program and cannot unwind.
        unsafe { libc::atexit(restore) };
    }

    /// Raw mode also stops a newline from returning the cursor, which garbles all other output.
    pub fn keep_newlines() {
        let Ok(keyboard) = keyboard() else { return };
        let mut mode = MaybeUninit::<libc::termios>::zeroed();
        // SAFETY: the descriptor is open, and `mode` is read only after `tcgetattr` has filled it.
        unsafe {
            if libc::tcgetattr(keyboard.as_raw_fd(), mode.as_mut_ptr()) == 0 {
                mode.assume_init_mut().c_oflag |= libc::OPOST;
                libc::tcsetattr(keyboard.as_raw_fd(), libc::TCSANOW, mode.as_ptr());
            }
        }
    }
}

#[cfg(not(unix))]
mod system {
    pub fn may_read_keys() -> bool {
        true
    }

    pub fn restore_at_exit() {}

    pub fn keep_newlines() {}
}
