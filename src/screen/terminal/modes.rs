//! Switching the terminal's modes, and back again however the program ends.

use std::io::{self, IsTerminal};
use std::panic;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::execute;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

// Global, as the terminal is, so that the panic hook can reach it.
static HAS_SCREEN: AtomicBool = AtomicBool::new(false);

/// Makes single key presses readable, if a person is at the terminal.
pub fn take_keys() -> bool {
    // A script's child has the terminal of the script, but its keys are not meant for us.
    let is_attended = (io::stdin().is_terminal() || io::stderr().is_terminal()) && system::is_in_foreground();
    if !is_attended || terminal::enable_raw_mode().is_err() {
        return false;
    }
    system::keep_newlines();
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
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

pub fn has_screen() -> bool {
    HAS_SCREEN.load(Ordering::SeqCst)
}

/// Undoes whatever was taken.
pub fn restore() {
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
    use std::mem::MaybeUninit;
    use std::os::fd::AsRawFd;

    /// A background job that changed the terminal's mode would be stopped.
    pub fn is_in_foreground() -> bool {
        // SAFETY: both calls only return a number, and the descriptor is open.
        File::open("/dev/tty")
            .map_or(true, |tty| unsafe { libc::tcgetpgrp(tty.as_raw_fd()) == libc::getpgrp() })
    }

    /// Raw mode also stops a newline from returning the cursor, which garbles all other output.
    pub fn keep_newlines() {
        let tty = File::open("/dev/tty");
        let descriptor = tty.as_ref().map_or(libc::STDIN_FILENO, File::as_raw_fd);
        let mut mode = MaybeUninit::<libc::termios>::zeroed();
        // SAFETY: `mode` is writable, and is read only after `tcgetattr` has filled it.
        unsafe {
            if libc::tcgetattr(descriptor, mode.as_mut_ptr()) == 0 {
                mode.assume_init_mut().c_oflag |= libc::OPOST;
                libc::tcsetattr(descriptor, libc::TCSANOW, mode.as_ptr());
            }
        }
    }
}

#[cfg(not(unix))]
mod system {
    pub fn is_in_foreground() -> bool {
        true
    }

    pub fn keep_newlines() {}
}
