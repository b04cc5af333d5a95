//! Where the animation of a step stands at a given time.

use std::time::Duration;

use crate::cube::{Colour, Move, Stickers};
use crate::session::scene::Turn;

/// Seconds for which a move is announced, then takes for each quarter, and the result stays.
const LEAD_IN: f64 = 0.7;
const QUARTER: f64 = 0.75;
const REST: f64 = 0.9;

/// The cube at one instant.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// As they are before `turning`.
    pub stickers: Stickers<Option<Colour>>,
    pub highlighted: Stickers<bool>,
    /// The move, and how much of it is made, from 0 to 1.
    pub turning: Option<(Move, f32)>,
}

impl Moment {
    pub fn still(stickers: Stickers<Option<Colour>>, highlighted: &[usize]) -> Moment {
        Moment {
            stickers,
            highlighted: Stickers::from_fn(|sticker| highlighted.contains(&sticker)),
            turning: None,
        }
    }

    pub fn at(turn: &Turn, time: Duration) -> Moment {
        let time = if turn.is_slow { time / 2 } else { time };
        Moment::still(turn.stickers(), &turn.highlighted).playing(&turn.shown, time)
    }

    /// This cube, `time` into these moves, which are played over and over.
    pub fn playing(self, shown: &[Move], time: Duration) -> Moment {
        let quarters = |turn: &Move| if turn.quarters() == 2 { 2.0 } else { 1.0 };
        let seconds = |turn: &Move| LEAD_IN + QUARTER * quarters(turn);
        let mut time = time.as_secs_f64() % (shown.iter().map(seconds).sum::<f64>() + REST);
        let mut made = 0;
        while made + 1 < shown.len() && time >= seconds(&shown[made]) {
            time -= seconds(&shown[made]);
            made += 1;
        }
        let share = |next: &Move| {
            // A half turn slows between its quarters, so that they can be counted.
            let turned = ((time - LEAD_IN) / QUARTER).clamp(0.0, quarters(next));
            let part = turned.fract();
            ((turned.floor() + part * part * (3.0 - 2.0 * part)) / quarters(next)) as f32
        };
        Moment {
            stickers: self.stickers.after(&shown[..made]),
            highlighted: self.highlighted.after(&shown[..made]),
            turning: shown.get(made).map(|next| (*next, share(next))),
        }
    }
}
