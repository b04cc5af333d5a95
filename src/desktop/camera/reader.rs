//! A thread that reads one camera without pause, in the first mode that works.
//!
//! A stalled camera may block it for ever, so it is never joined.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use super::choice::Listed;
use super::error::CameraError;
use super::mode::{self, CameraMode};
use super::system::{Arrival, System};

/// A few broken frames are usual while a camera starts. This long a run of them is not.
const BROKEN_RUN: Duration = Duration::from_secs(2);
/// Time for the frame under way to arrive, after which the camera is free and has its old mode.
pub const CLOSING: Duration = Duration::from_secs(1);

type Report = Result<Arrival, CameraError>;

pub struct Reader {
    reports: Receiver<Report>,
    stop: Arc<AtomicBool>,
}

impl Reader {
    pub fn start(system: Arc<dyn System>, camera: Listed) -> Reader {
        let ((sender, reports), stop) = (mpsc::sync_channel(1), Arc::default());
        let work = Work { system, camera, sender, stop: Arc::clone(&stop) };
        std::thread::spawn(move || {
            // The camera libraries panic when a device fails while it is being closed.
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| work.read_camera()));
            if let Err(error) = outcome.unwrap_or(Err(CameraError::Crashes)) {
                let _ = work.sender.send(Err(error));
            }
        });
        Reader { reports, stop }
    }

    pub fn next(&self, timeout: Duration) -> Result<Option<Arrival>, CameraError> {
        match self.reports.recv_timeout(timeout) {
            Ok(report) => report.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(CameraError::Crashes),
        }
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        let asked = Instant::now();
        while self.reports.recv_timeout(CLOSING.saturating_sub(asked.elapsed())).is_ok() {}
    }
}

struct Work {
    system: Arc<dyn System>,
    camera: Listed,
    sender: SyncSender<Report>,
    stop: Arc<AtomicBool>,
}

impl Work {
    fn read_camera(&self) -> Result<(), CameraError> {
        let mut first = None;
        for mode in mode::shortlist(self.system.modes(&self.camera)?) {
            match self.read_mode(mode) {
                Err(error) if error.may_be_the_modes() && !self.is_stopped() => first = first.or(Some(error)),
                other => return other,
            }
        }
        Err(first.unwrap_or(CameraError::NoUsableMode))
    }

    fn read_mode(&self, mode: CameraMode) -> Result<(), CameraError> {
        let mut stream = self.system.open(&self.camera, mode)?;
        let mut broken_since = None;
        while !self.is_stopped() {
            let Some(arrival) = stream.next()? else { continue };
            if matches!(arrival, Arrival::Picture(..)) {
                broken_since = None;
            } else if broken_since.get_or_insert_with(Instant::now).elapsed() > BROKEN_RUN {
                return Err(CameraError::Broken);
            }
            // Nobody listens only after a stop.
            let _ = self.sender.send(Ok(arrival));
        }
        Ok(())
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}
