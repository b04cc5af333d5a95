//! A camera's controls on loan. The driver keeps what we set after we have gone, so it is put back.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::desktop::camera::system::{Control, Controls, Setting};
use crate::desktop::interrupt::LastDuty;

/// A camera that meters for itself refuses a time, so the metering goes back last.
const ALL: [Control; 4] = [Control::Backlight, Control::Time, Control::Gain, Control::Metering];

pub struct Borrowed {
    loan: Arc<Mutex<Loan>>,
    _on_signal: LastDuty,
}

struct Loan {
    controls: Box<dyn Controls>,
    /// What each control that we have changed was before.
    originals: Vec<(Control, i32)>,
    /// After a signal our thread runs on for a moment, and must change nothing more.
    has_ended: bool,
}

impl Borrowed {
    pub fn new(controls: Box<dyn Controls>) -> Borrowed {
        let loan = Arc::new(Mutex::new(Loan { controls, originals: Vec::new(), has_ended: false }));
        let shared = Arc::clone(&loan);
        Borrowed { loan, _on_signal: LastDuty::new(move || lock(&shared).end()) }
    }

    pub fn read(&self, control: Control) -> Option<Setting> {
        lock(&self.loan).controls.read(control)
    }

    /// Nothing if the camera refuses.
    pub fn write(&self, control: Control, value: i32) -> Option<()> {
        let mut loan = lock(&self.loan);
        let before = loan.controls.read(control)?.value;
        if loan.has_ended || !loan.controls.write(control, value) {
            return None;
        }
        if loan.originals.iter().all(|(changed, _)| *changed != control) {
            loan.originals.push((control, before));
        }
        Some(())
    }

    /// Puts these back as they were, in this order.
    pub fn give_back(&self, controls: &[Control]) {
        lock(&self.loan).give_back(controls);
    }
}

impl Drop for Borrowed {
    fn drop(&mut self) {
        lock(&self.loan).end();
    }
}

impl Loan {
    fn give_back(&mut self, controls: &[Control]) {
        for &control in controls {
            for (_, value) in self.originals.extract_if(.., |(changed, _)| *changed == control) {
                self.controls.write(control, value);
            }
        }
    }

    fn end(&mut self) {
        self.has_ended = true;
        self.give_back(&ALL);
    }
}

fn lock(loan: &Mutex<Loan>) -> MutexGuard<'_, Loan> {
    loan.lock().unwrap_or_else(PoisonError::into_inner)
}
