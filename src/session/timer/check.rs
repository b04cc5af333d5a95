//! Whether the cube in view is a given one, whatever has happened to it before.
//!
//! A tracker is told that it is. If the tracker has to invent a turn, or the stickers contradict it, it is not, and
//! another tries a moment later.

use std::time::Duration;

use image::RgbImage;

use crate::cube::{Face, Painted};
use crate::session::Watching;
use crate::session::continuity::{BORNE_OUT, DISPUTED};
use crate::session::pursuit::Pursuit;
use crate::vision::track::{Expected, Tracker};

/// A new tracker must find the cube, which costs as much as ten frames.
const BETWEEN_TRIES: Duration = Duration::from_millis(350);

/// A tracker's first frames teach it the colours, so it is judged after this long. Guessed.
const SETTLING: Duration = Duration::from_millis(250);

/// A cube is believed once it has fitted for this long. Tuned on the recordings.
const FITS_FOR: Duration = Duration::from_millis(500);

/// A face counts as seen once so many of its stickers have been plain and right for so many seconds. Tuned on
/// the recordings.
const PLAIN_STICKERS: f32 = 3.0;
const SEEN_FOR: f32 = 0.15;

pub struct Check {
    goal: Painted,
    watching: Watching,
    tracker: Option<Tracker>,
    next_try: Duration,
    /// Since when the present tracker has had the cube, and when it last did.
    in_sight: Option<(Duration, Duration)>,
    /// For how many seconds each face has been seen.
    faces: [f32; 6],
    /// When a cube was last seen that is not the goal.
    pub refuted_at: Option<Duration>,
}

impl Check {
    pub fn new(goal: Painted, watching: Watching) -> Check {
        let (next_try, faces) = (Duration::ZERO, [0.0; 6]);
        Check { goal, watching, tracker: None, next_try, in_sight: None, faces, refuted_at: None }
    }

    pub fn see(&mut self, now: Duration, frame: &RgbImage) {
        if self.tracker.is_none() && now >= self.next_try {
            self.next_try = now + BETWEEN_TRIES;
            self.tracker = Some(Pursuit::tracker(self.goal, &self.watching).expecting_a_corner());
        }
        let Some(tracker) = &mut self.tracker else { return };
        tracker.see(now, frame, &Expected::default());
        let Some(sight) = tracker.sight() else {
            // It may come back as another cube.
            if self.in_sight.is_some_and(|(_, last)| now > last + FITS_FOR) {
                self.begin_again();
            }
            return;
        };
        let (since, last) = self.in_sight.unwrap_or((now, now));
        self.in_sight = Some((since, now));
        for (face, seconds) in Face::ALL.into_iter().zip(&mut self.faces) {
            let stickers = sight.agreement(face);
            if stickers.plain >= PLAIN_STICKERS && stickers.contradicting == 0.0 {
                *seconds += (now - last).as_secs_f32().min(SEEN_FOR / 2.0);
            }
        }
        if tracker.best().cube != self.goal || now >= since + SETTLING && tracker.recent.discord() > DISPUTED
        {
            self.refuted_at = Some(now);
            self.begin_again();
        }
    }

    fn begin_again(&mut self) {
        (self.tracker, self.in_sight, self.faces) = (None, None, [0.0; 6]);
    }

    /// Since when the cube has been the goal, if so many of its faces have borne that out.
    pub fn passed(&self, faces: usize) -> Option<Duration> {
        let ((since, last), tracker) = (self.in_sight?, self.tracker.as_ref()?);
        let seen = self.faces.iter().filter(|&&seconds| seconds >= SEEN_FOR).count();
        (last >= since + FITS_FOR && seen >= faces && tracker.recent.discord() < BORNE_OUT).then_some(since)
    }

    /// One that has the goal in hand, if any has.
    pub fn take_tracker(&mut self) -> Tracker {
        self.tracker.take().unwrap_or_else(|| Pursuit::tracker(self.goal, &self.watching))
    }
}
