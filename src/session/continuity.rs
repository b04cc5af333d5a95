//! Whether one unbroken story has been followed and, if not, what happened and when.

use std::collections::VecDeque;
use std::time::Duration;

use image::RgbImage;

use crate::vision::track::{Story, Tracker};
use crate::words::{Message, message};

/// The story has derailed when this share of the last seconds' plain stickers contradicts it. Tuned on the
/// recordings.
const DERAILED: f32 = 0.11;

/// The same share, for the last half second: below it the stickers bear a story out, and above the second
/// they speak against its last turns. Tuned on the recordings.
pub const BORNE_OUT: f32 = 0.05;
pub const DISPUTED: f32 = 0.1;

/// A wrong cube shows within this many turns, so one that is borne out for so many is right. Tuned on the
/// recordings.
const TURNS_TO_PROVE: usize = 7;

/// Derailing shows this much later than it happens, in seconds. Tuned on the recordings.
const SHOWS_AFTER: f32 = 1.5;

/// The cube may be out of sight for so many seconds with no doubt left. Guessed.
const GLANCE_AWAY: f32 = 1.0;

/// A frame is sampled at so many points each way, to notice cuts.
const GRID: u32 = 12;

/// A cut changes those by at least so many levels on average, and so many times as much as is usual.
/// Tuned on the recordings.
const CUT_LEVELS: f32 = 10.0;
const CUT_TIMES: f32 = 3.5;

/// The next frame has at most this share of a cut's change, while a quick hand goes on moving. Guessed.
const AFTER_A_CUT: f32 = 0.5;

/// Stories are remembered this often, for as long as derailing may take to show.
const REMEMBER_EVERY: Duration = Duration::from_millis(250);
const REMEMBERED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    OtherCube,
    Cut,
    OutOfSight,
    Unknown,
}

/// A break that later frames have not mended.
struct Break {
    cause: Cause,
    at: Duration,
    /// The story before it, if the present one has been contradicted.
    last_trusted: Option<Story>,
    /// How many turns had been made when the stickers last contradicted the story.
    turns: usize,
}

#[derive(Default)]
pub struct Continuity {
    /// When the cube was first and last in sight.
    seen: Option<(Duration, Duration)>,
    open: Option<Break>,
    earlier: VecDeque<(Duration, Story)>,
    samples: Vec<u8>,
    usual_change: f32,
    /// The last frame's time and change, if that was enough for a cut.
    jolt: Option<(Duration, f32)>,
    cut_at: Option<Duration>,
}

impl Continuity {
    pub fn see(&mut self, now: Duration, frame: &RgbImage, tracker: &Tracker) {
        self.notice_cut(now, frame);
        if tracker.sight().is_none() {
            return;
        }
        let (first, last) = self.seen.unwrap_or((now, now));
        self.seen = Some((first, now));
        let turns = tracker.best().trail.length();
        if self.earlier.back().is_none_or(|(at, _)| now >= *at + REMEMBER_EVERY) {
            self.earlier.push_back((now, tracker.best().clone()));
            self.earlier.drain(..self.earlier.len().saturating_sub(REMEMBERED));
        }
        if (now - last).as_secs_f32() > GLANCE_AWAY {
            self.open
                .get_or_insert(Break { cause: Cause::OutOfSight, at: last, last_trusted: None, turns })
                .turns = turns;
        }
        if tracker.lasting.discord() > DERAILED {
            if self.last_trusted().is_none() {
                self.open = Some(self.derailment(now, first));
            }
            self.open.iter_mut().for_each(|open| open.turns = turns);
        }
        let is_borne_out = tracker.lasting.discord() < BORNE_OUT;
        self.open.take_if(|open| is_borne_out && turns >= open.turns + TURNS_TO_PROVE);
    }

    fn derailment(&self, now: Duration, first_seen: Duration) -> Break {
        let guessed = now.saturating_sub(Duration::from_secs_f32(SHOWS_AFTER));
        let is_recent = |at: &Duration| now - *at < REMEMBERED as u32 * REMEMBER_EVERY;
        let (cause, at) = match (self.cut_at.filter(is_recent), &self.open) {
            (Some(at), _) if at > first_seen => (Cause::Cut, at),
            (_, Some(open)) => (open.cause, open.at),
            _ if guessed <= first_seen => (Cause::OtherCube, first_seen),
            _ => (Cause::Unknown, guessed),
        };
        let before = self.earlier.iter().rfind(|(then, _)| *then < at).or(self.earlier.front());
        Break { cause, at, last_trusted: before.map(|(_, story)| story.clone()), turns: 0 }
    }

    fn notice_cut(&mut self, now: Duration, frame: &RgbImage) {
        let place = |step: u32, side: u32| (2 * step + 1) * side / (2 * GRID);
        let pixel = |i: u32| frame[(place(i % GRID, frame.width()), place(i / GRID, frame.height()))].0;
        let before = std::mem::replace(&mut self.samples, (0..GRID * GRID).flat_map(pixel).collect());
        let levels: f32 = before.iter().zip(&self.samples).map(|(a, b)| f32::from(a.abs_diff(*b))).sum();
        let change = levels / self.samples.len() as f32;
        if let Some((at, _)) = self.jolt.filter(|&(_, jolt)| change < AFTER_A_CUT * jolt) {
            self.cut_at = Some(at);
        }
        self.jolt = (change > CUT_LEVELS.max(CUT_TIMES * self.usual_change)).then_some((now, change));
        self.usual_change += 0.2 * (change - self.usual_change);
    }

    /// The story as it was before it derailed, if it has.
    pub fn last_trusted(&self) -> Option<&Story> {
        self.open.as_ref()?.last_trusted.as_ref()
    }

    /// Why the best story may not end with the real cube.
    pub fn doubt(&self, now: Duration, tracker: &Tracker) -> Option<Message> {
        let Some((_, last)) = self.seen else { return Some(message!("follow-no-cube")) };
        let tenths = |at: Duration| Message::text(format_args!("{:.1}", at.as_secs_f32()));
        let (cause, at) = match &self.open {
            Some(open) => (open.cause, open.at),
            None if (now - last).as_secs_f32() > GLANCE_AWAY => (Cause::OutOfSight, last),
            None if tracker.recent.discord() <= DISPUTED => return None,
            None => match self.cut_at.filter(|&at| (now - at).as_secs_f32() < 2.0 * SHOWS_AFTER) {
                Some(at) => (Cause::Cut, at),
                None => return Some(message!("follow-last-turn-unclear")),
            },
        };
        Some(match cause {
            Cause::OtherCube => message!("follow-other-cube", seconds = tenths(at)),
            Cause::Cut => message!("follow-cut", seconds = tenths(at)),
            Cause::OutOfSight => message!("follow-out-of-sight", seconds = tenths(at)),
            Cause::Unknown => message!("follow-lost", seconds = tenths(at)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_jump_is_a_cut_and_a_sudden_movement_is_not() {
        for (levels, cut_at) in [([0, 1, 60, 61, 62], Some(2)), ([0, 1, 30, 70, 100], None)] {
            let mut continuity = Continuity::default();
            for (second, level) in (0..).zip(levels) {
                let frame = RgbImage::from_pixel(32, 24, image::Rgb([level; 3]));
                continuity.notice_cut(Duration::from_secs(second), &frame);
            }
            assert_eq!(continuity.cut_at, cut_at.map(Duration::from_secs));
        }
    }
}
