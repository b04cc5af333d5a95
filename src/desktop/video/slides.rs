//! A slide show stores each picture once, but a face counts only when several frames agree on it.

use std::collections::VecDeque;
use std::time::Duration;

use super::Video;
use crate::desktop::Frame;
use crate::words::Failure;

/// A picture that stays up this long is a slide. In a film none does, so a blurred frame isn't repeated.
const SHORTEST_SLIDE: Duration = Duration::from_millis(300);
/// A slide is repeated this often, for at most this long.
const REPEAT: Duration = Duration::from_millis(60);
const LONGEST_REPEAT: Duration = Duration::from_millis(1500);
/// So few frames are too few for a film of a cube, so they are slides however fast they pass.
const MOST_HURRIED_SLIDES: usize = 12;
/// Each of those is kept up this long.
const TIME_TO_READ: Duration = Duration::from_millis(800);

pub struct Repeating {
    video: std::iter::Fuse<Video>,
    ahead: VecDeque<Result<Frame, Failure>>,
    repeats: VecDeque<Frame>,
    are_all_slides: bool,
    /// How long the last picture stayed up. The final one is taken to stay as long.
    stay: Duration,
    /// The time that has been added to hurried slides.
    added: Duration,
}

impl Repeating {
    pub fn new(video: Video) -> Repeating {
        let mut video = video.fuse();
        let ahead: VecDeque<_> = video.by_ref().take(MOST_HURRIED_SLIDES + 1).collect();
        let are_all_slides = ahead.len() <= MOST_HURRIED_SLIDES && ahead.iter().all(Result::is_ok);
        let (stay, added) = Default::default();
        Repeating { video, ahead, repeats: VecDeque::new(), are_all_slides, stay, added }
    }
}

impl Iterator for Repeating {
    type Item = Result<Frame, Failure>;

    fn next(&mut self) -> Option<Result<Frame, Failure>> {
        if let Some(repeat) = self.repeats.pop_front() {
            return Some(Ok(repeat));
        }
        if self.ahead.len() < 2 {
            self.ahead.extend(self.video.next());
        }
        let Frame { image, at } = match self.ahead.pop_front()? {
            Ok(frame) => frame,
            failure => return Some(failure),
        };
        if let Some(Ok(next)) = self.ahead.front() {
            self.stay = next.at.saturating_sub(at);
        }
        let frame = Frame { image, at: at + self.added };
        let stay = if self.are_all_slides { self.stay.max(TIME_TO_READ) } else { self.stay };
        self.added += stay - self.stay;
        if stay >= SHORTEST_SLIDE {
            let span = stay.min(LONGEST_REPEAT);
            let delays = (1..).map(|count| count * REPEAT).take_while(|&delay| delay + REPEAT / 2 < span);
            self.repeats.extend(delays.map(|delay| Frame { at: frame.at + delay, ..frame.clone() }));
        }
        Some(Ok(frame))
    }
}
