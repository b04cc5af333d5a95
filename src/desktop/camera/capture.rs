//! The capture thread: it chooses a camera, watches over its reader, and starts anew after failure.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::choice::{self, Listed};
use super::error::CameraError;
use super::exchange::{Exchange, Source};
use super::exposure::Exposure;
use super::reader::Reader;
use super::sight::Sight;
use super::system::{Arrival, System};
use crate::desktop::Frame;
use crate::words::Failure;

const RETRY: Duration = Duration::from_millis(500);
/// The longest that a wish to stop goes unnoticed.
const TICK: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Patience {
    /// With a camera that shows nothing of use, while another is waiting to be tried.
    pub trial: Duration,
    pub first_frame: Duration,
    pub next_frame: Duration,
}

impl Patience {
    /// Some cameras take seconds over their first frame. A script must still hear of a dead one within ten.
    pub const USUAL: Patience = Patience {
        trial: Duration::from_secs(2),
        first_frame: Duration::from_secs(7),
        next_frame: Duration::from_secs(3),
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Terms {
    /// No frame is handed on until one is in colour, and that must be soon.
    Trial,
    /// It is read whatever it shows, if its first frame comes within this time.
    Taken(Duration),
}

pub struct Capture {
    system: Arc<dyn System>,
    exchange: Arc<Exchange>,
    asked: Option<String>,
    patience: Patience,
    started: Instant,
    has_choice: bool,
    /// The camera that has given pictures, and the best of them.
    used: Option<(Listed, Sight)>,
}

impl Capture {
    pub fn new(
        system: Arc<dyn System>,
        exchange: Arc<Exchange>,
        asked: Option<String>,
        patience: Patience,
    ) -> Capture {
        Capture { system, exchange, asked, patience, started: Instant::now(), has_choice: false, used: None }
    }

    pub fn run(mut self) {
        while let Err(failure) = self.attempt() {
            self.exchange.change(|news| news.failure = Some(failure));
            if self.exchange.wait(RETRY, |news| news.stop).stop {
                break;
            }
        }
        self.exchange.change(|news| news.stopped = true);
    }

    /// Reads a camera until told to stop.
    fn attempt(&mut self) -> Result<(), Failure> {
        let candidates = match (&self.used, self.system.cameras()) {
            (Some((used, _)), cameras) => choice::again(cameras.unwrap_or_default(), used).map(|it| vec![it]),
            (None, cameras) => cameras.and_then(|all| choice::candidates(all, self.asked.as_deref())),
        };
        match &candidates.map_err(|error| error.failure())?[..] {
            [only] => {
                let outcome = self.read(only, Terms::Taken(self.patience.first_frame));
                outcome.map_err(|error| self.blame(only, &error))
            }
            several => {
                self.has_choice = true;
                self.read_best(several)
            }
        }
    }

    /// Reads the first camera that shows colours at once, and failing that the most promising.
    fn read_best(&mut self, cameras: &[Listed]) -> Result<(), Failure> {
        let mut refused = Vec::new();
        for camera in cameras {
            let outcome = if camera.is_named_infrared() {
                Err(CameraError::Colourless)
            } else {
                self.read(camera, Terms::Trial)
            };
            match outcome {
                Err(error) if self.used.is_none() => refused.push((camera, error)),
                outcome => return outcome.map_err(|error| self.blame(camera, &error)),
            }
        }
        // A silent camera may only be slow, and a cover can be opened. What is wrong with a colour camera
        // is worth more to its owner than pictures in which no cube can be read.
        refused.sort_by_key(|(_, error)| match error {
            CameraError::Stalled => 0,
            CameraError::Covered => 1,
            CameraError::Colourless => 3,
            CameraError::NoUsableMode => 4,
            _ => 2,
        });
        let covered = refused.iter().skip(1).find(|(_, error)| *error == CameraError::Covered);
        let (camera, error) = &refused[0];
        if !matches!(error, CameraError::Stalled | CameraError::Covered | CameraError::Colourless) {
            return Err(self.blame(camera, error));
        }
        let terms = Terms::Taken(self.patience.first_frame - self.patience.trial);
        match (self.read(camera, terms), covered) {
            (Err(_), Some((next, _))) if self.used.is_none() => {
                self.read(next, terms).map_err(|error| self.blame(next, &error))
            }
            (outcome, _) => outcome.map_err(|error| self.blame(camera, &error)),
        }
    }

    /// Among several cameras, a failure says whose it is.
    fn blame(&self, camera: &Listed, error: &CameraError) -> Failure {
        if self.has_choice { camera.named_in(error.failure()) } else { error.failure() }
    }

    fn read(&mut self, camera: &Listed, mut terms: Terms) -> Result<(), CameraError> {
        self.system.prepare(camera)?;
        let reader = Reader::start(Arc::clone(&self.system), camera.clone());
        // Declared later, so that the settings are put back before the reader is waited for.
        let mut exposure: Option<Exposure> = None;
        let (mut silence, mut first_picture) = (Stopwatch::start(), None);
        let mut sight = self.used.as_ref().map_or(Sight::Black, |(_, sight)| *sight);
        while !self.exchange.change(|news| news.stop) {
            let Some(arrival) = reader.next(TICK)? else {
                let allowed = match terms {
                    Terms::Trial => self.patience.trial,
                    Terms::Taken(_) if first_picture.is_some() => self.patience.next_frame,
                    Terms::Taken(first_frame) => first_frame,
                };
                if silence.read() > allowed {
                    return Err(CameraError::Stalled);
                }
                continue;
            };
            silence = Stopwatch::start();
            let Arrival::Picture(picture, mode) = arrival else { continue };
            if sight != Sight::Colour {
                sight = sight.max(Sight::of(&picture));
            }
            let has_had_time =
                first_picture.get_or_insert_with(Stopwatch::start).read() > self.patience.trial;
            match (terms, sight) {
                (Terms::Trial, Sight::Colour) => terms = Terms::Taken(self.patience.first_frame),
                (Terms::Trial, Sight::Black) if has_had_time => return Err(CameraError::Covered),
                (Terms::Trial, Sight::Colourless) if has_had_time => return Err(CameraError::Colourless),
                (Terms::Trial, _) => continue,
                (Terms::Taken(_), _) => {}
            }
            self.used = Some((camera.clone(), sight));
            if sight == Sight::Black && has_had_time {
                let failure = self.blame(camera, &CameraError::Covered);
                self.exchange.change(|news| news.failure = Some(failure));
                continue;
            }
            if let Some(gain) = self.exchange.change(|news| news.gain.take()) {
                exposure = exposure.or_else(|| self.system.controls(camera).map(Exposure::new));
                exposure.iter_mut().for_each(|exposure| exposure.multiply(gain, &picture));
            } else {
                exposure.iter_mut().for_each(|exposure| exposure.check(&picture));
            }
            let source = Source {
                camera: camera.clone(),
                mode,
                is_our_choice: self.has_choice,
                is_colourless: sight == Sight::Colourless,
            };
            let frame = Frame { image: Arc::new(picture), at: self.started.elapsed() };
            self.exchange
                .change(|news| (news.frame, news.source, news.failure) = (Some(frame), Some(source), None));
        }
        Ok(())
    }
}

/// Leaves out time in which the whole program was suspended, which is no fault of the camera.
struct Stopwatch {
    counted: Duration,
    until: Instant,
}

impl Stopwatch {
    const LONGEST_GAP: Duration = Duration::from_secs(1);

    fn start() -> Stopwatch {
        Stopwatch { counted: Duration::ZERO, until: Instant::now() }
    }

    fn read(&mut self) -> Duration {
        let now = Instant::now();
        self.counted += (now - std::mem::replace(&mut self.until, now)).min(Stopwatch::LONGEST_GAP);
        self.counted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_spent_suspended_is_no_stall() {
        let mut silence = Stopwatch::start();
        silence.until -= 2 * Patience::USUAL.first_frame;
        assert!(silence.read() < Patience::USUAL.next_frame);
    }
}
