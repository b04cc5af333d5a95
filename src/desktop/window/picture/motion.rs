//! Where the animation of a step stands at a given time.

use std::time::Duration;

use crate::cube::{Move, Painted, Stickers};
use crate::session::scene::Turn;

/// Seconds for which a move is announced, then takes for each quarter, and the result stays.
const LEAD_IN: f64 = 0.7;
const QUARTER: f64 = 0.75;
const REST: f64 = 0.9;

/// The cube at one instant.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// As they are before `turning`.
    pub stickers: Painted,
    pub highlighted: Stickers<bool>,
    /// The move, and how much of it is made, from 0 to 1.
    pub turning: Option<(Move, f32)>,
}

impl Moment {
    pub fn at(turn: &Turn, time: Duration) -> Moment {
        let quarters = |turn: &Move| if turn.quarters() == 2 { 2.0 } else { 1.0 };
        let seconds = |turn: &Move| LEAD_IN + QUARTER * quarters(turn);
        let mut time = time.as_secs_f64() % (turn.shown.iter().map(seconds).sum::<f64>() + REST);
        let mut made = 0;
        while made + 1 < turn.shown.len() && time >= seconds(&turn.shown[made]) {
            time -= seconds(&turn.shown[made]);
            made += 1;
        }
        let share = |next: &Move| {
            // A half turn slows between its quarters, so that they can be counted.
            let turned = ((time - LEAD_IN) / QUARTER).clamp(0.0, quarters(next));
            let part = turned.fract();
            ((turned.floor() + part * part * (3.0 - 2.0 * part)) / quarters(next)) as f32
        };
        Moment {
            stickers: turn.cube.after(&turn.shown[..made]),
            highlighted: Stickers::from_fn(|sticker| turn.highlighted.contains(&sticker))
                .after(&turn.shown[..made]),
            turning: turn.shown.get(made).map(|next| (*next, share(next))),
        }
    }
}
